### The tutor in a browser.

## The `serve` command.

cli-serve = Uzi la programon en retumilo, por unu lernanto aŭ por klaso
cli-serve-port = La uzota pordo (kutime { $port }); 0 elektas liberan
cli-serve-no-open = Ne malfermi la retumilon
cli-serve-class = Lasi klason aliĝi per la loka reto
cli-serve-listen = Akcepti konektojn nur ĉe ĉi tiu adreso de la komputilo
value-address = ADRESO
serve-open = Malfermu en retumilo la adreson { $address }
serve-teacher = Tenu sekreta la adreson de la instruista paĝo: { $address }
serve-pupils = La lernantoj malfermu { $address } kaj tajpu la kodon { $code }
serve-classroom-only = La datumoj ne estas ĉifrataj, kaj lernanto povas elekti la nomon de alia. Uzu ĉi tion en klasĉambro, ne en la interreto.
serve-stop = Por ĉesigi, premu Ctrl+C ĉi tie. La progreso estas konservata post ĉiu respondo.
serve-no-browser = Ne eblis malfermi retumilon. Kopiu la adreson en retumilon.
serve-no-network = Ĉi tiu komputilo ne estas en reto, do la lernantoj ne povas atingi ĝin. Konektu ĝin al la reto, kiun ili uzas.
serve-keys-not-saved = Post relanĉo ĉiuj devos aliĝi denove.
serve-bad-address = “{ $word }” ne estas IP-adreso, kiel 192.168.1.5.
serve-not-our-address = { $address } ne estas adreso de ĉi tiu komputilo.
serve-port-taken = La pordo { $port } estas okupita, eble ĉar la programo jam funkcias. Elektu alian per --port.
serve-port-forbidden = La programo ne rajtas uzi la pordon { $port }. Elektu pordon super 1023 per --port.
serve-failed = La servilo ne povis ekfunkcii: { $cause }

## The learner's page.

web-offline = La konekto perdiĝis. Via laboro estas konservita. Ni provas denove…
web-needs-script = Ŝaltu JavaScript por uzi la programon.
web-not-saving = Nun ne eblas konservi vian laboron. Diru tion al via instruisto.
web-read-aloud = Laŭtlegi
web-draw = Desegni sagojn
web-type = Tajpi la respondon
web-send = Sendi
web-tap-to-return = Tuŝu la tabulon por reveni.
web-open-file = Malfermi dosieron
web-download = Elŝuti { $name }
web-download-progress = Elŝuti mian progreson
web-leave = Elekti alian lernanton
web-board = Ŝaktabulo, kun { SIDE($side) } malsupre
web-mark = { $label }, { $mark ->
        [last-move] lasta movo
        [attacked] atakata
        [reach] la peco povas iri ĉi tien
        [target] stelo
        [found] ĝusta
        [selected] elektita
        [victim] en danĝero
        [check] en ŝako
        [culprit] la kaŭzo
        [forbidden] malĝusta
       *[note] markita
    }

## Joining a class.

join-code = Tajpu la kodon de la klaso
join-enter = Aliĝi
join-wrong-code = Tio ne estas la kodo. Rigardu denove la ses ciferojn.
join-too-many-codes = Oni provis tro da malĝustaj kodoj. Atendu iomete kaj provu denove, aŭ skanu la QR-kodon.
join-first-name = Tajpu vian nomon.
join-new-name = Ĉu vi ne estas en la listo? Tajpu vian nomon.
join-name-taken = Tiu nomo jam estas en la listo. Se tio estas vi, elektu ĝin tie. Se ne, aldonu la unuan literon de via familia nomo.
join-class-full = La listo de la klaso estas plena. Ĝi povas enhavi { $limit } nomojn.
join-ask-teacher = Se via nomo ne estas en la listo, petu vian instruiston aldoni ĝin.

## The teacher's page.

teacher-title = Instruista paĝo
teacher-own-tutor = Malfermi la lecionojn kaj la tabulon
teacher-join = Aliĝu al la klaso
teacher-qr-code = QR-kodo por aliĝi al la klaso
teacher-scan-or-open = Skanu la bildon, aŭ iru al
teacher-then-type = kaj tajpu la kodon
teacher-other-networks = Se la lernantoj ne povas konektiĝi, provu alian adreson de ĉi tiu komputilo:
teacher-show-large = Montri pli grande
teacher-new-code = Nova kodo
teacher-new-code-question = Ĉu fari novan kodon? Ĉiu lernanto devos aliĝi denove. Neniu progreso perdiĝos.
teacher-code-renewed = La klaso havas novan kodon.
teacher-stuck = Kiu nun bezonas helpon
teacher-nobody-stuck = Neniu. Lernanto aperas ĉi tie post du malĝustaj respondoj al tasko, aŭ post du minutoj sen respondo.
teacher-misses = Malĝustaj respondoj: { $count }
teacher-silent = Sen respondo de { $minutes } minutoj
teacher-class-list = Listo de la klaso
teacher-no-pupils = Ankoraŭ neniu aliĝis. La lernantoj povas mem aldoni siajn nomojn, aŭ vi povas aldoni ilin ĉi tie.
teacher-column-now = Nuna okupo
teacher-away = Forestas
teacher-add = Aldoni lernanton
teacher-added = Aldonita: { $name }.
teacher-close-list = Malpermesi novajn nomojn
teacher-list-closed = Nun nur vi povas aldoni nomojn.
teacher-open-list = Permesi novajn nomojn
teacher-list-opened = La lernantoj nun povas mem aldoni siajn nomojn.
teacher-merge = Aldoni progreson de lernanto el dosiero
teacher-rename = Ŝanĝi la nomon
teacher-delete = Forigi
teacher-no-such-pupil = Tiu lernanto ne plu estas en la listo.
teacher-grid = Rezultoj: { $title }
teacher-lesson = Leciono
teacher-current-lesson = La leciono, kiun la plej multaj faras
teacher-print-report = Presebla raporto
teacher-csv = Kalkultabelo (CSV)
teacher-csv-semicolons = CSV kun punktokomoj
teacher-work = Leciono aŭ kapablo
teacher-for-whom = Por kiu
teacher-everyone = Ĉiuj
teacher-assign = Doni hejmtaskon
teacher-assigned = La hejmtasko estas donita.
teacher-remove = Forigi: { $title }
teacher-cleared = La hejmtasko estas forigita.
teacher-add-lesson = Aldoni lecionon el dosiero
teacher-lesson-added = “{ $title }” nun estas inter viaj lecionoj.
teacher-not-a-lesson = Ne eblas fari lecionon el { $name }. Elektu dosieron kun la finaĵo .toml, .pgn, .fen aŭ .epd.
teacher-worksheets = Taskofolioj
teacher-sheet-number = Numero de la folio (por kapablo, ĉiu numero donas aliajn taskojn)
teacher-worksheet = Taskofolio
teacher-answers = Respondoj

## Requests that are refused.

refused-other-site = Ĉi tiu peto ne venis de la propra paĝo de la programo. Uzu la adreson, kiun la programo montris.
refused-no-key = Por eniri, malfermu la tutan adreson, kiun la programo montris ĉe la lanĉo, aŭ aliĝu per la kodo de la klaso.
refused-not-teacher = Ĉi tio estas nur por la instruisto. La programo montras la instruistan adreson ĉe la lanĉo.
refused-no-pupil = Unue elektu vian nomon el la listo.
refused-pupils-merge = Donu ĉi tiun dosieron al via instruisto, kiu povas aldoni ĝian enhavon al via progreso.
refused-too-large = Tio estas tro granda por sendi. La limo estas { $kilobytes } kB.
refused-long-line = Tio estas tro longa. Respondo povas havi maksimume { $limit } signojn.
refused-too-slow = La peto ne alvenis en { $seconds } sekundoj. Provu denove.
refused-too-many-requests = Tro da petoj venis samtempe. Atendu iomete.
refused-too-many-learners = La programo povas instrui { $limit } lernantojn samtempe, kaj ĝi nun estas plena. Provu denove poste.
refused-not-found = Ĉi tie ne estas tia paĝo aŭ dosiero.
refused-malformed = La programo ne komprenis la peton. Reŝargu la paĝon.
refused-failed = Io misfunkciis en la programo. Viaj antaŭaj respondoj estas konservitaj. Provu denove.
