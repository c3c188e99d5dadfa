command-undo = repreni
    .words = repreni, reen, malfari, back
command-anyway = tamen movi
    .words = tamen, jes
command-yes = jes, repreni
    .words = jes
command-offer = proponi egalvenkon
    .words = proponi, egalvenko
command-accept = akcepti egalvenkon
    .words = akcepti, akceptas
command-decline = ludi plu
    .words = rifuzi, rifuzas
command-resign = rezigni
    .words = rezigni, rezignas
command-sheet = formularo
    .words = formularo
command-save = konservi la ludon
    .words = konservi
command-new = nova ludo
    .words = nova
command-quiet = silentigi la trejniston
    .words = silentu, silentigi
command-coach = lasi la trejniston paroli
    .words = trejnisto, parolu
command-leave = forlasi la tabulon
    .words = forlasi, fermi, close
command-edit = aranĝi
    .words = aranĝi, arangxi, aranghi
command-try = provi movojn
    .words = provi, preta
command-rights = vico kaj rajtoj
    .words = rajtoj
command-turn = ŝanĝi la vicon
    .words = vico
command-clear = malplenigi la tabulon
    .words = malplenigi
command-reset = komenca pozicio
    .words = komenco
command-play = ludi plu de ĉi tie
    .words = ludi
command-step = konservi kiel paŝon de leciono
    .words = paŝo, pasxo, konservi

lobby-resume = Daŭrigi vian ludon
lobby-move-number = movo { $number }
lobby-which-game = { $game }, { $place }
lobby-start = Komenci novan ludon
lobby-kind = Ludo
lobby-chess = Ŝako
lobby-opponent = Kontraŭulo
lobby-side = Via koloro
lobby-coach = Trejnisto
lobby-coach-value = { $quiet ->
        [yes] klarigas nur la regulojn
       *[no] avertas kaj konsilas
    }
lobby-club = Klubaj reguloj
lobby-club-value = { $club ->
        [yes] tuŝita peco, sen repreno
       *[no] ne
    }
lobby-clock = Horloĝo
lobby-no-clock = neniu
lobby-penalties = Kontraŭregulaj movoj
lobby-penalties-value = { $penalties ->
        [yes] la dua malvenkigas
       *[no] nur klarigataj
    }
lobby-clock-value = { $minutes } min + { $seconds } s por movo
play-level = { $level ->
        [1] Nivelo 1: Komencanto
        [2] Nivelo 2: Lernanto
        [3] Nivelo 3: Klubano
       *[4] Nivelo 4: Forta ludanto
    }
play-two-players = Du ludantoj
play-pawn-race = Vetkuro de peonoj
play-capture-race = Kaptokonkurso
play-big-capture-race = Granda kaptokonkurso
play-piece-against-pawns = { CAP(PIECE($piece)) } kontraŭ peonoj
play-side = { SIDE($side) }

play-you-are = Vi ludas per la { COLOR($side, case: "plural") } pecoj.
play-resumed = Vi daŭrigas la ludon de tie, kie vi haltis.
play-displaces = Post via unua movo ĉi tiu ludo anstataŭos vian nefinitan ludon.
play-saved-unreadable = Via nefinita ludo ne estas legebla. Ĝi estas difektita, aŭ konservita de pli nova versio de la programo.
play-race-rules = Ne estas reĝoj. Vi venkas, se vi kaptas ĉiujn pecojn de la kontraŭulo, aŭ se via peono atingas la foran randon kaj oni ne kaptas ĝin tuj.
play-race-far-end = Tie la peono fariĝas alia peco.
play-race-en-passant = Se peono ĵus faris du paŝojn, apuda peono rajtas kapti ĝin, kvazaŭ ĝi farus nur unu. Tion oni nomas kapti pasante.
play-stop-the-pawns = Kaptu la peonojn, antaŭ ol iu trapasos, kaj evitu la kvadratojn, kie ili povus kapti vin.
play-capture-race-rules = La ludantoj laŭvice movas po unu pecon. Haltu sur alikolora peco por kapti ĝin kaj forigi ĝin de la tabulo. Venkas tiu, kiu la unua kaptas tri pecojn.
play-captures-of = { SIDE($side) } kaptis { $count } el { $total }.
play-race-last-chance = Kaptu nun la novan pecon sur { $square }, alie vi malvenkos.
play-club-rules = Klubaj reguloj: tuŝitan propran pecon vi devas movi, kaj kontraŭan kapti.
play-penalty-rules = Pro via dua kontraŭregula movo vi malvenkos.
play-illegal-penalty = Pro la kontraŭregula movo { SIDE($side) } ricevas { $minutes ->
        [one] unu kroman minuton
       *[other] du kromajn minutojn
    }.
play-illegal-warning = Se tio okazos denove en posta vico, { SIDE($side) } malvenkos.
play-clock = { $time } { SIDE($side) }{ $runs ->
        [yes] {" "}movas
       *[no] {""}
    }
play-hint = Jen bona movo: { $words }.
play-hint-club = Laŭ la klubaj reguloj vi ne rajtas peti konsileton.
play-taken-back = Reprenite: { $moves }.
play-taken-back-count = { $count ->
        [one] La lasta movo estas reprenita.
       *[other] La lastaj { $count } movoj estas reprenitaj.
    }
play-reopened = La ludo tamen daŭras.
play-undo-nothing = Ne estas movo por repreni.
play-undo-club = Laŭ la klubaj reguloj oni ne reprenas movojn.
play-over = La ludo finiĝis. Vi povas konservi ĝin aŭ komenci novan.
play-no-moves = Ankoraŭ neniu movis.
play-sheet-title = Partia formularo

play-offer-too-early = Oni rajtas interkonsenti pri egalvenko nur post kiam ambaŭ ludantoj movis.
play-offer-stands = { SIDE($side) } proponas egalvenkon. { SIDE($other) } povas akcepti aŭ ludi plu.
play-offer-declined = { SIDE($side) } ne volas egalvenkon. La ludo daŭras.
play-offer-declined-by-touch = { SIDE($side) } tuŝis pecon kaj tiel rifuzis la egalvenkon.
play-claim-is-offer = Postulo validas ankaŭ kiel propono de egalvenko (artikolo { $article }).
play-claim-own-turn = Vi rajtas postuli egalvenkon nur en via propra vico.
play-claim-after-touch = Vi jam tuŝis pecon, do vi ne rajtas postuli egalvenkon en ĉi tiu vico.
play-claim-with-move = Ankoraŭ ne, sed via sekva movo povas doni egalvenkon. Faru nun tiun movon: via postulo validas por ĝi.
play-claim-penalty = Pro la malprava postulo { SIDE($side) } ricevas { $minutes ->
        [one] unu kroman minuton
       *[other] du kromajn minutojn
    }.

coach-careful = Ĉu vi certas?
coach-hanging = Post tiu movo la { PIECE($piece) } sur { $from } povas kapti vian { PIECE($victim, case: "accusative") } sur { $square }.
coach-allows-mate = Post tiu movo la { PIECE($piece) } sur { $from } povas iri al { $to } kaj mati vin.
coach-allows-promotion = Post tiu movo la peono sur { $from } povas atingi la foran randon kaj venki.
coach-stalemate = Tiu movo faras paton: { SIDE($side) } ne estas en ŝako, sed havas neniun permesitan movon. Via venko fariĝus egalvenko.
coach-choose-again = Bone. Serĉu alian movon.
coach-how-to-insist = Elektu alian movon, aŭ ripetu ĉi tiun, se vi tamen volas ludi ĝin.
coach-may-castle = { SIDE($side) } nun rajtas aroki { $wing ->
        [short] mallonge
       *[long] longe
    }: la reĝo de { $from } al { $to }.
coach-may-take-en-passant = Nur en ĉi tiu vico { SIDE($side) } rajtas pasante kapti la peonon sur { $square }: de { $from } al { $to }.
coach-fork = Forko!
coach-pin = Najlo!
coach-skewer = Trapiko!
coach-tactic = { $motif }!
coach-had-mate = { $moves ->
        [one] Vi havis maton en unu movo.
       *[other] Vi havis maton en du movoj.
    }
coach-had-win = { $motif ->
        [hanging-piece] Vi povis sen perdo kapti pecon.
        [fork] Vi havis gajnan forkon.
        [pin] Vi havis gajnan najlon.
        [skewer] Vi havis gajnan trapikon.
        [discovered-attack] Vi havis gajnan malkovritan atakon.
       *[other] Vi povis ion gajni.
    }
coach-take-back = Ĉu repreni la movon?
coach-play-on = La movo restas. Ludu plu.
coach-king-walk = Via reĝo moviĝis, do vi ne plu povas aroki. En la malfermo ĝi estas plej sekura malantaŭ siaj peonoj.
coach-early-queen = Via damo eliris frue, kaj malgrandaj pecoj povas ĉasi ĝin. Unue eliru la ĉevaloj kaj la kurieroj.
coach-pieces-at-home = La plej multaj el viaj ĉevaloj kaj kurieroj ankoraŭ estas hejme. Elirigu ilin.
coach-threat-mate = { SIDE($side) } minacas mati sur { $square }.
coach-threat-capture = { SIDE($side) } minacas kapti vian { PIECE($piece, case: "accusative") } sur { $square }.
coach-threat-move = { SIDE($side) } minacas ion gajni, movante la { PIECE($piece, case: "accusative") } al { $square }.
coach-idea-take-back = Vi ĵus perdis pecon sur { $square }. Ĉu vi povas rekapti?
coach-idea-castle = Pensu pri via reĝo. Kie ĝi estus sekura?
coach-idea-develop = Kelkaj viaj pecoj ankoraŭ estas hejme. Elirigu unu.
coach-idea-centre = Peono en la centro donas spacon al viaj pecoj.
coach-idea-improve = Ĝuste nun nenio estas gajnebla. Kiu via peco povus stari pli bone?
coach-why-mate = { $moves ->
        [one] Tio estas ŝakmato.
       *[other] Ĝi nepre kondukas al ŝakmato en { $moves } movoj.
    }
coach-why-wins = Ĝi gajnas { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }.
coach-why-take-back = Ĝi tuj rekaptas.
coach-why-escape = Ĝi estas bona vojo el la ŝako.
coach-why-stops-threat = Ĝi haltigas la minacon.
coach-why-castle = Ĝi ŝirmas vian reĝon kaj vekas vian turon.
coach-why-trade = Ĝi kaptas { PIECE($piece, case: "accusative") } en egala interŝanĝo.
coach-why-develop = Ĝi enludigas novan pecon.
coach-why-centre = Ĝi okupas spacon en la centro.
coach-why-advance = Ĝi proksimigas la peonon al la fora rando.
coach-why-active = De tie la peco atingas pli da kvadratoj.
coach-why-best = La trejnisto vidas nenion pli bonan.
coach-voice = { $quiet ->
        [yes] La trejnisto nun klarigas nur la regulojn.
       *[no] La trejnisto denove avertas kaj konsilas.
    }

end-win = { SIDE($side) } venkas, { $score }
end-draw = Egalvenko, { $score }
end-claimed = { SIDE($side) } postulas egalvenkon.
end-agreed = La ludantoj interkonsentas pri egalvenko.
end-resigned = { SIDE($side) } rezignas.
end-out-of-time = La tempo de { SIDE($side) } finiĝis.
end-illegal-moves = { SIDE($side) } faris duan kontraŭregulan movon.
end-could-never-mate = Sed { SIDE($side) } neniel povus mati, do la ludo finiĝas per egalvenko.
end-promoted = { CAP(COLOR($side)) } peono sekure atingis la foran randon.
end-all-taken = { SIDE($side) } ne plu havas pecojn.
end-capture-race = { SIDE($side) } la unua kaptis tri pecojn.
end-stuck = { SIDE($side) } ne plu povas movi, do la ludo finiĝas per egalvenko.
end-you-win = Vi venkis! Bone ludite!
end-wins-to-next-level = Al nivelo { $level }
end-wins-at-level = Ĉe nivelo { $level } vi jam venkis { $count ->
        [one] unu fojon
       *[other] { $count } fojojn
    }.
end-next-level = Vi pretas por pli forta kontraŭulo! En nova ludo atendas vin { $level }.

games-title = Viaj ludoj
games-none = Vi ankoraŭ ne finis ludon. Ĉiu ludo, kiun vi ludas ĝis la fino, restas ĉi tie.
games-won = Vi venkis, { $score }
games-lost = Vi malvenkis, { $score }
games-side-won = { SIDE($side) } venkis, { $score }
games-details = { $date }, { $game }, { $moves ->
        [one] 1 movo
       *[other] { $moves } movoj
    }
games-older = Pli malnovaj ludoj
games-unreadable = Nelegebla ludo
games-unreadable-why = Tiu ludo estas difektita, aŭ ĝin konservis pli nova chess-tutor.
games-broken-rules = Kontraŭregulaj movoj: { $count }
games-broken-rule = Movo { $number }: { $rule }
games-review = Analizi la ludon
games-replay = Spekti la ludon denove
games-back = Reen al viaj ludoj
games-you = Vi

prompt-file = Dosiero
pgn-save-title = Konservi la ludon
pgn-save-name = Tajpu nomon por la dosiero. Sen nomo la ludo konserviĝos kiel { $path }
pgn-save-exists = Jam ekzistas la dosiero { $path }
pgn-save-other-name = Elekti alian nomon
pgn-save-replace = Anstataŭigi tiun dosieron
pgn-save-done = La ludo estas konservita kiel { $path }
pgn-save-needs-kings = Nur ludon kun ambaŭ reĝoj oni povas konservi kiel PGN-dosieron.

prompt-move-or-fen = Movo aŭ FEN
prompt-pieces = Pecoj aŭ FEN
free-try-how = Provu iun ajn movon, kaj mi diros, ĉu ĝi estas permesita kaj kial. Vi ankaŭ povas aranĝi propran pozicion.
free-allowed = Permesite.
free-fen = FEN: { $fen }
free-edit-how = Elektu pecon, poste ĝian kvadraton. Aŭ tajpu ekzemple “blanko { MOVE("Ke1") } { MOVE("Ra1") } h2 nigro { MOVE("Ke8") }”. “-a1” malplenigas kvadraton. Kiam la pozicio pretas, tajpu “provi”.
free-side-words = { $side ->
        [white] blanko, blanka, blankaj
       *[black] nigro, nigra, nigraj
    }
free-unreadable = Mi ne povas legi “{ $text }”. Tajpu koloron kaj ĝiajn pecojn, ekzemple “blanko { MOVE("Ke1") } h2”, aŭ “-a1” por malplenigi kvadraton.
free-where = Tajpu la kvadraton por la { COLOR($piece) } { PIECE($piece) }.
free-palette-how = Elektu pecon, poste kvadratojn. Por forigi, elektu ĝin dufoje.
free-turn = Movas
free-castling = { SIDE($side) } { $wing ->
        [short] O-O
       *[long] O-O-O
    }
free-en-passant = Pasante
free-right = { $held ->
        [yes] jes
       *[no] ne
    }
free-no-double-step = Neniu { COLOR($side) } peono povis ĉi tie ĵus fari duoblan paŝon.
free-needs-both-sides = Por ludi, ĉiu koloro bezonas almenaŭ unu pecon.

prompt-words = Via teksto
step-title = Konservi kiel paŝon de leciono
step-task = Kion viaj lernantoj faru en ĉi tiu pozicio?
step-task-show = Nur rigardi ĝin.
step-task-legal = Diri, ĉu ĉi tiu movo estas permesita: { $words }.
step-task-status = Diri, ĉu estas ŝako, mato, egalvenko aŭ neniu el ili.
step-words = Tajpu, kion vi volas diri ĉi tie al viaj lernantoj. Vi rajtas lasi tion malplena.
step-file = Tajpu la nomon de leciondosiero, nova aŭ jam ekzistanta. Sen nomo la paŝo konserviĝos en { $path }
step-saved = Konservita kiel paŝo { $number } de { $path }
step-faulty-file = La paŝo ne estis aldonita, ĉar la leciono havus eraron. { $problem }
step-other-encoding = { $path } havas malnovan kodoprezenton, kiu ne povas enhavi vian tekston. Konservu ĝin kiel UTF-8 kaj reprovu.

cli-play = Ludi kun trejnisto, aŭ daŭrigi vian nefinitan ludon
cli-play-new = Komenci novan ludon, eĉ se alia estas nefinita
cli-play-level = Kiel bone la kontraŭulo ludas (kutime 1)
cli-play-side = Via koloro (kutime tiu, kiu movas)
cli-play-seed = Kun la sama nombro la kontraŭulo respondas ĉiufoje same
cli-play-two-players = Du homoj ludas per unu klavaro
cli-play-mini = Vetkuro de peonoj, kaptokonkurso, aŭ unu figuro kontraŭ peonoj
cli-play-club = Klubaj reguloj: tuŝita peco, neniu repreno, kaj horloĝo (kutime 15+10)
cli-play-no-penalties = Kun --club, por komencantoj: kontraŭregulaj movoj estas klarigataj, sed ne punataj
cli-play-clock = Minutoj por ĉiu ludanto, kaj sekundoj aldonataj por ĉiu movo, ekzemple 10+5
cli-play-quiet = La trejnisto klarigas nur la regulojn
cli-play-games = Listigi viajn finitajn ludojn
cli-play-free-board = Malfermi la liberan tabulon, por aranĝi pozicion kaj provi movojn
usage-bad-clock = “{ $word }” ne taŭgas por --clock. Donu la minutojn (ĝis 600) kaj la sekundojn aldonatajn por ĉiu movo (ĝis 600), ekzemple 10+5 aŭ 0:30+2.
value-clock = MINUTOJ+SEKUNDOJ
