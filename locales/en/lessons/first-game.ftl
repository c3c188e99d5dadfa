lesson-first-game = From first move to mate
    .recap = You played a whole game: centre, development, castling, en passant, promotion and checkmate. You know the rules, you can write the moves, and you can sit down at any club. Enjoy your games!

first-game_handshake = Time for a whole game, and you have Black. See that the corner square on your right is light, and shake hands.

first-game_centre = White opens with the c-pawn. Put your king's pawn in the centre.
    .hint = On its first move, a pawn may take two steps.

first-game_knight = White makes a quiet pawn move. Develop your kingside knight towards the centre.
    .hint = The letter { LETTER("knight") } means a knight.

first-game_bishop = White brings out a bishop, and so should you.
    .hint = Your first move opened a diagonal for it.
    .done = Nothing stands between your king and the rook on h8 now.

first-game_castle = White's queen comes out early, but threatens nothing yet. Make your king safe.
    .hint = King first, and with one hand.
    .done = Your king is safe. White's is still in the middle.

first-game_advance = White spends a move on the edge of the board. Push your centre pawn on into White's half, where your knight will guard it.
    .hint = The pawn on e5 can take one step.
    .done = The pawn takes f3 away from White's knight.

first-game_in-passing = White's f-pawn tries to slip past yours with a double step. You have just this one turn to do something about it.
    .hint = Capture it as if it had moved only one square.
    .done = White should capture your pawn at once.

first-game_march-on = White attacks your bishop instead. Let it go, as a sacrifice: your pawn can capture its way to something bigger.
    .hint = Which capture takes your pawn next to the white rook?
    .done = Now the pawn attacks the rook, one step from the last rank.

first-game_keep-score = White takes your bishop. Keep calm, and write the move down.
    .hint = A pawn capture starts with the pawn's file.

first-game_promote = Now for your reward. Take the rook and choose the strongest piece.
    .hint = A pawn can capture and promote in the same move.
    .done = You have two queens!

first-game_finish = The white king tries to run, but his own pieces are in the way. Finish the game.
    .hint = Capture with check along the first rank. White can block only once.

first-game_well-played = Checkmate in ten moves! Shake hands. Win or lose, thank your opponent for the game.
