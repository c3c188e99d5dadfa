terminal-too-small = Ikkuna on liian pieni. Suurenna sitä, niin voit jatkaa.

terminal-more-above = lisää (PgUp)
terminal-more-below = lisää (PgDn)
terminal-square = { $square }: { SIDE($piece, case: "genitive") } { PIECE($piece) }
terminal-empty-square = { $square }: tyhjä

terminal-pretend = Näin siinä kävisi.
terminal-pretend-until-key = Palaa painamalla näppäintä.
terminal-only-shown = Se siirto vain näytettiin.

terminal-thai-keys = Jumissa? Vaihda näppäimistö.
