lesson-mate-in-two = Mate in two
    .recap = A mate in two is a move after which every reply allows checkmate. Look at checks first, even those that give up a piece, and work out each answer. If no check works, look for a quiet move with a threat that cannot be met.

mate-in-two_show-plan = In a mate in two, you move, your opponent answers, and you mate. It must work against every answer. Checks are the place to start, because they leave so few replies.

mate-in-two_drive-the-king = Your queen and bishop aim at the same pawn. Check, picture where the king must go, and check again.
    .hint = After the king steps to f8, its own pieces are in its way.
    .done = Black had only one reply, so you could see the mate coming.

mate-in-two_two-minor-pieces = Black has just taken your queen, and should not have. Your bishop and two knights can trap the king by themselves.
    .hint = Start with a check on f7, where a knight guards your bishop.
    .done = Mate ends the game, however many points you are behind.

mate-in-two_show-sacrifice = Giving up a piece on purpose is called a sacrifice. White gives up the queen, because Black's only answer lets the rook mate. Look at every check, even one that seems silly.

mate-in-two_smothered = The white king has just one free square. Force one of White's own pieces to fill it.
    .hint = Sacrifice your queen where the king cannot take her. Then a knight check is enough.
    .done = A knight mates a king that is boxed in by its own pieces. This is called smothered mate.

mate-in-two_lure-away = Your rook and bishop both aim at d8, but the black knight blocks the d-file. Make it leave.
    .hint = Find a check that only the knight can answer.
    .done = The knight had to take your queen, and that opened the file. Paul Morphy won a game this way in 1858.

mate-in-two_open-the-file = Your knight guards g1 and g3, so the white king is stuck on the edge. If only the h-file were open for your rook!
    .hint = Remove the pawn on h2 with check, whatever it costs.
    .done = Your queen opened the file, and the rook and knight did the rest.

mate-in-two_quiet-move = The first move may be a quiet move: no check and no capture. A threat is enough, if nothing can stop it.
    .hint = Your pawn guards g7. Bring the queen to where she can reach that square.
    .done = Black had a free move, but no way to defend g7.

mate-in-two_two-bishops = Your bishop on f5 guards c2 and b1. The other bishop could give mate, if the pawn on b2 were somewhere else.
    .hint = Capture something with check, so that the pawn has to take back.
    .done = The two bishops cross their diagonals, and White's own pieces block the rest.

mate-in-two_every-defence = You have sacrificed your queen to draw the king onto the d-file. It will have two ways to run, so have a mate ready for each.
    .hint = Only a double check stops Black from capturing or blocking. Which one also guards e7?
    .done = If the king goes to c7, the bishop mates on d8. If it goes to e8, the rook mates on d8.
