lesson-escape-check = Eliri el ŝako
    .recap = Al ŝako respondu tuj: movu la reĝon, kaptu la atakanton aŭ bloku ĝian linion. Ne eblas bloki ŝakon de ĉevalo, de peono aŭ de peco apud via reĝo. Se du pecoj ŝakas, la reĝo devas moviĝi.

escape-check_three-ways = La turo ŝakas la blankan reĝon. Estas tri eliroj: movi la reĝon, kapti la atakanton aŭ bloki ĝian linion. La sagoj montras po unu tian movon.

escape-check_no-time = Vi estas en ŝako, sed la nigra damo kvazaŭ atendas kapton. Provu kapti ĝin per via ĉevalo.
    .done = Ŝako gravas pli ol ĉio alia, eĉ pli ol nedefendata damo.

escape-check_step-aside = La blanka turo ŝakas. Movu vian reĝon al kvadrato, kiun neniu blanka peco atakas.
    .hint = Forlasu la linion de la turo, kaj atentu la kurieron. La turo atakas ankaŭ la kvadraton malantaŭ via reĝo.
    .done = Retiriĝi laŭ la linio de la turo ne helpus: la ŝako atingas ankaŭ tien.

escape-check_take-it = La nigra damo alkuris kaj ŝakas. Forigu ĝin.
    .hint = Unu el viaj pecoj atakas la damon de malproksime.
    .done = En ŝako unue serĉu kapton. Eble vi gajnos pecon.

escape-check_block-it = La nigra kuriero ŝakas. Multaj komencantoj pensas, ke nun la reĝo devas moviĝi, sed la via povas iri nenien. Ŝirmu ĝin per peono.
    .hint = Trovu la kvadratojn inter la kuriero kaj via reĝo. Kiun el ili povas atingi peono?
    .done = Reĝo en ŝako ne ĉiam bezonas moviĝi. Ankaŭ ĉevalo, la kuriero aŭ la damo povis bloki.

escape-check_knight-check = La blanka ĉevalo ŝakas. Provu ŝirmi vian reĝon: metu la kurieron sur e7, rekte antaŭ ĝin.
    .done = Ĉevalo saltas, do ĝian ŝakon ne eblas bloki. Kaptu ĝin aŭ movu la reĝon.

escape-check_pawn-check = Peono ŝakas de kvadrato apud via reĝo. Kiuj el viaj pecoj povas helpi?
    .hint = Ĉu estas kvadrato inter la peono kaj via reĝo? Se ne, helpas nur kapto aŭ movo de la reĝo.
    .done = Ankaŭ ŝakon de peono ne eblas bloki: mankas kvadrato inter la peono kaj la reĝo.

escape-check_next-door = La blanka damo ŝakas tuj apud via reĝo, do mankas loko por bloki. Vi povus fuĝi, sed estas io pli bona.
    .hint = Ĉu iu blanka peco defendas la damon?
    .done = Ŝakon de najbara kvadrato neniam eblas bloki. Sed la reĝo rajtas kapti atakanton, kiun neniu defendas.

escape-check_two-checks = La blanka ĉevalo saltis kaj malkovris la turon, do ambaŭ ŝakas. Provu bloki la turon per via kuriero sur e7.
    .done = Ne eblas samtempe bloki aŭ kapti du pecojn. La reĝo devas moviĝi.

escape-check_best-way = Vi estas en ŝako kaj havas plurajn permesitajn elirojn. Plej multaj perdas materialon. Trovu tian, kiu ne perdas.
    .hint = La damo atakas ankaŭ vian kurieron. Bloku per peco, kiu samtempe defendos ĝin.
    .done = La ĉevalo blokas la ŝakon kaj defendas la kurieron. Unue trovu ĉiujn elirojn, poste elektu la plej bonan.
