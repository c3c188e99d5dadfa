lesson-coordinates = Nomoj de la kvadratoj
    .recap = Vertikaloj havas literojn, de a ĝis h. Horizontaloj havas ciferojn, de 1 ĝis 8. La nomo de kvadrato estas litero kaj cifero, ekzemple e4. Ĉiu diagonalo estas unukolora. La vertikaloj de a ĝis d estas la damflanko, de e ĝis h la reĝflanko.

coordinates_files = Linio el kvadratoj, kiu iras de unu ludanto al la alia, nomiĝas vertikalo. Vertikaloj havas literojn: de a, maldekstre de Blanko, ĝis h, dekstre. La vertikalo e estas markita.

coordinates_pick-file = Nun mem trovu vertikalon. Ĝi havas ok kvadratojn, unu post la alia.
    .hint = Trovu la literon ĉe la rando de la tabulo. De tie iru rekte al la fora rando.
    .done = Ĉiuj ok kvadratoj havas la literon c.

coordinates_pick-rank = Linio, kiu iras trans la tabulon de maldekstre dekstren, nomiĝas horizontalo. Horizontaloj havas ciferojn: de 1 ĉe Blanko ĝis 8 ĉe Nigro.
    .hint = Trovu la ciferon ĉe la rando de la tabulo. De tie iru rekte flanken.
    .done = Ĉiuj ok kvadratoj havas la ciferon 6.

coordinates_file-or-rank = La markitaj kvadratoj formas unu linion. Kiel ĝi nomiĝas?
    .hint = Ĉu ili havas komunan literon aŭ komunan ciferon? Kiel nomiĝas tia linio?
    .done = Vertikaloj havas literojn kaj horizontaloj ciferojn, neniam inverse.
    .option-file-three = Vertikalo 3
    .option-rank-c = Horizontalo c
    .option-rank-three = Horizontalo 3
    .why-file-three = Vertikaloj havas literojn kaj iras de unu ludanto al la alia. Ĉi tiu linio iras flanken.
    .why-rank-c = Ĝi ja estas horizontalo, sed horizontaloj havas ciferojn. La literoj estas por vertikaloj.

coordinates_names = Ĉiu kvadrato kuŝas sur unu vertikalo kaj unu horizontalo, kaj de ili ĝi ricevas sian nomon. La litero venas unue. La markita kvadrato estas sur la vertikalo e kaj la horizontalo 4, do ĝi nomiĝas e4.

coordinates_find-squares = Trovu kelkajn kvadratojn laŭ iliaj nomoj. La litero montras la vertikalon, kaj la cifero la horizontalon.
    .hint = Trovu la literon ĉe la rando. Sekvu tiun vertikalon, ĝis la horizontalo kun la ĝusta cifero.

coordinates_from-black = Nun vi sidas ĉe la flanko de Nigro. La nomoj de la kvadratoj ne ŝanĝiĝas, do la vertikalo a estas dekstre, kaj la horizontalo 1 malproksime.
    .hint = De ĉi tie la literoj iras de dekstre maldekstren. Ju pli for de vi, des pli malgranda la cifero.
    .done = Ambaŭ ludantoj nomas la saman kvadraton same.

coordinates_diagonal = Diagonalojn vi jam konas danke al la kuriero: ili estas oblikvaj linioj el kvadratoj, kiuj tuŝiĝas per la anguloj. Du kvadratoj de unu el ili estas markitaj. Sekvu ĝin ambaŭdirekte ĝis la rando de la tabulo.
    .hint = Ĉiu paŝo iras unu vertikalon dekstren kaj unu horizontalon supren.
    .done = Ĉiuj kvadratoj de diagonalo estas samkoloraj. Ĉi tiuj estas malhelaj.

coordinates_wings = La reĝoj komencas sur la vertikalo e, tial la vertikaloj de e ĝis h nomiĝas reĝflanko. Tiuj de a ĝis d estas la damflanko, laŭ alia peco, la damo. El la markitaj kvadratoj, elektu tiujn sur la reĝflanko.
    .hint = Gravas nur la litero. Ĉu ĝi estas e, f, g aŭ h?
    .done = La reĝflanko estas dekstre por Blanko, kaj maldekstre por Nigro.

coordinates_halves = La horizontaloj de 1 ĝis 4 estas la duono de Blanko, kaj de 5 ĝis 8 tiu de Nigro. El la markitaj kvadratoj, elektu tiujn, kiuj estas kaj en la duono de Nigro, kaj sur la damflanko.
    .hint = Vi bezonas literon de a ĝis d, kaj ciferon de 5 ĝis 8.
    .done = De la seĝo de Nigro tiu kvarono de la tabulo estas proksime, dekstre.

coordinates_long-diagonal = Ĉiu ludanto havas helan angulon dekstre. Unu longa diagonalo ligas tiujn du angulojn. Trovu ĝin.
    .hint = Komencu en la proksima dekstra angulo de Blanko. Ĉiu paŝo iras unu vertikalon maldekstren kaj unu horizontalon supren.
    .done = Ĝi iras de h1 al a8, kaj ĉiuj ĝiaj kvadratoj estas helaj.
