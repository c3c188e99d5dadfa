lesson-back-rank-mate = Back-rank mate
    .recap = A king behind its own unmoved pawns can be mated by a rook or queen on the back rank. Look for a capture or a block before you try it. Protect your own king: guard the back rank, or give it a safe escape square.

back-rank-mate_show-mate = The rank where your king starts is your back rank. The pawns that shelter a castled king can also trap it there. Then one rook check is enough: a back-rank mate.

back-rank-mate_which-rook = Both of your rooks can reach Black's back rank, but only one of them can stay there.
    .hint = Which square on rank 8 does the bishop guard?
    .done = Nothing can take the rook or block its check, and the pawns leave the king no way out.

back-rank-mate_can-it-block = The rook arrives on the back rank. Look at all of Black's pieces before you decide.
    .hint = The king cannot move, and nothing can take the rook. What is the third way out of check?
    .done = The bishop can go back to f8 and block, so the game goes on.

back-rank-mate_with-the-queen = A queen can do the same job, and a king on the queenside can be trapped just as well.
    .hint = Choose the check on rank 1 that the white rook can neither block nor capture.
    .done = From h1 the check could have been blocked on g1. From e1 it cannot.

back-rank-mate_show-escape = One small pawn move is often the cure. Black moves the pawn from h7 to h6 in good time, and when the check comes, the king has an escape square.

back-rank-mate_guard-against-it = Your rook could take a pawn, but first ask what White is threatening. Make your king safe.
    .hint = White's rook is ready to go to d8. Give your king some room.
    .done = White's rook can no longer mate you on d8. The pawn can wait.

back-rank-mate_no-real-escape = Black has made an escape square on h7. But a square is no escape if you attack it.
    .hint = Your bishop is already doing its part. Bring the rook in.
    .done = The rook gives check, and the bishop guards h7 from far away.

back-rank-mate_the-right-pawn = Black threatens mate on e1. Give your king an escape square that it can really use.
    .hint = Follow the black bishop's diagonal. Would h2 be a safe square?
    .done = Your king has a way out. Moving the pawn on h2 would not have helped, as the bishop would guard that square.

back-rank-mate_outnumber = One white rook guards the back rank, but you have two rooks on the same file. You can afford to lose the first.
    .hint = Give check, let White capture, and capture back.
    .done = Two attackers beat one defender.

back-rank-mate_pinned-blocker = Black is counting on the rook to block a check on the back rank. Can it really?
    .hint = Look at your bishop's diagonal. Is the black rook free to move?
    .done = The rook is pinned to its king, so it may not block on f8.
