lesson-fifty-moves = 50 siirron sääntö
    .recap = Kun kumpikin on tehnyt 50 siirtoa ilman lyöntiä tai sotilaan siirtoa, vuorossa oleva saa vaatia tasapeliä. Lyönti tai sotilaan siirto nollaa laskurin. Kun kumpikin on tehnyt 75 siirtoa, tasapeli tulee vaatimatta, ellei viimeinen siirto ole matti.

fifty-moves_count = Pelin pitää edistyä. Kun kumpikin on tehnyt peräkkäin 50 siirtoa ilman lyöntiä tai sotilaan siirtoa, tasapeliä saa vaatia. Tämä on 50 siirron sääntö.

fifty-moves_fiftieth = Valkea on jahdannut kuningastasi pitkään ja tehnyt 50 siirtoa. Tee oma viideskymmenes siirtosi ja vaadi tasapeliä.
    .hint = Laskuri kasvaa jokaisesta siirrosta, joka ei ole lyönti eikä sotilaan siirto.
    .done = Valkealla oli viisikymmentä siirtoa aikaa löytää matti. Torni enemmän, ja silti vain tasapeli!

fifty-moves_keep-going = Nyt sinä haluat voittaa. Mitään ei ole lyöty aikoihin, ja seuraavalla siirrolla viisikymmentä tulisi täyteen. Nollaa laskuri.
    .hint = Lyönti ei ole ainoa tapa nollata laskuri.
    .done = Sotilaan siirto nollaa laskurin aivan kuten lyönti.

fifty-moves_who-resets = Laskurin luku on jo suuri. Mitkä mustat nappulat voisivat nollata sen seuraavalla siirrollaan?
    .hint = Etsi sotilaita, jotka voivat liikkua, ja nappuloita, jotka voivat lyödä. Shakki ei riitä.
    .done = Vain lyönnit ja sotilaan siirrot ovat edistystä. Shakki ja linnoitus eivät ole.

fifty-moves_each-side = Viimeisen lyönnin tai sotilaan siirron jälkeen valkea on tehnyt 25 siirtoa ja musta 25. ”Siitä tulee viisikymmentä!” sanoo musta. Mikä on tilanne?
    .hint = Montako siirtoa kummankin pitää tehdä?
    .done = Tarvitaan 50 valkean ja 50 mustan siirtoa. Olette vasta puolivälissä.

fifty-moves_sixty = Kumpikin on nyt tehnyt 60 siirtoa ilman lyöntiä tai sotilaan siirtoa. Kukaan ei ole sanonut mitään. Mikä on tilanne?
    .hint = Tapahtuuko viidenkymmenen kohdalla mitään itsestään?
    .done = Peli jatkuu, kunnes joku vaatii tasapeliä. Voit yhä vaatia sitä omalla vuorollasi.

fifty-moves_touched = Viisikymmentä siirtoa on täynnä. Tartut kuninkaaseesi siirtääksesi sitä, ja sitten muistat säännön. Saatko nyt vaatia tasapeliä?
    .hint = Miten tasapeliehdotuksen kävi, kun nappulaan koskettiin?
    .done = Sama pätee aseman toistoon: vaadi ennen kuin kosket mihinkään.
    .option-yes = Saan, en ole vielä siirtänyt
    .option-never = En, enkä enää koko pelissä
    .option-later = En, mutta myöhemmällä vuorolla saan
    .why-yes = Kun olet koskenut nappulaan siirtääksesi sitä, et voi vaatia sillä vuorolla.
    .why-never = Menetät oikeuden vain tältä vuorolta. Jos laskuri ei nollaudu, voit vaatia ensi vuorolla.

fifty-moves_seventy-five = Vieläkään kukaan ei ole vaatinut tasapeliä. Mustan siirron jälkeen kumpikin on tehnyt 75 siirtoa ilman lyöntiä tai sotilaan siirtoa. Mikä on tilanne?
    .hint = Kun asema toistuu tarpeeksi usein, tasapeliä ei tarvitse vaatia. Tässäkin säännössä on sellainen raja.
    .done = Nyt 75 siirron sääntö päättää pelin heti, vaikka molemmat haluaisivat jatkaa.

fifty-moves_mate-first = Seuraavan siirtosi jälkeen kummallakin on 75 siirtoa täynnä. Vain yhdenlainen siirto voi vielä voittaa pelin.
    .hint = Kuninkaat ovat vastakkain, ja valkean kuningas on reunassa.
    .done = Matti menee kaiken edelle, viimeiselläkin siirrolla.

fifty-moves_hold-on = Sinulla on lähetti vähemmän, mutta tasapeliin on enää kaksi siirtoa. Pidä tornisi turvassa: lyönti nollaisi laskurin.
    .hint = Lähetti uhkaa torniasi. Etsi ruutu, josta mikään ei voi lyödä sitä.
    .done = Kestit loppuun asti. Kumpikin teki viisikymmentä siirtoa, ja tuli tasapeli.
