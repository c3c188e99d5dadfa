lesson-touch-move = Kosketussääntö
    .recap = Jos kosket omaan nappulaasi, sitä pitää siirtää. Jos kosket vastustajan nappulaan, se pitää lyödä, jos se on laillista. Kun irrotat otteesi, siirto pysyy. Linnoita yhdellä kädellä, kuningas ensin. Ennen kuin oikaiset nappulaa, sano ”korjaan”.

touch-move_rule = Oikean laudan ääressä mieti ensin ja koske vasta sitten. Jos kosket omaan nappulaasi tahallasi, sitä pitää siirtää. Tämä on kosketussääntö. Vahingossa hipaisemista ei lasketa.

touch-move_own-piece = Kosketa ratsuasi ruudussa b1. Kokeile sitten, voitko muuttaa mielesi ja siirtää jotakin muuta.
    .hint = Saat yhä valita, minne ratsu menee.
    .done = Ruudun saat valita, mutta nappula on jo päätetty.

touch-move_enemy-piece = Sääntö koskee myös vastustajan nappuloita: jos kosket sellaiseen, se pitää lyödä, jos voit. Kosketa valkeaa sotilasta ruudussa d4 ja katso, mitä se maksaa.
    .hint = Vain yksi nappulasi voi lyödä ruutuun d4.
    .done = Nyt valkea voi lyödä kuningattaresi. Olipa kallis kosketus!

touch-move_cannot-move = Kosketa torniasi ruudussa h8. Jos kosketetulla nappulalla ei ole laillista siirtoa, saat valita toisen. Käytä vapautesi hyvin.
    .hint = Torni on jumissa. Minkä valkea jätti suojaamatta?
    .done = Jos kosket moneen omaan nappulaan, sinun pitää siirtää niistä ensimmäistä, joka voi liikkua.

touch-move_pinned = Kosketa torniasi ruudussa e2. Se on kiinnitetty kuninkaaseen. Pääsetkö sen ansiosta pälkähästä?
    .hint = Kiinnitetty nappula saa yhä liikkua kiinnityksen suunnassa.
    .done = Tornilla oli laillisia siirtoja e-linjalla, joten yksi niistä piti tehdä.

touch-move_both = Kosketa ratsuasi ruudussa c6 ja sitten valkeaa sotilasta ruudussa d4. Kaksi nappulaasi uhkaa sotilasta, mutta et saa enää valita.
    .hint = Kosketit omaa ja vastustajan nappulaa. Sinun pitää tehdä juuri se lyönti.
    .done = Jos lyönti olisi laiton, ratkaisisi ensimmäinen kosketettu nappula, jota voi siirtää tai jonka voi lyödä.

touch-move_king-first = Linnoitus on kuninkaan siirto, joten kuningas liikkuu ensin. Kosketa kuningastasi ja sitten ruudun h1 tornia, ja tee siirto, jonka näin lupasit.
    .hint = Jos kosket ensin kuninkaaseen ja sitten torniin, sinun pitää linnoittaa, jos se on laillista.

touch-move_rook-first = Haluaisit linnoittaa, mutta kätesi osuu väärään nappulaan. Kosketa ensin ruudun h8 tornia ja sitten kuningastasi. Mitä saat nyt pelata?
    .hint = Ensin koskettamallasi nappulalla on omia laillisia siirtoja.
    .done = Jos kosket ensin torniin, siirrät tornia. Nyt et voi enää linnoittaa sille puolelle.

touch-move_one-hand = Linnoitit juuri. Miten se kuului tehdä käsillä?
    .hint = Sääntö on sama kaikissa siirroissa, myös lyönneissä.
    .option-two = Kuningas toiseen käteen, torni toiseen
    .option-one = Yhdellä kädellä: kuningas, sitten torni
    .option-rook = Yhdellä kädellä: torni, sitten kuningas
    .why-two = Jokainen siirto tehdään yhdellä kädellä, vaikka kaksi nappulaa liikkuisi.
    .why-rook = Jos kosket ensin torniin, sinun pitääkin tehdä tornin siirto.

touch-move_letting-go = Kun päästät nappulasta irti laillisessa ruudussa, siirto pysyy. Korotuksessa saat ottaa ensin sotilaan pois tai tuoda ensin uuden nappulan. Valinta on tehty, kun uusi nappula koskettaa ruutua.

touch-move_adjust = Ratsusi on puoliksi ruutunsa ulkopuolella. Haluat oikaista sen niin, ettei sitä tarvitse siirtää. Mitä teet?
    .hint = Vastustajan pitää tietää aikeesi ennen kuin kätesi on perillä.
    .done = Myös ranskan ”j’adoube” käy. Jos vastustaja rikkoo näitä sääntöjä, sano siitä ennen kuin kosket nappulaan.
    .option-before = Sanon vuorollani ”korjaan” ja oikaisen
    .option-after = Oikaisen ja sanon sitten ”korjaan”
    .option-their-turn = Oikaisen sen, kun valkea miettii
    .why-after = Liian myöhäistä: koskit siihen jo, joten sitä pitää siirtää. Sano ensin.
    .why-their-turn = Nappuloita saa oikaista vain omalla vuorolla.
