lesson-winning = Winning and losing
    .recap = You win by checkmate, when your opponent resigns, or when their time runs out. But a player who could never give checkmate cannot win in any of these ways: the game is a draw instead.

winning_three-ways = There are three ways to win a game. You know the first: checkmate ends it at once. The player who is mated has lost, even with every piece still on the board.

winning_mate-counts = Black has more pieces and is about to mate you. None of that matters if you get there first. Treat it as a puzzle: the solution is a mate in one.
    .hint = Look for a square next to the black king that your pawn guards.
    .done = A win for White. Nobody counts the pieces after checkmate.

winning_resigning = A player who sees no hope may resign: they say “I resign” and shake hands. That is a loss, just like being mated. With two rooks against him, the black king has no hope.

winning_look-first = The rook lands on your back rank, and White holds out a hand. Never resign before you have looked! What is really on the board?
    .hint = Can the king move? Can the rook be taken? Can anything step in between?
    .done = The bishop can block on f8, and you are far ahead. Resigning would have thrown the game away.

winning_lone-king = White cannot work out how to mate, gets cross and resigns. You have only your king. What is the result?
    .hint = Could your king ever give checkmate by himself?
    .done = You can only win if you could give checkmate somehow. A lone king never can.
    .option-black = Black wins
    .option-draw = A draw
    .option-white = White wins
    .why-black = Resigning usually loses. But a lone king can never give checkmate, so he cannot win.
    .why-white = A player who resigns never wins, however many pieces they have.

winning_time = Club games are played with a clock, and each player has only so much time. If yours runs out, you lose. The exception is the same: if your opponent could never mate you, it is a draw.

winning_one-pawn = White has a queen and you have just one pawn. Now White's time runs out. What is the result?
    .hint = Ask whether you could ever give mate, even if White played very badly.
    .done = The mate need not be likely. It only has to be possible.
    .option-white = White wins
    .option-draw = A draw
    .option-black = Black wins
    .why-white = A player whose time has run out cannot win, even with a queen.
    .why-draw = It is a draw only if you could never give mate. Think what your pawn could become.

winning_pawn-mates = Could one pawn really beat a queen? Suppose that White had played on, very badly, and reached this position. Show how the game ends.
    .hint = Your king guards the second rank near the corner. The pawn can become something bigger.
    .done = That is why a single pawn is enough to win on time.

winning_last-pawn = You have two seconds left: too little to give mate. Make sure that you cannot lose when your time runs out.
    .hint = Which black piece could still lead to a checkmate one day?
    .done = Black has a lone king now. If your time runs out, the game is a draw.

winning_lone-knight = Even one knight can win on time, if the other side has something to get in its own king's way. Show where a knight would mate White.
    .hint = The white king has no free square. Give check from where the pawn cannot take you.
    .done = White's own pawn takes away the last free square.

winning_play-on = You are behind, but White has not won yet. Instead of resigning, look at White's back rank.
    .hint = The white rook is the only guard of the first rank. What if it has to take something?
    .done = A game is not lost until it is over.
