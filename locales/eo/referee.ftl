piece-on-square = la { PIECE($piece) } sur { $square }
    .accusative = la { PIECE($piece, case: "accusative") } sur { $square }
move-goes = La { COLOR($piece) } { PIECE($piece) } iras de { $from } al { $to }.
move-takes = La { COLOR($piece) } { PIECE($piece) } de { $from } kaptas la { PIECE($victim, case: "accusative") } sur { $to }.
move-takes-en-passant = La { COLOR($piece) } peono iras de { $from } al { $to } kaj pasante kaptas la peonon sur { $square }.
move-castles = { SIDE($side) } arokas { $wing ->
        [short] mallonge
       *[long] longe
    }: la reĝo iras al { $king } kaj la turo al { $rook }.
move-promotes = Ĝi fariĝas { PIECE($piece) }.
told-goes = { $tense ->
        [past] La { COLOR($piece) } { PIECE($piece) } iris de { $from } al { $to }.
       *[supposed] La { COLOR($piece) } { PIECE($piece) } irus de { $from } al { $to }.
    }
told-takes = { $tense ->
        [past] La { COLOR($piece) } { PIECE($piece) } de { $from } kaptis la { PIECE($victim, case: "accusative") } sur { $to }.
       *[supposed] La { COLOR($piece) } { PIECE($piece) } de { $from } kaptus la { PIECE($victim, case: "accusative") } sur { $to }.
    }
told-takes-en-passant = { $tense ->
        [past] La { COLOR($piece) } peono iris de { $from } al { $to } kaj pasante kaptis la peonon sur { $square }.
       *[supposed] La { COLOR($piece) } peono irus de { $from } al { $to } kaj pasante kaptus la peonon sur { $square }.
    }
told-castles-short = { $tense ->
        [past] { SIDE($side) } arokis mallonge: la reĝo al { $king } kaj la turo al { $rook }.
       *[supposed] { SIDE($side) } arokus mallonge: la reĝo al { $king } kaj la turo al { $rook }.
    }
told-castles-long = { $tense ->
        [past] { SIDE($side) } arokis longe: la reĝo al { $king } kaj la turo al { $rook }.
       *[supposed] { SIDE($side) } arokus longe: la reĝo al { $king } kaj la turo al { $rook }.
    }
told-promotes = { $tense ->
        [past] Ĝi fariĝis { PIECE($piece) }.
       *[supposed] Ĝi fariĝus { PIECE($piece) }.
    }
told-next = { $sentence }

asked-move = { PIECE($piece) } de { $from } al { $to }
asked-squares = de { $from } al { $to }
asked-piece = movo per { PIECE($piece) }
asked-promotion = peono de { $from } al { $to }, kie ĝi fariĝas { PIECE($piece) }
asked-castle = { $wing ->
        [short] mallonga
       *[long] longa
    } aroko, reĝo de { $from } al { $to }

typed-unreadable = Mi ne povas legi “{ $text }” kiel movon. Tajpu la kvadraton de la peco kaj poste tiun, kien ĝi iru, ekzemple e2e4.
typed-unreadable-here = Mi ne povas legi “{ $text }” kiel movon. Tajpu la kvadraton de la peco kaj poste tiun, kien ĝi iru, ekzemple { $example }.
typed-other-alphabet = En “{ $text }” estas peclitero, kiu nun ne validas. Ĉi tie oni skribas tiun movon { $meant }.
typed-which-move = Tio povas signifi plurajn movojn. Diru, kiun vi celas: { $moves }.
typed-did-you-mean = Ĉu vi celis { $moves }?
typed-no-such-capture = Tia kapto ne eblas sur ĉi tiu tabulo.
typed-unknown-letter = Tiu peclitero nun ne validas. La literoj por reĝo, damo, turo, kuriero kaj ĉevalo estas { LETTER("king") }, { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") }, { LETTER("knight") }.
typed-ambiguous = Tiun movon povas fari la pecoj sur { $squares }. Diru, kiun vi celas: { $moves }.

illegal-no-piece = Sur { $square } staras neniu peco. Komencu de kvadrato, kie staras via peco.
illegal-no-such-piece = { SIDE($piece) } ne havas { PIECE($piece, case: "accusative") } por tiu movo.
illegal-not-your-turn = La { PIECE($culprit) } sur { $square } estas { COLOR($culprit) }, sed nun estas la vico de { SIDE($side) }. Ĉiu movas nur siajn proprajn pecojn.
illegal-no-such-pawn = { SIDE($piece) } ne havas peonon por tiu movo. Se vi tajpas nur kvadraton, tio signifas movon de peono. Por iu ajn peco vi povas tajpi ambaŭ kvadratojn, ekzemple a1a5.
illegal-castle-king-moved = Via reĝo jam moviĝis. Ĝi ne plu rajtas aroki, eĉ ne de sia komenca kvadrato.
illegal-castle-rook-moved = La turo jam moviĝis. Por aroki necesas turo, kiu restis sur { $corner } dum la tuta ludo.
illegal-castle-no-rook = Vi ne havas turon sur { $corner }. Por aroki necesas turo en tiu angulo.
illegal-castle-right-lost = Vi ne plu rajtas aroki ĉi-flanke: via reĝo aŭ la turo sur { $corner } jam moviĝis.
illegal-castle-blocked = La { PIECE($culprit) } sur { $square } baras la vojon. Ĉiuj kvadratoj inter la reĝo kaj la turo devas esti malplenaj.
illegal-castle-out-of-check = La { PIECE($culprit) } sur { $square } ŝakas vian reĝon. Dum vi estas en ŝako, vi ne rajtas aroki.
illegal-castle-through-check = Via reĝo irus tra { $crossed }, kiun atakas la { PIECE($culprit) } sur { $square }. La reĝo ne rajtas aroki tra atakata kvadrato.
illegal-castle-into-check = Via reĝo venus al { $to }, kiun atakas la { PIECE($culprit) } sur { $square }. Vi ne rajtas aroki en ŝakon.
illegal-standing-still = La { PIECE($piece) } jam staras sur { $square }. Movu ĝin al alia kvadrato.
illegal-pawn-backwards = La vojo de { $from } al { $to } iras malantaŭen. Peono neniam iras reen.
illegal-pawn-sideways = La vojo de { $from } al { $to } iras flanken. Peono iras nur antaŭen.
illegal-shape-pawn = Peono ne povas iri de { $from } al { $to }. Ĝi iras unu paŝon antaŭen, aŭ du en sia unua movo. Ĝi kaptas unu paŝon diagonale antaŭen.
illegal-shape-knight = Ĉevalo ne povas iri de { $from } al { $to }. Ĝi saltas en formo de L: du kvadratojn rekte kaj unu flanken.
illegal-shape-bishop = Kuriero ne povas iri de { $from } al { $to }. Ĝi iras laŭ unu diagonalo, sen turniĝi.
illegal-shape-rook = Turo ne povas iri de { $from } al { $to }. Ĝi iras rekte supren, malsupren aŭ flanken, sen turniĝi.
illegal-shape-queen = Damo ne povas iri de { $from } al { $to }. Ĝi iras laŭ unu horizontalo, vertikalo aŭ diagonalo, sen turniĝi.
illegal-shape-king = Reĝo ne povas iri de { $from } al { $to }. Ĝi faras nur unu paŝon, en iu ajn direkto.
illegal-shape-king-castling = Reĝo ne povas iri de { $from } al { $to }. Ĝi faras unu paŝon, aŭ ĝuste du, kiam ĝi arokas.
illegal-pawn-double-step = La peono sur { $from } jam forlasis sian komencan kvadraton. Duoblan paŝon peono rajtas fari nur en sia unua movo.
illegal-blocked = La { PIECE($culprit) } sur { $square } baras la vojon. { CAP(PIECE($piece)) } ne povas transsalti aliajn pecojn.
illegal-own-piece = Sur { $square } staras via propra { PIECE($culprit) }. Proprajn pecojn oni ne kaptas, kaj sur unu kvadrato ne estas loko por du.
illegal-pawn-blocked = La { PIECE($culprit) } sur { $square } blokas vian peonon. Peono kaptas diagonale, neniam rekte antaŭen.
illegal-en-passant-expired = Tro malfrue: la peono sur { $square } ne venis tien en la ĵusa movo. Kapti pasante oni rajtas nur tuj post ĝia duobla paŝo.
illegal-en-passant-no-double-step = La peono sur { $square } ne venis tien per duobla paŝo, do oni ne povas kapti ĝin pasante.
illegal-en-passant-unavailable = La ĵusa movo ne estis duobla paŝo de la peono sur { $square }, do oni ne povas kapti ĝin pasante.
illegal-pawn-no-capture = Sur { $to } estas nenio por kapti. Peono iras diagonale nur tiam, kiam ĝi kaptas.
illegal-capture-king = Sur { $square } staras la reĝo. En ŝakludo oni neniam kaptas reĝon.
illegal-king-beside-king = La kvadrato { $to } estas apud la alia reĝo sur { $square }. La reĝoj neniam rajtas stari unu apud la alia.
illegal-king-into-check = Sur { $to } vian reĝon atakus la { PIECE($culprit) } de { $square }. Reĝo neniam rajtas paŝi sur atakatan kvadraton.
illegal-attacker-pinned = Tiu { PIECE($culprit) } estas najlita, sed ankaŭ najlita peco atakas.
illegal-double-check = Du pecoj samtempe ŝakas vian reĝon: { $pieces }. Helpas nur movo de la reĝo.
illegal-check-ignored = La { PIECE($culprit) } sur { $square } ankoraŭ ŝakus vian reĝon. Al ŝako oni devas tuj respondi.
illegal-pinned = Via { PIECE($piece) } sur { $from } estas najlita: ĝi ŝirmas vian reĝon kontraŭ la { PIECE($culprit) } sur { $square }. Vi neniam rajtas malkovri vian reĝon.
illegal-en-passant-exposes-king = Se ambaŭ peonoj forlasus siajn kvadratojn, la { PIECE($culprit) } sur { $square } atakus vian reĝon. Vi neniam rajtas malkovri vian reĝon.
illegal-promotion-missing = Peono, kiu atingas { $to }, devas fariĝi damo, turo, kuriero aŭ ĉevalo. Aldonu la literon: { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") } aŭ { LETTER("knight") }.
illegal-promotion-choice = Peono povas fariĝi damo, turo, kuriero aŭ ĉevalo. Ĝi ne rajtas fariĝi reĝo, nek resti peono.
illegal-promotion-early = La kvadrato { $to } ne estas sur la lasta horizontalo. Peono promociiĝas nur ĉe la fora rando de la tabulo.
illegal-promotion-not-pawn = { CAP(PIECE($piece)) } ĉiam restas tio, kio ĝi estas. Nur peono povas promociiĝi.

reason-no-piece = Tia peco ne estas tie
reason-not-your-turn = Estas la vico de la alia ludanto
reason-castle-king-moved = La reĝo jam moviĝis
reason-castle-rook-moved = La turo jam moviĝis
reason-castle-no-rook = Mankas turo en la angulo
reason-castle-right-lost = La rajto aroki perdiĝis
reason-castle-blocked = Peco staras inter reĝo kaj turo
reason-castle-out-of-check = La reĝo nun estas en ŝako
reason-castle-through-check = La reĝo irus tra atakata kvadrato
reason-castle-into-check = La reĝo venus en ŝakon
reason-wrong-shape = Tiu peco ne moviĝas tiel
reason-pawn-double-step = Duobla paŝo nur en la unua movo de peono
reason-blocked = Peco baras la vojon
reason-own-piece = Tie staras samkolora peco
reason-pawn-blocked = Peono ne kaptas rekte antaŭen
reason-en-passant-expired = Tro malfrue por kapti pasante
reason-en-passant-no-double-step = La peono ne faris duoblan paŝon
reason-en-passant-unavailable = Nun ne eblas kapti pasante
reason-pawn-no-capture = La peono havas nenion por kapti tie
reason-capture-king = Reĝon oni neniam kaptas
reason-king-into-check = La reĝo estus atakata tie
reason-double-check = En duobla ŝako la reĝo devas moviĝi
reason-check-ignored = La reĝo restus en ŝako
reason-pinned = La movo malkovrus la propran reĝon
reason-en-passant-exposes-king = Kapti pasante malkovrus la reĝon
reason-promotion-missing = La peono devas fariĝi nova peco
reason-promotion-choice = Peono ne povas fariĝi tiu peco
reason-promotion-early = Promociiĝas nur peono sur la lasta horizontalo

touch-free = Neniun el la tuŝitaj pecoj vi povas movi aŭ kapti, do vi rajtas fari iun ajn permesitan movon.
touch-must-move = Vi tuŝis vian { PIECE($piece, case: "accusative") } sur { $square }, kaj ĝi povas moviĝi. Vi devas movi ĝin.
touch-must-take = Vi tuŝis la { COLOR($piece, case: "accusative") } { PIECE($piece, case: "accusative") } sur { $square }, kaj eblas kapti ĝin. Vi devas kapti ĝin.
touch-must-take-with = Vi tuŝis vian { PIECE($piece, case: "accusative") } sur { $from } kaj la { PIECE($victim, case: "accusative") } sur { $square }. Vi devas fari tiun kapton.
touch-must-castle = Vi tuŝis vian reĝon kaj poste la turon sur { $corner }. Vi devas aroki tiuflanke.
touch-rook-first = Vi tuŝis unue la turon sur { $square }, ne la reĝon. Vi devas movi tiun turon, kaj ne rajtas nun aroki kun ĝi.
touch-king-instead = Vi tuŝis reĝon kaj turon, sed tiu aroko ne estas permesita. Vi devas fari alian movon per la reĝo.

status-checkmate = Ŝakmato: { $pieces } { $count ->
        [one] atakas
       *[other] kune atakas
    } la { COLOR($side, case: "accusative") } reĝon, kaj nenio povas savi ĝin.
status-check = Ŝako: { $pieces } { $count ->
        [one] atakas
       *[other] kune atakas
    } la { COLOR($side, case: "accusative") } reĝon.
status-stalemate = Pato: { SIDE($side) } ne estas en ŝako, sed havas neniun permesitan movon. La ludo finiĝas per egalvenko.
status-dead-material = Morta pozicio: restas tro malmultaj pecoj, kaj neniu povas mati. La ludo finiĝas per egalvenko.
status-dead-locked = Morta pozicio: neniuj permesitaj movoj povus iam konduki al mato. La ludo finiĝas per egalvenko.
status-fivefold = La sama pozicio aperis kvin fojojn. Tio estas egalvenko, eĉ se neniu postulas ĝin.
status-seventy-five-moves = Ĉiu ludanto faris 75 movojn sen kapto kaj sen peona movo. Tio estas egalvenko, eĉ se neniu postulas ĝin.
status-ongoing = { SIDE($side) } ne estas en ŝako, kaj la ludo daŭras.
claim-threefold = La sama pozicio aperis tri fojojn, do oni rajtas postuli egalvenkon.
claim-fifty-moves = Ĉiu ludanto faris 50 movojn sen kapto kaj sen peona movo, do oni rajtas postuli egalvenkon.
claim-too-early = Ankoraŭ ne eblas postuli egalvenkon. Ĉi tiu pozicio aperis { $times ->
        [one] unu fojon
       *[other] du fojojn
    }, sed necesas tri. Movoj sen kapto kaj sen peona movo: po { $moves }, sed necesas po 50.
count-repetitions = Ĉi tiu pozicio aperis { $times ->
        [one] 1 fojon
       *[other] { $times } fojojn
    }.
count-quiet-moves = Movoj sen kapto kaj sen peona movo: { $moves }{ $half ->
        [yes] ½
       *[no] {""}
    }.
not-mate-no-check = La { COLOR($side) } reĝo ne estas en ŝako, do tio ne estas mato.
not-mate-capture = Ŝako, sed ne mato: la { PIECE($piece) } sur { $from } povas kapti la { PIECE($victim, case: "accusative") } sur { $square }.
not-mate-flight = Ŝako, sed ne mato: la reĝo povas fuĝi al { $to }.
not-mate-block = Ŝako, sed ne mato: la { PIECE($piece) } de { $from } povas bloki sur { $to }.
not-stalemate-can-move = Tio ne estas pato, ĉar { SIDE($side) } ankoraŭ povas movi.
not-stalemate-move = La { PIECE($piece) } povus iri de { $from } al { $to }.
not-stalemate-check = La { COLOR($side) } reĝo estas en ŝako, do tio ne estas pato.
how-it-attacks = { ROLE($piece) ->
        [pawn] Peono atakas la du kvadratojn diagonale antaŭ si.
        [knight] Ĉevalo atakas la kvadratojn, kiujn ĝi atingas per unu L-salto.
        [bishop] Kuriero atakas laŭ siaj diagonaloj.
        [rook] Turo atakas laŭ siaj horizontalo kaj vertikalo.
        [queen] Damo atakas laŭ siaj horizontalo, vertikalo kaj diagonaloj.
       *[king] Reĝo atakas la kvadratojn apud si.
    }
