paper-name = Nomo:
paper-seed = folio { $seed }
paper-latest-moves = Lastaj movoj: { $moves }
paper-last-move = Lasta movo: { $words }.
paper-moved-before = La reĝo sur { $king } aŭ la turo sur { $rook } jam moviĝis.
paper-mark-squares = Desegnu cirklon ĉirkaŭ via respondo sur la tabulo.
paper-why-not = Se ne, kial?
paper-write = { $count ->
        [one] Skribu ĉi tiun movon mallonge, kun ĉiuj necesaj signoj.
       *[other] Skribu ĉi tiujn movojn mallonge, kun ĉiuj necesaj signoj.
    }
paper-move-to-write = { SIDE($side) }: { $words }.

paper-answers = Respondoj: { $title }
paper-also = Ankaŭ ĝusta: { $moves }.
paper-unsound = Tasko { $number } ne havas respondon. { $cause }
paper-no-tasks = Ĉi tiu leciono ne havas taskojn, do ĝi ne havas respondojn.

certificate-passed = sukcesis en la ekzameno pri la reguloj de ŝako.
certificate-title = Atestilo
certificate-score = Ĝustaj respondoj: { $right } el { $total }
certificate-date = Dato
certificate-teacher = Instruisto
certificate-none = Ĉi tiu profilo ankoraŭ ne sukcesis en la ekzameno. Necesas { $needed } ĝustaj respondoj en “chess-tutor practice exam”.

cli-print = Fari taskofolion, ĝiajn respondojn aŭ atestilon, kiel presotan paĝon HTML
cli-print-what = Identigilo de leciono, dosiero de leciono aŭ temo; aŭ mixed, exam aŭ certificate
cli-print-answers = La respondoj anstataŭ la taskofolio
cli-print-all = Ankaŭ la paŝoj, kiuj nur montras ion
cli-print-count = Kiom da taskoj, ĝis { $most }
paper-save-it = Ĉi tio estas paĝo por retumilo. Por konservi ĝin, ripetu la komandon kun “> sheet.html” ĉe la fino.
