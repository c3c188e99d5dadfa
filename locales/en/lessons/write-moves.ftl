lesson-write-moves = Writing moves
    .recap = Write the piece's capital letter, an x if it captures, and the square where it lands. A pawn move is just the square. A pawn capture starts with the pawn's own file: { MOVE("exd5") }.

write-moves_recipe = Now you do the writing. Ask three things: which piece moved, did it capture, and where did it land? This bishop captured nothing and landed on c4, so you write { MOVE("Bc4") }.

write-moves_piece = White brings out a piece. Write its capital letter, then the square, with no space between.
    .hint = The square where it started is left out.

write-moves_pawn = Black answers with a pawn. Write no more than you need.
    .hint = Does a pawn have a letter?

write-moves_king-or-knight = Two moves this time, one by each side. Take care with the letters.
    .hint = The king is { LETTER("king") } and the knight is { LETTER("knight") }.

write-moves_capture = Black wins the pawn back. Show in your writing that something was captured.
    .hint = The x goes between the letter and the square.
    .done = The rules let you leave out the x, but most players write it, and so do we.

write-moves_two-pawns = Both white pawns could capture on d5. The one from the c-file did, so the move is { MOVE("cxd5") }. A pawn capture always names the file, even when only one pawn can make it.

write-moves_other-pawn = The same position again, but now the other pawn captures.
    .hint = Start with the file that this pawn came from.

write-moves_only-pawn = Only one black pawn can make this capture. Write it all the same way.
    .hint = File, then x, then the square.

write-moves_friend = A black knight has just captured a bishop on d3. A friend wrote it down as { MOVE("Ne5") }. What went wrong?
    .hint = Which of the two squares belongs in the notation?
    .done = The move is { MOVE("Nxd3") }.
    .option-square = It needs an x and the landing square
    .option-letter = It needs the bishop's letter
    .option-nothing = Nothing: the knight came from e5
    .why-letter = The captured piece is never named. Only the piece that moves gets a letter.
    .why-nothing = The notation names the square where a piece lands, not where it started.

write-moves_exchange = Here is a whole exchange in the middle of the board. Write all four moves, one at a time.
    .hint = For each move ask: which piece, did it capture, and where did it land?
    .done = A pawn for a pawn and a knight for a knight, all on one square.
