lesson-threats = Seeing threats
    .recap = After every move of your opponent, ask: what does it attack? Look at the piece that moved, and at the lines that it opened. Then move away, guard, block or take.

threats_last-move = Black's bishop has just moved, and now it could take your rook. That is a threat. After every move of your opponent, stop and ask: what does it attack?

threats_what-is-attacked = White's knight has just jumped. What does it threaten to take?
    .hint = Follow every L from the knight's new square.
    .done = You have seen the threat. That is half of the defence.

threats_step-away = Black has moved only a little pawn. Find its threat, and answer it.
    .hint = A pawn attacks the two squares diagonally ahead of it.
    .done = Your bishop is safe. Even the smallest move can carry a threat.

threats_give-a-guard = White's rook has found a target. This time leave your piece where it is, and guard it.
    .hint = Which of your pieces could take back on c5 after one move?
    .done = If the rook takes your bishop now, you take the rook.

threats_in-between = White's bishop took just one step. A threat can come from far away.
    .hint = Follow the bishop's diagonal to the corner. What can you put in between?
    .done = The rook could not run, so you blocked the attack.

threats_take-it = Black's knight threatens your rook. Before you run, look at where the knight has landed.
    .hint = Does one of your pieces attack the knight?
    .done = The threat is gone, and so is the knight.

threats_from-behind = White's knight attacks none of your pieces. Yet its move made a threat. Find it and answer it.
    .hint = The knight was standing in another piece's way.
    .done = The knight opened the bishop's diagonal. Look also at the square that a piece has left.

threats_real-game = Here is a real game, with all the pieces. Ask the same question: what does Black's last move attack?
    .hint = Look at the pawn on a6.
    .done = Look first, and move afterwards. Do that at every turn.
