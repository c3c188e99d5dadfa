lesson-special-notation = Signs for special moves
    .recap = Check is + and mate is #. Castling is { MOVE("O-O") } on the kingside and { MOVE("O-O-O") } on the queenside. En passant names the square where the pawn lands. A promotion ends with the new piece: { MOVE("e8=Q") }.

special-notation_check-sign = A move that gives check gets a + at the end, like { MOVE("Bb5+") }. Checkmate gets a # instead, or sometimes ++. The rules let you leave these signs out, but we will write them.

special-notation_check = Write this queen move, with the sign that it needs.
    .hint = Is the black king attacked? Can Black do anything about it?

special-notation_mate = The black rook captures. Look at the white king before you choose the sign.
    .hint = Has White any legal move left?

special-notation_castling = Castling has its own signs: { MOVE("O-O") } on the kingside and { MOVE("O-O-O") } on the queenside. Count the squares that the rook travels. The rule book uses zeros, 0-0 and 0-0-0, and both ways are fine.

special-notation_read-castling = Black may castle on either side. Which rook takes part in { MOVE("O-O-O") }?
    .hint = The longer sign is for the rook with the longer way to go.

special-notation_write-castling = Two pieces move, but it is one move, with one sign.
    .hint = Which side of the board is it? No piece letter or square is needed.

special-notation_en-passant = En passant is written like any pawn capture. Name the square where the capturing pawn lands. You may add e.p. after it.
    .hint = The pawn does not land where the captured pawn stood.

special-notation_promotion = For a promotion, write the pawn's move and then the new piece: { MOVE("e8=Q") }. The rule book leaves out the = sign and puts the letter straight after the square. Both ways are fine.

special-notation_read-promotion = Read this one to the very end before you choose your new piece.
    .hint = The letter after the square is the piece that the pawn becomes.
    .done = The new knight forks the king and the queen.

special-notation_everything = One move can be a capture, a promotion and more. Write all of it, in that order.
    .hint = File, x, square, new piece, and then a sign for what happens to the king.
    .done = A rook would do the job too: { MOVE("bxa8=R#") }.

special-notation_castle-with-check = Black castles. See where the rook ends up before you finish writing.
    .hint = Signs for check and mate go after castling too.
