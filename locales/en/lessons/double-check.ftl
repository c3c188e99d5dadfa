lesson-double-check = Double check
    .recap = In a double check, two pieces attack the king at once. No block or capture by another piece can stop both, so the king must move. It may capture as it does so. If it has no safe square, it is mate.

double-check_show-double = The knight uncovers the rook's check and gives a check of its own. Two pieces now attack the king at once. This is a double check.

double-check_capture-one = The knight looks easy to get rid of. Try taking it with your pawn on g7.
    .done = The knight would be gone, but the rook would still give check.

double-check_find-both = Black has just moved the bishop. Before you answer a check, always find everything that attacks your king.
    .hint = Look at the piece that moved, and at the line that it left.
    .done = The bishop checks along a diagonal, and the rook along the d-file.

double-check_block-one = White's rook has just moved to g4. Black wants to put the queen in its way.
    .hint = Is the rook the only piece that attacks the king?
    .done = One piece cannot block two lines. Only a king's move answers a double check.

double-check_king-must-go = White has given up the queen for a double check. Your queen and knight both attack the bishop, but that is no help. Where can your king go?
    .hint = Rule out the d-file and the bishop's diagonal, and see what is left.
    .done = Those two king moves are your only legal moves.

double-check_king-captures = You are in double check. Three of your pieces attack the bishop, but only one of them may take it.
    .hint = Which capture also gets your king off the e-file?
    .done = A king may capture its way out of a double check, if the square it lands on is safe.

double-check_give-one = Any move of your rook uncovers the bishop. Make the rook join in.
    .hint = Put the rook on the same rank or file as the white king.
    .done = Rook and bishop check together, so White's king has to move.

double-check_double-mate = A double check is mate whenever the king has no safe square. It does not matter if a checking piece is attacked.
    .hint = Uncover the bishop with a knight check that also guards h6.
    .done = The pawn on g6 attacks your knight, but taking it would leave the bishop's check.

double-check_show-guards = See why the king is trapped. The queen guards f8, g8 and h8, the bishop f6, and the knight h6. Black's own pawns fill the other three squares.

double-check_by-promotion = When your pawn promotes, it uncovers your rook. Choose the new piece so that it gives check too.
    .hint = Which piece attacks h2 from f1?
    .done = Underpromotion to a knight made it a double check.
