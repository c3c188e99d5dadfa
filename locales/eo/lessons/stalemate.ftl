lesson-stalemate = Pato
    .recap = Se ludanto devas movi, sed havas neniun permesitan movon kaj ne estas en ŝako, tio estas pato. La ludo finiĝas per egalvenko: neniu venkas. Kiam vi havas multe pli da pecoj, ŝaku aŭ lasu movon al la kontraŭulo.

stalemate_no-move = Estas la vico de Nigro. La reĝo ne estas en ŝako, sed ĉiuj kvadratoj ĉirkaŭ ĝi estas atakataj, kaj Nigro havas nenion alian por movi. Tio estas pato. La rezulto estas egalvenko: neniu venkas.

stalemate_cornered = La blanka reĝo estas sola en la angulo. Demandu du aferojn: ĉu ĝi estas en ŝako, kaj ĉu Blanko havas permesitan movon?
    .hint = Unue rigardu la kvadraton de la reĝo mem, poste la tri apudajn.
    .done = Nek ŝako, nek permesita movo. La kroma turo neniel helpas Nigron.

stalemate_one-difference = Via reĝo estas ĉe la rando kaj povas iri nenien. Demandu denove la samajn du aferojn.
    .hint = Ĉu la kvadrato de la reĝo mem estas atakata?
    .done = Kiam mankas movo, ĉion decidas la ŝako: ŝakmato estas malvenko, kaj pato estas egalvenko.

stalemate_pawn-can-move = Via reĝo ne povas moviĝi. Ĉu tio finas la ludon?
    .hint = Por pato gravas ĉiuj viaj pecoj, ne nur la reĝo.
    .done = La peono sur b5 ankoraŭ povas moviĝi, do la ludo daŭras. Vi devas fari tiun movon.

stalemate_anything-left = La blanka reĝo estas enfermita, kaj la peonoj estas blokitaj. Vidu, ĉu io tamen povas moviĝi.
    .hint = Blokita peono eble tamen povas kapti.
    .done = Tiu sola kapto estas permesita movo, do ne estas pato.

stalemate_all-stuck = Ĉi-foje Blanko havas reĝon kaj tri peonojn. Rigardu ĉiun el ili.
    .hint = Ĉu iu peono povas paŝi aŭ kapti? Ĉu la reĝo povas iri ien? Ĉu ĝi estas atakata?
    .done = Pato eblas ankaŭ kun pluraj pecoj, se neniu el ili havas permesitan movon.

stalemate_save-the-game = Restas al vi nur la reĝo, kaj la blanka peono aspektas danĝera. Sed al la blanka reĝo mankas spaco. Enfermu ĝin kaj savu la ludon.
    .hint = La blanka reĝo blokas sian propran peonon. Ne lasu ĝin foriri de la vertikalo h.
    .done = Kiam vi ne povas venki, egalvenko estas bona rezulto.

stalemate_thrown-away = Blanko havas tutan damon pli, kaj ĵus movis ĝin pli proksimen al la nigra reĝo. Kia estas la rezulto?
    .hint = Ĉu Nigro estas en ŝako? Ĉu Nigro havas permesitan movon?
    .done = Unu senzorga movo forĵetis la venkon. Antaŭ ol movi, demandu vin, kion la kontraŭulo povos ludi.
    .option-white = Blanko venkas: la reĝo ne povas moviĝi
    .option-draw = Egalvenko
    .option-skip = Nigro atendas, kaj Blanko movas denove
    .why-white = Por venki, Blanko devas mati. La nigra reĝo ne estas en ŝako.
    .why-skip = Neniu rajtas preterlasi sian vicon. Se la ludanto ne havas permesitan movon, la ludo finiĝas.

stalemate_win-it = Vi havas damon pli, sed atentu. Pluraj movoj lasus Nigron sen movo kaj sen ŝako.
    .hint = La venka movo devas ŝaki.
    .done = Kun ŝako tio estas venko. Sen ŝako estus nur egalvenko.

stalemate_greedy = Vi povus kapti la lastan blankan peonon. Unue pensu, kion Blanko poste povus movi. Estas io multe pli bona.
    .hint = La blanka reĝo jam povas iri nenien. Mankas nur ŝako.
    .done = Post kapto de la peono estus pato. Ŝakmato valoras pli ol ĉia kapto.
