lesson-read-moves = Reading moves
    .recap = A move is the piece's letter and the square where it lands: { MOVE("Nf3") }. A pawn has no letter: { MOVE("e4") }. An x marks a capture: { MOVE("Bxc6") }. When a pawn captures, the file that it came from goes first: { MOVE("dxc6") }.

read-moves_letters = Players write moves in a short code called algebraic notation. Each piece has a capital letter: { LETTER("king") } for king, { LETTER("queen") } for queen, { LETTER("rook") } for rook, { LETTER("bishop") } for bishop and { LETTER("knight") } for knight.

read-moves_letter-and-square = A move is the piece's letter and the coordinates of the square where it lands. This knight move is { MOVE("Nc3") }. In English, the king has taken the K, so the knight uses its second letter, N.

read-moves_knight = Your turn to read. The notation does not say where the piece starts, so you have to find it.
    .hint = The letter { LETTER("knight") } means a knight. Only one of yours can reach that square.

read-moves_from-black = Squares keep their names when you play Black. From your side, the a-file is on the right.
    .hint = The letter { LETTER("bishop") } means a bishop. Which of yours has an open diagonal?

read-moves_whose-letter = Four white pieces can go to e2, so the letter matters. Which one moves in { MOVE("Ke2") }?
    .hint = The king is { LETTER("king") } and the knight is { LETTER("knight") }.
    .done = The other three moves would be { MOVE("Qe2") }, { MOVE("Be2") } and { MOVE("Ne2") }.

read-moves_pawns = Pawns have no letter. When you see only a square, such as { MOVE("d4") }, a pawn moves there. One step or two, it is written the same way.

read-moves_no-letter = Black has a bishop, a knight and a pawn that can all go to d6. Which piece moves when you read just { MOVE("d6") }?
    .hint = There is no capital letter in this move.

read-moves_capture = An x means “captures”. The square after it tells you where the capture happens. The captured piece is not named.
    .hint = Read it as “bishop captures on c6”.

read-moves_pawn-capture = Two of your pawns can take the bishop. So a pawn capture starts with the file that the pawn comes from, as a small letter.
    .hint = Read it as “the pawn on the d-file captures on c6”.
    .done = The other capture would be { MOVE("bxc6") }.

read-moves_small-letter = A pawn and a bishop can both take the knight on c3. Which of them moves in { MOVE("bxc3") }?
    .hint = A capital letter is a piece. A small letter is a file.
    .done = The bishop's capture would be { MOVE("Bxc3") }.

read-moves_read-a-fork = Now read without moving anything. Which of these moves forks the white king and rook?
    .hint = Find each square on the board, and imagine the piece standing on it.
    .done = You have just played a move in your head. That is how players read chess books.
    .option-rook = The rook move { MOVE("Rc8") }
    .option-b-three = The knight move { MOVE("Nb3") }
    .option-e-two = The knight move { MOVE("Ne2") }
    .option-f-three = The knight move { MOVE("Nf3") }
    .why-rook = On c8 your rook would attack only the white rook, and could be taken.
    .why-b-three = On b3 the knight attacks the rook, but not the king.
    .why-f-three = On f3 the knight checks the king, but does not attack the rook.
