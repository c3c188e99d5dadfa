### Worksheets, answer sheets and the certificate, which are printed.

## On a worksheet. $words is one of the asked-* labels.

paper-name = Name:
# $seed is the number that tells one sheet of drills from another.
paper-seed = sheet { $seed }
paper-latest-moves = Latest moves: { $moves }
paper-last-move = Last move: { $words }.
paper-moved-before = The king on { $king } or the rook on { $rook } has moved before.
paper-mark-squares = Circle your answer on the board.
paper-why-not = If not, why?
paper-write = { $count ->
        [one] Write this move in the short form, with every sign it needs.
       *[other] Write these moves in the short form, with every sign they need.
    }
paper-move-to-write = { SIDE($side) }: { $words }.

## On the answer sheet.

paper-answers = Answers: { $title }
paper-also = Also right: { $moves }.
paper-unsound = Task { $number } has no answer. { $cause }
paper-no-tasks = This lesson has no tasks, so it has no answers.

## The certificate.

# It follows the pupil's name.
certificate-passed = has passed the exam on the rules of chess.
certificate-title = Certificate
certificate-score = Right answers: { $right } of { $total }
certificate-date = Date
certificate-teacher = Teacher
certificate-none = This profile has not passed the exam yet. That takes { $needed } right answers in “chess-tutor practice exam”.

## The command line. The words mixed, exam and certificate stay in English.

cli-print = Make a worksheet, its answers or a certificate, as an HTML page to print
cli-print-what = A lesson's id, a lesson file or a skill; or mixed, exam or certificate
cli-print-answers = The answers, in place of the worksheet
cli-print-all = Also the steps that only show something
cli-print-count = How many tasks, up to { $most }
paper-save-it = This is a page for a browser. To save it, repeat the command with “> sheet.html” at its end.
