lesson-dead-position = Kun kukaan ei voi voittaa
    .recap = Asema on kuollut, kun mitkään lailliset siirrot eivät voi johtaa mattiin. Silloin tulee heti tasapeli. Kuningas ja yksi lähetti tai ratsu eivät riitä mattiin yksinäistä kuningasta vastaan. Lukkiutuneet sotilaatkin voivat estää matin. Jos matti on mahdollinen, peli jatkuu.

dead-position_bare-kings = Kaksi yksinäistä kuningasta ei voi edes shakata toisiaan. Kun mitkään lailliset siirrot eivät voi johtaa mattiin, asema on kuollut. Tasapeli tulee heti, vaatimatta.

dead-position_last-pawn = Valkean viimeinen sotilas tuli liian lähelle. Päätä peli nyt.
    .hint = Millä valkea voisi tehdä matin ilman tuota sotilasta?
    .done = Vain kuninkaat ovat jäljellä: asema on kuollut.

dead-position_one-bishop = Johdat kokonaisella lähetillä, ja mustan kuningas on kulmassa. Mikä on tilanne?
    .hint = Yritä kuvitella matti. Mikä vartioisi toisen värin ruutuja?
    .done = Yksi lähetti ei riitä mattiin yksinäistä kuningasta vastaan, eikä yksi ratsukaan. Tätä sanotaan riittämättömäksi materiaaliksi.

dead-position_one-pawn = Nyt sinulla on vain sotilas, joka on lähettiä halvempi. Mikä on tilanne?
    .hint = Sotilaan ei tarvitse pysyä sotilaana.
    .done = Sotilaasta voi tulla kuningatar, joka tekee matin. Peli siis jatkuu.

dead-position_two-knights = Kahdella ratsulla ei saa tehtyä mattia, jos kuningas on varovainen. Musta on kuitenkin ollut huolimaton. Näytä, ettei tämä asema ole kuollut.
    .hint = Mustan kuninkaalla ei ole vapaata ruutua. Toisen ratsun pitää jäädä vartioimaan ruutua g8.
    .done = Asema on kuollut vain, jos matti on mahdoton pahimpienkin virheiden jälkeen.

dead-position_two-bishops = Kummallakin on yksi lähetti, ja ne kulkevat eri väreillä. Asema näyttää kuolleelta, mutta valkean lähetti on oman kuninkaansa tiellä.
    .hint = Kuninkaasi vartioi ruutuja a2 ja b2. Shakkaa pitkää diagonaalia pitkin.
    .done = Tämä asema ei siis ollut kuollut. Jos lähetit kulkisivat samalla värillä, asema olisi kuollut.

dead-position_locked = Laudalla on kuusi sotilasta, ja mistä tahansa niistä voisi tulla kuningatar. Vai voisiko? Mikä on tilanne?
    .hint = Voiko mikään sotilas liikkua? Pääseekö kumpikaan kuningas koskaan sotilaiden ohi?
    .done = Sotilaat eivät voi liikkua, eivätkä kuninkaat pääse läpi. Asema voi olla kuollut, vaikka laudalla on paljon nappuloita.

dead-position_gap = Nytkään mikään sotilas ei voi liikkua. Katso muuria tarkasti. Mikä on tilanne?
    .hint = Etsi reitti, jota kuningas voisi kulkea joutumatta shakkiin.
    .done = Kuningas voisi kiertää h-linjan kautta ja lyödä sotilaan, joten peli jatkuu.

dead-position_close-the-wall = Valkean kuningas haluaisi kävellä sisään kuningassivustalta. Sulje viimeinen ovi, jotta kumpikaan ei voi enää voittaa.
    .hint = Yksi sotilas voi vielä liikkua. Mistä se vartioi viimeistä avointa ruutua?
    .done = Muuri on ummessa, ja peli päättyy heti tasan.

dead-position_keep-it-alive = Viimeinen sotilaasi on valmis korotettavaksi. Valitse huolella: kolme neljästä nappulasta päättäisi pelin tasan.
    .hint = Vältä patti ja ota nappula, joka riittää mattiin.
    .done = Kuningatar tekee patin. Lähetillä tai ratsulla asema on kuollut. Torni voittaa.
