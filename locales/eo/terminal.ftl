terminal-too-small = La fenestro estas tro malgranda. Pligrandigu ĝin, kaj vi povos daŭrigi.

terminal-more-above = pli (PgUp)
terminal-more-below = pli (PgDn)
terminal-square = { $square }: { COLOR($piece) } { PIECE($piece) }
terminal-empty-square = { $square }: malplena

terminal-pretend = Jen kio okazus.
terminal-pretend-until-key = Premu klavon por reveni.
terminal-only-shown = Tiu movo estis nur montrita.

terminal-thai-keys = Ŝanĝu la lingvon de la klavaro.
