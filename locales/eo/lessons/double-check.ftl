lesson-double-check = Duobla ŝako
    .recap = En duobla ŝako du pecoj atakas la reĝon samtempe. Neniu alia peco povas bloki aŭ kapti ambaŭ, do la reĝo devas moviĝi. Ĝi rajtas tiam ankaŭ kapti. Se ĝi ne havas sekuran kvadraton, estas mato.

double-check_show-double = La ĉevalo malkovras la ŝakon de la turo, kaj ankaŭ mem ŝakas. Nun du pecoj atakas la reĝon samtempe. Tio estas duobla ŝako.

double-check_capture-one = Ŝajnas facile forigi la ĉevalon. Provu kapti ĝin per via peono sur g7.
    .done = La ĉevalo malaperus, sed la turo plu ŝakus.

double-check_find-both = Nigro ĵus movis la kurieron. Antaŭ ol respondi al ŝako, ĉiam trovu ĉion, kio atakas vian reĝon.
    .hint = Rigardu la pecon, kiu moviĝis, kaj la linion, kiun ĝi forlasis.
    .done = La kuriero ŝakas laŭ diagonalo, kaj la turo laŭ la vertikalo d.

double-check_block-one = La blanka turo ĵus iris al g4. Nigro volas bloki ĝin per la damo.
    .hint = Ĉu nur la turo atakas la reĝon?
    .done = Unu peco ne povas bloki du liniojn. Al duobla ŝako respondas nur movo de la reĝo.

double-check_king-must-go = Blanko fordonis la damon por duobla ŝako. Viaj damo kaj ĉevalo ambaŭ atakas la kurieron, sed tio ne helpas. Kien povas iri via reĝo?
    .hint = Forstreku la vertikalon d kaj la diagonalon de la kuriero. Kio restas?
    .done = Tiuj du paŝoj de la reĝo estas viaj solaj permesitaj movoj.

double-check_king-captures = Vi estas en duobla ŝako. Tri viaj pecoj atakas la kurieron, sed nur unu el ili rajtas kapti ĝin.
    .hint = Kiu kapto samtempe forigas vian reĝon de la vertikalo e?
    .done = Reĝo rajtas eliri el duobla ŝako per kapto, se ĝia nova kvadrato estas sekura.

double-check_give-one = Ĉiu movo de via turo malkovras la kurieron. Igu ankaŭ la turon ŝaki.
    .hint = Metu la turon sur la horizontalon aŭ vertikalon de la blanka reĝo.
    .done = Turo kaj kuriero ŝakas kune, do la blanka reĝo devas moviĝi.

double-check_double-mate = Duobla ŝako ĉiam matas, se la reĝo ne havas sekuran kvadraton. Ne gravas, ĉu iu ŝakanta peco estas atakata.
    .hint = Malkovru la kurieron per ĉevala ŝako, kiu gardas ankaŭ h6.
    .done = La peono sur g6 atakas vian ĉevalon, sed post la kapto la kuriero plu ŝakus.

double-check_show-guards = Vidu, kial la reĝo ne povas fuĝi. La damo gardas f8, g8 kaj h8, la kuriero f6, kaj la ĉevalo h6. Sur la tri ceteraj kvadratoj staras nigraj peonoj.

double-check_by-promotion = Kiam via peono promociiĝos, ĝi malkovros vian turon. Elektu tian novan pecon, ke ankaŭ ĝi ŝaku.
    .hint = Kiu peco atakas h2 de f1?
    .done = Subpromocio al ĉevalo faris la ŝakon duobla.
