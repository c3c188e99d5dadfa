fen-empty = FEN on tyhjä.
fen-other-text = Tämä ei ole asema. FEN-merkintä näyttää tältä: 4k3/8/8/8/8/8/8/R3K3 w
fen-address = Tässä verkko-osoitteessa ei ole asemaa. Avaa sivu ja kopioi sieltä FEN.
fen-rank-count = FEN-merkinnässä pitää olla 8 riviä ja niiden välissä /. Tässä rivejä on { $count }.
fen-rank-length = FEN-merkinnän rivillä { $rank } pitää olla 8 ruutua. Nyt niitä on { $count }.
fen-letter = ”{ $letter }” ei ole FEN-merkinnän nappula. Käytä valkealle kirjaimia K, Q, R, B, N ja P ja mustalle samoja pieninä.
fen-turn = FEN-merkinnässä siirtovuoro on w tai b, ei ”{ $word }”.
fen-castling = FEN-merkinnässä linnoitusoikeudet ovat joitakin kirjaimista KQkq tai viiva, ei ”{ $word }”.
fen-en-passant = FEN-merkinnän ohestalyöntikenttä on ruutu tai viiva, ei ”{ $word }”.
fen-counter = FEN-merkinnän siirtolaskuri on kokonaisluku, enintään 65535, ei ”{ $word }”.
fen-extra = FEN-merkinnän olisi pitänyt päättyä ennen kohtaa ”{ $word }”.

position-too-many-kings = { CAP(SIDE($side, case: "adessive")) } on useampi kuin yksi kuningas.
position-too-many-pawns = { CAP(SIDE($side, case: "adessive")) } on yli 8 sotilasta.
position-too-many-pieces = { CAP(SIDE($side, case: "adessive")) } on yli 16 nappulaa.
position-pawn-on-back-rank = Sotilas ei voi olla ruudussa { $square }: sotilaat eivät ole koskaan ensimmäisellä tai viimeisellä rivillä.
position-kings-touch = Kuninkaat eivät voi olla vierekkäin.
position-waiting-in-check = { CAP(SIDE($side)) } on shakissa, joten nyt ei voi olla { SIDE($other, case: "genitive") } vuoro.
position-too-many-checkers = { CAP(SIDE($side, case: "genitive")) } kuningasta shakkaa useampi kuin kaksi nappulaa, eikä mikään siirto voi saada sitä aikaan.
position-castling-without-pieces = FEN-merkinnän mukaan { SIDE($side) } saa linnoittaa, mutta siihen tarvitaan kuningas ruutuun { $king } ja torni ruutuun { $rook }.
position-no-double-step = FEN sallii ohestalyönnin ruutuun { $square }, mutta mikään sotilas ei ole voinut juuri ylittää sitä ruutua.

toml-curly-quote = Kaarevaa lainausmerkkiä { $quote } ei voi käyttää tässä. Kirjoita tilalle suora ". Tekstinkäsittelyohjelma on ehkä vaihtanut sen.
toml-invisible = Tässä on näkymätön merkki ({ $code }). Poista se tai kirjoita tilalle tavallinen välilyönti.
toml-step-header = Aloita jokainen vaihe rivillä [[step]], jossa on kaksi hakasuljetta kummallakin puolella.
toml-key-twice = ”{ $key }” on annettu kahdesti. Poista toinen tai aloita uusi vaihe rivillä [[step]].
toml-open-bracket = Tämä { $opening } jää sulkematta. Lisää puuttuva { $closing }.
toml-open-quote = Loppulainausmerkki puuttuu. Jos tekstissä on monta riviä, pane """ sen kumpaankin päähän.
toml-inner-quote = Teksti on jo päättynyt tässä. Kirjoita lainausmerkki tekstin sisällä näin: \" ja luettelo näin: ["yksi", "kaksi"].
toml-backslash = Tekstin sisällä kenoviiva pitää kirjoittaa kahdesti: \\.
toml-comma = Pane kohtien väliin tasan yksi pilkku.
toml-needs-equals = Tähän kuuluu avain, sitten = ja sitten arvo. Huomautuksen alkuun tulee #.
toml-key-not-english = Avainta ”{ $key }” ei ole. Merkin = vasemmalla puolella olevat sanat pysyvät englanninkielisinä.
toml-needs-braces = Rivillä on aaltosulkeiden ulkopuolella vain yksi =. Kirjoita esimerkiksi goal = { "{" } mate-in = 2 { "}" }.
toml-no-value = Arvo puuttuu merkin = jäljestä.
toml-needs-quotes = Pane teksti suoriin lainausmerkkeihin: "tällä tavalla".
toml-unreadable = Tätä riviä ei voi lukea. Tarkista sen lainausmerkit, sulkeet ja pilkut.

author-did-you-mean = Tarkoititko tätä: { $word }?
author-choose-from = Valitse näistä: { $words }.
author-example = Esimerkiksi: { $example }

author-newer-format = Tämän oppitunnin muoto on { $format }, mutta tämä chess-tutor lukee vain muotoa { $known }. Asenna uudempi chess-tutor.
author-no-format = Oppitunnin pitää alkaa rivillä format = 1.
author-no-steps = Oppitunnissa ei ole vaiheita. Aloita jokainen vaihe rivillä [[step]].
author-too-many-steps = Oppitunnissa saa olla enintään { $limit } vaihetta. Jaa se useaan tiedostoon.
author-line-too-long = Rivillä saa olla enintään { $limit } merkkiä.
author-text-too-long = Avaimen ”{ $key }” arvossa saa olla enintään { $limit } merkkiä.
author-list-too-long = Luettelossa ”{ $key }” saa olla enintään { $limit } kohtaa.
author-too-nested = Tavoitteita saa olla sisäkkäin enintään { $limit }.
author-bad-language = ”{ $word }” ei ole kielikoodi, kuten en, fi, eo tai th.
author-bad-article = ”{ $word }” ei ole sääntökohdan numero, kuten "3.8.2".

author-unknown-key = Avainta ”{ $key }” ei ole.
author-key-belongs-at-top = ”{ $key }” koskee koko oppituntia. Siirrä se ensimmäisen rivin [[step]] yläpuolelle.
author-key-belongs-in-step = ”{ $key }” kuuluu vaiheeseen. Kirjoita sen yläpuolelle rivi [[step]].
author-key-of-other-kind = Lajin ”{ $kind }” vaiheessa ei ole avainta ”{ $key }”.
author-key-of-other-kind-fix = Poista se tai kirjoita { $kinds }.
author-key-missing = Tästä puuttuu ”{ $key }”.
author-empty = ”{ $key }” on tyhjä.
author-needs-text = ”{ $key }” tarvitsee yhden arvon lainausmerkeissä.
author-needs-list = ”{ $key }” tarvitsee luettelon, jonka arvot ovat lainausmerkeissä: ["yksi", "kaksi"].
author-needs-number = ”{ $key }” tarvitsee kokonaisluvun väliltä { $least }–{ $most }.
author-needs-flag = ”{ $key }” tarvitsee arvon true tai false, ilman lainausmerkkejä.
author-unknown-word = ”{ $key }” ei voi olla ”{ $word }”.
author-bad-id = Tunnuksessa saa olla enintään { $limit } merkkiä eikä yhtään välilyöntiä. Yhdistä sanat yhdysmerkeillä.
author-id-twice = Tunnus ”{ $id }” on jo aiemmalla vaiheella. Anna jokaiselle vaiheelle oma tunnus.

author-board-twice = Avaimia ”{ $key }” ja ”fen” ei voi käyttää yhdessä. Anna lauta vain yhdellä tavalla.
author-not-a-fen = Tämä ei ole FEN. Kirjoita alkuasemaa varten fen = "start" tai luettele nappulat: white = "Ke1 Ra1".
author-bad-square = ”{ $word }” ei ole ruutu. Ensimmäinen ruutu on a1 ja viimeinen h8.
author-bad-piece = ”{ $word }” ei ole nappula ruudussa. Käytä englannin kirjaimia K, Q, R, B ja N, esimerkiksi Ke1, ja sotilaalle pelkkää ruutua.
author-bad-piece-name = ”{ $word }” ei ole nappulan nimi. Kirjoita väri ja laji englanniksi, esimerkiksi "white rook".
author-bad-arrow = ”{ $word }” ei ole nuoli. Kirjoita kaksi eri ruutua yhteen, esimerkiksi "e2e4".
author-square-twice = Ruudussa { $square } on jo nappula.
author-empty-square = Ruudussa { $square } ei ole nappulaa.
author-not-a-move = ”{ $word }” ei ole siirto. Kirjoita se englannin kirjaimilla, kuten Nf3, tai kahtena ruutuna, kuten g1f3.
author-other-letters = Siirrossa ”{ $word }” on toisen kielen nappulakirjain. Oppituntitiedostossa käytetään englannin kirjaimia: { $meant }.
author-ambiguous-move = ”{ $word }” sopii useaan siirtoon. Kirjoita { $moves }.
author-illegal-move = { CAP(SIDE($side)) } on vuorossa eikä voi tehdä siirtoa { $word }.
author-no-such-piece = { CAP(SIDE($side)) } on vuorossa, eikä sillä ole nappulaa siirtoon { $word }. Kirjoita siirto kahtena ruutuna, kuten g1f3.

author-unknown-goal = Tavoitetta ”{ $word }” ei ole.
author-goal-needs-value = Tavoite ”{ $goal }” tarvitsee arvon.
author-goal-takes-no-value = Tavoitteella ”{ $goal }” ei ole arvoa. Kirjoita vain "{ $goal }".
author-goal-needs-king = Tähän tarvitaan { COLOR($side) } kuningas, eikä laudalla ole sellaista. Lisää se.
author-try-is-legal = { $word } on tässä laillinen, mutta lajin ”try” vaihe tarvitsee kielletyn siirron. Muuta lautaa tai siirtoa.
author-reason-but-legal = { $word } on tässä laillinen, joten sen kieltämiseen ei ole syytä. Poista ”reason” tai muuta lautaa.
author-other-reason = Ohjelma hylkää siirron { $word } muusta syystä. Kirjoita reason = "{ $reason }" tai muuta lautaa.
author-bad-pick = ”pick” tarvitsee yhden säännön, jolla ruudut valitaan.
author-bad-diagonal = ”diagonal” tarvitsee kaksi eri ruutua samalta diagonaalilta.
author-target-count = ”target” tarvitsee yhden ruudun jokaiselle asetettavalle nappulalle, yhteensä { $count }.
author-target-for-one = Tämä tavoite toimii vain, kun asetettavia nappuloita on yksi.
author-option-count = Anna 2–{ $most } erilaista vaihtoehtoa.
author-bad-option = Vaihtoehto kirjoitetaan aaltosulkeisiin.
author-one-right-option = Tasan yhdessä vaihtoehdossa pitää olla right = true.
author-sheet-and-options = Vaiheessa on joko ”sheet” tai ”options”. Poista toinen.
author-line-and-key = `line` antaa molempien puolten kaikki siirrot, joten `{ $key }` ei käy sen kanssa.
author-line-no-moves = Tässä `line` ei sisällä siirtoa, jonka oppilas voisi etsiä.
author-line-not-one = Nämä siirrot eivät ole yksi siirtosarja. Muunnelman paikka on sen siirron jälkeen, jonka se korvaa, eikä tuloksen jälkeen saa olla siirtoja.
author-line-long-comment = Tässä `line` sisältää kommentin, jossa on yli { $limit } merkkiä.
author-sheet-without-slip = Kaikki tämän pöytäkirjan siirrot voi pelata. Lisää siirto, jota ei voi.
author-sheet-needs-turns = Pöytäkirjassa puolet siirtävät vuorotellen. Poista opponent = "still".
author-mate-has-no-limit = Lajin ”play” vaiheessa mattiin saa käyttää kuinka monta siirtoa tahansa. Poista ”moves”.
author-pawn-ending-has-no-limit = Vaihe, jonka tavoite on ”win” tai ”hold”, pelataan loppuun asti. Poista ”moves”.

checker-error = virhe
checker-warning = varoitus
checker-lesson-sound = { $id } ({ $title }): { $tasks ->
        [one] 1 tehtävä
       *[other] { $tasks } tehtävää
    }, ei virheitä.
checker-lesson-faulty = { $id }: { $errors ->
        [one] 1 virhe
       *[other] { $errors } virhettä
    }.
checker-line = rivi { $line }
checker-answer = { $step }: { $answer }
checker-then = { $first } { $last }
checker-first-moves = { $step }: ensimmäinen siirto on { $moves }; esimerkiksi { $answer }
checker-too-easy = Melkein mikä tahansa siirto kelpaa: { $passing }/{ $legal }. Tiukenna tavoitetta tai muuta lautaa.
checker-no-longer-passes = { $move_text } kelpasi ohjelman ensimmäisessä versiossa, joka laski vain kaksi siirtoa eteenpäin. Enää se ei kelpaa: { $line }.
checker-now-passes = Ohjelman ensimmäinen versio laski vain kaksi siirtoa eteenpäin ja hylkäsi siirtoja, jotka nyt kelpaavat: { $moves }.
checker-line-overlooks-mate = Siirrolla { $number } `line` pelaa { $played }, vaikka { $better } tekee matin { $moves } siirrolla.
checker-line-loses = Siirrolla { $number } `line` pelaa { $played }, mutta vastaus { $reply } { $mated ->
        [yes] johtaa mattiin
       *[no] näyttää voittavan materiaalia
    }.
checker-nothing-to-solve = Tällä vaiheella on `hint` tai `done`, mutta ei mitään ratkaistavaa. Puuttuuko siltä `goal`?
checker-shorter-mate = Tavoite on matti { $asked } siirrolla, mutta { $first } tekee matin { $moves } siirrolla.
checker-language-code = Kukaan oppilas ei näe tekstiä, jonka koodi on ”{ $word }”. Kirjoita sen tilalle { $meant }.
checker-lesson-too-deep = Edelliset tehtävät käyttivät kaiken laskennan, joka yhdelle oppitunnille sallitaan, joten tätä ei tarkistettu. Yksinkertaista niitä tai jaa oppitunti kahtia.
checker-message-missing = Englanninkielinen viesti { $id } puuttuu.
checker-message-unused = Mikään tämän oppitunnin vaihe ei käytä viestiä { $id }.
checker-nothing-found = { $path }: Kansiossa ei ole oppitunteja (.toml) eikä käännöksiä (.ftl).
checker-coverage = { $tag }: { $present }/{ $total } viestiä ({ $percent } %).
checker-missing = Puuttuvat, jotka näytetään englanniksi ({ $count }):
checker-untranslated = Yhä samat kuin englanniksi ({ $count }):
checker-more = ja { $count } lisää; --json luettelee kaikki
checker-all-sound = Virheitä ei löytynyt.
checker-error-count = Korjattavia virheitä: { $count }.

starter-about = Tämä on chess-tutorin oppitunti. Muokkaa sitä millä tahansa tekstieditorilla. Merkillä # alkavat rivit ovat huomautuksia, jotka ohjelma ohittaa. Älä muuta sanoja merkin = vasemmalla puolella, ja käytä suoria lainausmerkkejä.
starter-title = Ensimmäinen oppituntini
starter-recap = Torni kulkee suoraan, ja se voi tehdä matin takarivillä.
starter-show = Torni kulkee rivejä ja linjoja pitkin niin pitkälle kuin tie on vapaa.
    .remark = Jokainen vaihe alkaa rivillä [[step]]. Oppilaiden edistyminen tallentuu vaiheen tunnuksella (id). Vaihe, jolla ei ole tavoitetta, vain näyttää jotakin. Nappulat luetellaan englannin kirjaimilla: K kuningas, Q kuningatar, R torni, B lähetti, N ratsu. Sotilaasta kirjoitetaan vain ruutu.
starter-stars = Kerää molemmat tähdet kahdella siirrolla.
    .remark = Tavoite (goal) tekee vaiheesta tehtävän. Kun opponent = "still", oppilas siirtää monta kertaa peräkkäin.
starter-mate = Valkean kuningas on saarroksissa. Päätä peli.
    .hint = Katso ensimmäistä riviä.
    .remark = Tässä on mustan vuoro. Vastausta ei tarvitse koskaan kirjoittaa: jokainen tavoitteen täyttävä siirto kelpaa, ja muut ohjelma selittää.
starter-legal = Katso mustaa tornia ennen kuin vastaat.
    .remark = Kun kind = "legal", oppilas kertoo, onko siirto sallittu, ja jos ei, miksi.
starter-more = Lisää vaihe kopioimalla jokin vanha ja antamalla sille uusi tunnus. Lisää tavoitteita: "capture", "check", "castle", "en-passant", "promote", "fork", "pin", "skewer", "escape", { "{" } mate-in = 2 { "}" }.
starter-written = Tiedosto { $path } on luotu. Muokkaa sitä, tarkista se ja kokeile sitä:

translate-exists = { $path }: Kansiossa on jo käännöstiedostoja, joten siihen ei koskettu.
translate-no-folder = Tietojen kansiota ei löytynyt. Anna kansio kielikoodin perään.
translate-first-files = Oppilas kohtaa ensimmäisinä nämä tiedostot, joten aloita niistä: { $files }.
translate-written = Viestit on kirjoitettu kansioon { $path }. Käännä teksti jokaisen merkin = jäljestä, tarkista käännös ja kokeile sitä:

cli-check = Tarkista, että oppitunnit ja käännökset ovat kunnossa
value-path = POLKU
cli-check-paths = Oppituntitiedostot, käännöstiedostot tai kansiot; ilman niitä tarkistetaan ohjelman omat
cli-check-boards = Näytä myös jokaisen vaiheen lauta
cli-new = Luo mallioppitunti muokattavaksi
value-file = TIEDOSTO
cli-new-file = Luotava tiedosto, esimerkiksi kerhoilta.toml
cli-translate = Kirjoita viestit tiedostoihin käännöksen aloittamista tai korjaamista varten
value-language = KIELI
cli-translate-language = Kielen koodi, esimerkiksi sv
cli-translate-folder = Minne kielen kansio luodaan; oletuksena sinne, mistä ohjelma sitä etsii
