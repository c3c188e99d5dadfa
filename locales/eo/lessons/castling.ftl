lesson-castling = Aroko
    .recap = Por aroki, movu vian reĝon du kvadratojn direkte al turo. La turo venas sur la kvadraton, kiun la reĝo trapasis. Tio estas unu movo, permesita unufoje en ludo. Ĝi ŝirmas la reĝon kaj enludigas la turon.

castling_show-kingside = Ĉe aroko vi movas du pecojn per unu movo. La reĝo iras du kvadratojn direkte al turo, kaj tiu turo saltas trans ĝin, sur la kvadraton, kiun la reĝo trapasis.

castling_kingside = Aroko estas movo de la reĝo, do movu la reĝon. Konduku ĝin du kvadratojn direkte al la turo sur h1. La turo sekvos mem.
    .hint = Komencu per la reĝo sur e1. Se vi unue movos la turon, tio estos nur movo de turo.
    .done = Vi arokis sur la reĝflanko. Tio nomiĝas mallonga aroko, ĉar la turo iras nur du kvadratojn.

castling_show-queenside = Eblas aroki ankaŭ sur la damflanko. La reĝo same iras du kvadratojn, de e1 al c1. La turo havas pli longan vojon, de a1 al d1, tial tio nomiĝas longa aroko.

castling_queenside = Nigro arokas same, sur la horizontalo 8. Blanko elektis la reĝflankon, sed vi ne bezonas imiti tion. Aroku direkte al la turo sur a8.
    .hint = Movu la reĝon du kvadratojn direkte al tiu turo.
    .done = Ĉiu ludanto libere elektas flankon, do la reĝoj povas troviĝi tre malproksime unu de la alia.

castling_landing-squares = Blanko pretas aroki sur la damflanko. Elektu la du kvadratojn, kie poste staros la reĝo kaj la turo.
    .hint = Kalkulu du kvadratojn de la reĝo direkte al a1. La turo venos sur tiun, kiun la reĝo trapasos.
    .done = La reĝo venas al c1 kaj la turo al d1. Post aroko ili ĉiam staras flanko ĉe flanko.

castling_three-squares = Blanko volas aroki sur la damflanko kaj meti la reĝon sur b1, tuj apud la angulon.
    .hint = Kalkulu, kiom da kvadratoj la reĝo irus.
    .done = Ambaŭflanke la reĝo iras ĝuste du kvadratojn. Sur la damflanko ĝi haltas sur c1.

castling_in-a-game = Plej multaj ludantoj arokas frue, antaŭ ol la mezo de la tabulo malfermiĝas. Viaj pecoj jam liberigis unu flankon. Sekurigu vian reĝon.
    .hint = Serĉu la flankon, kie nenio staras inter via reĝo kaj turo.
    .done = Nun tri peonoj ŝirmas vian reĝon, kaj via turo eliris el sia angulo.

castling_why-castle = Ambaŭ ludantoj uzis movon por aroki. Kion ili gajnis per tio?
    .hint = Komparu, kie la reĝo kaj la turo staris antaŭe, kaj kie ili staras nun.
    .option-no-check = Ne plu eblas ŝaki la reĝon
    .option-shelter = Pli sekuran reĝon kaj pli utilan turon
    .option-extra-turn = Kroman movon
    .why-no-check = Ankaŭ post aroko eblas ŝaki la reĝon, kaj eĉ mati. Nur pli malfacilas atingi ĝin.
    .why-extra-turn = Du pecoj moviĝas, sed tio estas unu sola movo. Poste venas la vico de la kontraŭulo.

castling_only-once = Blanko jam arokis sur la reĝflanko, kaj poste la reĝo repromenis al e1. Provu aroki duan fojon, sur la damflanko.
    .done = Aroko mem estas movo de la reĝo, do ĉiu povas aroki nur unufoje en ludo.

castling_with-check = La turo atakas tuj, kiam ĝi alvenas. Vi rajtas aroki ambaŭflanke, sed nur unu aroko ĝenas la blankan reĝon.
    .hint = Pensu, kien venus la turo sur ĉiu flanko, kaj rigardu laŭ tiu vertikalo.
    .done = Per unu movo vi ŝirmis vian reĝon kaj ŝakis per la turo sur d8.
