lesson-skewer = Varrastus
    .recap = Varrastuksessa tähtäimessä on kaksi nappulaa peräkkäin, arvokkaampi edessä. Kun se väistää, lyöt takana olevan. Kiinnityksessä arvokkaampi on takana. Lähetti, torni ja kuningatar osaavat molemmat temput.

skewer_show-skewer = Varrastus on kiinnitys toisin päin: arvokkaampi nappula on edessä. Torni shakkaa kuningasta, ja sen takana samalla linjalla on mustan kuningatar.

skewer_show-gain = Kuninkaan on astuttava pois linjalta. Silloin kuningatar paljastuu, ja torni lyö sen.

skewer_bishop = Mustan kuningas ja kuningatar ovat samalla diagonaalilla. Aja kuningas pois ja lyö se, mikä jää sen taakse.
    .hint = Shakkaa sitä diagonaalia pitkin niin, että kuningas on kuningattaren edessä.
    .done = Kuninkaan oli väistettävä, ja lähettisi pääsi suoraan kuningattaren kimppuun.

skewer_rook = Varrastus toimii myös riviä pitkin. Valkean kuningas ja torni ovat samalla rivillä.
    .hint = Shakkaa kuningasta siltä puolelta, jolla sen torni ei ole.
    .done = Kuninkaan on poistuttava riviltä 2, ja se on liian kaukana suojatakseen tornia.

skewer_pin-or-skewer = Ruudun f4 lähetti uhkaa ruudun d6 kuningatarta, jonka takana ruudussa b8 on torni. Mikä tämän nimi on?
    .hint = Kumpi musta nappula on arvokkaampi, edessä vai takana oleva?
    .option-pin = Kiinnitys
    .option-fork = Haarukka
    .option-skewer = Varrastus
    .why-pin = Kiinnityksessä edessä on halvempi nappula kuin takana. Kuningatar on tornia arvokkaampi.
    .why-fork = Haarukka uhkaa kahta nappulaa yhtä aikaa. Lähetti uhkaa tornia vasta, kun kuningatar väistää.

skewer_queen-in-front = Varrastuksen ei tarvitse olla shakki. Kuningattarenkin on paettava halvempaa nappulaa, jos se ei voi lyödä sitä turvallisesti.
    .hint = Kuningatar on samalla diagonaalilla kuin ruudun f1 torni. Etsi siltä ruutu, jota sotilaasi suojaa.
    .done = Kun kuningatar väistää, saat lähetilläsi tornin.

skewer_set-one-up = Rakenna oma varrastus. Mustan kuningas ja torni ovat samalla diagonaalilla.
    .hint = Lähetistä katsoen kuninkaan pitää olla edessä ja tornin takana.
    .done = Tämä on varrastus, koska kuningas on edessä. Jos torni olisi edessä, se olisi kiinnitys.

skewer_queen = Kuningattaresi voi shakata monesta ruudusta. Etsi shakki, joka voittaa valkean kuningattaren.
    .hint = Valkean kuningas ja kuningatar ovat samalla linjalla. Shakkaa sitä pitkin, mutta älä aivan kuninkaan vierestä.
    .done = Kuningas on liian kaukana suojatakseen kuningatartaan, joten saat sen ilmaiseksi.

skewer_defend = Nyt olet itse vartaassa. Tällä kertaa kuningas on niin lähellä, että se voi auttaa torniaan.
    .hint = Astu pois shakista ruudun d8 viereen.
    .done = Jos valkea lyö tornisi, kuninkaasi lyö takaisin, ja vaihto on tasainen.

skewer_after-the-race = Musta voitti kilpajuoksun ja sai kuningattaren ensin. Mutta katso, missä sen kuningatar ja kuningas seisovat.
    .hint = Ruudut a8, e4 ja h1 ovat samalla diagonaalilla.
    .done = Korotit ja shakkasit, ja uusi nappula varrasti kuninkaan ja kuningattaren.
