lesson-opening = Starting a game well
    .recap = Put a pawn in the centre, bring out your knights and bishops, and castle early. A bishop on the long diagonal works from far away. Before every move, ask what your opponent is threatening.

opening_three-jobs = A game has an opening, a middlegame and, when few pieces are left, an endgame. In the opening you have three jobs: take the centre, bring out your pieces and make your king safe.

opening_centre = The centre is d4, e4, d5 and e5. Pieces near it reach the most squares. Begin by putting a pawn there.
    .hint = The pawns in front of your king and queen may take two steps.
    .done = That also opens paths for a bishop and your queen.

opening_develop = Bringing out knights and bishops is called development. White's knight attacks your pawn on e5. Develop a piece and guard the pawn in one move.
    .hint = Knights are best near the centre.
    .done = Two jobs with one move.

opening_clear-the-way = Try to bring out a new piece with each move. One piece still stands between your king and the rook on h1. Bring it out to a safe square.
    .hint = Follow its diagonal, and check whether Black could take it there.
    .done = Now you are ready to castle.

opening_king-safe = Your kingside pieces are out, and the centre may soon open up. Do the third job.
    .hint = One move hides your king and brings a rook towards the centre.
    .done = Centre, development, king safety: a good opening.

opening_fianchetto = A bishop can also watch the centre from the side: the b-pawn or g-pawn steps up, and the bishop takes its place. This is a fianchetto. To show all four, we let nobody capture.

opening_long-diagonal = These bishops stand on the long diagonals, which run from corner to corner through the centre. Now captures are allowed again. What can your bishop on g7 take?
    .hint = Follow the diagonal towards a1 until something is in the way.
    .done = Nothing guards that bishop. On an open long diagonal, look all the way to the far end.

opening_far-corner = Black starts a fianchetto too, but has forgotten about your bishop.
    .hint = Look along the whole long diagonal.

opening_scholars-mate = At the start, only the king guards f7. If the queen and a bishop both attack it, the game can end in four moves. This is scholar's mate, and someone will try it on you.

opening_stop-it = Here it comes: the queen and the bishop both aim at f7. Stop the mate without losing anything.
    .hint = Guard f7 once more, or put something in the queen's way.
    .done = Once you see the threat, it is easy to stop.

opening_second-try = You chased the queen with a pawn, and now she aims at f7 from another side. Stop the mate and develop a piece at the same time.
    .hint = Which piece can step onto the f-file, between the queen and f7?
    .done = You have two knights out, and White has spent two moves on the queen. Early queen moves lose time.
