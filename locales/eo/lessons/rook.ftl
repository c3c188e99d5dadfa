lesson-rook = La turo
    .recap = La turo iras laŭ horizontalo aŭ vertikalo: antaŭen, malantaŭen aŭ flanken, dum la vojo estas libera. Ĝi ne povas turniĝi dum movo, transsalti pecon aŭ halti sur samkolora peco.

rook_first-move = Bonvenon al ŝako! Ĉi tiu peco estas turo. Konduku ĝin al la stelo: elektu la turon, kaj poste la stelon. Se vi preferas tajpi, skribu b2b7 kaj premu Enter.
    .hint = La stelo estas rekte antaŭ la turo.
    .done = Via unua movo! Kiam vi ne scias, kion fari, petu konsileton.

rook_lines = La turo iras rekte, unu kvadraton aŭ multajn. Linio de sube supren nomiĝas vertikalo. Linio de flanko al flanko estas horizontalo.

rook_names = Vertikaloj havas literojn, de a maldekstre ĝis h. Horizontaloj havas ciferojn, de 1 sube ĝis 8. Kune ili nomas ĉiun kvadraton: ĉi tiu turo staras sur d4. Por tajpi movon, skribu ambaŭ kvadratojn, ekzemple d4d7.

rook_slant = Ĉu turo povas iri oblikve? Provu movi ĝin al la markita kvadrato f5 per unu movo.
    .done = Movo, kiu rompas regulon, estas kontraŭregula. Movo laŭ la reguloj estas permesita.

rook_corner = Turo ne povas turniĝi dum movo, do por ĉi tiu vojaĝo necesas du movoj. Dum ekzercado vi rajtas movi plurfoje sinsekve.
    .hint = Unue iru al la horizontalo aŭ al la vertikalo de la stelo.
    .done = Sur malplena tabulo turo atingas ĉiun lokon per maksimume du movoj.

rook_jump = La malgranda peco estas peono. Ankaŭ ĝi estas via, kaj ĝi baras la vojon. Provu salti trans ĝin al a6.
    .done = La turo devas halti antaŭ la peono, sur a2 aŭ a3.

rook_hemmed-in = Du pecoj neniam staras sur unu kvadrato. La turo devas halti antaŭ samkolora peco.
    .hint = Rigardu en ĉiujn kvar direktojn. Haltu antaŭ peono, aŭ ĉe la rando de la tabulo.
    .done = Ju malpli da pecoj baras ĝian vojon, des pli forta estas la turo.

rook_backwards = Ĉi tiu turo iris malproksimen. Nun ĝi volas reveni inter du peonoj.
    .hint = Gravas nur la kvadratoj, kiujn la turo trairas.
    .done = Turo iras malantaŭen same libere kiel antaŭen. Pecoj apud la vojo ne ĝenas ĝin.

rook_enemy-in-the-way = Ĉi tiu peono estas nigra, do ĝi apartenas al la alia ludanto, via kontraŭulo. La turo volas atingi la alian flankon de la tabulo.
    .hint = Sekvu la horizontalon, kvadraton post kvadrato.
    .done = Ne gravas, ĉu la baranta peco estas blanka aŭ nigra.

rook_detour = Viaj peonoj fermas ambaŭ mallongajn vojojn al la stelo. Trovu, kiel ĉirkaŭiri ilin.
    .hint = Komencu per mallonga movo al libera horizontalo aŭ vertikalo.
    .done = Mallonga movo povas malfermi longan vojon.

rook_tour = Nun vi estas Nigro, do la horizontalo 8 estas plej proksime al vi. Haltu sur ĉiu stelo, en iu ajn ordo. Nur trapasi stelon ne sufiĉas.
    .hint = Ĉiu movo devas finiĝi sur stelo. En kiu ordo la turo povas iri rekte de stelo al stelo?
    .done = La nigra turo moviĝas tute same kiel la blanka.
