lesson-discovered-check = Paljastusshakki
    .recap = Kun nappula väistyy ja paljastaa takaansa lähetin, tornin tai kuningattaren shakin, se on paljastusshakki. Vastustajan pitää torjua se, joten väistynyt nappula ehtii uhata jotakin muuta.

discovered-check_show-discovered = Lähetti poistuu e-linjalta, ja yhtäkkiä sen takana oleva torni shakkaa. Näin paljastuvaa shakkia sanotaan paljastusshakiksi.

discovered-check_uncover = Yksi nappulasi tähtää jo mustan kuningasta kohti, mutta toinen on sen tiellä.
    .hint = Seuraa lähetin diagonaalia ruudusta b2 kulmaan asti.
    .done = Ratsu liikkui, ja lähetti shakkasi.

discovered-check_who-checks = Valkea siirsi vain sotilasta, ja silti olet shakissa. Selvitä, mistä shakki tulee.
    .hint = Minkä reitin sotilas avasi lähtiessään ruudusta d5?
    .done = Lähetti shakkaa, vaikka se ei liikkunut.

discovered-check_take-the-mover = Valkean ratsu hyppäsi ruutuun, jota sotilas uhkaa. Musta haluaa lyödä sen.
    .hint = Mitä ratsun takaa paljastui?
    .done = Tornin shakki pitää torjua. Siksi väistyvä nappula voi mennä melkein minne tahansa.

discovered-check_win-the-queen = Kun ratsusi liikkuu, kuningatar shakkaa sen takaa. Mustan aika menee shakin torjumiseen, joten valitse ratsun ruutu hyvin.
    .hint = Vie ratsu uhkaamaan mustan kuningatarta. Ei haittaa, vaikka sotilas uhkaisi sitä siellä.
    .done = Musta ei voi sekä torjua shakkia että pelastaa kuningatarta ratsultasi.

discovered-check_by-the-king = Kuningas ei voi koskaan itse uhata toista kuningasta. Silti kuninkaan siirrosta voi tulla shakki.
    .hint = Mikä seisoo kuninkaasi takana?
    .done = Kuninkaasi astui syrjään, ja tornisi shakkasi.

discovered-check_discovered-mate = Jokainen tornisi siirto paljastaa lähetin. Vain yksi niistä on matti, koska valkea voi siirtää väliin.
    .hint = Valkean torni haluaa ruutuun g2. Mene sen tielle.
    .done = Tornisi katkaisee valkean tornilta tien ruutuun g2. Sen lyöminen ei torjuisi lähetin shakkia.

discovered-check_discovered-attack = Paljastuva uhka voi osua muuhunkin kuin kuninkaaseen. Se on paljastushyökkäys. Lähettisi on kuningattarien välissä. Siirrä se niin, ettei mustan kuningatar ehdi pakoon.
    .hint = Jos lähetti shakkaa, mustan pitää ensin torjua shakki.
    .done = Lähetti shakkaa, ja kuningattaresi uhkaa nyt ruudun d4 suojaamatonta kuningatarta.

discovered-check_in-passing = Oma sotilaasi on tornisi tiellä, ja edetessään se pysyy samalla linjalla. Musta siirsi kuitenkin juuri sotilaan ruudusta d7 ruutuun d5.
    .hint = Sotilas vaihtaa linjaa vain lyömällä. Voiko se lyödä?
    .done = Ohestalyönti vei sotilaasi pois e-linjalta ja paljasti tornin.
