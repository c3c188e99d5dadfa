lesson-two-rooks-mate = Mati per du turoj
    .recap = Unu turo faras muron, kaj la alia ŝakas sur la sekva linio. Alternu ilin, ĝis la reĝo atingos la randon. Se la reĝo proksimiĝas al turo, glitigu tiun malproksimen laŭ ĝia linio. En la angulo gardu vin kontraŭ pato.

two-rooks-mate_show-wall = Du turoj povas senhelpe mati solan reĝon, sed nur ĉe la rando de la tabulo. La turo sur a4 estas muro: la reĝo ne povas transiri la horizontalon 4.

two-rooks-mate_show-ladder = La alia turo ŝakas sur la sekva horizontalo, kaj la reĝo devas retiriĝi. La turoj alternas kiel piedoj sur ŝtupetaro, ĝis ne restas horizontalo.

two-rooks-mate_feel-the-wall = Nun rigardu de la alia flanko. Unu turo ŝakas vian reĝon, kaj la alia gardas la horizontalon 5.
    .hint = La horizontaloj 5 kaj 6 ambaŭ estas atakataj.
    .done = Ĉiu permesita movo portas vin unu horizontalon pli proksimen al la rando.

two-rooks-mate_last-rung = La reĝo atingis la randon. Unu turo devas resti sur sia loko kiel muro.
    .hint = Plu gardu la horizontalon 7, kaj ŝaku per la alia turo.
    .done = Unu turo ŝakas laŭ la horizontalo 8, kaj la alia gardas la horizontalon 7.

two-rooks-mate_sideways = Ĉiu rando taŭgas. Ĉi-foje via muro estas la vertikalo f, do pelu la reĝon al la vertikalo h.
    .hint = Ŝaku sur la vertikalo g per tiu turo, kiu ne estas la muro.
    .done = La ŝtupetaro funkcias sur vertikaloj same kiel sur horizontaloj.

two-rooks-mate_show-slide = La reĝo rezistas kaj atakas turon. Glitigu tiun turon malproksimen laŭ ĝia horizontalo. La muro restas, kaj la reĝo estas tro malrapida por sekvi.

two-rooks-mate_keep-away = La reĝo atakas vian turon sur g2, do post ŝako sur h1 vi perdus ĝin. Unue savu la turon, poste finu la laboron.
    .hint = Tenu la muron sur la horizontalo 2, sed de la alia flanko de la tabulo.
    .done = Kiam ambaŭ turoj estas sekuraj, la reĝo ne povas longe rezisti.

two-rooks-mate_too-tight = Anstataŭ ŝaki, Blanko konstruas duan muron. Kio rezultas el tio?
    .hint = Ĉu la reĝo estas atakata? Ĉu ĝi havas movon?
    .done = Se tiu turo irus al c8, estus mato.

two-rooks-mate_play-white = Nun faru ĉion mem, kontraŭ reĝo, kiu rezistas kiel eble plej longe. Uzu tiom da movoj, kiom vi bezonas.
    .hint = Faru muron per unu turo, poste ŝaku per la alia. Tenu ambaŭ malproksime de la reĝo.
    .done = Muro, ŝako, muro, ŝako: jen la tuta sekreto.

two-rooks-mate_play-black = Ankoraŭfoje, nun per la nigraj. La blanka reĝo komencas proksime al viaj turoj, do rigardu, antaŭ ol ŝaki.
    .hint = Ĉu iu el viaj turoj estas atakata? Sekurigu ĝin, poste komencu la ŝtupetaron.
    .done = Nun vi scias venki per du turoj, de ambaŭ flankoj de la tabulo.
