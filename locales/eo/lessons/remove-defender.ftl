lesson-remove-defender = Forigi la defendanton
    .recap = Kiam peco havas nur unu defendanton, celu la defendanton. Kaptu, forpelu aŭ forlogu ĝin. Poste kaptu la pecon, kiun ĝi defendis.

remove-defender_one-guard = La blanka turo atakas la kurieron, kaj nur la ĉevalo defendas ĝin. Do Blanko unue kaptas la ĉevalon. Nigro rekaptas, sed tiam la kuriero restas sen defendo.

remove-defender_find-the-guard = Via turo atakas la kurieron sur e7. Unue eltrovu, kiu defendas ĝin.
    .hint = Kiu nigra peco povus rekapti sur e7?
    .done = La kuriero dependas de tiu sola ĉevalo.

remove-defender_take-the-guard = Nun forigu la defendanton.
    .hint = Vi povas interŝanĝi unu el viaj pecoj kontraŭ la ĉevalo.
    .done = Kuriero kontraŭ ĉevalo estas egala interŝanĝo. La gajno sekvos.

remove-defender_collect = Nigro rekaptis. Prenu vian premion.
    .hint = Kion la ĉevalo defendis?
    .done = Unue la defendanto, poste la peco: vi gajnis kurieron.

remove-defender_with-check = Vi povus tuj interŝanĝi la kurierojn. Unue rigardu la defendanton, kaj gajnu tutan figuron.
    .hint = Kaptu la defendanton kun ŝako, por ke Blanko ne havu tempon savi la kurieron.
    .done = Blanko devas respondi al la ŝako, kaj poste vi kaptas la kurieron sur h4.

remove-defender_chase = La ĉevalo defendas la kurieron, kaj vi ne povas kapti la ĉevalon. Do forpelu ĝin.
    .hint = Ataku la ĉevalon per io malpli valora.
    .done = Se la ĉevalo fuĝos, vi kaptos la kurieron. Se ĝi restos, vi kaptos la ĉevalon.

remove-defender_two-jobs = Unu blanka peono defendas du pecojn. Ĝi ne povas plenumi ambaŭ taskojn.
    .hint = Kaptu unu el la du. Kiam la peono rekaptos, kio restos sen defendo?
    .done = Rekaptante, la peono lasas la kurieron sur e4 al via turo.

remove-defender_lure = Nur la turo defendas la blankan damon. Forlogu la turon, eĉ se tio ion kostos al vi.
    .hint = Trovu ŝakon, al kiu Blanko povas respondi nur per la turo aŭ la damo.
    .done = Vi donas turon kaj ricevas damon: 5 poentojn kontraŭ 9.
