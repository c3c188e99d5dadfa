lesson-winning = Voitto ja tappio
    .recap = Voitat, kun teet matin, kun vastustaja luovuttaa tai kun hänen aikansa loppuu. Jos et kuitenkaan voisi mitenkään tehdä mattia, et voi voittaa millään näistä tavoista. Silloin tulee tasapeli.

winning_three-ways = Pelin voi voittaa kolmella tavalla. Ensimmäisen jo tiedät: matti päättää pelin heti. Mattiin joutunut häviää, vaikka kaikki nappulat olisivat yhä laudalla.

winning_mate-counts = Mustalla on enemmän nappuloita, ja se on tekemässä mattia. Se ei haittaa, jos ehdit ensin. Tämän tehtävän ratkaisu on yhden siirron matti.
    .hint = Etsi mustan kuninkaan vierestä ruutu, jota sotilaasi vartioi.
    .done = Valkea voitti. Matin jälkeen kukaan ei laske nappuloita.

winning_resigning = Jos toivoa ei näy, pelaaja voi luovuttaa: hän sanoo ”luovutan” ja kättelee. Se on tappio aivan kuten matti. Kahta tornia vastaan mustan kuninkaalla ei ole toivoa.

winning_look-first = Torni tulee takarivillesi, ja valkea ojentaa kättään. Älä koskaan luovuta ennen kuin olet katsonut! Mitä laudalla oikeasti on?
    .hint = Pääseekö kuningas pakoon? Voiko tornin lyödä? Pääseekö jokin väliin?
    .done = Lähetti pääsee väliin ruutuun f8, ja johdat reilusti. Luovuttamalla olisit heittänyt pelin hukkaan.

winning_lone-king = Valkea ei keksi, miten matti tehdään, suuttuu ja luovuttaa. Sinulla on pelkkä kuningas. Mikä on tulos?
    .hint = Voisiko kuninkaasi koskaan tehdä mattia yksin?
    .done = Voit voittaa vain, jos voisit jotenkin tehdä matin. Yksinäinen kuningas ei voi koskaan.
    .option-black = Musta voittaa
    .option-draw = Tasapeli
    .option-white = Valkea voittaa
    .why-black = Yleensä luovuttaja häviää. Yksinäinen kuningas ei kuitenkaan voi tehdä mattia, joten se ei voi voittaa.
    .why-white = Luovuttaja ei koskaan voita, oli hänellä kuinka monta nappulaa tahansa.

winning_time = Kerhossa pelataan kellon kanssa, ja kummallakin on vain tietty määrä aikaa. Jos aikasi loppuu, häviät. Poikkeus on sama: jos vastustaja ei voisi mitenkään tehdä mattia, tulee tasapeli.

winning_one-pawn = Valkealla on kuningatar ja sinulla vain yksi sotilas. Nyt valkean aika loppuu. Mikä on tulos?
    .hint = Mieti, voisitko joskus tehdä matin, jos valkea pelaisi todella huonosti.
    .done = Matin ei tarvitse olla todennäköinen. Riittää, että se on mahdollinen.
    .option-white = Valkea voittaa
    .option-draw = Tasapeli
    .option-black = Musta voittaa
    .why-white = Jos aika on loppunut, ei voi voittaa edes kuningattarella.
    .why-draw = Tasapeli tulee vain, jos et voisi mitenkään tehdä mattia. Mieti, mikä sotilaastasi voisi tulla.

winning_pawn-mates = Voisiko yksi sotilas todella voittaa kuningattaren? Kuvittele, että valkea olisi jatkanut hyvin huonosti ja päätynyt tähän asemaan. Näytä, miten peli päättyy.
    .hint = Kuninkaasi vartioi riviä 2 kulman lähellä. Sotilaasta voi tulla jotakin suurempaa.
    .done = Siksi yksikin sotilas riittää voittoon, kun vastustajan aika loppuu.

winning_last-pawn = Sinulla on kaksi sekuntia aikaa, etkä ehdi tehdä mattia. Varmista, ettet voi hävitä, kun aikasi loppuu.
    .hint = Mikä musta nappula voisi vielä joskus johtaa mattiin?
    .done = Nyt mustalla on pelkkä kuningas. Jos aikasi loppuu, tulee tasapeli.

winning_lone-knight = Yhdelläkin ratsulla voi voittaa ajalla, jos vastustajalla on nappula, joka voi jäädä hänen kuninkaansa tielle. Näytä, mistä ratsu tekisi valkeasta matin.
    .hint = Valkean kuninkaalla ei ole vapaata ruutua. Shakkaa ruudusta, josta sotilas ei voi lyödä ratsua.
    .done = Valkean oma sotilas vie viimeisen vapaan ruudun.

winning_play-on = Olet tappiolla, mutta valkea ei ole vielä voittanut. Älä luovuta vaan katso valkean takariviä.
    .hint = Valkea torni on ensimmäisen rivin ainoa vartija. Entä jos sen on pakko lyödä jotakin?
    .done = Peli ei ole hävitty ennen kuin se on ohi.
