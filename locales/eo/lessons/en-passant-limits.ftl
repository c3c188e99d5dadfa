lesson-en-passant-limits = Kiam eblas kapti pasante
    .recap = Pasante kaptas nur peono, nur post duobla paŝo de kontraŭa peono, kaj nur en la tuj sekva movo. Tiu kapto ne rajtas lasi vian reĝon en ŝako. Se ĝi estas via sola permesita movo, vi devas ludi ĝin.

en-passant-limits_show-at-once = La ŝanco kapti pasante daŭras nur unu movon. Blanko povus kapti la peonon sur d5 ĝuste nun. Se Blanko ludos ion alian, tiu ŝanco perdiĝos por ĉiam.

en-passant-limits_too-late = Blanko anstataŭe movis ĉevalon, kaj Nigro antaŭenigis alian peonon. Provu nun kapti pasante la peonon sur d5.
    .done = La peonoj ankoraŭ staras flanko ĉe flanko, sed la momento pasis.

en-passant-limits_just-in-time = Unu ŝanco perdiĝis, sed ĉiu duobla paŝo apud vian peonon donas novan. Uzu ĉi tiun, dum vi povas.
    .hint = Kiu nigra peono moviĝis la lasta?
    .done = La peono sur f5 nur ĵus alvenis, do vi povis kapti ĝin.

en-passant-limits_two-single-steps = La blanka peono iris de e2 al e3, kaj nun al e4. Nigro volas kapti ĝin pasante.
    .hint = Kiom da kvadratoj la peono iris en sia lasta movo?
    .done = Du simplaj paŝoj ne estas duobla paŝo. Kiam la peono staris sur e3, Nigro povis kapti ĝin ordinare.

en-passant-limits_only-pawns = La nigra peono ĵus iris de d7 al d5, tra kvadrato, kiun atakas via kuriero. Kion la kuriero vere povas kapti?
    .hint = Kuriero kaptas nur tion, kio staras sur la kvadrato, kien ĝi iras.
    .done = La kuriero rajtas iri al d6, sed tie ĝi kaptus nenion. Nur peono kaptas pasante.

en-passant-limits_second-chance = Nigro lasis pasi la peonon sur a4. Nun alia blanka peono iris de c2 al c4, kaj Nigro volas kapti tiun pasante.
    .hint = Gravas nur la lasta movo. Kiu ĝi estis?
    .done = Se vi ne uzis unu ŝancon kapti pasante, vi tamen rajtas uzi la sekvan.

en-passant-limits_uncovers-king = La nigra peono ĵus iris de c7 al c5, tuj apud la vian. Provu kapti ĝin pasante.
    .done = Ĉi tiu kapto forprenas samtempe du peonojn de unu horizontalo, do oni facile pretervidas la danĝeron.

en-passant-limits_mate-or-not = La nigra peono iras de g7 al g5, kaj Nigro aspektas tre kontenta. Pensu pri ĉiu blanka movo, antaŭ ol decidi.
    .hint = La reĝo ne havas sekuran kvadraton. Ĉu io povas kapti la peonon, kiu atakas ĝin?
    .done = Blanko povas kapti pasante, de f5 al g6. Tio estas la sola permesita movo, do Blanko devas ludi ĝin.

en-passant-limits_only-move = La blanka peono iris de e2 al e4 kun ŝako. Vi havas ĝuste unu permesitan movon.
    .hint = Via reĝo ne povas moviĝi, kaj ŝakon de peono ne eblas bloki. Restas unu eliro.
    .done = Vi pasante kaptis la ŝakantan peonon. Alian movon vi ne havis, do vi devis fari tion.
