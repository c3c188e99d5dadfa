lesson-back-rank-mate = Mato sur la baza horizontalo
    .recap = Reĝon malantaŭ ĝiaj nemovitaj peonoj povas mati turo aŭ damo sur la baza horizontalo. Antaŭ ol provi, kontrolu, ĉu eblas kapti aŭ bloki. Protektu vian reĝon: gardu la bazan horizontalon, aŭ donu al la reĝo sekuran fuĝejon.

back-rank-mate_show-mate = La horizontalo, kie via reĝo komencas, estas via baza horizontalo. La peonoj, kiuj ŝirmas la reĝon post aroko, povas ankaŭ enfermi ĝin. Tiam sufiĉas unu ŝako de turo: jen mato sur la baza horizontalo.

back-rank-mate_which-rook = Ambaŭ viaj turoj povas atingi la bazan horizontalon de Nigro, sed nur unu povas resti tie.
    .hint = Kiun kvadraton de la horizontalo 8 gardas la kuriero?
    .done = Nenio povas kapti aŭ bloki la turon, kaj la peonoj ne lasas la reĝon eliri.

back-rank-mate_can-it-block = La turo venas al la baza horizontalo. Rigardu ĉiujn nigrajn pecojn, antaŭ ol decidi.
    .hint = La reĝo ne povas moviĝi, kaj nenio povas kapti la turon. Kiu estas la tria eliro el ŝako?
    .done = La kuriero povas reiri al f8 kaj bloki, do la ludo daŭras.

back-rank-mate_with-the-queen = Damo povas fari la samon, kaj ankaŭ sur la damflanko reĝo povas esti enfermita.
    .hint = Ŝaku sur la horizontalo 1 tiel, ke la blanka turo povu nek bloki, nek kapti.
    .done = Ŝakon de h1 eblus bloki sur g1. Ŝakon de e1 ne eblas bloki.

back-rank-mate_show-escape = Ofte helpas unu eta peona movo. Nigro ĝustatempe movas la peonon de h7 al h6, kaj kiam venas la ŝako, la reĝo havas fuĝejon.

back-rank-mate_guard-against-it = Via turo povus kapti peonon, sed unue demandu vin, kion minacas Blanko. Sekurigu vian reĝon.
    .hint = La blanka turo pretas iri al d8. Donu iom da spaco al via reĝo.
    .done = La blanka turo ne plu povas mati vin sur d8. La peono povas atendi.

back-rank-mate_no-real-escape = Nigro faris fuĝejon sur h7. Sed al kvadrato, kiun vi atakas, ne eblas fuĝi.
    .hint = Via kuriero jam faras sian parton. Venigu la turon.
    .done = La turo ŝakas, kaj la kuriero gardas h7 de malproksime.

back-rank-mate_the-right-pawn = Nigro minacas mati sur e1. Donu al via reĝo fuĝejon, kiun ĝi vere povos uzi.
    .hint = Sekvu la diagonalon de la nigra kuriero. Ĉu h2 estus sekura?
    .done = Nun via reĝo havas eliron. Movi la peonon de h2 ne helpus, ĉar la kuriero gardus tiun kvadraton.

back-rank-mate_outnumber = Unu blanka turo gardas la bazan horizontalon, sed vi havas du turojn sur la sama vertikalo. La unuan vi povas fordoni.
    .hint = Ŝaku, lasu Blankon kapti, kaj rekaptu.
    .done = Du atakantoj venkas unu defendanton.

back-rank-mate_pinned-blocker = Nigro fidas, ke la turo blokos ŝakon sur la baza horizontalo. Ĉu ĝi vere povos?
    .hint = Rigardu la diagonalon de via kuriero. Ĉu la nigra turo rajtas moviĝi?
    .done = La turo estas najlita al sia reĝo, do ĝi ne rajtas bloki sur f8.
