lesson-clock = Ludi kun horloĝo
    .recap = Movu, poste premu la horloĝon per la sama mano. Tempaldono donas iom da tempo por ĉiu movo. Se via flago falas, vi malvenkas, krom se la ludo jam finiĝis aŭ la kontraŭulo neniel povus mati. Por voki la arbitracianton, haltigu la horloĝon.

clock_two-clocks = Ŝakhorloĝo estas du horloĝoj en unu skatolo, sed ili neniam iras samtempe. Post via movo vi premas vian butonon. Tio haltigas vian tempon kaj ekigas tiun de la kontraŭulo.

clock_start = La pecoj staras, kaj vi jam manpremis. Kies tempo kuras unue?
    .hint = Via tempo kuras dum via vico.
    .option-white = Tiu de Blanko
    .option-black = Tiu de Nigro
    .option-nobody = Nenies, ĝis Blanko movos
    .why-black = Nigro ankoraŭ havas nenion por pripensi. La tempo kuras por tiu, kies vico estas.
    .why-nobody = Ankaŭ la unua movo uzas tempon. La horloĝon de Blanko oni ekigas antaŭ ĝi.

clock_same-hand = Vi ĵus movis vian ĉevalon per la dekstra mano. Kiel vi finas la movon?
    .hint = Unu mano faras la tutan laboron.
    .done = Se vi forgesas premi, via propra tempo kuras plu.
    .option-left = Mi premas la horloĝon per la maldekstra
    .option-wait = Mi atendas, ke Nigro premu ĝin
    .option-right = Mi premas la horloĝon per la dekstra
    .why-left = Uzu la manon, kiu movis la pecon. Alie vi povus premi, antaŭ ol la movo finiĝis.
    .why-wait = Ĉiu premas sian propran butonon. Via tempo kurus plu.

clock_increment = Multaj ludoj havas tempaldonon: iom da kroma tempo por ĉiu movo. La via estas 5 sekundoj. Via horloĝo montras 60 sekundojn, vi uzas 10 por movo, kaj vi premas. Kion ĝi montras nun?
    .hint = Deprenu la uzitan tempon, poste alkalkulu la aldonon.
    .done = Neuzita tempo restas al vi por postaj movoj.
    .option-fifty = 50 sekundojn
    .option-fifty-five = 55 sekundojn
    .option-sixty-five = 65 sekundojn
    .why-fifty = Tiom restas antaŭ la tempaldono.
    .why-sixty-five = Vi ricevas 5 sekundojn, sed vi ankaŭ uzis 10.

clock_no-rush = Blanko movas tuj kaj batas la horloĝon. Ne imitu tion! Vi havas multe da tempo, do trovu la minacon kaj haltigu ĝin.
    .hint = Kion kune atakas la blankaj damo kaj kuriero?
    .done = Kelkaj sekundoj da rigardado povas savi la ludon.

clock_flag = Kiam via tempo finiĝas, oni diras, ke via flago falis: malnovaj horloĝoj havis etan flagon. Tio validas, kiam la arbitracianto vidas ĝin aŭ ludanto atentigas pri ĝi.

clock_last-second = Restas al vi unu sekundo. Ĉu iu movo finas la ludon, eĉ antaŭ ol vi premos la horloĝon?
    .hint = Via kuriero gardas la eliron de la nigra reĝo.
    .done = Ŝakmato tuj finas la ludon. Se via flago falos poste, vi tamen venkis.

clock_already-over = Blanko movas la reĝon. Post momento via flago falas, kaj Blanko diras: “Mi venkis per la tempo!” Kio estis sur la tabulo antaŭ la falo?
    .hint = Ĉu vi havis iun permesitan movon?
    .done = Jam estis egalvenko, do la flago ŝanĝas nenion.

clock_could-mate = Blanko havas turon kontraŭ via ĉevalo, sed la tempo de Blanko finiĝas. Vi venkas, se vi iel povus mati. Imagu, ke la ludo venis al ĉi tiu pozicio, kaj montru, ke vi povus.
    .hint = La blanka turo mem okupas la lastan liberan kvadraton. Ŝaku de tie, kie ĝi ne povas kapti vin.
    .done = Mato eblis, do vi venkas per la tempo. Kun sola reĝo vi ricevus egalvenkon.

clock_pause = Vi volas promocii vian peonon, sed sur la tablo ne estas kroma damo. Via tempo kuras. Kion vi faras?
    .hint = Kiu ĉeestas por helpi la ludantojn?
    .done = Vi rajtas haltigi la horloĝon ĉiam, kiam vi vere bezonas la arbitracianton.
    .option-rook = Mi uzas renversitan turon
    .option-pawn = Mi lasas la peonon kaj nomas ĝin damo
    .option-pause = Mi haltigas la horloĝon kaj vokas la arbitracianton
    .why-rook = Renversita turo restas turo, kaj devus moviĝi kiel turo.
    .why-pawn = Vi devas anstataŭigi la peonon per vera figuro, antaŭ ol premi la horloĝon.
