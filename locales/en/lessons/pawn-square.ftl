lesson-pawn-square = Can the king catch the pawn?
    .recap = Draw a box from the pawn to the last rank, as wide as it is long. If the king can step into it on his move, he catches the pawn. For a pawn that has not moved, start the box one square ahead.

pawn-square_the-square = Follow the pawn's diagonal to the last rank, and draw a box round it: the square of the pawn. If the king can step into this box on his move, he catches the pawn. Here he is too far.

pawn-square_far-corner = Draw the box for this pawn, on the side of the black king. Pick its far corner, where the pawn's diagonal meets the last rank.
    .hint = Go up and to the right from c5, one diagonal step at a time.
    .done = The box runs from c5 to f8. It shrinks with every step of the pawn.

pawn-square_step-inside = It is Black's move. Can the king catch this pawn?
    .hint = The pawn's diagonal ends on e8.
    .done = He steps onto the e-file, into the box. With White to move, he would be too late.
    .option-yes = Yes
    .option-no = No, he is too far
    .why-no = He is outside the box now, but it is his move. The box reaches the e-file, one step away.

pawn-square_catch-it = Step into the box, and stay inside it until you have caught the pawn.
    .done = Diagonal steps took you forward and sideways at once.

pawn-square_run = Now the pawn is yours. Your king is far away, so there is no time to lose.
    .done = The black king never got into the box.

pawn-square_double-step = White's king looks close enough. But your pawn has not moved yet.
    .done = The two-square advance saves a move. For such a pawn, start the box one square ahead.

pawn-square_only-way = Black's pawn runs towards rank 1, so draw its box that way. Only one first move catches it.
    .done = With the box you see the answer at a glance, without counting moves.
