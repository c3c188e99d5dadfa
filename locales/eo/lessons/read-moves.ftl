lesson-read-moves = Legi movojn
    .recap = Oni skribas la literon de la peco kaj la kvadraton, kien ĝi iras: { MOVE("Nf3") }. Peono ne havas literon: { MOVE("e4") }. La signo x montras kapton: { MOVE("Bxc6") }. Kiam peono kaptas, unue venas la vertikalo, de kiu ĝi ekiris: { MOVE("dxc6") }.

read-moves_letters = Ŝakistoj skribas movojn per mallonga kodo, la algebra notacio. Ĉiu figuro havas majusklon: { LETTER("king") } por reĝo, { LETTER("queen") } por damo, { LETTER("rook") } por turo, { LETTER("bishop") } por kuriero kaj { LETTER("knight") } por ĉevalo.

read-moves_letter-and-square = Oni skribas la literon de la peco kaj la koordinatojn de la kvadrato, kien ĝi iras. Ĉi tiu movo de ĉevalo estas { MOVE("Nc3") }. Multaj esperantistoj uzas la anglajn literojn; en la agordoj vi povas elekti ankaŭ la Esperantajn.

read-moves_knight = Nun legu vi. La notacio ne diras, de kie la peco ekiras, do vi devas mem trovi ĝin.
    .hint = La litero { LETTER("knight") } signifas ĉevalon. Nur unu el la viaj povas atingi tiun kvadraton.

read-moves_from-black = La nomoj de la kvadratoj ne ŝanĝiĝas, kiam vi ludas per la nigraj. Por vi la vertikalo a estas dekstre.
    .hint = La litero { LETTER("bishop") } signifas kurieron. Kiu el la viaj havas liberan diagonalon?

read-moves_whose-letter = Kvar blankaj pecoj povas iri al e2, do la litero gravas. Kiu el ili moviĝas en { MOVE("Ke2") }?
    .hint = La reĝo estas { LETTER("king") }, kaj la ĉevalo { LETTER("knight") }.
    .done = La tri aliaj movoj estus { MOVE("Qe2") }, { MOVE("Be2") } kaj { MOVE("Ne2") }.

read-moves_pawns = Peonoj ne havas literon. Kiam vi vidas nur kvadraton, ekzemple { MOVE("d4") }, tien iras peono. Simplan kaj duoblan paŝon oni skribas same.

read-moves_no-letter = Nigraj kuriero, ĉevalo kaj peono ĉiuj povas iri al d6. Kiu el ili moviĝas, se vi legas nur { MOVE("d6") }?
    .hint = En ĉi tiu movo ne estas majusklo.

read-moves_capture = La signo x signifas “kaptas”. La kvadrato post ĝi montras, kie okazas la kapto. La kaptitan pecon oni ne nomas.
    .hint = Legu ĝin tiel: “kuriero kaptas sur c6”.

read-moves_pawn-capture = Du viaj peonoj povas kapti la kurieron. Tial peona kapto komenciĝas per minusklo: la vertikalo, de kiu la peono venas.
    .hint = Legu ĝin tiel: “la peono de la vertikalo d kaptas sur c6”.
    .done = La alia kapto estus { MOVE("bxc6") }.

read-moves_small-letter = Kaj peono, kaj kuriero povas kapti la ĉevalon sur c3. Kiu el ili moviĝas en { MOVE("bxc3") }?
    .hint = Majusklo signifas figuron. Minusklo signifas vertikalon.
    .done = La kapto per la kuriero estus { MOVE("Bxc3") }.

read-moves_read-a-fork = Nun legu sen ion movi. Kiu el ĉi tiuj movoj faras forkon kontraŭ la blankaj reĝo kaj turo?
    .hint = Trovu ĉiun kvadraton sur la tabulo, kaj imagu la pecon sur ĝi.
    .done = Vi ĵus ludis movon en via kapo. Tiel ŝakistoj legas ŝaklibrojn.
    .option-rook = Per la turo: { MOVE("Rc8") }
    .option-b-three = Per la ĉevalo: { MOVE("Nb3") }
    .option-e-two = Per la ĉevalo: { MOVE("Ne2") }
    .option-f-three = Per la ĉevalo: { MOVE("Nf3") }
    .why-rook = Sur c8 via turo atakus nur la blankan turon, kaj tiu povus kapti ĝin.
    .why-b-three = Sur b3 la ĉevalo atakas la turon, sed ne la reĝon.
    .why-f-three = Sur f3 la ĉevalo ŝakas la reĝon, sed ne atakas la turon.
