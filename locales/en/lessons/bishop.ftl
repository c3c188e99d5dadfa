lesson-bishop = The bishop
    .recap = The bishop moves along a diagonal, as far as the way is free. It cannot jump or turn during a move. It stays on squares of one colour for the whole game.

bishop_diagonals = This is a bishop. It moves along a slanting line, called a diagonal, forwards or backwards. Like the rook, it may go one square or many.

bishop_first-move = Two diagonals lead away from this bishop. One of them takes it to the star.
    .hint = Follow the squares that touch at their corners.
    .done = The bishop started on a dark square and landed on a dark square.

bishop_straight = A rook on c4 could go straight up the file to c7. Try that with the bishop.

bishop_zigzag = The star is only two squares ahead, but the bishop cannot go straight. Zigzag to it.
    .hint = Go out along one diagonal and come in along another.
    .done = Both e2 and g2 lead there. A bishop changes direction only between moves.

bishop_one-colour = This bishop may make as many moves as it likes. Pick those of the marked squares that it could ever reach.
    .hint = A diagonal has only one colour. What colour is the bishop's square?
    .done = This bishop will never leave the light squares. Each player starts with one bishop for each colour.

bishop_jump = Your pawn on d4 stands on the bishop's diagonal. Try to get past it to g7.
    .done = A bishop cannot jump, any more than a rook can.

bishop_hemmed-in = Some of these pawns are in the bishop's way and some are not.
    .hint = Follow all four diagonals, the backward ones too.
    .done = The pawn on f4 is right in front of the bishop, yet it is not in the way.

bishop_squeeze = Black's bishop wants to slip between the pawns on d6 and e5.
    .hint = Name the squares on the way. Does anything stand on them?
    .done = The diagonal itself is empty, so the bishop gets through.

bishop_pair = Your two bishops work as a team. Choose the right one for each star.
    .hint = Compare the colour of each star's square with the colours that the bishops stand on.
    .done = Together, two bishops can reach every square of the board.

bishop_with-rook = Now you have a rook too, and it is in the bishop's way. Each piece must land on one star.
    .hint = Which piece has to move first, to clear the road for the other?
    .done = One move did two jobs: the rook reached its star and opened the diagonal.
