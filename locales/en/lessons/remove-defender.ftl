lesson-remove-defender = Removing the defender
    .recap = When a piece has only one guard, go for the guard. Take it, chase it away or lure it away. Then take the piece that it was guarding.

remove-defender_one-guard = White's rook attacks the bishop, and only the knight guards it. So White takes the knight first. Black takes back, but then the bishop has no guard.

remove-defender_find-the-guard = Your rook attacks the bishop on e7. First find out who guards it.
    .hint = Which black piece could take back on e7?
    .done = The bishop depends on that one knight.

remove-defender_take-the-guard = Now get rid of the guard.
    .hint = One of your pieces can be traded for the knight.
    .done = A bishop for a knight is an even trade. The gain comes next.

remove-defender_collect = Black has taken back. Collect your prize.
    .hint = What was the knight guarding?
    .done = First the guard, then the piece: you have won a bishop.

remove-defender_with-check = You could trade bishops at once. Look at the guard first, and win a whole piece.
    .hint = Take the guard with check, so that White has no time to save the bishop.
    .done = White must answer the check, and then the bishop on h4 falls.

remove-defender_chase = The knight guards the bishop, and you cannot take the knight. Chase it away instead.
    .hint = Attack the knight with something that is worth less.
    .done = If the knight runs, you take the bishop. If it stays, you take the knight.

remove-defender_two-jobs = One white pawn guards two pieces. It cannot do both jobs.
    .hint = Take one of the two. When the pawn takes back, what is left without a guard?
    .done = When the pawn takes back, it leaves the bishop on e4 to your rook.

remove-defender_lure = Only the rook guards White's queen. Lure it away, even if that costs you something.
    .hint = Find a check that White can answer only with the rook or the queen.
    .done = You give a rook and get a queen: 5 points for 9.
