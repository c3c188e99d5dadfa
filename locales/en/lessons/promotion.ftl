lesson-promotion = Promotion
    .recap = A pawn that reaches the last rank must become a queen, rook, bishop or knight of its own colour, in the same move. The new piece acts at once. It need not be one that was captured, so you can have several queens.

promotion_show-promotion = A pawn that reaches the far end of the board turns into a queen, rook, bishop or knight. This is promotion. The new piece takes the pawn's place in the same move.

promotion_first-queen = Your pawn is one step from the last rank. Move it there and choose a queen, as players nearly always do.
    .hint = Move the pawn straight ahead, then name the new piece.
    .done = A pawn worth 1 point has become a queen worth 9.

promotion_run-home = Black's pawns promote on rank 1. The white king will give chase, so do not waste a move.
    .hint = Choose the pawn that has nothing in its way, and keep pushing it.
    .done = The king was too far away. A pawn with a clear path can decide a game.

promotion_what-it-becomes = White is about to move the pawn to c8. Which of these may stand on c8 when the move is over?
    .hint = There are four kinds of piece to choose from, and one colour.
    .done = The pawn must become a queen, rook, bishop or knight of its own colour.
    .option-pawn = The pawn, to be promoted later
    .option-king = A second white king
    .option-black-knight = A black knight
    .option-white-bishop = A white bishop
    .why-pawn = Promotion cannot wait. It is part of the move that reaches the last rank.
    .why-king = A pawn never becomes a king. Each side has exactly one.
    .why-black-knight = The new piece is always the same colour as the pawn.

promotion_blocked = Black wants to move the pawn straight ahead, take the knight and make a queen.
    .hint = The last step follows the same rules as every other pawn move.
    .done = Promotion makes no exception: a blocked pawn has to wait.

promotion_by-capture = The knight blocks your pawn, but there is another way to reach the last rank.
    .hint = Pawns capture diagonally.
    .done = You captured and promoted in a single move.

promotion_second-queen = White still has the queen on d2, and wants to promote the pawn to another queen.
    .hint = Does the new piece have to be one that was captured earlier?
    .done = You may have two queens, or even nine. What has been captured makes no difference.

promotion_acts-at-once = The new piece attacks from the moment it appears. Use that to end the game.
    .hint = The white king is shut in by its own pawns. Which pieces attack along a rank?
    .done = The new piece gave mate on the very move that made it.

promotion_safe-square = Your pawn can promote on two squares. A new queen can be captured like any other piece, so choose with care.
    .hint = Taking the knight is tempting. Does anything guard it?
    .done = On c8 the bishop would have taken your new queen. On d8 she is safe.

promotion_passing-through = Your pawn on a4 is blocked, and White's pawn has just advanced from b2 to b4. Find a way through to the last rank.
    .hint = A special capture would put your pawn on an empty file, but only if you play it now.
    .done = En passant opened the road, and promotion was waiting at the end of it.
