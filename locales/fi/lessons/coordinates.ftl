lesson-coordinates = Ruutujen nimet
    .recap = Linjoilla on kirjaimet a–h ja riveillä numerot 1–8. Ruudun nimessä on ensin linja ja sitten rivi, esimerkiksi e4. Diagonaali on yksivärinen. Linjat a–d ovat kuningatarsivusta ja linjat e–h kuningassivusta.

coordinates_files = Ruutujono, joka kulkee pelaajalta toiselle, on linja. Linjoilla on kirjaimet: valkean vasemmalla puolella on a ja oikealla h. Laudalle on merkitty e-linja.

coordinates_pick-file = Etsi nyt itse yksi linja. Siinä on kahdeksan ruutua peräkkäin.
    .hint = Etsi kirjain laudan reunasta. Kulje siitä suoraan toiseen päähän.
    .done = Kaikilla kahdeksalla ruudulla on sama kirjain, c.

coordinates_pick-rank = Ruutujono, joka kulkee laudan poikki vasemmalta oikealle, on rivi. Riveillä on numerot: valkean päässä on 1 ja mustan päässä 8.
    .hint = Etsi numero laudan reunasta. Kulje siitä suoraan laudan poikki.
    .done = Kaikilla kahdeksalla ruudulla on sama numero, 6.

coordinates_file-or-rank = Merkityt ruudut ovat yhdessä jonossa. Mikä sen nimi on?
    .hint = Onko ruuduilla sama kirjain vai sama numero? Onko jono silloin linja vai rivi?
    .done = Linjoilla on kirjaimet ja riveillä numerot, ei koskaan toisin päin.
    .option-file-three = Linja 3
    .option-rank-c = Rivi c
    .option-rank-three = Rivi 3
    .why-file-three = Linjoilla on kirjaimet, ja ne kulkevat pelaajalta toiselle. Tämä jono kulkee poikittain.
    .why-rank-c = Rivi se on, mutta riveillä on numerot. Kirjaimet kuuluvat linjoille.

coordinates_names = Jokainen ruutu on yhdellä linjalla ja yhdellä rivillä, ja niistä se saa nimensä. Kirjain tulee ensin. Merkitty ruutu on e-linjalla ja rivillä 4, joten se on e4.

coordinates_find-squares = Etsi ruutuja nimen perusteella. Kirjain kertoo linjan ja numero rivin.
    .hint = Etsi kirjain reunasta. Kulje sitten linjaa pitkin, kunnes olet numeron kohdalla.

coordinates_from-black = Nyt olet mustan puolella. Ruutujen nimet eivät muutu, joten a-linja on oikealla ja rivi 1 kaukana.
    .hint = Tältä puolelta kirjaimet kulkevat oikealta vasemmalle, ja numerot pienenevät sinusta poispäin.
    .done = Kumpikin pelaaja käyttää samasta ruudusta samaa nimeä.

coordinates_diagonal = Diagonaalit tunnet lähetin siirroista: ne ovat viistoja ruutujonoja, joissa ruutujen kulmat koskettavat toisiaan. Yhdeltä diagonaalilta on merkitty kaksi ruutua. Seuraa sitä molempiin suuntiin laudan reunaan asti.
    .hint = Joka askel vie yhden linjan oikealle ja yhden rivin ylös.
    .done = Diagonaalin kaikki ruudut ovat samanvärisiä. Nämä ovat tummia.

coordinates_wings = Kuninkaat aloittavat e-linjalta, joten linjat e–h ovat kuningassivusta. Linjat a–d ovat kuningatarsivusta. Valitse merkityistä ruuduista ne, jotka ovat kuningassivustalla.
    .hint = Vain kirjain ratkaisee. Onko se e, f, g tai h?
    .done = Kuningassivusta on valkeasta katsoen oikealla ja mustasta katsoen vasemmalla.

coordinates_halves = Rivit 1–4 ovat valkean laudanpuolisko ja rivit 5–8 mustan. Valitse merkityistä ruuduista ne, jotka ovat sekä mustan puoliskolla että kuningatarsivustalla.
    .hint = Kirjaimen pitää olla a–d ja numeron 5–8.
    .done = Mustan paikalta katsoen tuo laudan neljännes on lähellä sinua, oikealla.

coordinates_long-diagonal = Kummallakin pelaajalla on vaalea kulma oikealla. Näitä kulmia yhdistää pitkä diagonaali. Etsi se.
    .hint = Aloita valkean oikeasta kulmasta. Joka askel vie yhden linjan vasemmalle ja yhden rivin ylös.
    .done = Se kulkee ruudusta h1 ruutuun a8, ja sen jokainen ruutu on vaalea.
