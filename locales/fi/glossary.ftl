term-chess = shakki
    .meaning = Kahden pelaajan peli, jota pelataan 64 ruudun laudalla ja jossa kumpikin yrittää tehdä toisen kuninkaasta matin.
    .also = šakki; shakkipeli

term-game = peli
    .meaning = Yksi kokonainen ottelu ensimmäisestä siirrosta voittoon tai tasapeliin.

term-player = pelaaja
    .meaning = Toinen pelin kahdesta osapuolesta: toisella on valkeat nappulat ja toisella mustat.

term-opponent = vastustaja
    .meaning = Se, jota vastaan pelaat.
    .also = vastapelaaja

term-white = valkea
    .meaning = Pelaaja, jolla on vaaleat nappulat ja joka siirtää ensin.
    .also = valkoinen

term-black = musta
    .meaning = Pelaaja, jolla on tummat nappulat ja joka siirtää toisena.

term-piece = nappula
    .meaning = Kuningas, kuningatar, torni, lähetti, ratsu tai sotilas; kummallakin pelaajalla on niitä aluksi 16.
    .also = shakkinappula

term-officer = upseeri
    .meaning = Mikä tahansa muu nappula kuin sotilas: kuningas, kuningatar, torni, lähetti tai ratsu.

term-king = kuningas
    .meaning = Nappula, jota sinun täytyy varjella; se astuu yhden ruudun mihin suuntaan tahansa.

term-queen = kuningatar
    .meaning = Vahvin nappula; se kulkee riviä, linjaa tai diagonaalia pitkin niin pitkälle kuin tie on vapaa.
    .also = daami

term-rook = torni
    .meaning = Nappula, joka kulkee riviä tai linjaa pitkin niin pitkälle kuin tie on vapaa.

term-bishop = lähetti
    .meaning = Nappula, joka kulkee diagonaaleja pitkin ja pysyy siksi aina samanvärisissä ruuduissa.

term-knight = ratsu
    .meaning = Nappula, jonka hyppy on kuin L-kirjain: kaksi ruutua suoraan ja yksi sivulle.
    .also = hevonen

term-pawn = sotilas
    .meaning = Pienin nappula; se astuu suoraan eteenpäin, lyö yhden ruudun päähän etuviistoon eikä koskaan peräänny.

term-piece-value = nappulan arvo
    .meaning = Karkea arvio nappulan voimasta pisteinä: sotilas 1, ratsu 3, lähetti 3, torni 5 ja kuningatar 9.
term-material = materiaali
    .meaning = Pelaajan kaikki nappulat arvojensa mukaan laskettuina.

term-board = lauta
    .meaning = Shakin pelialusta, jossa on kahdeksan kertaa kahdeksan eli 64 vaaleaa ja tummaa ruutua.
    .also = shakkilauta

term-square = ruutu
    .meaning = Yksi laudan 64 paikasta; siihen mahtuu vain yksi nappula.

term-light-square = vaalea ruutu
    .meaning = Yksi laudan 32 vaaleasta ruudusta; pelaajan oikeaa kättä lähin kulma on vaalea.
    .also = valkea ruutu

term-dark-square = tumma ruutu
    .meaning = Yksi laudan 32 tummasta ruudusta; pelaajan vasenta kättä lähin kulma on tumma.
    .also = musta ruutu

term-rank = rivi
    .meaning = Kahdeksan ruudun jono laudan sivulta toiselle; sen nimi on numero 1–8.
    .also = vaakarivi

term-file = linja
    .meaning = Kahdeksan ruudun jono pelaajalta toiselle; sen nimi on kirjain a–h.
    .also = pystyrivi

term-diagonal = diagonaali
    .meaning = Viisto jono samanvärisiä ruutuja, jotka koskettavat toisiaan kulmistaan.
    .also = viistorivi; halkaisija

term-long-diagonal = pitkä diagonaali
    .meaning = Diagonaali, joka kulkee kulmasta kulmaan: ruudusta a1 ruutuun h8 tai ruudusta h1 ruutuun a8.

term-back-rank = takarivi
    .meaning = Pelaajaa lähin rivi, jolta hänen kuninkaansa aloittaa: valkealla rivi 1 ja mustalla rivi 8.
    .also = perusrivi; perärivi

term-kingside = kuningassivusta
    .meaning = Se laudan puolisko, jolta kuninkaat aloittavat: linjat e, f, g ja h.
    .also = kuninkaan puoli

term-queenside = kuningatarsivusta
    .meaning = Se laudan puolisko, jolta kuningattaret aloittavat: linjat a, b, c ja d.
    .also = daamisivusta

term-centre = keskusta
    .meaning = Laudan neljä keskimmäistä ruutua: d4, e4, d5 ja e5.

term-coordinates = koordinaatit
    .meaning = Linjan kirjain ja rivin numero, joista tulee ruudun nimi, esimerkiksi e4.

term-position = asema
    .meaning = Se, missä kaikki nappulat tietyllä hetkellä ovat ja kenen vuoro on.

term-start-position = alkuasema
    .meaning = Kaikkien 32 nappulan paikat ennen ensimmäistä siirtoa.

term-move = siirto
    .meaning = Se, mitä pelaaja tekee yhdellä vuorolla; pöytäkirjassa yhteen numeroituun siirtoon kuuluu sekä valkean että mustan vuoro.

term-to-move = siirtää
    .meaning = Viedä oma nappula ruudusta toiseen niin kuin säännöt sallivat.
    .also = liikkua

term-half-move = puolisiirto
    .meaning = Yhden pelaajan yksi vuoro eli puolet pöytäkirjan numeroidusta siirrosta.

term-turn = siirtovuoro
    .meaning = Hetki, jolloin sinun pitää siirtää: pelaajat siirtävät vuorotellen, eikä vuoroa saa jättää väliin.
    .also = vuoro

term-legal-move = laillinen siirto
    .meaning = Siirto, jonka säännöt sallivat.
    .also = sääntöjen mukainen siirto

term-illegal-move = laiton siirto
    .meaning = Siirto, joka rikkoo sääntöjä, esimerkiksi jättää oman kuninkaan shakkiin; se pitää perua.
    .also = virhesiirto; sääntöjen vastainen siirto

term-capture = lyönti
    .meaning = Siirto, jolla vastustajan nappula otetaan laudalta.
    .also = lyöminen

term-to-capture = lyödä
    .meaning = Ottaa vastustajan nappula laudalta; oma nappulasi tulee sen ruutuun, paitsi ohestalyönnissä.
    .also = syödä
term-trade = vaihto
    .meaning = Sinä lyöt nappulan, ja vastustaja lyö takaisin.
    .also = vaihtaa; vaihtokauppa

term-to-attack = uhata
    .meaning = Tähdätä ruutuun niin, että nappulasi voisi lyödä siinä olevan vastustajan nappulan.
    .also = hyökätä; uhkaus; uhka

term-to-defend = suojata
    .meaning = Vartioida omaa nappulaa niin, että voit lyödä takaisin, jos se lyödään.
    .also = puolustaa

term-to-block = siirtää väliin
    .meaning = Siirtää nappula uhkaajan ja uhatun nappulan väliin.
    .also = torjua; blokata

term-check = shakki
    .meaning = Kuninkaaseen kohdistuva uhka, joka pitää torjua heti seuraavalla siirrolla.

term-in-check = shakissa
    .meaning = Kuninkaasi on shakissa, kun vastustajan nappula uhkaa sitä; silloin pitää paeta, siirtää väliin tai lyödä uhkaaja.
    .also = uhattuna

term-double-check = kaksoisshakki
    .meaning = Kahden nappulan yhtäaikainen shakki, jonka voi torjua vain kuninkaan siirrolla.

term-discovered-check = paljastusshakki
    .meaning = Shakki, joka syntyy, kun nappula väistyy toisen tieltä.
    .also = avoshakki

term-discovered-attack = paljastushyökkäys
    .meaning = Uhka, joka syntyy, kun nappula väistyy toisen tieltä.

term-checkmate = matti
    .meaning = Shakki, jota mikään laillinen siirto ei torju; sen tekijä voittaa pelin.
    .also = shakkimatti

term-mate-in-one = yhden siirron matti
    .meaning = Asema, jossa vuorossa oleva pelaaja voi tehdä matin heti.

term-back-rank-mate = takarivin matti
    .meaning = Tornin tai kuningattaren tekemä matti takarivillä, kun kuningas on omien nappuloidensa vankina.
    .also = perusrivimatti; perärivimatti

term-smothered-mate = pussimatti
    .meaning = Ratsun tekemä matti, kun kuninkaan omat nappulat täyttävät kaikki ruudut sen ympärillä.
    .also = tukahdutusmatti
term-ladder-mate = tikapuumatti
    .meaning = Kahden tornin matti, jossa tornit ajavat vuorotellen kuningasta kohti reunaa.
    .also = tikapuut
term-fools-mate = narrinmatti
    .meaning = Kaikkein nopein matti: kuningatar tekee matin jo toisella siirrolla.

term-stalemate = patti
    .meaning = Tasapeli, jossa vuorossa oleva pelaaja ei ole shakissa eikä voi tehdä yhtään laillista siirtoa.

term-castling = linnoitus
    .meaning = Kahden nappulan yhteinen siirto: kuningas kulkee kaksi ruutua tornia kohti, ja torni tulee ruutuun, jonka kuningas ylitti.
    .also = linna

term-to-castle = linnoittaa
    .meaning = Siirtää yhdellä siirrolla kuningasta kaksi ruutua tornia kohti ja torni ruutuun, jonka kuningas ylitti.
    .also = linnoittautua; linnoittua

term-castling-short = lyhyt linnoitus
    .meaning = Linnoitus h-linjan tornin kanssa: kuningas tulee g-linjalle ja torni f-linjalle.
    .also = lyhyt linna

term-castling-long = pitkä linnoitus
    .meaning = Linnoitus a-linjan tornin kanssa: kuningas tulee c-linjalle ja torni d-linjalle.
    .also = pitkä linna

term-castling-right = linnoitusoikeus
    .meaning = Oikeus linnoittaa tietyn tornin kanssa; sen menettää lopullisesti, kun kuningas tai se torni liikkuu.

term-en-passant = ohestalyönti
    .meaning = Lyönti, jossa sotilas lyö juuri viereensä kaksi ruutua edenneen vastustajan sotilaan niin kuin se olisi edennyt vain yhden.

term-double-step = kahden ruudun siirto
    .meaning = Sotilaan siirto kaksi ruutua suoraan eteenpäin; sen saa tehdä vain sotilaan ensimmäisenä siirtona ja vain, jos molemmat ruudut ovat tyhjiä.
    .also = kahden ruudun eteneminen

term-promotion = korotus
    .meaning = Viimeiselle riville päässeen sotilaan vaihtaminen samanväriseksi kuningattareksi, torniksi, lähetiksi tai ratsuksi.
    .also = korottaminen

term-underpromotion = alikorotus
    .meaning = Sotilaan korottaminen torniksi, lähetiksi tai ratsuksi kuningattaren sijasta.

term-pin = kiinnitys
    .meaning = Tilanne, jossa uhatun nappulan takana on sen kuningas tai muu arvokkaampi nappula, joka paljastuisi, jos se väistäisi.
    .also = sidonta

term-pinned-piece = kiinnitetty nappula
    .meaning = Nappula, joka ei voi väistää paljastamatta uhalle kuningastaan tai muuta arvokkaampaa nappulaa.
    .also = sidottu nappula

term-absolute-pin = ehdoton kiinnitys
    .meaning = Kiinnitys kuninkaaseen: kiinnitettyä nappulaa ei saa siirtää pois välistä.
    .also = absoluuttinen kiinnitys

term-relative-pin = suhteellinen kiinnitys
    .meaning = Kiinnitys muuhun nappulaan kuin kuninkaaseen: välistä saa lähteä, mutta takana olevan nappulan voi menettää.

term-fork = haarukka
    .meaning = Tilanne, jossa yksi nappula uhkaa yhtä aikaa kahta tai useampaa vastustajan nappulaa.
    .also = haarukointi

term-skewer = varrastus
    .meaning = Arvokkaan nappulan uhkaaminen niin, että sen väistäessä voit lyödä sen takana olevan nappulan.
    .also = varras; piikki; lävistys
term-remove-defender = suojaajan poistaminen
    .meaning = Suojaajan lyöminen, ajaminen tai houkutteleminen pois, jotta sen suojaaman nappulan voi lyödä.
term-trapped-piece = ansaan jäänyt nappula
    .meaning = Nappula, jolla ei ole yhtään turvallista ruutua.
    .also = ansa; nappula ansassa

term-hanging-piece = suojaamaton nappula
    .meaning = Uhattu nappula, jolla ei ole suojaajaa ja jonka voi siksi lyödä ilmaiseksi.
    .also = ilmainen nappula; riippuva nappula

term-sacrifice = uhraus
    .meaning = Nappulan antaminen pois tahallaan, jotta saisi jotakin parempaa, vaikkapa matin.

term-fianchetto = sivustointi
    .meaning = Lähetin tuominen pitkälle diagonaalille ruutuun b2, g2, b7 tai g7, kun sotilas on ensin siirretty siitä pois.
    .also = fianchetto; lähetin sivustointi

term-zugzwang = siirtopakko
    .meaning = Asema, jossa haluaisit jättää vuorosi väliin, koska jokainen laillinen siirto on haitaksi.

term-opposition = oppositio
    .meaning = Kuninkaat ovat vastakkain ja välissä on yksi ruutu; vuorossa olevan on väistyttävä.

term-touch-move = kosketussääntö
    .meaning = Jos kosket tahallasi omaan nappulaan, sitä pitää siirtää, ja jos kosket vastustajan nappulaan, se pitää lyödä, mikäli se on laillista.
    .also = kosketus

term-jadoube = korjaan
    .meaning = Sano näin omalla vuorollasi ennen kuin oikaiset nappulaa, niin sitä ei tarvitse siirtää.
    .also = j'adoube

term-arbiter = tuomari
    .meaning = Henkilö, joka valvoo shakkikilpailussa sääntöjä ja ratkaisee pelaajien vaatimukset.

term-win = voitto
    .meaning = Peli päättyy sinun hyväksesi: teet matin, vastustaja luovuttaa tai hänen aikansa loppuu.

term-loss = tappio
    .meaning = Peli, jonka vastustajasi voittaa.
    .also = häviö

term-resign = luovuttaa
    .meaning = Antaa periksi kesken pelin; silloin häviät, paitsi jos vastustaja ei voisi mitenkään tehdä mattia.

term-draw = tasapeli
    .meaning = Peli, jota kumpikaan ei voita; kumpikin saa puoli pistettä.

term-offer-draw = ehdottaa tasapeliä
    .meaning = Pyytää vastustajaa päättämään peli tasan; tee se siirtosi jälkeen ennen kuin painat kelloa.

term-claim-draw = vaatia tasapeliä
    .meaning = Pyytää omalla vuorolla tuomarilta tasapeliä aseman toiston tai 50 siirron säännön perusteella; vastustajan suostumusta ei tarvita.

term-draw-agreement = sovittu tasapeli
    .meaning = Tasapeli, jota toinen ehdottaa ja jonka toinen hyväksyy, kun kumpikin on tehnyt ainakin yhden siirron.

term-threefold-repetition = aseman toisto kolmesti
    .meaning = Sama asema kolmatta kertaa niin, että sama pelaaja on vuorossa ja samat siirrot ovat mahdollisia; silloin tasapeliä saa vaatia.
    .also = kolminkertainen toisto

term-fivefold-repetition = viisinkertainen toisto
    .meaning = Sama asema viidettä kertaa, jolloin tasapeli tulee heti ja vaatimatta.
term-perpetual-check = ikuinen shakki
    .meaning = Shakkien sarja, jota kuningas ei pääse pakoon. Asema toistuu, ja peli päättyy tasan.
    .also = ikishakki

term-fifty-move-rule = 50 siirron sääntö
    .meaning = Tasapeliä saa vaatia, kun kumpikin pelaaja on tehnyt peräkkäin 50 siirtoa ilman lyöntiä tai sotilaan siirtoa.
    .also = viidenkymmenen siirron sääntö

term-seventy-five-move-rule = 75 siirron sääntö
    .meaning = Kun kumpikin on tehnyt 75 siirtoa ilman lyöntiä tai sotilaan siirtoa, tasapeli tulee vaatimatta, ellei viimeinen siirto ole matti.

term-insufficient-material = riittämätön materiaali
    .meaning = Nappuloita on niin vähän, ettei kumpikaan voi tehdä mattia, esimerkiksi kuningas ja lähetti pelkkää kuningasta vastaan; tulee tasapeli.

term-dead-position = kuollut asema
    .meaning = Asema, jossa mitkään lailliset siirrot eivät voi johtaa mattiin, joten tasapeli tulee heti.

term-clock = shakkikello
    .meaning = Kaksi kelloa samassa kotelossa; ne näyttävät, paljonko miettimisaikaa kummallakin on jäljellä.
    .also = kello

term-flag-fall = ajan loppuminen
    .meaning = Hetki, jolloin pelaajan aika on käytetty; hän häviää, paitsi jos vastustaja ei voisi mitenkään tehdä mattia.
    .also = läpän putoaminen
term-increment = lisäaika
    .meaning = Muutama sekunti, joka lisätään kelloosi jokaisella siirrolla.
    .also = inkrementti

term-notation = merkintätapa
    .meaning = Lyhyt tapa kirjoittaa shakkisiirrot muistiin.
    .also = siirtojen merkitseminen

term-algebraic-notation = algebrallinen merkintätapa
    .meaning = Tavallinen tapa kirjoittaa siirto: nappulan kirjain ja ruutu, johon se tulee, esimerkiksi { MOVE("Nf3") }.
    .also = algebrallinen merkitsemistapa

term-scoresheet = pöytäkirja
    .meaning = Paperi, johon kirjoitat kummankin pelaajan siirrot ja pelin tuloksen.

term-opening = avaus
    .meaning = Pelin alkuosa, jossa pelaajat valtaavat keskustaa, tuovat nappulansa peliin ja linnoittavat.
    .also = avausvaihe
term-development = kehitys
    .meaning = Ratsujen, lähettien ja muiden upseerien tuominen alkuruuduistaan peliin.
    .also = kehittää; kehittäminen
term-scholars-mate = koulumatti
    .meaning = Nopea matti, jossa kuningatar ja lähetti uhkaavat yhdessä kuninkaan viereistä heikkoa sotilasta.
    .also = suutarinmatti

term-middlegame = keskipeli
    .meaning = Avauksen jälkeinen pelin osa, jossa nappulat ovat pelissä ja niitä on vielä paljon.

term-endgame = loppupeli
    .meaning = Pelin viimeinen osa, jossa nappuloita on enää vähän.

term-brilliant-move = loistava siirto (!!)
    .meaning = Erittäin vahva siirto, jota on vaikea löytää; kirjoissa !! on sen merkki.

term-good-move = hyvä siirto (!)
    .meaning = Vahva siirto; kirjoissa ! on sen merkki.

term-interesting-move = mielenkiintoinen siirto (!?)
    .meaning = Siirto, jota kannattaa tutkia mutta joka ei ehkä ole paras; kirjoissa !? on sen merkki.

term-dubious-move = kyseenalainen siirto (?!)
    .meaning = Siirto, joka ei luultavasti ole hyvä; kirjoissa ?! on sen merkki.
    .also = epätarkkuus

term-mistake = virhe (?)
    .meaning = Huono siirto, joka heikentää asemaasi; kirjoissa ? on sen merkki.

term-blunder = vakava virhe (??)
    .meaning = Todella huono siirto, joka esimerkiksi menettää nappulan tai sallii matin; kirjoissa ?? on sen merkki.
    .also = karkea virhe; moka

term-puzzle = tehtävä
    .meaning = Asema, josta pitää löytää jotakin, vaikkapa matti tai nappulan voittava siirto.

term-lesson = oppitunti
    .meaning = Kurssin osa, joka opettaa yhden asian muutamalla lyhyellä tehtävällä.

term-hint = vihje
    .meaning = Pieni apu tehtävään; voit pyytää sitä aina, kun jäät jumiin.

term-solution = ratkaisu
    .meaning = Siirto tai siirtosarja, jolla tehtävä ratkeaa; niitä voi olla useampikin.
