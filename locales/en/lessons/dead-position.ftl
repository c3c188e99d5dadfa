lesson-dead-position = When nobody can win
    .recap = A position is dead when no legal moves could ever lead to mate, and the game is drawn at once. A king with one bishop or one knight cannot mate a lone king. Locked pawns can do it too. If any mate is possible, play goes on.

dead-position_bare-kings = Two lone kings can never even check each other. When no legal moves could ever lead to checkmate, the position is dead. The game is a draw at once, with no claim.

dead-position_last-pawn = White's last pawn has come too close. End the game now.
    .hint = Without that pawn, what could White ever mate you with?
    .done = Only the kings are left: a dead position.

dead-position_one-bishop = You are a whole bishop ahead, and the black king is in a corner. How does the game stand?
    .hint = Try to imagine a mate. Who would guard the squares of the other colour?
    .done = One bishop cannot mate a lone king, and nor can one knight. This is called insufficient material.

dead-position_one-pawn = This time you have only a pawn, which is worth less than a bishop. How does the game stand?
    .hint = A pawn does not have to stay a pawn.
    .done = The pawn could become a queen and mate, so play goes on.

dead-position_two-knights = Two knights cannot force mate against a careful king. But Black has been careless. Show that this position is not dead.
    .hint = The black king has no free square. One knight must stay to guard g8.
    .done = A position is dead only when mate is impossible, even after the worst mistakes.

dead-position_two-bishops = One bishop each, on squares of different colours. It looks dead, but White's bishop is in its own king's way.
    .hint = Your king guards a2 and b2. Give check on the long diagonal.
    .done = So this is not dead. With both bishops on the same colour, it would be.

dead-position_locked = There are six pawns on the board, and any pawn could become a queen. Or could it? How does the game stand?
    .hint = Can a pawn move? Can either king ever get past the pawns?
    .done = No pawn can move and no king can get through. A position can be dead with plenty left on the board.

dead-position_gap = Once again, no pawn can move. Look closely at the wall. How does the game stand?
    .hint = Look for a path that a king could take without stepping into check.
    .done = A king could walk round by the h-file and capture a pawn, so play goes on.

dead-position_close-the-wall = The white king would like to walk in on the kingside. Shut the last door, so that nobody can ever win.
    .hint = One pawn can still move. Where will it guard the last open square?
    .done = The wall is closed, and the game is drawn at once.

dead-position_keep-it-alive = Your last pawn is ready to promote. Choose with care: three of the four pieces would end the game in a draw.
    .hint = Avoid stalemate, and keep enough to give mate with.
    .done = A queen gives stalemate. A bishop or a knight leaves a dead position. The rook wins.
