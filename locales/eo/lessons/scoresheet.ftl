lesson-scoresheet = La partia formularo
    .recap = Skribu la movojn de ambaŭ ludantoj, ĉiun post kiam ĝi estas ludita. Unu numero validas por blanka kaj nigra movoj. 1-0 estas venko de Blanko, 0-1 de Nigro, kaj ½-½ estas egalvenko. Libroj aldonas ! al bonaj movoj kaj ? al malbonaj.

scoresheet_sheet = En klubo oni skribas la movojn de ambaŭ ludantoj sur partia formularo, ĉiun post kiam ĝi estas ludita. Ĉiu numerita linio havas movon de Blanko, poste de Nigro. La parto de unu ludanto nomiĝas duonmovo.

scoresheet_keep-score = Nova ludo komenciĝas. Skribu sur la formularo la unuajn tri movojn de ĉiu ludanto. La numeroj jam estas pretaj.
    .hint = Skribu po unu duonmovon, kaj de Blanko, kaj de Nigro.
    .done = Tri movoj, aŭ ses duonmovoj. Nun ĉiu povas reludi ĉi tiun ludon laŭ via formularo.

scoresheet_three-dots = En libro tri punktoj post la numero anstataŭas la duonmovon de Blanko. Kiu peco moviĝas en 3...{ MOVE("Bd6") }?
    .hint = Post la punktoj venas la movo de Nigro.

scoresheet_slip = Via amiko ne povas reludi sian ludon, ĉar unu movo estas misskribita. Sekvu la formularon de la komenca pozicio kaj trovu la eraron.
    .hint = Memoru, kie staras ĉiu peono. Ĉu ĝi vere povas iri tien?
    .done = Eble via amiko celis { MOVE("d3") }. Unu malĝusta litero sufiĉas por fuŝi la tuton.

scoresheet_second-slip = Ankaŭ ĉi tiu formularo havas eraron. Traludu ĝin en via kapo, kaj kontrolu, ĉu ĉiu peco havas liberan vojon.
    .hint = Ĉe ĉiu movo de kuriero demandu: ĉu peono jam malfermis ĝian vojon?
    .done = Eble la skribinto konfuzis du movojn. Kontrolu vian formularon jam dum la ludo.

scoresheet_results = Fine ambaŭ ludantoj subskribas la rezulton, kun la poentoj de Blanko unue. Venko donas 1, malvenko 0 kaj egalvenko ½: do 1-0, 0-1 aŭ ½-½. Proponon de egalvenko oni notas per (=) apud la movo.

scoresheet_result = Ĉi tiu mallonga ludo finiĝis. Kiun rezulton oni skribu?
    .hint = Kiu matis? Kaj kies poentojn oni skribas unue?
    .option-white = 1-0
    .option-black = 0-1
    .option-draw = ½-½
    .why-white = Tio estas venko de Blanko, sed ĝuste Blanko estas matita.
    .why-draw = Tio estas egalvenko. La blanka reĝo estas en ŝako kaj ne havas eliron.

scoresheet_marks = Libroj aldonas opiniojn al movoj: ! estas bona kaj !! brila, ? estas eraro kaj ?? erarego. !? estas interesa kaj ?! dubinda. Sur via formularo ne skribu tiujn signojn.

scoresheet_which-mark = Blanko ĵus ludis 4.{ MOVE("Nxe5") } kaj kaptis peonon. Sed la peono havis defendanton, kaj Blanko perdos ĉevalon kontraŭ preskaŭ nenio. Kiu signo konvenas?
    .hint = Ĉu doni ĉevalon por peono estas bona interŝanĝo?
    .option-brilliant = !!
    .option-good = !
    .option-blunder = ??
    .why-brilliant = Tio estas por brila movo, ekzemple por ofero, kiu venkigas. Ĉi tiu nur perdas figuron.
    .why-good = Tio estas por bona movo. Doni 3 poentojn por 1 ne estas bone.

scoresheet_punish = En libro la lasta movo de Blanko aperas kiel 3.{ MOVE("Qg4") }?? Montru, kial ĝi meritas du demandosignojn.
    .hint = Sekvu la diagonalojn, kiuj kondukas al la blanka damo.
    .done = Kiam vi vidas ?? en libro, serĉu la respondon, kiu punas tiun movon.

scoresheet_other-letters = Ĉiu rajtas uzi la literojn de sia lingvo. En la germana K, D, T, L kaj S estas reĝo, damo, turo, kuriero kaj ĉevalo. Germano, kiu ludas per la nigraj, skribas Se7. Kiu peco moviĝas?
    .hint = Parigu la literojn kun la pecoj laŭorde. S estas la lasta.
    .done = La kvadratoj nomiĝas ĉie same. Libroj ofte presas bildetojn de la pecoj anstataŭ literoj.

scoresheet_to-the-end = Vi estas Nigro, kaj ĉi tiu ludo preskaŭ finiĝis. Kompletigu la formularon, kun ĉiuj kaptoj kaj signoj.
    .hint = Memoru: x por kapto, + por ŝako kaj # por mato.
    .done = Nun skribu 0-1, subskribu ambaŭ formularojn kaj manpremu.
