lesson-mate-in-two = Mato en du movoj
    .recap = Por mati en du movoj, trovu movon, post kiu ĉiu respondo lasas vin mati. Unue esploru la ŝakojn, eĉ tiujn, kiuj fordonas pecon, kaj kalkulu ĉiun respondon. Se neniu ŝako taŭgas, serĉu kvietan movon kun nehaltigebla minaco.

mate-in-two_show-plan = Jen mato en du movoj: vi movas, la kontraŭulo respondas, kaj vi matas. Tio devas sukcesi kontraŭ ĉiu respondo. Unue esploru la ŝakojn, ĉar post ŝako eblas nur malmultaj respondoj.

mate-in-two_drive-the-king = Viaj damo kaj kuriero celas la saman peonon. Ŝaku, imagu, kien la reĝo devos iri, kaj ŝaku denove.
    .hint = Kiam la reĝo paŝos al f8, ĝiaj propraj pecoj baros ĝian vojon.
    .done = Nigro havis nur unu respondon, do vi povis antaŭvidi la maton.

mate-in-two_two-minor-pieces = Nigro ĵus kaptis vian damon, kaj tio estis eraro. Via kuriero kaj du ĉevaloj povas mem enfermi la reĝon.
    .hint = Komencu per ŝako sur f7, kie ĉevalo defendos vian kurieron.
    .done = Mato finas la ludon, kiom ajn da poentoj mankas al vi.

mate-in-two_show-sacrifice = Kiam oni intence fordonas pecon, tio nomiĝas ofero. Blanko oferas la damon, ĉar post la sola respondo de Nigro la turo matas. Esploru ĉiun ŝakon, eĉ se ĝi ŝajnas stulta.

mate-in-two_smothered = La blanka reĝo havas nur unu liberan kvadraton. Devigu blankan pecon okupi ĝin.
    .hint = Oferu vian damon tie, kie la reĝo ne povas kapti ĝin. Poste sufiĉos ŝako de la ĉevalo.
    .done = Ĉevalo matas reĝon, kiun enfermas ĝiaj propraj pecoj. Tio nomiĝas sufoka mato.

mate-in-two_lure-away = Viaj turo kaj kuriero ambaŭ celas al d8, sed la nigra ĉevalo baras la vertikalon d. Igu ĝin foriri.
    .hint = Trovu ŝakon, al kiu nur la ĉevalo povas respondi.
    .done = La ĉevalo devis kapti vian damon, kaj tio malfermis la vertikalon. Tiel venkis Paul Morphy en 1858.

mate-in-two_open-the-file = Via ĉevalo gardas g1 kaj g3, do la blanka reĝo ne povas foriri de la rando. Se nur la vertikalo h estus malfermita por via turo!
    .hint = Forigu la peonon de h2 kun ŝako, kiom ajn tio kostos.
    .done = Via damo malfermis la vertikalon, kaj la turo kaj la ĉevalo faris la reston.

mate-in-two_quiet-move = La unua movo povas esti kvieta: sen ŝako kaj sen kapto. Minaco sufiĉas, se nenio povas haltigi ĝin.
    .hint = Via peono gardas g7. Venigu la damon tien, de kie ĝi atingos tiun kvadraton.
    .done = Nigro povis libere movi, sed neniel povis defendi g7.

mate-in-two_two-bishops = Via kuriero sur f5 gardas c2 kaj b1. La alia kuriero povus mati, se la peono de b2 starus aliloke.
    .hint = Kaptu ion kun ŝako, tiel ke la peono devu rekapti.
    .done = La diagonaloj de la du kurieroj kruciĝas, kaj la ceteron baras la blankaj pecoj mem.

mate-in-two_every-defence = Vi oferis vian damon por logi la reĝon sur la vertikalon d. Ĝi havos du vojojn por fuĝi, do pretigu maton por ambaŭ.
    .hint = Nur duobla ŝako ne lasas Nigron kapti aŭ bloki. Kiu duobla ŝako gardas ankaŭ e7?
    .done = Se la reĝo iras al c7, la kuriero matas sur d8. Se ĝi iras al e8, la turo matas sur d8.
