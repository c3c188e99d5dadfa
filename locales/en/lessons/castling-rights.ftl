lesson-castling-rights = When you may castle
    .recap = A piece between king and rook stops castling only for now. Once a rook has moved, castling with that rook is lost for good. Once the king has moved, it is lost on both sides. Moving back does not help.

castling-rights_show-conditions = To castle, you need a king and a rook that have never moved. Every square between them must be empty too, so nobody can castle at the start of the game.

castling-rights_piece-between = White's knight has left g1, and the king and rook have not moved. Try castling on the kingside.
    .done = This stops castling only for now. When the bishop leaves f1, the way is clear.

castling-rights_clear-the-way = Make room on the kingside, then castle there. White will stand still while you do it.
    .hint = Two pieces stand between your king and the rook on h8. Each needs one move.
    .done = Knight out, bishop out, castle: many games begin with that plan.

castling-rights_knight-at-home = Black has brought out the queen and a bishop, and now wants to castle on the queenside.
    .hint = The rook has a journey to make too. Look at every square between e8 and a8.
    .done = The king never crosses b8, but the rook does. All three squares must be empty.

castling-rights_king-came-back = White's king stepped to e2 and then went home again. Everything looks ready, so try castling on the kingside.
    .done = One king move loses the right to castle on both sides, for the rest of the game.

castling-rights_rook-came-back = One of your rooks has been out and back. A rook that has moved can never castle, but the other one still can.
    .hint = The rook on h8 went to g8 and returned.
    .done = A rook's move loses the right to castle on its own side only.

castling-rights_other-rook = White has just moved a rook from a1 to c1, and Black has replied. Now White wants to castle on the kingside.
    .hint = Which two pieces take part in this castling? Has either of them moved?
    .done = The king and the rook on h1 have never moved. The other rook does not matter.

castling-rights_enemy-between = Black's king and rook have never moved. Black would like to castle on the kingside and take the bishop on the way.
    .hint = Does the rule about empty squares care whose piece is in the way?
    .done = A piece of either colour blocks castling. Castling never captures anything.

castling-rights_now-or-never = White's rook has gone from h1 to g1 and back. The king and the other rook have not moved. Where might White castle later in this game?
    .hint = Pieces in the way can leave. A move that has been made cannot be undone.
    .done = The kingside is lost for good. The queenside is blocked only for now.
    .option-either = On either side
    .option-neither = On neither side
    .option-queenside = Only on the queenside
    .option-kingside = Only on the kingside
    .why-either = The rook on h1 has moved. Coming back does not restore the right to castle with it.
    .why-neither = The king and the rook on a1 have never moved, and the pieces between them can still leave.
    .why-kingside = The kingside is clearer, but its rook has moved, so that side is lost for good.

castling-rights_keep-the-right = You are in check, and stepping aside would cost you the right to castle. Keep that right without giving a piece away.
    .hint = Put a piece in the way, on a square where your king guards it.
    .done = Your king has not moved, so you can still castle later.
