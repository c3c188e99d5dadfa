lesson-pin-limits = Kion povas najlita peco
    .recap = Peco najlita al sia reĝo rajtas moviĝi laŭ la linio de la najlo, se ĝi kapablas tion, kaj eĉ kapti la najlanton. Ĝi plu atakas kiel kutime: ĝi ŝakas, defendas siajn amikojn kaj fortenas la kontraŭan reĝon.

pin-limits_show-along = Najlita peco ne ĉiam estas senmova. La turo sur d3 ne rajtas forlasi la vertikalon d, sed ĝi povas iri laŭ ĝi, ĉar tie ĝi plu ŝirmas la reĝon.

pin-limits_along-the-line = La kuriero najlas vian damon al via reĝo. Restas al la damo nur kelkaj movoj.
    .hint = Ĝi devas resti inter la reĝo kaj la kuriero, aŭ kapti la kurieron.
    .done = Ĉiuj kvar kvadratoj kuŝas sur la diagonalo de la najlo.

pin-limits_take-the-pinner = Blanko najlis vian kurieron, sed ion forgesis. Punu la eraron.
    .hint = Via kuriero moviĝas ĝuste laŭ tiu linio, sur kiu ĝi estas najlita.
    .done = Kiam vi kaptas la najlanton, la najlo malaperas. Via reĝo do tute ne venas en ŝakon.

pin-limits_pawn-on-file = La turo najlas la peonon sur e4 al la blanka reĝo. Blanko volas puŝi tiun peonon unu kvadraton antaŭen.
    .hint = Ĉu la peono ankoraŭ starus inter la turo kaj la reĝo?
    .done = Kapti la ĉevalon sur d5 estus kontraŭregule, ĉar la peono forlasus la vertikalon e.

pin-limits_who-can-move = Tri viaj pecoj estas najlitaj al via reĝo. Rigardu laŭvice ĉiun figuron kaj peonon, kaj ne forgesu la reĝon.
    .hint = Najlita peco povas moviĝi nur laŭ la linio de sia najlo. Ĉevalo neniam povas tion.
    .done = La turo povas gliti laŭ la linio de la najlo. La ĉevalo ne povas, kaj ankaŭ ne kuriero najlita laŭ vertikalo.

pin-limits_break-with-check = Via ĉevalo estas najlita nur al via damo, do ĝi rajtas moviĝi. Se ĝi ŝakos, Nigro ne havos tempon kapti la damon.
    .hint = Kiam la ĉevalo foriras, via damo atakas la kurieron. Ĉu iu defendas la kurieron?
    .done = Nigro devas respondi al la ŝako, kaj poste vi kaptos la kurieron, kiu najlis vian ĉevalon.

pin-limits_still-attacks = Via turo najlas la nigran ĉevalon, do tiu ne povas moviĝi. Ĉu la kvadratoj, kiujn ĝi atakas, nun estas sekuraj por via reĝo? Provu paŝi al f3.
    .done = Najlita peco plu atakas ĉiun kvadraton, kiun ĝi atakus sen la najlo.

pin-limits_pinned-checker = Nigro ŝakas, kaj Blanko blokas per la ĉevalo. Nun tiu ĉevalo estas najlita. Kiel fartas la nigra reĝo?
    .hint = Kiujn kvadratojn atakas la ĉevalo sur e4? Ĉu la najlo ŝanĝas tion?
    .done = La ĉevalo ne rajtus iri al f6, sed ĝi tamen ŝakas.

pin-limits_pinned-helper = La turo sur g6 najlas vian ĉevalon. La ĉevalo tamen povas helpi vian damon, tute sen moviĝi.
    .hint = Kiujn kvadratojn apud la nigra reĝo atakas la ĉevalo?
    .done = La reĝo ne rajtas kapti vian damon, ĉar la najlita ĉevalo plu defendas ĝin.

pin-limits_castle-past-it = La nigra turo sur e7 najlas la ĉevalon al la blanka reĝo. La nigra reĝo kaj la alia turo neniam moviĝis, kaj Nigro volas aroki.
    .hint = Kiujn kvadratojn uzas la reĝo, kaj kiujn atakas la ĉevalo?
    .done = Ĉu najlita, ĉu ne, la ĉevalo atakas f8, kaj la reĝo ne rajtas trapasi tiun kvadraton.
