lesson-draw-agreement = Interkonsenti egalvenkon
    .recap = Movu, proponu egalvenkon, poste premu la horloĝon. Proponon ne eblas repreni. La kontraŭulo akceptas ĝin, aŭ rifuzas per vorto aŭ per tuŝo de peco por movi. Rigardu la tabulon, antaŭ ol respondi.

draw-agreement_agree = Kiam neniu el la ludantoj esperas venki, ili povas interkonsenti pri egalvenko. Unu diras “Mi proponas egalvenkon”, kaj la alia akceptas. La ludo tuj finiĝas.

draw-agreement_too-soon = Blanko faras la unuan movon de la ludo kaj proponas egalvenkon. Ĉu la ludo povas finiĝi tiel jam nun?
    .hint = Ĉu vi ambaŭ jam iom ludis?
    .done = Kelkaj turniroj estas pli severaj: ili malpermesas fruajn proponojn de egalvenko, aŭ eĉ ĉiujn.
    .option-yes = Jes, se mi akceptas
    .option-move = Ne, unue mi devas movi
    .option-forty = Ne, unue ni devas fari 40 movojn
    .why-yes = Ĉiu ludanto devas fari almenaŭ unu movon, kaj vi ankoraŭ ne movis.
    .why-forty = Po unu movo sufiĉas, krom se la turniro havas propran regulon.

draw-agreement_how = Gravas proponi en la ĝusta momento. Faru vian movon, diru “Mi proponas egalvenkon”, kaj poste premu la horloĝon. Tiam kuras la tempo de la kontraŭulo, kiu povas pripensi.

draw-agreement_when = Estas via vico, kaj egalvenko kontentigus vin. Kiam vi proponos ĝin?
    .hint = La kontraŭulo unue vidu vian movon, kaj ne estu ĝenata dum pensado.
    .option-after = Post mia movo, antaŭ ol premi la horloĝon
    .option-before = Nun, antaŭ mia movo
    .option-thinking = Poste, dum Nigro pensas
    .why-before = La propono validus, sed Nigro rajtas atendi vian movon, antaŭ ol respondi. Unue movu.
    .why-thinking = Tio ĝenas la kontraŭulon. Proponu, dum via propra tempo ankoraŭ kuras.

draw-agreement_decline = Blanko movas la turon kaj proponas egalvenkon. Vi rajtas rifuzi: se vi movas, tio signifas “ne”. Rigardu la tabulon, antaŭ ol respondi.
    .hint = Kion gardis la blanka turo antaŭ sia movo?
    .done = Multe pli bone ol egalvenko! Ĉiam demandu vin, kial venis la propono.

draw-agreement_no-taking-back = Vi movis vian damon kaj proponis egalvenkon. Dum Nigro pensas, vi rimarkas, ke vi minacas mati. Ĉu vi rajtas repreni la proponon?
    .hint = Propono estas promeso.
    .done = Oni ankaŭ ne rajtas aldoni kondiĉojn al propono.
    .option-yes = Jes, ĝis Nigro respondos
    .option-quick = Jes, se mi rapidos
    .option-no = Ne, Nigro ankoraŭ rajtas akcepti
    .why-yes = Propono validas, ĝis la kontraŭulo akceptas aŭ rifuzas ĝin.
    .why-quick = Kio estas dirita, tio validas. Nur Nigro povas rifuzi ĝin.

draw-agreement_level-points = Nigro proponas egalvenkon, ĉar vi ambaŭ havas same multe da poentoj sur la tabulo. Rifuzu per movo, kiu ion gajnas.
    .hint = Per unu salto la ĉevalo povas ataki kaj la nigran reĝon, kaj la turon.
    .done = Egala materialo ne ĉiam signifas egalajn ŝancojn.

draw-agreement_touched = Blanko proponas egalvenkon. Vi prenas vian turon por movi ĝin, sed ŝanĝas la opinion kaj diras “Mi akceptas”. Ĉu estas egalvenko?
    .hint = Proponon oni povas rifuzi per vortoj, sed ankaŭ sen vortoj.
    .done = Post via movo vi rajtas mem proponi. Tiam decidos Blanko.
    .option-no = Ne, la propono ne plu validas
    .option-yes = Jes, mi ne finis mian movon
    .why-yes = Tuŝi pecon por movi ĝin estas rifuzo, same kiel diri “ne”.

draw-agreement_refused = Nigro rifuzis vian proponon kaj esperas promocii la peonon. Sed vi konas egalvenkon, por kiu necesas nenies konsento.
    .hint = La nigra reĝo blokas sian propran peonon. Tenu ĝin en la angulo.
    .done = Pato tuj finas la ludon, ĉu Nigro volas, ĉu ne.

draw-agreement_need-not-ask = Vi havas multe malpli da materialo, kaj Blanko neniam konsentus pri egalvenko. Nun la blanka damo proksimiĝas. Kiel statas la ludo?
    .hint = Rigardu kaj vian reĝon, kaj vian peonon. Ĉu restas iu permesita movo?
    .done = Ne necesas proponi. La ludo jam finiĝis per egalvenko.
