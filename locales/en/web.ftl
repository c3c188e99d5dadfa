### The tutor in a browser.

## The `serve` command. Keep $address clear of punctuation, so that it can be copied.

cli-serve = Run the tutor in a browser, for one learner or a class
cli-serve-port = The port to listen on (usually { $port }); 0 takes a free one
cli-serve-no-open = Do not open the browser
cli-serve-class = Let a class join over the local network
cli-serve-listen = Listen on only this address of the computer
value-address = ADDRESS
serve-open = Open the tutor at { $address }
serve-teacher = Keep the address of the teacher's page to yourself: { $address }
serve-pupils = Pupils open { $address } and type the code { $code }
serve-classroom-only = The traffic is not encrypted, and pupils can pick each other's names. Use this in a classroom, and not on the internet.
serve-stop = Press Ctrl+C here to stop. Progress is saved after every answer.
serve-no-browser = No browser could be opened. Copy the address into one.
serve-no-network = This computer is not on a network, so pupils cannot reach it. Connect it to the same network as theirs.
serve-keys-not-saved = After a restart, everyone will have to join again.
serve-bad-address = “{ $word }” is not an IP address, such as 192.168.1.5.
serve-not-our-address = { $address } is not an address of this computer.
serve-port-taken = Port { $port } is in use, perhaps by a tutor that is already running. Choose another with --port.
serve-port-forbidden = This program may not use port { $port }. Choose one above 1023 with --port.
serve-failed = The server could not start: { $cause }

## The learner's page.

web-offline = The connection is lost. Your work is safe. Trying again…
web-needs-script = Turn on JavaScript to use the tutor.
web-not-saving = Your work cannot be saved just now. Tell your teacher.
web-read-aloud = Read aloud
web-draw = Draw arrows
web-type = Type the answer
web-send = Send
web-tap-to-return = Tap the board to go back.
web-open-file = Open a file
web-download = Download { $name }
web-download-progress = Download my progress
web-leave = Change learner
# For screen readers.
web-board = Chessboard, with { SIDE($side) } at the bottom
# $label names a square and what is on it.
web-mark = { $label }, { $mark ->
        [last-move] last move
        [attacked] attacked
        [reach] the piece can go here
        [target] star
        [found] right
        [selected] selected
        [victim] in danger
        [check] in check
        [culprit] the cause
        [forbidden] wrong
       *[note] marked
    }

## Joining a class.

join-code = Type the class code
join-enter = Join
join-wrong-code = That is not the code. Look at the six digits again.
join-too-many-codes = Too many wrong codes have been tried. Wait a moment and try again, or scan the QR code.
join-first-name = Type your name.
join-new-name = Not on the list? Type your name.
join-name-taken = That name is already on the list. If it is you, choose it there. If not, add the first letter of your surname.
join-class-full = The class list is full. It can hold { $limit } names.
join-ask-teacher = If your name is not on the list, ask your teacher to add it.

## The teacher's page. $name is a pupil's name, which cannot be inflected.

teacher-title = Teacher's page
teacher-own-tutor = Open the tutor
teacher-join = Join the class
teacher-qr-code = QR code for joining the class
teacher-scan-or-open = Scan the picture, or go to
teacher-then-type = and type the code
teacher-other-networks = If pupils cannot connect, try another address of this computer:
teacher-show-large = Show it large
teacher-new-code = New code
teacher-new-code-question = Make a new code? Every pupil will have to join again. No progress is lost.
teacher-code-renewed = The class has a new code.
teacher-stuck = Who is stuck now
teacher-nobody-stuck = Nobody. A pupil shows here after two wrong answers to a task, or two minutes without an answer.
teacher-misses = Wrong answers: { $count }
teacher-silent = No answer for { $minutes } min
teacher-class-list = Class list
teacher-no-pupils = Nobody has joined yet. Pupils can add their own names, or you can add them here.
teacher-column-now = Doing now
teacher-away = Not here
teacher-add = Add a pupil
teacher-added = Added: { $name }.
teacher-close-list = Stop pupils adding names
teacher-list-closed = Now only you can add names.
teacher-open-list = Let pupils add their names
teacher-list-opened = Pupils can now add their own names.
teacher-merge = Add a pupil's progress from a file
teacher-rename = Change the name
teacher-delete = Delete
teacher-no-such-pupil = That pupil is no longer on the list.
teacher-grid = Results: { $title }
teacher-lesson = Lesson
teacher-current-lesson = The lesson that most are on
teacher-print-report = Report to print
teacher-csv = Spreadsheet (CSV)
teacher-csv-semicolons = CSV with semicolons
teacher-work = Lesson or skill
teacher-for-whom = For whom
teacher-everyone = Everyone
teacher-assign = Set homework
teacher-assigned = The homework is set.
teacher-remove = Remove: { $title }
teacher-cleared = The homework is removed.
teacher-add-lesson = Add a lesson from a file
teacher-lesson-added = “{ $title }” is now among your lessons.
teacher-not-a-lesson = No lesson can be made from { $name }. Choose a .toml, .pgn, .fen or .epd file.
teacher-worksheets = Worksheets
teacher-sheet-number = Sheet number (for a skill, each number gives other tasks)
teacher-worksheet = Worksheet
teacher-answers = Answers

## Requests that are refused.

refused-other-site = This request did not come from the tutor's own page. Use the address that the tutor printed.
refused-no-key = To get in, open the whole address that the tutor printed when it started, or join with the class code.
refused-not-teacher = This is for the teacher only. The teacher's address is printed when the tutor starts.
refused-no-pupil = Choose your name from the list first.
refused-pupils-merge = Give this file to your teacher, who can add the progress in it to yours.
refused-too-large = That is too large to send. The limit is { $kilobytes } kB.
refused-long-line = That is too long. An answer can have at most { $limit } characters.
refused-too-slow = The request did not arrive within { $seconds } seconds. Try again.
refused-too-many-requests = Too many requests came at once. Wait a moment.
refused-too-many-learners = The tutor can teach { $limit } learners at a time, and it is full. Try again later.
refused-not-found = There is no such page or file here.
refused-malformed = The tutor did not understand the request. Reload the page.
refused-failed = Something went wrong in the tutor. Your earlier answers are saved. Try again.
