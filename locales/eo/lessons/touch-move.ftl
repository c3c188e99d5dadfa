lesson-touch-move = Tuŝita peco
    .recap = Se vi tuŝas vian pecon, vi devas movi ĝin. Se vi tuŝas kontraŭan, vi devas kapti ĝin, se tio eblas. Kiam vi ellasas la pecon, la movo validas. Aroku per unu mano, kaj movu unue la reĝon. Por ordigi pecon, unue diru “Mi ĝustigas”.

touch-move_rule = Ĉe vera tabulo unue pensu, poste tuŝu. Se vi intence tuŝas vian pecon, vi devas movi ĝin. Tio estas la regulo pri tuŝita peco. Hazarda ektuŝo ne gravas.

touch-move_own-piece = Tuŝu vian ĉevalon sur b1. Poste vidu, ĉu vi povas ŝanĝi la opinion kaj movi ion alian.
    .hint = Vi ankoraŭ rajtas elekti, kien la ĉevalo iros.
    .done = La kvadraton vi elektas, sed la peco jam estas decidita.

touch-move_enemy-piece = La regulo validas ankaŭ por kontraŭaj pecoj: se vi tuŝas iun, vi devas kapti ĝin, se vi povas. Tuŝu la blankan peonon sur d4 kaj vidu, kiom tio kostas.
    .hint = Nur unu el viaj pecoj povas kapti sur d4.
    .done = Nun Blanko povas kapti vian damon. Kia multekosta tuŝo!

touch-move_cannot-move = Tuŝu vian turon sur h8. Se tuŝita peco ne havas permesitan movon, vi rajtas elekti alian. Bone uzu vian liberecon.
    .hint = La turo estas enfermita. Kion Blanko lasis sen defendanto?
    .done = Se vi tuŝas plurajn proprajn pecojn, vi devas movi la unuan, kiu povas moviĝi.

touch-move_pinned = Tuŝu vian turon sur e2. Ĝi estas najlita al via reĝo. Ĉu tio liberigas vin de la devo?
    .hint = Najlita peco tamen rajtas moviĝi laŭ la linio de la najlo.
    .done = La turo havis permesitajn movojn laŭ la vertikalo e, do ĝi devis fari unu el ili.

touch-move_both = Tuŝu vian ĉevalon sur c6, kaj poste la blankan peonon sur d4. Du viaj pecoj atakas tiun peonon, sed vi ne plu povas elekti.
    .hint = Vi tuŝis po unu pecon de ĉiu koloro. Unu devas kapti la alian.
    .done = Se tiu kapto estus kontraŭregula, validus la unua tuŝita peco, kiun eblas movi aŭ kapti.

touch-move_king-first = Aroko estas movo de la reĝo, do la reĝo iras la unua. Tuŝu vian reĝon, poste vian turon sur h1, kaj faru la movon, kiun vi tiel promesis.
    .hint = Unue reĝo, poste turo: tio signifas arokon, se ĝi estas permesita.

touch-move_rook-first = Vi ŝatus aroki, sed via mano iras al la malĝusta peco. Tuŝu unue vian turon sur h8, poste vian reĝon. Kion vi rajtas ludi nun?
    .hint = La unua peco, kiun vi tuŝis, havas proprajn permesitajn movojn.
    .done = Vi tuŝis unue la turon, do devis movi ĝin. Nun vi neniam plu povos aroki tiuflanke.

touch-move_one-hand = Vi ĵus arokis. Kiel oni faras tion ĉe vera tabulo?
    .hint = La regulo estas sama por ĉiu movo, ankaŭ por kaptoj.
    .option-two = Per du manoj: ambaŭ pecojn samtempe
    .option-one = Per unu mano: unue la reĝon, poste la turon
    .option-rook = Per unu mano: unue la turon, poste la reĝon
    .why-two = Ĉiun movon oni faras per unu mano, eĉ kiam moviĝas du pecoj.
    .why-rook = Se vi unue tuŝas la turon, vi devas fari movon de turo anstataŭ aroko.

touch-move_letting-go = Kiam vi ellasas pecon sur permesita kvadrato, la movo validas. Ĉe promocio anstataŭigu la peonon per la nova peco, en iu ajn ordo. Via elekto fiksiĝas, kiam tiu peco tuŝas la kvadraton.

touch-move_adjust = Via ĉevalo staras duone ekster sia kvadrato. Vi volas ordigi ĝin, sen devi movi ĝin. Kion vi faras?
    .hint = La kontraŭulo devas scii vian intencon, antaŭ ol via mano alvenas.
    .done = Taŭgas ankaŭ la franca “j'adoube”. Se la kontraŭulo rompas ĉi tiujn regulojn, diru tion, antaŭ ol vi mem tuŝos pecon.
    .option-before = En mia vico mi diras “Mi ĝustigas”, poste tuŝas
    .option-after = Mi ordigas ĝin, poste diras “Mi ĝustigas”
    .option-their-turn = Mi ordigas ĝin, dum Blanko pensas
    .why-after = Tro malfrue: vi jam tuŝis ĝin, do vi devas movi ĝin. Diru tion antaŭe.
    .why-their-turn = Vi rajtas ĝustigi pecojn nur dum via propra vico.
