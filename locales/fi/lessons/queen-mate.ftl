lesson-queen-mate = Matti kuningattarella
    .recap = Aja yksinäinen kuningas reunaan pitämällä kuningatar ratsun hypyn päässä siitä. Jätä kuninkaalle kaksi ruutua, ettei tule pattia. Tuo sitten oma kuninkaasi lähelle ja tee matti.

queen-mate_show-box = Kuningatar ei voi tehdä mattia yksin, mutta se voi ajaa kuninkaan reunaan. Vie se ratsun hypyn päähän kuninkaasta. Sen rivi ja linja rajaavat laatikon, josta kuningas ei pääse ulos.

queen-mate_inside-the-box = Asetu hetkeksi yksinäisen kuninkaan puolelle. Kuningatar on ratsun hypyn päässä, etkä ole shakissa.
    .hint = Kuningatar vartioi e-linjaa ja diagonaalia, jolla ovat f5 ja g6.
    .done = Kuningas voi vain kierrellä laatikossa eikä pääse koskaan kuningattaren viereen.

queen-mate_show-shrink = Kun kuningas astuu poispäin, kuningatar matkii askeleen ja pysyy ratsun hypyn päässä. Laatikko pienenee ilman yhtäkään shakkia.

queen-mate_too-close = Kuningas on päätynyt kulmaan, ja valkea siirtyy taas ratsun hypyn päähän.
    .hint = Katso ruutuja g8, g7 ja h7 ja sitten kuninkaan omaa ruutua.
    .done = Se oli yksi askel liikaa. Jätä kuninkaalle aina kaksi ruutua, joiden välillä se voi kulkea.

queen-mate_show-bring-king = Kun kuningas on suljettu reunaan, jätä kuningatar paikalleen. Kävelytä oma kuninkaasi lähelle ja tee sitten matti.

queen-mate_face-to-face = Kuninkaasi on perillä. Nyt kuningatar voi tulla aivan mustan kuninkaan eteen, kunhan se on suojattu.
    .hint = Etsi mustan kuninkaan edestä ruutu, joka on oman kuninkaasi vieressä.
    .done = Kuningatar vartioi kaikkia ruutuja kuninkaan ympärillä, ja oma kuninkaasi suojaa sitä.

queen-mate_along-the-edge = On toinenkin tapa. Kun kuninkaat ovat vastakkain, oma kuninkaasi vartioi kaikkia kolmea ruutua valkean kuninkaan edessä.
    .hint = Shakkaa riviä 1 pitkin ruudusta, joka ei ole valkean kuninkaan vieressä.
    .done = Kuningatar hoitaa reunan ja kuninkaasi sen edessä olevat ruudut.

queen-mate_place-the-queen = Reuna voi olla yhtä hyvin linja kuin rivi. Valkean kuningas on paikallaan, ja vain kuningatar puuttuu.
    .hint = Aseta se mustan kuninkaan viereen samalle riville niin, että valkean kuningas suojaa sitä.
    .done = Kuningas ja kuningatar tekevät matin yhdessä. Kumpikaan ei pystyisi siihen yksin.

queen-mate_king-first = Valkean kuninkaalla on enää ruutu g1, ja kuningattaresi on tarpeeksi lähellä. Älä vie sitä ruutua.
    .hint = Tuo kuninkaasi askelta lähemmäs ja tee sitten matti kuningattarella.
    .done = Maltillinen kuninkaan siirto ratkaisi. Kuningattaren siirto heti ruutuun f2 olisi tehnyt patin.

queen-mate_play-white = Tee nyt kaikki itse. Kuningas panee vastaan niin kauan kuin voi. Saat käyttää niin monta siirtoa kuin tarvitset.
    .hint = Pienennä laatikkoa ratsun hypyn päästä. Jätä reunassa kaksi ruutua ja tuo oma kuninkaasi.
    .done = Laatikko, kuningas, matti. Näin moni peli voitetaan korotuksen jälkeen.

queen-mate_play-black = Vielä kerran, nyt mustilla. Varmista ennen jokaista hiljaista siirtoa, että valkean kuninkaalle jää siirto.
    .hint = Aja kuningas kuningattarella reunaan. Kävelytä oma kuninkaasi paikalle vasta sitten.
    .done = Nyt osaat muuttaa ylimääräisen kuningattaren voitoksi.
