lesson-special-notation = Erikoissiirtojen merkit
    .recap = Shakki on + ja matti #. Lyhyt linnoitus on { MOVE("O-O") } ja pitkä { MOVE("O-O-O") }. Ohestalyöntiin merkitään ruutu, johon sotilas tulee. Korotuksen loppuun tulee uusi nappula: { MOVE("e8=Q") }.

special-notation_check-sign = Shakkaavan siirron loppuun tulee +, esimerkiksi { MOVE("Bb5+") }. Matin merkki on # tai joskus ++. Sääntöjen mukaan nämä merkit saa jättää pois, mutta me kirjoitamme ne.

special-notation_check = Kirjoita tämä kuningattaren siirto ja sen tarvitsema merkki.
    .hint = Onko mustan kuningas uhattuna? Voiko musta tehdä asialle mitään?

special-notation_mate = Musta torni lyö. Katso valkean kuningasta ennen kuin valitset merkin.
    .hint = Onko valkealla enää yhtään laillista siirtoa?

special-notation_castling = Linnoituksella on omat merkit: lyhyt on { MOVE("O-O") } ja pitkä { MOVE("O-O-O") }. Jokainen O on yksi tornin kulkema ruutu. Sääntökirjassa käytetään nollia, 0-0 ja 0-0-0. Kumpikin tapa käy.

special-notation_read-castling = Musta saa linnoittaa kummalle puolelle tahansa. Kumpi torni liikkuu siirrossa { MOVE("O-O-O") }?
    .hint = Pidempi merkki kuuluu tornille, jolla on pidempi matka.

special-notation_write-castling = Kaksi nappulaa liikkuu, mutta siirtoja on yksi ja merkkejä yksi.
    .hint = Kummalle puolelle linnoitetaan? Nappulan kirjainta tai ruutua ei tarvita.

special-notation_en-passant = Ohestalyönti kirjoitetaan kuten muutkin sotilaan lyönnit. Merkitse ruutu, johon lyövä sotilas tulee. Perään saa lisätä e.p.
    .hint = Sotilas ei tule siihen ruutuun, jossa lyöty sotilas oli.

special-notation_promotion = Korotuksessa kirjoitetaan sotilaan siirto ja sitten uusi nappula: { MOVE("e8=Q") }. Sääntökirjassa merkki = jää pois ja kirjain tulee heti ruudun perään. Kumpikin tapa käy.

special-notation_read-promotion = Lue tämä aivan loppuun asti ennen kuin valitset uuden nappulan.
    .hint = Ruudun perässä oleva kirjain kertoo, mikä nappula sotilaasta tulee.
    .done = Uusi ratsu ottaa kuninkaan ja kuningattaren haarukkaan.

special-notation_everything = Yksi siirto voi olla lyönti, korotus ja vielä muutakin. Kirjoita kaikki tässä järjestyksessä.
    .hint = Linja, x, ruutu, uusi nappula ja lopuksi merkki siitä, miten kuninkaan käy.
    .done = Tornikin olisi riittänyt: { MOVE("bxa8=R#") }.

special-notation_castle-with-check = Musta linnoittaa. Katso, mihin torni päätyy, ennen kuin lopetat kirjoittamisen.
    .hint = Shakin ja matin merkit tulevat myös linnoituksen perään.
