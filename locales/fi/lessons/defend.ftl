lesson-defend = Nappuloiden puolustaminen
    .recap = Kun nappulaasi uhataan, voit suojata sen, siirtää sen pois, siirtää jotakin väliin tai lyödä uhkaajan. Suojaamattoman nappulan voi lyödä ilmaiseksi. Etsi uhatut ja suojaamattomat nappulat ennen jokaista siirtoa.

defend_guarded = Mustan lähetti uhkaa ratsua, mutta ruudun d3 sotilas suojaa sitä. Jos lähetti lyö ratsun, sotilas lyö lähetin. Suojaaminen on sitä, että on valmis lyömään takaisin.

defend_who-guards = Musta uhkaa sotilastasi ruudussa d4. Mitkä nappulasi voisivat lyödä takaisin siihen ruutuun?
    .hint = Kuvittele musta nappula ruutuun d4. Mitkä valkeat nappulat voisivat lyödä sen?
    .done = Ruudun d3 lähetti on sotilaan vieressä mutta ei suojaa sitä. Lisäksi se on tornin tiellä.

defend_add-a-guard = Mustan lähetti uhkaa ratsuasi ruudussa c4. Jätä ratsu paikalleen ja hanki sille suojaaja.
    .hint = Siirrä jokin nappula niin, että se voisi lyödä ruutuun c4.
    .done = Jos lähetti nyt lyö ratsusi, sinä lyöt lähetin.

defend_move-away = Valkea sotilas uhkaa ratsuasi. Toinen tapa puolustautua on väistää. Valitse uusi ruutu huolella.
    .hint = Käy läpi ruudut, joihin ratsu pääsee. Uhkaako jokin valkea nappula niitä?
    .done = Ennen kuin lasket nappulan ruutuun, katso aina, mikä sitä ruutua uhkaa.

defend_block = Lähetti uhkaa torniasi, eikä torni pääse minnekään. Kolmas tapa puolustautua on siirtää jotakin väliin.
    .hint = Etsi lähetin ja tornin välistä ruutu, jossa nappulasi on suojattu.
    .done = Väliin siirtäminen auttaa lähettiä, tornia ja kuningatarta vastaan. Ratsu hyppäisi yli.

defend_take-the-attacker = Valkean torni uhkaa lähettiäsi. Joskus paras puolustus on lyödä uhkaaja.
    .hint = Mikä nappulasi uhkaa tornia?
    .done = Uhkaaja on poissa, eikä lähettisi tarvinnut edes liikkua.

defend_hanging = Jos uhatulla nappulalla ei ole suojaajaa, se on suojaamaton: vastustaja saa sen ilmaiseksi. Käy läpi kaikki nappulasi, myös sotilaat.
    .hint = Etsi ensin kaikki valkeat nappulat, joita musta uhkaa. Jätä sitten pois ne, joilla on suojaaja.
    .done = Myös ruudun c3 ratsu on uhattuna, mutta ruudun b2 sotilas suojaa sitä.

defend_real-game = Oikea peli on juuri alkanut. Valkean ratsu on tullut esiin ja uhkaa sotilastasi ruudussa e5. Tuo oma ratsusi suojaamaan sitä.
    .hint = Etsi ruutu, josta on ratsun hyppy ruutuun e5 ja johon toinen ratsuistasi pääsee.
    .done = Todella moni peli alkaa juuri näin. Jos valkea nyt lyö sotilaan, sinä lyöt ratsun.

defend_two-at-once = Valkean torni uhkaa yhtä aikaa lähettiäsi ja ratsuasi. Etsi siirto, joka pelastaa molemmat.
    .hint = Siirrä toinen niistä ruutuun, josta se suojaa toista.
    .done = Toinen nappula väisti ja suojasi samalla toista: kaksi puolustusta yhdellä siirrolla.
