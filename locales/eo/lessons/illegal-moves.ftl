lesson-illegal-moves = Post kontraŭregula movo
    .recap = Kontraŭregulan movon oni malfaras, kaj la regulo pri tuŝita peco plu validas. Se la horloĝo jam estis premita, la kontraŭulo ricevas du kromajn minutojn. Pro dua tia movo oni malvenkas, krom se la kontraŭulo neniel povus mati.

illegal-moves_put-back = Ĉi tiu programo haltigas kontraŭregulajn movojn, sed ligna tabulo ne. Se vi vidas tian, haltigu la horloĝon kaj voku la arbitracianton. La pecoj reiras tien, kie ili staris antaŭe.

illegal-moves_missed-check = Tio povas okazi al ĉiu. Imagu, ke vi ne rimarkis, kion faras la lasta movo de Blanko, kaj vi elirigas vian damon.
    .done = La damo reiras. Sed vi jam tuŝis ĝin!

illegal-moves_same-piece = La regulo pri tuŝita peco validas ankaŭ post kontraŭregula movo. Tuŝu vian damon denove, kaj trovu por ĝi permesitan movon.
    .hint = Ĝi devas ĉesigi la ŝakon.
    .done = Se la damo ne havus permesitan movon, vi rajtus respondi al la ŝako per iu ajn peco.

illegal-moves_penalty = Kontraŭregula movo estas finita, kiam vi premas la horloĝon. La unua donas al la kontraŭulo du kromajn minutojn, aŭ unu en rapidaj ludoj. Pro la dua vi malvenkas.

illegal-moves_spot-it = Vi estas Blanko kaj ŝatus aroki. Kontrolu la movon, antaŭ ol ion tuŝi: eraro donus al Nigro du minutojn.
    .hint = Rigardu ĉiun kvadraton, kiun la reĝo uzus.
    .done = Same zorge kontrolu la movojn de la kontraŭulo. Se iu estas kontraŭregula, voku la arbitracianton.

illegal-moves_king-must-move = Vi provis aroki el ŝako, kaj oni remetis la pecojn. Tuŝu vian reĝon kaj poste la turon sur h1, kiel antaŭe. Kion vi devas ludi?
    .hint = Vi ne povas aroki, sed la unue tuŝita peco tamen povas moviĝi.
    .done = Pli agrable estus bloki la ŝakon, sed la reĝo devis moviĝi.

illegal-moves_looks-odd = Vi volas kapti la blankan peonon, irante malantaŭ ĝin. Blanko diras: “Tion vi ne rajtas!” Kiu pravas?
    .hint = Kiu estis la lasta movo de Blanko?
    .done = Multaj miras, kiam oni kaptas pasante. Se vi malkonsentas, restu trankvila kaj demandu la arbitracianton.

illegal-moves_forgot-to-promote = Blanko puŝas peonon al b8, lasas ĝin tie kaj premas la horloĝon. Tio estas kontraŭregula, kaj la peono devas fariĝi damo. Kiel tiam statas la ludo?
    .hint = Rigardu h2, laŭ la diagonalo de la nova damo.
    .done = Per turo Blanko venkus, sed la rajto elekti jam perdiĝis.

illegal-moves_also-illegal = Ankoraŭ du aferojn oni punas kiel kontraŭregulan movon. Unu estas premi la horloĝon sen movi. Kiu estas la alia?
    .hint = Rememoru, kiel oni arokas.
    .option-silent = Ŝaki sen diri “ŝako”
    .option-hands = Movi per du manoj kaj premi la horloĝon
    .option-slow = Pensi dek minutojn pri unu movo
    .why-silent = Ne necesas diri “ŝako”. En klubo la ludantoj silentas.
    .why-slow = Vian propran tempon vi rajtas uzi laŭplaĉe.

illegal-moves_second-time = Blanko finas duan kontraŭregulan movon en ĉi tiu ludo. Al vi restas nur la reĝo. Kia estas la rezulto?
    .hint = Memoru, kio okazas, kiam la tempo finiĝas kontraŭ sola reĝo.
    .done = Kun eĉ unu peono, kiu povus promociiĝi, vi venkus.
    .option-draw = Egalvenko
    .option-black = Nigro venkas
    .option-minutes = Mi ricevas du pliajn minutojn
    .why-black = Pro dua kontraŭregula movo oni kutime malvenkas, sed sola reĝo neniel povus mati.
    .why-minutes = Tio estas la puno por la unua. La dua finas la ludon.

illegal-moves_false-mate = Vi estas Blanko, kaj volas movi la turon al e8 kaj diri “Ŝakmato!” Mato validas nur, se la movo estas permesita. Kontrolu ĝin.
    .hint = Kio staras malantaŭ la turo, sur la diagonalo de la nigra kuriero?
    .done = Kontraŭregula movo gajnas nenion. Oni malfaras ĝin, eĉ se ĝi ŝajnas mati.
