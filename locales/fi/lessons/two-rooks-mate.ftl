lesson-two-rooks-mate = Matti kahdella tornilla
    .recap = Toinen torni on muurina, ja toinen shakkaa seuraavalla rivillä tai linjalla. Vuorottele, kunnes kuningas on reunassa. Jos kuningas tulee tornin lähelle, liu’uta torni kauas muuria pitkin. Varo pattia kulmassa.

two-rooks-mate_show-wall = Kaksi tornia tekee yksinäisestä kuninkaasta matin ilman apua, mutta vain laudan reunassa. Ruudun a4 torni on muuri: kuningas ei pääse rivin 4 yli.

two-rooks-mate_show-ladder = Toinen torni shakkaa seuraavalla rivillä, ja kuninkaan on peräännyttävä. Tornit vuorottelevat kuin jalat tikapuilla, kunnes rivit loppuvat.

two-rooks-mate_feel-the-wall = Katso asiaa toiselta puolelta. Toinen torni shakkaa kuningastasi, ja toinen vartioi riviä 5.
    .hint = Sekä rivi 5 että rivi 6 ovat uhattuina.
    .done = Jokainen laillinen siirto vie sinut rivin verran lähemmäs reunaa.

two-rooks-mate_last-rung = Kuningas on nyt reunassa. Toisen tornin pitää jäädä paikalleen muuriksi.
    .hint = Pidä rivi 7 vartioituna ja shakkaa toisella tornilla.
    .done = Toinen torni shakkaa riviä 8 pitkin, ja toinen vartioi riviä 7.

two-rooks-mate_sideways = Mikä tahansa reuna käy. Nyt muurisi on f-linja, joten aja kuningasta kohti h-linjaa.
    .hint = Shakkaa g-linjalla sillä tornilla, joka ei ole muurina.
    .done = Tikapuut toimivat linjoilla aivan kuten riveillä.

two-rooks-mate_show-slide = Kuningas panee vastaan ja uhkaa tornia. Liu’uta se torni kauas omaa riviään pitkin. Muuri pysyy pystyssä, ja kuningas on liian hidas seuraamaan.

two-rooks-mate_keep-away = Kuningas uhkaa torniasi ruudussa g2, joten menettäisit sen, jos shakkaisit ruudusta h1. Pelasta ensin torni ja hoida sitten homma loppuun.
    .hint = Pidä muuri rivillä 2, mutta vie torni laudan toiseen laitaan.
    .done = Kun molemmat tornit ovat turvassa, kuningas ei voi viivyttää niitä kauan.

two-rooks-mate_too-tight = Valkea ei shakkaa vaan rakentaa toisen muurin. Mitä siitä seurasi?
    .hint = Onko kuningas uhattuna? Onko sillä siirtoa?
    .done = Saman tornin siirto ruutuun c8 olisi ollut matti.

two-rooks-mate_play-white = Tee nyt kaikki itse. Kuningas panee vastaan niin kauan kuin voi. Saat käyttää niin monta siirtoa kuin tarvitset.
    .hint = Tee toisella tornilla muuri ja shakkaa toisella. Pidä molemmat kaukana kuninkaasta.
    .done = Muuri, shakki, muuri, shakki: siinä koko temppu.

two-rooks-mate_play-black = Vielä kerran, nyt mustilla. Valkean kuningas on aluksi torniesi lähellä, joten katso ennen kuin shakkaat.
    .hint = Onko toinen torneistasi uhattuna? Vie se turvaan ja aloita sitten tikapuut.
    .done = Nyt osaat voittaa kahdella tornilla kummallakin värillä.
