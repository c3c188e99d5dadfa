lesson-en-passant = Ohestalyönti
    .recap = Kun vastustajan sotilas etenee kaksi ruutua aivan sotilaasi viereen, saat lyödä sen niin kuin se olisi edennyt yhden. Sotilaasi siirtyy viistoon ruutuun, jonka se ylitti, ja lyöty sotilas otetaan laudalta. Tämä on ohestalyönti.

en-passant_show-why = Jos musta sotilas astuu ruutuun b6, valkea sotilas voi lyödä sen. Voisiko musta välttää lyönnin etenemällä kaksi ruutua, ruutuun b5? Erikoissääntö estää sotilasta livahtamasta näin ohi.

en-passant_show-capture = Musta sotilas etenee kaksi ruutua, ja valkea lyö sen niin kuin se olisi edennyt vain yhden. Valkea sotilas tulee ruutuun b6, ja ruudun b5 sotilas otetaan pois. Tämä on ohestalyönti, ranskaksi ”en passant”.

en-passant_first-capture = Tee nyt sama itse. Musta sotilas eteni juuri kaksi ruutua ja on aivan sotilaasi vieressä.
    .hint = Siirrä sotilaasi etuviistoon ruutuun, jonka musta sotilas ylitti.
    .done = Tämä on shakin ainoa lyönti, jossa lyöjä ei tule lyödyn nappulan ruutuun.

en-passant_which-pawn-goes = Valkea aikoo lyödä ohesta ruudusta g5 ruutuun h6. Valitse sen sotilaan ruutu, joka otetaan laudalta.
    .hint = Mikä musta sotilas ylitti juuri ruudun h6?
    .done = Valkea sotilas tulee ruutuun h6, ja musta sotilas katoaa ruudusta h5.

en-passant_as-black = Mustakin saa lyödä ohesta. Ruudussa e4 olevan sotilaasi kummallakin puolella on valkea sotilas, mutta vain toinen ryntäsi siihen juuri äsken.
    .hint = Valkea siirsi viimeksi ruudusta f2 ruutuun f4. Minkä ruudun se sotilas ylitti?
    .done = Löit sotilaan, joka ylitti ruudun f3. Ruudun d4 sotilas oli paikalla ennen omaasi, joten sitä ei voinut lyödä.

en-passant_not-sideways = Valkean sotilas eteni juuri ruudusta b2 ruutuun b4. Musta haluaa lyödä sen siirtymällä sen ruutuun.
    .hint = Mihin suuntaan sotilas aina lyö?
    .done = Ohestakin lyödään etuviistoon, kuten sotilas aina lyö. Tämän sotilaan pitäisi tulla ruutuun b3.

en-passant_all-the-choices = Mustan sotilas eteni juuri ruudusta d7 ruutuun d5. Sotilaallasi ruudussa e5 on tavallista enemmän vaihtoehtoja.
    .hint = Muista askel eteenpäin, tavallinen lyönti ja ohestalyönti.
    .done = Se voi astua ruutuun e6, lyödä ruudun f6 ratsun tai lyödä ohesta ruutuun d6.

en-passant_optional = Valkean sotilas eteni juuri ruudusta c2 ruutuun c4, joten musta voisi lyödä sen ohesta. Musta siirtäisi sotilastaan mieluummin suoraan eteenpäin.
    .hint = Onko koskaan pakko lyödä vain siksi, että voi?
    .done = Ohestalyönti on vapaaehtoinen kuten muutkin lyönnit. Saat tehdä muunkin laillisen siirron.

en-passant_two-takers = Valkean sotilas tuli juuri kahden sotilaasi väliin, ja kumpikin saa lyödä sen. Käytä ruudun f4 sotilasta.
    .hint = Kumpikin sotilas tulisi samaan ruutuun: siihen, jonka valkea sotilas ylitti.
    .done = Löit sitten vasemmalta tai oikealta, päädyt ruutuun e3.

en-passant_mate-in-passing = Mustan sotilas eteni juuri ruudusta g7 ruutuun g5. Lähettisi vartioivat jo ruutuja kuninkaan takana, joten oikea shakki päättää pelin.
    .hint = Sotilas uhkaisi kuningasta ruudusta g6. Pääseekö jokin sotilaasi sinne?
    .done = Matti ohestalyönnillä! Sotilas shakkaa ruudusta g6, ja toinen sotilaasi suojaa sitä.
