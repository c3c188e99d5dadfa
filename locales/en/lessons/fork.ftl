lesson-fork = The fork
    .recap = A fork is one piece attacking two or more at once. Any piece can fork, and any two pieces can be the targets. Before you play one, see whether your piece can be taken, or a target can escape with check.

fork_show-fork = When one piece attacks two or more at once, that is a fork. The knight on c7 attacks both the king and the rook, and Black cannot save both in one move.

fork_show-gain = The check must be answered first, so the king moves and the knight takes the rook. A fork with check is especially hard to meet.

fork_knight = Knights are famous for forks, because their attack cannot be blocked. Fork the king and the queen, then collect your prize.
    .hint = Look for a check from a square that is also a knight's jump from c6.
    .done = The king had to move, and there was no time to save the queen.

fork_pawn = A fork need not involve the king: any two pieces will do. Even a pawn can attack two at once.
    .hint = A pawn attacks two squares. Look for two white pieces on one rank with a square between them.
    .done = Even if White takes the pawn, you win a piece for a pawn.

fork_bishop = A bishop attacks in both directions along a diagonal. Find two black pieces that share one.
    .hint = Trace the diagonal from the black king to the far edge of the board.
    .done = From d5 the bishop checks the king in one direction and attacks the rook in the other.

fork_rook = Pieces that nobody guards make the best targets. White has left two of them far apart.
    .hint = The knight and the bishop stand on the same rank.
    .done = White can save only one of them, and neither can guard the other.

fork_queen = Black has just grabbed a pawn, and the knight on e4 is unguarded. Your queen attacks in eight directions, which makes her very good at forks.
    .hint = Find a queen check that also looks along rank 4.
    .done = Black must answer the check, and then your queen takes the knight.

fork_king = Even the king can fork. With few pieces left on the board, it can step forward and fight.
    .hint = Find a safe square that touches both white pieces.
    .done = White cannot save both. A king is a strong piece once the danger of mate has passed.

fork_show-taken = Not every fork works. This time a bishop guards c7, and it simply takes the knight. Always ask whether your piece is safe on its new square.

fork_show-escape = A fork also fails if one target escapes with check. The pawn forks the rook and the knight, but the rook checks. White must answer, and the knight gets away too.

fork_which-fork = Your knight has two ways to fork the king and a rook. Only one of them works.
    .hint = Look at both knight checks. Can White capture the knight after either?
    .done = Nothing can take the knight on e2. On f3, the pawn from g2 would have taken it.

fork_by-castling = A special move can attack two pieces at once as well. Your king and rook have never moved. Win the black rook.
    .hint = Which move puts your rook on the d-file and your king next to b2?
    .done = Castling gave check with the rook while your king attacked b2. Black could not answer both.
