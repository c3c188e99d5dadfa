### A game with the coach, and the free board. $side and $other are colours; $from, $to and $square are squares.

## Commands: a short label in lower case, and the words that may be typed for it. Keep "back" among those for undo.

command-undo = take back
    .words = undo, back, take back
command-anyway = play it anyway
    .words = anyway, yes
command-yes = yes, take it back
    .words = yes
command-offer = offer a draw
    .words = offer, draw
command-accept = accept the draw
    .words = accept
command-decline = play on
    .words = decline
command-resign = resign
    .words = resign
command-sheet = scoresheet
    .words = sheet, scoresheet
command-save = save the game
    .words = save
command-new = new game
    .words = new
command-quiet = quieten the coach
    .words = quiet
command-coach = let the coach speak
    .words = coach
command-leave = leave the board
    .words = leave, close
command-edit = set up
    .words = edit, set up
command-try = try moves
    .words = try, done
command-rights = turn and rights
    .words = rights
command-turn = other side to move
    .words = turn
command-clear = clear the board
    .words = clear
command-reset = starting position
    .words = reset
command-play = play on from here
    .words = play
command-step = save as a lesson step
    .words = step, save

## Choosing a game. Each line has a label and a value.

lobby-resume = Go on with your game
lobby-move-number = move { $number }
# When there are several. $game is the opponent or the mini-game, and $place is the line above.
lobby-which-game = { $game }, { $place }
lobby-start = Start a new game
lobby-kind = Game
lobby-chess = Chess
lobby-opponent = Opponent
lobby-side = Your side
lobby-coach = Coach
lobby-coach-value = { $quiet ->
        [yes] explains only the rules
       *[no] warns and gives tips
    }
lobby-club = Club rules
lobby-club-value = { $club ->
        [yes] touch-move, no taking back
       *[no] off
    }
lobby-clock = Clock
lobby-no-clock = none
lobby-penalties = Illegal moves
lobby-penalties-value = { $penalties ->
        [yes] the second one loses
       *[no] only explained
    }
lobby-clock-value = { $minutes } min + { $seconds } s a move
# Also the title of the game.
play-level = { $level ->
        [1] Level 1: Beginner
        [2] Level 2: Learner
        [3] Level 3: Club player
       *[4] Level 4: Strong player
    }
play-two-players = Two players
play-pawn-race = Pawn race
play-capture-race = Capture race
play-big-capture-race = Big capture race
play-piece-against-pawns = { CAP(PIECE($piece)) } against pawns
play-side = { SIDE($side) }

## During a game.

play-you-are = You play { SIDE($side) }.
play-resumed = Your game goes on where you left it.
play-displaces = Your first move here replaces your unfinished game.
play-saved-unreadable = Your unfinished game cannot be read. It is damaged, or was saved by a newer chess-tutor.
play-race-rules = There are no kings. Win by taking all the other side's pieces, or by getting a pawn to the far end without it being taken at once.
play-race-far-end = There the pawn turns into another piece.
play-race-en-passant = A pawn that has just stepped two squares may be taken by a pawn beside it, as if it had stepped only one. This is called en passant.
play-stop-the-pawns = Take the pawns before one gets through, and keep away from the squares where they could take you.
play-capture-race-rules = You move in turn, one piece at a time. Land on a piece of the other colour to take it off the board. The first to take three pieces wins.
play-captures-of = { SIDE($side) } has taken { $count } of { $total }.
play-race-last-chance = Take the new piece on { $square } now, or it wins the game.
play-club-rules = Club rules: if you touch a piece, you must move it or take it.
play-penalty-rules = Your second illegal move loses the game.
# $side is the opponent of the player who made the illegal move. $minutes is 1 or 2.
play-illegal-penalty = An illegal move gives { SIDE($side) } { $minutes ->
        [one] one more minute
       *[other] two more minutes
    }.
play-illegal-warning = One more on a later turn, and { SIDE($side) } loses.
# $time is like 9:58. $runs is "yes" for the side to move. One line of 26 letters at most.
play-clock = { $time } { SIDE($side) }{ $runs ->
        [yes] {" "}to move
       *[no] {""}
    }
# $words is a move in words, such as "knight from g1 to f3".
play-hint = A good move here: { $words }.
play-hint-club = Under club rules you may not ask for advice.
# $moves is a list of moves in notation.
play-taken-back = Taken back: { $moves }.
play-taken-back-count = { $count ->
        [one] Taken back: the last move.
       *[other] Taken back: the last { $count } moves.
    }
play-reopened = The game goes on after all.
play-undo-nothing = There is no move to take back.
play-undo-club = Under club rules, a move that has been made stays.
play-over = The game is over. You can save it or start a new one.
play-no-moves = No move has been made yet.
play-sheet-title = Scoresheet

## Offering and claiming a draw.

play-offer-too-early = A draw can be agreed only after each player has made a move.
play-offer-stands = { SIDE($side) } offers a draw. { SIDE($other) } may accept, or play on.
play-offer-declined = { SIDE($side) } does not want a draw. The game goes on.
play-offer-declined-by-touch = { SIDE($side) } has touched a piece, and so declined the draw.
play-claim-is-offer = A claim also counts as an offer of a draw (article { $article }).
play-claim-own-turn = You may claim a draw only on your own turn.
play-claim-after-touch = You have touched a piece, so you may not claim a draw on this move.
play-claim-with-move = Not yet, but your next move can bring the draw about. Make that move now: your claim goes with it.
# $minutes is 1 or 2.
play-claim-penalty = A wrong claim gives { SIDE($side) } { $minutes ->
        [one] one more minute
       *[other] two more minutes
    }.

## The coach. A warning comes before the move is played. $piece is the opponent's, and $victim the learner's.

coach-careful = Are you sure?
coach-hanging = After that move, the { PIECE($piece) } on { $from } can take your { PIECE($victim) } on { $square }.
coach-allows-mate = After that move, the { PIECE($piece) } on { $from } can go to { $to } and checkmate you.
coach-allows-promotion = After that move, the pawn on { $from } reaches the far end and wins.
coach-stalemate = That move gives stalemate: { SIDE($side) } has no move but is not in check. Your win would turn into a draw.
coach-choose-again = Good. Look for another move.
coach-how-to-insist = Choose another move, or make this one again to play it.
coach-may-castle = { SIDE($side) } may now castle { $wing ->
        [short] short
       *[long] long
    }: king from { $from } to { $to }.
coach-may-take-en-passant = On this move only, { SIDE($side) } may take the pawn on { $square } en passant: from { $from } to { $to }.
# A sentence about the pieces follows each of these three.
coach-fork = A fork!
coach-pin = A pin!
coach-skewer = A skewer!
# $motif is a motif-name.
coach-tactic = { $motif }!
# coach-take-back follows each of these two.
coach-had-mate = { $moves ->
        [one] You had mate in one.
       *[other] You had mate in two.
    }
coach-had-win = { $motif ->
        [hanging-piece] You could have taken a piece for free.
        [fork] You had a winning fork.
        [pin] You had a winning pin.
        [skewer] You had a winning skewer.
        [discovered-attack] You had a winning discovered attack.
       *[other] You could have won something.
    }
coach-take-back = Take the move back?
coach-play-on = The move stays. Play on.
coach-king-walk = Your king has moved, so you can no longer castle. In the opening he is safest behind his pawns.
coach-early-queen = Your queen is out early, and small pieces can chase her. Knights and bishops go first.
coach-pieces-at-home = Most of your knights and bishops are still at home. Bring them out.
# A first hint in a game. $side is the opponent.
coach-threat-mate = { SIDE($side) } threatens mate on { $square }.
coach-threat-capture = { SIDE($side) } threatens to take your { PIECE($piece) } on { $square }.
coach-threat-move = { SIDE($side) } threatens to win something by moving the { PIECE($piece) } to { $square }.
coach-idea-take-back = You have just lost a piece on { $square }. Can you take back?
coach-idea-castle = Think of your king. Where would he be safe?
coach-idea-develop = Some of your pieces are still at home. Bring one out.
coach-idea-centre = A pawn in the centre gives your pieces room.
coach-idea-improve = There is nothing to win just now. Which of your pieces could stand better?
# Why the move of the last hint is good.
coach-why-mate = { $moves ->
        [one] It is checkmate.
       *[other] It forces checkmate in { $moves } moves.
    }
coach-why-wins = It wins { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
coach-why-take-back = It takes back at once.
coach-why-escape = It is a good way out of check.
coach-why-stops-threat = It stops the threat.
coach-why-castle = It tucks your king away and wakes your rook up.
coach-why-trade = It takes a { PIECE($piece) } in a fair trade.
coach-why-develop = It brings a new piece into play.
coach-why-centre = It takes space in the centre.
coach-why-advance = It brings the pawn closer to the far end.
coach-why-active = From there the piece reaches more squares.
coach-why-best = The coach sees nothing better.
coach-voice = { $quiet ->
        [yes] The coach now explains only the rules.
       *[no] The coach warns and gives tips again.
    }

## The end of a game. $score is 1-0, 0-1 or ½-½.

end-win = { SIDE($side) } wins, { $score }
end-draw = A draw, { $score }
end-claimed = { SIDE($side) } claims it.
end-agreed = The players agree to a draw.
end-resigned = { SIDE($side) } resigns.
end-out-of-time = { SIDE($side) } has run out of time.
end-illegal-moves = { SIDE($side) } has made a second illegal move.
end-could-never-mate = But { SIDE($side) } could never give checkmate, so the game is a draw.
end-promoted = A { COLOR($side) } pawn is safe at the far end.
end-all-taken = { SIDE($side) } has no pieces left.
end-capture-race = { SIDE($side) } was the first to take three pieces.
end-stuck = { SIDE($side) } has no move left, so the game is a draw.
end-you-win = You win! Well played!
# The label of a bar that fills with each win, 16 letters at most. $level is a number.
end-wins-to-next-level = To level { $level }
end-wins-at-level = You have now beaten level { $level } { $count ->
        [one] once
       *[other] { $count } times
    }.
# $level is the name of a level, as in play-level.
end-next-level = You are ready for a stronger opponent! A new game will offer { $level }.

## The list of finished games. $score is 1-0 or 0-1.

games-title = Your games
games-none = You have not finished a game yet. Every game that you play to its end is kept here.
games-won = You won, { $score }
games-lost = You lost, { $score }
games-side-won = { SIDE($side) } won, { $score }
# $date is like 2026-03-31. $game is the opponent or the mini-game.
games-details = { $date }, { $game }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
games-older = Older games
games-unreadable = A game that cannot be read
games-unreadable-why = That game is damaged, or was saved by a newer chess-tutor.
games-broken-rules = Moves that were not allowed: { $count }
# $rule is the name of a rule.
games-broken-rule = Move { $number }: { $rule }
games-review = Review the game
games-replay = Replay the game
games-back = Back to your games
# The learner's name in a replay.
games-you = You

## Saving a game. $path is a file.

prompt-file = File
pgn-save-title = Save the game
pgn-save-name = Type a name for the file. With no name, the game is saved as { $path }
pgn-save-exists = There is already a file { $path }
pgn-save-other-name = Choose another name
pgn-save-replace = Replace that file
pgn-save-done = The game is saved as { $path }
pgn-save-needs-kings = Only a game with both kings can be saved as a PGN file.

## The free board.

prompt-move-or-fen = Move or FEN
prompt-pieces = Pieces or FEN
free-try-how = Try any move, and I will tell you whether it is allowed, and why. You can also set up a position of your own.
free-allowed = Allowed.
free-fen = FEN: { $fen }
free-edit-how = Choose a piece, then its square. Or type a line like “white { MOVE("Ke1") } { MOVE("Ra1") } h2 black { MOVE("Ke8") }”. “-a1” empties a square. When the position is ready, type “try”.
# The words that may be typed for a side in such a line, in lower case, separated by commas.
free-side-words = { $side ->
        [white] white, w
       *[black] black, b
    }
free-unreadable = I cannot read “{ $text }”. Type a side and its pieces, such as “white { MOVE("Ke1") } h2”, or “-a1” to empty a square.
free-where = Type the square for the { COLOR($piece) } { PIECE($piece) }.
# Three lines of 30 letters at most.
free-palette-how = Pick a piece, then its squares. To remove one, pick it twice.
free-turn = To move
free-castling = { SIDE($side) } { $wing ->
        [short] O-O
       *[long] O-O-O
    }
free-en-passant = En passant
# Whether a side still has the right to castle, or to take en passant.
free-right = { $held ->
        [yes] yes
       *[no] no
    }
free-no-double-step = No { COLOR($side) } pawn can just have made a two-square step here.
free-needs-both-sides = To play on, each side needs at least one piece.

## Saving the position as a step of a lesson. $path is a file.

prompt-words = Your words
step-title = Save as a lesson step
step-task = What should your pupils do in this position?
step-task-show = Only look at it.
step-task-legal = Say whether this move is allowed: { $words }.
step-task-status = Say whether it is check, mate, a draw or none of them.
step-words = Type what you want to tell your pupils here. You may leave it empty.
step-file = Type the name of a new lesson file, or of one to add the step to. With no name, it goes into { $path }
step-saved = Saved as step { $number } of { $path }
# $problem is a whole sentence, with its place in the file.
step-faulty-file = The step was not added, because the lesson would have a mistake. { $problem }
step-other-encoding = { $path } is in an old encoding that cannot hold your words. Save it as UTF-8 and try again.

## The command line.

cli-play = Play a game with a coach, or go on with your unfinished one
cli-play-new = Start a new game, even if one is unfinished
cli-play-level = How well the opponent plays (1 unless given)
cli-play-side = Your side (the side to move unless given)
cli-play-seed = Makes the opponent answer the same way every time
cli-play-two-players = Two people play at one keyboard
cli-play-mini = A pawn race, a capture race, or one piece against pawns
cli-play-club = Club rules: touch-move, no taking back, and a clock (15+10 unless given)
cli-play-no-penalties = With --club, for beginners: illegal moves are explained but not penalised
cli-play-clock = Minutes for each player, and seconds added for each move, such as 10+5
cli-play-quiet = The coach explains only the rules
cli-play-games = List your finished games
cli-play-free-board = Open the free board, to set up a position and try moves in it
usage-bad-clock = “{ $word }” does not fit --clock. Give the minutes (up to 600) and the seconds added for each move (up to 600), such as 10+5 or 0:30+2.
value-clock = MINUTES+SECONDS
