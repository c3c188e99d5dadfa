lesson-bishop = Lähetti
    .recap = Lähetti kulkee diagonaalia pitkin niin pitkälle kuin tie on vapaa. Se ei voi hypätä eikä kääntyä kesken siirron. Se pysyy koko pelin ajan samanvärisissä ruuduissa.

bishop_diagonals = Tämä on lähetti. Se kulkee viistoa ruutujonoa eli diagonaalia pitkin, eteen- tai taaksepäin. Tornin tavoin se saa kulkea yhden ruudun tai monta.

bishop_first-move = Tämän lähetin luota lähtee kaksi diagonaalia. Toinen niistä vie tähden luo.
    .hint = Seuraa ruutuja, joiden kulmat koskettavat toisiaan.
    .done = Lähetti lähti tummasta ruudusta ja päätyi tummaan ruutuun.

bishop_straight = Torni pääsisi ruudusta c4 suoraan linjaa pitkin ruutuun c7. Kokeile samaa lähetillä.

bishop_zigzag = Tähti on vain kahden ruudun päässä, mutta lähetti ei kulje suoraan. Tee mutka.
    .hint = Lähde yhtä diagonaalia pitkin ja tule perille toista.
    .done = Perille pääsee sekä ruudun e2 että ruudun g2 kautta. Lähetti vaihtaa suuntaa vain siirtojen välissä.

bishop_one-colour = Tämä lähetti saa tehdä niin monta siirtoa kuin haluaa. Valitse merkityistä ruuduista ne, joihin se voi joskus päästä.
    .hint = Diagonaali on yksivärinen. Minkä värinen on lähetin ruutu?
    .done = Tämä lähetti pysyy aina vaaleissa ruuduissa. Pelaajalla on aluksi yksi lähetti kummallekin värille.

bishop_jump = Sotilaasi seisoo lähetin diagonaalilla ruudussa d4. Yritä päästä sen ohi ruutuun g7.
    .done = Lähetti ei osaa hypätä sen paremmin kuin tornikaan.

bishop_hemmed-in = Osa näistä sotilaista on lähetin tiellä, osa ei.
    .hint = Katso viistoon kaikkiin neljään suuntaan, myös taaksepäin.
    .done = Ruudun f4 sotilas on aivan lähetin edessä mutta ei silti tiellä.

bishop_squeeze = Mustan lähetti haluaa pujahtaa ruutujen d6 ja e5 sotilaiden välistä.
    .hint = Luettele matkan ruudut. Onko niissä mitään?
    .done = Itse diagonaali on tyhjä, joten lähetti pääsee läpi.

bishop_pair = Lähettisi tekevät yhteistyötä. Valitse kullekin tähdelle oikea lähetti.
    .hint = Katso, minkä värisessä ruudussa tähti on. Kumpi lähetti seisoo samalla värillä?
    .done = Yhdessä kaksi lähettiä pääsee laudan jokaiseen ruutuun.

bishop_with-rook = Nyt sinulla on myös torni, ja se on lähetin tiellä. Kummankin pitää hakea yksi tähti.
    .hint = Kumman pitää siirtyä ensin, jotta toisen tie aukeaa?
    .done = Yksi siirto hoiti kaksi asiaa: torni sai tähtensä ja avasi diagonaalin.
