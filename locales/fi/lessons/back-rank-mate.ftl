lesson-back-rank-mate = Takarivin matti
    .recap = Torni tai kuningatar voi tehdä takarivillä matin, jos kuningas on liikkumattomien sotilaidensa takana. Katso ensin, voiko vastustaja lyödä tai siirtää väliin. Varjele omaa kuningastasi: vartioi takariviä tai tee turvallinen pakoruutu.

back-rank-mate_show-mate = Rivi, jolta kuninkaasi aloittaa, on takarivisi. Sotilaat suojelevat linnoittanutta kuningasta, mutta ne voivat myös vangita sen. Silloin yksi tornin shakki riittää. Se on takarivin matti.

back-rank-mate_which-rook = Molemmat tornisi pääsevät mustan takariville, mutta vain toinen on siellä turvassa.
    .hint = Mitä rivin 8 ruutua lähetti vartioi?
    .done = Mikään ei voi lyödä tornia eikä tulla väliin, ja sotilaat tukkivat kuninkaan pakotien.

back-rank-mate_can-it-block = Torni saapuu takariville. Katso kaikkia mustan nappuloita ennen kuin päätät.
    .hint = Kuningas ei pääse liikkumaan, eikä mikään voi lyödä tornia. Mikä on kolmas tapa torjua shakki?
    .done = Lähetti voi palata väliin ruutuun f8, joten peli jatkuu.

back-rank-mate_with-the-queen = Kuningatar pystyy samaan, ja kuningas voi jäädä ansaan kuningatarsivustallakin.
    .hint = Valitse rivillä 1 sellainen shakki, jota valkean torni ei voi torjua lyömällä eikä tulemalla väliin.
    .done = Jos olisit shakannut ruudusta h1, torni olisi tullut väliin ruutuun g1. Ruudun e1 shakin väliin se ei pääse.

back-rank-mate_show-escape = Usein lääkkeeksi riittää pieni sotilaan siirto. Musta siirtää ajoissa sotilaan ruudusta h7 ruutuun h6, ja kun shakki tulee, kuninkaalla on pakoruutu.

back-rank-mate_guard-against-it = Tornisi voisi lyödä sotilaan, mutta kysy ensin, mitä valkea uhkaa. Turvaa kuninkaasi.
    .hint = Valkean torni on valmis menemään ruutuun d8. Tee kuninkaallesi tilaa.
    .done = Valkean torni ei voi enää tehdä mattia ruudusta d8. Sotilas saa odottaa.

back-rank-mate_no-real-escape = Musta on tehnyt pakoruudun h7. Ruudusta ei kuitenkaan ole apua, jos sinä uhkaat sitä.
    .hint = Lähettisi tekee jo osansa. Tuo torni mukaan.
    .done = Torni shakkaa, ja lähetti vartioi kaukaa ruutua h7.

back-rank-mate_the-right-pawn = Musta uhkaa tehdä matin ruudusta e1. Tee kuninkaallesi pakoruutu, jota se todella voi käyttää.
    .hint = Seuraa mustan lähetin diagonaalia. Olisiko h2 turvallinen ruutu?
    .done = Kuninkaallasi on pakotie. Ruudun h2 sotilaan siirto ei olisi auttanut, koska lähetti vartioisi sitä ruutua.

back-rank-mate_outnumber = Yksi valkea torni vartioi takariviä, mutta sinulla on kaksi tornia samalla linjalla. Sinulla on varaa menettää ensimmäinen.
    .hint = Shakkaa, anna valkean lyödä ja lyö takaisin.
    .done = Kaksi hyökkääjää voittaa yhden puolustajan.

back-rank-mate_pinned-blocker = Musta luottaa siihen, että torni tulee väliin, jos shakkaat takarivillä. Pääseekö se todella?
    .hint = Katso lähettisi diagonaalia. Saako musta torni liikkua?
    .done = Torni on kiinnitetty kuninkaaseen, joten se ei saa tulla väliin ruutuun f8.
