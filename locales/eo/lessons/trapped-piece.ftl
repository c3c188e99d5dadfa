lesson-trapped-piece = Enfermi pecon
    .recap = Peco sen sekura kvadrato estas enfermita. Ataku ĝin, prefere per io malpli valora, kaj vi gajnos ĝin. Antaŭ ol via peco iros al la rando aŭ profunde inter la kontraŭajn, kontrolu, ke ĝi povos reveni.

trapped-piece_no-way-home = La blanka kuriero kaptis peonon, kaj Nigro fermis la pordon. La kuriero ne havas sekuran kvadraton: ĝi estas enfermita. La nigra reĝo venos kaj kaptos ĝin.

trapped-piece_count-the-squares = Peco ĉe la rando havas malmultajn kvadratojn. Vidu, kien la blanka ĉevalo povus iri.
    .hint = La blankaj peonoj mem okupas du el ĝiaj kvadratoj.
    .done = Nur du kvadratoj, kaj Nigro atakas ambaŭ.

trapped-piece_on-the-rim = Nun vi estas Nigro. La ĉevalo ne havas kien fuĝi, do ataku ĝin.
    .hint = Peono estas la plej malmultekosta atakanto.
    .done = Kien ajn la ĉevalo iros, vi kaptos ĝin.

trapped-piece_in-the-corner = Unu nigra peco estas enfermita de siaj propraj amikoj. Trovu kaj ataku ĝin.
    .hint = Kiom da movoj havas la turo en la angulo?
    .done = La turo ne povas eliri ĝustatempe.

trapped-piece_pawn-net = La blankaj peonoj staras malantaŭ sia kuriero. Fermu la reton.
    .hint = Unu peona movo atakas la kurieron kaj fermas ĝian diagonalon.
    .done = Blanko povas ricevi nur peonon kontraŭ la kuriero.

trapped-piece_king-helps = La blanka ĉevalo kaptis turon en la angulo. Ne lasu ĝin reveni hejmen.
    .hint = Via reĝo povas ataki ĝin kaj samtempe gardi c7.
    .done = Ĉevalo en angulo havas nur du kvadratojn, kaj vi atakas ambaŭ.

trapped-piece_greedy-queen = La nigra damo kaptis peonon profunde en via duono. Eĉ damon eblas enfermi.
    .hint = Ataku ĝin laŭ la vertikalo b. Kiu turo devas resti por defendi a3?
    .done = Pro tiu peono Nigro devas doni damon kontraŭ turo. Antaŭ ol kapti peonon, kontrolu, ke vi povos reveni.
