lesson-king-and-pawn = Kuningas ja sotilas
    .recap = Kun pelaat voitosta, kulje kuningas edellä ja tuo sotilas perässä. Asetu toista kuningasta vastapäätä, niin sen on väistyttävä. Kun puolustat, pysy sotilaan edessä ja peräänny suoraan. Reunasotilasta vastaan mene kulmaan.

king-and-pawn_escort = Kun toinen kuningas on lähellä, sotilas tarvitsee oman kuninkaansa apua. Tässä valkean kuningas vartioi kaikkia kolmea merkittyä ruutua, joten sotilas pääsee turvallisesti perille.

king-and-pawn_last-steps = Mustan kuningas seisoo sotilaasi tiellä. Pakota se pois ja vartioi sitten viimeistä ruutua.
    .done = Mustan oli pakko siirtää, ja ainoa siirto vapautti sotilaan viimeisen ruudun.

king-and-pawn_opposition = Kuninkaat ovat vastakkain, eikä kumpikaan saa astua merkittyihin ruutuihin. Tämä on oppositio. Vuorossa olevan on väistyttävä. Tässä se on musta, ja valkean kuningas pääsee ohi.

king-and-pawn_king-first = Kulje kuningas edellä ja tuo sotilas perässä. Siirrä sotilasta vasta, kun kuningas on raivannut tien.
    .done = Kuningas meni edellä ja sotilas perässä.

king-and-pawn_face-him = Ota oppositio. Kun mustan kuningas väistää sivulle, etene vastakkaiselta puolelta.
    .done = Yksi sotilas riitti pelin voittoon.

king-and-pawn_straight-back = Nyt sinä puolustat. Kun sinun on lähdettävä sotilaan edestä, peräänny suoraan. Silloin pääset valkean kuningasta vastapäätä, tulipa se kummalta puolelta tahansa.
    .done = Valkea saattoi vain luopua sotilaasta tai tehdä patin.

king-and-pawn_keep-him-out = Mustan kuningas on sotilaansa edessä ja haluaa pidemmälle. Pysäytä se opposition avulla.
    .done = Oppositio auttaa myös puolustajaa.

king-and-pawn_edge-pawn = Reunasotilaalla on vaikeinta voittaa. Jos kuninkaasi ehtii sen edessä olevaan kulmaan, mikään ei aja sitä pois.
    .done = Reunassa valkean kuningas ei pääse kiertämään toiselta puolelta.
