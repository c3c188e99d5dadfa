lesson-opening = Bone komenci ludon
    .recap = Metu peonon en la centron, elirigu viajn ĉevalojn kaj kurierojn, kaj aroku frue. Kuriero sur la longa diagonalo agas de malproksime. Antaŭ ĉiu movo demandu vin, kion minacas la kontraŭulo.

opening_three-jobs = Ludo havas malfermon, mezludon kaj, kiam restas malmultaj pecoj, finludon. En la malfermo vi havas tri taskojn: okupi la centron, elirigi viajn figurojn kaj sekurigi vian reĝon.

opening_centre = La centro estas d4, e4, d5 kaj e5. Pecoj proksime al ĝi atingas plej multajn kvadratojn. Komence metu peonon tien.
    .hint = La peonoj antaŭ viaj reĝo kaj damo rajtas fari duoblan paŝon.
    .done = Tio ankaŭ malfermas vojojn por kuriero kaj por via damo.

opening_develop = Elirigi ĉevalojn kaj kurierojn nomiĝas disvolvi ilin. La blanka ĉevalo atakas vian peonon sur e5. Per unu movo disvolvu figuron kaj defendu la peonon.
    .hint = Ĉevaloj plej bone staras proksime al la centro.
    .done = Du laboroj per unu movo.

opening_clear-the-way = Provu elirigi novan figuron per ĉiu movo. Unu ankoraŭ staras inter via reĝo kaj la turo sur h1. Elirigu ĝin al sekura kvadrato.
    .hint = Sekvu ĝian diagonalon, kaj kontrolu, ĉu Nigro povus kapti ĝin tie.
    .done = Nun vi pretas aroki.

opening_king-safe = Viaj reĝflankaj figuroj eliris, kaj la centro eble baldaŭ malfermiĝos. Plenumu la trian taskon.
    .hint = Unu movo kaŝas vian reĝon kaj venigas turon pli proksimen al la centro.
    .done = Centro, disvolvo, sekura reĝo: bona malfermo.

opening_fianchetto = Kuriero povas observi la centron ankaŭ de flanke: la peono de la vertikalo b aŭ g faras paŝon, kaj la kuriero prenas ĝian lokon. Tio estas fianĉeto (itale fianchetto). Ĉi tie neniu kaptas, por ke vi vidu ĉiujn kvar.

opening_long-diagonal = Ĉi tiuj kurieroj staras sur la longaj diagonaloj, kiuj iras de angulo al angulo tra la centro. Nun denove eblas kapti. Kion povas kapti via kuriero sur g7?
    .hint = Sekvu la diagonalon direkte al a1, ĝis io baras la vojon.
    .done = Nenio defendas tiun kurieron. Sur libera longa diagonalo rigardu ĝis la alia fino.

opening_far-corner = Ankaŭ Nigro komencas fianĉeton, sed forgesis pri via kuriero.
    .hint = Rigardu laŭ la tuta longa diagonalo.

opening_scholars-mate = Komence nur la reĝo defendas f7. Se damo kaj kuriero kune atakas ĝin, la ludo povas finiĝi en kvar movoj. Tio nomiĝas ŝafista mato, kaj iu certe provos ĝin kontraŭ vi.

opening_stop-it = Jen tiu atako: la damo kaj la kuriero ambaŭ celas al f7. Malhelpu la maton, sen ion perdi.
    .hint = Donu al f7 plian defendanton, aŭ baru la vojon de la damo.
    .done = Kiam oni vidas la minacon, facilas haltigi ĝin.

opening_second-try = Vi forpelis la damon per peono, kaj nun ĝi celas al f7 de alia flanko. Malhelpu la maton kaj samtempe disvolvu figuron.
    .hint = Kiu figuro povas veni sur la vertikalon f, inter la damon kaj f7?
    .done = Vi elirigis du ĉevalojn, dum Blanko uzis du movojn por la damo. Fruaj movoj de la damo perdigas tempon.
