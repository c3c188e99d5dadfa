### Replaying recorded games from a PGN file.

cli-replay = Step through recorded games, and find a slip in a scoresheet
cli-replay-file = A PGN file, or - for standard input
value-pgn = FILE.pgn

## Commands. The first four share two rows of a narrow panel: one short word each.

command-previous = back
    .words = previous
command-first = start
    .words = first, start
command-last = end
    .words = last, end
command-variation = variation
    .words = variation
command-explore = try moves from here
    .words = explore, try
command-return = return
    .words = return
command-games = games
    .words = games, list
command-earlier = earlier games
    .words = earlier, previous
command-later = later games
    .words = later, next, more

## The list of games. $number is a game's place in the file, and $line a line of the file.

replay-game = Game { $number }
replay-range = Games { $first }–{ $last } of { $games }.
replay-any-game = For any game, type # and its number.
replay-counting = Reading the file
replay-prompt-game = Game
replay-listed-fault = #{ $number } mistake on line { $line }

## A step of the game.

# Two parts of a row of moves, such as "12." and "Nf3".
replay-pair = { $first } { $last }
# The move in words follows each of these four.
replay-castling = Castling!
replay-en-passant = En passant!
replay-promotion = Promotion!
replay-underpromotion = Underpromotion!
# $text is a comment from the file.
replay-comment = “{ $text }”
replay-draw-offer = A draw is offered.
# $glyph is the number of a sign that the game's annotator put after a move.
replay-glyph = { $glyph ->
        [1] A good move (!)
        [2] A mistake (?)
        [3] A brilliant move (!!)
        [4] A bad mistake (??)
        [5] An interesting move (!?)
        [6] A doubtful move (?!)
        [7] The only move
        [10] The position is equal
        [13] The position is unclear
        [14] White is slightly better
        [15] Black is slightly better
        [16] White is better
        [17] Black is better
        [18] White is winning
        [19] Black is winning
        [146] A new move in this opening
       *[other] Annotation sign ${ $glyph }
    }
# $moves are the first moves of a variation.
replay-instead = Instead: { $moves }
replay-threat = Threat: { $moves }
replay-threat-begins = This is a threat: what could happen if { SIDE($side) } did nothing.
replay-type-variation = Type “variation” to follow it.
replay-variation = Variation
replay-which-variation = Which variation?
replay-variation-begins = A variation begins.
replay-variation-ends = The variation ends here.
# $command is the label of command-last.
replay-fault-ahead = Choose “{ $command }” to see why.
replay-not-understood = Press Enter for the next move, type a move's number to go there, or type “help”.
replay-end = The record ends here.
replay-won = { SIDE($side) } won.
replay-drawn = The game was drawn.
# $side is the loser.
replay-won-off-board = There is no mate, so { SIDE($side) } probably resigned or ran out of time.
replay-drawn-off-board = No rule forces a draw here, so the players probably agreed to it.

## A file that cannot be replayed. Its name comes before these.

pgn-no-games = There are no games in this file.
pgn-not-text = This is not a plain text file. Unpack it, or save it as plain text.
pgn-changed = The file has changed. Open it again.

## Why a game stops. $text is quoted from the file; $what is one of the sentences below.

pgn-at-line = Line { $line }: { $what }
pgn-ambiguous = { $text } could be more than one move.
pgn-unknown-word = “{ $text }” is not a move. Correct it, or if it is a comment, put it between {"{"} and {"}"}.
# $letters is setting-letters-value.
pgn-other-alphabet = { $text } has a piece letter of another language. This game's letters: { $letters }.
# $first and $second are codes, such as fi.
pgn-two-alphabets = The piece letters can be read in two ways. Choose --letters { $first } or --letters { $second }.
pgn-descriptive = “{ $text }” is in the old descriptive notation, which the tutor does not read. Write the moves with square names, like e4.
pgn-meant-capture = If the pawn captured, write { $moves }.
pgn-null-move = “{ $text }” is a null move: a turn passed without moving. Chess does not allow that.
pgn-variant = This game is the variant “{ $name }”. The tutor knows only ordinary chess.
pgn-bad-fen = The starting position in the FEN tag cannot be used.
pgn-missing-fen = The SetUp tag promises a starting position, but the FEN tag is missing.
pgn-second-fen = The game has two different FEN tags.
pgn-bad-tag = “{ $text }” is not a whole tag. A tag is written on one line, like [White "Anna"].
pgn-unclosed-comment = A comment opens with {"{"} but is never closed.
pgn-stray-brace = A {"}"} closes no comment. A comment ends at its first {"}"}, so it cannot hold another.
pgn-unclosed-variation = A variation opens with ( but is never closed.
pgn-stray-parenthesis = A ) closes no variation.
pgn-early-variation = A variation must come after the move that it replaces.
pgn-long-line = The line is too long. The limit is { $kilobytes } kB.
pgn-long-comment = The comment is too long. The limit is { $kilobytes } kB.
pgn-large-game = The game has too much text. The limit is { $kilobytes } kB.
pgn-deep-nesting = There are too many variations inside one another. The limit is { $limit }.
pgn-many-moves = The game is too long. The limit is { $limit } moves.

## Notices. The game is read all the same.

pgn-letters = This game is not in English piece letters. It was read in these: { $letters }.
pgn-in-variation = A variation stops short. { $what }
pgn-move-number = The move number is { $written }, but { $due } is due. A move may be missing or written twice.
pgn-takes-nothing = { $text } is written as a capture, but it takes nothing.
pgn-not-mate = { $text } is written as mate, but it is not.
pgn-no-result = The game has no result at its end, so part of it may be missing.
# Each variable is a result, such as 1-0.
pgn-two-results = The Result tag says { $tag }, but the moves end with { $last }.
pgn-result-against-board = The result is written as { $written }, but the board shows { $due }.
pgn-brace-in-comment = This comment has a {"{"} inside it. If a {"}"} is missing, moves may be hidden in it.
pgn-lone-brace = A {"}"} closes no comment.
pgn-passed-over = { $what } It was left out.
pgn-usual-start = { $what } The game was read from the usual starting position.
pgn-impossible-castling = The FEN allows castling with a king or a rook that is not on its starting square. That right was dropped.
pgn-impossible-en-passant = The FEN allows en passant where no pawn has just moved two squares. That right was dropped.
pgn-pawn-letter = { $text } was read as a pawn's move. If P is the Dutch knight, choose --letters nl.
pgn-lookalikes = { $text } has Cyrillic letters. They were read as the Latin letters that look the same.
pgn-encoding = The text was read in the old encoding { $name }. If some letters look wrong, save the file as UTF-8.
pgn-garbled = The text's encoding is not known, so some letters may be wrong. Save the file as UTF-8.
pgn-more-notices = Notices not shown: { $count }.
