lesson-setup = Nappulat paikoilleen
    .recap = Kulmasta keskelle päin: torni, ratsu, lähetti. Kuningatar seisoo omalla värillään, kuningas sen vieressä ja sotilaat edessä. Valkea aloittaa, ja sitten siirretään vuorotellen.

setup_pawns = Kummallakin pelaajalla on aluksi 16 nappulaa, kuutta eri lajia. Eturivissä on kahdeksan sotilasta. Niiden takana seisovia kahdeksaa nappulaa sanotaan upseereiksi.

setup_from-the-corners = Tornit seisovat kulmissa. Niiden vieressä ovat ratsut, jotka näyttävät hevosilta. Sitten tulevat lähetit.

setup_find-knights = Kummallakin pelaajalla on kaksi tornia, kaksi ratsua ja kaksi lähettiä. Etsi molempien pelaajien ratsut.
    .hint = Ratsu aloittaa tornin ja lähetin välistä.
    .done = Ratsut aloittavat b-linjalta ja g-linjalta.

setup_white-officers = Kuusi valkean upseeria on vielä laatikossa. Aseta ne alkuruutuihinsa.
    .hint = Kulmasta keskelle päin: torni, ratsu, lähetti.
    .done = Vasen ja oikea puoli ovat toistensa peilikuvat, ja kuningatar ja kuningas ovat keskellä.

setup_her-colour = Kaksi keskimmäistä ruutua on varattu kuningattarelle ja kuninkaalle. Kuningatar aloittaa omalta väriltään: valkea vaaleasta ruudusta, musta tummasta. Kuningattaret on merkitty.

setup_royal-pairs = Kuningattaret ja kuninkaat puuttuvat. Aseta kaikki neljä paikoilleen.
    .hint = Kuningatar tulee omalle värilleen. Valkean oikea kulma h1 on vaalea: laske värit siitä.
    .done = Kuningattaret ovat vastakkain d-linjalla ja kuninkaat e-linjalla.

setup_find-the-slip = Joku on asettanut nappulat kiireessä. Kaksi niistä on vaihtanut paikkaa. Valitse molemmat.
    .hint = Ovatko kuningattaret vastakkain?
    .done = Mustan kuningatar kuuluu tummaan ruutuun d8. Tämä on hyvin tavallinen erehdys.

setup_black-officers = Istu nyt mustan paikalle ja aseta kaikki kahdeksan mustan upseeria. Ne tulevat laatikosta sekaisin.
    .hint = Jokaista mustaa upseeria vastapäätä on samalla linjalla samanlainen valkea.
    .done = Mustan paikalta katsoen kuningatar on kuninkaan oikealla puolella, valkean paikalta vasemmalla.

setup_who-starts = Lauta on valmis, ja musta haluaisi jo aloittaa. Yritä siirtää mustan sotilas ruudusta e7 ruutuun e6.
    .done = Valkea tekee aina pelin ensimmäisen siirron.

setup_take-turns = Valkea aloitti sotilaalla. Yritä tehdä valkealla heti toinen siirto: sotilas ruudusta d2 ruutuun d3.
    .done = Pelaajat tekevät vuorotellen yhden siirron. Kukaan ei saa siirtää kahdesti eikä jättää vuoroa väliin.

setup_kingside-officers = Laudan sivustat on nimetty kuninkaan ja kuningattaren mukaan. Valitse kaikki valkean upseerit, jotka aloittavat kuningassivustalta, myös kuningas.
    .hint = Kuningassivusta on linjat e–h. Sotilaat eivät ole upseereita.
    .done = Kuningas, lähetti, ratsu ja torni. Nyt osaat asettaa nappulat paikoilleen oikeassakin pelissä.
