language-name = Esperanto
language-letters = K Q R B N

verbatim = { $text }

list-comma = { $first }, { $last }
list-all = { $first } kaj { $last }
list-any = { $first } aŭ { $last }

piece-king = reĝo
    .accusative = reĝon
    .plural = reĝoj
    .accusative-plural = reĝojn
piece-queen = damo
    .accusative = damon
    .plural = damoj
    .accusative-plural = damojn
piece-rook = turo
    .accusative = turon
    .plural = turoj
    .accusative-plural = turojn
piece-bishop = kuriero
    .accusative = kurieron
    .plural = kurieroj
    .accusative-plural = kurierojn
piece-knight = ĉevalo
    .accusative = ĉevalon
    .plural = ĉevaloj
    .accusative-plural = ĉevalojn
piece-pawn = peono
    .accusative = peonon
    .plural = peonoj
    .accusative-plural = peonojn

color-white = blanka
    .accusative = blankan
    .plural = blankaj
    .accusative-plural = blankajn
color-black = nigra
    .accusative = nigran
    .plural = nigraj
    .accusative-plural = nigrajn

side-white = Blanko
    .accusative = Blankon
side-black = Nigro
    .accusative = Nigron

piece-named = { COLOR($piece) } { PIECE($piece) }
