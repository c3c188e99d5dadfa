lesson-pin-limits = What a pinned piece can do
    .recap = A piece pinned to its king may still move along the line of the pin, if it moves that way, and even take the piece that pins it. It still attacks as usual: it gives check, guards its friends and keeps the enemy king away.

pin-limits_show-along = A pinned piece is not always frozen. The rook on d3 may not leave the d-file, but it can move along it, because it still shields the king there.

pin-limits_along-the-line = The bishop pins your queen to your king. She has only a few moves left.
    .hint = She must stay between the king and the bishop, or take the bishop.
    .done = All four squares lie on the diagonal of the pin.

pin-limits_take-the-pinner = White has pinned your bishop, but has forgotten something. Punish the mistake.
    .hint = Your bishop moves along the very line on which it is pinned.
    .done = Taking the pinning piece ends the pin, so your king is never in check.

pin-limits_pawn-on-file = The rook pins the pawn on e4 to the white king. White wants to push that pawn one square.
    .hint = Would the pawn still stand between the rook and the king?
    .done = Taking the knight on d5 would be illegal, because the pawn would leave the e-file.

pin-limits_who-can-move = Three of your pieces are pinned to your king. Look at each piece and pawn in turn, and do not forget the king.
    .hint = A pinned piece can move only if it moves in the direction of its pin. A knight never does.
    .done = The rook can slide along its pin. The knight cannot, and nor can a bishop that is pinned on a file.

pin-limits_break-with-check = Your knight is pinned only to your queen, so it may move. If it gives check, Black has no time to take her.
    .hint = When the knight moves, your queen attacks the bishop. Is the bishop guarded?
    .done = Black must answer the check, and then you take the bishop that was pinning you.

pin-limits_still-attacks = Your rook pins the black knight, so it cannot move. Does that make the squares it attacks safe for your king? Try stepping to f3.
    .done = A pinned piece still attacks every square that it would attack without the pin.

pin-limits_pinned-checker = Black gives check, and White blocks it with the knight. That knight is now pinned. How do things stand for the black king?
    .hint = Which squares does the knight on e4 attack? Does the pin change that?
    .done = The knight could not legally move to f6, but it gives check all the same.

pin-limits_pinned-helper = The rook on g6 pins your knight. The knight can still help your queen without moving at all.
    .hint = Which squares beside the black king does the knight attack?
    .done = The king may not take your queen, because the pinned knight still guards her.

pin-limits_castle-past-it = Black's rook on e7 pins the knight to the white king. Black's king and other rook have never moved, and Black wants to castle.
    .hint = Which squares does the king use, and which does the knight attack?
    .done = Pinned or not, the knight attacks f8, and the king may not cross that square.
