lesson-which-piece = Which piece moved?
    .recap = When two pieces of one kind can reach the same square, add the starting file: { MOVE("Nbd2") }. If they share a file, add the rank: { MOVE("N6c5") }. If neither is enough, add both. The long form always gives the whole starting square.

which-piece_by-file = Both white knights could go to d2, so the letter and the square are not enough. Add the file that the knight came from. This one left the b-file: { MOVE("Nbd2") }.

which-piece_other-knight = The knights are back where they were. Read carefully which one moves this time.
    .hint = The small letter after { LETTER("knight") } is the file where the knight starts.

which-piece_two-rooks = Your rooks stand on the same rank, and both can reach the middle of it. Write the move so that nobody has to guess.
    .hint = Letter, starting file, landing square.

which-piece_with-capture = Both black rooks can take the white one. The extra letter goes before the x.
    .hint = Letter, starting file, x, landing square.

which-piece_by-rank = These knights were both on the e-file, so the file would not tell them apart. Use the rank instead. The knight from the sixth rank moved: { MOVE("N6c5") }.

which-piece_lower-knight = Now the other knight goes to the same square.
    .hint = They share a file, so you need a number.

which-piece_read-rank = Two rooks share the d-file. Move the right one.
    .hint = The number after { LETTER("rook") } is the rank where the rook starts.

which-piece_file-first = After a promotion, White has two bishops on dark squares. Their files differ, and so do their ranks. When either would do, use the file.
    .hint = Add one small letter, and no number.
    .done = You may also meet this move as { MOVE("Bh8c3") } or { MOVE("B(h8)c3") }.

which-piece_both = Black has three queens, and all can reach e1. The one that moves shares its file with one queen and its rank with the other.
    .hint = The file is not enough, and nor is the rank. Give both.
    .done = This is very rare. You need three pieces of one kind for it.

which-piece_long-form = The long form always gives the starting square too, as in { MOVE("Ng1f3") }. The rules allow it. Which piece moves in { MOVE("Nf6d7") }?
    .hint = The first square is where it starts. The second is where it lands.
    .done = In the short form, this move is { MOVE("Nfd7") }.

which-piece_pinned = Both black knights are a jump away from e7. But add a file only if both moves are legal. Are they?
    .hint = Look at what the bishop on b5 is doing.
    .done = The knight on c6 is pinned to its king, so only one knight can go to e7.
