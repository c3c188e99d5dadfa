### Goals: what a task asks, what a move missed, and what it achieved.

## The goal line. $goal is one of the goal-* commands below, or a list of them.

goal-line = Goal: { $goal }.
goal-line-within = Goal: { $goal }. Moves left: { $moves }.
goal-any-move = make a move that the rules allow
goal-castle = castle
goal-castle-wing = castle { $wing ->
        [short] short
       *[long] long
    }
goal-en-passant = take en passant
goal-promote = promote a pawn
goal-promote-to = promote a pawn to a { PIECE($piece) }
goal-piece = move a { PIECE($piece) }
goal-from = move the piece on { $square }
goal-piece-on = move the { PIECE($piece) } on { $square }
goal-piece-to = move a { PIECE($piece) } to { $square }
goal-to = move to { $square }
goal-capture = take a piece
goal-capture-piece = take a { PIECE($piece) }
goal-move = play { $move_text }
goal-visit = { $count ->
        [one] reach the star on { $squares }
       *[other] collect the stars on { $squares }
    }
goal-attack = attack the piece on { $square }
goal-guard = guard the piece on { $square }
goal-check = give check
goal-discovered-check = give a discovered check
goal-double-check = give a double check
goal-checkmate = give checkmate
goal-stalemate = give stalemate
goal-escape = { $way ->
        [capture] take a piece that gives check
        [block] block the check
        [king] move the king out of check
       *[any] get out of check
    }
goal-mate-in = force checkmate in { $moves } moves
goal-fork = make a fork
goal-pin = make a pin
goal-skewer = make a skewer
goal-wins = win at least { $points ->
        [one] 1 point
       *[other] { $points } points
    }
goal-safe = lose nothing
goal-draw = reach a draw
goal-either = { $goals }
goal-not = do not { $goal }
goal-not-stalemate = avoid stalemate
goal-not-check = give no check
goal-not-draw = avoid a draw
goal-not-capture = take nothing
goal-not-piece = leave the { PIECE($piece) } where it is
# These add a piece or a condition to $goal, so that the whole reads as one move.
goal-with-piece = { $goal } with a { PIECE($piece) }
goal-with-piece-on = { $goal } with the { PIECE($piece) } on { $square }
goal-with-check = { $goal } with check
goal-safely = { $goal } without losing anything
goal-winning = { $goal } so that you win at least { $points ->
        [one] 1 point
       *[other] { $points } points
    }
goal-but = { $goal }, but { $other }
goal-at-once = { $goal } and, with the same move, { $other }

## What a legal move missed. The move is taken back.

miss-castle = That was an ordinary { PIECE($piece) } move. To castle, move the king two squares towards the rook; the rook follows by itself.
miss-castle-wing = That was castling { $wing ->
        [short] short
       *[long] long
    }. The task asks for the other side.
miss-castle-spoiled = After that { PIECE($piece) } move you could never castle there. The king and the rook must not have moved before.
miss-castle-shut-in = On { $to } your { PIECE($piece) } would shut in the { PIECE($blocker) } on { $square }, which must get out before you can castle.
miss-castle-not-yet = After that move you still could not castle.
miss-en-passant = For en passant, take the pawn that has just stepped two squares, by moving to the square it passed.
miss-en-passant-piece = A { PIECE($piece) } can never take en passant. Only a pawn can.
miss-en-passant-ordinary = Taking on { $to } is an ordinary capture, because the pawn lands on the piece that it takes.
miss-en-passant-straight = Going straight ahead to { $to }, the pawn takes nothing.
miss-promote = No pawn reached the last rank, so nothing was promoted.
miss-promote-far = On { $square } the pawn is not at the far end yet. It is promoted on rank { $rank }.
miss-promote-piece = The pawn became a { PIECE($chosen) }, but the task asks for a { PIECE($wanted) }.
miss-piece = You moved a { PIECE($piece) }, but the task asks for a { PIECE($wanted) } move.
miss-from = You moved the piece on { $from }, but the task asks for the one on { $wanted }.
miss-to = The { PIECE($piece) } landed on { $to }, but the task asks for { $wanted }.
miss-capture = There was nothing to take on { $to }. To take a piece, land on its square.
miss-capture-piece = That takes a { PIECE($victim) }, but the task asks for a { PIECE($wanted) }.
miss-move = That move is written { $played }. The task asks for { $wanted }.
miss-visit = The { PIECE($piece) } may go to { $to }, but { $count ->
        [one] the star is on { $squares }
       *[other] the stars are on { $squares }
    }. Stop right on a star to collect it.
miss-route = That move is allowed, but after it you cannot reach { $count ->
        [one] the star on { $squares }
       *[other] the stars on { $squares }
    } in { $moves ->
        [one] one more move
       *[other] { $moves } more moves
    }. Look for a shorter way.
miss-too-far = After that you would need { $needed } more moves, but you would have only { $moves } left.
miss-star-next = From { $square } you could not go straight on to the star on { $star }.
miss-star-behind = From { $square } the star on { $star } would no longer be ahead of your pawn, and a pawn only moves forwards.
miss-out-of-moves = After that, the goal could not be reached in { $moves ->
        [one] the one move
       *[other] the { $moves } moves
    } you have left.
miss-attack = That move makes no new attack on the piece on { $square }.
miss-attack-old = The { PIECE($piece) } already attacked { $square } before it moved.
miss-attack-took = That takes the { PIECE($victim) } at once. To attack a piece is to be ready to take it on your next move.
miss-guard = That move gives the piece on { $square } no new guard.
miss-guard-moved = That moves the { PIECE($piece) } away from { $square }. To guard it, leave it there and bring another piece to help.
miss-check = Nothing attacks the { COLOR($side) } king, so it is not check.
miss-check-from = From { $square } the { PIECE($piece) } does not attack the king on { $king }, so it is not check.
miss-no-threat = That move takes nothing, and from { $square } the { PIECE($piece) } attacks no enemy piece.
miss-only-guarded = That move takes nothing, and all that the { PIECE($piece) } attacks from { $square } is guarded: { $pieces }.
miss-discovered-check = But it is not a discovered check. That comes from a piece that stays still while another steps out of its way.
miss-double-check = But a double check needs two pieces that attack the king at once.
miss-escape = You got out of check { $way ->
        [capture] by taking the attacker
        [block] by blocking
       *[king] by moving the king
    }. That is allowed, but the task asks for another way.
miss-escape-no-check = Your king was not in check, so there was nothing to escape.
miss-mate-in = Then you would have no mate { $moves ->
        [one] on your next move
       *[other] in { $moves } more moves
    }.
miss-mate-needs-check = The king has no square to go to, but a checkmate must also be a check.
miss-mate-king-free = And the king could still go to { $squares }.
miss-mate-longer = Then mate would take { $needed } more moves, but you would have only { $moves } left.
mate-threat = That threatens mate with the { PIECE($piece) } on { $to }, but there is a defence.
mate-no-threat = That move does not threaten mate.
# Why the learner's best try after that answer would not be mate.
mate-try-taken = If your { PIECE($piece) } then went to { $to } with check, the { PIECE($guard) } on { $square } would take it.
mate-try-flight = If your { PIECE($piece) } then went to { $to } with check, the king would escape to { $square }.
mate-try-block = If your { PIECE($piece) } then went to { $to } with check, the { PIECE($blocker) } would block on { $square }.
mate-try-way-blocked = That would block your { PIECE($piece) }'s way to { $to }.
mate-try-in-check = You would have to get out of that check first.
mate-try-no-check = Then you could not even give check, so there would be no mate.
miss-fork-nothing = On { $square } the { PIECE($piece) } attacks nothing. A fork attacks two pieces at once.
miss-fork-one = On { $square } the { PIECE($piece) } attacks only one piece: { $pieces }. A fork attacks two at once.
miss-fork-old = The { PIECE($piece) } was attacking those pieces already. Look for a new fork.
miss-lineup-none = That lines up no two enemy pieces.
miss-lineup-nothing = From { $square } the { PIECE($piece) } attacks no enemy piece.
miss-lineup-alone = From { $square } the { PIECE($piece) } attacks the { PIECE($target) } on { $at }, but no enemy piece is next in line behind it.
miss-lineup-equal = These two are lined up, but they are worth the same: { $pieces }.
miss-lineup-old = Those pieces were lined up already. Your move must line up a new pair.
miss-lineup-order = Here the { PIECE($near) } is in front and the { PIECE($far) } is behind.
miss-pin = In a pin, a bishop, rook or queen attacks a piece that has a more valuable one behind it.
miss-skewer = In a skewer, a bishop, rook or queen attacks a piece that has a less valuable one behind it.
# A move in words follows.
miss-reply = { SIDE($side) } could answer like this.
# The opponent's answer to a move that is taken back. It is only supposed, never played.
reply-takes = The { COLOR($piece) } { PIECE($piece) } on { $from } could then take your { PIECE($victim) } on { $to }.
reply-king-escapes = The { COLOR($side) } king could step out of the check to { $to }.
reply-blocks = The { COLOR($piece) } { PIECE($piece) } from { $from } could block the check on { $to }.
reply-checks = { SIDE($piece) } could give check by moving the { PIECE($piece) } to { $to }.
reply-flees = { SIDE($piece) } could move the attacked { PIECE($piece) } away from { $from } to { $to }.
reply-guards = { SIDE($piece) } could guard the { PIECE($guarded) } on { $square } by moving the { PIECE($piece) } to { $to }.
reply-goes = { SIDE($piece) } could answer by moving the { PIECE($piece) } from { $from } to { $to }.
miss-gets-mated = That is checkmate.
miss-mated-later = In the end you are checkmated.
miss-unsafe = You lose more than you get back.
miss-loses = In the end you lose { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
miss-wins-nothing = In the end you have won nothing.
miss-wins-little = In the end you win { $points ->
        [one] only 1 point
       *[other] only { $points } points
    }, but { $wanted } can be won.
miss-unsettled = { $safe ->
        [yes] That does not look safe, though the position is too tangled to be sure.
       *[no] That does not seem to win enough, though the position is too tangled to be sure.
    }
miss-only-draws = In the end the game is only a draw.
miss-draw = After that the game is not drawn, and no draw can be claimed.
miss-draw-pieces = That is no draw: a mate could still happen with { $pieces } on the board.
miss-avoid = That is what the task asks you to avoid.
miss-any = That is not one of the moves that would do. The task is to { $goal }.
miss-claim = After that, no draw can be claimed in the moves you have left.
miss-claim-new = With the { PIECE($piece) } on { $to }, the position would be a new one, so nothing would be repeated.
miss-claim-reset = { $pawn ->
        [yes] A pawn move
       *[no] A capture
    } starts the counts again from the beginning.

## What a right move achieved. In a line-up, $near stands on $square and $far on $behind.

praise-fork = The { PIECE($piece) } on { $square } attacks { $pieces } at once.
praise-pin = The { PIECE($piece) } pins the { PIECE($near) } on { $square } to the { PIECE($far) } on { $behind }.
praise-skewer = The { PIECE($piece) } attacks the { PIECE($near) } on { $square }, with the { PIECE($far) } on { $behind } behind it.
praise-wins = You win { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
praise-unsettled = That seems to win material, though the position is too tangled to be sure.
praise-leads-to-mate = It leads to checkmate.

## The first hint, where a step has none of its own.

idea-look = Read the goal again, and look at where each of your pieces can go.
idea-castle = To castle, move the king two squares towards a rook. Its way must be empty and safe.
idea-en-passant = Which pawn has just stepped two squares? Take it as if it had stepped only one.
idea-promote = A pawn is promoted when it reaches the far end of the board.
idea-capture = Follow the lines of your pieces until one meets an enemy piece.
idea-read-move = The capital letter names the piece, and the last square is where it lands. A pawn has no letter.
idea-visit = Plan the whole trip first. From which squares could you reach a star?
idea-aim = Work backwards: from which squares could one of your pieces reach that square?
idea-check = Find the enemy king. From which squares could one of your pieces attack him?
idea-discovered-check = One of your pieces stands between the enemy king and another of yours. Move it away.
idea-double-check = Uncover one check with a piece that gives a second check itself.
idea-checkmate = Look at every check. Can the king move, can the check be blocked, can your piece be taken?
idea-mate-in = Look for a move that leaves very few answers. Try checks first.
idea-mate-quiet = You need not start with a check. Look for a quiet move that takes a square from the king or leaves him only bad moves.
idea-stalemate = Take away every move that the other side has, without giving check.
idea-escape = There are three ways out of check: move the king, block the line, or take the attacker.
idea-fork = Look for one square from which your piece attacks two enemy pieces.
idea-pin = Find two enemy pieces on one line, with the more valuable one at the back. Which of your pieces can get onto that line?
idea-skewer = Find two enemy pieces on one line. Attack the more valuable one so that, when it steps aside, you can take the other.
idea-wins = Look for enemy pieces that are unguarded, or worth more than your attacker.
idea-safe = What is your opponent threatening? Deal with that first.
idea-draw = A draw comes from stalemate, too few pieces, a position seen three times, or fifty moves with no capture or pawn move.
idea-repetition = Bring back a position that has been on the board before. The third time, you may claim a draw.
idea-fifty-moves = The count is close to 50. Take nothing, move no pawn, and let nothing of yours be taken.
idea-too-few-pieces = It is a draw when too few pieces are left to give mate. Which piece would have to leave the board?
