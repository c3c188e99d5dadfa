lesson-knight = The knight
    .recap = The knight moves in an L: two squares along a rank or a file, then one to the side. It jumps over any piece, but cannot land on one of its own side. Every move takes it to a square of the other colour.

knight_the-l = The knight moves in the shape of the letter L: two squares along a rank or a file, then one square to the side. The whole L is one move.

knight_first-jump = Make your first knight move. Give only the square where it starts and the square where it lands.
    .hint = Count two squares up the file, then one to the side.
    .done = Two forward and one to the side: that is the L.

knight_wheel = The L can point any way: forwards, backwards or sideways. From the middle of the board the knight has eight moves.
    .hint = Go two squares in each of the four directions. Each time, turn left or right for one more.
    .done = They are the nearest squares that a queen on e5 could not reach.

knight_not-an-l = The square e5 is two squares forward and two to the side. Try to jump there.
    .done = The L is always two and one, never two and two.

knight_over-the-wall = A rook or a bishop would be shut in, but the knight can jump over any piece, white or black. Leap out.
    .hint = Only the square where the knight lands matters.
    .done = The pieces that a knight jumps over stay where they are.

knight_landing = Black's knight wants to leave its crowded corner of the board.
    .hint = Look at the shape of the move, and then at the square where it ends.
    .done = A knight may jump over its own pieces, but it may not land on one.

knight_rim = At the edge of the board a knight has fewer moves. Black's own pawns may take away more.
    .hint = Find every L that stays on the board. Leave out any that ends on a pawn.
    .done = Knights do more in the middle of the board than at the edge.

knight_colours = The knight has just jumped from a dark square to a light one. What colour will its square be after one more move?
    .hint = Imagine a few moves from f5 and look at the colours.
    .done = A knight changes the colour of its square at every move.
    .option-light = Light
    .option-dark = Dark
    .option-either = It depends on the move
    .why-light = A bishop keeps its colour, but a knight does not. From f5 it could go to e7 or g3, and both are dark.
    .why-either = All eight squares that the knight can reach from f5 have the same colour.

knight_next-door = The star is right next to the knight, too close for one jump. You have to go away and come back.
    .hint = Find the squares from which a knight could land on the star. Reach one of them in two moves.
    .done = For a knight, the square next door is three moves away.

knight_with-bishop = Your knight stands in the bishop's way. Share the stars between the two pieces.
    .hint = Move the knight first. The bishop can reach only dark squares.
    .done = The knight's first jump opened the diagonal for the bishop.
