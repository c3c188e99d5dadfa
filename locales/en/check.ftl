# For teachers who write lessons. Keys and values of the lesson file (kind, goal, "white rook") stay in
# English, as do the piece letters and moves in a file, so no message here uses MOVE or LETTER.

## A faulty FEN

fen-empty = The FEN is empty.
fen-other-text = This is not a position. A FEN looks like this: 4k3/8/8/8/8/8/8/R3K3 w
fen-address = This web address has no position in it. Open the page and copy its FEN.
fen-rank-count = A FEN needs 8 ranks with / between them. This one has { $count }.
fen-rank-length = Rank { $rank } of the FEN needs 8 squares. It has { $count }.
fen-letter = “{ $letter }” is not a piece in a FEN. Use K, Q, R, B, N and P for White, and small letters for Black.
fen-turn = The side to move in a FEN is w or b, not “{ $word }”.
fen-castling = The castling rights in a FEN are some of the letters KQkq, or a dash, not “{ $word }”.
fen-en-passant = The en passant field of a FEN is a square or a dash, not “{ $word }”.
fen-counter = A move counter in a FEN is a whole number up to 65535, not “{ $word }”.
fen-extra = The FEN should have ended before “{ $word }”.

## An impossible position. $side and $other are sides.

position-too-many-kings = { SIDE($side) } has more than one king.
position-too-many-pawns = { SIDE($side) } has more than 8 pawns.
position-too-many-pieces = { SIDE($side) } has more than 16 pieces.
position-pawn-on-back-rank = A pawn cannot stand on { $square }: pawns are never on the first or last rank.
position-kings-touch = The kings cannot stand next to each other.
position-waiting-in-check = { SIDE($side) } is in check, so it cannot be { SIDE($other) }'s turn.
position-too-many-checkers = { SIDE($side) } is in check from more than two pieces, which no move can bring about.
position-castling-without-pieces = The FEN lets { SIDE($side) } castle, but that needs the king on { $king } and a rook on { $rook }.
position-no-double-step = The FEN allows en passant on { $square }, but no pawn can just have passed that square.

## The layout of a lesson file

toml-curly-quote = The curly quotation mark { $quote } cannot be used here. Type a straight " instead; a word processor may have changed it.
toml-invisible = There is an invisible character here ({ $code }). Delete it, or type an ordinary space.
toml-step-header = Start each step with a line that says [[step]], with two brackets on each side.
toml-key-twice = “{ $key }” is given twice. Remove one, or start a new step with [[step]].
toml-open-bracket = This { $opening } is never closed. Add the missing { $closing }.
toml-open-quote = The closing quotation mark is missing. For text of several lines, put """ at both ends.
toml-inner-quote = The text has already ended here. Write a quotation mark inside text as \", and a list as ["one", "two"].
toml-backslash = A backslash inside text must be written twice: \\.
toml-comma = Put exactly one comma between the items.
toml-needs-equals = A key, then =, then a value is expected here. A remark must start with #.
toml-key-not-english = There is no key “{ $key }”. The words to the left of = stay in English.
toml-needs-braces = A line has only one = outside curly brackets. Write, for example, goal = { "{" } mate-in = 2 { "}" }.
toml-no-value = The value after = is missing.
toml-needs-quotes = Put the text between straight quotation marks: "like this".
toml-unreadable = This line cannot be read. Check its quotation marks, brackets and commas.

## Fixes that follow another message

author-did-you-mean = Did you mean { $word }?
author-choose-from = Choose from { $words }.
author-example = For example: { $example }

## The file as a whole

author-newer-format = This lesson has format { $format }, but this chess-tutor reads only format { $known }. Install a newer chess-tutor.
author-no-format = A lesson must start with the line format = 1.
author-no-steps = The lesson has no steps. Start each step with a line that says [[step]].
author-too-many-steps = A lesson can have at most { $limit } steps. Split it into several files.
author-line-too-long = A line can have at most { $limit } characters.
author-text-too-long = “{ $key }” can have at most { $limit } characters.
author-list-too-long = “{ $key }” can have at most { $limit } items.
author-too-nested = Goals can stand inside one another at most { $limit } deep.
author-bad-language = “{ $word }” is not a language code such as en, fi, eo or th.
author-bad-article = “{ $word }” is not the number of an article, such as "3.8.2".

## Keys and values. $key is a key of the file and $word what the teacher wrote.

author-unknown-key = There is no key “{ $key }”.
author-key-belongs-at-top = “{ $key }” belongs to the whole lesson. Move it above the first [[step]].
author-key-belongs-in-step = “{ $key }” belongs to a step. Write [[step]] on a line above it.
author-key-of-other-kind = A step of kind “{ $kind }” has no “{ $key }”.
author-key-of-other-kind-fix = Remove it, or write { $kinds }.
author-key-missing = “{ $key }” is missing here.
author-empty = “{ $key }” is empty.
author-needs-text = “{ $key }” needs one value between quotation marks.
author-needs-list = “{ $key }” needs a list of values between quotation marks: ["one", "two"].
author-needs-number = “{ $key }” needs a whole number from { $least } to { $most }.
author-needs-flag = “{ $key }” needs true or false, without quotation marks.
author-unknown-word = “{ $key }” cannot be “{ $word }”.
author-bad-id = An id has at most { $limit } characters and no spaces. Join its words with hyphens.
author-id-twice = An earlier step already has the id “{ $id }”. Give each step its own.

## Boards and moves

author-board-twice = “{ $key }” cannot be used together with “fen”. Give the board in one way only.
author-not-a-fen = This is not a FEN. Write fen = "start" for the starting position, or list the pieces: white = "Ke1 Ra1".
author-bad-square = “{ $word }” is not a square. Squares run from a1 to h8.
author-bad-piece = “{ $word }” is not a piece on a square. Use the English letters K, Q, R, B and N, as in Ke1, and only the square for a pawn.
author-bad-piece-name = “{ $word }” does not name a piece. Write its colour and kind in English, as in "white rook".
author-bad-arrow = “{ $word }” is not an arrow. Write two different squares together, as in "e2e4".
author-square-twice = There is already a piece on { $square }.
author-empty-square = There is no piece on { $square }.
author-not-a-move = “{ $word }” is not a move. Write it with English letters, as in Nf3, or as two squares, as in g1f3.
author-other-letters = “{ $word }” has a piece letter of another language. A lesson file uses English letters: { $meant }.
author-ambiguous-move = “{ $word }” fits more than one move. Write { $moves }.
author-illegal-move = { SIDE($side) } is to move and cannot play { $word }.
author-no-such-piece = { SIDE($side) } is to move and has no piece for { $word }. Write the move as two squares, as in g1f3.

## Goals and tasks

author-unknown-goal = There is no goal “{ $word }”.
author-goal-needs-value = The goal “{ $goal }” is written with a value.
author-goal-takes-no-value = The goal “{ $goal }” has no value. Write only "{ $goal }".
author-goal-needs-king = This needs a { COLOR($side) } king, and the board has none. Add one.
author-try-is-legal = { $word } is legal here, but a step of kind “try” needs a forbidden move. Change the board or the move.
author-reason-but-legal = { $word } is legal here, so there is no reason against it. Remove “reason”, or change the board.
author-other-reason = The tutor refuses { $word } for another reason. Write reason = "{ $reason }", or change the board.
author-bad-pick = “pick” needs one rule for the squares.
author-bad-diagonal = “diagonal” needs two different squares of one diagonal.
author-target-count = “target” needs one square for each piece to place: { $count } in all.
author-target-for-one = This target works only with one piece to place.
author-option-count = Give from 2 to { $most } different options.
author-bad-option = An option is written between curly brackets.
author-one-right-option = Exactly one option must have right = true.
author-sheet-and-options = A step has either “sheet” or “options”. Remove one.
author-line-and-key = A `line` gives all the moves of both sides, so `{ $key }` cannot stand with it.
author-line-no-moves = This `line` has no move for the pupil to find.
author-line-not-one = These moves are not one line of play. A variation must follow the move that it replaces, and no move may follow the result.
author-line-long-comment = A comment in this `line` has more than { $limit } characters.
author-sheet-without-slip = Every move on this sheet can be played. Put in one that cannot.
author-sheet-needs-turns = On a scoresheet the sides move in turn. Remove opponent = "still".
author-mate-has-no-limit = In a step of kind “play”, mate may take any number of moves. Remove “moves”.
author-pawn-ending-has-no-limit = A step with the goal “win” or “hold” is played to its end. Remove “moves”.

## The report of `check`

checker-error = error
checker-warning = warning
checker-lesson-sound = { $id } ({ $title }): { $tasks ->
        [one] 1 task
       *[other] { $tasks } tasks
    }, no errors.
checker-lesson-faulty = { $id }: { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }.
# Stands for a step that has no id.
checker-line = line { $line }
# $answer is a list of moves, squares or options.
checker-answer = { $step }: { $answer }
checker-then = { $first } { $last }
checker-first-moves = { $step }: starts with { $moves }; for example { $answer }
checker-too-easy = Almost any move passes: { $passing } of { $legal }. Make the goal stricter, or change the board.
checker-no-longer-passes = { $move_text } passed in the first version of the tutor, which looked only two moves ahead. It no longer does: { $line }.
checker-now-passes = The first version of the tutor, which looked only two moves ahead, refused moves that now pass: { $moves }.
checker-line-overlooks-mate = On move { $number } the `line` plays { $played }, but { $better } gives mate in { $moves }.
checker-line-loses = On move { $number } the `line` plays { $played }, which { $mated ->
        [yes] allows mate
       *[no] seems to lose material
    } after { $reply }.
checker-nothing-to-solve = This step has a `hint` or `done`, but nothing to solve. Did you leave out its `goal`?
checker-shorter-mate = The goal is mate in { $asked }, but { $first } gives mate in { $moves }.
checker-language-code = No pupil gets the text under “{ $word }”. Write { $meant } instead.
checker-lesson-too-deep = The tasks above have used up the searching that one lesson is allowed, so this one was not checked. Simplify them, or split the lesson in two.
checker-message-missing = The English message { $id } is missing.
checker-message-unused = No step of this lesson uses the message { $id }.
checker-nothing-found = { $path }: The folder has no lessons (.toml) and no translations (.ftl).
checker-coverage = { $tag }: { $present } of { $total } messages ({ $percent }%).
checker-missing = Missing, and so shown in English ({ $count }):
checker-untranslated = Still the same as in English ({ $count }):
checker-more = and { $count } more; --json lists them all
checker-all-sound = No errors found.
checker-error-count = Errors to mend: { $count }.

## The lesson that `new` writes. A .remark becomes a comment above its step.

starter-about = A chess-tutor lesson. Edit it in any plain text editor. Lines that start with # are remarks, and the tutor skips them. Keep the words to the left of = as they are, and use straight quotation marks.
starter-title = My first lesson
starter-recap = The rook moves in straight lines, and it can give mate on the back rank.
starter-show = The rook moves along ranks and files, as far as the way is free.
    .remark = Each step starts with [[step]]. Pupils' progress is kept under its id. A step without a goal only shows something. Pieces are listed with English letters: K king, Q queen, R rook, B bishop, N knight. A pawn is only its square.
starter-stars = Collect both stars in two moves.
    .remark = A goal makes the step a task. With opponent = "still" the pupil moves again and again.
starter-mate = The white king is shut in. Finish the game.
    .hint = Look at the first rank.
    .remark = Here Black is to move. You never write the answer: every move that meets the goal passes, and the tutor explains the rest.
starter-legal = Look at the black rook before you answer.
    .remark = With kind = "legal" the pupil says whether the move is allowed, and if not, why.
starter-more = To add a step, copy one and give it a new id. More goals: "capture", "check", "castle", "en-passant", "promote", "fork", "pin", "skewer", "escape", { "{" } mate-in = 2 { "}" }.
starter-written = Wrote { $path }. Edit it, then check it and try it:

## `translate`

translate-exists = { $path }: The folder already has translation files, and was left as it is.
translate-no-folder = No data folder was found. Name a folder after the language.
translate-first-files = A pupil meets these files first, so begin with them: { $files }.
translate-written = Wrote the messages to { $path }. Translate the text after each =, then check it and try it:

## Help for the three commands. A .value is one word that stands for what the user types.

cli-check = Prove lessons and translations sound
value-path = PATH
cli-check-paths = Lesson files, translation files or folders; with none, the built-in ones
cli-check-boards = Also show the board of each step
cli-new = Write a starter lesson to edit
value-file = FILE
cli-new-file = The file to create, such as club-night.toml
cli-translate = Write out the messages to start or correct a translation
value-language = LANGUAGE
cli-translate-language = The language's code, such as sv
cli-translate-folder = Where to put the language's folder; by default, where the tutor looks for it
