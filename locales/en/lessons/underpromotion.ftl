lesson-underpromotion = Underpromotion
    .recap = Promoting to a rook, bishop or knight is underpromotion. A knight attacks squares that a queen cannot, and a rook can avoid stalemate. Look before you choose, but most of the time the queen is best.

underpromotion_show-knight = Choosing a rook, bishop or knight instead of a queen is called underpromotion. Why take less? This new knight attacks both the king and the queen. A queen on f8 would attack neither.

underpromotion_knight-check = Only one of the four pieces would give check from c8. Find out which.
    .hint = The black king is not on a rank, file or diagonal with c8.
    .done = The knight's jump is the one move that a queen cannot copy.

underpromotion_knight-mate = White's own pieces hem in the king. A new queen would not end the game, but something else would.
    .hint = Which piece on f1 would attack h2?
    .done = The knight checks the king and guards g3, its only free square.

underpromotion_win-the-queen = A new queen would give you an even game. You can do better: promote with check, then capture Black's queen.
    .hint = Find a piece that attacks both g7 and c7 from e8.
    .done = Black had to answer the check, so there was no time to save the queen.

underpromotion_greedy-queen = White promotes to a queen without thinking. Look at what that leaves for Black.
    .hint = Is the king attacked? Can the king or the pawn move?
    .done = The queen took away the last square, a6, without giving check. A won game has become a draw.

underpromotion_leave-a-square = The pawn is back on c7, so you can choose again. This time, leave the black king a square to go to.
    .hint = You need a piece that does not attack a6 from c8.
    .done = Black can still move. The rook is the best choice: the king must go to a6, and the rook then mates on a8.

underpromotion_rook-then-mate = The white king has just one square left. Promote without taking it away, and give checkmate on your next move.
    .hint = From b1, a queen or a bishop would attack h7. Which piece would not, and could then check along a file?
    .done = A queen would have given stalemate. The rook left White one move, and then mated.

underpromotion_in-the-opening = Underpromotion can come as early as the seventh move. If you take on g1 and make a queen, White has time to swap the old queens and then capture the new one. Promote with check instead.
    .hint = The white king on e2 is a knight's jump from g1.
    .done = Black has three knights! The new piece need not be one that was captured.

underpromotion_queen-after-all = Underpromotion is rare, so do not choose a small piece just for show. Work out which piece ends this game.
    .hint = The new piece must attack h7 and guard h8 as well.
    .done = Only a queen checks on the diagonal and guards the rank too. Most of the time, the queen is right.
