lesson-check = Shakki
    .recap = Uhattu kuningas on shakissa. Kuningasta ei koskaan lyödä. Mikään siirto ei saa viedä omaa kuningasta shakkiin: se ei saa astua uhattuun ruutuun, eikä muu nappula saa paljastaa sitä.

check_attacked-king = Valkean torni siirtyi ruutuun e1 ja uhkaa mustan kuningasta. Kuninkaan uhkaamista sanotaan shakiksi, aivan kuten koko peliä. Kuningasta ei lyödä: mustan pitää torjua shakki heti.

check_first-check = Shakkaa eli uhkaa mustan kuningasta lähetilläsi.
    .hint = Etsi diagonaali, joka vie esteettä kuninkaan luo.
    .done = Oikeassa pelissä ei tarvitse sanoa mitään, kun shakkaa.

check_knight-check = Valkean kuningas piileskelee sotilaidensa takana, mutta voit silti uhata sitä.
    .hint = Mikä nappulasi ei tarvitse vapaata tietä?
    .done = Sotilasmuuri ei pidättele ratsua.

check_who-checks = Kuninkaasi on shakissa. Moni valkea nappula on sen lähellä tai tähtää sitä kohti, mutta kaikki eivät uhkaa sitä.
    .hint = Kysy jokaisesta valkeasta nappulasta: voisiko se lyödä kuninkaan ruutuun?
    .done = Sotilaskin voi shakata. Vain kuningas ei voi.

check_shielded = Mustan kuningatar ja torni tähtäävät molemmat valkean kuningasta kohti. Katso niiden reittejä tarkasti.
    .hint = Seuraa kumpaakin reittiä ruutu kerrallaan. Onko välissä jotakin?
    .done = Tiellä ovat sotilas ja lähetti, joten kumpikaan ei uhkaa kuningasta.

check_into-check = Ruudut d-linjalla näyttävät tyhjiltä ja rauhallisilta. Yritä siirtää kuninkaasi ruutuun d2.
    .done = Siirto ei ole vain huono vaan laiton. Se perutaan, ja teet toisen siirron.

check_kings-apart = Kuninkaasi haluaisi kävellä aivan toisen kuninkaan viereen. Yritä siirtää se ruutuun e5.
    .done = Kuningas uhkaa kaikkia ruutuja ympärillään. Kuninkaiden väliin pitää aina jäädä rako.

check_safe-squares = Kuningas saa lyödä kuten muutkin nappulat, mutta se ei saa päätyä shakkiin. Minne kuninkaasi pääsee?
    .hint = Kokeile jokaista naapuriruutua: olisiko kuningas siellä uhattuna? Suojattua nappulaa kuningas ei voi lyödä.
    .done = Kuningas saa lyödä ruudun e5 suojaamattoman sotilaan. Ratsua se ei saa lyödä, koska sotilaat suojaavat sitä.

check_uncover = Kuninkaasi ei ole shakissa, ja ratsusi näkee sotilaan, jonka se haluaisi lyödä.
    .hint = Kuvittele ratsu pois ruudusta c6. Mitä valkean lähetti silloin uhkaisi?
    .done = Näin jumiin jäänyttä nappulaa sanotaan kiinnitetyksi. Kiinnityksiin palataan myöhemmin.

check_safe-check = Kuningattaresi voi shakata kahdella tavalla. Shakista ei ole iloa, jos kuningatar vain lyödään, joten valitse huolella.
    .hint = Etsi molemmat shakit. Katso sitten, kumpaa ruutua musta uhkaa.
    .done = Shakkiin on pakko vastata, mutta yksinään se ei voita mitään. Pidä nappulasi turvassa.
