lesson-fifty-moves = La regulo pri 50 movoj
    .recap = Kiam ambaŭ faris po 50 movojn sen kapto kaj sen peona movo, la ludanto, kies vico estas, rajtas postuli egalvenkon. Ĉiu kapto aŭ peona movo rekomencas la kalkulon. Kiam ili faris po 75, estas egalvenko eĉ sen postulo, krom se la lasta movo matas.

fifty-moves_count = Ludo devas progresi. Kiam ĉiu ludanto faris 50 movojn sinsekve sen kapto kaj sen peona movo, oni rajtas postuli egalvenkon. Tio estas la regulo pri 50 movoj.

fifty-moves_fiftieth = Blanko jam longe ĉasas vian reĝon kaj faris 50 movojn. Faru vian kvindekan, kaj postulu egalvenkon.
    .hint = La nombro kreskas per ĉiu movo, kiu estas nek kapto, nek peona movo.
    .done = Blanko havis kvindek movojn por trovi la maton. Tuta turo pli, kaj tamen nur egalvenko!

fifty-moves_keep-going = Nun vi mem volas venki. Delonge nenio estis kaptita, kaj unu plia movo plenigus la kvindek. Rekomencigu la kalkulon.
    .hint = Ne nur kapto rekomencas la kalkulon.
    .done = Post peona movo oni rekomencas kalkuli de nulo, same kiel post kapto.

fifty-moves_who-resets = La nombro jam estas alta. Kiuj nigraj pecoj povus nuligi ĝin per sia sekva movo?
    .hint = Serĉu peonojn, kiuj povas moviĝi, kaj pecojn, kiuj povas kapti. Ŝako ne sufiĉas.
    .done = Nur kaptoj kaj peonaj movoj estas progreso. Ŝakoj kaj aroko ne.

fifty-moves_each-side = Post la lasta kapto aŭ peona movo Blanko faris 25 movojn, kaj Nigro 25. “Jen kvindek!” diras Nigro. Kiel statas la ludo?
    .hint = Kiom da movoj devas fari ĉiu ludanto?
    .done = Necesas 50 movoj de Blanko kaj 50 de Nigro. Vi estas nur duonvoje.

fifty-moves_sixty = Ĉiu ludanto jam faris 60 movojn sen kapto kaj sen peona movo. Neniu diris ion. Kiel statas la ludo?
    .hint = Ĉu ĉe kvindek io okazas per si mem?
    .done = La ludo daŭras, ĝis iu postulos. Vi ankoraŭ povas fari tion dum via vico.

fifty-moves_touched = La kvindek movoj estas faritaj. Vi prenas vian reĝon por movi ĝin, kaj nur tiam memoras la regulon. Ĉu vi rajtas postuli nun?
    .hint = Kio okazis al propono de egalvenko, kiam vi tuŝis pecon?
    .done = Same estas ĉe ripeto: postulu, antaŭ ol ion tuŝi.
    .option-yes = Jes, mi ankoraŭ ne movis
    .option-never = Ne, kaj neniam plu en ĉi tiu ludo
    .option-later = Ne, sed en posta vico jes
    .why-yes = Se vi tuŝis pecon por movi ĝin, vi ne plu povas postuli en tiu vico.
    .why-never = Vi perdas la rajton nur por ĉi tiu vico. Se la kalkulo daŭros, vi povos postuli venontfoje.

fifty-moves_seventy-five = Ankoraŭ neniu postulis. Nigro movas, kaj nun ambaŭ faris po 75 movojn sen kapto kaj sen peona movo. Kiel statas la ludo?
    .hint = Ripeto havas duan limon, ĉe kiu ne necesas postuli. Ankaŭ ĉi tiu regulo havas tian.
    .done = La regulo pri 75 movoj tuj finas la ludon, eĉ se ambaŭ volas daŭrigi.

fifty-moves_mate-first = Post via sekva movo ambaŭ estos farintaj po 75 movojn. Nur unu speco de movo ankoraŭ povas venkigi vin.
    .hint = La reĝoj staras vid-al-vide, kaj la blanka estas ĉe la rando.
    .done = Ŝakmato validas antaŭ ĉio, eĉ en la plej lasta movo.

fifty-moves_hold-on = Vi havas unu kurieron malpli, sed ĝis egalvenko restas nur du movoj. Gardu vian turon: kapto rekomencus la kalkulon.
    .hint = La kuriero atakas vian turon. Trovu kvadraton, kie nenio povas kapti ĝin.
    .done = Vi eltenis. Po kvindek movoj, kaj jen egalvenko.
