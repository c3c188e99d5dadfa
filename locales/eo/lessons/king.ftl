lesson-king = La reĝo
    .recap = La reĝo faras unu paŝon en iu ajn direkto: laŭ horizontalo, vertikalo aŭ diagonalo. Ĝi ne povas halti sur samkolora peco. Ĝi estas malrapida, sed ĝuste ĝin vi devas gardi.

king_one-step = La reĝo estas via plej grava peco, sed ĝi estas malrapida. Kiel la damo, ĝi iras en ĉiujn direktojn, sed ĉiufoje nur unu kvadraton.

king_first-step = La kvadrato de la stelo tuŝas tiun de la reĝo per angulo.
    .hint = Ankaŭ diagonala paŝo estas unu paŝo.

king_two-steps = La vojo antaŭen estas libera. Provu rapidigi la reĝon: movu ĝin du kvadratojn antaŭen, al c5.
    .done = Por tio la reĝo bezonas du movojn.

king_edge = Ĉi tiu reĝo staras ĉe la rando de la tabulo, kie ĝi havas malpli da spaco.
    .hint = Rigardu ĉiun kvadraton, kiu tuŝas tiun de la reĝo per flanko aŭ per angulo.
    .done = Meze la reĝo havas ok kvadratojn, ĉe la rando kvin, kaj en angulo nur tri.

king_walk = Reĝo devas plani siajn promenojn. Ĉi-foje ĝi ne povas malŝpari eĉ unu paŝon.
    .hint = Diagonala paŝo kondukas samtempe antaŭen kaj flanken.
    .done = Por la reĝo diagonala paŝo estas same rapida kiel rekta.

king_occupied = La nigra reĝo ŝatus stari sur g7, kie estas ĝia propra peono. Provu tion.
    .done = Eĉ la reĝo ne rajtas forpuŝi propran pecon.

king_crowd = La nigran reĝon ĉirkaŭas ĝiaj propraj pecoj, sed restas kelkaj truoj.
    .hint = Ĝi bezonas malplenan kvadraton tuj apud si.

king_step-back = La reĝo volas reiri hejmen, pasante inter du peonoj.
    .hint = Kiom malproksima estas la kvadrato, kaj ĉu ĝi estas malplena?
    .done = La reĝo rajtas paŝi ankaŭ malantaŭen, rekte aŭ diagonale.

king_round-the-wall = La nigra reĝo vagis antaŭ siajn peonojn, kaj ne povas resalti trans ilin. Konduku ĝin ĉirkaŭ la muro.
    .hint = Kiu fino de la muro estas pli proksima? Paŝu diagonale.

king_make-way = Via reĝo baras la vojon de la turo. Ĉiu el ili devas halti sur unu stelo.
    .hint = Unue movu la reĝon, for de la horizontalo de la turo.
    .done = La reĝo cedis la lokon, kaj la turo havis liberan vojon.
