lesson-king = Kuningas
    .recap = Kuningas astuu yhden ruudun mihin suuntaan tahansa: eteen, taakse, sivulle tai viistoon. Se ei voi mennä oman nappulan ruutuun. Se on hidas, mutta juuri sitä sinun täytyy varjella.

king_one-step = Kuningas on tärkein nappulasi, mutta se on hidas. Se liikkuu joka suuntaan kuten kuningatar, mutta vain ruudun kerrallaan.

king_first-step = Tähden ruutu koskettaa kuninkaan ruutua kulmastaan.
    .hint = Askel viistoon on sekin vain yksi askel.

king_two-steps = Tie on vapaa. Yritä hoputtaa kuningasta kaksi ruutua eteenpäin, ruutuun c5.
    .done = Kuningas tarvitsee siihen kaksi siirtoa.

king_edge = Tämä kuningas seisoo laudan reunassa, ja siellä on vähemmän tilaa.
    .hint = Katso kaikkia ruutuja, jotka koskettavat sen ruutua sivusta tai kulmasta.
    .done = Keskellä kuninkaalla on kahdeksan ruutua, reunassa viisi ja kulmassa vain kolme.

king_walk = Kuninkaan kannattaa suunnitella kävelynsä. Tällä matkalla ei ole varaa turhiin askeliin.
    .hint = Viisto askel vie yhtä aikaa eteenpäin ja sivulle.
    .done = Kuninkaalle viisto askel on yhtä nopea kuin suora.

king_occupied = Mustan kuningas haluaisi ruutuun g7, jossa on sen oma sotilas. Kokeile.
    .done = Edes kuningas ei saa työntää omaa nappulaa syrjään.

king_crowd = Mustan kuningas on omien nappuloidensa ympäröimä, mutta muutama aukko löytyy.
    .hint = Se tarvitsee tyhjän ruudun aivan vierestään.

king_step-back = Kuningas haluaa palata omalle puolelleen päin kahden sotilaan välistä.
    .hint = Kuinka pitkä matka on, ja onko ruutu tyhjä?
    .done = Kuningas saa astua myös taaksepäin, suoraan tai viistoon.

king_round-the-wall = Mustan kuningas on eksynyt sotilaidensa eteen eikä voi hypätä niiden yli takaisin. Kierrä muuri.
    .hint = Kumpi muurin pää on lähempänä? Astu viistoon.

king_make-way = Kuninkaasi on tornin tiellä. Kummankin pitää hakea yksi tähti.
    .hint = Siirrä ensin kuningas pois tornin riviltä.
    .done = Kuningas väistyi, ja tornin tie aukesi.
