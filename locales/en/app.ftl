### The screens that everything else hangs from: home, course, lesson, menu, help and settings.

## Commands. The value is a button's label: keep it to a word or two, in lower case. `.words` lists what a learner
## may type for it, separated by commas. The English word in the id always works too.

command-next = next
    .words = next, continue
command-hint = hint
    .words = hint
command-menu = menu
    .words = menu
command-close = close
    .words = close
command-help = help
    .words = help, ?
command-language = language
    .words = language
command-flip = turn the board
    .words = flip
command-attacks = attacked squares
    .words = attacks
command-again = watch again
    .words = again, watch
command-retry = start the step again
    .words = retry
command-back = previous step
    .words = back
command-skip = skip the step
    .words = skip
command-claim = claim a draw
    .words = claim
command-choose = pick from a list
    .words = choose
command-task = repeat the task
    .words = task
command-board = board in words
    .words = board
command-settings = settings
    .words = settings
command-home = home screen
    .words = home
command-quit = quit
    .words = quit, exit
# While an exercise is being made.
one-moment = One moment…
not-understood = { $count ->
        [0] Press Enter to go on, or type “help”.
       *[other] Type a number from 1 to { $count }, or “help”.
    }

## Home and course.

home-title = Learn the rules of chess
home-start = Start learning
home-continue = Continue
next-drill = Practice on “{ $skill }”
next-mini-game = Play “{ $game }”
next-whole-game = Play a real game with the coach
next-club-game = Play a game by club rules
next-review = Look back at your game
home-course = All lessons
home-practice = Practice
home-due = { $count ->
        [one] 1 rule to review
       *[other] { $count } rules to review
    }
home-play = Play a game
home-free-board = Free board
home-glossary = Chess words
home-profiles = Who is learning?
chapter-board = The board
chapter-pieces = The pieces
chapter-taking = Taking
chapter-check = Check
chapter-special-moves = Special moves
chapter-tactics = Tactics
chapter-mating = Mating
chapter-endings = How games end
chapter-notation = Notation
chapter-whole-game = A whole game
chapter-club = For club players
chapter-own = Your teacher's lessons

## A step.

step-place = { $step } of { $steps }
to-move = { SIDE($side) } to move
prompt-move = Your move
prompt-square = Square
prompt-option = Answer
verdict-right = Right!
verdict-tried = Now you have seen the rule.
verdict-illegal = Not allowed.
verdict-missed = Not quite.
verdict-hint = Hint:
article = Laws of Chess, { $number }
promotion-question = Which piece does the pawn become?
promotion-how-to-answer = Type the name, the letter or the number of the piece.
promotion-option = { CAP(PIECE($piece)) }
attacks-shown = Marked: every square that { SIDE($side) } attacks.
faulty-lesson-title = This lesson has a mistake in its file

## The end of a lesson.

recap-solved = You have solved { $solved } of { $tasks } tasks.
recap-more-stars = Solve the tasks without hints or mistakes to earn more stars.
recap-articles = Laws of Chess (FIDE, 2023), { $count ->
        [one] article
       *[other] articles
    } { $articles }.
recap-next = Next lesson
recap-open-tasks = { $count ->
        [one] Go back to the open task
       *[other] Go back to the { $count } open tasks
    }
recap-again = Do this lesson again
recap-finish = Finish

## Menu and help.

menu-title = Menu
menu-resume = Carry on
menu-item = { CAP($label) }
help-title = Help
help-moving = Three ways to move
help-mouse = Mouse: click a piece and then a square, or drag the piece.
help-arrows = Keys: the arrows move a frame round the board. Press Enter on the piece, then on the square.
help-typing = Typing: give the two squares, such as e2e4, or the move in notation, such as { MOVE("Nf3") }, and press Enter.
help-try = You may try any move. If it is not allowed, the tutor shows you why.
help-plain = Answer a question with its number, and pick squares by name. These words work too:
help-questions = To ask about the board, start with a question mark: “? g1” for a square, “? e” for a file, “? 4” for a rank, “? knight” or “? white” to find pieces, “? last” for the last move, “? moves” for all the moves, and “? clock” for the clocks.
help-key = Key
help-does = What it does
help-or-type = Or type
help-word = { $words }: { $label }

## Settings.

settings-title = Settings
settings-how = Choose a line to change it.
# Shown in Thai and in English when Thai is first chosen in a terminal, under a line of Thai letters.
thai-font-title = Check the Thai font
thai-font-advice = In each pair of letters, the marks should sit above or below the left-hand letter. If they are on the right-hand one, change the font in your terminal's preferences to Arundina Sans Mono or Tlwg Typo.
languages-title = Choose your language
setting-language = Language
setting-letters = Piece letters
setting-letters-value = { $alphabet ->
        [en] English
        [fi] Finnish
        [eo] Esperanto
        [de] German
        [nl] Dutch
        [fr] French
        [es] Spanish or Italian
        [pt] Portuguese
        [ro] Romanian
        [hu] Hungarian
        [cs] Czech or Slovak
        [pl] Polish
        [et] Estonian
        [lv] Latvian
        [lt] Lithuanian
        [is] Icelandic
        [tr] Turkish
        [ru] Russian
        [figurine] figurines
       *[own] by language
    } ({ $letters })
setting-pieces = Pieces
setting-pieces-value = { $value ->
        [glyphs] small symbols
        [letters] letters
       *[pictures] pictures
    }
setting-theme = Colours
setting-theme-value = { $value ->
        [green] green
        [colour-blind] colour-blind safe
        [high-contrast] high contrast
       *[wood] wood
    }
setting-motion = Motion
setting-motion-value = { $value ->
        [off] off
       *[on] on
    }

## The board in words. $squares is a list.

words-empty-board = The board is empty.
words-army = { SIDE($side) }: { $pieces }.
words-group = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, case: "plural") }
    } on { $squares }
words-joined-groups = { $first }; { $last }
# The answers to questions such as “? g1”.
ask-square = { $square }, { $light ->
        [yes] a light
       *[no] a dark
    } square: { $piece }.
ask-empty-square = { $square }, { $light ->
        [yes] a light
       *[no] a dark
    } square: empty.
ask-no-reach = The piece has no legal move.
ask-file = File { $file }
ask-rank = Rank { $rank }
ask-line = { $line }: { $pieces }.
ask-line-empty = { $line }: empty.
ask-piece-on = { $piece } on { $square }
ask-no-such-piece = There is no such piece on the board.
ask-no-clock = There is no clock here.
ask-move-number = Move { $number }:
# What may be typed after the question mark, separated by commas.
ask-piece-words = { PIECE($piece) }, { PIECE($piece, case: "plural") }
ask-side-words = { SIDE($side) }, { COLOR($side) }
ask-last-words = last, last move
ask-moves-words = moves, sheet, scoresheet
ask-clock-words = clock, clocks, time
words-stars = Stars: { $squares }.
words-one-star = Star: { $square }.
words-marked = Marked: { $squares }.
words-one-marked = Marked: { $square }.
words-reach = The piece can go to: { $squares }.
words-found = Done so far: { $squares }.
words-attacked = Attacked squares: { $squares }.
words-arrows = Arrows: { $arrows }.
words-one-arrow = Arrow: { $arrow }.
words-threats = Attacks: { $arrows }.
words-one-threat = Attack: { $arrow }.

## Plain mode.

plain-heading = { $title }, { $place }
plain-detail = { $label }: { $detail }
plain-meter = { $done } of { $total }
plain-stars = { $stars } of 3 stars
plain-same-position = Same position.
plain-start = The starting position.
# One or both of the last two follow each of the first two.
plain-changed-position = The position has changed a little.
plain-changed-start = The starting position, with changes.
plain-now-empty = Now empty: { $squares }.
plain-now-there = New: { $pieces }.
plain-how-to-pick = To pick a square, or the piece on it, type the square's name, such as e4. You may type several on one line.
# $hint and $help are the labels of those commands.
plain-how-to-get-help = If you are stuck, type “{ $hint }”. For all that you can type: “{ $help }”.
plain-continue = Press Enter to go on.
plain-review = Press Enter to look back at the game.
# Moves in words follow these three.
plain-might-follow = Play might go on like this:
plain-just-played = Just played:
plain-supposed = Shown, then taken back:
plain-taken-back = The move is taken back.
plain-put-back = Back in place: { $pieces }.

## Saving progress.

store-unwritable = Progress cannot be saved in { $path }: { $cause }. You can go on learning, but it will be forgotten when you quit.
store-not-allowed = the folder may not be written to
store-disk-full = the disk is full
store-not-a-folder = it is not a folder
store-busy = another program has locked the file
store-no-folder = No folder was found for saving progress. Name one with --data-dir. You can go on learning without it.
store-damaged = The progress file was damaged. It is kept as { $path }, and all that could be read from it is in a new one.
store-newer = { $path } was saved by a newer chess-tutor and is left as it is. Update the program to use it; until then nothing is saved.
store-failed = Your progress could not be read or saved ({ $cause }), so some of it may be missing here.
store-not-done = That could not be done, because the stored progress cannot be used.
store-profile-deleted = Your profile was deleted while you were using it, so your earlier progress is gone. What you do now is saved in a new profile: { $name }.
name-empty = A name cannot be empty.
name-too-long = A name can have at most { $limit } letters.
name-control-character = A name cannot contain control characters.
name-taken = Someone already has that name.
