lesson-castling-and-check = Aroko kaj ŝako
    .recap = Oni ne rajtas aroki el ŝako, tra atakata kvadrato aŭ en ŝakon. Gravas nur la tri kvadratoj de la reĝo: la turo rajtas esti atakata, same kiel b1 aŭ b8. Pli frua ŝako ne gravas, se la reĝo ne moviĝis.

castling-and-check_show-three-squares = Arokanta reĝo uzas tri kvadratojn: de unu ĝi ekiras, la duan ĝi trapasas, kaj sur la tria ĝi haltas. Se kontraŭa peco atakas iun el ili, la aroko devas atendi.

castling-and-check_out-of-check = La kuriero ŝakas, kaj g1 ŝajnas bona kaŝejo. Provu aroki.
    .done = Per aroko oni neniam eliras el ŝako. Anstataŭe bloku, kaptu aŭ faru ordinaran paŝon.

castling-and-check_through-check = Via reĝo ne estas en ŝako, kaj nenio atakas g8. Provu aroki sur la reĝflanko.
    .done = La regulo validas, kvankam la reĝo ne haltus sur f8.

castling-and-check_into-check = Blanko ne estas en ŝako, kaj nenio atakas f1. Blanko volas aroki.
    .hint = La reĝo uzas tri kvadratojn. Rigardu la lastan.
    .done = Neniu movo rajtas meti vian propran reĝon en ŝakon, eĉ ne aroko.

castling-and-check_rook-attacked = La blanka kuriero atakas la turon sur h8. Nigro volas aroki kaj per la sama movo savi la turon.
    .hint = Ĉu iu el la tri kvadratoj de la reĝo estas atakata?
    .done = Atakata turo rajtas aroki. Nur la kvadratoj de la reĝo devas esti sekuraj.

castling-and-check_rook-crosses = La nigra turo atakas b1, kiun via turo devas trapasi. Tamen aroku, kaj atentu, kiujn kvadratojn uzas via reĝo.
    .hint = La reĝo iras du kvadratojn direkte al a1, ne pli.
    .done = La reĝo uzis e1, d1 kaj c1. La kvadrato b1 devas esti malplena, sed rajtas esti atakata.

castling-and-check_earlier-check = Antaŭ momento Blanko estis en ŝako kaj blokis per peono. La kuriero retiriĝis, kaj nun Blanko volas aroki.
    .hint = Ĉu la reĝo moviĝis? Ĉu ĝi nun estas en ŝako?
    .done = Blanko respondis al la ŝako per peono, kaj tiel konservis la rajton aroki.

castling-and-check_choose-a-side = Viaj reĝo kaj turoj neniam moviĝis, kaj ambaŭ flankoj estas liberaj. Sed nur unu aroko estas permesita.
    .hint = Sekvu la diagonalon de la blanka kuriero ĝis via rando de la tabulo.
    .done = La kuriero sur b3 atakas g8, do la reĝflanko ne eblis. Nenio atakas e8, d8 aŭ c8.

castling-and-check_shut-the-line = La kuriero sur a6 malhelpas vin aroki, sed nur provizore. Haltigu ĝian atakon, poste aroku. Nigro ne movos.
    .hint = Atakon kontraŭ kvadrato oni blokas same kiel ŝakon.
    .done = Kiam la diagonalo estis blokita, la reĝo povis sekure trapasi f1.
