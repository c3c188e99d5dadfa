### The review of a game, and the learner's own mistakes in practice. $played, $better and $best are moves.

cli-review = Go through the mistakes of a game, and try again
cli-review-file = A PGN file, or - for standard input. With none, your last game
cli-review-side = Only this side's moves
review-no-game = You have not finished a game yet. Play one with “chess-tutor play”, or name a PGN file.

command-review = review the game
    .words = review
command-show = show me
    .words = show, show me, skip

## The overview. $game is the opponent or the players.

review-title = Review: { $game }
review-searching = Looking at the moves
review-who-was-ahead = Who was ahead
# These two are the $moves of the next two, which stand in for the graph in plain mode.
review-one-move = Move { $number }
review-moves = Moves { $first }–{ $last }
review-ahead = { $moves }: { SIDE($side) }.
review-even = { $moves }: about even.
review-stops-there = The review stops there.
review-no-mistakes = The coach found no mistake that changed the game.
review-choose-moment = These moments mattered most. Can you do better?
review-kept-for-practice = These moments will come back in Practice.
review-moment = Move { $number }: { $played } { $missed ->
        [yes] missed a chance
       *[no] was a mistake
    }
review-of-side = { $what } ({ SIDE($side) })
review-named-moment = { $moment }. { $motif }.
review-both-sides = Look at both sides' moves
review-only-side = Look only at { SIDE($side) }'s moves

## What was done well. $praise is one of the messages after the first.

review-good-move = { $played }: { $praise }
review-good-tactic = { $motif ->
        [fork] A good fork!
        [pin] A good pin!
        [skewer] A good skewer!
        [discovered-attack] A good discovered attack!
        [remove-defender] You removed a defender!
        [trapped-piece] You trapped a piece!
        [back-rank-mate] A back-rank mate!
       *[mate] You found checkmate!
    }
review-good-capture = { $free ->
        [yes] You spotted an unguarded { PIECE($piece) }!
       *[no] You won a { PIECE($piece) } in a good trade!
    }
review-good-promotion = Your pawn became a { PIECE($piece) }!
review-good-rescue = You saw the threat and saved your { PIECE($piece) }!
review-good-castling = You castled to keep your king safe!

## One moment.

review-moment-title = Find a better move
review-played = The game went { $played }.
review-goal = { $missed ->
        [yes] There was something to win. Find it.
       *[no] That went wrong. Find a better move.
    }
review-same-move = That is the move from the game. Look for another.
review-no-better = That is no better than the move from the game.
review-better = { $played } is a better move.
review-safe = { $played } is a better move. { $best } was even stronger.
review-idea-danger = Watch out for the { PIECE($piece) } on { $square }. What could it do next?
review-idea-stalemate = Leave your opponent a move, or it is stalemate.
# The explanation of the mistake follows.
review-instead = You played { $played }.
review-would-do = { $better } was better.
review-go-on = Go on
review-lesson = Lesson: { $lesson }

## The motifs: as a heading, and as a first hint.

motif-name = { $motif ->
        [hanging-piece] An unguarded piece
        [bad-trade] An uneven trade
        [fork] A fork
        [skewer] A skewer
        [pin] A pin
        [discovered-attack] A discovered attack
        [remove-defender] Removing the defender
        [trapped-piece] A trapped piece
        [promotion] Promotion
        [back-rank-mate] A back-rank mate
        [mate] Checkmate
        [stalemate] Stalemate
       *[other] Winning material
    }
motif-idea = { $motif ->
        [hanging-piece] Look for an enemy piece that nothing guards.
        [bad-trade] Look for a capture that wins more than it costs.
        [fork] Look for a fork: one piece that attacks two.
        [skewer] Look for a skewer: attack a big piece, and take what is behind it.
        [pin] Look for a pin: an enemy piece that dare not move.
        [discovered-attack] Look for a discovered attack: move one piece out of another's way.
        [remove-defender] One enemy piece guards another. Get rid of the guard.
        [trapped-piece] Look for an enemy piece that has nowhere to run.
        [promotion] One of your pawns can get to the far end.
       *[other] You can win something. Look at checks, captures and threats.
    }
motif-idea-mate-in-one = You can give checkmate in one move.
motif-idea-mate = You can force checkmate in { $moves } moves.
