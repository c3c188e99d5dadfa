lesson-stalemate = Stalemate
    .recap = If the player to move has no legal move and is not in check, it is stalemate. The game is a draw: nobody wins. When you are far ahead, give check or leave your opponent a move.

stalemate_no-move = It is Black's turn. The king is not in check, but every square round him is attacked, and Black has nothing else to move. This is stalemate. The game is a draw: nobody wins.

stalemate_cornered = White's king is alone in the corner. Ask two questions: is he in check, and does White have a legal move?
    .hint = Look at the king's own square first, then at the three squares next to it.
    .done = No check and no legal move. Black's extra rook counts for nothing.

stalemate_one-difference = Your king is at the edge with nowhere to go. Ask the same two questions again.
    .hint = Is the king's own square attacked?
    .done = With no legal move, the check makes all the difference: checkmate loses, and stalemate is a draw.

stalemate_pawn-can-move = Your king cannot move. Does that end the game?
    .hint = Stalemate is about all your pieces, not just the king.
    .done = The pawn on b5 can still move, so the game goes on. You have to play that move.

stalemate_anything-left = White's king is shut in, and most of the pawns are stuck. See whether anything can still move.
    .hint = A pawn that is blocked may still have a capture.
    .done = That one capture is a legal move, so this is not stalemate.

stalemate_all-stuck = This time White has a king and three pawns. Look at each of them.
    .hint = Can a pawn step forward or capture? Can the king go anywhere? Is he attacked?
    .done = You can be stalemated with several pieces left, if none of them has a legal move.

stalemate_save-the-game = You have only your king left, and White's pawn looks dangerous. But White's king is short of room. Shut him in and save the game.
    .hint = White's king blocks his own pawn. Keep him from stepping off the h-file.
    .done = When you cannot win, a draw is a good result.

stalemate_thrown-away = White was a whole queen ahead, and has just moved her closer to the black king. What is the result?
    .hint = Is Black in check? Does Black have a legal move?
    .done = One careless move threw the win away. Before you move, ask what your opponent could play next.
    .option-white = White wins: the king cannot move
    .option-draw = The game is a draw
    .option-skip = Black skips a turn, and White moves again
    .why-white = To win, White must give checkmate. The black king is not in check.
    .why-skip = Nobody may skip a turn. When the player to move has no legal move, the game is over.

stalemate_win-it = You are a queen ahead, but take care. Several moves would leave Black with no move and no check.
    .hint = A winning move has to give check.
    .done = With check it is a win. Without check it would have been only a draw.

stalemate_greedy = You could take White's last pawn. First think what White would have left to move. There is something much better.
    .hint = White's king already has no square to go to. All that is missing is a check.
    .done = Taking the pawn would have been stalemate. Checkmate is worth more than any capture.
