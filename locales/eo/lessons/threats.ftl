lesson-threats = Vidi minacojn
    .recap = Post ĉiu movo de la kontraŭulo demandu: kion ĝi atakas? Rigardu la movitan pecon kaj la liniojn, kiujn ĝi malfermis. Poste foriru, defendu, bloku aŭ kaptu.

threats_last-move = La nigra kuriero ĵus moviĝis, kaj nun ĝi povus kapti vian turon. Tio estas minaco. Post ĉiu movo de la kontraŭulo haltu kaj demandu: kion ĝi atakas?

threats_what-is-attacked = La blanka ĉevalo ĵus saltis. Kion ĝi minacas kapti?
    .hint = Sekvu ĉiun L de la nova kvadrato de la ĉevalo.
    .done = Vi vidis la minacon. Tio jam estas duono de la defendo.

threats_step-away = Nigro movis nur etan peonon. Trovu ĝian minacon kaj respondu al ĝi.
    .hint = Peono atakas la du kvadratojn diagonale antaŭ si.
    .done = Via kuriero estas sekura. Eĉ la plej eta movo povas minaci.

threats_give-a-guard = La blanka turo trovis celon. Ĉi-foje lasu vian pecon sur ĝia loko, kaj defendu ĝin.
    .hint = Kiu el viaj pecoj povus post unu movo rekapti sur c5?
    .done = Se la turo nun kaptos vian kurieron, vi kaptos la turon.

threats_in-between = La blanka kuriero faris nur unu paŝon. Minaco povas veni de malproksime.
    .hint = Sekvu la diagonalon de la kuriero ĝis la angulo. Kion vi povas meti intere?
    .done = La turo ne povis fuĝi, do vi blokis la atakon.

threats_take-it = La nigra ĉevalo minacas vian turon. Antaŭ ol fuĝi, rigardu, kie la ĉevalo haltis.
    .hint = Ĉu iu el viaj pecoj atakas la ĉevalon?
    .done = La minaco malaperis, kaj ankaŭ la ĉevalo.

threats_from-behind = La blanka ĉevalo atakas neniun el viaj pecoj. Tamen ĝia movo kreis minacon. Trovu ĝin kaj respondu.
    .hint = La ĉevalo staris sur la vojo de alia peco.
    .done = La ĉevalo malfermis la diagonalon de la kuriero. Rigardu ankaŭ la kvadraton, kiun peco forlasis.

threats_real-game = Jen vera ludo, kun ĉiuj pecoj. Faru la saman demandon: kion atakas la lasta movo de Nigro?
    .hint = Rigardu la peonon sur a6.
    .done = Unue rigardu, poste movu. Faru tiel en ĉiu vico.
