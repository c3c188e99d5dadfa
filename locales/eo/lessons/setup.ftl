lesson-setup = Starigi la pecojn
    .recap = De ĉiu angulo al la mezo: turo, ĉevalo, kuriero. La damo staras sur sia propra koloro, la reĝo apud ĝi, kaj la peonoj antaŭe. Blanko movas la unua, kaj poste la ludantoj movas laŭvice.

setup_pawns = Ĉiu ludanto komencas kun 16 pecoj de ses specoj. Antaŭe staras ok peonoj; iuj nomas ilin soldatoj. La ok pecojn malantaŭ ili oni foje nomas figuroj.

setup_from-the-corners = En la anguloj staras la turoj. Apud ili estas la ĉevaloj, kaj poste venas la kurieroj, kun pintaj ĉapoj.

setup_find-knights = Ĉiu ludanto havas du turojn, du ĉevalojn kaj du kurierojn. Trovu la ĉevalojn de ambaŭ ludantoj.
    .hint = Ĉevalo komencas inter turo kaj kuriero.
    .done = La ĉevaloj komencas sur la vertikaloj b kaj g.

setup_white-officers = Ses blankaj figuroj ankoraŭ kuŝas en la skatolo. Metu ilin sur iliajn komencajn lokojn.
    .hint = De ĉiu angulo al la mezo: turo, ĉevalo, kuriero.
    .done = La du flankoj spegulas unu la alian, kaj meze staras la damo kaj la reĝo.

setup_her-colour = La du mezaj kvadratoj estas por la reĝo kaj la damo, kiun iuj nomas reĝino. La damo komencas sur sia propra koloro: la blanka sur hela kvadrato, la nigra sur malhela. La damoj estas markitaj.

setup_royal-pairs = Mankas la damoj kaj la reĝoj. Metu ĉiujn kvar sur iliajn lokojn.
    .hint = La damo staras sur sia propra koloro. La dekstra angulo de Blanko, h1, estas hela: kalkulu la kolorojn de tie.
    .done = La damoj staras unu kontraŭ la alia sur la vertikalo d, kaj la reĝoj sur la vertikalo e.

setup_find-the-slip = Iu starigis la pecojn tro haste. Du el ili interŝanĝis siajn lokojn. Elektu ambaŭ.
    .hint = Ĉu la damoj staras unu kontraŭ la alia?
    .done = La nigra damo devas stari sur d8, malhela kvadrato. Tiu eraro okazas tre ofte.

setup_black-officers = Nun sidiĝu sur la seĝon de Nigro kaj starigu ĉiujn ok nigrajn figurojn. Ili venas el la skatolo en hazarda ordo.
    .hint = Ĉiu nigra figuro staras kontraŭ samspeca blanka, sur la sama vertikalo.
    .done = Por Nigro la damo estas dekstre de la reĝo. Por Blanko ĝi estas maldekstre.

setup_who-starts = Ĉio pretas, kaj Nigro tre volas komenci. Provu movi la nigran peonon de e7 al e6.
    .done = La unuan movon de la ludo ĉiam faras Blanko.

setup_take-turns = Blanko komencis per peono. Provu tuj fari duan blankan movon, per la peono de d2 al d3.
    .done = La ludantoj faras laŭvice po unu movon. Neniu rajtas movi dufoje, nek preterlasi sian vicon.

setup_kingside-officers = La du flankoj de la tabulo nomiĝas laŭ la reĝo kaj la damo. Elektu ĉiujn blankajn figurojn, kiuj komencas sur la reĝflanko, ankaŭ la reĝon.
    .hint = La reĝflanko estas la vertikaloj de e ĝis h. Peonoj ne estas figuroj.
    .done = Reĝo, kuriero, ĉevalo kaj turo. Nun vi scias aranĝi veran tabulon.
