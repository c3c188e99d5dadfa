lesson-special-notation = Signoj por specialaj movoj
    .recap = Ŝako estas +, kaj mato estas #. Aroko estas { MOVE("O-O") } sur la reĝflanko kaj { MOVE("O-O-O") } sur la damflanko. Kiam peono kaptas pasante, skribu la kvadraton, kien ĝi iras. Promocio finiĝas per la nova peco: { MOVE("e8=Q") }.

special-notation_check-sign = Movo, kiu ŝakas, ricevas + ĉe la fino, kiel { MOVE("Bb5+") }. Por ŝakmato oni skribas #, aŭ foje ++. La reguloj permesas ellasi tiujn signojn, sed ni skribos ilin.

special-notation_check = Skribu ĉi tiun movon de la damo, kun la necesa signo.
    .hint = Ĉu la nigra reĝo estas atakata? Ĉu Nigro povas ion fari kontraŭ tio?

special-notation_mate = La nigra turo kaptas. Rigardu la blankan reĝon, antaŭ ol elekti la signon.
    .hint = Ĉu al Blanko restas iu permesita movo?

special-notation_castling = Aroko havas proprajn signojn: { MOVE("O-O") } sur la reĝflanko kaj { MOVE("O-O-O") } sur la damflanko. Kalkulu, kiom da kvadratoj iras la turo. La regularo uzas nulojn, 0-0 kaj 0-0-0. Ambaŭ manieroj bonas.

special-notation_read-castling = Nigro rajtas aroki ambaŭflanke. Kiu turo partoprenas en { MOVE("O-O-O") }?
    .hint = La pli longa signo estas por la turo kun la pli longa vojo.

special-notation_write-castling = Du pecoj moviĝas, sed tio estas unu movo kun unu signo.
    .hint = Sur kiu flanko ĝi okazas? Ne necesas litero de peco, nek kvadrato.

special-notation_en-passant = Kiam peono kaptas pasante, oni skribas kiel ĉe ĉiu peona kapto. Nomu la kvadraton, kien iras la kaptanto. Vi rajtas aldoni e.p., laŭ la franca nomo.
    .hint = La peono ne iras tien, kie staris la kaptita peono.

special-notation_promotion = Ĉe promocio skribu la movon de la peono kaj poste la novan pecon: { MOVE("e8=Q") }. La regularo ellasas la signon = kaj metas la literon tuj post la kvadrato. Ambaŭ manieroj bonas.

special-notation_read-promotion = Legu ĉi tiun movon ĝis la fino, antaŭ ol elekti vian novan pecon.
    .hint = La litero post la kvadrato montras, kio la peono fariĝas.
    .done = La nova ĉevalo faras forkon kontraŭ la reĝo kaj la damo.

special-notation_everything = Unu movo povas esti kapto, promocio kaj eĉ pli. Skribu ĉion, en tiu ordo.
    .hint = Vertikalo, x, kvadrato, nova peco, kaj fine signo por tio, kio okazas al la reĝo.
    .done = Ankaŭ turo sufiĉus: { MOVE("bxa8=R#") }.

special-notation_castle-with-check = Nigro arokas. Vidu, kien venas la turo, antaŭ ol fini la skribon.
    .hint = La signoj de ŝako kaj mato venas ankaŭ post aroko.
