lesson-king-and-pawn = King and pawn
    .recap = To win, lead with your king and let the pawn follow. Face the other king, so that he must give way. To hold the draw, stay in front of the pawn and step straight back. Against a pawn on the edge, reach the corner.

king-and-pawn_escort = When the other king is close, the pawn needs its own king's help. Here White's king guards all three marked squares, so the pawn can walk safely to the end.

king-and-pawn_last-steps = Black's king stands in your pawn's way. Squeeze him out, and then guard the last square.
    .done = Black had to move, and the only move gave up the pawn's last square.

king-and-pawn_opposition = The kings face each other, and neither may step onto a marked square. This is the opposition. Whoever has to move must give way. Here that is Black, and White's king gets past.

king-and-pawn_king-first = Lead with your king, and let the pawn follow. Push it only when your king has cleared the way.
    .done = The king went first, and the pawn followed.

king-and-pawn_face-him = Take the opposition. When Black's king steps to one side, go forward on the other.
    .done = One pawn was enough to win the game.

king-and-pawn_straight-back = Now you defend. When you must leave the square in front of the pawn, step straight back. Then you can face White's king on either side.
    .done = White could only give up the pawn or give stalemate.

king-and-pawn_keep-him-out = Black's king is in front of his pawn and wants to go further. Use the opposition to keep him out.
    .done = The opposition works for the defender too.

king-and-pawn_edge-pawn = A pawn on the edge is the hardest to win with. If your king reaches the corner in front of it, nothing can drive him out.
    .done = At the edge, White's king has no other side to go round by.
