### Practice: drills, reviews, the exam, the strength of each rule, and puzzles from a file.

## The skills, as titles.

skill-castling = Castling
skill-en-passant = En passant
skill-promotion = Promotion
skill-coordinates = Names of the squares
skill-piece-moves = How the pieces move
skill-captures = Taking and guarding
skill-escape-check = Getting out of check
skill-mate-or-stalemate = Checkmate or stalemate?
skill-mate-in-one = Mate in one
skill-mate-in-two = Mate in two
skill-fork = Forks
skill-pin = Pins
skill-skewer = Skewers
skill-discovered-check = Discovered check
skill-threats = Seeing threats
skill-draws = Draws
skill-notation = Reading and writing moves
skill-touch-move = Touch-move

## The menu.

practice-review = Review
practice-mixed = Mixed round
practice-exam = Rules exam
practice-mistakes = Your own mistakes
practice-mistakes-due = { $count } to try again
practice-no-mistakes = There are no mistakes of your own to practise yet. Play a game and review it.
practice-skills = One skill at a time
practice-mixed-tactics = Mixed tactics
practice-today = today { $right } of { $total } right
practice-nothing-due = Nothing needs reviewing today. Choose what you would like to practise.

## What a board cannot show. $side is a player; $corner and $square are squares.

drill-nothing-has-moved = Until the moves shown, { SIDE($side) } still had the right to castle.
drill-rook-has-been-away = Earlier in the game, the rook on { $corner } left its corner and came back.
drill-pawn-long-there = The pawn on { $square } has stood there for several moves.
drill-no-new-piece = The player wants to move the pawn and put no new piece in its place.
drill-club-game = You are playing a game at the club.
drill-count-repetitions = The moves start from a new position. How many times has the last position been on the board?
# The moves follow it.
drill-moves = Moves:

## Playing a tactic to its end, and reading a move.

payoff-goal = Goal: now take the piece.
payoff-take-now = That keeps the win, but there is no need to wait. You can take the piece now.
read-by-squares = Show that you can read it: make the move on the board, or type the square that the piece leaves and the square that it goes to.

## Threats. $side is the opponent, and $words is a move in words.

threat-question = What does the last move threaten? Pick the square where { SIDE($side) } wants to move next.
threat-where-to = Pick the square that the piece would go to.
threat-out-of-reach = { SIDE($side) } has no move to { $square }.
threat-harmless = { SIDE($side) } could move to { $square }, but would not win a piece by it.
threat-is-capture = { SIDE($side) } threatens to win a piece: { $words }.
threat-is-fork = { SIDE($side) } threatens a fork: { $words }.
threat-is-mate = { SIDE($side) } threatens checkmate: { $words }.
threat-goal = Goal: stop the threat, and lose nothing.
threat-idea = Imagine that your opponent could move again. Look at every check, capture and fork.
threat-defence-idea = You can move away, guard, block the way, or take the attacker.

## Tasks that come back at the end of a lesson. $lesson is its title.

second-try-title = { $lesson }: once more
second-try-terms = You needed help with a task like this. Now try it on your own.

## The placement test.

placement-offer = I already know some chess
placement-title = What do you know already?
placement-terms = At most { $most } questions, with one try each. If you do not know, skip.
placement-beginner = The best place for you to start is the beginning.
placement-gaps = You need not start from the beginning. These lessons are worth a look.
placement-no-gaps = You know these rules well. Next, learn to win pieces and to keep your own.
placement-plan = Your plan
placement-continue = “Continue” follows this plan and skips the other first lessons. You can still open them from the course.

## The end of a round. $lesson is a lesson's title, and $lessons is a list of practice-lesson.

practice-score = Right at the first try: { $right } of { $total }.
practice-went-well = This went well: { $lessons }.
practice-lesson = “{ $lesson }”
practice-reread = Read again: { $lesson }
practice-again = Another round
# $when is mastery-due or mastery-days.
practice-lasting-how = The second bar grows when you get it right on another day ({ $when }).

## The exam. $answer is an option, a move in words or a written move.

exam-terms = One try for each question, and no hints.
exam-right-answer = Right answer: { $answer }.
exam-score = You got { $right } of { $total } right.
exam-passed = You passed! Your certificate is printed with “chess-tutor print certificate”.
exam-choose = Choose a line to open its lesson.
exam-next = What to do next
exam-practise = Practise: { $topic }
exam-by-chapter = By chapter
exam-again = Take a new exam

## How strong each rule is. The rules are named by their reason-* messages.

mastery-title = How well you know the rules
mastery-how = A bar grows when you get it right on different days. Choose a line to practise it.
mastery-whole-skill = The whole skill
mastery-due = review now
mastery-new = not practised yet
mastery-untested = lesson done, not tested yet
mastery-today = Right today
mastery-lasting = Long-term memory
mastery-lasting-of = { $skill }: long-term memory
mastery-days = { $days ->
        [one] review within a day
       *[other] review in { $days } days
    }

## Solving a puzzle.

puzzles-title = Puzzles
# $rating is a number that says how hard it is.
puzzle-heading = A puzzle from a real game, rated { $rating }.
puzzle-goal = Goal: find the best move.
puzzle-idea = Look at every check, every capture and every threat.
puzzle-stronger = There is a stronger move.
puzzle-onward = Good.
puzzle-solved = That solves the puzzle.
line-also-good = That looks like a good move too.
line-find-the-other = But this lesson goes another way. Can you find that move?
line-lets-pawn-through = After that move you can no longer stop the pawn.

## Reading a puzzle file. Most of these follow the file's name and a colon.

puzzles-reading = Reading puzzles
puzzles-none = There are no puzzles in this file. It should be the Lichess puzzle database, as .csv or .csv.zst.
puzzles-other-format = This is a workbook or an archive. Save it as CSV, or unpack it first.
puzzles-endless-line = A line is far too long to be a puzzle.
puzzles-damaged = The compressed file is damaged or cut short. Download it again.
# $trouble is a whole sentence about the file.
puzzles-read-up-to = { $trouble } Lines 1 to { $line } were read.
# $name is a column's name in English.
puzzles-no-column = The header has no column “{ $name }”.
# $cause is one of the five sentences after this one.
puzzles-bad-rows = { $count ->
        [one] 1 row was left out. It is on line { $line }: { $cause }
       *[other] { $count } rows were left out. The first is on line { $line }: { $cause }
    }
puzzles-too-few-cells = The row has too few columns.
puzzles-bad-fen = The row has no FEN of a legal position.
puzzles-bad-move = The move “{ $text }” cannot be played.
puzzles-no-solution = The moves must start with the opponent's and end with the solver's, and be at most 100.
puzzles-bad-rating = “{ $text }” is not a rating.
puzzles-no-match = { $path }: No puzzle has that theme and rating. Puzzles read: { $count }.
puzzles-no-theme = The puzzle database has no theme for the skill “{ $word }”.

## The command line. The words mixed, placement, exam and mastery, and the ids in $skills, stay in English.

cli-practice = Practise a skill, review what is due, or take the rules exam
cli-practice-skill = { $skills }; or mixed for tactics that are not named, placement to find out what you know, exam for the rules exam, or mastery to see how well you know each rule
cli-practice-seed = The same number gives the same drills
cli-practice-count = How many drills, up to { $most }
cli-practice-level = How full the first boards are, from 1 to { $most }
cli-practice-puzzles = Take puzzles from the Lichess database (.csv or .csv.zst)
cli-practice-rating = Puzzles near this rating, or within this range
cli-practice-theme = Only puzzles with this Lichess theme, such as backRankMate
value-skill = SKILL
practice-unknown = There is no skill “{ $word }”.
practice-level-needs-skill = --level needs a skill, as in: practice fork --level 5
