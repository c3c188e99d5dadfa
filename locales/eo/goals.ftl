goal-line = Celo: { $goal }.
goal-line-within = Celo: { $goal }. Restantaj movoj: { $moves }.
goal-any-move = fari movon laŭ la reguloj
goal-castle = aroki
goal-castle-wing = aroki { $wing ->
        [short] mallonge
       *[long] longe
    }
goal-en-passant = kapti pasante
goal-promote = promocii peonon
goal-promote-to = promocii peonon al { PIECE($piece) }
goal-piece = movi { PIECE($piece, case: "accusative") }
goal-from = movi la pecon de { $square }
goal-piece-on = movi la { PIECE($piece, case: "accusative") } de { $square }
goal-piece-to = movi { PIECE($piece, case: "accusative") } al { $square }
goal-to = iri al { $square }
goal-capture = kapti pecon
goal-capture-piece = kapti { PIECE($piece, case: "accusative") }
goal-move = ludi { $move_text }
goal-visit = { $count ->
        [one] atingi la stelon sur { $squares }
       *[other] kolekti la stelojn sur { $squares }
    }
goal-attack = ataki la pecon sur { $square }
goal-guard = defendi la pecon sur { $square }
goal-check = ŝaki
goal-discovered-check = doni malkovritan ŝakon
goal-double-check = doni duoblan ŝakon
goal-checkmate = mati
goal-stalemate = fari paton
goal-escape = { $way ->
        [capture] kapti pecon, kiu ŝakas
        [block] bloki la ŝakon
        [king] movi la reĝon el la ŝako
       *[any] eliri el la ŝako
    }
goal-mate-in = nepre mati en { $moves } movoj
goal-fork = fari forkon
goal-pin = najli pecon
goal-skewer = fari trapikon
goal-wins = gajni almenaŭ { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }
goal-safe = perdi nenion
goal-draw = atingi egalvenkon
goal-either = { $goals }
goal-not = ne { $goal }
goal-not-stalemate = eviti paton
goal-not-check = ne ŝaki
goal-not-draw = eviti egalvenkon
goal-not-capture = kapti nenion
goal-not-piece = lasi la { PIECE($piece, case: "accusative") } sur ĝia loko
goal-with-piece = { $goal } per { PIECE($piece) }
goal-with-piece-on = { $goal } per la { PIECE($piece) } de { $square }
goal-with-check = { $goal } kun ŝako
goal-safely = { $goal }, perdante nenion
goal-winning = { $goal } tiel, ke vi gajnu almenaŭ { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }
goal-but = { $goal }, sed { $other }
goal-at-once = { $goal } kaj per la sama movo { $other }

miss-castle = Tio estis ordinara movo de { PIECE($piece) }. Por aroki, movu la reĝon du kvadratojn direkte al la turo. La turo sekvos mem.
miss-castle-wing = Tio estis { $wing ->
        [short] mallonga
       *[long] longa
    } aroko. La tasko petas la alian flankon.
miss-castle-spoiled = Post tiu movo de la { PIECE($piece) } vi neniam plu povus aroki tie. Nek la reĝo nek la turo rajtas antaŭe moviĝi.
miss-castle-shut-in = Sur { $to } via { PIECE($piece) } enfermus la { PIECE($blocker, case: "accusative") } sur { $square }, kiu devas eliri antaŭ la aroko.
miss-castle-not-yet = Post tiu movo vi ankoraŭ ne povus aroki.
miss-en-passant = Por kapti pasante, trovu la peonon, kiu ĵus faris duoblan paŝon, kaj iru al la kvadrato, kiun ĝi trapasis.
miss-en-passant-piece = { CAP(PIECE($piece)) } neniam povas kapti pasante. Nur peono povas.
miss-en-passant-ordinary = La kapto sur { $to } estas ordinara, ĉar la peono iras sur la kvadraton de la kaptita peco.
miss-en-passant-straight = Irante rekte al { $to }, la peono kaptas nenion.
miss-promote = Neniu peono atingis la lastan horizontalon, do ne okazis promocio.
miss-promote-far = Sur { $square } la peono ankoraŭ ne estas ĉe la fino. Ĝi promociiĝas sur la horizontalo { $rank }.
miss-promote-piece = La peono fariĝis { PIECE($chosen) }, sed la tasko petas { PIECE($wanted, case: "accusative") }.
miss-piece = Vi movis { PIECE($piece, case: "accusative") }, sed la tasko petas movi { PIECE($wanted, case: "accusative") }.
miss-from = Vi movis la pecon de { $from }, sed la tasko petas tiun sur { $wanted }.
miss-to = La { PIECE($piece) } iris al { $to }, sed la tasko petas iri al { $wanted }.
miss-capture = Sur { $to } estis nenio por kapti. Por kapti pecon, iru sur ĝian kvadraton.
miss-capture-piece = Tiel vi kaptas { PIECE($victim, case: "accusative") }, sed la tasko petas kapti { PIECE($wanted, case: "accusative") }.
miss-move = Tiun movon oni skribas { $played }. La tasko petas { $wanted }.
miss-visit = La { PIECE($piece) } rajtas iri al { $to }, sed { $count ->
        [one] la stelo estas sur { $squares }
       *[other] la steloj estas sur { $squares }
    }. Por preni stelon, haltu ĝuste sur ĝi.
miss-route = Tiu movo estas permesita, sed post ĝi vi ne povas atingi { $count ->
        [one] la stelon sur { $squares }
       *[other] la stelojn sur { $squares }
    } per { $moves ->
        [one] unu plia movo
       *[other] { $moves } pliaj movoj
    }. Serĉu pli mallongan vojon.
miss-too-far = Post tio vi bezonus ankoraŭ { $needed } movojn, sed restus al vi nur { $moves }.
miss-star-next = De { $square } vi ne povus tuj iri al la stelo sur { $star }.
miss-star-behind = Sur { $square } via peono ne plu havus antaŭ si la stelon sur { $star }, kaj peono iras nur antaŭen.
miss-out-of-moves = Post tio vi ne povus atingi la celon per { $moves ->
        [one] la sola restanta movo
       *[other] la { $moves } restantaj movoj
    }.
miss-attack = Tiu movo ne kreas novan atakon kontraŭ la peco sur { $square }.
miss-attack-old = La { PIECE($piece) } atakis la kvadraton { $square } jam antaŭ la movo.
miss-attack-took = Tio tuj kaptas la { PIECE($victim, case: "accusative") }. Ataki pecon signifas esti preta kapti ĝin per la sekva movo.
miss-guard = Tiu movo ne donas novan defendanton al la peco sur { $square }.
miss-guard-moved = Tio movas la { PIECE($piece, case: "accusative") } for de { $square }. Por defendi ĝin, lasu ĝin tie kaj venigu alian pecon por helpi.
miss-check = Nenio atakas la { COLOR($side, case: "accusative") } reĝon, do tio ne estas ŝako.
miss-check-from = De { $square } la { PIECE($piece) } ne atakas la reĝon sur { $king }, do tio ne estas ŝako.
miss-no-threat = Tiu movo kaptas nenion, kaj de { $square } la { PIECE($piece) } atakas neniun kontraŭan pecon.
miss-only-guarded = Tiu movo kaptas nenion, kaj ĉio, kion la { PIECE($piece) } atakas de { $square }, estas defendata: { $pieces }.
miss-discovered-check = Sed tio ne estas malkovrita ŝako. Tian ŝakon donas peco, kiu restas surloke, dum alia foriras de ĝia vojo.
miss-double-check = Sed por duobla ŝako du pecoj devas ataki la reĝon samtempe.
miss-escape = Vi eliris el la ŝako { $way ->
        [capture] per kapto de la atakanto
        [block] per blokado
       *[king] per movo de la reĝo
    }. Tio estas permesita, sed la tasko petas alian manieron.
miss-escape-no-check = Via reĝo ne estis en ŝako, do ne necesis savi ĝin.
miss-mate-in = Tiam vi ne povus mati { $moves ->
        [one] per via sekva movo
       *[other] per { $moves } pliaj movoj
    }.
miss-mate-needs-check = La reĝo povas iri nenien, sed ŝakmato devas esti ankaŭ ŝako.
miss-mate-king-free = Krome la reĝo ankoraŭ povus iri al { $squares }.
miss-mate-longer = Tiam por mati necesus ankoraŭ { $needed } movoj, sed restus al vi nur { $moves }.
mate-threat = Tio minacas maton per la { PIECE($piece) } sur { $to }, sed ekzistas defendo.
mate-no-threat = Tiu movo ne minacas maton.
mate-try-taken = Se via { PIECE($piece) } poste irus al { $to } kun ŝako, la { PIECE($guard) } de { $square } kaptus ĝin.
mate-try-flight = Se via { PIECE($piece) } poste irus al { $to } kun ŝako, la reĝo fuĝus al { $square }.
mate-try-block = Se via { PIECE($piece) } poste irus al { $to } kun ŝako, la { PIECE($blocker) } blokus sur { $square }.
mate-try-way-blocked = Tio barus al via { PIECE($piece) } la vojon al { $to }.
mate-try-in-check = Vi unue devus eliri el tiu ŝako.
mate-try-no-check = Tiam vi eĉ ne povus ŝaki, do ne estus mato.
miss-fork-nothing = Sur { $square } la { PIECE($piece) } atakas nenion. Forko atakas du pecojn samtempe.
miss-fork-one = La { PIECE($piece) } sur { $square } atakas nur { LIST($pieces, case: "accusative") }. Forko atakas du pecojn samtempe.
miss-fork-old = La { PIECE($piece) } jam antaŭe atakis tiujn pecojn. Serĉu novan forkon.
miss-lineup-none = Post tiu movo via peco ne celas du kontraŭajn pecojn sur unu linio.
miss-lineup-nothing = De { $square } la { PIECE($piece) } atakas neniun kontraŭan pecon.
miss-lineup-alone = De { $square } la { PIECE($piece) } atakas la { PIECE($target, case: "accusative") } sur { $at }, sed malantaŭ ĝi ne sekvas kontraŭa peco.
miss-lineup-equal = Ĉi tiuj du staras sur unu linio, sed ili valoras same: { $pieces }.
miss-lineup-old = Tiuj du pecoj jam antaŭe staris sur la linio de via peco. Trovu novan paron.
miss-lineup-order = Ĉi tie la { PIECE($near) } estas antaŭe, kaj la { PIECE($far) } malantaŭe.
miss-pin = Najlo okazas, kiam kuriero, turo aŭ damo atakas pecon, malantaŭ kiu staras pli valora peco.
miss-skewer = Trapiko okazas, kiam kuriero, turo aŭ damo atakas pecon, malantaŭ kiu staras malpli valora peco.
miss-reply = { SIDE($side) } povus respondi jene.
reply-takes = La { COLOR($piece) } { PIECE($piece) } de { $from } tiam povus kapti vian { PIECE($victim, case: "accusative") } sur { $to }.
reply-king-escapes = La { COLOR($side) } reĝo povus eliri el la ŝako al { $to }.
reply-blocks = La { COLOR($piece) } { PIECE($piece) } de { $from } povus bloki la ŝakon sur { $to }.
reply-checks = { SIDE($piece) } povus ŝaki, movante la { PIECE($piece, case: "accusative") } al { $to }.
reply-flees = { SIDE($piece) } povus formovi la atakatan { PIECE($piece, case: "accusative") } de { $from } al { $to }.
reply-guards = { SIDE($piece) } povus defendi la { PIECE($guarded, case: "accusative") } sur { $square }, movante la { PIECE($piece, case: "accusative") } al { $to }.
reply-goes = { SIDE($piece) } povus respondi, movante la { PIECE($piece, case: "accusative") } de { $from } al { $to }.
miss-gets-mated = Tio estas ŝakmato.
miss-mated-later = Fine oni matas vin.
miss-unsafe = Vi perdas pli, ol vi regajnas.
miss-loses = Fine vi perdas { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }.
miss-wins-nothing = Fine vi gajnas nenion.
miss-wins-little = Fine vi gajnas nur { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }, sed eblas gajni { $wanted }.
miss-unsettled = { $safe ->
        [yes] Tio ne ŝajnas sekura, kvankam la pozicio estas tro implika por certi.
       *[no] Tio ŝajne ne gajnas sufiĉe, kvankam la pozicio estas tro implika por certi.
    }
miss-only-draws = Fine vi atingas nur egalvenkon.
miss-draw = Post tio ne estas egalvenko, kaj ne eblas postuli ĝin.
miss-draw-pieces = Tio ne estas egalvenko: mato ankoraŭ eblus, ĉar sur la tabulo restus { $pieces }.
miss-avoid = Ĝuste tion la tasko petas eviti.
miss-any = Tiu movo ne taŭgas. La tasko estas { $goal }.
miss-claim = Post tio la restantaj movoj ne sufiĉas por postuli egalvenkon.
miss-claim-new = Kun la { PIECE($piece) } sur { $to } la pozicio estus nova, do nenio ripetiĝus.
miss-claim-reset = Post { $pawn ->
        [yes] peona movo
       *[no] kapto
    } oni rekomencas kalkuli de nulo.

praise-fork = La { PIECE($piece) } sur { $square } samtempe atakas { LIST($pieces, case: "accusative") }.
praise-pin = La { PIECE($piece) } najlas la { PIECE($near, case: "accusative") } sur { $square } al la { PIECE($far) } sur { $behind }.
praise-skewer = La { PIECE($piece) } atakas la { PIECE($near, case: "accusative") } sur { $square }, kaj malantaŭe staras la { PIECE($far) } sur { $behind }.
praise-wins = Vi gajnas { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }.
praise-unsettled = Tio ŝajne gajnas materialon, kvankam la pozicio estas tro implika por certi.
praise-leads-to-mate = Tio kondukas al ŝakmato.

idea-look = Relegu la celon, kaj rigardu, kien povas iri ĉiu el viaj pecoj.
idea-castle = Por aroki, movu la reĝon du kvadratojn direkte al turo. La vojo devas esti libera kaj sekura.
idea-en-passant = Kiu peono ĵus faris duoblan paŝon? Kaptu ĝin, kvazaŭ ĝi farus nur unu paŝon.
idea-promote = Peono promociiĝas, kiam ĝi atingas la foran randon de la tabulo.
idea-capture = Sekvu la liniojn de viaj pecoj, ĝis vi renkontos kontraŭan pecon.
idea-read-move = La majusklo montras la pecon, kaj la lasta kvadrato montras, kien ĝi iras. Peono ne havas literon.
idea-visit = Unue planu la tutan vojon. De kiuj kvadratoj vi povus atingi stelon?
idea-aim = Pensu de la fino: de kie iu via peco povus atingi tiun kvadraton?
idea-check = Trovu la kontraŭan reĝon. De kiuj kvadratoj iu via peco povus ataki ĝin?
idea-discovered-check = Unu via peco staras inter la kontraŭa reĝo kaj alia via peco. Movu ĝin for.
idea-double-check = Malkovru ŝakon tiel, ke ankaŭ la foriranta peco ŝaku.
idea-checkmate = Esploru ĉiun ŝakon. Ĉu la reĝo povas fuĝi? Ĉu eblas bloki? Ĉu eblas kapti vian pecon?
idea-mate-in = Serĉu movon, post kiu la kontraŭulo havos malmultajn respondojn. Unue provu la ŝakojn.
idea-mate-quiet = Ne necesas komenci per ŝako. Serĉu kvietan movon, kiu forprenas kvadraton de la reĝo aŭ lasas al ĝi nur malbonajn movojn.
idea-stalemate = Forprenu ĉiujn movojn de la kontraŭulo, sed ne ŝaku.
idea-escape = El ŝako kondukas tri vojoj: movi la reĝon, bloki la linion aŭ kapti la atakanton.
idea-fork = Serĉu kvadraton, de kiu via peco atakas du kontraŭajn pecojn.
idea-pin = Trovu du kontraŭajn pecojn sur unu linio, kun la pli valora malantaŭe. Kiu via peco povas iri sur tiun linion?
idea-skewer = Trovu du kontraŭajn pecojn sur unu linio. Ataku la pli valoran tiel, ke vi povu kapti la alian, kiam ĝi foriros.
idea-wins = Serĉu kontraŭajn pecojn, kiuj ne havas defendanton aŭ valoras pli ol via atakanto.
idea-safe = Kion minacas via kontraŭulo? Unue zorgu pri tio.
idea-draw = Egalvenkon donas pato, tro malmultaj pecoj, triobla ripeto, aŭ kvindek movoj sen kapto kaj sen peona movo.
idea-repetition = Revenigu pozicion, kiu jam aperis sur la tabulo. La trian fojon vi rajtas postuli egalvenkon.
idea-fifty-moves = La kalkulo proksimas al 50. Nenion kaptu, ne movu peonon, kaj ne lasu kapti vian pecon.
idea-too-few-pieces = Estas egalvenko, kiam restas tro malmultaj pecoj por mati. Kiu peco devus forlasi la tabulon?
