fen-empty = La FEN estas malplena.
fen-other-text = Ĉi tio ne estas pozicio. FEN aspektas tiel: 4k3/8/8/8/8/8/8/R3K3 w
fen-address = En ĉi tiu retadreso ne estas pozicio. Malfermu la paĝon kaj kopiu ĝian FEN.
fen-rank-count = FEN bezonas 8 horizontalojn, kun / inter ili. Ĉi tiu havas { $count }.
fen-rank-length = La horizontalo { $rank } de la FEN bezonas 8 kvadratojn. Ĝi havas { $count }.
fen-letter = “{ $letter }” ne estas peco en FEN. Uzu K, Q, R, B, N kaj P por Blanko, kaj minusklojn por Nigro.
fen-turn = En FEN la vico estas w aŭ b, ne “{ $word }”.
fen-castling = En FEN la rajtoj aroki estas iuj el la literoj KQkq, aŭ streketo, ne “{ $word }”.
fen-en-passant = En FEN la kampo por kapti pasante estas kvadrato aŭ streketo, ne “{ $word }”.
fen-counter = En FEN nombro de movoj estas entjero ĝis 65535, ne “{ $word }”.
fen-extra = La FEN devus finiĝi antaŭ “{ $word }”.

position-too-many-kings = { SIDE($side) } havas pli ol unu reĝon.
position-too-many-pawns = { SIDE($side) } havas pli ol 8 peonojn.
position-too-many-pieces = { SIDE($side) } havas pli ol 16 pecojn.
position-pawn-on-back-rank = Peono ne povas stari sur { $square }: peonoj neniam estas sur la unua aŭ la lasta horizontalo.
position-kings-touch = La reĝoj ne povas stari unu apud la alia.
position-waiting-in-check = { SIDE($side) } estas en ŝako, do ne povas esti la vico de { SIDE($other) }.
position-too-many-checkers = Pli ol du pecoj ŝakas { SIDE($side, case: "accusative") }, kaj tion neniu movo povas kaŭzi.
position-castling-without-pieces = La FEN permesas al { SIDE($side) } aroki, sed por tio necesas la reĝo sur { $king } kaj turo sur { $rook }.
position-no-double-step = La FEN permesas kapti pasante sur { $square }, sed neniu peono povis ĵus trapasi tiun kvadraton.

toml-curly-quote = La kurba citilo { $quote } ne taŭgas ĉi tie. Tajpu anstataŭe la rektan "; eble tekstoprilaborilo ŝanĝis ĝin.
toml-invisible = Ĉi tie estas nevidebla signo ({ $code }). Forigu ĝin, aŭ tajpu ordinaran spaceton.
toml-step-header = Komencu ĉiun paŝon per la linio [[step]], kun po du krampoj ambaŭflanke.
toml-key-twice = “{ $key }” aperas dufoje. Forigu unu, aŭ komencu novan paŝon per [[step]].
toml-open-bracket = Ĉi tiu { $opening } nenie fermiĝas. Aldonu la mankantan { $closing }.
toml-open-quote = Mankas la ferma citilo. Por plurlinia teksto metu """ ĉe ambaŭ finoj.
toml-inner-quote = Ĉi tie la teksto jam finiĝis. Citilon ene de teksto skribu kiel \", kaj liston kiel ["unu", "du"].
toml-backslash = Inversan oblikvon ene de teksto necesas skribi dufoje: \\.
toml-comma = Metu ĝuste unu komon inter la erojn.
toml-needs-equals = Ĉi tie devas esti ŝlosilo, poste =, poste valoro. Rimarko devas komenciĝi per #.
toml-key-not-english = Ne ekzistas ŝlosilo “{ $key }”. La vortoj maldekstre de = restas en la angla.
toml-needs-braces = Linio havas nur unu = ekster kunigaj krampoj. Skribu ekzemple goal = { "{" } mate-in = 2 { "}" }.
toml-no-value = Mankas la valoro post =.
toml-needs-quotes = Metu la tekston inter rektajn citilojn: "ĉi tiel".
toml-unreadable = Ĉi tiu linio ne estas legebla. Kontrolu ĝiajn citilojn, krampojn kaj komojn.

author-did-you-mean = Ĉu vi celis { $word }?
author-choose-from = Elektu el { $words }.
author-example = Ekzemple: { $example }

author-newer-format = Ĉi tiu leciono havas la formaton { $format }, sed ĉi tiu chess-tutor legas nur la formaton { $known }. Instalu pli novan version de chess-tutor.
author-no-format = Leciono devas komenciĝi per la linio format = 1.
author-no-steps = La leciono ne havas paŝojn. Komencu ĉiun paŝon per la linio [[step]].
author-too-many-steps = Leciono povas havi maksimume { $limit } paŝojn. Dividu ĝin en plurajn dosierojn.
author-line-too-long = Linio povas havi maksimume { $limit } signojn.
author-text-too-long = “{ $key }” povas havi maksimume { $limit } signojn.
author-list-too-long = “{ $key }” povas havi maksimume { $limit } erojn.
author-too-nested = Celoj povas esti unu en alia ĝis maksimume { $limit } niveloj.
author-bad-language = “{ $word }” ne estas lingvokodo kiel en, fi, eo aŭ th.
author-bad-article = “{ $word }” ne estas numero de artikolo, kiel "3.8.2".

author-unknown-key = Ne ekzistas ŝlosilo “{ $key }”.
author-key-belongs-at-top = “{ $key }” apartenas al la tuta leciono. Movu ĝin super la unuan [[step]].
author-key-belongs-in-step = “{ $key }” apartenas al paŝo. Skribu [[step]] en linio super ĝi.
author-key-of-other-kind = Paŝo de la speco “{ $kind }” ne havas “{ $key }”.
author-key-of-other-kind-fix = Forigu ĝin, aŭ skribu { $kinds }.
author-key-missing = Ĉi tie mankas “{ $key }”.
author-empty = “{ $key }” estas malplena.
author-needs-text = “{ $key }” bezonas unu valoron inter citiloj.
author-needs-list = “{ $key }” bezonas liston de valoroj inter citiloj: ["unu", "du"].
author-needs-number = “{ $key }” bezonas entjeron de { $least } ĝis { $most }.
author-needs-flag = “{ $key }” bezonas true aŭ false, sen citiloj.
author-unknown-word = “{ $key }” ne povas esti “{ $word }”.
author-bad-id = Identigilo havas maksimume { $limit } signojn kaj neniun spaceton. Ligu ĝiajn vortojn per streketoj.
author-id-twice = Pli frua paŝo jam havas la identigilon “{ $id }”. Donu al ĉiu paŝo propran.

author-board-twice = Ne eblas uzi “{ $key }” kune kun “fen”. Priskribu la tabulon nur unumaniere.
author-not-a-fen = Tio ne estas FEN. Skribu fen = "start" por la komenca pozicio, aŭ listigu la pecojn: white = "Ke1 Ra1".
author-bad-square = “{ $word }” ne estas kvadrato. La kvadratoj iras de a1 ĝis h8.
author-bad-piece = “{ $word }” ne estas peco sur kvadrato. Uzu la anglajn literojn K, Q, R, B kaj N, kiel en Ke1, kaj por peono nur la kvadraton.
author-bad-piece-name = “{ $word }” ne nomas pecon. Skribu ĝiajn koloron kaj specon en la angla, ekzemple "white rook".
author-bad-arrow = “{ $word }” ne estas sago. Skribu kune du malsamajn kvadratojn, ekzemple "e2e4".
author-square-twice = Sur { $square } jam staras peco.
author-empty-square = Sur { $square } staras neniu peco.
author-not-a-move = “{ $word }” ne estas movo. Skribu ĝin per anglaj literoj, kiel Nf3, aŭ per du kvadratoj, kiel g1f3.
author-other-letters = En “{ $word }” estas peclitero de alia lingvo. Leciondosiero uzas la anglajn literojn: { $meant }.
author-ambiguous-move = “{ $word }” povas signifi plurajn movojn. Skribu { $moves }.
author-illegal-move = { SIDE($side) } devas movi, sed ne povas ludi { $word }.
author-no-such-piece = { SIDE($side) } devas movi, sed ne havas pecon por { $word }. Skribu la movon per du kvadratoj, kiel g1f3.

author-unknown-goal = Ne ekzistas celo “{ $word }”.
author-goal-needs-value = La celon “{ $goal }” oni skribas kun valoro.
author-goal-takes-no-value = La celo “{ $goal }” ne havas valoron. Skribu nur "{ $goal }".
author-goal-needs-king = Por tio necesas { COLOR($side) } reĝo, sed ĝi mankas sur la tabulo. Aldonu ĝin.
author-try-is-legal = { $word } estas permesita ĉi tie, sed paŝo de la speco “try” bezonas malpermesitan movon. Ŝanĝu la tabulon aŭ la movon.
author-reason-but-legal = { $word } estas permesita ĉi tie, do ne ekzistas kaŭzo kontraŭ ĝi. Forigu “reason”, aŭ ŝanĝu la tabulon.
author-other-reason = La programo rifuzas { $word } pro alia kaŭzo. Skribu reason = "{ $reason }", aŭ ŝanĝu la tabulon.
author-bad-pick = “pick” bezonas unu regulon por la kvadratoj.
author-bad-diagonal = “diagonal” bezonas du malsamajn kvadratojn de unu diagonalo.
author-target-count = “target” bezonas unu kvadraton por ĉiu metota peco: entute { $count }.
author-target-for-one = Ĉi tia “target” funkcias nur kun unu metota peco.
author-option-count = Donu de 2 ĝis { $most } malsamajn respondojn.
author-bad-option = Elekteblan respondon oni skribas inter kunigaj krampoj.
author-one-right-option = Ĝuste unu respondo devas havi right = true.
author-sheet-and-options = Paŝo havas aŭ “sheet”, aŭ “options”. Forigu unu el ili.
author-line-and-key = `line` donas ĉiujn movojn de ambaŭ flankoj, do `{ $key }` ne povas stari kun ĝi.
author-line-no-moves = Ĉi tiu `line` ne havas movon, kiun la lernanto trovu.
author-line-not-one = Ĉi tiuj movoj ne estas unu sinsekvo. Varianto devas sekvi la movon, kiun ĝi anstataŭas, kaj neniu movo rajtas sekvi la rezulton.
author-line-long-comment = Komento en ĉi tiu `line` havas pli ol { $limit } signojn.
author-sheet-without-slip = Ĉiu movo sur ĉi tiu formularo estas ludebla. Enmetu unu neludeblan.
author-sheet-needs-turns = Sur formularo la flankoj movas laŭvice. Forigu opponent = "still".
author-mate-has-no-limit = En paŝo de la speco “play”, por mati oni rajtas uzi kiom ajn da movoj. Forigu “moves”.
author-pawn-ending-has-no-limit = Paŝo kun la celo “win” aŭ “hold” estas ludata ĝis la fino. Forigu “moves”.

checker-error = eraro
checker-warning = averto
checker-lesson-sound = { $id } ({ $title }): { $tasks ->
        [one] 1 tasko
       *[other] { $tasks } taskoj
    }, sen eraroj.
checker-lesson-faulty = { $id }: { $errors ->
        [one] 1 eraro
       *[other] { $errors } eraroj
    }.
checker-line = linio { $line }
checker-answer = { $step }: { $answer }
checker-then = { $first } { $last }
checker-first-moves = { $step }: komenciĝas per { $moves }; ekzemple { $answer }
checker-too-easy = Preskaŭ ĉiu movo taŭgas: { $passing } el { $legal }. Faru la celon pli strikta, aŭ ŝanĝu la tabulon.
checker-no-longer-passes = { $move_text } taŭgis en la unua versio de la programo, kiu rigardis nur du movojn antaŭen. Nun ĝi ne plu taŭgas: { $line }.
checker-now-passes = La unua versio de la programo, kiu rigardis nur du movojn antaŭen, rifuzis movojn, kiuj nun taŭgas: { $moves }.
checker-line-overlooks-mate = En movo { $number } la `line` ludas { $played }, sed { $better } donas maton en { $moves }.
checker-line-loses = En movo { $number } la `line` ludas { $played }, kiu { $mated ->
        [yes] permesas maton
       *[no] ŝajne perdas materialon
    } post { $reply }.
checker-nothing-to-solve = Ĉi tiu paŝo havas `hint` aŭ `done`, sed nenion por solvi. Ĉu vi forgesis ĝian `goal`?
checker-shorter-mate = La celo estas mato en { $asked }, sed { $first } matas en { $moves }.
checker-language-code = Neniu lernanto ricevas la tekston sub “{ $word }”. Skribu anstataŭe { $meant }.
checker-lesson-too-deep = La supraj taskoj eluzis la serĉadon permesatan por unu leciono, do ĉi tiu ne estis kontrolita. Simpligu ilin, aŭ dividu la lecionon en du.
checker-message-missing = Mankas la angla mesaĝo { $id }.
checker-message-unused = Neniu paŝo de ĉi tiu leciono uzas la mesaĝon { $id }.
checker-nothing-found = { $path }: En la dosierujo estas nek lecionoj (.toml), nek tradukoj (.ftl).
checker-coverage = { $tag }: { $present } el { $total } mesaĝoj ({ $percent }%).
checker-missing = Mankas, kaj tial aperas en la angla ({ $count }):
checker-untranslated = Ankoraŭ samaj kiel en la angla ({ $count }):
checker-more = kaj ankoraŭ { $count }; --json listigas ĉiujn
checker-all-sound = Neniu eraro trovita.
checker-error-count = Korektendaj eraroj: { $count }.

starter-about = Leciono por chess-tutor. Redaktu ĝin per iu ajn simpla tekstredaktilo. Linioj, kiuj komenciĝas per #, estas rimarkoj, kaj la programo ignoras ilin. Ne ŝanĝu la vortojn maldekstre de =, kaj uzu rektajn citilojn.
starter-title = Mia unua leciono
starter-recap = La turo iras laŭ rektaj linioj, kaj ĝi povas mati sur la baza horizontalo.
starter-show = La turo iras laŭ horizontaloj kaj vertikaloj, dum la vojo estas libera.
    .remark = Ĉiu paŝo komenciĝas per [[step]]. La progreso de la lernantoj konserviĝas sub ĝia id. Paŝo sen celo (goal) nur montras ion. Pecojn oni listigas per la anglaj literoj: K reĝo, Q damo, R turo, B kuriero, N ĉevalo. Por peono oni skribas nur la kvadraton.
starter-stars = Kolektu ambaŭ stelojn per du movoj.
    .remark = Celo faras la paŝon tasko. Kun opponent = "still" la lernanto movas plurfoje sinsekve.
starter-mate = La blanka reĝo estas enfermita. Finu la ludon.
    .hint = Rigardu la unuan horizontalon.
    .remark = Ĉi tie movas Nigro. La respondon vi neniam skribas: taŭgas ĉiu movo, kiu atingas la celon, kaj la ceterajn la programo klarigas.
starter-legal = Rigardu la nigran turon, antaŭ ol respondi.
    .remark = Kun kind = "legal" la lernanto diras, ĉu la movo estas permesita, kaj se ne, kial.
starter-more = Por aldoni paŝon, kopiu iun kaj donu al ĝi novan id. Pliaj celoj: "capture", "check", "castle", "en-passant", "promote", "fork", "pin", "skewer", "escape", { "{" } mate-in = 2 { "}" }.
starter-written = La dosiero { $path } estas kreita. Redaktu ĝin, poste kontrolu kaj provu ĝin:

translate-exists = { $path }: La dosierujo jam enhavas tradukdosierojn, kaj restis netuŝita.
translate-no-folder = Ne troviĝis dosierujo por datumoj. Indiku dosierujon post la lingvo.
translate-first-files = Lernanto unue renkontas ĉi tiujn dosierojn, do komencu per ili: { $files }.
translate-written = La mesaĝoj nun estas en { $path }. Traduku la tekston post ĉiu =, poste kontrolu kaj provu ĝin:

cli-check = Kontroli, ke lecionoj kaj tradukoj estas seneraraj
value-path = VOJO
cli-check-paths = Leciondosieroj, tradukdosieroj aŭ dosierujoj; sen ili, la enkonstruitaj
cli-check-boards = Montri ankaŭ la tabulon de ĉiu paŝo
cli-new = Krei modelan lecionon por redakti
value-file = DOSIERO
cli-new-file = La kreota dosiero, ekzemple klubvespero.toml
cli-translate = Elskribi la mesaĝojn por komenci aŭ korekti tradukon
value-language = LINGVO
cli-translate-language = La kodo de la lingvo, ekzemple sv
cli-translate-folder = Kien meti la dosierujon de la lingvo; kutime tien, kie la programo serĉas ĝin
