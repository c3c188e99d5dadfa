lesson-pin = The pin
    .recap = A pinned piece shields a more valuable one from a bishop, rook or queen. If it shields the king, leaving the line is illegal. Otherwise it is legal, but usually costly. Attack a pinned piece again: it cannot easily run.

pin_show-pin = The bishop on b4 attacks the knight on c3, and the white king stands behind it on the same diagonal. The knight is pinned: it is all that shields the king.

pin_cannot-move = See what the pin does to your knight. Try moving it from c3 to b5.
    .done = A pin to the king is called an absolute pin, because the rules forbid you to leave it.

pin_find-the-pins = Bishops, rooks and queens can all pin, and pawns can be pinned too. Your king is in more trouble than it seems.
    .hint = Look outwards from your king along each line: is there one piece of yours, and then an enemy that moves that way?
    .done = The bishop pins the knight, the rook pins the bishop, and the queen pins the pawn on f7.

pin_pin-the-queen = The black queen stands on the same file as her king. Make sure that she cannot leave it.
    .hint = Put a rook on that file, where your other rook guards it.
    .done = The queen cannot leave the e-file. The best she can do is give herself up for a rook.

pin_pin-the-rook = A rook that is pinned on a diagonal cannot move at all. White's rook has strayed onto the wrong square.
    .hint = The rook and the white king share a diagonal. Get your bishop onto it.
    .done = The rook is stuck on d4, and your bishop will take it next move.

pin_show-relative = A piece can also be pinned to any piece worth more than itself. The knight on f6 shields the queen on d8 from the bishop. This is called a relative pin.

pin_legal-but-costly = Black wants to move the pinned knight all the same. The question is whether the rules allow it, not whether it is wise.
    .hint = Would the move leave the black king in check?
    .done = Only a pin to the king makes a move illegal. This move is legal, but it leaves the queen under attack.

pin_pay-the-price = Black has moved the knight out of the pin. Show why that was a mistake.
    .hint = What was the knight shielding?
    .done = Black can take your bishop back, but you have won a queen worth 9 for a bishop worth 3.

pin_attack-again = Your rook pins the knight, but a pawn guards it, so taking it now would be a bad trade. The knight cannot run, so attack it again with something cheaper.
    .hint = Which of your pawns can attack e4 in one move?
    .done = The knight cannot flee from the pawn. You will win it, and lose no more than a pawn.

pin_pinned-guard = A pinned piece is a poor guard. One black pawn only seems to be on guard, and that lets your knight in.
    .hint = Your bishop pins the pawn on f7. Which knight move attacks the queen and the rook?
    .done = The pawn on f7 may not take your knight. The pin made the fork possible.
