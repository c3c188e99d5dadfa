lesson-castling-and-check = Linnoitus ja shakki
    .recap = Et saa linnoittaa shakista, uhatun ruudun yli etkä shakkiin. Vain kuninkaan kolme ruutua ratkaisevat: torni saa olla uhattuna, samoin ruutu b1 tai b8. Aiempi shakki ei haittaa, jos kuningas ei liikkunut.

castling-and-check_show-three-squares = Linnoittava kuningas käyttää kolmea ruutua: yhdestä se lähtee, toisen se ylittää ja kolmanteen se jää. Jos vastustaja uhkaa yhtäkin niistä, linnoitus saa odottaa.

castling-and-check_out-of-check = Lähetti shakkaa, ja g1 näyttää hyvältä piilopaikalta. Yritä linnoittaa.
    .done = Shakkia ei voi koskaan torjua linnoittamalla. Siirrä väliin, lyö tai ota tavallinen askel.

castling-and-check_through-check = Kuninkaasi ei ole shakissa, eikä mikään uhkaa ruutua g8. Yritä tehdä lyhyt linnoitus.
    .done = Sääntö pätee, vaikka kuningas ei pysähtyisi ruutuun f8.

castling-and-check_into-check = Valkea ei ole shakissa, eikä mikään uhkaa ruutua f1. Valkea haluaa linnoittaa.
    .hint = Kuningas käyttää kolmea ruutua. Katso niistä viimeistä.
    .done = Mikään siirto ei saa viedä omaa kuningasta shakkiin, ei edes linnoitus.

castling-and-check_rook-attacked = Valkean lähetti uhkaa ruudun h8 tornia. Musta haluaa linnoittaa ja pelastaa samalla tornin.
    .hint = Onko jokin kuninkaan kolmesta ruudusta uhattuna?
    .done = Uhatun tornin kanssa saa linnoittaa. Vain kuninkaan ruutujen pitää olla turvallisia.

castling-and-check_rook-crosses = Musta torni uhkaa ruutua b1, jonka tornisi joutuu ylittämään. Linnoita silti ja katso, mitä ruutuja kuninkaasi käyttää.
    .hint = Kuningas kulkee kaksi ruutua kohti ruutua a1, ei pidemmälle.
    .done = Kuningas käytti ruutuja e1, d1 ja c1. Ruudun b1 pitää olla tyhjä, mutta se saa olla uhattuna.

castling-and-check_earlier-check = Valkea oli äsken shakissa ja siirsi sotilaan väliin. Lähetti on perääntynyt, ja nyt valkea haluaa linnoittaa.
    .hint = Onko kuningas liikkunut? Onko se nyt shakissa?
    .done = Valkea torjui shakin sotilaalla ja säilytti näin linnoitusoikeutensa.

castling-and-check_choose-a-side = Kuninkaasi ja tornisi eivät ole liikkuneet, ja molemmilla puolilla on tilaa. Vain toinen linnoitus on laillinen.
    .hint = Seuraa valkean lähetin diagonaalia omaan päätyysi asti.
    .done = Lähetti uhkaa ruudusta b3 ruutua g8, joten lyhyt linnoitus ei käynyt. Mikään ei uhkaa ruutuja e8, d8 ja c8.

castling-and-check_shut-the-line = Ruudun a6 lähetti estää linnoituksesi, mutta vain toistaiseksi. Torju sen uhka ja linnoita sitten. Musta pysyy paikoillaan.
    .hint = Ruudun uhkaamisen voi torjua kuten shakin: siirrä jotakin väliin.
    .done = Kun diagonaali oli tukossa, kuningas sai ylittää ruudun f1.
