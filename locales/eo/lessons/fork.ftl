lesson-fork = La forko
    .recap = En forko unu peco atakas samtempe du aŭ pli. Ĉiu peco povas fari forkon, kontraŭ iuj ajn du pecoj. Antaŭe kontrolu, ĉu eblas kapti vian pecon, kaj ĉu iu atakata peco povas fuĝi kun ŝako.

fork_show-fork = Kiam unu peco atakas samtempe du aŭ pli, tio estas forko. La ĉevalo sur c7 atakas kaj la reĝon, kaj la turon. Nigro ne povas savi ambaŭ per unu movo.

fork_show-gain = Unue necesas respondi al la ŝako, do la reĝo foriras, kaj la ĉevalo kaptas la turon. Forko kun ŝako estas aparte danĝera.

fork_knight = Ĉevaloj famas pro forkoj, ĉar ilian atakon ne eblas bloki. Faru forkon kontraŭ la reĝo kaj la damo, poste prenu vian premion.
    .hint = Serĉu ŝakon de kvadrato, kiu estas ankaŭ unu ĉevalsalton for de c6.
    .done = La reĝo devis moviĝi, kaj mankis tempo por savi la damon.

fork_pawn = Por forko ne necesas reĝo: taŭgas iuj ajn du pecoj. Eĉ peono povas ataki du samtempe.
    .hint = Peono atakas du kvadratojn. Serĉu du blankajn pecojn sur unu horizontalo, kun unu kvadrato inter ili.
    .done = Eĉ se Blanko kaptos la peonon, vi gajnos figuron kontraŭ peono.

fork_bishop = Kuriero atakas en ambaŭ direktoj de diagonalo. Trovu du nigrajn pecojn sur la sama diagonalo.
    .hint = Sekvu la diagonalon de la nigra reĝo ĝis la alia rando de la tabulo.
    .done = De d5 la kuriero ŝakas la reĝon en unu direkto kaj atakas la turon en la alia.

fork_rook = Plej bone estas celi pecojn, kiujn neniu defendas. Blanko lasis du tiajn, malproksime unu de la alia.
    .hint = La ĉevalo kaj la kuriero staras sur la sama horizontalo.
    .done = Blanko povas savi nur unu el ili, kaj neniu el la du povas defendi la alian.

fork_queen = Nigro ĵus kaptis peonon, kaj neniu defendas la ĉevalon sur e4. Via damo atakas en ok direktoj, do ĝi tre lertas pri forkoj.
    .hint = Ŝaku per la damo tiel, ke ĝi rigardu ankaŭ laŭ la horizontalo 4.
    .done = Nigro devas respondi al la ŝako, kaj poste via damo kaptos la ĉevalon.

fork_king = Eĉ la reĝo povas fari forkon. Kiam restas malmultaj pecoj, ĝi povas elpaŝi kaj batali.
    .hint = Trovu sekuran kvadraton, kiu tuŝas ambaŭ blankajn figurojn.
    .done = Blanko ne povas savi ambaŭ. Kiam ne plu minacas mato, la reĝo estas forta peco.

fork_show-taken = Ne ĉiu forko sukcesas. Ĉi-foje kuriero gardas c7, kaj ĝi simple kaptas la ĉevalon. Ĉiam demandu vin, ĉu via peco estos sekura sur sia nova kvadrato.

fork_show-escape = Forko malsukcesas ankaŭ, se unu peco fuĝas kun ŝako. La peono atakas la turon kaj la ĉevalon, sed la turo ŝakas. Blanko devas respondi, kaj ankaŭ la ĉevalo eskapas.

fork_which-fork = Via ĉevalo povas fari du forkojn, ambaŭ kontraŭ la reĝo kaj turo. Nur unu el ili sukcesas.
    .hint = Rigardu ambaŭ ŝakojn de la ĉevalo. Ĉu post iu el ili Blanko povas kapti ĝin?
    .done = Sur e2 nenio povas kapti la ĉevalon. Sur f3 ĝin kaptus la peono de g2.

fork_by-castling = Ankaŭ speciala movo povas ataki du pecojn samtempe. Viaj reĝo kaj turo neniam moviĝis. Gajnu la nigran turon.
    .hint = Kiu movo metas vian turon sur la vertikalon d, kaj vian reĝon apud b2?
    .done = Post la aroko via turo ŝakis, kaj via reĝo atakis b2. Nigro ne povis respondi al ambaŭ.
