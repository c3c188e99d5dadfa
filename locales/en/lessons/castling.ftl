lesson-castling = Castling
    .recap = To castle, move your king two squares towards a rook. The rook lands on the square that the king crossed. It is one move, allowed once a game, and it shelters the king and brings the rook into play.

castling_show-kingside = Castling moves two of your pieces in one turn. The king goes two squares towards a rook, and that rook hops over it onto the square that the king crossed.

castling_kingside = Castling counts as a king's move, so you move the king. Take it two squares towards the rook on h1, and the rook follows by itself.
    .hint = Start with the king on e1. If you move the rook first, it is only a rook move.
    .done = This is kingside castling. It is called castling short because the rook has only two squares to go.

castling_show-queenside = You can castle on the queenside instead. The king still goes two squares, from e1 to c1. The rook has further to go, from a1 to d1, so this is also called castling long.

castling_queenside = Black castles in the same way, along rank 8. White has chosen the kingside, but you need not copy that. Castle towards the rook on a8.
    .hint = Move the king two squares towards that rook.
    .done = Each player chooses a side freely, so the kings may end up far apart.

castling_landing-squares = White is ready to castle on the queenside. Pick the two squares where the king and the rook will stand afterwards.
    .hint = Count two squares from the king towards a1. The rook takes the square that the king crosses.
    .done = The king lands on c1 and the rook on d1. After castling they always stand side by side.

castling_three-squares = White wants to castle on the queenside and put the king on b1, right beside the corner.
    .hint = Count the squares that the king would travel.
    .done = The king goes exactly two squares on either side. On the queenside it stops on c1.

castling_in-a-game = Most players castle early, before the middle of the board opens up. Your pieces have made room on one side. Bring your king to safety.
    .hint = Look for the side where nothing stands between your king and a rook.
    .done = Three pawns now shelter your king, and your rook has left its corner.

castling_why-castle = Both players have spent a move on castling. What did they gain by it?
    .hint = Compare where the king and the rook stood before with where they stand now.
    .option-no-check = The king can no longer be checked
    .option-shelter = A safer king and a more useful rook
    .option-extra-turn = An extra turn
    .why-no-check = A castled king can still be checked, and even mated. It is only harder to reach.
    .why-extra-turn = Two pieces move, but it is a single move. Then it is the opponent's turn.

castling_only-once = White castled on the kingside earlier, and the king has since walked back to e1. Try castling a second time, on the queenside.
    .done = Castling is itself a king's move, so each player can castle only once in a game.

castling_with-check = The rook can attack as soon as it lands. You may castle on either side, but only one of them troubles the white king.
    .hint = Work out where the rook would land on each side, and look along that file.
    .done = One move sheltered your king and gave check with the rook on d8.
