lesson-trapped-piece = Nappula ansassa
    .recap = Nappula on ansassa, jos sillä ei ole turvallista ruutua. Uhkaa sitä, mieluiten halvemmalla nappulalla, niin saat sen. Ennen kuin viet oman nappulasi reunaan tai syvälle vastustajan puolelle, varmista paluutie.

trapped-piece_no-way-home = Valkean lähetti löi sotilaan, ja musta sulki oven. Lähetillä ei ole turvallista ruutua: se on ansassa. Mustan kuningas kävelee paikalle ja lyö sen.

trapped-piece_count-the-squares = Reunassa nappulalla on vähän ruutuja. Katso, minne valkean ratsu pääsisi.
    .hint = Valkean omat sotilaat vievät siltä kaksi ruutua.
    .done = Vain kaksi ruutua, ja musta uhkaa molempia.

trapped-piece_on-the-rim = Nyt pelaat mustilla. Ratsu ei pääse pakoon, joten uhkaa sitä.
    .hint = Sotilas on halvin hyökkääjä.
    .done = Menipä ratsu minne tahansa, lyöt sen.

trapped-piece_in-the-corner = Yksi musta nappula on jäänyt omiensa saartamaksi. Etsi se ja uhkaa sitä.
    .hint = Montako siirtoa kulmassa olevalla tornilla on?
    .done = Torni ei ehdi pois.

trapped-piece_pawn-net = Valkean omat sotilaat seisovat lähetin takana. Sulje ansa.
    .hint = Yksi sotilaan siirto uhkaa lähettiä ja sulkee sen diagonaalin.
    .done = Valkea saa lähetistä vain sotilaan.

trapped-piece_king-helps = Valkean ratsu on lyönyt tornin kulmasta. Älä päästä sitä kotiin.
    .hint = Kuninkaasi voi uhata sitä ja vahtia samalla ruutua c7.
    .done = Kulmassa ratsulla on vain kaksi ruutua, ja sinä uhkaat molempia.

trapped-piece_greedy-queen = Mustan kuningatar löi sotilaan syvällä sinun puolellasi. Kuningatarkin voi jäädä ansaan.
    .hint = Uhkaa sitä b-linjaa pitkin. Kumman tornin pitää jäädä suojaamaan ruutua a3?
    .done = Sotilaan takia musta joutuu antamaan kuningattaren tornista. Varmista paluutie, ennen kuin nappaat sotilaan.
