term-chess = chess
    .meaning = A game for two players on a board of 64 squares, in which each tries to checkmate the other's king.

term-game = game
    .meaning = One whole contest, from the first move until somebody wins or it is drawn.

term-player = player
    .meaning = One of the two people in a game: one has the white pieces and the other the black.
    .also = side

term-opponent = opponent
    .meaning = The person you are playing against.

term-white = White
    .meaning = The player with the light pieces, who makes the first move.

term-black = Black
    .meaning = The player with the dark pieces, who moves second.

term-piece = piece
    .meaning = Any king, queen, rook, bishop, knight or pawn; each player starts with 16.
    .also = chessman; man

term-officer = piece (not a pawn)
    .meaning = Any piece that is not a pawn: a king, queen, rook, bishop or knight.
    .also = officer

term-king = king
    .meaning = The piece that you must keep safe; he moves one square in any direction.

term-queen = queen
    .meaning = The strongest piece; she moves along a rank, file or diagonal as far as the way is free.

term-rook = rook
    .meaning = The piece that moves along a rank or file as far as the way is free.
    .also = castle; tower

term-bishop = bishop
    .meaning = The piece that moves along diagonals, and so always stays on squares of one colour.

term-knight = knight
    .meaning = The piece that jumps in an L: two squares in a straight line and one to the side.
    .also = horse

term-pawn = pawn
    .meaning = The smallest piece; it steps straight ahead, captures one square diagonally ahead and never goes back.

term-piece-value = piece value
    .meaning = A rough guide to a piece's strength in points: pawn 1, knight 3, bishop 3, rook 5, queen 9.
    .also = points; material
term-material = material
    .meaning = All of a player's pieces, counted by their values.

term-board = board
    .meaning = The 64 light and dark squares on which chess is played, in eight rows of eight.
    .also = chessboard

term-square = square
    .meaning = One of the 64 places on the board; it holds one piece at most.

term-light-square = light square
    .meaning = One of the 32 paler squares; each player has one in the near right-hand corner.
    .also = white square

term-dark-square = dark square
    .meaning = One of the 32 darker squares; each player has one in the near left-hand corner.
    .also = black square

term-rank = rank
    .meaning = A row of eight squares running from side to side, named by a number from 1 to 8.
    .also = row

term-file = file
    .meaning = A line of eight squares running from one player to the other, named by a letter from a to h.
    .also = column

term-diagonal = diagonal
    .meaning = A slanting line of squares of one colour that touch at their corners.

term-long-diagonal = long diagonal
    .meaning = One of the two diagonals that run from corner to corner: a1 to h8, and h1 to a8.

term-back-rank = back rank
    .meaning = The rank nearest to a player, where their king starts: rank 1 for White and rank 8 for Black.
    .also = home rank; back row

term-kingside = kingside
    .meaning = The half of the board where the kings start: files e, f, g and h.
    .also = king's side

term-queenside = queenside
    .meaning = The half of the board where the queens start: files a, b, c and d.
    .also = queen's side

term-centre = centre
    .meaning = The four squares in the middle of the board: d4, e4, d5 and e5.
    .also = center; middle

term-coordinates = coordinates
    .meaning = The file letter and rank number that together name a square, such as e4.
    .also = square name

term-position = position
    .meaning = Where all the pieces stand at one moment, and whose turn it is.

term-start-position = starting position
    .meaning = The way the 32 pieces stand before the first move.
    .also = initial position; set-up

term-move = move
    .meaning = What a player does on one turn; on a scoresheet, one numbered move is a turn by White and a turn by Black.

term-to-move = to move
    .meaning = To take one of your pieces from its square to another, in the way that its rules allow.
    .also = to play

term-half-move = half-move
    .meaning = One turn by one player: half of a numbered move on the scoresheet.
    .also = ply

term-turn = turn to move
    .meaning = Your go: the players move one after the other, and nobody may skip a turn.
    .also = turn; go

term-legal-move = legal move
    .meaning = A move that the rules allow.

term-illegal-move = illegal move
    .meaning = A move that breaks the rules, such as one that leaves your own king in check; it must be taken back.

term-capture = capture
    .meaning = A move that takes one of the opponent's pieces off the board.
    .also = taking

term-to-capture = to capture
    .meaning = To take an enemy piece off the board; your piece goes to its square, except in en passant.
    .also = to take
term-trade = trade
    .meaning = You take a piece, and your opponent takes one back.
    .also = exchange; swap

term-to-attack = to attack
    .meaning = To aim at a square, so that your piece could capture an enemy piece standing there.
    .also = to threaten; threat

term-to-defend = to defend
    .meaning = To guard one of your pieces, so that you can capture back if it is taken.
    .also = to guard; to protect

term-to-block = to block
    .meaning = To put a piece between an attacker and the piece that it attacks.
    .also = to interpose

term-check = check
    .meaning = An attack on the king, which must be stopped with the very next move.

term-in-check = in check
    .meaning = Your king is in check when an enemy piece attacks him; you must move him, block or capture the attacker.
    .also = checked

term-double-check = double check
    .meaning = Check from two pieces at once; only a king move can answer it.

term-discovered-check = discovered check
    .meaning = A check given by moving one piece out of the way of another.
    .also = uncovered check

term-discovered-attack = discovered attack
    .meaning = An attack made by moving one piece out of the way of another.
    .also = discovery

term-checkmate = checkmate
    .meaning = A check that no legal move can stop; the player who gives it wins the game.
    .also = mate

term-mate-in-one = mate in one
    .meaning = A position in which the player to move can give checkmate at once.
    .also = mate in 1

term-back-rank-mate = back-rank mate
    .meaning = Checkmate by a rook or queen along the back rank, where the king is shut in by his own pieces.
    .also = corridor mate

term-smothered-mate = smothered mate
    .meaning = Checkmate by a knight, when the king's own pieces fill every square round him.
term-ladder-mate = ladder mate
    .meaning = Mate by two rooks, which take turns to drive the king to the edge.
    .also = ladder
term-fools-mate = fool's mate
    .meaning = The quickest mate of all: the queen mates on the second move.

term-stalemate = stalemate
    .meaning = A draw in which the player to move is not in check but has no legal move.

term-castling = castling
    .meaning = A move of two pieces at once: the king goes two squares towards a rook, and that rook lands on the square that he crossed.

term-to-castle = to castle
    .meaning = To move your king two squares towards your rook and put that rook on the square that he crossed, all in one move.

term-castling-short = kingside castling
    .meaning = Castling with the rook on the h-file: the king lands on the g-file and the rook on the f-file.
    .also = short castling; castling short

term-castling-long = queenside castling
    .meaning = Castling with the rook on the a-file: the king lands on the c-file and the rook on the d-file.
    .also = long castling; castling long

term-castling-right = castling right
    .meaning = The right to castle with one of your rooks; it is lost for good once your king or that rook has moved.
    .also = right to castle

term-en-passant = en passant
    .meaning = A pawn's capture of an enemy pawn that has just moved two squares to stand beside it, as if it had moved only one.
    .also = e.p.; in passing

term-double-step = two-square advance
    .meaning = A pawn's move two squares straight ahead, allowed only as its first move and only if both squares are empty.
    .also = double step

term-promotion = promotion
    .meaning = Changing a pawn that reaches the far rank into a queen, rook, bishop or knight of its own colour.
    .also = queening

term-underpromotion = underpromotion
    .meaning = Promoting a pawn to a rook, bishop or knight instead of a queen.

term-pin = pin
    .meaning = An attack on a piece that shields its king, or a more valuable piece, standing behind it on the same line.

term-pinned-piece = pinned piece
    .meaning = A piece that cannot leave its line without uncovering an attack on its king or on a more valuable piece.

term-absolute-pin = absolute pin
    .meaning = A pin to the king: it is illegal to move the pinned piece off the line.
    .also = pin to the king

term-relative-pin = relative pin
    .meaning = A pin to a piece other than the king: moving off the line is legal, but may lose the piece behind.

term-fork = fork
    .meaning = An attack by one piece on two or more enemy pieces at the same time.
    .also = double attack

term-skewer = skewer
    .meaning = An attack on a valuable piece that, when it steps aside, lets you capture a piece behind it on the same line.
term-remove-defender = removing the defender
    .meaning = Taking, chasing or luring away a guard, to win what it was guarding.
    .also = deflection
term-trapped-piece = trapped piece
    .meaning = A piece that has no safe square to go to.
    .also = trap

term-hanging-piece = hanging piece
    .meaning = A piece that is attacked and has no guard, so it can be taken for free.
    .also = unguarded piece; undefended piece; en prise

term-sacrifice = sacrifice
    .meaning = Giving up a piece on purpose to get something better, such as checkmate.

term-fianchetto = fianchetto
    .meaning = Putting a bishop on the long diagonal at b2, g2, b7 or g7, after moving the pawn from that square.

term-zugzwang = zugzwang
    .meaning = A position in which you would like to skip your turn, because every legal move makes things worse.

term-opposition = opposition
    .meaning = Two kings that face each other with one square between them; the player who has to move must give way.

term-touch-move = touch-move rule
    .meaning = If you touch your own piece on purpose you must move it, and if you touch an enemy piece you must capture it, when that is legal.
    .also = touch-move; touch-take

term-jadoube = j'adoube
    .meaning = French for “I adjust”: say it on your turn before you straighten a piece, and you will not have to move it.
    .also = I adjust; adjust

term-arbiter = arbiter
    .meaning = The referee at a chess event, who sees that the rules are kept and settles claims.
    .also = referee

term-win = win
    .meaning = A game that ends in your favour: you give checkmate, or your opponent resigns or runs out of time.
    .also = victory

term-loss = loss
    .meaning = A game that your opponent wins.
    .also = defeat

term-resign = to resign
    .meaning = To give up the game; you lose, unless your opponent could never give checkmate.
    .also = to give up; resignation

term-draw = draw
    .meaning = A game that ends with no winner; each player gets half a point.
    .also = tie

term-offer-draw = to offer a draw
    .meaning = To ask your opponent to end the game as a draw; do it after your move and before you press the clock.
    .also = draw offer

term-claim-draw = to claim a draw
    .meaning = To ask the arbiter, on your turn, for a draw by threefold repetition or the fifty-move rule; your opponent need not agree.
    .also = draw claim

term-draw-agreement = draw by agreement
    .meaning = A draw that one player offers and the other accepts, after both have made at least one move.
    .also = agreed draw

term-threefold-repetition = threefold repetition
    .meaning = The same position for the third time, with the same player to move and the same moves possible; a draw may be claimed.
    .also = repetition; triple repetition

term-fivefold-repetition = fivefold repetition
    .meaning = The same position for the fifth time, which draws the game at once, without a claim.
term-perpetual-check = perpetual check
    .meaning = Checks that the king can never get away from. The position repeats, and the game is drawn.

term-fifty-move-rule = fifty-move rule
    .meaning = A draw may be claimed after each player has made 50 moves in a row with no capture and no pawn move.
    .also = 50-move rule

term-seventy-five-move-rule = 75-move rule
    .meaning = After 75 moves by each player with no capture and no pawn move, the game is drawn without a claim, unless the last move is mate.
    .also = seventy-five-move rule

term-insufficient-material = insufficient material
    .meaning = Too few pieces for either side ever to give checkmate, such as a king and a bishop against a lone king; the game is drawn.
    .also = too little material

term-dead-position = dead position
    .meaning = A position in which no legal moves could ever lead to checkmate, so the game is drawn at once.
    .also = dead draw

term-clock = chess clock
    .meaning = Two timers in one box, which show how much thinking time each player has left.
    .also = clock; timer

term-flag-fall = flag fall
    .meaning = The moment when a player's time runs out; they lose, unless the opponent could never give checkmate.
    .also = out of time; time forfeit
term-increment = increment
    .meaning = A few seconds that are added to your clock with each move.

term-notation = notation
    .meaning = A short way of writing chess moves down.

term-algebraic-notation = algebraic notation
    .meaning = The usual way to write a move: the piece's letter and the square where it lands, such as { MOVE("Nf3") }.
    .also = standard notation

term-scoresheet = scoresheet
    .meaning = The paper on which you write both players' moves and the result of the game.
    .also = score sheet; game record

term-opening = opening
    .meaning = The first part of a game, when the players take the centre, bring out their pieces and castle.
term-development = development
    .meaning = Bringing your knights, bishops and other pieces out from their starting squares.
    .also = to develop
term-scholars-mate = scholar's mate
    .meaning = A quick mate in which the queen and a bishop together attack the weak pawn beside the king.
    .also = four-move mate

term-middlegame = middlegame
    .meaning = The part of a game after the opening, when the pieces are out and many are still on the board.
    .also = middle game

term-endgame = endgame
    .meaning = The last part of a game, when only a few pieces are left.
    .also = ending; end game

term-brilliant-move = brilliant move (!!)
    .meaning = A very strong move that is hard to find, marked !! in books.
    .also = excellent move

term-good-move = good move (!)
    .meaning = A strong move, marked ! in books.
    .also = strong move

term-interesting-move = interesting move (!?)
    .meaning = A move that is worth a look but may not be the best, marked !? in books.

term-dubious-move = dubious move (?!)
    .meaning = A move that is probably not good, marked ?! in books.
    .also = doubtful move; inaccuracy

term-mistake = mistake (?)
    .meaning = A bad move that makes your position worse, marked ? in books.
    .also = error; bad move

term-blunder = blunder (??)
    .meaning = A very bad move, such as one that gives away a piece or allows checkmate, marked ?? in books.

term-puzzle = puzzle
    .meaning = A position with something to find, such as a checkmate or a move that wins a piece.
    .also = problem; exercise

term-lesson = lesson
    .meaning = One part of this course, which teaches one idea through a few short tasks.

term-hint = hint
    .meaning = A little help with a task, which you can ask for whenever you are stuck.
    .also = clue; tip

term-solution = solution
    .meaning = A move, or a series of moves, that solves a puzzle; there may be more than one.
    .also = answer
