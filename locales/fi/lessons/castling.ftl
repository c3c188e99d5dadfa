lesson-castling = Linnoitus
    .recap = Linnoita siirtämällä kuningasta kaksi ruutua tornia kohti. Torni tulee ruutuun, jonka kuningas ylitti. Tämä on yksi siirto, ja sen saa tehdä kerran pelissä. Se vie kuninkaan suojaan ja tuo tornin peliin.

castling_show-kingside = Linnoituksessa kaksi nappulaasi liikkuu samalla vuorolla. Kuningas siirtyy kaksi ruutua tornia kohti, ja torni hyppää sen yli ruutuun, jonka kuningas ylitti.

castling_kingside = Linnoitus on kuninkaan siirto, joten siirrä kuningasta. Vie sitä kaksi ruutua kohti ruudun h1 tornia, niin torni seuraa itsestään.
    .hint = Aloita ruudun e1 kuninkaasta. Jos siirrät ensin tornia, se on pelkkä tornin siirto.
    .done = Linnoitit kuningassivustalle. Se on lyhyt linnoitus, koska tornin matka on vain kaksi ruutua.

castling_show-queenside = Voit linnoittaa myös kuningatarsivustalle. Kuningas kulkee nytkin kaksi ruutua, ruudusta e1 ruutuun c1. Tornin matka ruudusta a1 ruutuun d1 on pidempi, joten tämä on pitkä linnoitus.

castling_queenside = Musta linnoittaa samalla tavalla rivillä 8. Valkea valitsi kuningassivustan, mutta sinun ei tarvitse matkia. Linnoita kohti ruudun a8 tornia.
    .hint = Siirrä kuningasta kaksi ruutua sitä tornia kohti.
    .done = Kumpikin valitsee puolensa itse, joten kuninkaat voivat päätyä kauas toisistaan.

castling_landing-squares = Valkea on valmis pitkään linnoitukseen. Valitse ne kaksi ruutua, joihin kuningas ja torni päätyvät.
    .hint = Laske kuninkaasta kaksi ruutua kohti ruutua a1. Torni tulee ruutuun, jonka kuningas ylittää.
    .done = Kuningas tulee ruutuun c1 ja torni ruutuun d1. Linnoituksen jälkeen ne ovat aina vierekkäin.

castling_three-squares = Valkea haluaa linnoittaa kuningatarsivustalle ja viedä kuninkaan ruutuun b1, aivan kulman viereen.
    .hint = Laske, montako ruutua kuningas kulkisi.
    .done = Kuningas kulkee kummallakin puolella tasan kaksi ruutua. Kuningatarsivustalla se pysähtyy ruutuun c1.

castling_in-a-game = Useimmat linnoittavat aikaisin, ennen kuin laudan keskusta aukeaa. Nappulasi ovat tehneet tilaa toiselle puolelle. Vie kuninkaasi turvaan.
    .hint = Etsi puoli, jolla kuninkaasi ja tornin välissä ei ole mitään.
    .done = Nyt kolme sotilasta suojelee kuningastasi, ja tornisi pääsi pois kulmasta.

castling_why-castle = Kumpikin pelaaja käytti yhden siirron linnoitukseen. Mitä hyötyä siitä oli?
    .hint = Vertaa, missä kuningas ja torni olivat ennen ja missä ne ovat nyt.
    .option-no-check = Kuningasta ei voi enää shakata
    .option-shelter = Kuningas pääsi suojaan ja torni peliin
    .option-extra-turn = Siitä sai lisävuoron
    .why-no-check = Linnoituksen jälkeenkin voi tulla shakki tai jopa matti. Kuninkaan luo on vain vaikeampi päästä.
    .why-extra-turn = Kaksi nappulaa liikkuu, mutta siirtoja on yksi. Sitten on vastustajan vuoro.

castling_only-once = Valkea teki aiemmin lyhyen linnoituksen, ja kuningas on sen jälkeen kävellyt takaisin ruutuun e1. Yritä linnoittaa toisen kerran, nyt kuningatarsivustalle.
    .done = Linnoituskin on kuninkaan siirto, joten kumpikin voi linnoittaa vain kerran pelissä.

castling_with-check = Torni uhkaa heti uudesta ruudustaan. Saat linnoittaa kummalle puolelle tahansa, mutta vain toinen niistä häiritsee valkean kuningasta.
    .hint = Mieti, mihin torni tulisi kummallakin puolella, ja katso sitä linjaa pitkin.
    .done = Yksi siirto vei kuninkaasi suojaan ja toi tornin shakkaamaan ruutuun d8.
