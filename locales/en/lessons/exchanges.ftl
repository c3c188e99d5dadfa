lesson-exchanges = Good and bad trades
    .recap = Before you capture, see who can take back. Count what you win and what you lose. Take with your cheapest piece, and move a valuable piece away when a cheaper one attacks it.

exchanges_even = White's bishop took a knight, and Black's pawn took back. That is an exchange, or trade. Each side lost 3 points, so this trade was even.

exchanges_take-back = White has just taken your rook. Finish the trade, or you will be a whole rook behind.
    .hint = Which of your pieces was guarding that rook?
    .done = A rook for a rook: 5 points each.

exchanges_good-trade = Everything that your knight attacks has a guard, so a capture will cost you the knight. One capture is still worth it.
    .hint = Your knight is worth 3 points. Take something that is worth more.
    .done = A rook for a knight: you win 5 points and lose 3.

exchanges_bad-trade = White's queen could take the pawn on d5. How would that turn out for White?
    .hint = See whether Black could take back, then count both sides' losses.
    .done = A queen for a pawn is a very bad trade. Always look for the guard first.
    .option-wins = White wins 1 point
    .option-even = It is even: one piece each
    .option-loses = White loses 8 points
    .why-wins = That is only the first half. The pawn on e6 then takes the queen.
    .why-even = Count points, not pieces. A pawn is worth 1 and a queen 9.

exchanges_free-pawn = Your queen can take a rook, a knight or a pawn. The biggest piece is not always the best one to take.
    .hint = Which of the three has no guard?
    .done = A free pawn is better than a rook that costs you your queen.

exchanges_cheapest-first = Two of your pieces attack the knight on d5, and a pawn guards it. It matters which of them takes.
    .hint = Black can take back. Which of your pieces would you rather lose?
    .done = When your opponent can take back, capture with your cheapest piece.

exchanges_two-against-one = You attack two white pawns, and each has one guard. Count your attackers, and take the pawn that you can win.
    .hint = You need more attackers than White has guards.
    .done = Two attackers beat one guard. If White takes back, you take again.

exchanges_guard-not-enough = White's bishop attacks your rook. The rook has a guard, but work out the trade before you relax.
    .hint = A rook is worth more than a bishop, so taking back is not enough.
    .done = A guard is not enough when the attacker is worth less than your piece.

exchanges_look-first = Black has just moved a pawn, and you could take the pawn on a7. Before every move, ask what your opponent attacks.
    .hint = What does the pawn that has just moved attack?
    .done = Winning a pawn is no use if it costs you a knight. Look after your own pieces first.
