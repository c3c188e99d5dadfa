lesson-skewer = La trapiko
    .recap = Trapiko atakas du pecojn sur unu linio, kaj la pli valora staras antaŭe. Kiam ĝi foriras, vi kaptas la malantaŭan. En najlo la pli valora peco staras malantaŭe. Kurieroj, turoj kaj damoj povas fari ambaŭ.

skewer_show-skewer = Trapiko estas inversa najlo: la pli valora peco staras antaŭe. La turo ŝakas la reĝon, kaj kvazaŭ pikas tra ĝi la nigran damon, kiu staras sur la sama vertikalo.

skewer_show-gain = La reĝo devas forlasi la vertikalon. Tio malkovras la damon, kaj la turo kaptas ĝin.

skewer_bishop = La nigraj reĝo kaj damo staras sur unu diagonalo. Forpelu la reĝon, poste kaptu tion, kion ĝi postlasas.
    .hint = Ŝaku laŭ tiu diagonalo, tiel ke la reĝo estu antaŭ la damo.
    .done = La reĝo devis foriri, kaj via kuriero trairis rekte al la damo.

skewer_rook = Trapiki eblas ankaŭ laŭ horizontalo. La blankaj reĝo kaj turo staras sur unu linio.
    .hint = Ŝaku la reĝon de tiu flanko, kie ne estas ĝia turo.
    .done = La reĝo devas forlasi la horizontalon 2, kaj ĝi estas tro malproksime por defendi la turon.

skewer_pin-or-skewer = La kuriero sur f4 atakas la damon sur d6, kaj malantaŭ tiu staras turo sur b8. Kiel tio nomiĝas?
    .hint = Kiu el la du nigraj pecoj valoras pli: la antaŭa aŭ la malantaŭa?
    .option-pin = Najlo
    .option-fork = Forko
    .option-skewer = Trapiko
    .why-pin = En najlo la antaŭa peco valoras malpli ol la malantaŭa. Damo valoras pli ol turo.
    .why-fork = Forko atakas du pecojn samtempe. La kuriero atakos la turon nur post la foriro de la damo.

skewer_queen-in-front = Trapiko ne nepre estas ŝako. Ankaŭ damo devas fuĝi de malpli valora peco, se ĝi ne povas sekure kapti tiun.
    .hint = La damo kaj la turo sur f1 estas sur unu diagonalo. Trovu sur ĝi kvadraton, kiun gardas via peono.
    .done = Kiam la damo foriros, vi gajnos turon kontraŭ via kuriero.

skewer_set-one-up = Nun mem aranĝu trapikon. La nigraj reĝo kaj turo estas sur unu linio.
    .hint = Por la kuriero la reĝo devas esti antaŭe, kaj la turo malantaŭe.
    .done = Tio estas trapiko, ĉar antaŭe staras la reĝo. Kun la turo antaŭe, ĝi estus najlo.

skewer_queen = Via damo povas ŝaki en multaj manieroj. Serĉu la ŝakon, kiu gajnas la blankan damon.
    .hint = La blankaj reĝo kaj damo staras sur unu vertikalo. Ŝaku laŭ ĝi, sed ne tuj apud la reĝo.
    .done = La reĝo estas tro malproksime por defendi sian damon, do vi gajnas ĝin sen perdo.

skewer_defend = Nun trapikon faras Blanko. Ĉi-foje la reĝo estas sufiĉe proksime por helpi sian turon.
    .hint = Eliru el la ŝako al kvadrato, kiu tuŝas d8.
    .done = Se Blanko kaptos vian turon, via reĝo rekaptos. Tio estos nur egala interŝanĝo.

skewer_after-the-race = Nigro gajnis la vetkuron kaj la unua ricevis damon. Sed rigardu, kie staras tiu damo kaj ĝia reĝo.
    .hint = La kvadratoj a8, e4 kaj h1 kuŝas sur unu diagonalo.
    .done = Vi promociis kun ŝako, kaj la nova peco trapikis la reĝon kaj la damon.
