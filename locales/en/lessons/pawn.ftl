lesson-pawn = The pawn
    .recap = A pawn moves one square straight ahead, or two on its first move, if the way is empty. It captures one square diagonally ahead. It never moves backwards or sideways.

pawn_forward = A pawn moves one square straight ahead. White's pawns go towards rank 8, and Black's towards rank 1. A pawn never moves backwards or sideways.

pawn_march = March the pawn up its file, one square at a time.
    .hint = Each move takes it one square nearer to rank 8.
    .done = A pawn that gets to the far end becomes another piece. That has a lesson of its own.

pawn_double-step = On its very first move, a pawn may go one square or two. Every pawn has this choice. Use it to reach the star in time.
    .hint = Start with the long step.
    .done = Two squares first, then one at a time.

pawn_only-once = This pawn has just used its first move to go one square. Try to move it two squares now, to g5.
    .done = A pawn that starts with a short step cannot save the long one for later.

pawn_blocked = A black pawn stands right in front of yours. Try to move forward to d5.
    .done = These two pawns are in each other's way. Neither can move.

pawn_no-jump = Black's pawn on f7 has not moved yet. It wants to start with two squares.
    .hint = Look at the square that it has to cross.
    .done = For the two-square advance, both squares must be empty.

pawn_diagonal = A pawn can capture an enemy piece that stands one square diagonally ahead. The enemy piece leaves the board, and the pawn takes its place.

pawn_first-capture = Your pawn on b4 cannot go straight ahead, but it is not stuck.
    .hint = Look one square diagonally ahead.
    .done = The capture took your pawn to a new file, where the way is free.

pawn_nothing-there = There is nothing to capture on g5. Try to step there anyway, to get round the black pawn.
    .done = A pawn changes file only by capturing.

pawn_behind = Black's pawn would like to capture the rook on e5.
    .hint = Which way do Black's pawns go?
    .done = Even a capture must go forwards. This pawn could capture only on c3 and e3.

pawn_all-choices = Black's pawn on c7 has not moved yet. Think of both its ways: straight ahead, and capturing.
    .hint = It can go diagonally only where a white piece stands.
    .done = A pawn may capture, but it does not have to.

pawn_clear-the-way = Your own bishop stands in front of the pawn. Clear the way, then take the pawn to the star. The black pieces will stay still.
    .hint = Move the bishop away. The pawn then needs its long step and two captures.
    .done = Two squares straight ahead, then two captures on the diagonal.
