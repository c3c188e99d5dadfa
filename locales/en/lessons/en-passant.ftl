lesson-en-passant = En passant
    .recap = When an enemy pawn advances two squares and lands right beside your pawn, you may take it as if it had moved one. Your pawn goes diagonally to the square it crossed, and the enemy pawn leaves the board. This is en passant.

en-passant_show-why = If the black pawn steps to b6, the white pawn can take it. Could Black dodge that by advancing two squares, to b5? A special rule stops pawns from slipping past like this.

en-passant_show-capture = The black pawn advances two squares, and White takes it as if it had moved only one. The white pawn lands on b6 and the pawn on b5 is removed. This is en passant, French for “in passing”.

en-passant_first-capture = Now do it yourself. The black pawn has just advanced two squares and stands right beside yours.
    .hint = Move your pawn diagonally forward, to the square that the black pawn crossed.
    .done = This is the only capture in chess that does not land on the square of the piece it takes.

en-passant_which-pawn-goes = White is about to capture en passant, from g5 to h6. Pick the square of the pawn that will leave the board.
    .hint = Which black pawn has just crossed h6?
    .done = The white pawn lands on h6, and the black pawn vanishes from h5.

en-passant_as-black = Black can do it too. White pawns stand on both sides of your pawn on e4, but only one of them has just rushed past it.
    .hint = White's last move was from f2 to f4. Which square did that pawn cross?
    .done = You took the pawn that crossed f3. The one on d4 was there before your pawn arrived, so it could not be taken.

en-passant_not-sideways = White's pawn has just advanced from b2 to b4. Black wants to take it by moving onto its square.
    .hint = In which direction does a pawn always capture?
    .done = En passant goes diagonally forward, like every pawn capture. This pawn would have to land on b3.

en-passant_all-the-choices = Black's pawn has just advanced from d7 to d5. Your pawn on e5 has more choices than usual.
    .hint = Think of a step forward, an ordinary capture and a capture in passing.
    .done = It can step to e6, take the knight on f6, or take en passant on d6.

en-passant_optional = White's pawn has just advanced from c2 to c4, so Black could take it en passant. Black would rather push the pawn straight on.
    .hint = Do you ever have to capture just because you can?
    .done = En passant is a choice, like any other capture. You may play another legal move instead.

en-passant_two-takers = White's pawn has just landed between two of yours, and either may take it. Use the one on f4.
    .hint = Both pawns would land on the same square: the one that the white pawn crossed.
    .done = From the left or from the right, the capture ends on e3.

en-passant_mate-in-passing = Black's pawn has just advanced from g7 to g5. Your bishops already guard the squares behind the king, so the right check will end the game.
    .hint = A pawn on g6 would attack the king. Can one of yours get there?
    .done = Mate by en passant! The pawn on g6 gives check, and your other pawn guards it.
