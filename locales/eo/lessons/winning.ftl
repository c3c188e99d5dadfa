lesson-winning = Venki kaj malvenki
    .recap = Vi venkas per ŝakmato, aŭ kiam la kontraŭulo rezignas, aŭ kiam ties tempo finiĝas. Sed ludanto, kiu neniel povus mati, ankaŭ ne povas venki: tiam estas egalvenko.

winning_three-ways = Estas tri manieroj venki. La unuan vi konas: ŝakmato tuj finas la ludon. La matita ludanto malvenkas, eĉ se ĉiuj pecoj ankoraŭ staras sur la tabulo.

winning_mate-counts = Nigro havas pli da pecoj kaj minacas mati vin. Sed tio ne gravas, se vi matos la unua. Jen puzlo por vi: la solvo estas mato en unu movo.
    .hint = Apud la nigra reĝo serĉu kvadraton, kiun gardas via peono.
    .done = Venko por Blanko. Post ŝakmato neniu kalkulas la pecojn.

winning_resigning = Kiu ne plu havas esperon, rajtas rezigni: oni diras “Mi rezignas” kaj premas la manon de la kontraŭulo. Tio estas malvenko, same kiel mato. Kontraŭ du turoj la nigra reĝo ne havas esperon.

winning_look-first = La turo venas al via baza horizontalo, kaj Blanko jam etendas la manon. Neniam rezignu, antaŭ ol rigardi! Kio vere estas sur la tabulo?
    .hint = Ĉu la reĝo povas moviĝi? Ĉu eblas kapti la turon? Ĉu io povas bloki?
    .done = La kuriero povas bloki sur f8, kaj vi havas multe pli da materialo. Rezignante vi forĵetus la ludon.

winning_lone-king = Blanko ne trovas, kiel mati, ekkoleras kaj rezignas. Vi havas nur la reĝon. Kia estas la rezulto?
    .hint = Ĉu via reĝo povus iam mati tute sola?
    .done = Venki vi povas nur, se vi iel povus mati. Sola reĝo neniam povas.
    .option-black = Nigro venkas
    .option-draw = Egalvenko
    .option-white = Blanko venkas
    .why-black = Kutime rezigno estas malvenko. Sed sola reĝo neniam povas mati, do ĝi ne povas venki.
    .why-white = Kiu rezignas, tiu neniam venkas, eĉ kun multaj pecoj.

winning_time = En klubo oni ludas kun horloĝo, kaj ĉiu havas limigitan tempon. Se la via finiĝas, vi malvenkas. Validas la sama escepto kiel ĉe rezigno: se la kontraŭulo neniel povus mati vin, estas egalvenko.

winning_one-pawn = Blanko havas damon, kaj vi nur unu peonon. Nun finiĝas la tempo de Blanko. Kia estas la rezulto?
    .hint = Demandu vin, ĉu vi povus iam mati, eĉ se nur pro tre malbona ludo de Blanko.
    .done = Ne gravas, ĉu la mato estas probabla. Sufiĉas, ke ĝi eblas.
    .option-white = Blanko venkas
    .option-draw = Egalvenko
    .option-black = Nigro venkas
    .why-white = Ludanto, kies tempo finiĝis, ne povas venki, eĉ kun damo.
    .why-draw = Egalvenko estus nur, se vi neniel povus mati. Pensu, kio via peono povus fariĝi.

winning_pawn-mates = Ĉu unu peono vere povus venki damon? Imagu, ke Blanko ludis plu, tre malbone, kaj venis al ĉi tiu pozicio. Montru, kiel la ludo finiĝas.
    .hint = Via reĝo gardas la duan horizontalon apud la angulo. La peono povas fariĝi pli forta peco.
    .done = Tial unu sola peono sufiĉas por venki per la tempo.

winning_last-pawn = Restas al vi du sekundoj: tro malmulte por mati. Zorgu, ke vi ne malvenku, kiam via tempo finiĝos.
    .hint = Kiu nigra peco ankoraŭ povus iam konduki al mato?
    .done = Nun Nigro havas solan reĝon. Se via tempo finiĝos, estos egalvenko.

winning_lone-knight = Eĉ unu ĉevalo povas venki per la tempo, se la kontraŭulo havas ion, kio povas bari ties propran reĝon. Montru, kie ĉevalo matus Blankon.
    .hint = La blanka reĝo ne havas liberan kvadraton. Ŝaku de tie, kie la peono ne povas kapti vin.
    .done = La blanka peono mem forprenas la lastan liberan kvadraton.

winning_play-on = Vi havas malpli da materialo, sed Blanko ankoraŭ ne venkis. Anstataŭ rezigni, rigardu la bazan horizontalon de Blanko.
    .hint = Nur la blanka turo gardas la unuan horizontalon. Kio okazos, se ĝi devos ion kapti?
    .done = Dum la ludo daŭras, vi ankoraŭ povas venki.
