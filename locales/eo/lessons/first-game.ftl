lesson-first-game = De la unua movo ĝis mato
    .recap = Vi ludis tutan ludon: centro, disvolvo, aroko, kapto pasante, promocio kaj ŝakmato. Vi konas la regulojn, vi scias skribi la movojn, kaj vi povas sidiĝi en iu ajn klubo. Ĝuu viajn ludojn!

first-game_handshake = Venis la tempo por tuta ludo, kaj vi havas la nigrajn. Kontrolu, ke la angulo dekstre de vi estas hela, kaj manpremu.

first-game_centre = Blanko komencas per la peono de la vertikalo c. Movu en la centron la peonon, kiu staras antaŭ via reĝo.
    .hint = En sia unua movo peono rajtas fari duoblan paŝon.

first-game_knight = Blanko faras kvietan peonan movon. Disvolvu vian reĝflankan ĉevalon direkte al la centro.
    .hint = La litero { LETTER("knight") } signifas ĉevalon.

first-game_bishop = Blanko elirigas kurieron. Faru same.
    .hint = Via unua movo malfermis por ĝi diagonalon.
    .done = Nun nenio staras inter via reĝo kaj la turo sur h8.

first-game_castle = La blanka damo eliras frue, sed ankoraŭ minacas nenion. Sekurigu vian reĝon.
    .hint = Movu unue la reĝon, kaj uzu nur unu manon.
    .done = Via reĝo estas sekura. La blanka ankoraŭ staras meze.

first-game_advance = Blanko movas peonon ĉe la rando de la tabulo. Puŝu vian centran peonon en la duonon de Blanko, kie via ĉevalo defendos ĝin.
    .hint = La peono sur e5 povas fari unu paŝon.
    .done = La peono forprenas f3 de la blanka ĉevalo.

first-game_in-passing = La blanka peono de la vertikalo f provas pretergliti la vian per duobla paŝo. Nur en ĉi tiu vico vi povas ion fari pri tio.
    .hint = Kaptu ĝin, kvazaŭ ĝi farus nur unu paŝon.
    .done = Blanko devus tuj kapti vian peonon.

first-game_march-on = Anstataŭe Blanko atakas vian kurieron. Oferu ĝin: per kaptoj via peono povas atingi ion pli grandan.
    .hint = Kiu kapto portas vian peonon apud la blankan turon?
    .done = Nun la peono atakas la turon, unu paŝon antaŭ la lasta horizontalo.

first-game_keep-score = Blanko kaptas vian kurieron. Restu trankvila, kaj skribu la movon.
    .hint = Peona kapto komenciĝas per la vertikalo de la peono.

first-game_promote = Jen via rekompenco. Kaptu la turon kaj elektu la plej fortan pecon.
    .hint = Peono povas kapti kaj promociiĝi en la sama movo.
    .done = Vi havas du damojn!

first-game_finish = La blanka reĝo provas fuĝi, sed ĝiaj propraj pecoj baras la vojon. Finu la ludon.
    .hint = Kaptu kun ŝako laŭ la unua horizontalo. Blanko povas bloki nur unufoje.

first-game_well-played = Ŝakmato en dek movoj! Manpremu. Ĉu vi venkis, ĉu ne, danku la kontraŭulon pro la ludo.
