### Why a move loses something, or what a better one would have won. Every move here is only supposed.

coach-nothing-wrong = The coach sees nothing much wrong with it.
coach-cannot-tell = The position is too tangled for the coach to judge.
coach-missed-win = You missed a chance to win something.
coach-missed-mate = You had checkmate in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.

## The pieces. $yours is yes for the learner's own.

# As the subject of a sentence.
tactic-subject = { $yours ->
        [yes] your
       *[no] the
    } { PIECE($piece) }
tactic-subject-on = { $yours ->
        [yes] your
       *[no] the
    } { PIECE($piece) } on { $square }
# As what is taken, pinned, skewered or trapped.
tactic-object-on = { $yours ->
        [yes] your
       *[no] the
    } { PIECE($piece) } on { $square }
# As what is attacked or guarded.
tactic-target-on = { $yours ->
        [yes] your
       *[no] the
    } { PIECE($piece) } on { $square }
# The two pieces of a fork.
tactic-two = { $yours ->
        [yes] your
       *[no] the
    } { PIECE($first) } and { PIECE($second) }
tactic-two-alike = { $yours ->
        [yes] your two
       *[no] two
    } { PIECE($piece, case: "plural") }

## $opening: how a sentence about a move begins. $mover is a subject, and $when tells how far into
## the line the move is.

tactic-allows = { $when ->
       *[first] That lets { $mover }
        [next] Then { $mover } can
        [later] A little later { $mover } can
    }
tactic-could = { $when ->
       *[first] { CAP($mover) } could
        [next] Then { $mover } could
        [later] A little later { $mover } could
    }

## $action: what follows the opening.

tactic-goes = { $kind ->
        [knight] jump
       *[other] go
    } to { $to }
tactic-takes = { $passing ->
        [yes] take { $victim } en passant
       *[no] take { $victim }
    }
tactic-promotes = become a { PIECE($piece) } on { $to }
tactic-castles = castle

## The moves and their motifs.

tactic-move = { $check ->
        [yes] { $opening } { $action } with check.
       *[no] { $opening } { $action }.
    }
tactic-reply = { $takes ->
        [yes] Say { $mover } takes on { $to }.
       *[no] Say { $mover } goes to { $to }.
    }
# These four follow a sentence about a capture.
tactic-unguarded = Nothing guards it.
tactic-cheaper = It is guarded, but a { PIECE($victim) } is worth more than a { PIECE($piece) }.
tactic-too-few-guards = It has more attackers than guards.
tactic-useless-guards = It is guarded, but taking back does not help.
tactic-fork = { $opening } { $action } and fork { $targets }.
tactic-skewer = { $opening } { $action } and skewer { $near }. Behind it stands { $far }.
tactic-pin = { $opening } { $action } and pin { $near }. It cannot run away, because { $far } stands behind it.
tactic-attacks-pinned = { $opening } { $action } and attack { $near }. It is pinned and cannot run away, because { $far } stands behind it.
tactic-pinned-guard = { CAP($guard) } seems to guard { $square }, but it is pinned: { $far } stands behind it.
tactic-discovered-check = { $opening } { $action }. That is a discovered check: it opens the way for { $attacker }.
tactic-discovered-attack = That is a discovered attack: now { $attacker } attacks { $target }.
tactic-guard-taken = That removes the piece that guards { $guarded }.
tactic-guard-chased = { CAP($guard) } is chased away, and no longer guards { $guarded }.
tactic-guard-lured = If { $guard } takes it, it no longer guards { $guarded }.
tactic-trapped = { $opening } { $action } and trap { $victim }. It has no safe square to go to.
tactic-pawn-runs = The pawn cannot be stopped.
tactic-pawn-costs = To be rid of that pawn, a piece must be given up.
tactic-mate-threat = { $opening } { $action } and threaten checkmate. It costs a piece to stop that.
tactic-mates = { $opening } { $action } and give checkmate.
tactic-forces-mate = { $opening } { $action } and force checkmate in { $moves } moves.
tactic-mating-move = In the end { $mover } could go to { $to } and give mate.
tactic-back-rank = { $yours ->
        [yes] Your own pieces shut your king in on the back rank.
       *[no] The king is shut in on the back rank by its own pieces.
    }

## What is won or lost. $pieces is a list of tactic-the-pieces, and $back one of tactic-some-pieces.

tactic-the-pieces = { $count ->
        [one] the { PIECE($piece) }
       *[other] { $count } { PIECE($piece, case: "plural") }
    }
tactic-some-pieces = { $count ->
        [one] a { PIECE($piece) }
       *[other] { $count } { PIECE($piece, case: "plural") }
    }
tactic-you-lose = { $check ->
        [yes] After the check you lose { $pieces }.
       *[no] You lose { $pieces }.
    }
tactic-you-lose-trade = You lose { $pieces } and get only { $back }, which is { $points ->
        [one] 1 point
       *[other] { $points } points
    } less.
tactic-you-lose-in-all = After the trades you have lost { $pieces }.
tactic-you-win-in-all = After the trades you would have won { $pieces }.
tactic-you-win = You would win { $pieces }.
tactic-you-win-trade = You would win { $pieces } and give only { $back }, which is { $points ->
        [one] 1 point
       *[other] { $points } points
    } less.
tactic-you-win-points = In the end you would win { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
tactic-they-promote = { SIDE($side) } gets a new { PIECE($piece) }.
tactic-you-promote = You would get a new { PIECE($piece) }.
