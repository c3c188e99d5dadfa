lesson-knight = La ĉevalo
    .recap = La ĉevalo moviĝas en formo de L: du kvadratojn laŭ horizontalo aŭ vertikalo, poste unu flanken. Ĝi povas transsalti iun ajn pecon, sed ne halti sur samkolora peco. Ĉiu movo portas ĝin al kvadrato de la alia koloro.

knight_the-l = La vojo de la ĉevalo similas la literon L: du kvadratojn laŭ horizontalo aŭ vertikalo, poste unu kvadraton flanken. La tuta L estas unu movo.

knight_first-jump = Faru vian unuan movon per ĉevalo. Montru nur, de kie ĝi saltas kaj kien.
    .hint = Kalkulu du kvadratojn supren, poste unu flanken.
    .done = Du antaŭen kaj unu flanken: jen la L.

knight_wheel = La L povas montri ĉien: antaŭen, malantaŭen aŭ flanken. Meze de la tabulo la ĉevalo havas ok movojn.
    .hint = Iru du kvadratojn en ĉiun el la kvar direktoj. Poste iru unu kvadraton dekstren aŭ maldekstren.
    .done = Ili estas la plej proksimaj kvadratoj, kiujn damo sur e5 ne atingus.

knight_not-an-l = La kvadrato e5 estas du paŝojn antaŭe kaj du flanke. Provu salti tien.
    .done = La L estas ĉiam du kaj unu, neniam du kaj du.

knight_over-the-wall = Turo aŭ kuriero estus enfermita, sed la ĉevalo povas transsalti iun ajn pecon, blankan aŭ nigran. Elsaltu!
    .hint = Gravas nur la kvadrato, kie la ĉevalo haltas.
    .done = La pecoj, kiujn ĉevalo transsaltas, restas sur siaj lokoj.

knight_landing = La nigra ĉevalo volas forlasi sian plenplenan angulon.
    .hint = Rigardu la formon de la movo, kaj poste la kvadraton, kie ĝi finiĝas.
    .done = Ĉevalo rajtas transsalti proprajn pecojn, sed ne halti sur ili.

knight_rim = Ĉe la rando ĉevalo havas malpli da movoj. Krome povas ĝeni ĝin la propraj peonoj.
    .hint = Trovu ĉiun L, kiu restas sur la tabulo. Ne elektu tiujn, kiuj finiĝas sur peono.
    .done = Ĉevaloj pli utilas meze de la tabulo ol ĉe la rando.

knight_colours = La ĉevalo ĵus saltis de malhela kvadrato al hela. Kia estos ĝia kvadrato post ankoraŭ unu movo?
    .hint = Imagu kelkajn movojn de f5 kaj rigardu la kolorojn.
    .done = Per ĉiu movo ĉevalo venas al la alia koloro.
    .option-light = Hela
    .option-dark = Malhela
    .option-either = Dependas de la movo
    .why-light = Kuriero restas sur sia koloro, sed ĉevalo ne. De f5 ĝi povus iri al e7 aŭ g3, kaj ambaŭ estas malhelaj.
    .why-either = Ĉiuj ok kvadratoj, kiujn la ĉevalo atingas de f5, estas samkoloraj.

knight_next-door = La stelo estas tuj apud la ĉevalo, tro proksime por unu salto. Vi devas foriri kaj reveni.
    .hint = Trovu la kvadratojn, de kiuj ĉevalo povus salti sur la stelon. Atingu unu el ili per du movoj.
    .done = Por viziti sian najbaron, ĉevalo bezonas tri movojn.

knight_with-bishop = Via ĉevalo baras la vojon de la kuriero. Dividu la stelojn inter la du pecoj.
    .hint = Unue movu la ĉevalon. La kuriero atingas nur malhelajn kvadratojn.
    .done = La unua salto de la ĉevalo malfermis la diagonalon por la kuriero.
