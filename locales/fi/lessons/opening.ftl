lesson-opening = Hyvä alku pelille
    .recap = Vie sotilas keskustaan, tuo ratsut ja lähetit peliin ja linnoita ajoissa. Pitkältä diagonaalilta lähetti yltää kauas. Kysy ennen jokaista siirtoa, mitä vastustaja uhkaa.

opening_three-jobs = Pelissä on avaus, keskipeli ja lopulta loppupeli, kun nappuloita on enää vähän. Avauksessa sinulla on kolme tehtävää: valtaa keskusta, tuo nappulat peliin ja vie kuningas turvaan.

opening_centre = Keskusta on ruudut d4, e4, d5 ja e5. Sen läheltä nappulat yltävät mahdollisimman moneen ruutuun. Aloita viemällä sinne sotilas.
    .hint = Kuninkaasi ja kuningattaresi edessä olevat sotilaat saavat edetä kaksi ruutua.
    .done = Samalla aukeaa tie lähetille ja kuningattarelle.

opening_develop = Ratsujen ja lähettien tuomista peliin sanotaan kehittämiseksi. Valkean ratsu uhkaa sotilastasi ruudussa e5. Kehitä nappula ja suojaa samalla sotilasta.
    .hint = Ratsut ovat parhaimmillaan keskustan lähellä.
    .done = Kaksi kärpästä yhdellä iskulla.

opening_clear-the-way = Yritä tuoda joka siirrolla peliin uusi nappula. Kuninkaasi ja ruudun h1 tornin välissä on vielä yksi. Tuo se turvalliseen ruutuun.
    .hint = Seuraa sen diagonaalia ja tarkista, voisiko musta lyödä sen uudesta ruudusta.
    .done = Nyt olet valmis linnoittamaan.

opening_king-safe = Kuningassivustan nappulasi ovat pelissä, ja keskusta voi pian aueta. Hoida kolmas tehtävä.
    .hint = Yksi siirto piilottaa kuninkaasi ja tuo tornin kohti keskustaa.
    .done = Keskusta, kehitys ja kuninkaan turva: siinä hyvä avaus.

opening_fianchetto = Lähetti voi vahtia keskustaa myös sivusta: b- tai g-sotilas astuu eteenpäin, ja lähetti tulee sen paikalle. Tämä on sivustointi eli fianchetto. Kumpikaan ei nyt lyö, jotta näet kaikki neljä sivustointia.

opening_long-diagonal = Nämä lähetit ovat pitkillä diagonaaleilla, jotka kulkevat keskustan läpi kulmasta kulmaan. Nyt saa taas lyödä. Mitä lähettisi voi lyödä ruudusta g7?
    .hint = Seuraa diagonaalia kohti ruutua a1, kunnes jokin on tiellä.
    .done = Mikään ei suojaa tuota lähettiä. Kun pitkä diagonaali on auki, katso sen päähän asti.

opening_far-corner = Mustakin aloittaa sivustoinnin mutta on unohtanut lähettisi.
    .hint = Katso pitkää diagonaalia päästä päähän.

opening_scholars-mate = Pelin alussa vain kuningas suojaa ruutua f7. Jos kuningatar ja lähetti uhkaavat sitä yhdessä, peli voi päättyä neljässä siirrossa. Tämä on koulumatti, ja joku kokeilee sitä vielä sinuunkin.

opening_stop-it = Nyt sitä kokeillaan: kuningatar ja lähetti tähtäävät ruutuun f7. Estä matti menettämättä mitään.
    .hint = Tuo ruudulle f7 toinen suojaaja tai siirrä jotakin kuningattaren tielle.
    .done = Kun uhan huomaa, se on helppo torjua.

opening_second-try = Hätistit kuningatarta sotilaalla, ja nyt se tähtää ruutuun f7 toisesta suunnasta. Estä matti ja kehitä samalla nappula.
    .hint = Mikä nappula pääsee f-linjalle kuningattaren ja ruudun f7 väliin?
    .done = Sinulla on kaksi ratsua pelissä, ja valkea on käyttänyt kuningattareen kaksi siirtoa. Aikaiset kuningattaren siirrot hukkaavat aikaa.
