lesson-repetition = La sama pozicio denove
    .recap = Kiam la sama pozicio aperas trifoje, per kiaj ajn movoj, la ludanto, kies vico estas, rajtas postuli egalvenkon. Devas movi la sama ludanto, kun la samaj rajtoj aroki kaj kapti pasante. La kvinan fojon estas egalvenko eĉ sen postulo.

repetition_again = La ĉevaloj eliras kaj revenas, do la komenca pozicio aperis dufoje. Kiam pozicio aperas la trian fojon, vi rajtas postuli egalvenkon. Tio nomiĝas triobla ripeto.

repetition_repeat = Vi havas unu peonon malpli, do egalvenko konvenus. Via turo iris al a7 kaj revenis, kaj ankaŭ la nigra iris tien kaj reen. Ripetu plu, kaj postulu egalvenkon.
    .hint = Ludu la samajn movojn de la turo kiel antaŭe, kaj observu la nombron.
    .done = Vi ne bezonis la konsenton de Nigro. Prava postulo finas la ludon.

repetition_any-route = La ludo komenciĝas. Unue eliras kaj revenas la reĝflankaj ĉevaloj, poste la damflankaj. Neniu movo ripetiĝas. Kiel statas la ludo?
    .hint = Kalkulu poziciojn, ne movojn. Kalkulu ankaŭ la pozicion antaŭ la unua movo.
    .done = Ripetiĝi devas la pozicio. La vojo al ĝi ne gravas.

repetition_to-and-fro = La blanka turo iras trifoje tien kaj reen, dum via reĝo promenas trans la tabulon. Kiel statas la ludo?
    .hint = Pozicio estas ĉiuj pecoj kune: kaj la blankaj, kaj la viaj.
    .done = Blanko ripetis movojn, sed pro via reĝo ĉiu pozicio estis nova.

repetition_same = “La sama” signifas, ke movas la sama ludanto, kaj ke eblas la samaj movoj. Post la duobla paŝo Nigro povis kapti la peonon pasante. Nun tio ne eblas, do ĉi tiu pozicio estas nova.

repetition_lost-right = Komence vi ankoraŭ rajtis aroki. Poste via turo dufoje foriris kaj revenis, kaj same la blanka reĝo. La pecoj staras tiel la trian fojon. Kiel statas la ludo?
    .hint = Ĉu vi nun povas fari ĉion, kion vi povis la unuan fojon?
    .done = En la unua pozicio vi rajtis aroki, do ĝi estis alia. Ĉi tiu aperis nur dufoje.

repetition_claiming = En klubo oni postulas dum sia propra vico. Haltigu la horloĝon kaj voku la arbitracianton, la juĝiston de la ludo. Se la pozicio aperos triafoje post via sekva movo, skribu tiun movon kaj diru tion al la arbitracianto, antaŭ ol movi.

repetition_how-to-claim = Se via kuriero irus al d5, pozicio aperus la trian fojon. Vi volas egalvenkon. Kion vi faras?
    .hint = Postuli rajtas nur tiu, kies vico estas.
    .done = Se la pozicio aperas triafoje post movo de la kontraŭulo, simple postulu antaŭ via movo.
    .option-play = Mi movas, premas la horloĝon, poste postulas
    .option-write = Mi skribas la movon kaj vokas la arbitracianton
    .option-wait = Mi movas kaj atendas, ke iu rimarku
    .why-play = Tiam estos la vico de Nigro, kaj vi ne povos postuli. Nigro povos ŝanĝi la pozicion.
    .why-wait = Triobla ripeto ne finas la ludon per si mem. Iu devas postuli egalvenkon.

repetition_wrong-claim = Vi skribas movon kaj postulas egalvenkon, sed la arbitracianto trovas, ke la pozicio aperos nur la duan fojon. Blanko volas ludi plu. Kio okazas?
    .hint = Malprava postulo havas prezon, sed ne tre altan.
    .done = Postulo estas ankaŭ propono de egalvenko, do Blanko povis akcepti ĝin.
    .option-lose = Mi malvenkas
    .option-nothing = Nenio: mi ludas, kion mi volas
    .option-time = Blanko ricevas du minutojn, kaj mi ludas tiun movon
    .why-lose = Pro malprava postulo oni ne malvenkas. La ludo daŭras, kaj la kontraŭulo ricevas kroman tempon.
    .why-nothing = Vi devas ludi la skribitan movon, kaj la kontraŭulo ricevas kroman tempon.

repetition_fifth-time = Neniu postulis, kaj la reĝoj plu paŝas tien kaj reen. Ĉi tiu pozicio nun estas sur la tabulo la kvinan fojon. Kiel statas la ludo?
    .hint = La reguloj ne lasas ludon rondiri eterne.
    .done = Tio estas kvinobla ripeto. Ĝi finas la ludon, eĉ se ambaŭ volas daŭrigi.

repetition_endless-checks = Blanko havas turon pli kaj minacas mati sur g7. Vi komencis ŝaki. Ŝaku plu, ĝis vi povos postuli egalvenkon.
    .hint = Donu nur tiajn ŝakojn, kiuj lasas al Blanko unu solan movon.
    .done = Tio nomiĝas eterna ŝako. Ĝi jam savis multajn senesperajn ludojn.
