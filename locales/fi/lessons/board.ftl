lesson-board = Lauta
    .recap = Kaksi pelaajaa, valkea ja musta, pelaa laudalla, jossa on 64 vaaleaa ja tummaa ruutua. Kummallakin on vaalea kulma oikealla. Tavoite on matti: vastustajan kuningasta uhataan niin, ettei mikään pelasta sitä.

board_first-move = Osaat jo siirtää kaikkia kuutta nappulaa. Lämmittele vanhan tutun kanssa: vie torni nuolen osoittaman tähden luo.
    .hint = Valitse nappula ja sitten tähti. Tai kirjoita kummankin paikka: ensin kirjain laudan alta, sitten numero laudan sivusta.
    .done = Katsotaan nyt itse lautaa.

board_welcome = Shakki on kahden pelaajan peli. Pelaajat istuvat vastakkain, ja välissä on lauta. Siinä on kahdeksan riviä ja joka rivissä kahdeksan ruutua.

board_first-square = Joissakin tehtävissä ei siirretä vaan etsitään ruutu. Valitse merkitty ruutu. Voit myös kirjoittaa sen nimen: kirjaimen laudan alta ja numeron laudan sivusta.
    .hint = Kirjaimet ovat laudan alareunassa ja numerot sen sivussa.
    .done = Näin osoitat ruutua. Jos jäät joskus jumiin, pyydä vihje.

board_corners = Yhteen vastaukseen voi kuulua monta ruutua. Valitse laudan neljä kulmaa.
    .hint = Vasemmassa reunassa on kirjain a ja oikeassa h. Numero 1 on lähimpänä sinua ja 8 kauimpana.
    .done = Kaksi kulmaa on vaaleita ja kaksi tummia.

board_how-many = Laudalla on kahdeksan riviä ja joka rivissä kahdeksan ruutua. Montako ruutua on yhteensä?
    .hint = Laske kahdeksan kertaa kahdeksan.
    .done = Puolet on vaaleita ja puolet tummia, kumpiakin 32.
    .option-sixteen = 16
    .option-sixty-four = 64
    .option-hundred = 100
    .why-sixteen = Siinä on vasta kaksi riviä. Rivejä on kahdeksan.
    .why-hundred = Se olisi kymmenen kertaa kymmenen. Shakkilaudalla ruutuja on kahdeksan kertaa kahdeksan.

board_light-and-dark = Vaaleat ja tummat ruudut vuorottelevat kuin lattialaatat. Merkitty ruutu on tumma. Valitse neljä vaaleaa ruutua sen vierestä.
    .hint = Jos ruuduilla on yhteinen sivu, ne ovat eriväriset. Jos vain kulmat koskettavat, ne ovat samanväriset.
    .done = Väri vaihtuu joka askeleella ylös, alas, vasemmalle tai oikealle.

board_light-on-right = Lauta pitää asettaa oikein päin. Oikeaa kättäsi lähimmän kulman täytyy olla vaalea. Muista: vaalea kulma oikealle.

board_turn-the-board = Istut pelaamaan, ja oikeaa kättäsi lähin kulma on tumma. Mitä teet?
    .hint = Vasenta kättäsi lähin kulma on vaalea. Miten saat vaalean kulman oikealle?
    .done = Nyt kummallakin pelaajalla on vaalea kulma oikealla.
    .option-nothing = En mitään, lauta käy miten päin vain
    .option-half = Käännän lautaa puoli kierrosta
    .option-quarter = Käännän lautaa neljänneskierroksen
    .why-nothing = Sääntöjen mukaan kummallakin pelaajalla pitää olla vaalea kulma oikealla.
    .why-half = Vastakkaiset kulmat ovat samanväriset, joten saisit taas tumman kulman.

board_two-sides = Toinen pelaa valkeilla nappuloilla, ja häntä sanotaan valkeaksi. Toinen pelaa mustilla ja on musta. Näin nappulat seisovat pelin alussa.

board_whose-pieces = Pelin aikana nappulat leviävät ympäri lautaa. Valitse kaikki, jotka kuuluvat mustalle.
    .hint = Katso nappulan väriä, älä ruudun väriä.
    .done = Nappulan omistaja ei vaihdu, seisoi se missä ruudussa tahansa.

board_other-chair = Nyt istut mustan paikalla, joten kirjaimet ja numerot kulkevat toisin päin. Valitse oikeaa kättäsi lähin kulma.
    .hint = Tältä puolelta katsottuna kirjain a on oikealla ja numero 8 lähimpänä sinua.
    .done = Sekin on vaalea. Sääntö pätee kumpaankin pelaajaan.

board_the-kings = Merkityt nappulat ovat kuninkaat. Voitat, kun uhkaat vastustajan kuningasta niin, ettei mikään pelasta sitä. Se on matti, ja peli päättyy siihen. Kuningasta ei koskaan oteta laudalta.

board_the-aim = Kaverisi ei ole koskaan pelannut shakkia. Hän kysyy, miten pelin voittaa. Mitä vastaat?
    .hint = Mieti sitä nappulaa, jota ei koskaan oteta laudalta.
    .done = Pian pääset itse tekemään matin.
    .option-checkmate = Uhkaa kuningasta niin, ettei se pelastu
    .option-take-king = Ota kuningas pois laudalta
    .option-take-all = Ota kaikki vastustajan nappulat
    .why-take-king = Kuningasta ei koskaan oteta laudalta. Peli päättyy heti, kun sitä uhataan eikä mikään pelasta sitä.
    .why-take-all = Nappuloiden ottamisesta on apua, mutta se ei ole tavoite. Voit voittaa, vaikka kaikki nappulat olisivat yhä laudalla.
