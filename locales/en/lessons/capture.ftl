lesson-capture = Capturing and attacking
    .recap = You capture by moving onto an enemy piece's square, and that piece leaves the board. You never capture your own pieces, or a king. A piece attacks every square on which it could capture.

capture_replace = The rook has moved from d2 to d7, where a black knight stood. The knight leaves the board: it is captured, or taken. Every piece but the pawn captures the same way as it moves.

capture_first-capture = One of Black's pieces is within your bishop's reach. Move onto its square.
    .hint = Follow each diagonal until you meet a piece.
    .done = The bishop stops on the square where it captured. It cannot go on in the same move.

capture_knight-takes = Several white pieces stand close to your knight. It can take only one that it lands on.
    .hint = Look at the end of each L.
    .done = The pieces that the knight jumped over are still there.

capture_own-piece = Your own pawn on a5 shuts in your rook. Try to get rid of it by capturing it with the rook.
    .done = The rook has to find another way out, such as along its rank.

capture_behind = White's rook would like to take the queen.
    .hint = Follow the file from the rook. What does it meet first?
    .done = The rook could take the pawn, but nothing behind it. One move captures one piece at most.

capture_queen-menu = Your queen has a choice of captures. Some white pieces are out of her reach.
    .hint = Follow all eight lines from the queen. Only the first piece on each line counts.
    .done = You choose which one to take. You may also make another move and take nothing.

capture_attack = A piece attacks an enemy piece when it could capture it on its next move. The bishop attacks the rook. The pawn attacks the knight, but not the pawn in front of it.

capture_take-aim = Your rook does not attack anything yet. Move it so that it aims at the knight.
    .hint = Get onto the knight's rank or file, with nothing in between.
    .done = If Black does nothing about it, you can take the knight on your next move.

capture_attackers = Your knight on e5 is in danger from more than one side.
    .hint = Ask of each white piece: could it move to e5 and capture? Remember how pawns capture.
    .done = The rook's own pawn is in its way, and that pawn cannot capture straight ahead.

capture_not-the-king = There is one piece that you may attack but never take. Try to capture the king with your rook.
    .done = The kings stay on the board to the end. The next chapter shows what happens when one is attacked.

capture_clean-up = Take all four white pieces, one with each move. Use both your pawn and your knight. White will stay still.
    .hint = Black's pawn captures towards rank 1. See how far it gets, and leave the rest to the knight.
    .done = The pawn took diagonally, and the knight took wherever it landed.
