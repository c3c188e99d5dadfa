lesson-promotion = Korotus
    .recap = Viimeiselle riville päässyt sotilas pitää korottaa samalla siirrolla samanväriseksi kuningattareksi, torniksi, lähetiksi tai ratsuksi. Uusi nappula toimii heti. Sen ei tarvitse olla aiemmin lyöty, joten kuningattaria voi olla monta.

promotion_show-promotion = Kun sotilas pääsee laudan toiseen päähän, siitä tulee kuningatar, torni, lähetti tai ratsu. Tämä on korotus. Uusi nappula tulee sotilaan tilalle samalla siirrolla.

promotion_first-queen = Sotilaasi on askeleen päässä viimeisestä rivistä. Siirrä se sinne ja valitse kuningatar, kuten melkein aina tehdään.
    .hint = Siirrä sotilasta suoraan eteenpäin ja valitse sitten uusi nappula.
    .done = Nyt 1 pisteen sotilaasta tuli 9 pisteen kuningatar.

promotion_run-home = Mustan sotilaat korotetaan rivillä 1. Valkean kuningas lähtee takaa-ajoon, joten älä tuhlaa yhtään siirtoa.
    .hint = Valitse sotilas, jonka tiellä ei ole mitään, ja etene koko ajan sillä.
    .done = Kuningas oli liian kaukana. Sotilas, jonka tie on vapaa, voi ratkaista pelin.

promotion_what-it-becomes = Valkea aikoo siirtää sotilaan ruutuun c8. Mikä näistä saa olla ruudussa c8 siirron jälkeen?
    .hint = Valittavana on neljä nappulalajia ja yksi väri.
    .done = Sotilaasta pitää tulla samanvärinen kuningatar, torni, lähetti tai ratsu.
    .option-pawn = Sotilas, joka korotetaan myöhemmin
    .option-king = Toinen valkea kuningas
    .option-black-knight = Musta ratsu
    .option-white-bishop = Valkea lähetti
    .why-pawn = Korotus ei voi odottaa. Se kuuluu siirtoon, joka vie viimeiselle riville.
    .why-king = Sotilaasta ei koskaan tule kuningasta. Kummallakin on tasan yksi kuningas.
    .why-black-knight = Uusi nappula on aina samanvärinen kuin sotilas.

promotion_blocked = Musta haluaa siirtää sotilasta suoraan eteenpäin, lyödä ratsun ja saada kuningattaren.
    .hint = Viimeistä askelta koskevat samat säännöt kuin muitakin sotilaan siirtoja.
    .done = Korotus ei ole poikkeus: jos tie on tukossa, sotilaan pitää odottaa.

promotion_by-capture = Ratsu tukkii sotilaasi tien, mutta viimeiselle riville pääsee toistakin kautta.
    .hint = Sotilas lyö viistoon.
    .done = Löit ja korotit samalla siirrolla.

promotion_second-queen = Valkealla on yhä kuningatar ruudussa d2, ja valkea haluaa korottaa sotilaan toiseksi kuningattareksi.
    .hint = Pitääkö uuden nappulan olla sellainen, joka on aiemmin lyöty?
    .done = Sinulla saa olla kaksi kuningatarta tai vaikka yhdeksän. Sillä ei ole väliä, mitä on lyöty.

promotion_acts-at-once = Uusi nappula uhkaa heti, kun se tulee laudalle. Päätä peli sen avulla.
    .hint = Valkean kuningas on omien sotilaidensa vanki. Mitkä nappulat uhkaavat riviä pitkin?
    .done = Uusi nappula teki matin samalla siirrolla, jolla se syntyi.

promotion_safe-square = Voit korottaa sotilaasi kahdessa ruudussa. Uuden kuningattaren voi lyödä kuten muutkin nappulat, joten valitse huolella.
    .hint = Ratsun lyöminen houkuttelee. Suojaako jokin sitä?
    .done = Ruudusta c8 lähetti olisi lyönyt uuden kuningattaresi. Ruudussa d8 se on turvassa.

promotion_passing-through = Sotilaasi tie on tukossa ruudussa a4, ja valkean sotilas eteni juuri ruudusta b2 ruutuun b4. Etsi reitti viimeiselle riville.
    .hint = Erikoinen lyönti veisi sotilaasi tyhjälle linjalle, mutta vain jos teet sen nyt.
    .done = Ohestalyönti avasi tien, ja sen päässä odotti korotus.
