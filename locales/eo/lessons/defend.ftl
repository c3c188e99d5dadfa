lesson-defend = Defendi siajn pecojn
    .recap = Atakatan pecon vi povas defendi aŭ formovi. Vi ankaŭ povas bloki la atakon aŭ kapti la atakanton. Atakata peco sen defendanto estas pendanta. Serĉu pendantajn pecojn antaŭ ĉiu movo.

defend_guarded = La nigra kuriero atakas la ĉevalon, sed la peono sur d3 defendas ĝin. Se la kuriero kaptos la ĉevalon, la peono kaptos la kurieron. Defendi signifas esti preta rekapti.

defend_who-guards = Nigro atakas vian peonon sur d4. Kiuj el viaj pecoj povus rekapti sur tiu kvadrato?
    .hint = Imagu nigran pecon sur d4. Kiuj blankaj pecoj povus kapti ĝin?
    .done = La kuriero sur d3 staras apud la peono, sed ne defendas ĝin. Ĝi eĉ baras la vojon de la turo.

defend_add-a-guard = La nigra kuriero atakas vian ĉevalon sur c4. Lasu la ĉevalon tie, kaj donu al ĝi defendanton.
    .hint = Movu pecon tiel, ke ĝi povu kapti sur c4.
    .done = Se nun la kuriero kaptos vian ĉevalon, vi kaptos la kurieron.

defend_move-away = Blanka peono atakas vian ĉevalon. La dua maniero savi pecon estas foriri. Zorge elektu la novan kvadraton.
    .hint = Pri ĉiu kvadrato, kiun la ĉevalo atingas, demandu, ĉu blanka peco atakas ĝin.
    .done = Antaŭ ol meti pecon ien, ĉiam rigardu, kiu atakas tiun kvadraton.

defend_block = La kuriero atakas vian turon, kiu povas iri nenien. La tria maniero estas bloki: metu ion inter ilin.
    .hint = Inter la kuriero kaj la turo trovu kvadraton, kie via peco havos defendanton.
    .done = Oni povas bloki kurieron, turon aŭ damon. Ĉevalo simple transsaltus.

defend_take-the-attacker = La blanka turo atakas vian kurieron. Foje la plej bona defendo estas kapti la atakanton.
    .hint = Kiu el viaj pecoj atakas la turon?
    .done = La atakanto malaperis, kaj via kuriero eĉ ne bezonis moviĝi.

defend_hanging = Atakata peco sen defendanto nomiĝas pendanta: la kontraŭulo povas kapti ĝin sen perdo. Trarigardu ĉiujn viajn pecojn, ankaŭ la peonojn.
    .hint = Unue trovu ĉiujn blankajn pecojn, kiujn Nigro atakas. Poste forstreku tiujn, kiuj havas defendanton.
    .done = Ankaŭ la ĉevalo sur c3 estas atakata, sed la peono sur b2 defendas ĝin.

defend_real-game = Vera ludo ĵus komenciĝis. La blanka ĉevalo eliris kaj atakas vian peonon sur e5. Elirigu propran ĉevalon por defendi ĝin.
    .hint = Trovu kvadraton, kiu estas unu ĉevalsalton for de e5, kaj kiun via ĉevalo povas atingi.
    .done = Multegaj ludoj komenciĝas ĝuste tiel. Se Blanko nun kaptos la peonon, vi kaptos la ĉevalon.

defend_two-at-once = La blanka turo atakas samtempe vian kurieron kaj vian ĉevalon. Trovu movon, kiu savas ambaŭ.
    .hint = Movu unu el ili al kvadrato, de kie ĝi defendas la alian.
    .done = Unu peco foriris kaj ekdefendis la alian: du savoj per unu movo.
