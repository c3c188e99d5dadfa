lesson-checkmate = Matti
    .recap = Matti on shakki, jota ei voi torjua: kuningas ei pääse pakoon, uhkaajaa ei voi lyödä eikä väliin pääse. Peli päättyy heti, ja matin tekijä voittaa. Kuningasta ei koskaan lyödä.

checkmate_no-way-out = Musta on shakissa. Kuninkaalla ei ole turvallista ruutua, eikä mikään voi lyödä tornia tai tulla väliin. Tämä on shakkimatti eli lyhyesti matti. Peli on ohi, ja valkea voitti.

checkmate_first-mate = Mustan omat sotilaat tukkivat kuninkaan tien eteenpäin. Shakkaa niin, ettei se pääse pakoon.
    .hint = Uhkaa kuningasta sen omaa riviä pitkin.
    .done = Voitit! Peli päättyy tähän, ja kuningas jää laudalle.

checkmate_guarded-queen = Valkean kuningatar on aivan mustan kuninkaan vieressä. Kokeile kaikki kolme torjuntaa: pako, lyönti ja väliin siirtäminen.
    .hint = Kuningas voisi lyödä kuningattaren vain, jos se olisi suojaamaton.
    .done = Lähetti suojaa kuningatarta, joten kuningas ei voi lyödä sitä. Musta häviää, vaikka lähes kaikki nappulat ovat laudalla.

checkmate_queen-and-king = Valkean kuningas on reunassa, ja oma kuninkaasi on lähellä. Tuo kuningatar paikalle ja päätä peli.
    .hint = Kuningatar voi tulla aivan vastustajan kuninkaan viereen, kunhan oma kuninkaasi suojaa sitä.
    .done = Kuningatar shakkasi, ja kuninkaasi auttoi sulkemaan pakotiet.

checkmate_no-safe-square = Musta torni on tullut valkean ensimmäiselle riville, eikä valkean kuninkaalla ole turvallista ruutua. Onko peli ohi?
    .hint = Kuninkaan siirto on vain yksi kolmesta torjunnasta. Kokeile kahta muuta.
    .done = Ruudun a1 torni voi lyödä uhkaajan. Matti on vasta silloin, kun laillisia siirtoja ei ole yhtään.

checkmate_far-defender = Valkean torni tuli juuri ruutuun d8, ja valkea hymyilee. Katso kaikkia nappuloitasi ennen kuin annat periksi.
    .hint = Pääseekö mikään tornin ja kuninkaasi väliin?
    .done = Lähetti pääsee väliin ruutuun f8. Kokeile kaikki kolme torjuntaa ennen kuin uskot mattiin.

checkmate_quickest = Valkea aloitti pelin kahdella huolimattomalla sotilaan siirrolla. Voit voittaa jo nyt.
    .hint = Mikä diagonaali vie valkean kuninkaan luo? Pääseekö mikään väliin?
    .done = Tämä on shakin nopein matti. Sitä sanotaan narrinmatiksi.

checkmate_right-check = Voit shakata kahdella tavalla, mutta vain toinen on matti. Mieti, miten musta vastaisi kumpaankin.
    .hint = Kuninkaalla ei ole vapaata ruutua. Kumpaa shakkia ei voi torjua lyömällä eikä väliin siirtämällä?
    .done = Ratsun shakin väliin ei pääse, ja kuninkaan omat nappulat täyttävät kaikki ruudut sen ympärillä.

checkmate_teamwork = Kuningattaresi tarvitsee mattiin apulaisen. Etsi ruutu, jota kaksi nappulaasi uhkaa yhdessä.
    .hint = Seuraa lähettisi diagonaalia valkean kuningasta kohti.
    .done = Lähetti suojaa kuningatarta, joten kuningas ei voi lyödä sitä.

checkmate_turn-the-tables = Olet itse shakissa. Yksi torjunnoistasi voittaa samalla pelin.
    .hint = Voit paeta, siirtää väliin tai lyödä. Mikä niistä myös shakkaa?
    .done = Yksi siirto torjui shakin ja teki matin.
