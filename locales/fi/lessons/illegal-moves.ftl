lesson-illegal-moves = Laittoman siirron jälkeen
    .recap = Laiton siirto perutaan, ja kosketussääntö on yhä voimassa. Jos kelloa on jo painettu, vastustaja saa myös kaksi minuuttia lisää. Toisesta laittomasta siirrosta häviää, paitsi jos vastustaja ei voisi tehdä mattia.

illegal-moves_put-back = Tämä ohjelma estää laittomat siirrot, mutta puinen lauta ei estä. Jos huomaat sellaisen, pysäytä kello ja kutsu tuomari. Nappulat palautetaan sinne, missä ne olivat ennen sitä.

illegal-moves_missed-check = Laiton siirto voi sattua kenelle tahansa. Kuvittele, ettet huomannut, mitä valkean viime siirto teki. Tuot kuningattaresi peliin.
    .done = Kuningatar palaa paikalleen. Mutta olet jo koskenut siihen!

illegal-moves_same-piece = Kosketussääntö on voimassa laittoman siirron jälkeenkin. Kosketa taas kuningatartasi ja etsi sille laillinen siirto.
    .hint = Sen pitää torjua shakki.
    .done = Jos kuningattarella ei olisi ollut laillista siirtoa, olisit saanut torjua shakin millä nappulalla tahansa.

illegal-moves_penalty = Laiton siirto on tehty loppuun, kun painat kelloa. Ensimmäisestä vastustaja saa kaksi minuuttia lisää, nopeissa peleissä yhden. Toisesta häviät pelin.

illegal-moves_spot-it = Pelaat valkeilla ja haluaisit linnoittaa. Tarkista siirto ennen kuin kosket mihinkään: erehdys antaisi mustalle kaksi minuuttia.
    .hint = Katso jokaista ruutua, jota kuningas käyttäisi.
    .done = Tarkista vastustajan siirrot yhtä huolellisesti. Jos siirto on laiton, kutsu tuomari.

illegal-moves_king-must-move = Yritit linnoittaa shakista, ja nappulat on palautettu paikoilleen. Kosketa kuningastasi ja sitten ruudun h1 tornia kuten äsken. Mitä sinun pitää pelata?
    .hint = Et saa linnoittaa, mutta ensin koskettamasi nappula voi silti liikkua.
    .done = Väliin siirtäminen olisi ollut mukavampaa, mutta oli pakko siirtää kuningasta.

illegal-moves_looks-odd = Haluat lyödä valkean sotilaan menemällä sen taakse. Valkea sanoo: ”Ei noin saa tehdä!” Kumpi on oikeassa?
    .hint = Mikä oli valkean viime siirto?
    .done = Ohestalyönti yllättää monet. Jos olette eri mieltä, pysy rauhallisena ja kysy tuomarilta.

illegal-moves_forgot-to-promote = Valkea siirtää sotilaan ruutuun b8, jättää sen siihen ja painaa kelloa. Se on laitonta, ja sotilaasta on tultava kuningatar. Mikä on tilanne sen jälkeen?
    .hint = Katso ruutua h2, joka on uuden kuningattaren diagonaalilla.
    .done = Tornilla valkea olisi voittanut, mutta nyt hän ei enää saanut valita.

illegal-moves_also-illegal = Kahdesta muustakin asiasta rangaistaan kuin laittomasta siirrosta. Yksi on kellon painaminen siirtämättä. Mikä on toinen?
    .hint = Muistele, miten linnoitus tehdään.
    .option-silent = Shakkaaminen sanomatta ”shakki”
    .option-hands = Siirto kahdella kädellä ja kellon painaminen
    .option-slow = Kymmenen minuutin miettiminen
    .why-silent = Koskaan ei tarvitse sanoa ”shakki”. Kerhossa pelataan hiljaa.
    .why-slow = Oman aikasi saat käyttää niin kuin haluat.

illegal-moves_second-time = Valkea tekee tässä pelissä toisen laittoman siirron ja painaa kelloa. Sinulla on enää kuningas. Mikä on tulos?
    .hint = Muista, miten käy, kun aika loppuu yksinäistä kuningasta vastaan.
    .done = Olisit voittanut, jos sinulla olisi ollut yksikin sotilas, jonka voi korottaa.
    .option-draw = Tasapeli
    .option-black = Musta voittaa
    .option-minutes = Saan kaksi minuuttia lisää
    .why-black = Toisesta laittomasta siirrosta yleensä häviää, mutta yksinäinen kuningas ei voisi koskaan tehdä mattia.
    .why-minutes = Se on rangaistus ensimmäisestä. Toinen päättää pelin.

illegal-moves_false-mate = Pelaat valkeilla ja haluat siirtää tornin ruutuun e8 ja sanoa: ”Matti!” Matti pätee vain, jos siirto on laillinen. Onko se?
    .hint = Mikä on tornin takana mustan lähetin diagonaalilla?
    .done = Laittomalla siirrolla ei voita mitään. Se perutaan kuten muutkin.
