lesson-double-check = Kaksoisshakki
    .recap = Kaksoisshakissa kaksi nappulaa uhkaa kuningasta yhtä aikaa. Mikään muu nappula ei voi torjua molempia, joten on siirrettävä kuningasta. Se saa samalla lyödä. Jos turvallista ruutua ei ole, on matti.

double-check_show-double = Ratsu paljastaa tornin shakin ja shakkaa myös itse. Nyt kaksi nappulaa uhkaa kuningasta yhtä aikaa. Tämä on kaksoisshakki.

double-check_capture-one = Ratsusta näyttää pääsevän helposti eroon. Yritä lyödä se ruudun g7 sotilaalla.
    .done = Ratsu olisi poissa, mutta torni shakkaisi yhä.

double-check_find-both = Musta siirsi juuri lähettiä. Ennen kuin torjut shakin, etsi aina kaikki nappulat, jotka uhkaavat kuningastasi.
    .hint = Katso nappulaa, joka liikkui, ja linjaa, jolta se lähti.
    .done = Lähetti shakkaa diagonaalia pitkin ja torni d-linjaa pitkin.

double-check_block-one = Valkean torni siirtyi juuri ruutuun g4. Musta haluaa siirtää kuningattaren sen tielle.
    .hint = Onko torni ainoa nappula, joka uhkaa kuningasta?
    .done = Yksi nappula ei voi tukkia kahta reittiä. Vain kuninkaan siirto torjuu kaksoisshakin.

double-check_king-must-go = Valkea antoi kuningattarensa pois saadakseen kaksoisshakin. Sekä kuningattaresi että ratsusi uhkaavat lähettiä, mutta se ei auta. Minne kuninkaasi pääsee?
    .hint = Jätä pois d-linja ja lähetin diagonaali ja katso, mitä jää.
    .done = Nuo kaksi kuninkaan siirtoa ovat ainoat lailliset siirtosi.

double-check_king-captures = Olet kaksoisshakissa. Kolme nappulaasi uhkaa lähettiä, mutta vain yksi saa lyödä sen.
    .hint = Mikä lyönti vie samalla kuninkaasi pois e-linjalta?
    .done = Kuningas saa paeta kaksoisshakista lyömällä, jos sen uusi ruutu on turvallinen.

double-check_give-one = Mikä tahansa tornisi siirto paljastaa lähetin. Pane tornikin shakkaamaan.
    .hint = Vie torni samalle riville tai linjalle kuin valkean kuningas.
    .done = Torni ja lähetti shakkaavat yhdessä, joten valkean on siirrettävä kuningasta.

double-check_double-mate = Kaksoisshakki on matti aina, kun kuninkaalla ei ole turvallista ruutua. Ei haittaa, vaikka shakkaava nappula olisi uhattuna.
    .hint = Paljasta lähetti sellaisella ratsun shakilla, joka vartioi myös ruutua h6.
    .done = Ruudun g6 sotilas uhkaa ratsuasi, mutta lyönnin jälkeenkin lähetti shakkaisi.

double-check_show-guards = Katso, miksi kuningas on ansassa. Kuningatar vartioi ruutuja f8, g8 ja h8, lähetti ruutua f6 ja ratsu ruutua h6. Kolmessa muussa ruudussa on mustan omia sotilaita.

double-check_by-promotion = Kun korotat sotilaasi, sen takaa paljastuu torni. Valitse uusi nappula niin, että sekin shakkaa.
    .hint = Mikä nappula uhkaa ruudusta f1 ruutua h2?
    .done = Korotit ratsuksi, joten tuli kaksoisshakki.
