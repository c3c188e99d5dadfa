## What a learner may type, with commas between. List the words of your own language, as many as you like.
## The names of pieces and sides come from grammar.ftl and the glossary, and need not be repeated.

# The parts of a move: “pawn from e7 takes d8, becomes a queen”, “castle long”.
words-for-from = from
words-for-to = to, onto, into
words-for-takes = took, takes, take, captures, capture, taking, capturing, eats
words-for-becomes = became, becomes, becoming, become, promotes, promote, promoting, equals
words-for-castles = castle, castles, castled
words-for-short = short, king side
words-for-long = long, queen side
words-for-en-passant = en passant, ep

# Marks the piece that moves, wherever it stands in the sentence.
words-for-mover = with { PIECE($piece) }, with the { PIECE($piece) }, with a { PIECE($piece) }, with my { PIECE($piece) }
# The same, with a square or a file before the piece: “with the c pawn”.
words-for-with = with, using

# Forms of a piece's names that grammar.ftl and the glossary do not give.
words-for-piece = { PIECE($piece) }

# Endings that mean “from” and “to” after a square, as in the Finnish “g1:stä f3:een”.
words-for-from-ending = { "" }
words-for-to-ending = { "" }

# These may stand in a move and change nothing.
words-for-filler = the, a, an, my, your, I, it, on, at, of, and, go, goes, went, move, moves, moved, moving, play, plays, file, please, put, push, jump, jumps, step, steps, make, get, then, now, piece, want to, would like to, will

# Answers to a question.
words-for-yes = yes, y, yeah, yep, allowed, legal
words-for-no = no, n, nope, not allowed, illegal

# Other names for the answers to “What is this position?”
words-for-checkmate = mate, check mate
words-for-draw = draw, a draw
words-for-claim = claim, claim a draw
words-for-none = none, nothing, neither, no, no check, play on

# Endings that may be exchanged for one another. Write { "" } if there are none.
words-for-endings = s
