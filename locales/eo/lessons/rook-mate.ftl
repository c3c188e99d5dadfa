lesson-rook-mate = Mati per unu turo
    .recap = Uzu la turon kiel muron kaj venigu vian reĝon. Kiam la reĝoj staras vid-al-vide, ŝako de la turo repelas la solan reĝon, aŭ matas ĝin ĉe la rando. Alie faru atendan movon per la turo kaj tenu la muron.

rook-mate_show-mate = Unu turo bezonas helpon de sia reĝo. La reĝoj staras vid-al-vide, kun unu kvadrato inter si, do la blanka gardas d7, e7 kaj f7. La turo ŝakas laŭ la rando, kaj tio estas mato.

rook-mate_facing = La reĝoj staras vid-al-vide, kaj la blanka estas ĉe la rando. Ĉi-foje la rando estas vertikalo.
    .hint = Via reĝo gardas g4, g5 kaj g6. Pri la vertikalo h devas zorgi la turo.
    .done = Via reĝo gardas la eliron, kaj via turo la randon.

rook-mate_too-early = Blanko ŝakis tro frue: la reĝoj ne staras vid-al-vide. Trovu vian eliron.
    .hint = La blanka reĝo gardas nur la kvadratojn, kiujn ĝi tuŝas.
    .done = La reĝo elglitas tra f7, kaj Blanko devos denove repeli ĝin.

rook-mate_show-push = For de la rando la sama ŝako repelas la reĝon. La turo estas muro sur la horizontalo 5. Kiam la reĝoj staras vid-al-vide, ĝi ŝakas, kaj la nigra reĝo devas retiriĝi.

rook-mate_push-back = La reĝoj staras vid-al-vide meze de la tabulo. Pelu la blankan reĝon unu horizontalon pli proksimen al la rando.
    .hint = Ŝaku de flanke, laŭ la horizontalo de la reĝo. Via reĝo gardas la kvadratojn antaŭe.
    .done = La reĝo devas retiriĝi al la horizontalo 3, kaj via turo estas la nova muro.

rook-mate_show-wait = Se inter la reĝoj estas ĉevalsalto, ne postkuru. Faru atendan movon laŭ la muro. Nigro devas movi, kaj baldaŭ devos stariĝi kontraŭ via reĝo aŭ iri en la angulon.

rook-mate_only-one-way = Via turo gardas la vertikalon c, do la nigra reĝo havas nur unu movon, kaj malbonan. Lasu Nigron ludi ĝin.
    .hint = Faru atendan movon per la turo, sed ne forlasu la vertikalon c.
    .done = Nigro devis paŝi antaŭ vian reĝon. Kiam oni devas movi, kvankam ĉiu movo malutilas, tio nomiĝas movdevigo.

rook-mate_corner-trap = Nigro venigas la turon tute apud la reĝon en la angulo. Kia estas la rezulto?
    .hint = Ĉu la reĝo estas atakata? Ĉu ĝi povas moviĝi, aŭ kapti la turon?
    .done = Eĉ unu turo povas fari paton. Atentu, kiam la reĝo estas en angulo.

rook-mate_in-the-corner = La blanka reĝo fuĝis en la angulon. Lasu al ĝi nur unu movon, kaj estu preta por tiu.
    .hint = Metu vian reĝon unu ĉevalsalton for de la angulo.
    .done = La blanka reĝo povis nur stariĝi kontraŭ la via, kaj tiam la turo matis.

rook-mate_play-near-edge = La muro staras, kaj al la reĝo restas du horizontaloj. Finu la laboron, per tiom da movoj, kiom vi bezonas.
    .hint = Tenu vian reĝon unu ĉevalsalton for de la nigra. Ŝaku nur, kiam la reĝoj staras vid-al-vide.
    .done = Atendi, ŝaki, atendi, ŝaki: vi pelis la reĝon al la rando kaj matis ĝin.

rook-mate_play-black = Nun de la komenco, per la nigraj. Necesas pacienco: estas tute normale bezoni dudek movojn aŭ pli.
    .hint = Faru muron per la turo kaj venigu vian reĝon. Se la turo estas atakata, glitigu ĝin for laŭ la muro.
    .done = Tio estas la plej malfacila el la bazaj matoj en ĉi tiu kurso, kaj vi sukcesis.
