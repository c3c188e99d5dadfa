lesson-queen-mate = Mati per la damo
    .recap = Tenu vian damon unu ĉevalsalton for de la sola reĝo, por peli ĝin al la rando. Lasu al la reĝo du kvadratojn, por ke ne estu pato. Poste venigu vian propran reĝon kaj matu.

queen-mate_show-box = Damo ne povas mati sola, sed ĝi povas peli la reĝon al la rando. Metu la damon unu ĉevalsalton for de la reĝo. La linioj de la damo formas kaĝon, el kiu la reĝo ne povas eliri.

queen-mate_inside-the-box = Por momento ludu per la sola reĝo. La damo estas unu ĉevalsalton for, kaj vi ne estas en ŝako.
    .hint = La damo gardas la vertikalon e kaj la diagonalon tra f5 kaj g6.
    .done = La reĝo povas nur promeni en la kaĝo, kaj neniam povas tuŝi la damon.

queen-mate_show-shrink = Kiam la reĝo forpaŝas, la damo imitas ĝian paŝon kaj restas unu ĉevalsalton for. La kaĝo malgrandiĝas, sen eĉ unu ŝako.

queen-mate_too-close = La reĝo atingis la angulon, kaj Blanko ankoraŭfoje metas la damon unu ĉevalsalton for.
    .hint = Rigardu g8, g7 kaj h7, kaj poste la kvadraton de la reĝo mem.
    .done = Tio estis unu paŝo tro multe. Ĉiam lasu al la reĝo du kvadratojn por iri tien kaj reen.

queen-mate_show-bring-king = Kiam la reĝo estas enfermita ĉe la rando, lasu la damon sur ĝia loko. Alkonduku vian propran reĝon, kaj poste matu.

queen-mate_face-to-face = Via reĝo alvenis. Nun la damo povas stari rekte antaŭ la nigra reĝo, se ĝi havas defendanton.
    .hint = Trovu antaŭ la nigra reĝo la kvadraton, kiun tuŝas via reĝo.
    .done = La damo gardas ĉiujn kvadratojn ĉirkaŭ la nigra reĝo, kaj via reĝo defendas la damon.

queen-mate_along-the-edge = Estas ankaŭ dua maniero. Kiam la reĝoj staras vid-al-vide, via reĝo gardas ĉiujn tri kvadratojn antaŭ la blanka.
    .hint = Ŝaku laŭ la horizontalo 1, de kvadrato, kiun la blanka reĝo ne tuŝas.
    .done = La damo gardas la randon, kaj via reĝo la kvadratojn antaŭ la blanka reĝo.

queen-mate_place-the-queen = La rando povas esti ankaŭ vertikalo. La blanka reĝo jam staras ĝuste; mankas nur la damo.
    .hint = Metu ĝin tuj apud la nigran reĝon, sur la saman horizontalon, kie la blanka reĝo defendos ĝin.
    .done = La reĝo kaj la damo matas kune. Neniu el ili povus mati sola.

queen-mate_king-first = Al la blanka reĝo restas nur g1, kaj via damo estas sufiĉe proksime. Ne forprenu tiun kvadraton.
    .hint = Venigu vian reĝon unu paŝon pli proksimen, poste matu per la damo.
    .done = Helpis pacienca paŝo de la reĝo. Se la damo tuj irus al f2, estus pato.

queen-mate_play-white = Nun faru ĉion mem, kontraŭ reĝo, kiu rezistas kiel eble plej longe. Uzu tiom da movoj, kiom vi bezonas.
    .hint = Malgrandigu la kaĝon, restante unu ĉevalsalton for. Ĉe la rando lasu du kvadratojn kaj venigu vian reĝon.
    .done = Kaĝo, reĝo, mato. Tiel oni ofte venkas post promocio.

queen-mate_play-black = Ankoraŭfoje, nun per la nigraj. Antaŭ ĉiu kvieta movo certiĝu, ke la blanka reĝo ankoraŭ povos moviĝi.
    .hint = Per la damo pelu la reĝon al rando. Nur poste alkonduku vian reĝon.
    .done = Nun vi scias venki, kiam vi havas damon pli.
