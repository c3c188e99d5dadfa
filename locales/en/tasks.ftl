### The kinds of task: their questions, their hints, and what they say to a wrong answer.

## How to answer.

answer-nothing = There is nothing to answer here. Press Enter to go on.
answer-move = Type a move as two squares, such as e2e4.
# $example is a legal move of the position, as two squares.
answer-move-here = Type a move as two squares, such as { $example }.
answer-squares = Type the name of a square, such as e4: its letter, then its number. You may type several.
answer-option = Type the number of your answer, from 1 to { $count }.
answer-writing = Type the move as you would write it down.
too-deep = This position is too complicated for the tutor to work out. You may skip the step.

## Hints. $words is one of the asked-* labels, and $typed is what to type.

hint-piece = Look at the { PIECE($piece) } on { $square }.
hint-move = Play this: { $words } (type { $typed }).
hint-file = Look among the squares with the letter { $file }.
hint-square = Pick { $square }.
hint-squares = Pick { $squares }.
hint-look-at = Look closely at { $squares }.
hint-not-option = It is not answer { $number }.
hint-option = Choose answer { $number }.
hint-write = Write { $move_text }.
hint-claim = Claim the draw now: type “claim”.
hint-touch = Pick the piece, or type its square: { $square }.

## Touching a piece.

touch-first = Touch the piece on { $square }.
# $pieces is one piece-on-square.
touch-done = Touched: { $pieces }.

## Trying a forbidden move.

goal-try = Try this move: { $words }.
try-another = Now try the move that the task names.
try-was-legal = That move is allowed. Now try the one that the task names, and see what happens.

## Claiming a draw.

goal-claim = Goal: reach a draw that you can claim, then claim it. Moves left: { $moves }.
goal-claim-now = Goal: claim the draw (type “claim”).
claim-with-move = Look at the counts. In a real game you would write this move down and call the arbiter before playing it.
claim-before-moving = You can claim a draw right now. If you move first, you give up the claim for this turn.
claim-granted = Your claim is right, and the game is a draw.

## Mating a lone king.

goal-mate-king = Goal: give checkmate, in as many moves as you need.
goal-pawn-win = Goal: promote the pawn safely, in as many moves as you need.
goal-pawn-hold = Goal: stop the pawn and hold the draw.
pawn-ending-won = The new piece is safe, and with it you can give checkmate.
pawn-ending-only-kings = Only the kings are left, so the game is a draw.
pawn-ending-held = Your opponent finds no way past. You have held the draw.
pawn-ending-too-little = A king and a { PIECE($piece) } cannot give checkmate, so the game would be a draw.
pawn-ending-caught = The king would go to { $to } and be near enough to stop your pawn. The game would be a draw.
pawn-ending-faced = The king would go to { $to } and face yours, so that yours could not get past. The game would be a draw.
pawn-ending-stopped = The king would go to { $to }, and your king could not keep him out of the pawn's way. The game would be a draw.
pawn-ending-take-it = Take the new piece now, or it will win the game.
pawn-ending-queens = The pawn would promote on { $to }, and you could not take the new piece.
pawn-ending-outrun = The pawn would run to { $to }, and your king would be too far away to catch it.
pawn-ending-squeezed = The pawn would go to { $to }. With its king's help it would then get past yours and promote.
pawn-ending-give-way = The king would go to { $to } and face yours. You would have to give way, and the pawn would promote.
pawn-ending-escorted = The king would go to { $to } and clear the way for his pawn. You could not stop it any more.
pawn-hint-promote = The pawn can promote now. Choose a piece that can give checkmate, and beware of stalemate.
pawn-hint-run = The other king cannot catch the pawn if it runs now.
pawn-hint-push = Your king stands well. Now the pawn can go forward.
pawn-hint-face = Face the other king, with one square between the two.
pawn-hint-escort = Use your king to guard the squares that the pawn must cross.
pawn-hint-take = Your king can take something.
pawn-hint-block = Head for the squares in front of the pawn, and stay there.
mating-keep-pieces = Keep your pieces away from the enemy king, or guard them.
mating-quicker = Your move works, but this was quicker: { $words }.
mating-quickest = You needed { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, and it cannot be done faster.
mating-slower = You needed { $moves } moves. With perfect play it can be done in { $best }.
# What a move did to the box of a queen, or to the wall of the rooks. $lines counts ranks or files.
mating-box = { $change ->
        [smaller] The box shrank. It now has { $squares } squares.
        [regained] The box has { $squares } squares, which is no smaller than it has been before.
        [larger] The box grew to { $squares } squares, so the king has more room.
       *[same] The box did not shrink. It still has { $squares } squares.
    }
mating-wall = { $change ->
        [smaller] Your wall moved forward.
        [regained] Your wall is no further forward than it has been before.
        [larger] Your wall moved back, so the king has more room.
       *[same] Your wall did not move forward.
    } Lines left to the king: { $lines }.
mating-king-nearer = Your king came closer.
mating-on-edge = The king is already shut in on the edge, but that move brought the mate no closer.
idea-mating = Take squares away from the king, and drive him to the edge. { $moves ->
        [one] You can mate on this move.
       *[other] You can mate in { $moves } moves.
    }
method-knight-jump = Make the box smaller: put your queen a knight's jump from the king.
method-shrink-box = Make the box smaller with your queen, but leave the king a move.
method-leave-queen = The king is shut in on the edge. Leave your queen where she is, and walk your own king up.
method-bring-king = Now your own king must help to take squares from the other king.
method-check = The king cannot come forward. A rook check now drives him one line back.
method-move-wall = Make a wall with a rook, as close to the king as is safe.
method-slide-away = The king attacks your { PIECE($piece) }. Slide it away, and keep the king shut in.
method-prepare = You cannot drive the king back just yet. Make a waiting move with a { PIECE($piece) }, and keep him shut in.

## Picking squares.

pick-reach = Pick every square that the { PIECE($piece) } on { $square } can move to.
pick-captures = Pick every piece that the { PIECE($piece) } on { $square } can take.
pick-attacks = Pick every square that the { PIECE($piece) } on { $square } attacks.
pick-attackers = Pick every { COLOR($side) } piece that attacks { $square }.
pick-defenders = Pick every { COLOR($side) } piece that guards { $square }.
pick-file = Pick every square of the { $file }-file.
pick-rank = Pick every square of rank { $rank }.
pick-diagonal = Pick every square of the diagonal through { $from } and { $to }.
pick-line-ends = Its two ends are enough.
pick-line-other-end = Yes. Pick both ends, and the squares between them fill in.
pick-pieces = Pick every { COLOR($piece) } { PIECE($piece) }.
pick-role = Pick every { PIECE($piece) }.
pick-side = Pick every { COLOR($side) } piece.
pick-pinned = Pick every { COLOR($side) } piece that is pinned to its king.
pick-checkers = Pick every piece that gives check.
pick-movable = Pick every { COLOR($side) } piece that has a legal move.
pick-hanging = Pick every { COLOR($side) } piece that is attacked and has no guard.
pick-named = Pick { $count ->
        [one] the square
       *[other] the squares
    } { $squares }.
pick-mover = Pick the piece that makes the move.
pick-taken = Pick the piece that this move takes: { $words }.
pick-these = Pick your answer on the board, or type the name of its square.
pick-tally = Found: { $found } of { $total }.
pick-more = Yes. { $left ->
        [one] One more to find.
       *[other] { $left } more to find.
    }
pick-subject = The question is about { $square } itself. Pick the other squares.
unfit-coordinates = That is { $square }: it is on the { $file }-file and on rank { $rank }.
unfit-diagonal = The square { $square } is not on the slanting line through { $from } and { $to }.
unfit-square = The { $light ->
        [yes] light
       *[no] dark
    } square { $square } is not one that the task describes.
unfit-empty = There is no piece on { $square }.
unfit-piece = On { $square } stands a { COLOR($piece) } { PIECE($piece) }, which is not what the task asks for.
unfit-not-pinned = The { PIECE($piece) } on { $square } is not pinned to its king: if it left, nothing new would attack the king.
unfit-cannot-move = The { PIECE($piece) } on { $square } has no legal move here.
unfit-other-mover = The { PIECE($piece) } on { $square } could go there too, but that move is written { $move_text }.
unfit-landing = The pawn lands on { $square }, but that square is empty. En passant takes the pawn that has just stepped past it.
unfit-taker = The { PIECE($piece) } on { $square } is the one that takes, so it stays on the board.
unfit-stays = That move does not touch the { PIECE($piece) } on { $square }. Follow the arrow to see where the move goes.
unfit-not-attacked = Nothing attacks the { PIECE($piece) } on { $square }.
unfit-guarded = The { PIECE($piece) } on { $square } is attacked, but { $pieces } { $count ->
        [one] guards
       *[other] guard
    } it.
unfit-shielded = The { PIECE($piece) } on { $from } does not reach { $target }: the { PIECE($culprit) } on { $square } is in the way.
unfit-no-attack = The { PIECE($piece) } on { $from } does not reach { $target }.

## Placing pieces.

place-at-home = Put a { COLOR($piece) } { PIECE($piece) } on its starting square.
place-on = Put a { COLOR($piece) } { PIECE($piece) } on { $square }.
place-achieving = Put a { COLOR($piece) } { PIECE($piece) } where it { $effect ->
        [checkmate] gives checkmate
        [stalemate] gives stalemate
        [fork] makes a fork
        [pin] makes a pin
        [skewer] makes a skewer
       *[check] gives check
    }.
place-tally = Placed: { $placed } of { $total }.
place-occupied = A { COLOR($piece) } { PIECE($piece) } already stands on { $square }.
place-not-home = A { COLOR($piece) } { PIECE($piece) } does not start on { $square }.
place-home = { ROLE($piece) ->
        [pawn] { SIDE($piece) }'s pawns fill rank { $rank }.
        [knight] { SIDE($piece) }'s knights start next to the corners, on rank { $rank }.
        [bishop] { SIDE($piece) }'s bishops start beside the king and the queen, on rank { $rank }.
        [rook] { SIDE($piece) }'s rooks start in the corners of rank { $rank }.
        [queen] { SIDE($piece) }'s queen starts in the middle of rank { $rank }, on a square of her own colour.
       *[king] { SIDE($piece) }'s king starts on the e-file, on rank { $rank }.
    }
place-impossible = A { PIECE($piece) } on { $square } would make a position that no game could reach.

## Writing moves.

goal-write = Write { SIDE($side) }'s move in the short form, with every sign it needs.
idea-write = First the piece's capital letter (none for a pawn), then x if it takes, then the square where it lands.
write-right = It is written { $move_text }.
write-accepted = The Laws accept that, but it is usually written another way. Try the usual form.
write-unreadable = I cannot read that as a move. Write the piece's letter and the square where it lands, such as { MOVE("Qh5") }.
write-other-alphabet = That piece letter belongs to another language. Here the king is { LETTER("king") }, the queen { LETTER("queen") }, the rook { LETTER("rook") }, the bishop { LETTER("bishop") } and the knight { LETTER("knight") }.
write-castling = Castling has signs of its own. This was castling { $wing ->
        [short] short, which is written with two rings: O-O
       *[long] long, which is written with three rings: O-O-O
    }.
write-not-castling = Those rings mean castling, and this move was not castling.
write-pawn-no-letter = A pawn moved, and a pawn has no letter.
write-letter = A { PIECE($piece) } moved, so begin with its letter, { LETTER($piece) }.
write-capital = A piece's letter is a capital: { LETTER($piece) }. Small letters name the files.
write-square = The { PIECE($piece) } did not land on { $square }. Look again at where it stands now.
write-capture = The move took a piece. Put an x before the square where it landed.
write-no-capture = Nothing was taken, so leave out the x.
write-no-origin = Only one such piece could go there, so the short form leaves out where it came from.
write-wrong-origin = That is not where the { PIECE($piece) } came from. It came from { $square }.
write-pawn-file = When a pawn takes, begin with just the letter of the file it came from.
write-which-piece = Another { PIECE($piece) } could also go to { $to }. After the piece's letter, add which one moved.
write-origin-file = The pieces stood on different files, so add just the letter of the file that this one left.
write-origin-rank = The pieces stood on the same file, so add just the number of the rank that this one left.
write-origin-both = Neither the file nor the rank alone tells these pieces apart, so add the whole square that this one left.
write-promotion = The pawn became a { PIECE($piece) }. Add that piece's letter after the square.
write-no-promotion = Nothing was promoted, so no letter follows the square.
write-not-en-passant = This move was not en passant, so leave out e.p.
write-sign = { $sign ->
        [mate] The move gives checkmate, so it ends with #.
        [check] The move gives check but not mate, so it ends with +.
       *[none] The move gives no check, so it has no + or #.
    }

## Naming the state of a position.

state-question = What is this position?
state-check = Check
state-checkmate = Checkmate
state-stalemate = Stalemate
state-draw = A draw, with no claim needed
state-claim = A draw may be claimed
state-no-check = Not check
state-none = None of these: play goes on
state-more-than-check = It is check, yes. But there is more to say about it: look again.
state-name-the-draw = It is a draw, yes. Which answer names this kind of draw?
state-not-automatic = But unless a player claims it, the game goes on.
state-no-draw = It is not a draw: there are legal moves, and a mate could still happen some day.
idea-status-check = Find the king of the side to move. Does any enemy piece attack him?
idea-status = Ask two things: is the king attacked, and is there any legal move?
idea-status-repetition = Count how often this very position has appeared. Three times allows a claim, and five times ends the game.
idea-status-fifty-moves = Count the moves since the last capture or pawn move. 50 by each side allow a claim, and 75 end the game.
idea-status-dead = Look at what is left on the board. Could anyone ever give mate, even with the other side's help?

## Finding the slip on a scoresheet.

slip-question = Which is the first move that cannot be played as written?
slip-entry = { $black ->
        [yes] Black's move { $number }: { $move_text }
       *[no] White's move { $number }: { $move_text }
    }
slip-fine = That move can be played.
slip-earlier = The sheet goes wrong before that move.
idea-slip = Play the moves in your head, one at a time. Can that piece really reach that square?

## Is it legal, and if not, why?

legal-question = Is this move allowed: { $words }?
legal-yes = Yes, it is allowed
legal-no = No, it is not
legal-why = Why is it not allowed: { $words }?
legal-castling = King and rook have not moved, the way is empty, and the king's three squares are safe.
legal-castling-rook-attacked = The square { $square } is attacked, but the king never touches that square.
legal-castling-earlier-check = An earlier check does not matter, as long as the king did not move.
legal-en-passant = The pawn on { $square } has just stepped two squares, so it may be taken en passant.
legal-ends-check = The move ends the check, so it is allowed.
legal-along-pin = The { PIECE($piece) } stays on the line, so its king is not uncovered.
legal-loose-pin = The { PIECE($piece) } is pinned to the { PIECE($far) }, not to the king. Moving it may be costly, but it is allowed.
legal-promotion = A pawn that reaches the last rank may become any queen, rook, bishop or knight of its colour.
legal-double-step = The pawn is on its starting square and both squares ahead are empty, so it may go two.
legal-pawn-capture = A pawn takes one square diagonally ahead, just like this.
legal-plain = A { PIECE($piece) } moves that way, and nothing forbids it to land on { $to }.
idea-legal = Does that piece move that way? Is the way free? Would any rule be broken afterwards?
idea-legal-castling = Have king or rook moved? Is the way empty? Are the king's three squares safe?
idea-legal-en-passant = Look at the piece on { $square }. Is it a pawn that stepped two squares on the very last move? Would the king be safe afterwards?
idea-legal-promotion = Can the pawn go there? Is that the last rank? Does it become a queen, rook, bishop or knight?
idea-legal-check = Look at the king of the side to move. Would any enemy piece attack him after this move?
untrue-king-moved = The king has not moved in this game. The reason is something else.
untrue-rook-moved = The rook on { $corner } has not moved. The reason is something else.
untrue-check = The king is not in check now. The reason is something else.
untrue-attacked = Nothing attacks { $square }. The reason is something else.
untrue-blocked = Nothing stands in between. The reason is something else.
untrue-expired = The pawn on { $square } moved just now, so it is not too late. The reason is something else.
untrue-single-step = The pawn on { $square } did step two squares. The reason is something else.
untrue-shape = A { PIECE($piece) } does move that way. The reason is something else.
untrue-own-piece = No piece of the same side stands on { $square }. The reason is something else.
untrue-turn = It is { SIDE($side) }'s turn, and the piece is { SIDE($side) }'s. The reason is something else.

## Why a step is unsound, for its author. Words in backticks are keys of the lesson file and stay as they are.

proof-solved-at-start = The goal is already met before the learner moves. Change the board or the goal.
proof-too-deep = This task needs more searching than the tutor allows. Use fewer pieces or fewer `moves`.
proof-no-moves = { SIDE($side) } is to move and has no legal move. Check `turn` and the board.
proof-no-solution = { SIDE($side) } is to move and cannot meet this goal in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }. Check `turn`, the board and `moves`.
proof-no-lone-king = To play until mate, the side to move needs a king with a queen, a rook or two rooks, against a lone king.
proof-no-pawn-win = The side to move needs a king and a pawn against a lone king, in a position that it can win. Check `turn` and the board.
proof-no-pawn-hold = The side to move needs a lone king against a king and a pawn, in a position that it can draw. Check `turn` and the board.
proof-try = The learner cannot try this move. Give a forbidden move of a piece that is on the board.
proof-no-squares = No square fits this `pick`. Change the board or the question.
proof-no-place = There is no square where a piece meets this `target`. Change the board or the piece.
proof-status = The position is `{ $status }`, and no option says so. Add the right one to `options`.
proof-no-slip = Every move on this `sheet` can be played. Put in one that cannot.
proof-no-right-option = No option is right. Add `right = true` to one.
