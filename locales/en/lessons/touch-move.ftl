lesson-touch-move = Touch a piece, move it
    .recap = Touch your own piece and you must move it. Touch your opponent's and you must take it, if that is legal. Let go, and the move stands. Castle king first, with one hand. To straighten a piece, first say “I adjust”.

touch-move_rule = At a real board, think first and touch afterwards. If you touch one of your pieces on purpose, you must move it. This is the touch-move rule. Brushing a piece by accident does not count.

touch-move_own-piece = Touch your knight on b1. Then see whether you can change your mind and move something else.
    .hint = You may still choose where the knight goes.
    .done = You choose the square, but the piece is settled.

touch-move_enemy-piece = The rule covers your opponent's pieces too: touch one, and you must capture it if you can. Touch the white pawn on d4 and find out what that costs.
    .hint = Only one of your pieces can capture on d4.
    .done = Now White can take your queen. That was an expensive touch!

touch-move_cannot-move = Touch your rook on h8. If a touched piece has no legal move, you are free to choose another. Use your freedom well.
    .hint = The rook is shut in. What has White left unguarded?
    .done = If you touch several of your pieces, you must move the first one that can move.

touch-move_pinned = Touch your rook on e2. It is pinned to your king. Does that let you off?
    .hint = A pinned piece may still move along the line of the pin.
    .done = The rook had legal moves along the e-file, so it had to make one.

touch-move_both = Touch your knight on c6 and then the white pawn on d4. Two of your pieces attack that pawn, but you no longer have a choice.
    .hint = You touched one piece of each colour. One must capture the other.
    .done = If that capture were illegal, the first touched piece that can move or be taken would count.

touch-move_king-first = Castling is a king move, so the king goes first. Touch your king and then your rook on h1, and make the move that you have promised.
    .hint = King and then rook means castling, if it is legal.

touch-move_rook-first = You would like to castle, but your hand goes to the wrong piece. Touch your rook on h8 first, then your king. What may you play now?
    .hint = The first piece that you touched has legal moves of its own.
    .done = Rook first means a rook move. Now you can never castle on that side.

touch-move_one-hand = You have just castled. How should your hands have done it?
    .hint = The rule is the same for every move, captures too.
    .option-two = King in one hand, rook in the other
    .option-one = One hand: first the king, then the rook
    .option-rook = One hand: first the rook, then the king
    .why-two = Every move is made with one hand, even when two pieces move.
    .why-rook = If you touch the rook first, you must make a rook move instead.

touch-move_letting-go = Once you let go of a piece on a legal square, the move stands. To promote, swap the pawn for the new piece in any order. Your choice is fixed when that piece touches the square.

touch-move_adjust = Your knight is standing half off its square. You want to straighten it without having to move it. What do you do?
    .hint = Your opponent must know what you mean before your hand arrives.
    .done = The French “j'adoube” works too. If an opponent breaks these rules, speak up before you touch a piece.
    .option-before = On my turn, say “I adjust”, then touch it
    .option-after = Straighten it, then say “I adjust”
    .option-their-turn = Straighten it while White is thinking
    .why-after = Too late: you have touched it, so you must move it. Say it first.
    .why-their-turn = You may adjust pieces only on your own turn.
