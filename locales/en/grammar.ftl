# The language's name for itself.
language-name = English
# The letters for king, queen, rook, bishop and knight that a learner starts with.
language-letters = K Q R B N

verbatim = { $text }

## Lists: "a, b and c", "a, b or c".

list-comma = { $first }, { $last }
list-all = { $first } and { $last }
list-any = { $first } or { $last }

## Word forms. PIECE($piece) gives the plain form and PIECE($piece, case: "plural") the one with that
## name. A language may have any forms that it needs, as long as all six pieces have the same ones.

piece-king = king
    .plural = kings
piece-queen = queen
    .plural = queens
piece-rook = rook
    .plural = rooks
piece-bishop = bishop
    .plural = bishops
piece-knight = knight
    .plural = knights
piece-pawn = pawn
    .plural = pawns

# COLOR($piece): the adjective.
color-white = white
color-black = black

# SIDE($piece): the player.
side-white = White
side-black = Black

# A piece on its own or in a list.
piece-named = { COLOR($piece) } { PIECE($piece) }
