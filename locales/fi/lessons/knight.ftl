lesson-knight = Ratsu
    .recap = Ratsun siirto on kuin L-kirjain: kaksi ruutua riviä tai linjaa pitkin ja yksi sivulle. Ratsu hyppää minkä tahansa nappulan yli mutta ei voi mennä oman nappulan ruutuun. Sen ruudun väri vaihtuu joka siirrolla.

knight_the-l = Ratsun siirto on L-kirjaimen muotoinen: kaksi ruutua riviä tai linjaa pitkin ja sitten yksi sivulle. Koko L on yksi siirto.

knight_first-jump = Tee ensimmäinen ratsusiirtosi. Valitse vain ruutu, josta ratsu lähtee, ja ruutu, johon se laskeutuu.
    .hint = Laske kaksi ruutua ylöspäin ja sitten yksi sivulle.
    .done = Kaksi eteen ja yksi sivulle: siinä on L.

knight_wheel = L voi osoittaa mihin suuntaan tahansa: eteen, taakse tai sivulle. Laudan keskellä ratsulla on kahdeksan siirtoa.
    .hint = Kulje kaksi ruutua kuhunkin neljästä suunnasta. Käänny joka kerta vielä ruudun verran vasemmalle tai oikealle.
    .done = Ne ovat lähimmät ruudut, joihin kuningatar ei pääsisi ruudusta e5.

knight_not-an-l = Ruutuun e5 on kaksi ruutua eteenpäin ja kaksi sivulle. Yritä hypätä sinne.
    .done = L on aina kaksi ja yksi, ei koskaan kaksi ja kaksi.

knight_over-the-wall = Torni tai lähetti olisi jumissa, mutta ratsu hyppää minkä tahansa nappulan yli, valkean tai mustan. Loikkaa ulos.
    .hint = Vain se ruutu ratkaisee, johon ratsu laskeutuu.
    .done = Nappulat, joiden yli ratsu hyppää, jäävät paikoilleen.

knight_landing = Mustan ratsu haluaa pois ahtaasta nurkastaan.
    .hint = Katso ensin siirron muotoa ja sitten ruutua, johon se päättyy.
    .done = Ratsu saa hypätä omien nappuloiden yli mutta ei niiden päälle.

knight_rim = Laudan reunassa ratsulla on vähemmän siirtoja. Mustan omat sotilaat voivat viedä niistä vielä osan.
    .hint = Etsi jokainen L, joka mahtuu laudalle. Jätä pois ne, jotka päättyvät sotilaaseen.
    .done = Ratsusta on enemmän hyötyä laudan keskellä kuin reunassa.

knight_colours = Ratsu hyppäsi juuri tummasta ruudusta vaaleaan. Minkä värinen sen ruutu on seuraavan siirron jälkeen?
    .hint = Kuvittele muutama siirto ruudusta f5 ja katso värejä.
    .done = Ratsun ruudun väri vaihtuu joka siirrolla.
    .option-light = Vaalea
    .option-dark = Tumma
    .option-either = Se riippuu siirrosta
    .why-light = Lähetti pysyy värillään, mutta ratsu ei. Ruudusta f5 se pääsisi vaikka ruutuun e7 tai g3, ja molemmat ovat tummia.
    .why-either = Kaikki kahdeksan ruutua, joihin ratsu pääsee ruudusta f5, ovat samanvärisiä.

knight_next-door = Tähti on aivan ratsun vieressä, liian lähellä yhdelle hypylle. Sinun pitää käydä kauempana ja tulla takaisin.
    .hint = Etsi ruudut, joista ratsu pääsisi tähden luo. Mene yhteen niistä kahdella siirrolla.
    .done = Ratsulle naapuriruutu on kolmen siirron päässä.

knight_with-bishop = Ratsusi on lähetin tiellä. Jaa tähdet näiden kahden kesken.
    .hint = Siirrä ensin ratsua. Lähetti pääsee vain tummiin ruutuihin.
    .done = Ratsun ensimmäinen hyppy avasi lähetille diagonaalin.
