term-chess = ŝako
    .meaning = Ludo por du homoj sur tabulo el 64 kvadratoj, en kiu ĉiu provas mati la reĝon de la alia.
    .also = ŝakludo

term-game = ludo
    .meaning = Unu tuta batalo, de la unua movo ĝis venko aŭ egalvenko.
    .also = partio

term-player = ludanto
    .meaning = Unu el la du homoj en ludo: unu havas la blankajn pecojn, la alia la nigrajn.
    .also = ŝakisto

term-opponent = kontraŭulo
    .meaning = La homo, kontraŭ kiu vi ludas.
    .also = kontraŭludanto

term-white = Blanko
    .meaning = La ludanto kun la helaj pecoj, kiu faras la unuan movon.
    .also = blankulo

term-black = Nigro
    .meaning = La ludanto kun la malhelaj pecoj, kiu movas la dua.
    .also = nigrulo

term-piece = peco
    .meaning = Reĝo, damo, turo, kuriero, ĉevalo aŭ peono; ĉiu ludanto komencas kun 16.
    .also = ŝakpeco

term-officer = figuro
    .meaning = Ĉiu peco krom peono: reĝo, damo, turo, kuriero aŭ ĉevalo.

term-king = reĝo
    .meaning = La peco, kiun vi devas gardi; ĝi faras unu paŝon en iu ajn direkto.

term-queen = damo
    .meaning = La plej forta peco; ĝi iras laŭ horizontalo, vertikalo aŭ diagonalo, dum la vojo estas libera.
    .also = reĝino

term-rook = turo
    .meaning = La peco, kiu iras laŭ horizontalo aŭ vertikalo, dum la vojo estas libera.

term-bishop = kuriero
    .meaning = La peco, kiu iras laŭ diagonaloj, kaj tial ĉiam restas sur kvadratoj de unu koloro.

term-knight = ĉevalo
    .meaning = La peco, kiu saltas en formo de L: du kvadratojn rekte kaj unu flanken.
    .also = kavaliro

term-pawn = peono
    .meaning = La plej malgranda peco; ĝi paŝas rekte antaŭen, kaptas unu kvadraton diagonale antaŭen kaj neniam iras reen.
    .also = soldato

term-piece-value = peca valoro
    .meaning = La proksimuma forto de peco en poentoj: peono 1, ĉevalo 3, kuriero 3, turo 5, damo 9.
term-material = materialo
    .meaning = Ĉiuj pecoj de ludanto, kalkulitaj laŭ siaj valoroj.

term-board = tabulo
    .meaning = La 64 helaj kaj malhelaj kvadratoj, sur kiuj oni ludas ŝakon, en ok vicoj kun po ok.
    .also = ŝaktabulo

term-square = kvadrato
    .meaning = Unu el la 64 lokoj de la tabulo; sur ĝi staras maksimume unu peco.
    .also = kampo; fako; ĉelo

term-light-square = hela kvadrato
    .meaning = Unu el la 32 pli helaj kvadratoj; ĉiu ludanto havas tian en sia proksima dekstra angulo.
    .also = blanka kvadrato

term-dark-square = malhela kvadrato
    .meaning = Unu el la 32 pli malhelaj kvadratoj; ĉiu ludanto havas tian en sia proksima maldekstra angulo.
    .also = nigra kvadrato

term-rank = horizontalo
    .meaning = Linio el ok kvadratoj de maldekstre dekstren, nomata per cifero de 1 ĝis 8.
    .also = vico; rango

term-file = vertikalo
    .meaning = Linio el ok kvadratoj de unu ludanto al la alia, nomata per litero de a ĝis h.
    .also = kolono; kolumno

term-diagonal = diagonalo
    .meaning = Oblikva linio el samkoloraj kvadratoj, kiuj tuŝiĝas per la anguloj.

term-long-diagonal = longa diagonalo
    .meaning = Unu el la du diagonaloj, kiuj iras de angulo al angulo: de a1 al h8, kaj de h1 al a8.

term-back-rank = baza horizontalo
    .meaning = La horizontalo plej proksima al ludanto, kie komencas ties reĝo: 1 por Blanko kaj 8 por Nigro.
    .also = lasta horizontalo; baza linio

term-kingside = reĝflanko
    .meaning = La duono de la tabulo, kie komencas la reĝoj: la vertikaloj e, f, g kaj h.
    .also = reĝa flanko

term-queenside = damflanko
    .meaning = La duono de la tabulo, kie komencas la damoj: la vertikaloj a, b, c kaj d.
    .also = dama flanko; reĝinflanko

term-centre = centro
    .meaning = La kvar kvadratoj meze de la tabulo: d4, e4, d5 kaj e5.
    .also = mezo de la tabulo

term-coordinates = koordinatoj
    .meaning = La litero de vertikalo kaj la cifero de horizontalo, kiuj kune nomas kvadraton, ekzemple e4.

term-position = pozicio
    .meaning = Kie staras ĉiuj pecoj en unu momento, kaj kies vico estas.

term-start-position = komenca pozicio
    .meaning = Kiel staras la 32 pecoj antaŭ la unua movo.
    .also = startpozicio

term-move = movo
    .meaning = Tio, kion ludanto faras en unu vico; sur formularo unu numerita movo enhavas vicon de Blanko kaj vicon de Nigro.

term-to-move = movi
    .meaning = Porti sian pecon de unu kvadrato al alia, tiel kiel la reguloj permesas.
    .also = moviĝi

term-half-move = duonmovo
    .meaning = Unu vico de unu ludanto: duono de numerita movo sur la formularo.

term-turn = vico
    .meaning = Via tempo por movi: la ludantoj movas unu post la alia, kaj neniu rajtas preterlasi sian vicon.
    .also = ludvico

term-legal-move = permesita movo
    .meaning = Movo, kiun la reguloj permesas.
    .also = permesebla movo; laŭregula movo; leĝa movo

term-illegal-move = kontraŭregula movo
    .meaning = Movo, kiu rompas la regulojn, ekzemple lasas la propran reĝon en ŝako; oni devas malfari ĝin.
    .also = malpermesita movo

term-capture = kapto
    .meaning = Movo, kiu forprenas kontraŭan pecon de la tabulo.
    .also = kaptado; preno

term-to-capture = kapti
    .meaning = Forpreni kontraŭan pecon de la tabulo; via peco iras sur ĝian kvadraton, krom kiam ĝi kaptas pasante.
    .also = preni
term-trade = interŝanĝo
    .meaning = Vi kaptas pecon, kaj la kontraŭulo rekaptas.

term-to-attack = ataki
    .meaning = Celi kvadraton tiel, ke via peco povus kapti kontraŭan pecon, kiu starus tie.
    .also = minaci; minaco

term-to-defend = defendi
    .meaning = Gardi propran pecon, por povi rekapti, se oni kaptos ĝin.
    .also = protekti

term-to-block = bloki
    .meaning = Meti pecon inter la atakanton kaj la atakatan pecon.

term-check = ŝako
    .meaning = Atako kontraŭ la reĝo, kiun oni devas ĉesigi per la tuj sekva movo.

term-in-check = en ŝako
    .meaning = Via reĝo estas en ŝako, kiam kontraŭa peco atakas ĝin; vi devas movi la reĝon, bloki la ŝakon aŭ kapti la atakanton.
    .also = ŝakigita; ŝaka

term-double-check = duobla ŝako
    .meaning = Ŝako de du pecoj samtempe; helpas nur movo de la reĝo.

term-discovered-check = malkovrita ŝako
    .meaning = Ŝako, kiu aperas, kiam unu peco foriras de la vojo de alia.
    .also = malkovra ŝako

term-discovered-attack = malkovrita atako
    .meaning = Atako, kiu aperas, kiam unu peco foriras de la vojo de alia.

term-checkmate = ŝakmato
    .meaning = Ŝako, kiun neniu permesita movo povas ĉesigi; kiu donas ĝin, tiu venkas.
    .also = mato

term-mate-in-one = mato en unu movo
    .meaning = Pozicio, en kiu la ludanto, kies vico estas, povas tuj mati.
    .also = mato en 1

term-back-rank-mate = mato sur la baza horizontalo
    .meaning = Mato per turo aŭ damo laŭ la baza horizontalo, kie la reĝon enfermas ĝiaj propraj pecoj.
    .also = mato sur la baza linio

term-smothered-mate = sufoka mato
    .meaning = Mato per ĉevalo, kiam ĉie ĉirkaŭ la reĝo staras ĝiaj propraj pecoj.
term-ladder-mate = ŝtupetara mato
    .meaning = Mato per du turoj, kiuj laŭvice pelas la reĝon al la rando.
    .also = ŝtupetaro
term-fools-mate = mato de stultulo
    .meaning = La plej rapida mato: la damo matas jam en la dua movo.

term-stalemate = pato
    .meaning = Egalvenko, kiu okazas, kiam ludanto devas movi, ne estas en ŝako, sed havas neniun permesitan movon.

term-castling = aroko
    .meaning = Movo de du pecoj samtempe: la reĝo iras du kvadratojn direkte al turo, kaj tiu turo venas sur la kvadraton, kiun la reĝo trapasis.

term-to-castle = aroki
    .meaning = En unu movo konduki la reĝon du kvadratojn direkte al turo, kaj meti tiun turon sur la kvadraton, kiun la reĝo trapasis.

term-castling-short = mallonga aroko
    .meaning = Aroko kun la turo de la vertikalo h: la reĝo venas al la vertikalo g, kaj la turo al la vertikalo f.
    .also = reĝflanka aroko

term-castling-long = longa aroko
    .meaning = Aroko kun la turo de la vertikalo a: la reĝo venas al la vertikalo c, kaj la turo al la vertikalo d.
    .also = damflanka aroko

term-castling-right = rajto aroki
    .meaning = La rajto aroki kun unu el viaj turoj; ĝi perdiĝas por ĉiam, kiam via reĝo aŭ tiu turo moviĝas.

term-en-passant = pasante
    .meaning = Tiel peono kaptas kontraŭan peonon, kiu ĵus venis apud ĝin per duobla paŝo: kvazaŭ tiu farus nur unu paŝon.
    .also = preterpase; preterpasa preno

term-double-step = duobla paŝo
    .meaning = Movo de peono du kvadratojn rekte antaŭen, permesita nur kiel ĝia unua movo, kaj nur se ambaŭ kvadratoj estas malplenaj.

term-promotion = promocio
    .meaning = Ŝanĝo de peono, kiu atingis la lastan horizontalon, al samkolora damo, turo, kuriero aŭ ĉevalo.
    .also = rangaltiĝo; damigo

term-underpromotion = subpromocio
    .meaning = Promocio de peono al turo, kuriero aŭ ĉevalo anstataŭ al damo.

term-pin = najlo
    .meaning = Atako kontraŭ peco, kiu ŝirmas sian reĝon aŭ pli valoran pecon malantaŭ si sur la sama linio.
    .also = alpinglo

term-pinned-piece = najlita peco
    .meaning = Peco, kiu ne povas forlasi sian linion sen malkovri atakon kontraŭ sia reĝo aŭ kontraŭ pli valora peco.

term-absolute-pin = absoluta najlo
    .meaning = Najlo al la reĝo: la najlita peco ne rajtas forlasi la linion.

term-relative-pin = relativa najlo
    .meaning = Najlo al alia peco ol la reĝo: forlasi la linion estas permesite, sed povas kosti la malantaŭan pecon.

term-fork = forko
    .meaning = Atako de unu peco kontraŭ du aŭ pli da pecoj samtempe.

term-skewer = trapiko
    .meaning = Atako kontraŭ valora peco, post kies foriro vi povas kapti pecon malantaŭ ĝi sur la sama linio.
term-remove-defender = forigo de la defendanto
    .meaning = Kapto, forpelo aŭ forlogo de defendanto, por gajni tion, kion ĝi defendis.
    .also = forigi la defendanton
term-trapped-piece = enfermita peco
    .meaning = Peco, kiu havas neniun sekuran kvadraton.

term-hanging-piece = pendanta peco
    .meaning = Atakata peco sen defendanto, kiun do eblas kapti sen perdo.
    .also = neprotektita peco

term-sacrifice = ofero
    .meaning = Intenca fordono de peco por ricevi ion pli bonan, ekzemple maton.

term-fianchetto = fianĉeto
    .meaning = Meto de kuriero sur la longan diagonalon, sur b2, g2, b7 aŭ g7, post kiam la peono foriris de tie.
    .also = fianchetto

term-zugzwang = movdevigo
    .meaning = Pozicio, en kiu vi ŝatus preterlasi vian vicon, ĉar ĉiu permesita movo malutilas.

term-opposition = opozicio
    .meaning = Du reĝoj staras unu kontraŭ la alia, kun unu kvadrato inter si; kiu devas movi, tiu devas cedi.

term-touch-move = regulo pri tuŝita peco
    .meaning = Intence tuŝitan propran pecon oni devas movi, kaj kontraŭan kapti, se la reguloj permesas tion.

term-jadoube = mi ĝustigas
    .meaning = Diru tion dum via vico, antaŭ ol ordigi pecon sur ĝia kvadrato, kaj vi ne estos devigita movi ĝin.
    .also = j'adoube

term-arbiter = arbitracianto
    .meaning = La juĝisto en ŝaka konkurso, kiu zorgas pri la reguloj kaj decidas pri postuloj.
    .also = juĝisto

term-win = venko
    .meaning = Ludo, kiu finiĝas bone por vi: vi matas, aŭ la kontraŭulo rezignas aŭ eluzas sian tempon.

term-loss = malvenko
    .meaning = Ludo, en kiu venkas via kontraŭulo.

term-resign = rezigni
    .meaning = Ĉesi batali kaj fini la ludon; vi malvenkas, krom se la kontraŭulo neniel povus mati.

term-draw = egalvenko
    .meaning = Ludo, kiu finiĝas sen venkinto; ĉiu ludanto ricevas duonan poenton.
    .also = remio; sendecido

term-offer-draw = proponi egalvenkon
    .meaning = Demandi la kontraŭulon, ĉu fini la ludon per egalvenko; faru tion post via movo, antaŭ ol premi la horloĝon.

term-claim-draw = postuli egalvenkon
    .meaning = Dum sia vico peti de la arbitracianto egalvenkon pro triobla ripeto aŭ la regulo pri 50 movoj; la kontraŭulo ne bezonas konsenti.
    .also = aserti sendecidon

term-draw-agreement = interkonsentita egalvenko
    .meaning = Egalvenko, kiun unu ludanto proponas kaj la alia akceptas, post almenaŭ po unu movo.

term-threefold-repetition = triobla ripeto
    .meaning = La sama pozicio la trian fojon, kun la vico de la sama ludanto kaj la samaj eblaj movoj; oni rajtas postuli egalvenkon.
    .also = trifoja ripetado

term-fivefold-repetition = kvinobla ripeto
    .meaning = La sama pozicio la kvinan fojon; tiam tuj estas egalvenko, sen postulo.
term-perpetual-check = eterna ŝako
    .meaning = Ŝakoj, de kiuj la reĝo neniam povas fuĝi. La pozicio ripetiĝas, kaj la ludo finiĝas per egalvenko.

term-fifty-move-rule = regulo pri 50 movoj
    .meaning = Oni rajtas postuli egalvenkon, kiam ĉiu ludanto faris 50 movojn sinsekve sen kapto kaj sen peona movo.

term-seventy-five-move-rule = regulo pri 75 movoj
    .meaning = Kiam ĉiu ludanto faris 75 movojn sen kapto kaj sen peona movo, estas egalvenko sen postulo, krom se la lasta movo matas.

term-insufficient-material = nesufiĉa materialo
    .meaning = Tiel malmultaj pecoj, ke neniu povus iam mati, ekzemple reĝo kaj kuriero kontraŭ sola reĝo; tiam estas egalvenko.

term-dead-position = morta pozicio
    .meaning = Pozicio, en kiu neniuj permesitaj movoj povus iam konduki al mato, do tuj estas egalvenko.

term-clock = ŝakhorloĝo
    .meaning = Du horloĝoj en unu skatolo, kiuj montras, kiom da tempo por pensi restas al ĉiu ludanto.
    .also = horloĝo

term-flag-fall = finiĝo de la tempo
    .meaning = La momento, kiam la tempo de ludanto elĉerpiĝas; tiu malvenkas, krom se la kontraŭulo neniel povus mati.
    .also = falo de la flago
term-increment = aldona tempo
    .meaning = Kelkaj sekundoj, kiuj aldoniĝas al via horloĝo ĉe ĉiu movo.
    .also = tempaldono; alkremento

term-notation = notacio
    .meaning = Mallonga maniero skribi ŝakmovojn.
    .also = notado; movskribo

term-algebraic-notation = algebra notacio
    .meaning = La kutima maniero skribi movon: la litero de la peco kaj la kvadrato, kien ĝi iras, ekzemple { MOVE("Nf3") }.

term-scoresheet = partia formularo
    .meaning = La papero, sur kiu vi skribas la movojn de ambaŭ ludantoj kaj la rezulton de la ludo.
    .also = luda protokolo

term-opening = malfermo
    .meaning = La unua parto de ludo, kiam la ludantoj okupas la centron, elirigas siajn figurojn kaj arokas.
term-development = disvolvo
    .meaning = Elirigo de la ĉevaloj, kurieroj kaj aliaj figuroj el iliaj komencaj kvadratoj.
term-scholars-mate = ŝafista mato
    .meaning = Rapida mato, en kiu damo kaj kuriero kune atakas la malfortan peonon apud la reĝo.
    .also = mato de lernanto

term-middlegame = mezludo
    .meaning = La parto de ludo post la malfermo, kiam la figuroj jam eliris kaj multaj ankoraŭ estas sur la tabulo.
    .also = mezaĵo

term-endgame = finludo
    .meaning = La lasta parto de ludo, kiam restas nur malmultaj pecoj.
    .also = finaĵo

term-brilliant-move = brila movo
    .meaning = Tre forta kaj malfacile trovebla movo; oni markas ĝin per !! en libroj.

term-good-move = bona movo
    .meaning = Forta movo, kiun oni markas per ! en libroj.

term-interesting-move = interesa movo
    .meaning = Atentinda movo, kiu eble ne estas la plej bona; oni markas ĝin per !? en libroj.

term-dubious-move = dubinda movo
    .meaning = Movo, kiu probable ne estas bona; oni markas ĝin per ?! en libroj.
    .also = erareto

term-mistake = eraro
    .meaning = Malbona movo, kiu difektas vian pozicion; oni markas ĝin per ? en libroj.

term-blunder = erarego
    .meaning = Tre malbona movo, kiu ekzemple fordonas pecon aŭ ebligas maton; oni markas ĝin per ?? en libroj.

term-puzzle = puzlo
    .meaning = Pozicio, en kiu vi devas ion trovi, ekzemple maton aŭ movon, kiu gajnas pecon.
    .also = ŝakproblemo

term-lesson = leciono
    .meaning = Unu parto de ĉi tiu kurso, kiu instruas unu ideon per kelkaj mallongaj taskoj.

term-hint = konsileto
    .meaning = Eta helpo pri tasko, kiun vi povas peti, kiam ajn vi ne scias, kion fari.

term-solution = solvo
    .meaning = Movo aŭ serio da movoj, kiu solvas puzlon; povas ekzisti pli ol unu.
