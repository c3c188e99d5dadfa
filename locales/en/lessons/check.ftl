lesson-check = Check
    .recap = A king that is attacked is in check. The king is never captured. No move may put your own king in check: he cannot step onto an attacked square, and no piece may uncover him.

check_attacked-king = White's rook has moved to e1, where it attacks the black king. An attack on the king is called check. A king is never captured: Black must get out of check at once.

check_first-check = Attack the black king with your bishop.
    .hint = Find a diagonal that leads to the king with nothing in the way.
    .done = At a real board you do not have to say anything when you give check.

check_knight-check = White's king hides behind his pawns, but you can still attack him.
    .hint = Which of your pieces does not need an open line?
    .done = A wall of pawns does not keep out a knight.

check_who-checks = Your king is in check. Several white pieces are near him or point his way, but not all of them attack him.
    .hint = Ask of each white piece: could it capture on the king's square?
    .done = Even a pawn can give check. Only a king never can.

check_shielded = Black's queen and rook both point towards the white king. Look closely at their lines.
    .hint = Follow each line one square at a time. Does anything stand in between?
    .done = A pawn and a bishop stand in the way, so neither piece attacks the king.

check_into-check = The squares of the d-file look empty and quiet. Try to move your king to d2.
    .done = The move is not just bad, it is illegal. You take it back and play another.

check_kings-apart = Your king would like to walk right up to the other king. Try to move him to e5.
    .done = A king attacks all the squares round him. There must always be a gap between the two kings.

check_safe-squares = Your king may capture, like any other piece, but he must never end his move in check. Where can he go?
    .hint = Try each neighbouring square: would a black piece attack him there? A piece with a guard cannot be taken.
    .done = He may take the pawn on e5, which has no guard. He may not take the knight, which the pawns guard.

check_uncover = Your king is not in check, and your knight sees a pawn that it would like to take.
    .hint = Imagine the knight gone from c6. What would White's bishop attack then?
    .done = A piece that is stuck like this is called pinned. You will meet pins again in a later chapter.

check_safe-check = Your queen can give check in two ways. A check is no use if the queen is simply captured, so choose with care.
    .hint = Find both checks. Then see which of the two squares Black attacks.
    .done = Check forces your opponent to answer, but it wins nothing by itself. Keep your pieces safe.
