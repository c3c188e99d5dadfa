lesson-mate-in-two = Kahden siirron matti
    .recap = Kahden siirron matissa teet siirron, jonka jälkeen voit tehdä matin, pelasi vastustaja mitä tahansa. Katso ensin shakit, myös ne, joissa menetät nappulan, ja mieti jokainen vastaus. Jos mikään shakki ei toimi, etsi hiljainen siirto, jonka uhkaa ei voi torjua.

mate-in-two_show-plan = Kahden siirron matissa sinä siirrät, vastustaja vastaa ja sinä teet matin. Sen pitää toimia jokaista vastausta vastaan. Aloita shakeista, koska niihin on niin vähän vastauksia.

mate-in-two_drive-the-king = Kuningattaresi ja lähettisi tähtäävät samaan sotilaaseen. Shakkaa, kuvittele, minne kuninkaan on mentävä, ja shakkaa uudestaan.
    .hint = Kun kuningas astuu ruutuun f8, sen omat nappulat ovat sen tiellä.
    .done = Mustalla oli vain yksi vastaus, joten näit matin jo etukäteen.

mate-in-two_two-minor-pieces = Musta löi juuri kuningattaresi, mutta ei olisi kannattanut. Lähettisi ja kaksi ratsuasi saavat kuninkaan ansaan ilmankin sitä.
    .hint = Aloita shakilla ruudusta f7, jossa ratsu suojaa lähettiäsi.
    .done = Matti päättää pelin, olit sitten kuinka monta pistettä jäljessä tahansa.

mate-in-two_show-sacrifice = Kun nappulan antaa pois tahallaan, se on uhraus. Valkea uhraa kuningattaren, koska mustan ainoan vastauksen jälkeen torni tekee matin. Katso jokainen shakki, hassultakin näyttävä.

mate-in-two_smothered = Valkean kuninkaalla on vain yksi vapaa ruutu. Pakota valkean oma nappula täyttämään se.
    .hint = Uhraa kuningattaresi ruutuun, josta kuningas ei voi lyödä sitä. Sitten ratsun shakki riittää.
    .done = Ratsu tekee matin, kun kuningas on omien nappuloidensa saartama. Tämä on pussimatti.

mate-in-two_lure-away = Tornisi ja lähettisi tähtäävät ruutuun d8, mutta musta ratsu tukkii d-linjan. Pakota se lähtemään.
    .hint = Etsi shakki, jonka vain ratsu voi torjua.
    .done = Ratsun oli lyötävä kuningattaresi, ja linja aukesi. Paul Morphy voitti pelin näin vuonna 1858.

mate-in-two_open-the-file = Ratsusi vartioi ruutuja g1 ja g3, joten valkean kuningas on jumissa reunassa. Kunpa h-linja olisi auki tornillesi!
    .hint = Lyö ruudun h2 sotilas ja shakkaa samalla, maksoi mitä maksoi.
    .done = Kuningattaresi avasi linjan, ja torni ja ratsu hoitivat loput.

mate-in-two_quiet-move = Ensimmäinen siirto voi olla myös hiljainen: ei shakkia eikä lyöntiä. Uhka riittää, jos sitä ei voi torjua.
    .hint = Sotilaasi vartioi ruutua g7. Tuo kuningatar paikkaan, josta se yltää siihen ruutuun.
    .done = Musta sai siirtää vapaasti mutta ei voinut mitenkään puolustaa ruutua g7.

mate-in-two_two-bishops = Lähettisi ruudussa f5 vartioi ruutuja c2 ja b1. Toinen lähetti voisi tehdä matin, jos ruudun b2 sotilas olisi muualla.
    .hint = Lyö jotakin ja shakkaa samalla, jotta sotilaan on pakko lyödä takaisin.
    .done = Lähettien diagonaalit menevät ristiin, ja valkean omat nappulat tukkivat loput ruudut.

mate-in-two_every-defence = Uhrasit kuningattaresi saadaksesi kuninkaan d-linjalle. Se voi paeta kahteen suuntaan, joten pidä matti valmiina kumpaankin.
    .hint = Vain kaksoisshakki estää mustaa lyömästä tai siirtämästä väliin. Mikä niistä vartioi myös ruutua e7?
    .done = Jos kuningas menee ruutuun c7, lähetti tekee matin ruudusta d8. Jos se menee ruutuun e8, matin tekee torni ruudusta d8.
