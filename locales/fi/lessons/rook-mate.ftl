lesson-rook-mate = Matti yhdellä tornilla
    .recap = Tee tornista muuri ja tuo kuninkaasi lähelle. Kun kuninkaat ovat vastakkain, tornin shakki ajaa yksinäistä kuningasta taaksepäin tai tekee reunassa matin. Jos ne eivät ole, tee tornilla odotussiirto ja pidä muuri pystyssä.

rook-mate_show-mate = Yksi torni tarvitsee kuninkaansa apua. Kuninkaat ovat vastakkain ja niiden välissä on yksi ruutu, joten valkean kuningas vartioi ruutuja d7, e7 ja f7. Tornin shakki reunaa pitkin on matti.

rook-mate_facing = Kuninkaat ovat vastakkain, ja valkean kuningas on reunassa. Tällä kertaa reuna on linja.
    .hint = Kuninkaasi vartioi ruutuja g4, g5 ja g6. Tornin pitää hoitaa h-linja.
    .done = Kuninkaasi vartioi pakotietä ja tornisi reunaa.

rook-mate_too-early = Valkea shakkasi liian aikaisin: kuninkaat eivät ole vastakkain. Etsi pakotie.
    .hint = Valkean kuningas vartioi vain viereisiä ruutujaan.
    .done = Kuningas livahtaa pakoon ruudun f7 kautta, ja valkean pitää ajaa se takaisin.

rook-mate_show-push = Kauempana reunasta sama shakki valtaa yhden rivin. Torni on muurina rivillä 5. Kun kuninkaat ovat vastakkain, torni shakkaa, ja mustan kuninkaan on peräännyttävä.

rook-mate_push-back = Kuninkaat ovat vastakkain laudan keskellä. Aja valkean kuningasta rivin verran lähemmäs reunaa.
    .hint = Shakkaa sivulta kuninkaan riviä pitkin. Oma kuninkaasi vartioi ruutuja sen edessä.
    .done = Kuninkaan on peräännyttävä riville 3, ja tornisi on uusi muuri.

rook-mate_show-wait = Jos kuninkaat ovat ratsun hypyn päässä toisistaan, älä lähde jahtaamaan. Tee odotussiirto muuria pitkin. Mustan on siirrettävä, ja pian se joutuu kuningastasi vastapäätä tai kulmaan.

rook-mate_only-one-way = Tornisi vartioi c-linjaa, joten mustan kuninkaalla on vain yksi siirto, ja se on huono. Anna mustan tehdä se.
    .hint = Tee tornilla odotussiirto, mutta pysy c-linjalla.
    .done = Mustan oli astuttava kuninkaasi eteen. Kun on pakko siirtää, vaikka jokainen siirto on haitaksi, puhutaan siirtopakosta.

rook-mate_corner-trap = Musta tuo tornin aivan kulmassa olevan kuninkaan viereen. Mikä on tulos?
    .hint = Onko kuningas uhattuna? Voiko se liikkua tai lyödä tornin?
    .done = Yhdelläkin tornilla voi tehdä patin. Ole tarkkana, kun kuningas on kulmassa.

rook-mate_in-the-corner = Valkean kuningas on paennut kulmaan. Jätä sille vain yksi siirto ja ole valmiina.
    .hint = Vie kuninkaasi ratsun hypyn päähän kulmasta.
    .done = Valkean ainoa siirto vei kuninkaat vastakkain, ja sitten torni teki matin.

rook-mate_play-near-edge = Muuri on pystyssä, ja kuninkaalla on enää kaksi riviä. Hoida homma loppuun. Saat käyttää niin monta siirtoa kuin tarvitset.
    .hint = Pidä kuninkaasi ratsun hypyn päässä mustan kuninkaasta. Shakkaa vain, kun kuninkaat ovat vastakkain.
    .done = Odota, shakkaa, odota, shakkaa: ajoit kuninkaan reunaan ja teit matin.

rook-mate_play-black = Nyt aivan alusta, mustilla. Tähän tarvitaan malttia: kaksikymmentä siirtoa tai enemmänkin on ihan tavallista.
    .hint = Tee tornilla muuri ja tuo kuninkaasi lähelle. Jos tornia uhataan, liu’uta se kauas muuria pitkin.
    .done = Tämä on kurssin vaikein perusmatti, ja sinä teit sen.
