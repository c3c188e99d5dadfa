lesson-check = Ŝako al la reĝo
    .recap = Atakata reĝo estas en ŝako. La reĝon oni neniam kaptas. Neniu movo rajtas meti vian propran reĝon en ŝakon: ĝi ne povas paŝi sur atakatan kvadraton, kaj neniu peco rajtas malkovri ĝin.

check_attacked-king = La blanka turo iris al e1 kaj atakas la nigran reĝon. Atako kontraŭ la reĝo nomiĝas ŝako, same kiel la ludo: la turo ŝakas. Reĝon oni neniam kaptas, do Nigro devas tuj eliri el la ŝako.

check_first-check = Ataku la nigran reĝon per via kuriero.
    .hint = Trovu liberan diagonalon, kiu kondukas al la reĝo.
    .done = Ĉe vera tabulo vi ne bezonas ion diri, kiam vi ŝakas.

check_knight-check = La blanka reĝo kaŝas sin malantaŭ siaj peonoj, sed vi tamen povas ataki ĝin.
    .hint = Kiu el viaj pecoj ne bezonas liberan linion?
    .done = Muro el peonoj ne haltigas ĉevalon.

check_who-checks = Via reĝo estas en ŝako. Pluraj blankaj pecoj staras proksime aŭ celas tien, sed ne ĉiuj atakas ĝin.
    .hint = Pri ĉiu blanka peco demandu: ĉu ĝi povus kapti sur la kvadrato de la reĝo?
    .done = Eĉ peono povas ŝaki. Nur reĝo neniam povas.

check_shielded = La nigraj damo kaj turo ambaŭ celas al la blanka reĝo. Atente rigardu iliajn liniojn.
    .hint = Sekvu ĉiun linion, kvadraton post kvadrato. Ĉu io staras survoje?
    .done = Peono kaj kuriero baras la vojojn, do neniu el la du atakas la reĝon.

check_into-check = La kvadratoj de la vertikalo d ŝajnas malplenaj kaj trankvilaj. Provu movi vian reĝon al d2.
    .done = Tiu movo estas ne nur malbona, sed kontraŭregula. Oni malfaras ĝin kaj ludas alian.

check_kings-apart = Via reĝo ŝatus iri tute apud la alian reĝon. Provu movi ĝin al e5.
    .done = Reĝo atakas ĉiujn kvadratojn ĉirkaŭ si. Inter la du reĝoj ĉiam devas resti spaco.

check_safe-squares = Via reĝo rajtas kapti kiel ĉiu alia peco, sed post la movo ĝi ne rajtas esti en ŝako. Kien ĝi povas iri?
    .hint = Provu ĉiun najbaran kvadraton: ĉu nigra peco atakus la reĝon tie? Defendatan pecon ĝi ne povas kapti.
    .done = Ĝi rajtas kapti la peonon sur e5, kiun neniu defendas. La ĉevalon ĝi ne rajtas kapti, ĉar la peonoj defendas tiun.

check_uncover = Via reĝo ne estas en ŝako, kaj via ĉevalo vidas peonon, kiun ĝi ŝatus kapti.
    .hint = Imagu, ke la ĉevalo foriris de c6. Kion tiam atakus la blanka kuriero?
    .done = Pri peco, kiu tiel ne povas foriri, oni diras, ke ĝi estas najlita. Najlojn vi renkontos en posta ĉapitro.

check_safe-check = Via damo povas ŝaki en du manieroj. Ŝako ne utilas, se oni simple kaptas la damon, do elektu zorge.
    .hint = Trovu ambaŭ ŝakojn. Poste vidu, kiun el la du kvadratoj Nigro atakas.
    .done = Ŝako devigas la kontraŭulon respondi, sed per si mem ĝi gajnas nenion. Gardu viajn pecojn.
