lesson-castling-rights = Kiam oni rajtas aroki
    .recap = Peco inter reĝo kaj turo malhelpas arokon nur provizore. Se turo moviĝis, vi neniam plu povos aroki kun ĝi. Se la reĝo moviĝis, vi perdas la rajton ambaŭflanke. Reveni ne helpas.

castling-rights_show-conditions = Por aroki, vi bezonas reĝon kaj turon, kiuj neniam moviĝis. Krome ĉiuj kvadratoj inter ili devas esti malplenaj. Do komence de la ludo neniu povas aroki.

castling-rights_piece-between = La blanka ĉevalo forlasis g1, kaj la reĝo kaj la turo ne moviĝis. Provu aroki sur la reĝflanko.
    .done = Tio malhelpas arokon nur provizore. Kiam la kuriero forlasos f1, la vojo estos libera.

castling-rights_clear-the-way = Liberigu la reĝflankon, poste aroku tie. Dume Blanko ne movos.
    .hint = Du pecoj staras inter via reĝo kaj la turo sur h8. Ĉiu bezonas unu movon.
    .done = Ĉevalo eksteren, kuriero eksteren, aroko: multaj ludoj komenciĝas per tiu plano.

castling-rights_knight-at-home = Nigro elirigis la damon kaj kurieron, kaj nun volas aroki sur la damflanko.
    .hint = Ankaŭ la turo devas vojaĝi. Rigardu ĉiun kvadraton inter e8 kaj a8.
    .done = La reĝo ne trapasas b8, sed la turo jes. Ĉiuj tri kvadratoj devas esti malplenaj.

castling-rights_king-came-back = La blanka reĝo paŝis al e2 kaj revenis hejmen. Ĉio ŝajnas preta, do provu aroki sur la reĝflanko.
    .done = Per unu movo de la reĝo vi perdas la rajton aroki ambaŭflanke, ĝis la fino de la ludo.

castling-rights_rook-came-back = Unu el viaj turoj foriris kaj revenis. Turo, kiu moviĝis, neniam plu povas aroki, sed la alia ankoraŭ povas.
    .hint = La turo de h8 iris al g8 kaj revenis.
    .done = Movo de turo forprenas la rajton aroki nur sur ĝia propra flanko.

castling-rights_other-rook = Blanko ĵus movis turon de a1 al c1, kaj Nigro respondis. Nun Blanko volas aroki sur la reĝflanko.
    .hint = Kiuj du pecoj partoprenas en ĉi tiu aroko? Ĉu iu el ili moviĝis?
    .done = La reĝo kaj la turo sur h1 neniam moviĝis. La alia turo ne gravas.

castling-rights_enemy-between = La nigraj reĝo kaj turo neniam moviĝis. Nigro ŝatus aroki sur la reĝflanko kaj survoje kapti la kurieron.
    .hint = La kvadratoj devas esti malplenaj. Ĉu gravas, kies peco staras tie?
    .done = Peco de iu ajn koloro malhelpas arokon. Per aroko oni neniam kaptas.

castling-rights_now-or-never = La blanka turo iris de h1 al g1 kaj reen. La reĝo kaj la alia turo ne moviĝis. Kie Blanko eble povos aroki poste en ĉi tiu ludo?
    .hint = Barantaj pecoj povas foriri. Faritan movon ne eblas nuligi.
    .done = La reĝflanko estas perdita por ĉiam. La damflanko estas nur provizore barita.
    .option-either = Sur ambaŭ flankoj
    .option-neither = Sur neniu flanko
    .option-queenside = Nur sur la damflanko
    .option-kingside = Nur sur la reĝflanko
    .why-either = La turo sur h1 jam moviĝis. Ĝia reveno ne redonas la rajton aroki kun ĝi.
    .why-neither = La reĝo kaj la turo sur a1 neniam moviĝis, kaj la pecoj inter ili ankoraŭ povas foriri.
    .why-kingside = La reĝflanko estas pli libera, sed ĝia turo jam moviĝis. Tiu flanko estas perdita por ĉiam.

castling-rights_keep-the-right = Vi estas en ŝako. Se la reĝo forpaŝos, vi perdos la rajton aroki. Konservu tiun rajton, sed ne fordonu pecon.
    .hint = Bloku per peco sur kvadrato, kie via reĝo defendos ĝin.
    .done = Via reĝo ne moviĝis, do vi ankoraŭ povos aroki poste.
