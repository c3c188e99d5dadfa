lesson-piece-values = Kiom valoras la pecoj
    .recap = Peono valoras 1 poenton, ĉevalo aŭ kuriero 3, turo 5 kaj damo 9. La reĝo ne havas prezon. Poentoj helpas elekti movon, sed ne decidas, kiu venkas.

piece-values_values = Iuj pecoj povas fari pli ol aliaj. Ŝakistoj kalkulas tiel: peono valoras 1 poenton, ĉevalo 3, kuriero 3, turo 5 kaj damo 9.

piece-values_three-points = Du specoj de pecoj valoras same, kvankam ili moviĝas tute malsame. Elektu ĉiun pecon, blankan aŭ nigran, kiu valoras 3 poentojn.
    .hint = Ili valoras pli ol peono kaj malpli ol turo.
    .done = La kuriero estas pli rapida, sed la ĉevalo povas salti kaj atingas ambaŭ kolorojn.

piece-values_pawn-chooses = Via peono povas kapti unu el du pecoj. Kaptu la pli valoran.
    .hint = Ĉevalo valoras 3 poentojn. Kiom valoras turo?
    .done = Turo valoras 5 poentojn, je 2 pli ol ĉevalo.

piece-values_knight-chooses = Via ĉevalo atakas tri blankajn pecojn. Elektu la plej grandan premion.
    .hint = Trovu ĉiujn tri, antaŭ ol elekti. Kiu valoras plej multe?
    .done = La damo valoras 9 poentojn, pli ol turo kaj kuriero kune.

piece-values_two-rooks = Blanko havas damon. Nigro havas du turojn. Kies pecoj valoras pli?
    .hint = Turo valoras 5 poentojn, kaj damo 9.
    .done = Preskaŭ egale: 10 poentoj kontraŭ 9.
    .option-white = Tiuj de Blanko
    .option-black = Tiuj de Nigro
    .option-same = Ili valoras same
    .why-white = La damo estas la plej forta peco, sed ĝiaj 9 poentoj estas malpli ol 5 kaj 5.
    .why-same = Preskaŭ, sed ne tute. La damo valoras 9, kaj du turoj 10.

piece-values_count-up = Ĉiuj figuroj kaj peonoj de ludanto kune nomiĝas materialo. Sumigu la poentojn, sen la reĝoj. Kiu havas pli da materialo?
    .hint = Kalkulu 1 por peono, 3 por ĉevalo aŭ kuriero, kaj 5 por turo.
    .done = La turo kaj tri peonoj de Blanko faras 8 poentojn. La kuriero, ĉevalo kaj tri peonoj de Nigro faras 9.
    .option-black = Nigro, je 1 poento
    .option-same = Neniu: estas egale
    .option-white = Blanko, je 2 poentoj
    .why-same = La peonoj egalas, sed kuriero kaj ĉevalo faras 6 poentojn, kaj turo nur 5.
    .why-white = La turo valoras je 2 pli ol la kuriero, sed Nigro havas ankaŭ ĉevalon.

piece-values_more-than-a-pawn = Via damo povas atingi multajn kontraŭajn pecojn. Elektu tiujn, kiujn ĝi atakas kaj kiuj valoras pli ol peono.
    .hint = Sekvu ĉiun linion de la damo ĝis la unua peco. Ne elektu peonojn.
    .done = La turo sur h1 valoras 5 poentojn, sed peono ŝirmas ĝin kontraŭ via damo.

piece-values_the-king = La reĝo mankis en la listo de valoroj. Kiom da poentoj ĝi valoras?
    .hint = Ĉu eblas iam kapti reĝon?
    .done = Poentoj estas nur helpilo. Per ŝakmato vi venkas, eĉ se restas al vi tre malmultaj pecoj.
    .option-one = 1, ĉar ĝi paŝas kiel peono
    .option-ten = 10, iom pli ol la damo
    .option-none = Ĝi ne havas prezon: oni ne kaptas ĝin
    .why-one = Sen peono vi povas plu ludi, sed neniam sen via reĝo.
    .why-ten = Tiam du turoj estus justa prezo por ĝi. Sed la reĝon oni neniam fordonas, por neniu prezo.

piece-values_which-piece-takes = Pluraj el viaj pecoj povas ion kapti. Rigardu ĉiujn, antaŭ ol elekti.
    .hint = Vidu, kion povas kapti via turo, kion via kuriero, kaj kion via ĉevalo.
    .done = La unua kapto, kiun vi vidas, ne ĉiam estas la plej bona.

piece-values_guarded-prize = Via turo povas kapti ĉevalon aŭ kurieron. Ili valoras same, sed nur unu el ili estas nedefendata.
    .hint = Kiu el la du havas defendanton?
    .done = La kurieron neniu defendis. Kapti la ĉevalon kostus al vi la turon.
