terminal-too-small = This window is too small. Make it bigger, and you can carry on.

## Each of these has one row of about 30 columns.

terminal-more-above = more (PgUp)
terminal-more-below = more (PgDn)
terminal-square = { $square }: { COLOR($piece) } { PIECE($piece) }
terminal-empty-square = { $square }: empty

# Under a position that is shown only to explain a mistake.
terminal-pretend = This is what would happen.
terminal-pretend-until-key = Any key takes this back.
terminal-only-shown = That move was only shown.

# While a move is being typed with the Thai keyboard layout on.
terminal-thai-keys = Stuck? Switch to English keys.
