lesson-king = The king
    .recap = The king moves one square in any direction: along a rank, a file or a diagonal. He cannot land on a piece of his own side. He is slow, but he is the piece that you must keep safe.

king_one-step = The king is your most important piece, but he is slow. He moves in any direction, like the queen, but only one square at a time.

king_first-step = The star is on a square that touches the king's square at a corner.
    .hint = A diagonal step is one step too.

king_two-steps = The way ahead is free. Try to hurry the king two squares forward, to c5.
    .done = The king needs two moves for that.

king_edge = This king stands at the edge of the board, where he has less room.
    .hint = Look at every square that touches his, at a side or at a corner.
    .done = The king has eight squares in the middle, five at the edge and only three in a corner.

king_walk = A king has to plan his walks. There is no step to spare on this one.
    .hint = A diagonal step takes him forward and sideways at once.
    .done = For the king, a diagonal step takes no longer than a straight one.

king_occupied = Black's king would like to stand on g7, where his own pawn is. Try it.
    .done = Not even the king may push one of his own pieces aside.

king_crowd = Black's king has his own pieces all round him, but there are a few gaps.
    .hint = He needs an empty square that touches his own.

king_step-back = The king wants to go back towards his own side, passing between two pawns.
    .hint = How far is it, and is the square empty?
    .done = The king may step backwards too, straight or diagonally.

king_round-the-wall = Black's king has wandered in front of his pawns, and he cannot jump back over them. Walk him round the wall.
    .hint = Which end of the wall is nearer? Use diagonal steps.

king_make-way = Your king is in the rook's way. Each of them must land on one star.
    .hint = Move the king first, and take him off the rook's rank.
    .done = The king stepped aside, and the rook had a free road.
