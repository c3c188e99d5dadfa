lesson-first-game = Avauksesta mattiin
    .recap = Pelasit kokonaisen pelin: keskusta, kehitys, linnoitus, ohestalyönti, korotus ja matti. Tunnet säännöt, osaat kirjoittaa siirrot ja voit istua pelaamaan missä tahansa kerhossa. Hauskoja pelejä!

first-game_handshake = On kokonaisen pelin aika, ja pelaat mustilla. Tarkista, että oikealla puolellasi on vaalea kulma, ja kättele.

first-game_centre = Valkea avaa c-sotilaalla. Vie kuninkaasi edessä oleva sotilas keskustaan.
    .hint = Ensimmäisellä siirrollaan sotilas saa edetä kaksi ruutua.

first-game_knight = Valkea tekee hiljaisen sotilaan siirron. Kehitä kuningassivustan ratsusi kohti keskustaa.
    .hint = Kirjain { LETTER("knight") } tarkoittaa ratsua.

first-game_bishop = Valkea tuo lähetin peliin. Tee sinä samoin.
    .hint = Ensimmäinen siirtosi avasi sille diagonaalin.
    .done = Nyt kuninkaasi ja ruudun h8 tornin välissä ei ole mitään.

first-game_castle = Valkean kuningatar tulee peliin aikaisin mutta ei vielä uhkaa mitään. Vie kuninkaasi turvaan.
    .hint = Kuningas ensin, ja yhdellä kädellä.
    .done = Kuninkaasi on turvassa. Valkean kuningas on yhä keskellä.

first-game_advance = Valkea tuhlaa siirron reunasotilaaseen. Vie keskustasotilaasi valkean puolelle, missä ratsusi suojaa sitä.
    .hint = Ruudun e5 sotilas voi astua yhden askeleen.
    .done = Sotilas vie valkean ratsulta ruudun f3.

first-game_in-passing = Valkean f-sotilas yrittää livahtaa sotilaasi ohi kahden ruudun siirrolla. Voit puuttua asiaan vain tällä vuorolla.
    .hint = Lyö se niin kuin se olisi edennyt vain yhden ruudun.
    .done = Valkean kannattaisi lyödä sotilaasi heti.

first-game_march-on = Valkea ei lyö vaan uhkaa lähettiäsi. Uhraa se: sotilaasi pääsee lyömällä suuremman saaliin luo.
    .hint = Mikä lyönti vie sotilaasi valkean tornin viereen?
    .done = Nyt sotilas uhkaa tornia askeleen päässä viimeisestä rivistä.

first-game_keep-score = Valkea lyö lähettisi. Pysy rauhallisena ja kirjoita siirto muistiin.
    .hint = Sotilaan lyönti alkaa sen lähtölinjalla.

first-game_promote = Nyt saat palkintosi. Lyö torni ja valitse vahvin nappula.
    .hint = Samalla siirrolla voi sekä lyödä että korottaa.
    .done = Sinulla on kaksi kuningatarta!

first-game_finish = Valkean kuningas yrittää paeta, mutta sen omat nappulat ovat tiellä. Päätä peli.
    .hint = Lyö ja shakkaa ensimmäistä riviä pitkin. Valkea voi siirtää väliin vain kerran.

first-game_well-played = Matti kymmenessä siirrossa! Kättele. Kiitä vastustajaa pelistä, voitit tai hävisit.
