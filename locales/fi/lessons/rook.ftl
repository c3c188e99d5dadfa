lesson-rook = Torni
    .recap = Torni kulkee riviä tai linjaa pitkin eteen, taakse tai sivulle niin pitkälle kuin tie on vapaa. Se ei voi kääntyä kesken siirron, hypätä nappulan yli eikä mennä oman nappulan ruutuun.

rook_first-move = Tervetuloa pelaamaan shakkia! Tämä nappula on torni. Vie se tähden luo: valitse torni ja sitten tähti. Jos kirjoitat mieluummin, kirjoita b2b7 ja paina Enter.
    .hint = Tähti on suoraan tornin edessä.
    .done = Ensimmäinen siirtosi! Jos jäät joskus jumiin, pyydä vihje.

rook_lines = Torni kulkee suoraan, yhden ruudun tai monta. Pystysuoraa ruutujonoa sanotaan linjaksi. Vaakasuora ruutujono on rivi.

rook_names = Linjoilla on kirjaimet, vasemmalta alkaen a–h. Riveillä on numerot, alhaalta alkaen 1–8. Niistä tulee ruudun nimi: tämä torni on ruudussa d4. Siirron voi kirjoittaa kahden ruudun nimillä, esimerkiksi d4d7.

rook_slant = Pääseekö torni viistoon? Yritä siirtää se yhdellä siirrolla merkittyyn ruutuun f5.
    .done = Siirto, joka rikkoo sääntöä, on laiton. Sääntöjen mukainen siirto on laillinen.

rook_corner = Torni ei voi kääntyä kesken siirron, joten tähän matkaan menee kaksi siirtoa. Harjoitellessa saat siirtää monta kertaa peräkkäin.
    .hint = Mene ensin tähden riville tai linjalle.
    .done = Tyhjällä laudalla torni pääsee minne tahansa enintään kahdella siirrolla.

rook_jump = Pieni nappula on sotilas. Sekin on sinun, ja se on tiellä. Yritä hypätä sen yli ruutuun a6.
    .done = Tornin pitää pysähtyä ennen sotilasta, ruutuun a2 tai a3.

rook_hemmed-in = Samassa ruudussa ei ole koskaan kahta nappulaa. Tornin pitää pysähtyä ennen omaa nappulaa.
    .hint = Katso kaikkiin neljään suuntaan. Pysähdy ennen sotilasta tai laudan reunaan.
    .done = Mitä vähemmän nappuloita on tiellä, sitä enemmän torni voi tehdä.

rook_backwards = Tämä torni on edennyt pitkälle. Nyt se haluaa palata kahden sotilaan välistä.
    .hint = Vain ne ruudut ratkaisevat, joiden kautta torni kulkee.
    .done = Torni kulkee taaksepäin yhtä hyvin kuin eteenpäin. Reitin vieressä olevat nappulat eivät estä sitä.

rook_enemy-in-the-way = Tämä sotilas on musta, joten se kuuluu toiselle pelaajalle eli vastustajallesi. Torni haluaa laudan toiseen reunaan.
    .hint = Seuraa riviä ruutu kerrallaan.
    .done = Valkea ja musta nappula tukkivat tien yhtä lailla.

rook_detour = Sotilaasi tukkivat molemmat lyhyet reitit tähden luo. Etsi kiertotie.
    .hint = Aloita lyhyellä siirrolla vapaalle riville tai linjalle.
    .done = Lyhyt siirto voi avata pitkän tien.

rook_tour = Nyt pelaat mustilla, joten rivi 8 on lähimpänä sinua. Pysähdy jokaisen tähden kohdalle haluamassasi järjestyksessä. Pelkkä yli kulkeminen ei riitä.
    .hint = Jokaisen siirron pitää päättyä tähteen. Missä järjestyksessä seuraava tähti on aina suoran matkan päässä?
    .done = Musta torni liikkuu aivan samoin kuin valkea.
