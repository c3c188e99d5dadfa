lesson-dead-position = Kiam neniu povas venki
    .recap = Pozicio estas morta, se neniuj permesitaj movoj povus konduki al mato. Tiam tuj estas egalvenko. Reĝo kun unu kuriero aŭ unu ĉevalo ne povas mati solan reĝon. Ankaŭ blokitaj peonoj povas fari pozicion morta. Se iu mato eblas, la ludo daŭras.

dead-position_bare-kings = Du solaj reĝoj eĉ ne povas ŝaki unu la alian. Kiam neniuj permesitaj movoj povus iam konduki al mato, la pozicio estas morta. Tuj estas egalvenko, sen postulo.

dead-position_last-pawn = La lasta blanka peono venis tro proksimen. Finu la ludon nun.
    .hint = Per kio Blanko povus mati vin sen tiu peono?
    .done = Restas nur la reĝoj: morta pozicio.

dead-position_one-bishop = Vi havas tutan kurieron pli, kaj la nigra reĝo estas en angulo. Kiel statas la ludo?
    .hint = Provu imagi maton. Kiu gardus la kvadratojn de la alia koloro?
    .done = Unu kuriero ne povas mati solan reĝon, nek unu ĉevalo. Tio nomiĝas nesufiĉa materialo.

dead-position_one-pawn = Ĉi-foje vi havas nur peonon, kiu valoras malpli ol kuriero. Kiel statas la ludo?
    .hint = Peono povas fariĝi alia peco.
    .done = La peono povus fariĝi damo kaj mati, do la ludo daŭras.

dead-position_two-knights = Du ĉevaloj ne povas mati reĝon, kiu atentas. Sed Nigro ne atentis. Montru, ke ĉi tiu pozicio ne estas morta.
    .hint = La nigra reĝo ne havas liberan kvadraton. Unu ĉevalo devas resti por gardi g8.
    .done = Pozicio estas morta nur, se mato ne eblas eĉ post la plej grandaj eraroj.

dead-position_two-bishops = Ĉiu havas unu kurieron, sur malsamaj koloroj. La pozicio ŝajnas morta, sed la blanka kuriero baras sian propran reĝon.
    .hint = Via reĝo gardas a2 kaj b2. Ŝaku laŭ la longa diagonalo.
    .done = Do la pozicio ne estis morta. Ĝi estus morta, se ambaŭ kurieroj starus sur la sama koloro.

dead-position_locked = Sur la tabulo estas ses peonoj, kaj ĉiu peono povas fariĝi damo. Sed ĉu vere? Kiel statas la ludo?
    .hint = Ĉu iu peono povas moviĝi? Ĉu iu reĝo povos iam preterpasi la peonojn?
    .done = Neniu peono povas moviĝi, kaj neniu reĝo povas trapasi. Pozicio povas esti morta ankaŭ kun multaj pecoj.

dead-position_gap = Denove neniu peono povas moviĝi. Atente rigardu la muron. Kiel statas la ludo?
    .hint = Serĉu vojon, laŭ kiu reĝo povus iri sen paŝi en ŝakon.
    .done = Reĝo povus ĉirkaŭiri laŭ la vertikalo h kaj kapti peonon, do la ludo daŭras.

dead-position_close-the-wall = La blanka reĝo ŝatus eniri sur la reĝflanko. Fermu la lastan pordon, por ke neniu povu iam venki.
    .hint = Unu peono ankoraŭ povas moviĝi. De kie ĝi gardos la lastan liberan kvadraton?
    .done = La muro estas fermita, kaj tuj estas egalvenko.

dead-position_keep-it-alive = Via lasta peono pretas promociiĝi. Elektu zorge: tri el la kvar pecoj finus la ludon per egalvenko.
    .hint = Evitu paton, kaj elektu pecon, per kiu vi povos mati.
    .done = Damo faras paton. Kuriero aŭ ĉevalo lasas mortan pozicion. La turo venkas.
