lesson-promotion = Promocio
    .recap = Peono, kiu atingas la lastan horizontalon, devas en la sama movo fariĝi damo, turo, kuriero aŭ ĉevalo de sia koloro. La nova peco agas tuj. Ne gravas, kiuj pecoj estas kaptitaj, do vi povas havi plurajn damojn.

promotion_show-promotion = Peono, kiu atingas la foran randon de la tabulo, fariĝas damo, turo, kuriero aŭ ĉevalo. Tio nomiĝas promocio, aŭ rangaltiĝo. La nova peco anstataŭas la peonon en la sama movo.

promotion_first-queen = Al via peono mankas unu paŝo ĝis la lasta horizontalo. Movu ĝin tien kaj elektu damon, kiel oni faras preskaŭ ĉiam.
    .hint = Movu la peonon rekte antaŭen, poste elektu la novan pecon.
    .done = Peono, kiu valoris 1 poenton, fariĝis damo, kiu valoras 9.

promotion_run-home = La nigraj peonoj promociiĝas sur la horizontalo 1. La blanka reĝo postkuros, do ne malŝparu movon.
    .hint = Elektu la peonon kun libera vojo, kaj puŝu ĝin senhalte.
    .done = La reĝo estis tro malproksime. Peono kun libera vojo povas decidi la ludon.

promotion_what-it-becomes = Blanko tuj movos la peonon al c8. Kio rajtas stari sur c8 post tiu movo?
    .hint = Oni povas elekti el kvar specoj de pecoj, kaj nur unu koloron.
    .done = La peono devas fariĝi damo, turo, kuriero aŭ ĉevalo de sia propra koloro.
    .option-pawn = La peono, por promociiĝi poste
    .option-king = Dua blanka reĝo
    .option-black-knight = Nigra ĉevalo
    .option-white-bishop = Blanka kuriero
    .why-pawn = Promocio ne povas atendi. Ĝi estas parto de la movo al la lasta horizontalo.
    .why-king = Peono neniam fariĝas reĝo. Ĉiu ludanto havas ĝuste unu.
    .why-black-knight = La nova peco ĉiam havas la saman koloron kiel la peono.

promotion_blocked = Nigro volas movi la peonon rekte antaŭen, kapti la ĉevalon kaj ricevi damon.
    .hint = Por la lasta paŝo validas la samaj reguloj kiel por ĉiu peona movo.
    .done = Promocio ne estas escepto: blokita peono devas atendi.

promotion_by-capture = La ĉevalo blokas vian peonon, sed estas alia vojo al la lasta horizontalo.
    .hint = Peonoj kaptas diagonale.
    .done = Vi kaptis kaj promociis per unu sola movo.

promotion_second-queen = Blanko ankoraŭ havas la damon sur d2, kaj volas promocii la peonon al dua damo.
    .hint = Ĉu oni rajtas elekti nur pecon, kiun oni jam perdis?
    .done = Vi rajtas havi du damojn, eĉ naŭ. Tute ne gravas, kiuj pecoj estas kaptitaj.

promotion_acts-at-once = La nova peco atakas tuj, kiam ĝi aperas. Uzu tion por fini la ludon.
    .hint = La blankan reĝon enfermas ĝiaj propraj peonoj. Kiuj pecoj atakas laŭ horizontalo?
    .done = La nova peco matis en la sama movo, en kiu ĝi naskiĝis.

promotion_safe-square = Via peono povas promociiĝi sur du kvadratoj. Novan damon eblas kapti kiel ĉiun alian pecon, do elektu zorge.
    .hint = La ĉevalo logas vin. Ĉu io defendas ĝin?
    .done = Sur c8 la kuriero kaptus vian novan damon. Sur d8 ĝi estas sekura.

promotion_passing-through = Via peono sur a4 estas blokita, kaj la blanka peono ĵus iris de b2 al b4. Trovu vojon al la lasta horizontalo.
    .hint = Speciala kapto metus vian peonon sur liberan vertikalon, sed nur se vi faros ĝin nun.
    .done = Vi kaptis pasante kaj malfermis la vojon. Ĉe ĝia fino atendis promocio.
