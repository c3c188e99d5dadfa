lesson-write-moves = Siirtojen kirjoittaminen
    .recap = Kirjoita nappulan iso kirjain, sitten x, jos se lyö, ja lopuksi ruutu, johon se tulee. Sotilaan siirto on pelkkä ruutu. Sotilaan lyönti alkaa sen lähtölinjalla: { MOVE("exd5") }.

write-moves_recipe = Nyt sinä kirjoitat. Kysy kolme asiaa: mikä nappula liikkui, löikö se ja mihin se tuli? Tämä lähetti ei lyönyt mitään ja tuli ruutuun c4, joten kirjoitat { MOVE("Bc4") }.

write-moves_piece = Valkea tuo nappulan peliin. Kirjoita sen iso kirjain ja heti perään ruutu, ilman välilyöntiä.
    .hint = Lähtöruutu jätetään pois.

write-moves_pawn = Musta vastaa sotilaalla. Älä kirjoita enempää kuin tarvitaan.
    .hint = Onko sotilaalla kirjainta?

write-moves_king-or-knight = Nyt siirtoja on kaksi, yksi kummaltakin. Ole tarkkana kirjainten kanssa.
    .hint = Kuningas on { LETTER("king") } ja ratsu { LETTER("knight") }.

write-moves_capture = Musta lyö takaisin. Näytä merkinnässäsi, että jotakin lyötiin.
    .hint = Kirjoita x kirjaimen ja ruudun väliin.
    .done = Sääntöjen mukaan x saa jäädä pois, mutta useimmat kirjoittavat sen, ja niin teemme mekin.

write-moves_two-pawns = Kumpikin valkea sotilas olisi voinut lyödä ruutuun d5. Lyöjä tuli c-linjalta, joten siirto on { MOVE("cxd5") }. Sotilaan lyönnissä linja mainitaan aina, vaikka vain yksi sotilas voisi lyödä.

write-moves_other-pawn = Asema on sama, mutta nyt lyö toinen sotilas.
    .hint = Aloita linjasta, jolta tämä sotilas lähti.

write-moves_only-pawn = Vain yksi musta sotilas voi tehdä tämän lyönnin. Kirjoita se silti samalla tavalla.
    .hint = Ensin linja, sitten x, sitten ruutu.

write-moves_friend = Musta ratsu löi juuri lähetin ruudussa d3. Kaverisi kirjoitti siirroksi { MOVE("Ne5") }. Mikä meni vikaan?
    .hint = Kumpi ruuduista kuuluu merkintään?
    .done = Siirto on { MOVE("Nxd3") }.
    .option-square = Siihen tarvitaan x ja tuloruutu
    .option-letter = Siihen tarvitaan lähetin kirjain
    .option-nothing = Ei mikään: ratsu lähti ruudusta e5
    .why-letter = Lyötyä nappulaa ei koskaan mainita. Vain liikkuva nappula saa kirjaimen.
    .why-nothing = Merkintään tulee ruutu, johon nappula saapuu, ei se, josta se lähti.

write-moves_exchange = Tässä on kokonainen vaihtojen sarja keskustassa. Kirjoita kaikki neljä siirtoa yksi kerrallaan.
    .hint = Kysy joka siirrosta: mikä nappula, löikö se ja mihin se tuli?
    .done = Sotilas sotilaasta ja ratsu ratsusta, kaikki samassa ruudussa.
