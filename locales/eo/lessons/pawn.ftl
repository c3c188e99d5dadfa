lesson-pawn = La peono
    .recap = Peono iras unu kvadraton rekte antaŭen, aŭ du en sia unua movo, se la vojo estas libera. Ĝi kaptas unu kvadraton diagonale antaŭen. Ĝi neniam iras malantaŭen aŭ flanken.

pawn_forward = Peono, aŭ soldato, iras unu kvadraton rekte antaŭen. La blankaj peonoj marŝas al la horizontalo 8, la nigraj al la horizontalo 1. Peono neniam iras malantaŭen aŭ flanken.

pawn_march = Marŝigu la peonon laŭ ĝia vertikalo, paŝon post paŝo.
    .hint = Ĉiu movo portas ĝin unu kvadraton pli proksimen al la horizontalo 8.
    .done = Peono, kiu atingas la foran randon, fariĝas alia peco. Pri tio estos aparta leciono.

pawn_double-step = En sia unua movo peono rajtas iri unu kvadraton aŭ du. Du kvadratoj estas duobla paŝo. Ĉiu peono havas tiun eblon: uzu ĝin por atingi la stelon ĝustatempe.
    .hint = Komencu per la duobla paŝo.
    .done = Unue du kvadratojn, poste po unu.

pawn_only-once = Ĉi tiu peono ĵus uzis sian unuan movon por iri unu kvadraton. Provu nun movi ĝin du kvadratojn, al g5.
    .done = Se peono komencas per simpla paŝo, ĝi ne plu rajtas fari la duoblan.

pawn_blocked = Nigra peono staras rekte antaŭ la via. Provu iri antaŭen al d5.
    .done = Ĉi tiuj du peonoj blokas unu la alian. Neniu el ili povas moviĝi.

pawn_no-jump = La nigra peono sur f7 ankoraŭ ne moviĝis. Ĝi volas komenci per duobla paŝo.
    .hint = Rigardu la kvadraton, kiun ĝi devas trapasi.
    .done = Por duobla paŝo ambaŭ kvadratoj devas esti malplenaj.

pawn_diagonal = Peono povas kapti kontraŭan pecon, kiu staras unu kvadraton diagonale antaŭ ĝi. Tiu peco forlasas la tabulon, kaj la peono prenas ĝian lokon.

pawn_first-capture = Via peono sur b4 ne povas iri rekte antaŭen, sed ĝi tamen havas movon.
    .hint = Rigardu unu kvadraton diagonale antaŭen.
    .done = La kapto portis vian peonon al nova vertikalo, kie la vojo estas libera.

pawn_nothing-there = Sur g5 estas nenio por kapti. Tamen provu paŝi tien, por ĉirkaŭiri la nigran peonon.
    .done = Peono ŝanĝas vertikalon nur per kapto.

pawn_behind = La nigra peono ŝatus kapti la turon sur e5.
    .hint = Kien marŝas la nigraj peonoj?
    .done = Ankaŭ kapto devas iri antaŭen. Ĉi tiu peono povus kapti nur sur c3 kaj e3.

pawn_all-choices = La nigra peono sur c7 ankoraŭ ne moviĝis. Pensu pri ambaŭ ĝiaj ebloj: iri rekte kaj kapti.
    .hint = Diagonale ĝi povas iri nur tien, kie staras blanka peco.
    .done = Peono rajtas kapti, sed ne devas.

pawn_clear-the-way = Via propra kuriero blokas la peonon. Liberigu la vojon, poste konduku la peonon al la stelo. La nigraj pecoj ne moviĝos.
    .hint = Formovu la kurieron. Poste la peono bezonos sian duoblan paŝon kaj du kaptojn.
    .done = Du kvadratojn rekte antaŭen, kaj poste du kaptoj diagonale.
