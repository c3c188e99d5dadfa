lesson-capture = Kapti kaj ataki
    .recap = Por kapti, iru sur la kvadraton de kontraŭa peco; tiu peco forlasas la tabulon. Oni neniam kaptas proprajn pecojn, nek reĝon. Peco atakas ĉiun kvadraton, sur kiu ĝi povus kapti.

capture_replace = La turo iris de d2 al d7, kie staris nigra ĉevalo. La ĉevalo forlasas la tabulon: ĝi estas kaptita. Ĉiu peco krom la peono kaptas same, kiel ĝi moviĝas.

capture_first-capture = Via kuriero povas atingi unu el la nigraj pecoj. Iru sur ĝian kvadraton.
    .hint = Sekvu ĉiun diagonalon, ĝis vi renkontos pecon.
    .done = La kuriero haltas tie, kie ĝi kaptis. Ĝi ne povas pluiri en la sama movo.

capture_knight-takes = Pluraj blankaj pecoj staras proksime al via ĉevalo. Ĝi povas kapti nur tiun, sur kiu ĝi haltas.
    .hint = Rigardu la finon de ĉiu L.
    .done = La pecoj, kiujn la ĉevalo transsaltis, ankoraŭ staras tie.

capture_own-piece = Via propra peono sur a5 baras la vojon de via turo. Provu forigi ĝin: kaptu ĝin per la turo.
    .done = La turo devas trovi alian elirejon, ekzemple laŭ sia horizontalo.

capture_behind = La blanka turo ŝatus kapti la damon.
    .hint = Sekvu la vertikalon ekde la turo. Kion ĝi renkontas unue?
    .done = La turo povus kapti la peonon, sed nenion malantaŭ ĝi. Unu movo kaptas maksimume unu pecon.

capture_queen-menu = Via damo povas elekti inter pluraj kaptoj. Kelkajn blankajn pecojn ĝi tamen ne atingas.
    .hint = Sekvu ĉiujn ok liniojn de la damo. Sur ĉiu linio gravas nur la unua peco.
    .done = Vi mem elektas, kiun kapti. Vi ankaŭ rajtas fari alian movon kaj kapti nenion.

capture_attack = Peco atakas kontraŭan pecon, se ĝi povus kapti tiun per sia sekva movo. La kuriero atakas la turon. La peono atakas la ĉevalon, sed ne la peonon antaŭ si.

capture_take-aim = Via turo ankoraŭ atakas nenion. Movu ĝin tiel, ke ĝi celu la ĉevalon.
    .hint = Iru sur la horizontalon aŭ vertikalon de la ĉevalo. Nenio staru inter ili.
    .done = Se Nigro faros nenion pri tio, vi povos kapti la ĉevalon per via sekva movo.

capture_attackers = Al via ĉevalo sur e5 danĝero venas de pluraj flankoj.
    .hint = Pri ĉiu blanka peco demandu: ĉu ĝi povus kapti sur e5? Memoru, kiel kaptas peonoj.
    .done = La vojon de la turo baras ĝia propra peono, kaj tiu peono ne povas kapti rekte antaŭen.

capture_not-the-king = Unu pecon vi rajtas ataki, sed neniam kapti. Provu kapti la reĝon per via turo.
    .done = La reĝoj restas sur la tabulo ĝis la fino. La sekva ĉapitro montros, kio okazas, kiam reĝo estas atakata.

capture_clean-up = Kaptu ĉiujn kvar blankajn pecojn, po unu en ĉiu movo. Uzu kaj la peonon, kaj la ĉevalon. Blanko ne movos.
    .hint = La nigra peono kaptas direkte al la horizontalo 1. Vidu, kion ĝi povas kapti, kaj lasu la reston al la ĉevalo.
    .done = La peono kaptis diagonale, kaj la ĉevalo tie, kien ĝi saltis.
