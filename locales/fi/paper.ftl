paper-name = Nimi:
paper-seed = moniste { $seed }
paper-latest-moves = Edelliset siirrot: { $moves }
paper-last-move = Edellinen siirto: { $words }.
paper-moved-before = Kuningas ruudussa { $king } tai torni ruudussa { $rook } on jo liikkunut.
paper-mark-squares = Ympyröi vastauksesi laudalle.
paper-why-not = Jos ei, niin miksi?
paper-write = { $count ->
        [one] Kirjoita tämä siirto lyhyessä muodossa kaikkine merkkeineen.
       *[other] Kirjoita nämä siirrot lyhyessä muodossa kaikkine merkkeineen.
    }
paper-move-to-write = { CAP(SIDE($side)) }: { $words }.

paper-answers = Vastaukset: { $title }
paper-also = Myös oikein: { $moves }.
paper-unsound = Tehtävään { $number } ei ole vastausta. { $cause }
paper-no-tasks = Tässä oppitunnissa ei ole tehtäviä, joten siihen ei ole vastauksia.

certificate-passed = on läpäissyt shakin sääntökokeen.
certificate-title = Todistus
certificate-score = Oikeita vastauksia: { $right }/{ $total }
certificate-date = Päivämäärä
certificate-teacher = Opettaja
certificate-none = Tämä profiili ei ole vielä läpäissyt koetta. Siihen tarvitaan { $needed } oikeaa vastausta kokeessa ”chess-tutor practice exam”.

cli-print = Tee tehtävämoniste, sen vastaukset tai todistus tulostettavaksi HTML-sivuksi
cli-print-what = Oppitunnin tunnus, oppitunnin tiedosto tai taito; tai mixed, exam tai certificate
cli-print-answers = Vastaukset monisteen sijasta
cli-print-all = Myös vaiheet, joissa vain katsotaan
cli-print-count = Tehtävien määrä, enintään { $most }
paper-save-it = Tämä on selaimella avattava sivu. Tallenna se antamalla komento uudelleen ja lisäämällä loppuun ”> sheet.html”.
