lesson-bishop = La kuriero
    .recap = La kuriero iras laŭ diagonalo, dum la vojo estas libera. Ĝi ne povas salti, nek turniĝi dum movo. La tutan ludon ĝi restas sur kvadratoj de unu koloro.

bishop_diagonals = Jen kuriero. Ĝi iras laŭ oblikva linio, nomata diagonalo, antaŭen aŭ malantaŭen. Kiel la turo, ĝi povas iri unu kvadraton aŭ multajn.

bishop_first-move = De ĉi tiu kuriero foriras du diagonaloj. Unu el ili kondukas al la stelo.
    .hint = Sekvu la kvadratojn, kiuj tuŝiĝas per la anguloj.
    .done = La kuriero ekiris de malhela kvadrato kaj haltis sur malhela.

bishop_straight = Turo povus iri de c4 rekte supren al c7. Provu tion per la kuriero.

bishop_zigzag = La stelo estas nur du kvadratojn antaŭe, sed la kuriero ne povas iri rekte. Iru al ĝi zigzage.
    .hint = Foriru laŭ unu diagonalo kaj alvenu laŭ alia.
    .done = Eblas iri tra e2 aŭ tra g2. Kuriero ŝanĝas direkton nur inter du movoj.

bishop_one-colour = Ĉi tiu kuriero rajtas fari tiom da movoj, kiom ĝi volas. El la markitaj kvadratoj, elektu tiujn, kiujn ĝi iam povus atingi.
    .hint = Diagonalo havas nur unu koloron. Sur kiu koloro staras la kuriero?
    .done = Ĉi tiu kuriero neniam forlasos la helajn kvadratojn. Ĉiu ludanto komencas kun unu kuriero por ĉiu koloro.

bishop_jump = Via peono sur d4 staras sur la diagonalo de la kuriero. Provu pasi trans ĝin al g7.
    .done = Same kiel turo, kuriero ne povas salti.

bishop_hemmed-in = Kelkaj el ĉi tiuj peonoj baras la vojon de la kuriero, sed ne ĉiuj.
    .hint = Sekvu ĉiujn kvar diagonalajn direktojn, ankaŭ malantaŭen.
    .done = La peono sur f4 staras rekte antaŭ la kuriero, kaj tamen ne ĝenas ĝin.

bishop_squeeze = La nigra kuriero volas tragliti inter la peonoj sur d6 kaj e5.
    .hint = Nomu la kvadratojn de la vojo. Ĉu io staras sur ili?
    .done = La diagonalo mem estas malplena, do la kuriero trapasas.

bishop_pair = Viaj du kurieroj laboras kune. Por ĉiu stelo elektu la ĝustan.
    .hint = Komparu la koloron sub ĉiu stelo kun la koloroj, sur kiuj staras la kurieroj.
    .done = Kune du kurieroj povas atingi ĉiun kvadraton de la tabulo.

bishop_with-rook = Nun vi havas ankaŭ turon, kaj ĝi baras la vojon de la kuriero. Ĉiu peco devas halti sur unu stelo.
    .hint = Kiu peco devas moviĝi la unua, por liberigi la vojon al la alia?
    .done = Unu movo faris du laborojn: la turo atingis sian stelon kaj malfermis la diagonalon.
