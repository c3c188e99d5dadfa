lesson-castling-rights = Milloin saa linnoittaa
    .recap = Nappula kuninkaan ja tornin välissä estää linnoituksen vain toistaiseksi. Jos torni on liikkunut, sen kanssa ei saa enää linnoittaa. Jos kuningas on liikkunut, ei saa linnoittaa kummallekaan puolelle. Palaaminen ei auta.

castling-rights_show-conditions = Linnoitukseen tarvitset kuninkaan ja tornin, jotka eivät ole vielä liikkuneet. Lisäksi kaikkien ruutujen niiden välissä pitää olla tyhjiä, joten pelin alussa ei voi linnoittaa.

castling-rights_piece-between = Valkean ratsu on lähtenyt ruudusta g1, eivätkä kuningas ja torni ole liikkuneet. Yritä tehdä lyhyt linnoitus.
    .done = Tämä estää linnoituksen vain toistaiseksi. Kun lähetti lähtee ruudusta f1, tie on vapaa.

castling-rights_clear-the-way = Tee tilaa kuningassivustalle ja linnoita sinne. Valkea pysyy sillä aikaa paikoillaan.
    .hint = Kuninkaasi ja ruudun h8 tornin välissä on kaksi nappulaa. Kumpikin tarvitsee yhden siirron.
    .done = Ratsu ulos, lähetti ulos, linnoitus: moni peli alkaa tällä suunnitelmalla.

castling-rights_knight-at-home = Musta on tuonut kuningattaren ja lähetin peliin ja haluaa nyt tehdä pitkän linnoituksen.
    .hint = Tornillakin on matka tehtävänä. Katso kaikki ruudut ruutujen e8 ja a8 välistä.
    .done = Kuningas ei ylitä ruutua b8, mutta torni ylittää. Kaikkien kolmen ruudun pitää olla tyhjiä.

castling-rights_king-came-back = Valkean kuningas kävi ruudussa e2 ja palasi kotiin. Kaikki näyttää valmiilta, joten yritä tehdä lyhyt linnoitus.
    .done = Yksikin kuninkaan siirto vie linnoitusoikeuden molemmilta puolilta pelin loppuun asti.

castling-rights_rook-came-back = Toinen torneistasi on käynyt muualla ja palannut. Liikkuneen tornin kanssa ei saa enää linnoittaa, mutta toisen kanssa saa.
    .hint = Ruudun h8 torni kävi ruudussa g8 ja palasi.
    .done = Tornin siirto vie linnoitusoikeuden vain sen omalta puolelta.

castling-rights_other-rook = Valkea siirsi juuri tornin ruudusta a1 ruutuun c1, ja musta vastasi. Nyt valkea haluaa tehdä lyhyen linnoituksen.
    .hint = Mitkä kaksi nappulaa tässä linnoittavat? Onko kumpikaan liikkunut?
    .done = Kuningas ja ruudun h1 torni eivät ole liikkuneet. Toisella tornilla ei ole väliä.

castling-rights_enemy-between = Mustan kuningas ja torni eivät ole liikkuneet. Musta haluaisi tehdä lyhyen linnoituksen ja lyödä matkalla lähetin.
    .hint = Ruutujen pitää olla tyhjiä. Onko sillä väliä, kenen nappula on tiellä?
    .done = Kumman tahansa nappula estää linnoituksen. Linnoituksessa ei koskaan lyödä mitään.

castling-rights_now-or-never = Valkean torni siirtyi ruudusta h1 ruutuun g1 ja takaisin. Kuningas ja toinen torni eivät ole liikkuneet. Minne valkea voi vielä myöhemmin linnoittaa?
    .hint = Tiellä olevat nappulat voivat lähteä. Tehtyä siirtoa ei saa tekemättömäksi.
    .done = Kuningassivusta on menetetty lopullisesti. Kuningatarsivusta on tukossa vain toistaiseksi.
    .option-either = Kummalle puolelle tahansa
    .option-neither = Ei kummallekaan puolelle
    .option-queenside = Vain kuningatarsivustalle
    .option-kingside = Vain kuningassivustalle
    .why-either = Ruudun h1 torni on liikkunut. Palaaminen ei tuo linnoitusoikeutta takaisin.
    .why-neither = Kuningas ja ruudun a1 torni eivät ole liikkuneet, ja välissä olevat nappulat voivat vielä lähteä.
    .why-kingside = Kuningassivustalla on väljempää, mutta sen torni on liikkunut. Se puoli on menetetty lopullisesti.

castling-rights_keep-the-right = Olet shakissa, ja väistäminen veisi linnoitusoikeutesi. Säilytä oikeus, mutta älä anna nappulaa pois.
    .hint = Siirrä nappula väliin ruutuun, jossa kuninkaasi suojaa sitä.
    .done = Kuninkaasi ei liikkunut, joten voit vielä linnoittaa myöhemmin.
