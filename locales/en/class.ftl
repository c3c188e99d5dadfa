### Profiles, the class report and the glossary.

## Profiles on screen. $name is a learner's name, which cannot be inflected.

profile-unnamed = Learner with no name
profile-current = learning now
profile-new = New learner
profile-rename = Change the name: { $name }
profile-delete = Delete: { $name }
profile-ask-name = Type the name and press Enter.
prompt-name = Name
profile-delete-question = Delete { $name } with all progress? This cannot be undone.
profile-delete-no = No, keep it
profile-delete-yes = Yes, delete it

## The `profile` command.

cli-profile = List, rename, delete, export or merge learners' profiles
cli-profile-list = List the profiles
cli-profile-rename = Give the profile a new name
cli-profile-delete = Delete a profile, after asking
cli-profile-delete-yes = Do not ask
cli-profile-export = Write the profile to a new file
cli-profile-merge = Add exported files to the profiles here
cli-profile-export-all = Write every profile into the named folder
cli-profile-join = Move a mistyped name's progress to the profile given with --profile
cli-profile-file = An exported profile
cli-profile-name = The learner's name
profile-unknown = There is no profile called “{ $name }”. The command “chess-tutor profile list” shows them all.
profile-renamed = The profile is now called { $name }.
profile-delete-confirm = To delete it, type the name once more:
profile-deleted = Deleted: { $name }.
profile-kept = Nothing was deleted.
profile-needs-name = This profile has no name, so it would mix with other learners' on another computer. Name it first: chess-tutor profile rename NAME
profile-exported = The progress of { $name } is now in { $path }.
profile-merged = { $name }: { $count ->
        [one] 1 new attempt
       *[other] { $count } new attempts
    } from { $path }.
# $attempts is the sentence above.
profile-merged-games = { $attempts } New finished games: { $count }.
profile-joined = { $old } is now part of { $name }. Attempts moved: { $count }.
profile-join-needs-profile = Give the right name with --profile.
profile-join-same = Both names are the same profile.
profile-unnamed-left-out = The learner with no name was left out. Name that profile, or join it to another: chess-tutor profile join "" --profile NAME
merge-profile-takes-one = With --profile, name one file, which goes into that profile. Without it, each file goes to its own learner.
merge-empty-folder = { $path } holds no exported profiles (.json).
merge-not-a-profile = { $path } is not an exported profile.
merge-newer = { $path } was exported by a newer chess-tutor (format { $format }). Update the program to read it.
merge-malformed = { $path } is damaged at line { $line }, column { $column }. Export it again.
merge-bad-time = { $path } is damaged: attempt { $attempt } has an impossible date. Export it again.
merge-bad-name = { $path } has a name that cannot be used. { $cause }
merge-too-large = { $path } is larger than the limit of { $megabytes } MB.

## The class report.

cli-report = Show each learner's lessons, broken rules and wrong moves
cli-report-csv = Write a table for a spreadsheet
cli-report-semicolons = Separate the columns with semicolons, as spreadsheets expect where decimals take a comma
cli-report-lesson = A lesson or its file: shows each learner against each of its tasks
cli-report-details = Add columns for homework, hints, drills, exams, games and the date
cli-report-html = Write an HTML page to print
report-title = Class report
report-nobody = Nobody has begun a lesson yet.
report-summary = { $name }: { $done } of { $lessons } lessons finished.
report-lessons = Lessons begun:
report-last-active = Last active: { $date }.
report-homework = Homework:
report-homework-done = ✓ { $title } (done)
report-unsolved = Stuck on:
report-drills = Drills:
report-drill = { $skill } ({ $solved } solved)
# $what is a lesson or a skill, with how many of its tasks are solved.
report-tally = { $what }. Hints: { $hints }. Wrong answers: { $wrong }. Last on { $date }.
report-exams = Exams:
report-exam-passed = { $date }: { $right } of { $total }, passed
report-exam-failed = { $date }: { $right } of { $total }, not passed
report-games = Games:
report-game-won = { $date }: won against level { $level }
report-game-lost = { $date }: lost against level { $level }
report-game-drawn = { $date }: drew against level { $level }
report-game-of-two = { $date }: two players, { $result }
report-rules = Most frequent mistakes:
report-answers = Most frequent wrong answers:
report-times = { $what } ({ $count }×)
# $place is a lesson's title and a step.
report-answer = { $answer } in { $place }: { $why }
report-in-game = a game
report-in-practice = practice
report-in-drill = practice ({ $skill })
report-column-name = Learner
report-column-finished = Lessons finished
report-column-lesson = { $title } (of { $tasks })
report-column-homework = Homework left
report-column-unsolved = Tasks stuck on
report-column-solved = Tasks solved
report-column-hints = Hints
report-column-drills = Drills solved
report-column-exam = Best exam
report-column-games = Games
report-column-date = Last active
report-column-rules = Most frequent mistakes
report-column-answers = Most frequent wrong answers

## Mistakes other than an illegal move, each in a few words.

mistake-missed-castle = Did not castle as asked
mistake-missed-en-passant = Missed en passant
mistake-missed-promotion = Did not promote as asked
mistake-missed-capture = Missed a capture
mistake-missed-check = Missed a check
mistake-missed-mate = Missed a mate
mistake-missed-escape = Left check in another way than asked
mistake-missed-fork = Missed a fork
mistake-missed-pin = Missed a pin
mistake-missed-skewer = Missed a skewer
mistake-missed-material = Lost material or failed to win it
mistake-missed-threat = Did not see a threat
mistake-missed-draw = Missed a draw
mistake-gave-stalemate = Gave stalemate
mistake-wrong-claim = Claimed a draw too early
mistake-touch-move = Broke the touch-move rule
mistake-notation = Wrote a move wrongly
mistake-misjudged-check = Mixed up check, mate and stalemate
mistake-misjudged-draw = Misjudged a draw
mistake-refused-legal-move = Thought a legal move was illegal
mistake-other = Did not meet the goal

## The glossary.

cli-glossary = Look up a chess word in any of the languages
cli-glossary-term = The word, or part of it; with none, all words are listed
value-term = WORD
prompt-search = Search
glossary-nothing = No chess word matches “{ $word }”.
glossary-taught = Taught in the lesson: { $title }
glossary-open-lesson = Open the lesson

## The report on one lesson. $names is a list of learners.

report-step = Step { $number }
report-step-words = Step { $number } “{ $words }”
report-replaced-task = a task that has since been replaced
report-option = option { $number }
report-clean = clean
report-corrected = solved after a mistake
report-hinted = hinted
report-hinted-key = hinted, with the number of hints
report-skipped = skipped
report-failed = failed
report-untried = not tried
report-stuck = Stuck: { $names }.
report-needed-hints = Needed hints: { $names }.
report-commonest = Commonest wrong answer: { $answer } (learners: { $pupils }, times: { $times }).
report-row-commonest = Commonest wrong answer
report-row-reason = Why it is wrong
report-outdated = Work on another version of this lesson is left out: { $names }.
