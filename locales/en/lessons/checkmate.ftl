lesson-checkmate = Checkmate
    .recap = Checkmate is a check with no way out: no king move, no capture and no block. It ends the game at once, and the player who gives it wins. The king is never taken.

checkmate_no-way-out = Black is in check. The king has no safe square, and nothing can capture the rook or block it. This is checkmate, or mate for short. The game is over, and White has won.

checkmate_first-mate = Black's own pawns leave the king no way forward. Give a check that he cannot escape.
    .hint = Attack the king along his own rank.
    .done = You have won. The game stops here, and the king stays on the board.

checkmate_guarded-queen = White's queen stands right next to the black king. Test the three ways out: king move, capture, block.
    .hint = The king could take the queen only if she had no guard.
    .done = The bishop guards the queen, so the king cannot take her. Black loses, with nearly every piece still on the board.

checkmate_queen-and-king = White's king is at the edge, and your own king is close by. Bring your queen in to finish the game.
    .hint = The queen may stand right next to the enemy king, as long as your king guards her.
    .done = The queen gave the check, and your king helped to close the ways out.

checkmate_no-safe-square = A black rook has arrived on White's first rank, and the white king has no safe square. Is the game over?
    .hint = A king move is only one of the three ways out. Test the other two.
    .done = The rook on a1 can capture the attacker. It is mate only when there is no legal move at all.

checkmate_far-defender = White's rook has just landed on d8, and White is smiling. Look at all your pieces before you give up.
    .hint = Can anything get between the rook and your king?
    .done = The bishop can block on f8. Test all three ways out before you believe in a mate.

checkmate_quickest = White has opened the game with two careless pawn moves. You can win already.
    .hint = Which diagonal leads to White's king? Can anything block it?
    .done = This is the quickest mate in chess. It is known as fool's mate.

checkmate_right-check = You have two checks, but only one of them is mate. Think of Black's answer to each.
    .hint = The king has no free square. Which check can be neither captured nor blocked?
    .done = A knight's check cannot be blocked, and the king's own pieces fill every square round him.

checkmate_teamwork = Your queen needs a helper to give mate. Find the square that two of your pieces attack together.
    .hint = Follow your bishop's diagonal towards White's king.
    .done = The bishop guards the queen, so the king cannot take her.

checkmate_turn-the-tables = You are in check yourself. One of your ways out also wins the game.
    .hint = You can move the king, block or capture. Which of those gives check too?
    .done = One move got you out of check and gave checkmate.
