lesson-king-and-pawn = Reĝo kaj peono
    .recap = Por venki, iru unue per la reĝo, kaj la peono sekvu. Stariĝu kontraŭ la alia reĝo, por ke ĝi devu cedi. Por teni egalvenkon, restu antaŭ la peono kaj retiriĝu rekte. Kontraŭ randa peono atingu la angulon.

king-and-pawn_escort = Kiam la alia reĝo estas proksima, la peono bezonas helpon de sia reĝo. Ĉi tie la blanka reĝo gardas ĉiujn tri markitajn kvadratojn, do la peono povas sekure iri ĝis la fino.

king-and-pawn_last-steps = La nigra reĝo baras la vojon de via peono. Elpuŝu ĝin, kaj poste gardu la lastan kvadraton.
    .done = Nigro devis movi, kaj la sola movo liberigis la lastan kvadraton de la peono.

king-and-pawn_opposition = La reĝoj staras unu kontraŭ la alia, kaj neniu rajtas paŝi sur markitan kvadraton. Tio estas la opozicio. Kiu devas movi, tiu devas cedi. Ĉi tie devas movi Nigro, kaj la blanka reĝo preterpasos.

king-and-pawn_king-first = Iru unue per la reĝo, kaj la peono sekvu. Movu la peonon nur, kiam via reĝo liberigis la vojon.
    .done = La reĝo iris unue, kaj la peono sekvis.

king-and-pawn_face-him = Prenu la opozicion. Kiam la nigra reĝo paŝos al unu flanko, antaŭeniru ĉe la alia.
    .done = Unu peono sufiĉis por venki.

king-and-pawn_straight-back = Nun vi defendas. Kiam vi devas forlasi la kvadraton antaŭ la peono, retiriĝu rekte. Tiam vi povos stariĝi kontraŭ la blanka reĝo, de kiu ajn flanko ĝi venos.
    .done = Blanko povis nur perdi la peonon aŭ fari paton.

king-and-pawn_keep-him-out = La nigra reĝo staras antaŭ sia peono kaj volas iri plu. Haltigu ĝin per la opozicio.
    .done = La opozicio utilas ankaŭ al la defendanto.

king-and-pawn_edge-pawn = Per randa peono estas plej malfacile venki. Se via reĝo atingos la angulon antaŭ la peono, nenio povos forpeli ĝin.
    .done = Ĉe la rando la blanka reĝo ne povas ĉirkaŭiri de la alia flanko.
