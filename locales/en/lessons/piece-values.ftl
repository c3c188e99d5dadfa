lesson-piece-values = What the pieces are worth
    .recap = A pawn is worth 1 point, a knight or a bishop 3, a rook 5 and a queen 9. The king has no price. Points help you to choose a move, but they do not decide who wins.

piece-values_values = Some pieces can do more than others. Players count a pawn as 1 point, a knight as 3, a bishop as 3, a rook as 5 and a queen as 9.

piece-values_three-points = Two kinds of piece are worth the same, though they move quite differently. Pick every piece that is worth 3 points, white or black.
    .hint = They are worth more than a pawn and less than a rook.
    .done = The bishop is faster, but the knight can jump and can reach both colours.

piece-values_pawn-chooses = Your pawn can take either of two pieces. Take the one that is worth more.
    .hint = A knight is worth 3 points. How many is a rook worth?
    .done = A rook is worth 5 points, two more than a knight.

piece-values_knight-chooses = Your knight attacks three white pieces. Choose the biggest prize.
    .hint = Find all three before you choose. Which is worth the most?
    .done = The queen is worth 9 points, more than a rook and a bishop together.

piece-values_two-rooks = White has a queen. Black has two rooks. Whose pieces are worth more?
    .hint = A rook is worth 5 points and a queen 9.
    .done = It is close: 10 points against 9.
    .option-white = White's
    .option-black = Black's
    .option-same = They are worth the same
    .why-white = The queen is the strongest piece, but her 9 points are less than 5 and 5.
    .why-same = Nearly, but not quite. The queen is worth 9, and two rooks are worth 10.

piece-values_count-up = All the pieces and pawns that a player has are called material. Leave out the kings and add up the points. Who has more material?
    .hint = Count 1 for a pawn, 3 for a knight or a bishop, and 5 for a rook.
    .done = White's rook and three pawns make 8 points. Black's bishop, knight and three pawns make 9.
    .option-black = Black, by 1 point
    .option-same = Neither: it is level
    .option-white = White, by 2 points
    .why-same = The pawns are level, but a bishop and a knight make 6 points, and a rook only 5.
    .why-white = The rook is worth 2 more than the bishop, but Black has a knight as well.

piece-values_more-than-a-pawn = Your opponent has left many pieces within your queen's reach. Pick those that she attacks and that are worth more than a pawn.
    .hint = Follow each line from the queen to the first piece. Leave out the pawns.
    .done = The rook on h1 is worth 5 points, but a pawn hides it from your queen.

piece-values_the-king = The king was not on the list of values. How many points is he worth?
    .hint = Can a king ever be captured?
    .done = Points are only a guide. Checkmate wins the game, however few pieces you have left.
    .option-one = 1, as he moves one square like a pawn
    .option-ten = 10, just more than the queen
    .option-none = He has no price: he is never captured
    .why-one = You can play on without a pawn, but never without your king.
    .why-ten = Then two rooks would be a fair price for him. But the king is never given up for anything.

piece-values_which-piece-takes = Several of your pieces can capture something. Look at them all before you choose.
    .hint = See what your rook, your bishop and your knight can each take.
    .done = The first capture that you see is not always the best.

piece-values_guarded-prize = Your rook can take a knight or a bishop, and they are worth the same. But only one of them is free.
    .hint = Which of the two has a guard?
    .done = The bishop had no guard. Taking the knight would have cost you your rook.
