lesson-board = The board
    .recap = Two players, White and Black, share a board of 64 light and dark squares. Each has a light corner on the right. The aim is checkmate: to attack the enemy king so that nothing can save him.

board_first-move = You know how all six pieces move. Warm up with an old friend: take the rook to the star that the arrow points to.
    .hint = Pick the piece and then the star. Or type where each one is: the letter below it, then the number beside it.
    .done = Now take a look at the board itself.

board_welcome = Chess is a game for two players. They sit on opposite sides of a square board, which has eight rows of eight squares.

board_first-square = Some tasks ask for a square instead of a move. Pick the marked square. You can also type its name: the letter below it and then the number beside it.
    .hint = The letters run along the bottom of the board, and the numbers up its side.
    .done = That is how you point to a square. Whenever you are stuck, ask for a hint.

board_corners = You can pick several squares for one answer. Pick the four corners of the board.
    .hint = The letters run from a on the left to h on the right. The numbers run from 1, nearest to you, to 8.
    .done = Two corners are light and two are dark.

board_how-many = The board has eight rows, with eight squares in each. How many squares is that?
    .hint = Work out eight times eight.
    .done = Half of them are light and half are dark: 32 of each.
    .option-sixteen = 16
    .option-sixty-four = 64
    .option-hundred = 100
    .why-sixteen = That is only two rows. There are eight.
    .why-hundred = That would be ten rows of ten. A chessboard has eight rows of eight.

board_light-and-dark = Light and dark squares take turns, like tiles on a floor. The marked square is dark. Pick the four light squares that touch it.
    .hint = Squares that share a side have different colours. Squares that meet only at a corner have the same colour.
    .done = Every step up, down, left or right changes the colour.

board_light-on-right = There is a right way to place the board. The corner nearest to your right hand must be light. Remember: light on the right.

board_turn-the-board = You sit down to play, and the corner nearest to your right hand is dark. What should you do?
    .hint = The corner nearest to your left hand is light. How can you get a light corner to your right?
    .done = Now both players have a light corner on the right.
    .option-nothing = Nothing: any way round will do
    .option-half = Turn the board half way round
    .option-quarter = Give the board a quarter turn
    .why-nothing = The rules say that each player must have a light corner on the right.
    .why-half = Opposite corners have the same colour, so you would get a dark one again.

board_two-sides = One player has the white pieces and is called White. The other has the black pieces and is called Black. This is how they stand when a game begins.

board_whose-pieces = During a game the pieces spread over the board. Pick all those that belong to Black.
    .hint = Go by the colour of the piece, not by the colour of its square.
    .done = A piece keeps its owner, whatever square it stands on.

board_other-chair = Now you are in Black's chair, so the letters and numbers run the other way. Pick the corner nearest to your right hand.
    .hint = From this side, the letter a is on the right and the number 8 is nearest to you.
    .done = It is light too. The rule holds for both players.

board_the-kings = The two marked pieces are the kings. You win by attacking the enemy king so that nothing can save him. That is checkmate, and the game ends there: the king is never taken.

board_the-aim = Your friend has never played, and asks you how a game of chess is won. What do you say?
    .hint = Think of the one piece that is never taken off the board.
    .done = Soon you will give checkmate yourself.
    .option-checkmate = Attack the king so that nothing can save him
    .option-take-king = Take the king off the board
    .option-take-all = Take all the enemy pieces
    .why-take-king = The king is never taken. The game ends as soon as he is attacked and nothing can save him.
    .why-take-all = Taking pieces helps, but it is not the aim. You can win with every piece still on the board.
