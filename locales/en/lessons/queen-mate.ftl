lesson-queen-mate = Mate with the queen
    .recap = Keep your queen a knight's jump from the lone king to drive it to the edge. Leave it two squares, so that it is not stalemate. Then bring your own king close and give mate.

queen-mate_show-box = A queen cannot mate alone, but she can drive the king to the edge. Put her a knight's jump away from it. Her rank and file form a box that the king cannot leave.

queen-mate_inside-the-box = Take the lone king's side for a moment. The queen is a knight's jump away, and you are not in check.
    .hint = The queen guards the e-file and the diagonal through f5 and g6.
    .done = The king can only move about inside the box, and it can never touch the queen.

queen-mate_show-shrink = When the king steps away, the queen copies its step and stays a knight's jump from it. The box shrinks, without a single check.

queen-mate_too-close = The king has reached the corner, and White goes a knight's jump away once more.
    .hint = Look at g8, g7 and h7, and then at the king's own square.
    .done = That was one step too many. Always leave the king two squares to move between.

queen-mate_show-bring-king = Once the king is shut in on the edge, leave the queen where she is. Walk your own king up, and then give mate.

queen-mate_face-to-face = Your king has arrived. The queen can now stand right in front of the black king, as long as she is guarded.
    .hint = Find the square in front of the black king that your own king touches.
    .done = The queen covers every square round the king, and your king guards her.

queen-mate_along-the-edge = There is a second way. When the kings face each other, your king guards all three squares in front of White's.
    .hint = Check along rank 1, from a square that the white king does not touch.
    .done = The queen takes the edge, and your king takes the squares in front of it.

queen-mate_place-the-queen = The edge may be a file as well as a rank. The white king is in place, and only the queen is missing.
    .hint = Put her right beside the black king, on its rank, where the white king guards her.
    .done = The king and queen mate together. Neither could do it alone.

queen-mate_king-first = The white king has only g1 left, and your queen is close enough. Do not take that square away.
    .hint = Bring your king one step nearer, then mate with the queen.
    .done = A patient king move did it. The queen on f2 at once would have been stalemate.

queen-mate_play-white = Now do it all, against a king that resists as long as it can. Take as many moves as you need.
    .hint = Shrink the box from a knight's jump away. At the edge, leave two squares and bring your king.
    .done = Box, king, mate. This is how many games are won after a promotion.

queen-mate_play-black = Once more, with Black. Before each quiet move, make sure that the white king will still have a move.
    .hint = Use the queen to drive the king to an edge. Only then walk your king over.
    .done = You can now turn an extra queen into a win.
