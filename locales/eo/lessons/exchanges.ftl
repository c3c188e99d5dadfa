lesson-exchanges = Interŝanĝi pecojn
    .recap = Antaŭ ol kapti, rigardu, kiu povas rekapti. Kalkulu, kion vi gajnos kaj kion vi perdos. Kaptu per via malplej valora peco. Formovu vian pecon, se ĝin atakas malpli valora peco.

exchanges_even = La blanka kuriero kaptis ĉevalon, kaj la nigra peono rekaptis. Tio estas interŝanĝo. Ĉiu perdis 3 poentojn, do ĉi tiu interŝanĝo estis egala.

exchanges_take-back = Blanko ĵus kaptis vian turon. Finu la interŝanĝon, alie mankos al vi tuta turo.
    .hint = Kiu el viaj pecoj defendis tiun turon?
    .done = Turo kontraŭ turo: po 5 poentoj.

exchanges_good-trade = Ĉio, kion via ĉevalo atakas, havas defendanton. Kapto do kostos al vi la ĉevalon, sed unu el la kaptoj tamen valoras tiun prezon.
    .hint = Via ĉevalo valoras 3 poentojn. Kaptu ion pli valoran.
    .done = Turo kontraŭ ĉevalo: vi gajnas 5 poentojn kaj perdas 3.

exchanges_bad-trade = La blanka damo povus kapti la peonon sur d5. Kiel tio finiĝus por Blanko?
    .hint = Vidu, ĉu Nigro povus rekapti. Poste kalkulu la perdojn de ambaŭ.
    .done = Doni damon por peono estas tre malbona interŝanĝo. Ĉiam unue serĉu la defendanton.
    .option-wins = Blanko gajnas 1 poenton
    .option-even = Egale: po unu peco
    .option-loses = Blanko perdas 8 poentojn
    .why-wins = Tio estas nur la unua duono. Poste la peono sur e6 kaptas la damon.
    .why-even = Kalkulu poentojn, ne pecojn. Peono valoras 1, kaj damo 9.

exchanges_free-pawn = Via damo povas kapti turon, ĉevalon aŭ peonon. Ne ĉiam estas plej bone kapti la plej grandan pecon.
    .hint = Kiu el la tri ne havas defendanton?
    .done = Pli bone nedefendata peono, ol turo, kiu kostas la damon.

exchanges_cheapest-first = Du viaj pecoj atakas la ĉevalon sur d5, kaj peono defendas ĝin. Gravas, per kiu el ili vi kaptos.
    .hint = Nigro povas rekapti. Kiun pecon vi preferus perdi?
    .done = Kiam la kontraŭulo povas rekapti, kaptu per via malplej valora peco.

exchanges_two-against-one = Vi atakas du blankajn peonojn, kaj ĉiu havas unu defendanton. Kalkulu viajn atakantojn, kaj kaptu la peonon, kiun vi povas gajni.
    .hint = Vi bezonas pli da atakantoj, ol Blanko havas defendantojn.
    .done = Du atakantoj venkas unu defendanton. Se Blanko rekaptos, vi kaptos denove.

exchanges_guard-not-enough = La blanka kuriero atakas vian turon. La turo havas defendanton, sed kalkulu la interŝanĝon, antaŭ ol trankviliĝi.
    .hint = Turo valoras pli ol kuriero, do rekapti ne sufiĉas.
    .done = Defendanto ne sufiĉas, se la atakanto valoras malpli ol via peco.

exchanges_look-first = Nigro ĵus movis peonon, kaj vi povus kapti la peonon sur a7. Antaŭ ĉiu movo demandu vin, kion la kontraŭulo atakas.
    .hint = Kion atakas la peono, kiu ĵus moviĝis?
    .done = Ne utilas gajni peonon, se tio kostas ĉevalon. Unue zorgu pri viaj propraj pecoj.
