### The tutor in a browser.

## The `serve` command.

cli-serve = Käytä ohjelmaa selaimessa, yksin tai ryhmän kanssa
cli-serve-port = Käytettävä portti (yleensä { $port }); 0 valitsee vapaan portin
cli-serve-no-open = Älä avaa selainta
cli-serve-class = Anna ryhmän liittyä lähiverkon kautta
cli-serve-listen = Ota yhteyksiä vastaan vain tässä tietokoneen osoitteessa
value-address = OSOITE
serve-open = Avaa selaimessa osoite { $address }
serve-teacher = Pidä opettajan sivun osoite omana tietonasi: { $address }
serve-pupils = Oppilaat avaavat osoitteen { $address } ja kirjoittavat koodin { $code }
serve-classroom-only = Liikennettä ei salata, ja oppilaat voivat valita toistensa nimiä. Käytä tätä luokassa, älä internetissä.
serve-stop = Lopeta painamalla tässä Ctrl+C. Edistyminen tallentuu jokaisen vastauksen jälkeen.
serve-no-browser = Selainta ei saatu auki. Kopioi osoite selaimeen.
serve-no-network = Tämä tietokone ei ole verkossa, joten oppilaat eivät saa siihen yhteyttä. Liitä se samaan verkkoon kuin heidän laitteensa.
serve-keys-not-saved = Kun ohjelma käynnistetään uudelleen, kaikkien on liityttävä uudestaan.
serve-bad-address = ”{ $word }” ei ole IP-osoite, kuten 192.168.1.5.
serve-not-our-address = { $address } ei ole tämän tietokoneen osoite.
serve-port-taken = Portti { $port } on varattu. Ehkä ohjelma on jo käynnissä. Valitse toinen portti valitsimella --port.
serve-port-forbidden = Ohjelma ei saa käyttää porttia { $port }. Valitse valitsimella --port portti, jonka numero on yli 1023.
serve-failed = Palvelin ei käynnistynyt: { $cause }

## The learner's page.

web-offline = Yhteys katkesi. Työsi on tallessa. Yritetään uudelleen…
web-needs-script = Ota JavaScript käyttöön, jotta ohjelma toimii.
web-not-saving = Työtäsi ei voi juuri nyt tallentaa. Kerro opettajalle.
web-read-aloud = Lue ääneen
web-draw = Piirrä nuolia
web-type = Kirjoita vastaus
web-send = Lähetä
web-tap-to-return = Palaa koskettamalla lautaa.
web-open-file = Avaa tiedosto
web-download = Lataa { $name }
web-download-progress = Lataa edistymiseni tiedostoksi
web-leave = Vaihda oppilasta
web-board = Shakkilauta, { SIDE($side) } alhaalla
web-mark = { $label }, { $mark ->
        [last-move] viimeisin siirto
        [attacked] uhattu
        [reach] nappula pääsee tähän
        [target] tähti
        [found] oikein
        [selected] valittu
        [victim] vaarassa
        [check] shakissa
        [culprit] aiheuttaja
        [forbidden] väärin
       *[note] merkitty
    }

## Joining a class.

join-code = Kirjoita ryhmän koodi
join-enter = Liity
join-wrong-code = Koodi on väärä. Tarkista sen kuusi numeroa.
join-too-many-codes = Vääriä koodeja on kokeiltu liian monta. Odota hetki ja yritä uudelleen tai skannaa QR-koodi.
join-first-name = Kirjoita nimesi.
join-new-name = Etkö ole listalla? Kirjoita nimesi.
join-name-taken = Tämä nimi on jo listalla. Jos se olet sinä, valitse se listalta. Muuten lisää nimeen sukunimesi ensimmäinen kirjain.
join-class-full = Oppilaslista on täynnä. Siihen mahtuu { $limit } nimeä.
join-ask-teacher = Jos nimesi ei ole listalla, pyydä opettajaa lisäämään se.

## The teacher's page.

teacher-title = Opettajan sivu
teacher-own-tutor = Avaa oppitunnit ja lauta
teacher-join = Liity ryhmään
teacher-qr-code = QR-koodi, jolla liitytään ryhmään
teacher-scan-or-open = Skannaa kuva tai mene osoitteeseen
teacher-then-type = ja kirjoita koodi
teacher-other-networks = Jos oppilaat eivät saa yhteyttä, kokeile tämän tietokoneen toista osoitetta:
teacher-show-large = Näytä isona
teacher-new-code = Uusi koodi
teacher-new-code-question = Tehdäänkö uusi koodi? Kaikkien oppilaiden on liityttävä uudestaan. Edistyminen säilyy.
teacher-code-renewed = Ryhmällä on uusi koodi.
teacher-stuck = Kuka on nyt jumissa
teacher-nobody-stuck = Ei kukaan. Oppilas näkyy tässä, kun hän on vastannut tehtävään kahdesti väärin tai ollut kaksi minuuttia vastaamatta.
teacher-misses = Vääriä vastauksia: { $count }
teacher-silent = { $minutes } min vastaamatta
teacher-class-list = Oppilaat
teacher-no-pupils = Kukaan ei ole vielä liittynyt. Oppilaat voivat lisätä nimensä itse, tai voit lisätä heidät tässä.
teacher-column-now = Juuri nyt
teacher-away = Ei paikalla
teacher-add = Lisää oppilas
teacher-added = Lisätty: { $name }.
teacher-close-list = Estä oppilaita lisäämästä nimiä
teacher-list-closed = Nyt vain sinä voit lisätä nimiä.
teacher-open-list = Salli oppilaiden lisätä nimensä
teacher-list-opened = Oppilaat voivat nyt lisätä nimensä itse.
teacher-merge = Tuo oppilaan edistyminen tiedostosta
teacher-rename = Vaihda nimi
teacher-delete = Poista
teacher-no-such-pupil = Tämä oppilas ei ole enää listalla.
teacher-grid = Tulokset: { $title }
teacher-lesson = Oppitunti
teacher-current-lesson = Oppitunti, jota useimmat tekevät
teacher-print-report = Tulostettava raportti
teacher-csv = Taulukko (CSV)
teacher-csv-semicolons = CSV puolipisteillä
teacher-work = Oppitunti tai taito
teacher-for-whom = Kenelle
teacher-everyone = Kaikille
teacher-assign = Anna kotitehtäväksi
teacher-assigned = Kotitehtävä on annettu.
teacher-remove = Poista: { $title }
teacher-cleared = Kotitehtävä on poistettu.
teacher-add-lesson = Lisää oppitunti tiedostosta
teacher-lesson-added = ”{ $title }” on nyt oppituntiesi joukossa.
teacher-not-a-lesson = Tiedostosta { $name } ei voi tehdä oppituntia. Valitse tiedosto, jonka pääte on .toml, .pgn, .fen tai .epd.
teacher-worksheets = Tehtävämonisteet
teacher-sheet-number = Monisteen numero (taidosta saa eri numerolla eri tehtävät)
teacher-worksheet = Moniste
teacher-answers = Vastaukset

## Requests that are refused.

refused-other-site = Pyyntö ei tullut ohjelman omalta sivulta. Käytä osoitetta, jonka ohjelma näytti käynnistyessään.
refused-no-key = Pääset sisään avaamalla koko osoitteen, jonka ohjelma näytti käynnistyessään, tai liittymällä ryhmän koodilla.
refused-not-teacher = Tämä on vain opettajalle. Ohjelma näyttää opettajan osoitteen käynnistyessään.
refused-no-pupil = Valitse ensin nimesi listalta.
refused-pupils-merge = Anna tämä tiedosto opettajalle. Hän voi lisätä sen sisällön edistymiseesi.
refused-too-large = Tätä ei voi lähettää, koska se on liian suuri. Raja on { $kilobytes } kt.
refused-long-line = Vastaus on liian pitkä. Siinä voi olla enintään { $limit } merkkiä.
refused-too-slow = Pyyntö ei tullut perille { $seconds } sekunnissa. Yritä uudelleen.
refused-too-many-requests = Pyyntöjä tuli liian monta kerralla. Odota hetki.
refused-too-many-learners = Ohjelmaan mahtuu kerralla { $limit } oppilasta, ja se on nyt täynnä. Yritä myöhemmin uudelleen.
refused-not-found = Tällaista sivua tai tiedostoa ei ole.
refused-malformed = Ohjelma ei ymmärtänyt pyyntöä. Lataa sivu uudelleen.
refused-failed = Ohjelmassa meni jokin vikaan. Aiemmat vastauksesi ovat tallessa. Yritä uudelleen.
