lesson-escape-check = Getting out of check
    .recap = You must answer a check at once: move the king, capture the attacker or block its line. You cannot block a knight, a pawn or a piece next to your king. If two pieces give check, the king must move.

escape-check_three-ways = White is in check from the rook. There are three ways out: move the king, capture the attacker, or block its line. The arrows show one move of each kind.

escape-check_no-time = You are in check, but Black's queen is there for the taking. Try to capture her with your knight.
    .done = A check comes before everything else, even a free queen.

escape-check_step-aside = White's rook gives check. Take your king to a square that no white piece attacks.
    .hint = Leave the rook's line, and watch out for the bishop. The rook also attacks the square behind your king.
    .done = Backing away along the rook's line would not have helped: the check reaches there too.

escape-check_take-it = Black's queen has come in with check. Get rid of her.
    .hint = One of your pieces attacks the queen from far away.
    .done = When you are in check, look for a capture first. It may win a piece.

escape-check_block-it = Black's bishop gives check. Many beginners think that the king must move now, but yours has no square to go to. Shield him with a pawn.
    .hint = Find the squares between the bishop and your king. Which of them can a pawn reach?
    .done = A king in check does not have to move. A knight, the bishop or the queen could have blocked too.

escape-check_knight-check = White's knight gives check. Try to shield your king by putting the bishop on e7, right in front of him.
    .done = A knight jumps, so its check cannot be blocked. Capture it or move the king.

escape-check_pawn-check = A pawn gives check from the square next to your king. Which of your pieces can do something about it?
    .hint = Is there any square between the pawn and your king? If not, only a capture or a king move will do.
    .done = A pawn's check cannot be blocked either: there is no square in between.

escape-check_next-door = White's queen gives check from right beside your king, and leaves no room for a block. You could run, but there is something better.
    .hint = Does any white piece guard the queen?
    .done = No check from a neighbouring square can be blocked. But the king may take an attacker that has no guard.

escape-check_two-checks = White's knight has moved and uncovered the rook, so both give check. Try to block the rook with your bishop on e7.
    .done = One block cannot stop two checks, and nor can one capture. The king has to move.

escape-check_best-way = You are in check, and there are several legal ways out. Most of them lose material. Find one that does not.
    .hint = The queen attacks your bishop too. Look for a block that also guards it.
    .done = The knight blocks the check and guards the bishop. Find all the ways out first, then choose the best.
