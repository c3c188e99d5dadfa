cli-review = Trarigardi la erarojn de ludo, kaj provi denove
cli-review-file = PGN-dosiero, aŭ - por la norma enigo. Sen ĝi, via lasta ludo
cli-review-side = Nur la movoj de ĉi tiu flanko
review-no-game = Vi ankoraŭ ne finis ludon. Ludu per “chess-tutor play”, aŭ nomu PGN-dosieron.

command-review = analizi la ludon
    .words = analizi, analizo
command-show = montru
    .words = montru, montri

review-title = Analizo: { $game }
review-searching = Mi esploras la movojn
review-who-was-ahead = Kiu staris pli bone
review-one-move = Movo { $number }
review-moves = Movoj { $first }–{ $last }
review-ahead = { $moves }: { SIDE($side) }.
review-even = { $moves }: preskaŭ egale.
review-stops-there = La analizo haltas tie.
review-no-mistakes = La trejnisto trovis neniun eraron, kiu ŝanĝis la ludon.
review-choose-moment = Ĉi tiuj momentoj plej gravis. Ĉu vi povas ludi pli bone?
review-kept-for-practice = Ĉi tiuj pozicioj revenos en la ekzercoj.
review-moment = Movo { $number }: { $played } { $missed ->
        [yes] maltrafis ŝancon
       *[no] estis eraro
    }
review-of-side = { $what } ({ SIDE($side) })
review-named-moment = { $moment }. { $motif }.
review-both-sides = Rigardi la movojn de ambaŭ
review-only-side = Rigardi nur la movojn de { SIDE($side) }

review-good-move = { $played }: { $praise }
review-good-tactic = { $motif ->
        [fork] Bona forko!
        [pin] Bona najlo!
        [skewer] Bona trapiko!
        [discovered-attack] Bona malkovrita atako!
        [remove-defender] Vi forigis defendanton!
        [trapped-piece] Vi enfermis pecon!
        [back-rank-mate] Mato sur la baza horizontalo!
       *[mate] Vi trovis ŝakmaton!
    }
review-good-capture = { $free ->
        [yes] Vi rimarkis sendefendan { PIECE($piece, case: "accusative") }!
       *[no] Vi gajnis { PIECE($piece, case: "accusative") } per bona interŝanĝo!
    }
review-good-promotion = Via peono fariĝis { PIECE($piece) }!
review-good-rescue = Vi vidis la minacon kaj savis vian { PIECE($piece, case: "accusative") }!
review-good-castling = Vi arokis por sekurigi vian reĝon!

review-moment-title = Trovu pli bonan movon
review-played = En la ludo sekvis { $played }.
review-goal = { $missed ->
        [yes] Eblis ion gajni. Eltrovu kiel.
       *[no] Tio finiĝis malbone. Trovu pli bonan movon.
    }
review-same-move = Tio estas la movo el la ludo. Serĉu alian.
review-no-better = Tio ne estas pli bona ol la movo el la ludo.
review-better = { $played } estas pli bona movo.
review-safe = { $played } estas pli bona movo. { $best } estus eĉ pli forta.
review-idea-danger = Atentu la { PIECE($piece, case: "accusative") } sur { $square }. Kion ĝi povus fari poste?
review-idea-stalemate = Lasu movon al via kontraŭulo, aŭ estos pato.
review-instead = Vi ludis { $played }.
review-would-do = { $better } estus pli bona.
review-go-on = Daŭrigi
review-lesson = Leciono: { $lesson }

motif-name = { $motif ->
        [hanging-piece] Sendefenda peco
        [bad-trade] Malegala interŝanĝo
        [fork] Forko
        [skewer] Trapiko
        [pin] Najlo
        [discovered-attack] Malkovrita atako
        [remove-defender] Forigo de la defendanto
        [trapped-piece] Enfermita peco
        [promotion] Promocio
        [back-rank-mate] Mato sur la baza horizontalo
        [mate] Ŝakmato
        [stalemate] Pato
       *[other] Gajno de materialo
    }
motif-idea = { $motif ->
        [hanging-piece] Serĉu kontraŭan pecon, kiun nenio defendas.
        [bad-trade] Serĉu kapton, kiu gajnas pli, ol ĝi kostas.
        [fork] Serĉu forkon: unu peco atakas du.
        [skewer] Serĉu trapikon: ataku valoran pecon, kaj kaptu tiun malantaŭ ĝi.
        [pin] Serĉu najlon: kontraŭan pecon, kiu ne kuraĝas moviĝi.
        [discovered-attack] Serĉu malkovritan atakon: movu unu pecon for de la vojo de alia.
        [remove-defender] Unu kontraŭa peco defendas alian. Forigu la defendanton.
        [trapped-piece] Serĉu kontraŭan pecon, kiu nenien povas fuĝi.
        [promotion] Unu via peono povas atingi la foran randon.
       *[other] Vi povas ion gajni. Rigardu ŝakojn, kaptojn kaj minacojn.
    }
motif-idea-mate-in-one = Vi povas mati per unu movo.
motif-idea-mate = Vi povas nepre mati per { $moves } movoj.
