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
goal-either = aŭ { $goals }
goal-not = ne { $goal }
goal-not-stalemate = eviti paton
goal-not-check = ne ŝaki
goal-not-draw = eviti egalvenkon
goal-not-capture = kapti nenion
goal-not-piece = lasi la { PIECE($piece, case: "accusative") } sur ĝia loko

miss-castle = Tio estis ordinara movo de { PIECE($piece) }. Por aroki, movu la reĝon du kvadratojn direkte al la turo. La turo sekvos mem.
miss-castle-wing = Tio estis { $wing ->
        [short] mallonga
       *[long] longa
    } aroko. La tasko petas la alian flankon.
miss-en-passant = Tiel oni ne kaptas pasante. Trovu la peonon, kiu ĵus faris duoblan paŝon, kaj iru al la kvadrato, kiun ĝi trapasis.
miss-promote = Neniu peono atingis la lastan horizontalon, do ne okazis promocio.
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
miss-out-of-moves = Post tio vi ne povas atingi la celon per { $moves ->
        [one] la sola restanta movo
       *[other] la { $moves } restantaj movoj
    }.
miss-attack = Tiu movo ne kreas novan atakon kontraŭ la peco sur { $square }.
miss-guard = Tiu movo ne donas novan defendanton al la peco sur { $square }.
miss-check = Nenio atakas la { COLOR($side, case: "accusative") } reĝon, do tio ne estas ŝako.
miss-discovered-check = Sed tio ne estas malkovrita ŝako. Tian ŝakon donas peco, kiu restas surloke, dum alia foriras de ĝia vojo.
miss-double-check = Sed por duobla ŝako du pecoj devas ataki la reĝon samtempe.
miss-escape = Vi eliris el la ŝako { $way ->
        [capture] per kapto de la atakanto
        [block] per blokado
       *[king] per movo de la reĝo
    }. Tio estas permesita, sed la tasko petas alian manieron.
miss-escape-no-check = Via reĝo ne estis en ŝako, do ne necesis savi ĝin.
miss-mate-in = Tiam vi ne povas mati { $moves ->
        [one] per via sekva movo
       *[other] per { $moves } pliaj movoj
    }.
miss-fork-nothing = Sur { $square } la { PIECE($piece) } atakas nenion. Forko atakas du pecojn samtempe.
miss-fork-one = Nur { $pieces } estas atakata de la { PIECE($piece) } sur { $square }. Forko atakas du pecojn samtempe.
miss-fork-old = La { PIECE($piece) } jam antaŭe atakis tiujn pecojn. Serĉu novan forkon.
miss-lineup-none = Tiel vi ne atakas pecon, kiu ŝirmas alian.
miss-lineup-old = Tiuj du pecoj jam antaŭe staris sur la linio de via peco. Trovu novan paron.
miss-lineup-order = Ĉi tie la { PIECE($near) } estas antaŭe, kaj la { PIECE($far) } malantaŭe.
miss-pin = En najlo, kuriero, turo aŭ damo atakas pecon, malantaŭ kiu staras pli valora peco.
miss-skewer = En trapiko, kuriero, turo aŭ damo atakas pecon, malantaŭ kiu staras malpli valora peco.
miss-reply = { SIDE($side) } povas respondi jene:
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
miss-avoid = Ĝuste tion la tasko petas eviti.
miss-claim = Post tio la restantaj movoj ne sufiĉas por postuli egalvenkon.
miss-claim-reset = Post { $pawn ->
        [yes] peona movo
       *[no] kapto
    } oni rekomencas kalkuli de nulo.

praise-fork = La { PIECE($piece) } sur { $square } faras forkon kontraŭ { $pieces }.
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
idea-stalemate = Forprenu ĉiujn movojn de la kontraŭulo, sed ne ŝaku.
idea-escape = El ŝako kondukas tri vojoj: movi la reĝon, bloki la linion aŭ kapti la atakanton.
idea-fork = Serĉu kvadraton, de kiu via peco atakas du kontraŭajn pecojn.
idea-wins = Serĉu kontraŭajn pecojn, kiuj ne havas defendanton aŭ valoras pli ol via atakanto.
idea-safe = Kion minacas via kontraŭulo? Unue zorgu pri tio.
idea-draw = Egalvenkon donas pato, tro malmultaj pecoj, triobla ripeto, aŭ kvindek movoj sen kapto kaj sen peona movo.
