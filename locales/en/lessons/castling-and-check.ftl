lesson-castling-and-check = Castling and check
    .recap = You may not castle out of check, through an attacked square or into check. Only the king's three squares count: the rook may be attacked, and so may b1 or b8. An earlier check does not matter if the king did not move.

castling-and-check_show-three-squares = A castling king uses three squares: where it starts, the one it crosses and where it lands. If an enemy piece attacks any of them, castling has to wait.

castling-and-check_out-of-check = The bishop gives check, and g1 looks like a fine hiding place. Try castling.
    .done = Castling is never a way out of check. Block, capture or take an ordinary step instead.

castling-and-check_through-check = Your king is not in check, and nothing attacks g8. Try castling on the kingside.
    .done = The rule holds even though the king would not stop on f8.

castling-and-check_into-check = White is not in check, and nothing attacks f1. White wants to castle.
    .hint = The king uses three squares. Look at the last one.
    .done = No move may put your own king in check, and castling is no exception.

castling-and-check_rook-attacked = White's bishop attacks the rook on h8. Black wants to castle and rescue the rook in the same move.
    .hint = Is any of the king's three squares attacked?
    .done = An attacked rook may castle. Only the king's squares must be safe.

castling-and-check_rook-crosses = The black rook attacks b1, a square that your rook must cross. Castle anyway, and notice which squares your king uses.
    .hint = The king goes two squares towards a1, and no further.
    .done = The king used e1, d1 and c1. The square b1 must be empty, but it may be attacked.

castling-and-check_earlier-check = White was in check a moment ago and blocked it with a pawn. The bishop has retreated, and now White wants to castle.
    .hint = Has the king moved? Is it in check now?
    .done = White answered the check with a pawn, and so kept the right to castle.

castling-and-check_choose-a-side = Your king and rooks have never moved, and both sides are clear. Only one way of castling is legal.
    .hint = Follow the white bishop's diagonal all the way to your side of the board.
    .done = The bishop on b3 attacks g8, which ruled out the kingside. Nothing attacks e8, d8 or c8.

castling-and-check_shut-the-line = The bishop on a6 stops you from castling, but only for now. Deal with its attack, then castle. Black will stand still.
    .hint = You can block an attack on a square just as you block a check.
    .done = With the diagonal blocked, f1 was safe for the king to cross.
