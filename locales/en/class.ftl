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
report-nobody = Nobody has begun a lesson yet.
report-summary = { $name }: { $done } of { $lessons } lessons finished.
report-lessons = Lessons begun:
report-rules = Most frequent mistakes:
report-answers = Most frequent wrong answers:
report-times = { $what } ({ $count }×)
# $place is a lesson's title and a step's id.
report-answer = { $answer } in { $place }: { $why }
report-column-name = Learner
report-column-finished = Lessons finished
report-column-lesson = { $title } (of { $tasks })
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
