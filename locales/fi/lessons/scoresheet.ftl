lesson-scoresheet = Pöytäkirjan pitäminen
    .recap = Kirjoita kummankin pelaajan siirrot, jokainen vasta sen tekemisen jälkeen. Yksi numero kattaa valkean ja mustan siirron. 1-0 on valkean voitto, 0-1 mustan voitto ja ½-½ tasapeli. Kirjoissa ! on hyvän ja ? huonon siirron merkki.

scoresheet_sheet = Kerhopelissä kirjoitat kummankin siirrot pöytäkirjaan, jokaisen vasta sen tekemisen jälkeen. Numeron perässä on ensin valkean siirto ja sitten mustan. Yhden pelaajan osuus on puolisiirto.

scoresheet_keep-score = Uusi peli alkaa. Pidä pöytäkirjaa kummankin kolmesta ensimmäisestä siirrosta. Numerot ovat valmiina.
    .hint = Kirjoita puolisiirto kerrallaan, sekä valkean että mustan.
    .done = Kolme siirtoa eli kuusi puolisiirtoa. Nyt kuka tahansa voi pelata pelin uudestaan pöytäkirjastasi.

scoresheet_three-dots = Kirjoissa valkean puolisiirron tilalla voi olla kolme pistettä. Mikä nappula liikkuu siirrossa 3...{ MOVE("Bd6") }?
    .hint = Pisteiden jälkeen tulee mustan siirto.

scoresheet_slip = Kaverisi ei saa pelattua peliään uudestaan, koska yksi siirto on kirjoitettu väärin. Seuraa pöytäkirjaa alkuasemasta ja etsi virhe.
    .hint = Pidä mielessä, missä kukin sotilas on. Pääseekö se todella sinne?
    .done = Ehkä kaverisi tarkoitti siirtoa { MOVE("d3") }. Yksi väärä kirjain riittää pilaamaan pöytäkirjan.

scoresheet_second-slip = Tässäkin pöytäkirjassa on virhe. Pelaa se läpi mielessäsi ja tarkista, että jokaisen nappulan tie on vapaa.
    .hint = Minkä sotilaan pitää siirtyä ennen kuin kukin lähetti pääsee ulos?
    .done = Ehkä kirjoittaja sekoitti kaksi siirtoa. Tarkista pöytäkirjaasi jo pelin aikana.

scoresheet_results = Lopuksi kumpikin allekirjoittaa tuloksen. Valkean pisteet tulevat ensin. Voitosta saa 1, tappiosta 0 ja tasapelistä ½, siis 1-0, 0-1 tai ½-½. Tasapeliehdotus merkitään siirron viereen näin: (=).

scoresheet_result = Tämä lyhyt peli on ohi. Mikä tulos kirjoitetaan pöytäkirjaan?
    .hint = Kumpi teki matin? Ja kumman pisteet kirjoitetaan ensin?
    .option-white = 1-0
    .option-black = 0-1
    .option-draw = ½-½
    .why-white = Se on valkean voitto, mutta juuri valkea joutui mattiin.
    .why-draw = Se on tasapeli. Valkean kuningas on shakissa, eikä mikään pelasta sitä.

scoresheet_marks = Kirjoissa siirtoja arvioidaan merkeillä: ! on hyvä ja !! loistava siirto, ? on virhe ja ?? vakava virhe. !? on mielenkiintoinen ja ?! kyseenalainen siirto. Omaan pöytäkirjaan näitä ei kirjoiteta.

scoresheet_which-mark = Valkea pelasi juuri 4.{ MOVE("Nxe5") } ja löi sotilaan. Sotilas oli kuitenkin suojattu, ja valkea menettää ratsun melkein ilmaiseksi. Mikä merkki sopii?
    .hint = Onko ratsu sotilaasta hyvä vaihto?
    .option-brilliant = !!
    .option-good = !
    .option-blunder = ??
    .why-brilliant = Sen saa loistava siirto, vaikkapa voittava uhraus. Tämä vain menettää upseerin.
    .why-good = Sen saa hyvä siirto. Ei ole hyvä antaa 3 pistettä ja saada 1.

scoresheet_punish = Kirjassa valkean viime siirto on 3.{ MOVE("Qg4") }?? Näytä, miksi se ansaitsi kaksi kysymysmerkkiä.
    .hint = Seuraa diagonaaleja, jotka vievät valkean kuningattaren luo.
    .done = Kun näet kirjassa merkin ??, etsi vastaus, joka rankaisee virheestä.

scoresheet_other-letters = Jokainen saa käyttää oman kielensä kirjaimia. Saksaksi K, D, T, L ja S ovat kuningas, kuningatar, torni, lähetti ja ratsu. Mustilla pelaava saksalainen kirjoittaa Se7. Mikä nappula liikkuu?
    .hint = Yhdistä kirjaimet nappuloihin järjestyksessä. S on viimeinen.
    .done = Ruudut ovat kaikkialla samat, mutta varo: englanniksi R on torni, suomeksi ratsu. Kirjoissa on kirjainten tilalla usein pienet kuvat.

scoresheet_to-the-end = Pelaat mustilla, ja peli on melkein ohi. Kirjoita pöytäkirja loppuun. Muista kaikki lyönnit ja merkit.
    .hint = Muista: x on lyönti, + shakki ja # matti.
    .done = Kirjoita nyt 0-1, allekirjoita molemmat pöytäkirjat ja kättele.
