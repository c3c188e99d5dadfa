cli-about = Lernu la regulojn de ŝako per ludado. Sen komando malfermiĝas la ĉefa ekrano.
cli-usage = Uzo:
cli-commands = Komandoj
cli-options = Opcioj
cli-arguments = Argumentoj
cli-learn = Malfermi la sekvan lecionon, elektitan lecionon aŭ dosieron de instruisto
cli-learn-lesson = Identigilo de leciono, dosiero .toml, aŭ dosierujo kun tiaj
cli-learn-watch = Relegi la lecionon, kiam ajn ĝia dosiero estas konservita
cli-lessons = Listigi la lecionojn kaj vian progreson
cli-explain = Diri, ĉu movo estas permesita, kaj kial
cli-explain-fen = La komenca pozicio, se ne la kutima
cli-explain-goal = Kion la lasta movo atingu, ekzemple fork aŭ mate-in=2
cli-explain-moves = La ludotaj movoj; klarigon ricevas la lasta, aŭ la unua malsukcesa
cli-completions = Eligi kompletigan skripton por ŝelo
cli-man = Eligi la manlibran paĝon
option-lang = La lingvo
option-letters = La pecliteroj por legi kaj skribi movojn
option-plain = Eligi simplajn tekstliniojn, por ekranlegiloj kaj skriptoj
option-json = Eligi unu JSON-objekton en ĉiu linio
option-profile = Kies progreson uzi; nova nomo kreas novan profilon
option-data-dir = Kie konservi la progreson (ankaŭ CHESS_TUTOR_DATA_DIR)
option-locales = Legi tradukojn el ĉi tiu dosierujo
option-help = Montri ĉi tiun helpon
option-version = Montri la version

value-command = KOMANDO
value-folder = DOSIERUJO
value-name = NOMO
value-lesson = LECIONO
value-goal = CELO
value-move = MOVO

usage-see-help = { $cause } Vidu chess-tutor --help.
usage-try = { $cause } Provu { $words }.
usage-unknown-command = Ne ekzistas komando “{ $word }”.
usage-unknown-argument = “{ $word }” ne estas atendata ĉi tie.
usage-needs-value = { $argument } bezonas valoron.
usage-bad-value = “{ $word }” ne taŭgas por { $argument }.
usage-missing = Mankas ĉi tio: { $argument }.
usage-conflict = Ne eblas uzi { $argument } kune kun { $other }.
usage-not-text = Iu argumento ne estas valida UTF-8-teksto.
usage-incomplete = La komando ne estas kompleta.
usage-unknown-language = La lingvo “{ $word }” ne troviĝis. Provu { $words }.
usage-no-json = Ĉi tiu komando ne eligas JSON. Forigu --json.
output-failed = Ne eblis skribi la eligon: { $cause }

learn-unknown = Ne ekzistas leciono “{ $word }”. La komando “chess-tutor lessons” listigas ĉiujn.
learn-unknown-near = Ne ekzistas leciono “{ $word }”. Ĉu vi celis { $near }?
learn-empty-folder = En { $path } ne estas leciondosieroj (.toml).
lessons-line = { $title } ({ $solved } el { $tasks })

explain-legal = La movo { $move_text } estas permesita.
explain-illegal = La movo { $text } ne estas permesita.
explain-turn = Estas la vico de { SIDE($side) }.
explain-goal-met = La movo atingas la celon.
explain-goal-missed = La movo ne atingas la celon.
explain-too-deep = Ĉi tiu celo bezonas pli da serĉado, ol la programo permesas. Provu pozicion kun malpli da pecoj.
article-sentence = (Ŝakreguloj, { $number })
