lesson-repetition = The same position again
    .recap = When the same position appears three times, by any route, the player to move may claim a draw. The same side must be to move, with the same castling and en passant rights. The fifth time, the game is drawn without a claim.

repetition_again = The knights go out and come back, so the starting position has appeared twice. When a position appears a third time, you may claim a draw. This is threefold repetition.

repetition_repeat = You are a pawn down, so a draw would suit you. Your rook has gone to a7 and back, and Black's has gone to and fro too. Keep repeating, and claim the draw.
    .hint = Play the same rook moves as before, and watch the count.
    .done = You did not need Black's agreement. A correct claim ends the game.

repetition_any-route = The game begins. First the kingside knights go out and back, then the queenside knights. No move is played twice. How does the game stand?
    .hint = Count positions, not moves. The position before the first move counts too.
    .done = It is the position that must repeat. The route does not matter.

repetition_to-and-fro = The white rook goes to and fro three times, while your king walks across the board. How does the game stand?
    .hint = A position means all the pieces, yours as well as White's.
    .done = White repeated moves, but your king made every position a new one.

repetition_same = “The same” means the same side to move, with the same moves possible. After the pawn's double step, Black could take it en passant. Now Black cannot, so this position is new.

repetition_lost-right = At first you could still castle. Then your rook went out and back twice, and so did the white king. The pieces stand like this for the third time. How does the game stand?
    .hint = Can you do everything now that you could do the first time?
    .done = The first position had a castling right, so it was different. This one has appeared only twice.

repetition_claiming = At a club you claim on your own turn. Pause the clock and call the arbiter, who is the referee. If your next move makes the third time, write it down and tell the arbiter before you play it.

repetition_how-to-claim = Moving your bishop to d5 would bring a position back for the third time. You want the draw. What do you do?
    .hint = Only the player whose turn it is may claim.
    .done = If the third time comes with your opponent's move, just claim before you move.
    .option-play = Play it, press the clock, then claim
    .option-write = Write the move down and call the arbiter
    .option-wait = Play it and wait for the arbiter to notice
    .why-play = Then it is Black's turn, and you cannot claim. Black may change the position.
    .why-wait = The third time is not a draw by itself. Somebody has to claim it.

repetition_wrong-claim = You write down a move and claim a draw, but the arbiter finds that it makes only the second time. White wants to play on. What happens?
    .hint = A wrong claim has a price, but not a very high one.
    .done = A claim is also a draw offer, so White could have accepted it.
    .option-lose = I lose the game
    .option-nothing = Nothing: I play any move I like
    .option-time = White gets two minutes, and I play that move
    .why-lose = A wrong claim does not lose. The game goes on, with extra time for your opponent.
    .why-nothing = You must play the move that you wrote down, and your opponent gets extra time.

repetition_fifth-time = Nobody has claimed, and the kings keep stepping to and fro. This position is now on the board for the fifth time. How does the game stand?
    .hint = The rules do not let a game go round in circles for ever.
    .done = This is fivefold repetition. It ends the game even if both players want to go on.

repetition_endless-checks = White is a rook ahead and threatens mate on g7. You have begun to give checks. Keep them coming until you can claim a draw.
    .hint = Give only checks that leave White a single legal move.
    .done = This is called perpetual check. It has saved many lost games.
