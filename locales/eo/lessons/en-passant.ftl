lesson-en-passant = Kapti pasante
    .recap = Se kontraŭa peono faras duoblan paŝon kaj haltas tuj apud via peono, vi rajtas kapti ĝin, kvazaŭ ĝi farus nur unu paŝon. Via peono iras diagonale al la trapasita kvadrato, kaj la kontraŭa forlasas la tabulon. Tiel oni kaptas pasante.

en-passant_show-why = Se la nigra peono paŝos al b6, la blanka povos kapti ĝin. Ĉu Nigro povus eviti tion per duobla paŝo al b5? Speciala regulo ne lasas peonojn tiel pretergliti.

en-passant_show-capture = La nigra peono faras duoblan paŝon, kaj Blanko kaptas ĝin, kvazaŭ ĝi farus nur unu. La blanka peono venas al b6, kaj tiu sur b5 malaperas. Oni diras, ke Blanko kaptis pasante, france “en passant”.

en-passant_first-capture = Nun faru tion mem. La nigra peono ĵus faris duoblan paŝon kaj staras tuj apud la via.
    .hint = Movu vian peonon diagonale antaŭen, al la kvadrato, kiun la nigra trapasis.
    .done = Nur ĉe ĉi tiu kapto oni ne iras sur la kvadraton de la kaptata peco.

en-passant_which-pawn-goes = Blanko tuj kaptos pasante, de g5 al h6. Elektu la kvadraton de la peono, kiu forlasos la tabulon.
    .hint = Kiu nigra peono ĵus trapasis h6?
    .done = La blanka peono venas al h6, kaj la nigra malaperas de h5.

en-passant_as-black = Ankaŭ Nigro povas kapti pasante. Ambaŭflanke de via peono sur e4 staras blankaj peonoj, sed nur unu el ili ĵus alkuris.
    .hint = La lasta movo de Blanko estis de f2 al f4. Kiun kvadraton tiu peono trapasis?
    .done = Vi kaptis la peonon, kiu trapasis f3. Tiu sur d4 staris tie jam antaŭ via alveno, do ne eblis kapti ĝin.

en-passant_not-sideways = La blanka peono ĵus iris de b2 al b4. Nigro volas kapti ĝin, irante sur ĝian kvadraton.
    .hint = En kiu direkto peono ĉiam kaptas?
    .done = Ankaŭ pasante peono kaptas diagonale antaŭen. Ĉi tiu devus iri al b3.

en-passant_all-the-choices = La nigra peono ĵus iris de d7 al d5. Via peono sur e5 havas pli da ebloj ol kutime.
    .hint = Ĝi povas paŝi antaŭen, kapti ordinare kaj kapti pasante.
    .done = Ĝi povas paŝi al e6, kapti la ĉevalon sur f6, aŭ kapti pasante sur d6.

en-passant_optional = La blanka peono ĵus iris de c2 al c4, do Nigro povus kapti ĝin pasante. Sed Nigro preferas puŝi sian peonon rekte antaŭen.
    .hint = Ĉu oni iam devas kapti nur tial, ke oni povas?
    .done = Kapti pasante ne estas devige, same kiel ĉe aliaj kaptoj. Vi povas elekti alian permesitan movon.

en-passant_two-takers = La blanka peono ĵus haltis inter du viaj, kaj ambaŭ rajtas kapti ĝin. Uzu tiun sur f4.
    .hint = Ambaŭ peonoj irus al la sama kvadrato: al tiu, kiun la blanka trapasis.
    .done = Ĉu de dekstre, ĉu de maldekstre, la kapto finiĝas sur e3.

en-passant_mate-in-passing = La nigra peono ĵus iris de g7 al g5. Viaj kurieroj jam gardas la kvadratojn malantaŭ la reĝo, do la ĝusta ŝako finos la ludon.
    .hint = Peono sur g6 atakus la reĝon. Ĉu iu via peono povas veni tien?
    .done = Vi kaptis pasante kaj matis! La peono sur g6 ŝakas, kaj via alia peono defendas ĝin.
