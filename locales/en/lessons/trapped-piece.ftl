lesson-trapped-piece = Trapping a piece
    .recap = A piece with no safe square is trapped. Attack it, best with something cheaper, and it is yours. Before your own piece goes to the edge or deep among the enemy, see that it has a way back.

trapped-piece_no-way-home = White's bishop took a pawn, and Black shut the door. The bishop has no safe square: it is trapped. Black's king will walk over and take it.

trapped-piece_count-the-squares = A piece at the edge has few squares. See where White's knight could go.
    .hint = White's own pawns fill two of its squares.
    .done = Only two squares, and Black attacks both of them.

trapped-piece_on-the-rim = Now you are Black. The knight has nowhere to run, so attack it.
    .hint = A pawn is the cheapest attacker.
    .done = Wherever the knight goes, you take it.

trapped-piece_in-the-corner = One black piece is shut in by its own friends. Find it and attack it.
    .hint = How many moves does the rook in the corner have?
    .done = The rook cannot get out in time.

trapped-piece_pawn-net = White's own pawns stand behind the bishop. Close the net.
    .hint = One pawn move attacks the bishop and shuts its diagonal.
    .done = White can get only a pawn for the bishop.

trapped-piece_king-helps = White's knight has taken a rook in the corner. Do not let it get home.
    .hint = Your king can attack it, and still watch c7.
    .done = A knight in the corner has only two squares, and you attack both.

trapped-piece_greedy-queen = Black's queen has taken a pawn deep in your half. Even a queen can be trapped.
    .hint = Attack her along the b-file. Which rook must stay to guard a3?
    .done = That pawn cost Black a queen for a rook. Before you grab one, see that you have a way back.
