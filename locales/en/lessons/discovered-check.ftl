lesson-discovered-check = Discovered check
    .recap = When one piece moves aside and uncovers a check from a bishop, rook or queen, that is a discovered check. The opponent must answer it, so the piece that moved is free to make a threat of its own.

discovered-check_show-discovered = The bishop steps off the e-file, and suddenly the rook behind it gives check. A check that is uncovered like this is called a discovered check.

discovered-check_uncover = One of your pieces is already aiming at the black king, but another stands in its way.
    .hint = Follow the bishop's diagonal from b2 to the corner.
    .done = The knight moved, and the bishop gave the check.

discovered-check_who-checks = White has only pushed a pawn, yet you are in check. Find out where it comes from.
    .hint = Which line did the pawn open when it left d5?
    .done = The bishop gives check without having moved.

discovered-check_take-the-mover = White's knight has jumped to a square that a pawn attacks. Black wants to take it.
    .hint = What did the knight uncover?
    .done = The rook's check must be answered. That is why the piece that moves can go almost anywhere.

discovered-check_win-the-queen = Your knight can move with check from the queen behind it. Black will be busy with that check, so choose the knight's square well.
    .hint = Send the knight where it attacks the black queen. It does not matter if a pawn attacks it there.
    .done = Black cannot both stop the check and keep the queen safe from your knight.

discovered-check_by-the-king = A king can never attack the other king itself. Even so, a king's move can give check.
    .hint = What is standing behind your king?
    .done = Your king stepped aside, and your rook gave the check.

discovered-check_discovered-mate = Every move of your rook uncovers the bishop. Only one of them is mate, because White has a way to block.
    .hint = White's rook wants to reach g2. Get in its way.
    .done = Your rook cuts White's rook off from g2. Taking it would not stop the bishop's check.

discovered-check_discovered-attack = You can uncover an attack on any piece: a discovered attack. Your bishop stands between the two queens. Move it so that the black queen has no time to run.
    .hint = If the bishop gives check, Black must answer that first.
    .done = The bishop checks, and your queen now attacks the unguarded queen on d4.

discovered-check_in-passing = Your own pawn blocks your rook, and pushing it keeps it on the file. But Black has just advanced a pawn from d7 to d5.
    .hint = A pawn changes file only when it captures. Is there a capture?
    .done = En passant took your pawn off the e-file and uncovered the rook.
