lesson-board = La tabulo
    .recap = Du ludantoj, Blanko kaj Nigro, ludas sur tabulo el 64 helaj kaj malhelaj kvadratoj. Ĉiu havas helan angulon dekstre. La celo estas ŝakmato: ataki la kontraŭan reĝon tiel, ke nenio povas savi ĝin.

board_first-move = Vi jam scias, kiel moviĝas ĉiuj ses pecoj. Komencu kun malnova amiko: konduku la turon al la stelo, al kiu montras la sago.
    .hint = Elektu la pecon kaj poste la stelon. Aŭ tajpu iliajn lokojn: la literon sube, poste la ciferon flanke.
    .done = Nun ni rigardu la tabulon mem.

board_welcome = Ŝako estas ludo por du homoj. Ili sidas unu kontraŭ la alia ĉe tabulo, kiu havas ok vicojn kun po ok kvadratoj.

board_first-square = Kelkaj taskoj petas kvadraton anstataŭ movo. Elektu la markitan kvadraton. Vi povas ankaŭ tajpi ĝian nomon: la literon sub ĝi kaj poste la ciferon flanke.
    .hint = La literoj estas sub la tabulo, kaj la ciferoj ĉe ĝia flanko.
    .done = Tiel oni montras kvadraton. Kiam vi ne scias, kion fari, petu konsileton.

board_corners = Unu respondo povas havi plurajn kvadratojn. Elektu la kvar angulojn de la tabulo.
    .hint = La literoj iras de a maldekstre ĝis h dekstre. La ciferoj iras de 1, plej proksime al vi, ĝis 8.
    .done = Du anguloj estas helaj, kaj du malhelaj.

board_how-many = La tabulo havas ok vicojn, kaj en ĉiu estas ok kvadratoj. Kiom da kvadratoj estas entute?
    .hint = Kalkulu, kiom estas okoble ok.
    .done = Duono el ili estas helaj, kaj duono malhelaj: po 32.
    .option-sixteen = 16
    .option-sixty-four = 64
    .option-hundred = 100
    .why-sixteen = Tio estas nur du vicoj. La tabulo havas ok.
    .why-hundred = Tio estus dekoble dek. Sur ŝaktabulo estas okoble ok.

board_light-and-dark = Helaj kaj malhelaj kvadratoj alternas, kiel kaheloj sur planko. La markita kvadrato estas malhela. Elektu la kvar helajn, kiuj tuŝas ĝin.
    .hint = Kvadratoj kun komuna flanko havas malsamajn kolorojn. Tiuj, kiuj tuŝiĝas nur per angulo, estas samkoloraj.
    .done = Ĉiu paŝo supren, malsupren, dekstren aŭ maldekstren ŝanĝas la koloron.

board_light-on-right = La tabulon oni devas meti ĝuste: la angulo ĉe via dekstra mano estu hela. Memoru: dekstre hele!

board_turn-the-board = Vi sidiĝas por ludi, sed la angulo ĉe via dekstra mano estas malhela. Kion fari?
    .hint = La angulo ĉe via maldekstra mano estas hela. Kiel venigi helan angulon dekstren?
    .done = Nun ambaŭ ludantoj havas helan angulon dekstre.
    .option-nothing = Nenion: tio ne gravas
    .option-half = Turni la tabulon je duona rondo
    .option-quarter = Turni ĝin je kvarona rondo
    .why-nothing = Laŭ la reguloj ĉiu ludanto devas havi helan angulon dekstre.
    .why-half = Kontraŭaj anguloj estas samkoloraj, do vi denove ricevus malhelan.

board_two-sides = Unu ludanto havas la blankajn pecojn kaj nomiĝas Blanko. La alia havas la nigrajn kaj nomiĝas Nigro. Tiel la pecoj staras komence de la ludo.

board_whose-pieces = Dum la ludo la pecoj disiras sur la tabulo. Elektu ĉiujn, kiuj apartenas al Nigro.
    .hint = Rigardu la koloron de la peco, ne tiun de ĝia kvadrato.
    .done = Peco apartenas al la sama ludanto, kie ajn ĝi staras.

board_other-chair = Nun vi sidas sur la seĝo de Nigro, do la literoj kaj ciferoj iras inverse. Elektu la angulon ĉe via dekstra mano.
    .hint = De ĉi tie la litero a estas dekstre, kaj la cifero 8 plej proksime al vi.
    .done = Ankaŭ ĝi estas hela. La regulo validas por ambaŭ ludantoj.

board_the-kings = La du markitaj pecoj estas la reĝoj. Por venki, ataku la kontraŭan reĝon tiel, ke nenio povas savi ĝin. Tio estas ŝakmato, kaj la ludo tuj finiĝas: la reĝon oni neniam kaptas.

board_the-aim = Via amiko neniam ludis ŝakon, kaj demandas, kiel oni venkas. Kion vi respondas?
    .hint = Pensu pri la sola peco, kiu neniam forlasas la tabulon.
    .done = Baldaŭ vi mem faros ŝakmaton.
    .option-checkmate = Ataku la reĝon tiel, ke nenio savas ĝin
    .option-take-king = Forprenu la reĝon de la tabulo
    .option-take-all = Kaptu ĉiujn kontraŭajn pecojn
    .why-take-king = La reĝon oni neniam kaptas. La ludo finiĝas, tuj kiam ĝi estas atakata kaj nenio povas savi ĝin.
    .why-take-all = Kapti pecojn utilas, sed tio ne estas la celo. Eblas venki, dum ĉiuj pecoj ankoraŭ staras sur la tabulo.
