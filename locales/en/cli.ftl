### The command line: help, errors, and the output of `learn`, `lessons` and `explain`.
### Command names, options such as --lang, and ids stay in English.

cli-about = Learn the rules of chess by playing them. With no command, opens the home screen.
cli-usage = Usage:
cli-commands = Commands
cli-options = Options
cli-arguments = Arguments
cli-learn = Do the next lesson, a named one, or a teacher's own
cli-learn-lesson = A lesson's id, a .toml or .pgn file, or a folder of lessons
cli-learn-watch = Read the lesson again whenever its file is saved
cli-lessons = List the lessons and your progress
cli-explain = Say whether a move is allowed, and why
cli-explain-fen = The position to start from, if not the usual one
cli-explain-goal = What the last move should achieve, such as fork or mate-in=2
cli-explain-coach = Also say what the coach thinks of the last move
cli-explain-moves = The moves to play; the last, or the first that fails, is explained
cli-completions = Print a completion script for a shell
cli-man = Print the manual page
option-lang = The language
option-letters = The piece letters for reading and writing moves
option-plain = Print lines of text, for screen readers and scripts
option-json = Print one JSON object a line
option-profile = Whose progress to use; a new name makes a new profile
option-data-dir = Where progress is kept (also CHESS_TUTOR_DATA_DIR)
option-locales = Read translations from this folder
option-help = Print this help
option-version = Print the version

## Placeholders for values: one word each.

value-command = COMMAND
value-folder = FOLDER
value-name = NAME
value-lesson = LESSON
value-goal = GOAL
value-move = MOVE

## Mistakes in the call. $cause is one of the sentences below it.

usage-see-help = { $cause } See chess-tutor --help.
usage-try = { $cause } Try { $words }.
usage-unknown-command = There is no command “{ $word }”.
usage-unknown-argument = “{ $word }” is not expected here.
usage-needs-value = { $argument } needs a value.
usage-bad-value = “{ $word }” does not fit { $argument }.
usage-missing = This is missing: { $argument }.
usage-conflict = { $argument } cannot be used with { $other }.
usage-not-text = An argument is not valid UTF-8 text.
usage-incomplete = The command is not complete.
usage-unknown-language = There is no language “{ $word }”. Try { $words }.
usage-no-json = This command has no JSON output. Leave out --json.
output-failed = The output could not be written: { $cause }

learn-unknown = There is no lesson “{ $word }”. The command “chess-tutor lessons” lists them all.
learn-unknown-near = There is no lesson “{ $word }”. Did you mean { $near }?
learn-empty-folder = { $path } holds no lesson files (.toml).
lessons-line = { $title } ({ $solved } of { $tasks })

explain-legal = { $move_text } is allowed.
explain-illegal = { $text } is not allowed.
explain-turn = It is { SIDE($side) }'s turn.
explain-goal-met = The move meets it.
explain-goal-missed = The move does not meet it.
explain-too-deep = This goal needs more searching than the tutor allows. Try a position with fewer pieces.
article-sentence = (Laws of Chess, { $number })
