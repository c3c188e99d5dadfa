lesson-which-piece = Kiu peco moviĝis?
    .recap = Se du samspecaj pecoj povas atingi la saman kvadraton, aldonu la vertikalon de ekiro: { MOVE("Nbd2") }. Se ili estas sur la sama vertikalo, aldonu la horizontalon: { MOVE("N6c5") }. Se neniu el tiuj sufiĉas, aldonu ambaŭ. La longa formo ĉiam donas la tutan ekiran kvadraton.

which-piece_by-file = Ambaŭ blankaj ĉevaloj povis iri al d2, do la litero kaj la kvadrato ne sufiĉas. Aldonu la vertikalon, de kiu la ĉevalo venis. Ĉi tiu venis de la vertikalo b: { MOVE("Nbd2") }.

which-piece_other-knight = La ĉevaloj denove staras kiel antaŭe. Legu atente, kiu moviĝas ĉi-foje.
    .hint = La minusklo post { LETTER("knight") } estas la vertikalo, de kiu la ĉevalo ekiras.

which-piece_two-rooks = Viaj turoj staras sur la sama horizontalo, kaj ambaŭ povas atingi ĝian mezon. Skribu la movon tiel, ke neniu devu diveni.
    .hint = Litero, ekira vertikalo, cela kvadrato.

which-piece_with-capture = Ambaŭ nigraj turoj povas kapti la blankan. La kroma litero venas antaŭ la x.
    .hint = Litero, ekira vertikalo, x, cela kvadrato.

which-piece_by-rank = Ambaŭ ĉevaloj staris sur la vertikalo e, do la vertikalo ne distingus ilin. Uzu anstataŭe la horizontalon. Ĉi tiu venis de la horizontalo 6: { MOVE("N6c5") }.

which-piece_lower-knight = Nun la alia ĉevalo iras al la sama kvadrato.
    .hint = Ili estas sur la sama vertikalo, do vi bezonas ciferon.

which-piece_read-rank = Du turoj staras sur la vertikalo d. Movu la ĝustan.
    .hint = La cifero post { LETTER("rook") } estas la horizontalo, de kiu la turo ekiras.

which-piece_file-first = Post promocio Blanko havas du kurierojn sur malhelaj kvadratoj. Malsamas kaj iliaj vertikaloj, kaj iliaj horizontaloj. Kiam ambaŭ taŭgus, uzu la vertikalon.
    .hint = Aldonu unu minusklon, sed neniun ciferon.
    .done = Vi eble vidos ĉi tiun movon ankaŭ kiel { MOVE("Bh8c3") } aŭ { MOVE("B(h8)c3") }.

which-piece_both = Nigro havas tri damojn, kaj ĉiuj povas atingi e1. Tiu, kiu moviĝas, havas komunan vertikalon kun unu damo, kaj komunan horizontalon kun la alia.
    .hint = Nek la vertikalo sola sufiĉas, nek la horizontalo. Skribu ambaŭ.
    .done = Tio okazas tre malofte. Necesas tri samspecaj pecoj.

which-piece_long-form = La longa formo ĉiam donas ankaŭ la ekiran kvadraton, ekzemple { MOVE("Ng1f3") }. La reguloj permesas ĝin. Kiu peco moviĝas en { MOVE("Nf6d7") }?
    .hint = La unua kvadrato diras de kie, kaj la dua kien.
    .done = En la mallonga formo tiu movo estas { MOVE("Nfd7") }.

which-piece_pinned = Ambaŭ nigraj ĉevaloj estas unu salton for de e7. Sed aldonu vertikalon nur, se ambaŭ movoj estas permesitaj. Ĉu tiel estas ĉi tie?
    .hint = Rigardu, kion faras la kuriero sur b5.
    .done = La ĉevalo sur c6 estas najlita al sia reĝo, do nur unu ĉevalo povas iri al e7.
