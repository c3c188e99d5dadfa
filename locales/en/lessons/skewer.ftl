lesson-skewer = The skewer
    .recap = A skewer attacks two pieces on one line, with the more valuable one in front. When it steps aside, you take the one behind. In a pin, the more valuable piece is at the back. Bishops, rooks and queens can do both.

skewer_show-skewer = A skewer is a pin turned round: the more valuable piece stands in front. The rook checks the king, and the black queen is behind it on the same file.

skewer_show-gain = The king has to step off the file. That uncovers the queen, and the rook takes her.

skewer_bishop = The black king and queen stand on one diagonal. Drive the king off it, then take what it leaves behind.
    .hint = Give check along that diagonal, with the king in front of the queen.
    .done = The king had to move, and your bishop went straight through to the queen.

skewer_rook = Skewers work along ranks too. White's king and rook are lined up.
    .hint = Check the king from the side away from its rook.
    .done = The king must leave rank 2, and it is too far away to guard the rook.

skewer_pin-or-skewer = The bishop on f4 attacks the queen on d6, and a rook stands behind her on b8. What is this called?
    .hint = Which of the two black pieces is worth more: the one in front or the one behind?
    .option-pin = A pin
    .option-fork = A fork
    .option-skewer = A skewer
    .why-pin = In a pin, the piece in front is worth less than the one behind. A queen is worth more than a rook.
    .why-fork = A fork attacks two pieces at once. The bishop will attack the rook only after the queen moves.

skewer_queen-in-front = A skewer need not be a check. A queen must run from a cheaper piece too, if she cannot safely take it.
    .hint = The queen shares a diagonal with the rook on f1. Find a square on it that one of your pawns guards.
    .done = When the queen moves away, you win a rook for your bishop.

skewer_set-one-up = Set up a skewer of your own. The black king and rook share a line.
    .hint = The king must be in front and the rook behind, as the bishop sees them.
    .done = It is the king in front that makes this a skewer. With the rook in front, it would be a pin.

skewer_queen = Your queen has many checks, but you want the one that wins the white queen.
    .hint = The white king and queen stand on one file. Check along it, but not from right beside the king.
    .done = The king is too far from its queen to guard her, so you win her for nothing.

skewer_defend = Now you are the one who is skewered. This time the king is close enough to help its rook.
    .hint = Step out of check onto a square that touches d8.
    .done = If White takes your rook, your king takes back, and it is only an even trade.

skewer_after-the-race = Black has won the race to make a queen. But look at where she and her king are standing.
    .hint = The squares a8, e4 and h1 lie on one diagonal.
    .done = You promoted with check, and the new piece skewered the king and the queen.
