skill-castling = Aroko
skill-en-passant = Kapti pasante
skill-promotion = Promocio
skill-coordinates = Nomoj de la kvadratoj
skill-piece-moves = Kiel la pecoj moviĝas
skill-captures = Kapti kaj defendi
skill-escape-check = Eliri el ŝako
skill-mate-or-stalemate = Ĉu ŝakmato aŭ pato?
skill-mate-in-one = Mato en unu movo
skill-mate-in-two = Mato en du movoj
skill-fork = Forkoj
skill-pin = Najloj
skill-skewer = Trapikoj
skill-discovered-check = Malkovrita ŝako
skill-threats = Vidi minacojn
skill-draws = Egalvenkoj
skill-notation = Legi kaj skribi movojn
skill-touch-move = Tuŝita peco

practice-review = Ripetado
practice-mixed = Miksitaj taskoj
practice-exam = Ekzameno pri la reguloj
practice-mistakes = Viaj propraj eraroj
practice-mistakes-due = { $count } por reprovi
practice-no-mistakes = Vi ankoraŭ ne havas erarojn por reprovi. Ludu ludon kaj analizu ĝin.
practice-skills = Po unu temo
practice-mixed-tactics = Miksita taktiko
practice-today = ĝustaj hodiaŭ: { $right } el { $total }
practice-nothing-due = Hodiaŭ vi ne bezonas ion ripeti. Elektu, pri kio vi volas ekzerciĝi.

drill-nothing-has-moved = Antaŭ la montritaj movoj { SIDE($side) } ankoraŭ rajtis aroki.
drill-rook-has-been-away = Pli frue en la ludo la turo sur { $corner } forlasis sian angulon kaj revenis.
drill-pawn-long-there = La peono sur { $square } staras tie jam de pluraj movoj.
drill-no-new-piece = La ludanto volas movi la peonon sen meti novan pecon anstataŭ ĝi.
drill-club-game = Vi ludas en la klubo.
drill-count-repetitions = La movoj komenciĝas de nova pozicio. Kiomfoje la lasta pozicio estis sur la tabulo?
drill-moves = Movoj:

payoff-goal = Celo: nun kapti la pecon.
payoff-take-now = Vi ankoraŭ gajnus, sed ne necesas atendi. Vi povas kapti la pecon nun.
read-by-squares = Montru, ke vi povas legi ĝin: faru la movon sur la tabulo, aŭ tajpu la kvadraton, kiun la peco forlasas, kaj la kvadraton, al kiu ĝi iras.

threat-question = Kion minacas la lasta movo? Elektu la kvadraton, al kiu { SIDE($side) } volas movi poste.
threat-where-to = Elektu la kvadraton, al kiu la peco irus.
threat-out-of-reach = { SIDE($side) } ne povas movi al { $square }.
threat-harmless = { SIDE($side) } povus movi al { $square }, sed ne gajnus pecon per tio.
threat-is-capture = { SIDE($side) } minacas gajni pecon: { $words }.
threat-is-fork = { SIDE($side) } minacas per forko: { $words }.
threat-is-mate = { SIDE($side) } minacas per ŝakmato: { $words }.
threat-goal = Celo: haltigi la minacon kaj nenion perdi.
threat-idea = Imagu, ke la kontraŭulo rajtus movi denove. Rigardu ĉiun ŝakon, kapton kaj forkon.
threat-defence-idea = Vi povas foriri, defendi, bloki la vojon aŭ kapti la atakanton.

second-try-title = { $lesson }: ankoraŭ unu fojon
second-try-terms = Vi bezonis helpon ĉe tia tasko. Nun provu mem.

placement-offer = Mi jam iom scias ŝakludi
placement-title = Kion vi jam scias?
placement-terms = Estas maksimume { $most } demandoj, kun unu provo por ĉiu. Se vi ne scias, transsaltu.
placement-beginner = Por vi plej bonas komenci de la komenco.
placement-gaps = Vi ne bezonas komenci de la komenco. Ĉi tiujn lecionojn indas rigardi.
placement-no-gaps = Vi bone konas ĉi tiujn regulojn. Nun lernu gajni pecojn kaj gardi la viajn.
placement-plan = Via plano
placement-continue = “Daŭrigi” sekvas ĉi tiun planon kaj transsaltas la aliajn unuajn lecionojn. Vi tamen povas malfermi ilin el la kurso.

practice-score = Ĝustaj ĉe la unua provo: { $right } el { $total }.
practice-went-well = Vi bone sukcesis pri { $lessons }.
practice-lesson = “{ $lesson }”
practice-reread = Relegi “{ $lesson }”
practice-again = Pliaj taskoj
practice-lasting-how = La dua strio kreskas, kiam vi respondas ĝuste en alia tago ({ $when }).

exam-terms = Vi havas unu provon por ĉiu demando. Ne eblas peti konsileton.
exam-right-answer = Ĝusta respondo: { $answer }.
exam-score = Ĝustaj respondoj: { $right } el { $total }.
exam-passed = Vi sukcesis! Vian atestilon presas la komando “chess-tutor print certificate”.
exam-choose = Elektu linion por malfermi ĝian lecionon.
exam-next = Kion fari poste
exam-practise = Ekzerciĝi: { $topic }
exam-by-chapter = Laŭ ĉapitroj
exam-again = Fari novan ekzamenon

mastery-title = Kiel bone vi konas la regulojn
mastery-how = Strio kreskas, kiam vi respondas ĝuste en malsamaj tagoj. Elektu linion por ekzerciĝi pri ĝi.
mastery-whole-skill = La tuta temo
mastery-due = ripetu nun
mastery-new = ankoraŭ ne ekzercita
mastery-untested = leciono farita, ankoraŭ ne testita
mastery-today = Ĝustaj hodiaŭ
mastery-lasting = Daŭra memoro
mastery-lasting-of = { $skill }: daŭra memoro
mastery-days = { $days ->
        [one] ripetu ene de unu tago
       *[other] ripetu post { $days } tagoj
    }

puzzles-title = Puzloj
puzzle-heading = Puzlo el vera ludo. Ĝia malfacileco estas { $rating }.
puzzle-goal = Celo: trovi la plej bonan movon.
puzzle-idea = Rigardu ĉiun ŝakon, ĉiun kapton kaj ĉiun minacon.
puzzle-stronger = Ekzistas pli forta movo.
puzzle-onward = Bone.
puzzle-solved = Vi solvis la puzlon.
line-also-good = Ankaŭ tiu movo ŝajnas bona.
line-find-the-other = Sed ĉi tiu leciono iras alian vojon. Ĉu vi trovos tiun movon?
line-lets-pawn-through = Post tiu movo vi ne plu povas haltigi la peonon.

puzzles-reading = Legado de puzloj
puzzles-none = En ĉi tiu dosiero ne estas puzloj. Ĝi devas esti la puzla datumbazo de Lichess, kiel .csv aŭ .csv.zst.
puzzles-other-format = Tio estas kalkultabelo aŭ arkivo. Konservu ĝin kiel CSV, aŭ unue malpaku ĝin.
puzzles-endless-line = Unu linio estas multe tro longa por puzlo.
puzzles-damaged = La densigita dosiero estas difektita aŭ nekompleta. Elŝutu ĝin denove.
puzzles-read-up-to = { $trouble } La linioj de 1 ĝis { $line } estis legitaj.
puzzles-no-column = En la kaplinio mankas la kolumno “{ $name }”.
puzzles-bad-rows = { $count ->
        [one] 1 linio estis ellasita. Ĝi estas linio { $line }: { $cause }
       *[other] { $count } linioj estis ellasitaj. La unua estas linio { $line }: { $cause }
    }
puzzles-too-few-cells = La linio havas tro malmultajn kolumnojn.
puzzles-bad-fen = En la linio ne estas FEN de laŭregula pozicio.
puzzles-bad-move = La movo “{ $text }” ne eblas.
puzzles-no-solution = La unua movo devas esti de la kontraŭulo kaj la lasta de la solvanto, kaj povas esti maksimume 100 movoj.
puzzles-bad-rating = “{ $text }” ne estas grado de malfacileco.
puzzles-no-match = { $path }: Neniu puzlo havas tiujn temon kaj malfacilecon. Legitaj puzloj: { $count }.
puzzles-no-theme = La puzla datumbazo ne havas temon por “{ $word }”.

cli-practice = Ekzerciĝi pri temo, ripeti, aŭ fari la ekzamenon pri la reguloj
cli-practice-skill = { $skills }; aŭ mixed por miksita taktiko, placement por eltrovi, kion vi jam scias, exam por la ekzameno, aŭ mastery por vidi, kiel bone vi konas ĉiun regulon
cli-practice-seed = La sama nombro donas la samajn taskojn
cli-practice-count = Kiom da taskoj, ĝis { $most }
cli-practice-level = Kiom plenaj estas la unuaj tabuloj, de 1 ĝis { $most }
cli-practice-puzzles = Preni puzlojn el la datumbazo de Lichess (.csv aŭ .csv.zst)
cli-practice-rating = Puzloj proksimaj al ĉi tiu malfacileco, aŭ inter ĉi tiuj limoj
cli-practice-theme = Nur puzloj kun ĉi tiu temo de Lichess, ekzemple backRankMate
value-skill = TEMO
practice-unknown = Ne ekzistas temo “{ $word }”.
practice-level-needs-skill = --level bezonas temon, ekzemple: practice fork --level 5
