lesson-rook-mate = Mate with one rook
    .recap = Use the rook as a wall and bring your king up. When the kings face each other, a rook check drives the lone king back, or mates it on the edge. If they do not, make a waiting move with the rook and keep the wall.

rook-mate_show-mate = One rook needs its king's help. The kings face each other with one square between, so White's king guards d7, e7 and f7. The rook's check along the edge is mate.

rook-mate_facing = The kings face each other, and the white king is on the edge. This time the edge is a file.
    .hint = Your king guards g4, g5 and g6. The rook must take care of the h-file.
    .done = Your king guards the way out, and your rook covers the edge.

rook-mate_too-early = White has checked too early: the kings are not facing each other. Find your way out.
    .hint = The white king guards only the squares that it touches.
    .done = The king slips out through f7, and White has to drive it back again.

rook-mate_show-push = Away from the edge, the same check wins a rank. The rook is a wall on rank 5. When the kings face each other, it checks, and the black king must step back.

rook-mate_push-back = The kings face each other in the middle of the board. Drive the white king one rank nearer to the edge.
    .hint = Check from the side, along the king's rank. Your king guards the squares in front.
    .done = The king must go back to rank 3, and your rook is the new wall.

rook-mate_show-wait = If the kings are a knight's jump apart, do not chase. Make a waiting move along the wall. Black must move, and soon has to face your king or go into the corner.

rook-mate_only-one-way = Your rook guards the c-file, so the black king has only one move, and it is a bad one. Let Black play it.
    .hint = Make a waiting move with the rook, without leaving the c-file.
    .done = Black had to step in front of your king. Having to move when any move hurts is called zugzwang.

rook-mate_corner-trap = Black brings the rook right up to the cornered king. What is the result?
    .hint = Is the king attacked? Can it move, or take the rook?
    .done = Even one rook can give stalemate. Take care when the king is in a corner.

rook-mate_in-the-corner = The white king has run into the corner. Leave it just one move, and be ready for it.
    .hint = Put your king a knight's jump from the corner.
    .done = White's only move was to face your king, and then the rook mated.

rook-mate_play-near-edge = The wall is up and the king has two ranks left. Finish the job, in as many moves as you need.
    .hint = Keep your king a knight's jump from Black's. Check only when the kings face each other.
    .done = Wait, check, wait, check: you drove the king to the edge and mated it.

rook-mate_play-black = Now from the very start, with Black. This takes patience: twenty moves or more is quite normal.
    .hint = Make a wall with the rook and bring your king up. If the rook is attacked, slide it away along the wall.
    .done = That is the hardest of the basic mates in this course, and you have done it.
