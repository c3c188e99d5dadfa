lesson-illegal-moves = After an illegal move
    .recap = An illegal move is taken back, and touch-move still holds. Once the clock has been pressed, it also gives the opponent two extra minutes. A second one loses the game, unless the opponent could never mate.

illegal-moves_put-back = This tutor stops illegal moves, but a wooden board does not. If you see one, pause the clock and call the arbiter. The pieces go back to where they were before it.

illegal-moves_missed-check = Anyone can make one. Suppose that you have not noticed what White's last move does, and you bring out your queen.
    .done = The queen goes back. But you have touched her!

illegal-moves_same-piece = The touch-move rule still holds after an illegal move. Touch your queen again and find a legal move for her.
    .hint = She has to stop the check.
    .done = If the queen had no legal move, you could have answered the check with any piece.

illegal-moves_penalty = An illegal move is complete once you press the clock. The first one gives your opponent two extra minutes, or one in fast games. The second one loses the game.

illegal-moves_spot-it = You are White and would like to castle. Check the move before you touch anything: a slip would give Black two minutes.
    .hint = Look at every square that the king would use.
    .done = Check your opponent's moves just as carefully. If one is illegal, call the arbiter.

illegal-moves_king-must-move = You tried to castle out of check, and the pieces have been put back. Touch your king and then the rook on h1, as you did before. What must you play?
    .hint = You cannot castle, but the piece that you touched first can still move.
    .done = Blocking the check would have been nicer, but the king had to move.

illegal-moves_looks-odd = You want to capture White's pawn by going behind it. White says “You can't do that!” Who is right?
    .hint = What was White's last move?
    .done = En passant surprises many players. When you disagree, stay calm and ask the arbiter.

illegal-moves_forgot-to-promote = White pushes a pawn to b8, leaves it there and presses the clock. That is illegal, and the pawn has to become a queen. How does the game stand then?
    .hint = Look at h2, along the new queen's diagonal.
    .done = A rook would have won, but White lost the right to choose.

illegal-moves_also-illegal = Two more things are punished like an illegal move. One is pressing the clock without moving. Which is the other?
    .hint = Think back to how castling is done.
    .option-silent = Giving check without saying “check”
    .option-hands = Moving with two hands and pressing the clock
    .option-slow = Thinking for ten minutes about one move
    .why-silent = You never have to say “check”. At a club, players keep quiet.
    .why-slow = You may spend your own time as you like.

illegal-moves_second-time = White completes a second illegal move in this game. You have only your king left. What is the result?
    .hint = Remember what happens when time runs out against a lone king.
    .done = With even one pawn that could promote, you would have won.
    .option-draw = A draw
    .option-black = Black wins
    .option-minutes = I get two more minutes
    .why-black = A second illegal move usually loses, but a lone king could never give mate.
    .why-minutes = That is the penalty for the first one. The second ends the game.

illegal-moves_false-mate = You are White, and you want to move the rook to e8 and say “Checkmate!” A mate counts only if the move is legal. Is this one?
    .hint = What stands behind the rook, on the black bishop's diagonal?
    .done = An illegal move wins nothing. It is taken back like any other.
