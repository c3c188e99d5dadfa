lesson-pin = La najlo
    .recap = Najlita peco ŝirmas pli valoran kontraŭ kuriero, turo aŭ damo. Se ĝi ŝirmas la reĝon, ĝi ne rajtas forlasi la linion. Alie ĝi rajtas, sed tio kutime multe kostas. Najlitan pecon ataku ankoraŭfoje: ĝi ne facile fuĝos.

pin_show-pin = La kuriero sur b4 atakas la ĉevalon sur c3, kaj malantaŭe, sur la sama diagonalo, staras la blanka reĝo. Nur la ĉevalo ŝirmas la reĝon, do ĝi estas kvazaŭ najlita al sia loko. Tio estas najlo.

pin_cannot-move = Vidu, kion la najlo faras al via ĉevalo. Provu movi ĝin de c3 al b5.
    .done = Najlo al la reĝo nomiĝas absoluta najlo, ĉar la reguloj malpermesas forlasi la linion.

pin_find-the-pins = Kurieroj, turoj kaj damoj povas najli, kaj ankaŭ peono povas esti najlita. Via reĝo havas pli da zorgoj, ol ŝajnas.
    .hint = Rigardu de via reĝo laŭ ĉiu linio: ĉu tie estas unu via peco, kaj poste kontraŭa, kiu moviĝas laŭ tia linio?
    .done = La kuriero najlas la ĉevalon, la turo la kurieron, kaj la damo la peonon sur f7.

pin_pin-the-queen = La nigra damo staras sur la sama vertikalo kiel ĝia reĝo. Zorgu, ke ĝi ne povu foriri de tie.
    .hint = Metu turon sur tiun vertikalon, kie via alia turo defendos ĝin.
    .done = La damo ne povas forlasi la vertikalon e. Nigro povas nur interŝanĝi ĝin kontraŭ turo.

pin_pin-the-rook = Turo najlita laŭ diagonalo tute ne povas moviĝi. La blanka turo vagis sur malbonan kvadraton.
    .hint = La turo kaj la blanka reĝo estas sur unu diagonalo. Venigu tien vian kurieron.
    .done = La turo ne povas foriri de d4, kaj via kuriero kaptos ĝin per la sekva movo.

pin_show-relative = Peco povas esti najlita ankaŭ al iu ajn pli valora peco. La ĉevalo sur f6 ŝirmas la damon sur d8 kontraŭ la kuriero. Tio nomiĝas relativa najlo.

pin_legal-but-costly = Nigro tamen volas movi la najlitan ĉevalon. Ni demandas, ĉu la reguloj permesas tion, ne ĉu tio estas saĝa.
    .hint = Ĉu la movo lasus la nigran reĝon en ŝako?
    .done = Nur najlo al la reĝo malpermesas movon. Ĉi tiu movo estas permesita, sed ĝi elmetas la damon al atako.

pin_pay-the-price = Nigro formovis la najlitan ĉevalon. Montru, kial tio estis eraro.
    .hint = Kion ŝirmis la ĉevalo?
    .done = Nigro povas kapti vian kurieron, sed vi gajnis damon, 9 poentojn, kontraŭ nur 3.

pin_attack-again = Via turo najlas la ĉevalon, sed peono defendas tiun, do kapti nun estus malbona interŝanĝo. La ĉevalo ne povas fuĝi: ataku ĝin ankaŭ per io malpli valora.
    .hint = Kiu el viaj peonoj povas ataki e4 per unu movo?
    .done = La ĉevalo ne povas fuĝi de la peono. Vi gajnos ĝin, kaj perdos maksimume peonon.

pin_pinned-guard = Najlita peco estas malbona gardisto. Unu nigra peono nur ŝajnas gardi, do via ĉevalo povas ensalti.
    .hint = Via kuriero najlas la peonon sur f7. Kiu salto de la ĉevalo atakas la damon kaj la turon?
    .done = La peono sur f7 ne rajtas kapti vian ĉevalon. La najlo ebligis la forkon.
