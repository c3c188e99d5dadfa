lesson-checkmate = Ŝakmato
    .recap = Ŝakmato estas ŝako sen eliro: ne eblas movi la reĝon, kapti aŭ bloki. Ĝi tuj finas la ludon, kaj kiu matas, tiu venkas. La reĝon oni neniam kaptas.

checkmate_no-way-out = Nigro estas en ŝako. La reĝo ne havas sekuran kvadraton, kaj nenio povas kapti aŭ bloki la turon. Tio estas ŝakmato, mallonge mato. La ludo finiĝis: Blanko matis kaj venkis.

checkmate_first-mate = La nigraj peonoj ne lasas sian reĝon iri antaŭen. Donu ŝakon, de kiu ĝi ne povas fuĝi.
    .hint = Ataku la reĝon laŭ ĝia propra horizontalo.
    .done = Vi venkis! Ĉi tie la ludo finiĝas, kaj la reĝo restas sur la tabulo.

checkmate_guarded-queen = La blanka damo staras tuj apud la nigra reĝo. Kontrolu la tri elirojn: movi la reĝon, kapti, bloki.
    .hint = La reĝo povus kapti la damon nur, se neniu defendus ĝin.
    .done = La kuriero defendas la damon, do la reĝo ne povas kapti ĝin. Nigro malvenkas, kvankam preskaŭ ĉiuj pecoj restas sur la tabulo.

checkmate_queen-and-king = La blanka reĝo estas ĉe la rando, kaj via reĝo staras proksime. Venigu vian damon por fini la ludon.
    .hint = La damo povas stari tuj apud la kontraŭa reĝo, se via reĝo defendas ĝin.
    .done = La damo ŝakis, kaj via reĝo helpis fermi la elirojn.

checkmate_no-safe-square = Nigra turo venis al la unua horizontalo, kaj la blanka reĝo ne havas sekuran kvadraton. Ĉu la ludo finiĝis?
    .hint = Movi la reĝon estas nur unu el la tri eliroj. Kontrolu la du aliajn.
    .done = La turo sur a1 povas kapti la atakanton. Estas mato nur tiam, kiam restas tute neniu permesita movo.

checkmate_far-defender = La blanka turo ĵus venis al d8, kaj Blanko ridetas. Rigardu ĉiujn viajn pecojn, antaŭ ol perdi la esperon.
    .hint = Ĉu io povas veni inter la turon kaj vian reĝon?
    .done = La kuriero povas bloki sur f8. Kontrolu ĉiujn tri elirojn, antaŭ ol kredi je mato.

checkmate_quickest = Blanko komencis la ludon per du senzorgaj peonaj movoj. Vi jam povas venki.
    .hint = Kiu diagonalo kondukas al la blanka reĝo? Ĉu io povas bloki ĝin?
    .done = Tio estas la plej rapida mato en ŝako. Oni nomas ĝin mato de stultulo.

checkmate_right-check = Vi povas ŝaki en du manieroj, sed nur unu el la ŝakoj matas. Pensu, kiel Nigro respondus al ĉiu.
    .hint = La reĝo ne havas liberan kvadraton. Ĉe kiu ŝako Nigro povas nek kapti, nek bloki?
    .done = Ŝakon de ĉevalo ne eblas bloki, kaj ĉie ĉirkaŭ la reĝo staras ĝiaj propraj pecoj.

checkmate_teamwork = Por mati, via damo bezonas helpanton. Trovu la kvadraton, kiun du viaj pecoj atakas kune.
    .hint = Sekvu la diagonalon de via kuriero al la blanka reĝo.
    .done = La kuriero defendas la damon, do la reĝo ne povas kapti ĝin.

checkmate_turn-the-tables = Vi mem estas en ŝako. Unu el viaj eliroj samtempe venkigas vin.
    .hint = Vi povas movi la reĝon, bloki aŭ kapti. Kiu el tiuj movoj ankaŭ ŝakas?
    .done = Per unu movo vi eliris el ŝako kaj matis.
