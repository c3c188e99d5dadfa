### What the rules say of a move or a position. These sentences are met from the first lesson on,
### so they name moves in words and use a chess term only where it is the point.

## Moves in words.

# One piece in a list. Give it an attribute for each case that you ask for with LIST.
piece-on-square = the { PIECE($piece) } on { $square }
move-goes = The { COLOR($piece) } { PIECE($piece) } goes from { $from } to { $to }.
move-takes = The { COLOR($piece) } { PIECE($piece) } from { $from } takes the { PIECE($victim) } on { $to }.
move-takes-en-passant = The { COLOR($piece) } pawn goes from { $from } to { $to } and takes the pawn on { $square } en passant.
move-castles = { SIDE($side) } castles { $wing ->
        [short] short
       *[long] long
    }: the king goes to { $king } and the rook to { $rook }.
move-promotes = It becomes a { PIECE($piece) }.

# The same moves once they have been played, and when they are only supposed.
told-goes = { $tense ->
        [past] The { COLOR($piece) } { PIECE($piece) } went from { $from } to { $to }.
       *[supposed] The { COLOR($piece) } { PIECE($piece) } would go from { $from } to { $to }.
    }
told-takes = { $tense ->
        [past] The { COLOR($piece) } { PIECE($piece) } from { $from } took the { PIECE($victim) } on { $to }.
       *[supposed] The { COLOR($piece) } { PIECE($piece) } from { $from } would take the { PIECE($victim) } on { $to }.
    }
told-takes-en-passant = { $tense ->
        [past] The { COLOR($piece) } pawn from { $from } took the pawn on { $square } en passant, moving to { $to }.
       *[supposed] The { COLOR($piece) } pawn from { $from } would take the pawn on { $square } en passant, moving to { $to }.
    }
told-castles-short = { $tense ->
        [past] { SIDE($side) } castled short: king to { $king }, rook to { $rook }.
       *[supposed] { SIDE($side) } would castle short: king to { $king }, rook to { $rook }.
    }
told-castles-long = { $tense ->
        [past] { SIDE($side) } castled long: king to { $king }, rook to { $rook }.
       *[supposed] { SIDE($side) } would castle long: king to { $king }, rook to { $rook }.
    }
told-promotes = { $tense ->
        [past] It became a { PIECE($piece) }.
       *[supposed] It would become a { PIECE($piece) }.
    }
# Each move after the first, where several are told in a row.
told-next = { $sentence }


## A move as a label. It always stands after a colon, as $words.

asked-move = { PIECE($piece) } from { $from } to { $to }
asked-squares = from { $from } to { $to }
asked-piece = a move with a { PIECE($piece) }
asked-promotion = pawn from { $from } to { $to }, becoming a { PIECE($piece) }
asked-castle = castling { $wing ->
        [short] short
       *[long] long
    }, king from { $from } to { $to }

## Typed text that names no single move.

typed-unreadable = “{ $text }” is not a move I can read. Type the square where the piece starts, then the square where it lands, such as e2e4.
# $example is a legal move of the position, as two squares.
typed-unreadable-here = “{ $text }” is not a move I can read. Type the square where the piece starts, then the square where it lands, such as { $example }.
typed-other-alphabet = “{ $text }” uses the piece letters of another language. Here that move is written { $meant }.
typed-which-move = That fits more than one move. Say which one you mean: { $moves }.
typed-did-you-mean = Did you mean { $moves }?
typed-no-such-capture = No capture on this board fits those words.
typed-unknown-letter = That piece letter is not in use here. The letters for king, queen, rook, bishop and knight are { LETTER("king") }, { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") }, { LETTER("knight") }.
typed-ambiguous = That fits the pieces on { $squares }. Say which one you mean: { $moves }.

## Why a move is illegal. $piece is the piece moved; $culprit is the piece responsible, which stands on $square.

illegal-no-piece = There is no piece on { $square }. Start from a square with one of your pieces.
illegal-no-such-piece = { SIDE($piece) } has no { PIECE($piece) } that fits this move.
illegal-not-your-turn = The { PIECE($culprit) } on { $square } is { COLOR($culprit) }, and it is { SIDE($side) }'s turn. Each player moves only their own pieces.
illegal-no-such-pawn = { SIDE($piece) } has no pawn that fits this move. A square typed on its own means a pawn move; for any piece you can type both squares, such as a1a5.
illegal-castle-king-moved = Your king has already moved. After that it may never castle, even from its starting square.
illegal-castle-rook-moved = The rook has already moved. Castling needs a rook that has stayed on { $corner } all game.
illegal-castle-no-rook = You have no rook on { $corner }. Castling needs a rook in that corner.
illegal-castle-right-lost = The right to castle on this side is gone: your king, or the rook on { $corner }, moved earlier in the game.
illegal-castle-blocked = The { PIECE($culprit) } on { $square } is in the way. Every square between king and rook must be empty.
illegal-castle-out-of-check = Your king is in check from the { PIECE($culprit) } on { $square }. You may not castle out of check.
illegal-castle-through-check = Your king would cross { $crossed }, which the { PIECE($culprit) } on { $square } attacks. The king may not castle across an attacked square.
illegal-castle-into-check = Your king would land on { $to }, which the { PIECE($culprit) } on { $square } attacks. You may not castle into check.
illegal-standing-still = The { PIECE($piece) } is already on { $square }. A move must take it to another square.
illegal-pawn-backwards = From { $from } to { $to } is backwards. A pawn never moves back.
illegal-pawn-sideways = From { $from } to { $to } is sideways. A pawn only moves forwards.
illegal-shape-pawn = A pawn cannot go from { $from } to { $to }. It steps one square ahead, or two on its first move, and takes one square diagonally ahead.
illegal-shape-knight = A knight cannot go from { $from } to { $to }. It jumps in an L: two squares one way and one to the side.
illegal-shape-bishop = A bishop cannot go from { $from } to { $to }. It moves along one diagonal, without turning.
illegal-shape-rook = A rook cannot go from { $from } to { $to }. It moves straight up, down, left or right, without turning.
illegal-shape-queen = A queen cannot go from { $from } to { $to }. She moves along one rank, file or diagonal, without turning.
illegal-shape-king = A king cannot go from { $from } to { $to }. He moves just one square, in any direction.
illegal-shape-king-castling = A king cannot go from { $from } to { $to }. He moves one square, or exactly two when he castles.
illegal-pawn-double-step = The pawn on { $from } has left its starting square. A pawn may go two squares only on its first move.
illegal-blocked = The { PIECE($culprit) } on { $square } is in the way. A { PIECE($piece) } cannot jump over other pieces.
illegal-own-piece = Your own { PIECE($culprit) } stands on { $square }. You can never take your own pieces, and two cannot share a square.
illegal-pawn-blocked = The { PIECE($culprit) } on { $square } blocks your pawn. A pawn takes diagonally, never straight ahead.
illegal-en-passant-expired = Too late: the pawn on { $square } did not arrive on the last move. En passant is allowed only right after its two-square step.
illegal-en-passant-no-double-step = The pawn on { $square } did not get there with a two-square step, so it cannot be taken en passant.
illegal-en-passant-unavailable = The pawn on { $square } has not just made a two-square step, so it cannot be taken en passant.
illegal-pawn-no-capture = There is nothing to take on { $to }. A pawn moves diagonally only when it takes a piece.
illegal-capture-king = That is the king on { $square }. A king is never taken in chess.
illegal-king-beside-king = The square { $to } is next to the other king on { $square }. Kings may never stand side by side.
illegal-king-into-check = On { $to } your king would be attacked by the { PIECE($culprit) } on { $square }. A king may never step onto an attacked square.
illegal-attacker-pinned = That { PIECE($culprit) } is pinned, but a pinned piece still attacks.
illegal-double-check = Two pieces check your king at once: { $pieces }. Only a king move can escape both.
illegal-check-ignored = Your king would still be in check from the { PIECE($culprit) } on { $square }. A check must be answered at once.
illegal-pinned = Your { PIECE($piece) } on { $from } is pinned: it shields your king from the { PIECE($culprit) } on { $square }. No move may uncover your own king.
illegal-en-passant-exposes-king = With both pawns gone from their squares, the { PIECE($culprit) } on { $square } would attack your king. No move may uncover your own king.
illegal-promotion-missing = A pawn that reaches { $to } must become a queen, rook, bishop or knight. Add its letter: { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") } or { LETTER("knight") }.
illegal-promotion-choice = A pawn may become a queen, rook, bishop or knight. It can never become a king or stay a pawn.
illegal-promotion-early = The square { $to } is not on the last rank. A pawn is promoted only at the far end of the board.
illegal-promotion-not-pawn = A { PIECE($piece) } always stays what it is. Only a pawn can be promoted.

## Each rule in a few words: an answer to "why is this move not allowed?", and a line in a report.

reason-no-piece = There is no such piece
reason-not-your-turn = It is the other side's turn
reason-castle-king-moved = The king has moved before
reason-castle-rook-moved = The rook has moved before
reason-castle-no-rook = There is no rook in the corner
reason-castle-right-lost = The right to castle is gone
reason-castle-blocked = A piece is between king and rook
reason-castle-out-of-check = The king is in check now
reason-castle-through-check = The king would cross an attacked square
reason-castle-into-check = The king would land in check
reason-wrong-shape = That piece does not move that way
reason-pawn-double-step = Two squares only on a pawn's first move
reason-blocked = A piece is in the way
reason-own-piece = Its own side's piece stands there
reason-pawn-blocked = A pawn cannot take straight ahead
reason-en-passant-expired = It is too late for en passant
reason-en-passant-no-double-step = The pawn made no two-square step
reason-en-passant-unavailable = En passant is not on offer now
reason-pawn-no-capture = The pawn has nothing to take there
reason-capture-king = A king is never taken
reason-king-into-check = The king would be attacked there
reason-double-check = In double check the king must move
reason-check-ignored = The check is not answered
reason-pinned = The move would uncover its own king
reason-en-passant-exposes-king = En passant would uncover the king
reason-promotion-missing = The pawn must become a new piece
reason-promotion-choice = A pawn cannot become that piece
reason-promotion-early = Only a pawn on the last rank is promoted

## The touch-move rule.

touch-free = Nothing that you touched can move or be taken, so you may make any legal move.
touch-must-move = You touched your { PIECE($piece) } on { $square }, and it has a legal move. You must move it.
touch-must-take = You touched the { COLOR($piece) } { PIECE($piece) } on { $square }, and it can be taken. You must take it.
touch-must-take-with = You touched your { PIECE($piece) } on { $from } and the { PIECE($victim) } on { $square }. You must make that capture.
touch-must-castle = You touched your king and then the rook on { $corner }. You must castle on that side.
touch-rook-first = You touched the rook on { $square } before the king. You must move that rook, and may not castle with it now.
touch-king-instead = You touched king and rook, but castling there is not allowed. You must make another king move.

## The state of a position. $pieces is a list of piece-on-square, and $count its length.

status-checkmate = Checkmate: { $pieces } { $count ->
        [one] attacks
       *[other] attack
    } the { COLOR($side) } king, and there is no way out.
status-check = Check: { $pieces } { $count ->
        [one] attacks
       *[other] attack
    } the { COLOR($side) } king.
status-stalemate = Stalemate: { SIDE($side) } is not in check but has no legal move. The game is a draw.
status-dead-material = A dead position: too few pieces are left for anyone to give mate. The game is a draw.
status-dead-locked = A dead position: no legal moves could ever lead to mate. The game is a draw.
status-fivefold = The same position has appeared five times. The game is a draw, with no claim needed.
status-seventy-five-moves = Each side has made 75 moves with no capture and no pawn move. The game is a draw, with no claim needed.
status-ongoing = { SIDE($side) } is not in check, and the game goes on.
claim-threefold = The same position has appeared three times, so a draw may be claimed.
claim-fifty-moves = Each side has made 50 moves with no capture and no pawn move, so a draw may be claimed.
claim-too-early = No draw can be claimed yet. This position has appeared { $times ->
        [one] once
       *[other] twice
    }, and a claim needs three times. Moves with no capture or pawn move: { $moves } each, and a claim needs 50.
count-repetitions = This position: { $times ->
        [one] 1 time
       *[other] { $times } times
    }.
# $half is "yes" when one side has made one more move than $moves.
count-quiet-moves = Moves with no capture or pawn move: { $moves }{ $half ->
        [yes] ½
       *[no] {""}
    }.
not-mate-no-check = The { COLOR($side) } king is not in check, so it is not mate.
not-mate-capture = Check, but not mate: the { PIECE($piece) } on { $from } can take the { PIECE($victim) } on { $square }.
not-mate-flight = Check, but not mate: the king can escape to { $to }.
not-mate-block = Check, but not mate: the { PIECE($piece) } from { $from } can block on { $to }.
not-stalemate-can-move = It is not stalemate, because { SIDE($side) } still has a move.
not-stalemate-move = The { PIECE($piece) } could go from { $from } to { $to }.
not-stalemate-check = The { COLOR($side) } king is in check, so it is not stalemate.
how-it-attacks = { ROLE($piece) ->
        [pawn] A pawn attacks the two squares diagonally in front of it.
        [knight] A knight attacks the squares an L-jump away.
        [bishop] A bishop attacks along its diagonals.
        [rook] A rook attacks along its rank and its file.
        [queen] A queen attacks along her rank, file and diagonals.
       *[king] A king attacks the squares next to him.
    }
