lesson-pawn-square = Ĉu la reĝo atingos la peonon?
    .recap = Imagu kadron same larĝan kiel longan, de la peono ĝis la lasta horizontalo. Se la reĝo povas eniri ĝin per sia movo, ĝi atingos la peonon. Se la peono ankoraŭ ne moviĝis, komencu la kadron unu kvadraton pli antaŭe.

pawn-square_the-square = Sekvu la diagonalon de la peono ĝis la lasta horizontalo, kaj imagu kadron ĉirkaŭ ĝi. Se la reĝo povas eniri tiun kadron per sia movo, ĝi atingos la peonon. Ĉi tie ĝi estas tro malproksima.

pawn-square_far-corner = Imagu la kadron de ĉi tiu peono, direkte al la nigra reĝo. Elektu ĝian foran angulon, kie la diagonalo de la peono atingas la lastan horizontalon.
    .hint = Iru de c5 diagonale supren kaj dekstren, paŝon post paŝo.
    .done = La kadro iras de c5 ĝis f8. Ĝi malgrandiĝas kun ĉiu paŝo de la peono.

pawn-square_step-inside = Estas la vico de Nigro. Ĉu la reĝo povas atingi ĉi tiun peonon?
    .hint = La diagonalo de la peono finiĝas sur e8.
    .done = La reĝo paŝas sur la vertikalon e, en la kadron. Se estus la vico de Blanko, ĝi malfruus.
    .option-yes = Jes
    .option-no = Ne, ĝi estas tro malproksima
    .why-no = Nun ĝi estas ekster la kadro, sed estas ĝia vico. La kadro atingas la vertikalon e, nur unu paŝon for.

pawn-square_catch-it = Eniru la kadron, kaj restu en ĝi, ĝis vi kaptos la peonon.
    .done = Diagonalaj paŝoj portis vin samtempe antaŭen kaj flanken.

pawn-square_run = Nun la peono estas via. Via reĝo estas malproksima, do ne perdu tempon.
    .done = La nigra reĝo neniam eniris la kadron.

pawn-square_double-step = La blanka reĝo ŝajnas sufiĉe proksima. Sed via peono ankoraŭ ne moviĝis.
    .done = La duobla paŝo ŝparas movon. Por tia peono komencu la kadron unu kvadraton pli antaŭe.

pawn-square_only-way = La nigra peono kuras al la horizontalo 1, do imagu ĝian kadron tiudirekte. Nur unu el viaj movoj ebligas atingi la peonon.
    .done = Per la kadro vi tuj vidas la respondon, sen kalkuli movojn.
