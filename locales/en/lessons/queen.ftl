lesson-queen = The queen
    .recap = The queen moves like a rook or like a bishop: along a rank, a file or a diagonal, as far as the way is free. She keeps to one line in each move, and she cannot jump.

queen_eight-ways = The queen is a rook and a bishop in one. She moves along a rank, a file or a diagonal, as far as the way is free. No other piece reaches so many squares.

queen_first-move = A rook would need two moves to reach this star. The queen needs only one.
    .hint = Move her like a bishop.

queen_both-ways = At each move the queen chooses afresh: like a rook, or like a bishop. Use both ways.
    .hint = Only one star is in line with the queen now. Start with that one.
    .done = Unlike a bishop, the queen can change the colour of her square.

queen_no-turning = The square e6 is very close to the queen. Try to get there in one move.
    .done = She would have to turn on the way. Even the queen keeps to one line in each move.

queen_hemmed-in = The queen is in a crowd of her own pieces. She cannot land on them or jump over them.
    .hint = Follow the rank, the file and both diagonals, one at a time.
    .done = In a crowd, even the queen has few moves.

queen_long-way = Black's queen plans a long trip along a diagonal.
    .hint = Look at every square between the queen and h4.
    .done = One pawn is enough to stop the strongest piece.

queen_retreat = Black's queen has gone deep into White's half. Now she wants to come home.
    .hint = Are the two squares on one line? Is that line empty?
    .done = She moves backwards as freely as forwards.

queen_gap = A wall of pawns stands between the queen and the star. Find the gap.
    .hint = Look for a line that runs from the star through the wall. Then get the queen onto that line.

queen_team = Your queen, rook and bishop must each land on one star. Share out the work.
    .hint = Find the star that only the queen can reach in one move.
    .done = The queen could reach any of the stars, but only she could reach h5.
