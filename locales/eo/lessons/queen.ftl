lesson-queen = La damo
    .recap = La damo moviĝas kiel turo aŭ kiel kuriero: laŭ horizontalo, vertikalo aŭ diagonalo, dum la vojo estas libera. En ĉiu movo ĝi sekvas nur unu linion, kaj ĝi ne povas salti.

queen_eight-ways = La damo, aŭ reĝino, estas turo kaj kuriero en unu peco. Ĝi iras laŭ horizontalo, vertikalo aŭ diagonalo, dum la vojo estas libera. Neniu alia peco atingas tiom da kvadratoj.

queen_first-move = Turo bezonus du movojn por atingi ĉi tiun stelon. La damo bezonas nur unu.
    .hint = Movu ĝin kiel kurieron.

queen_both-ways = Ĉe ĉiu movo la damo elektas denove: ĉu iri kiel turo, ĉu kiel kuriero. Uzu ambaŭ manierojn.
    .hint = Nun nur unu stelo estas sur la sama linio kiel la damo. Komencu per ĝi.
    .done = Malkiel kuriero, la damo povas transiri al kvadrato de la alia koloro.

queen_no-turning = La kvadrato e6 estas tre proksima al la damo. Provu iri tien per unu movo.
    .done = Ĝi devus turniĝi survoje. Eĉ la damo sekvas nur unu linion en ĉiu movo.

queen_hemmed-in = La damo staras en amaso da propraj pecoj. Ĝi ne povas halti sur ili, nek transsalti ilin.
    .hint = Esploru unu post la alia la horizontalon, la vertikalon kaj ambaŭ diagonalojn.
    .done = En amaso eĉ la damo havas malmultajn movojn.

queen_long-way = La nigra damo planas longan vojaĝon laŭ diagonalo.
    .hint = Rigardu ĉiun kvadraton inter la damo kaj h4.
    .done = Unu peono sufiĉas por haltigi la plej fortan pecon.

queen_retreat = La nigra damo iris profunden en la duonon de Blanko. Nun ĝi volas reveni hejmen.
    .hint = Ĉu la du kvadratoj estas sur unu linio? Ĉu tiu linio estas libera?
    .done = Ĝi iras malantaŭen same libere kiel antaŭen.

queen_gap = Muro el peonoj staras inter la damo kaj la stelo. Trovu la truon.
    .hint = Serĉu linion, kiu iras de la stelo tra la muro. Poste venigu la damon sur tiun linion.

queen_team = Viaj damo, turo kaj kuriero devas halti ĉiu sur unu stelo. Dividu la laboron.
    .hint = Trovu la stelon, kiun nur la damo atingas per unu movo.
    .done = La damo povis atingi iun ajn el la steloj, sed nur ĝi povis atingi h5.
