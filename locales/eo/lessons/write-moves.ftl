lesson-write-moves = Skribi movojn
    .recap = Skribu la majusklon de la peco, x se ĝi kaptas, kaj la kvadraton, kien ĝi iras. Por peono sufiĉas la kvadrato. Peona kapto komenciĝas per la vertikalo de la peono: { MOVE("exd5") }.

write-moves_recipe = Nun skribos vi. Demandu tri aferojn: kiu peco moviĝis, ĉu ĝi kaptis, kaj kien ĝi iris? Ĉi tiu kuriero kaptis nenion kaj iris al c4, do oni skribas { MOVE("Bc4") }.

write-moves_piece = Blanko elirigas figuron. Skribu ĝian majusklon kaj tuj poste la kvadraton, sen spaceto.
    .hint = La kvadraton, de kiu ĝi ekiris, oni ne skribas.

write-moves_pawn = Nigro respondas per peono. Ne skribu pli, ol necesas.
    .hint = Ĉu peono havas literon?

write-moves_king-or-knight = Ĉi-foje estas du movoj, po unu de ĉiu ludanto. Atentu la literojn.
    .hint = La reĝo estas { LETTER("king") }, kaj la ĉevalo { LETTER("knight") }.

write-moves_capture = Nigro regajnas la peonon. Montru per via skribo, ke okazis kapto.
    .hint = La x venas inter la litero kaj la kvadrato.
    .done = La reguloj permesas ellasi la x, sed plej multaj ludantoj skribas ĝin, kaj ankaŭ ni.

write-moves_two-pawns = Ambaŭ blankaj peonoj povis kapti sur d5. Kaptis tiu de la vertikalo c, do la movo estas { MOVE("cxd5") }. Ĉe peona kapto oni ĉiam skribas la vertikalon, eĉ se nur unu peono povas kapti.

write-moves_other-pawn = Jen la sama pozicio, sed nun kaptas la alia peono.
    .hint = Komencu per la vertikalo, de kiu ĉi tiu peono venis.

write-moves_only-pawn = Nur unu nigra peono povas fari ĉi tiun kapton. Tamen skribu ĝin sammaniere.
    .hint = Vertikalo, poste x, poste la kvadrato.

write-moves_friend = Nigra ĉevalo ĵus kaptis kurieron sur d3. Via amiko skribis { MOVE("Ne5") }. Kio malĝustas?
    .hint = Kiun el la du kvadratoj oni devas skribi?
    .done = La movo estas { MOVE("Nxd3") }.
    .option-square = Necesas x kaj la cela kvadrato
    .option-letter = Necesas la litero de la kuriero
    .option-nothing = Nenio: la ĉevalo venis de e5
    .why-letter = La kaptitan pecon oni neniam nomas. Literon ricevas nur la peco, kiu moviĝas.
    .why-nothing = La notacio diras, kien la peco iras, ne de kie ĝi venis.

write-moves_exchange = Jen tuta interŝanĝo en la centro. Skribu ĉiujn kvar movojn, unu post la alia.
    .hint = Ĉe ĉiu movo demandu: kiu peco, ĉu ĝi kaptis, kaj kien ĝi iris?
    .done = Peono kontraŭ peono kaj ĉevalo kontraŭ ĉevalo, ĉio sur unu kvadrato.
