skill-castling = Linnoitus
skill-en-passant = Ohestalyönti
skill-promotion = Korotus
skill-coordinates = Ruutujen nimet
skill-piece-moves = Nappuloiden liikkeet
skill-captures = Lyöminen ja suojaaminen
skill-escape-check = Shakin torjuminen
skill-mate-or-stalemate = Matti vai patti?
skill-mate-in-one = Yhden siirron matti
skill-mate-in-two = Kahden siirron matti
skill-fork = Haarukka
skill-pin = Kiinnitys
skill-skewer = Varrastus
skill-discovered-check = Paljastusshakki
skill-threats = Uhkien huomaaminen
skill-draws = Tasapelit
skill-notation = Siirtojen lukeminen ja kirjoittaminen
skill-touch-move = Kosketussääntö

practice-review = Kertaus
practice-mixed = Sekalaisia tehtäviä
practice-exam = Sääntökoe
practice-mistakes = Omat virheet
practice-mistakes-due = { $count } odottaa uutta yritystä
practice-no-mistakes = Omia virheitä ei ole vielä harjoiteltavaksi. Pelaa peli ja käy se läpi.
practice-skills = Yksi taito kerrallaan
practice-mixed-tactics = Sekalaista taktiikkaa
practice-today = tänään oikein { $right }/{ $total }
practice-nothing-due = Tänään ei ole mitään kerrattavaa. Valitse, mitä haluat harjoitella.

drill-nothing-has-moved = Ennen näytettyjä siirtoja { SIDE($side, case: "adessive") } oli vielä linnoitusoikeus.
drill-rook-has-been-away = Ruudun { $corner } torni on aiemmin pelissä lähtenyt kulmastaan ja palannut.
drill-pawn-long-there = Ruudun { $square } sotilas on seissyt paikallaan jo monta siirtoa.
drill-no-new-piece = Pelaaja haluaa siirtää sotilasta eikä aio vaihtaa sitä uuteen nappulaan.
drill-club-game = Pelaat shakkikerhossa.
drill-count-repetitions = Siirrot alkavat asemasta, joka on laudalla ensimmäistä kertaa. Montako kertaa viimeinen asema on ollut laudalla?
drill-moves = Siirrot:

payoff-goal = Tavoite: lyö nyt nappula.
payoff-take-now = Voitto ei karkaa, mutta odottaa ei tarvitse. Voit lyödä nappulan heti.
read-by-squares = Näytä, että osaat lukea siirron: tee se laudalla tai kirjoita ruutu, josta nappula lähtee, ja ruutu, johon se menee.

threat-question = Mitä viimeinen siirto uhkaa? Valitse ruutu, johon { SIDE($side) } haluaa siirtää seuraavaksi.
threat-where-to = Valitse ruutu, johon nappula menisi.
threat-out-of-reach = { CAP(SIDE($side)) } ei pääse ruutuun { $square }.
threat-harmless = { CAP(SIDE($side)) } voisi siirtää ruutuun { $square }, mutta ei voittaisi sillä nappulaa.
threat-is-capture = { CAP(SIDE($side)) } uhkaa voittaa nappulan: { $words }.
threat-is-fork = { CAP(SIDE($side)) } uhkaa haarukkaa: { $words }.
threat-is-mate = { CAP(SIDE($side)) } uhkaa mattia: { $words }.
threat-goal = Tavoite: torju uhka äläkä menetä mitään.
threat-idea = Kuvittele, että vastustaja saisi siirtää uudestaan. Käy läpi jokainen shakki, lyönti ja haarukka.
threat-defence-idea = Voit väistää, suojata, siirtää väliin tai lyödä uhkaajan.

second-try-title = { $lesson }: vielä kerran
second-try-terms = Tarvitsit apua tällaisessa tehtävässä. Kokeile nyt itse.

placement-offer = Osaan jo vähän shakkia
placement-title = Mitä osaat jo?
placement-terms = Kysymyksiä on enintään { $most }, ja kutakin saa yrittää kerran. Jos et tiedä, ohita.
placement-beginner = Sinun kannattaa aloittaa alusta.
placement-gaps = Sinun ei tarvitse aloittaa alusta. Nämä oppitunnit kannattaa käydä.
placement-no-gaps = Osaat nämä säännöt hyvin. Opettele seuraavaksi voittamaan nappuloita ja pitämään omasi.
placement-plan = Suunnitelmasi
placement-continue = ”Jatka” seuraa tätä suunnitelmaa ja ohittaa muut alkupään oppitunnit. Voit silti avata ne kohdasta ”Kaikki oppitunnit”.

practice-score = Heti oikein: { $right }/{ $total }.
practice-went-well = Tämä sujui hyvin: { $lessons }.
practice-lesson = ”{ $lesson }”
practice-reread = Kertaa ”{ $lesson }”
practice-again = Uusi kierros
practice-lasting-how = Alempi palkki kasvaa, kun vastaat oikein myös toisena päivänä ({ $when }).

exam-terms = Saat yrittää kutakin tehtävää kerran, eikä vihjeitä ole.
exam-right-answer = Oikea vastaus: { $answer }.
exam-score = Sait oikein { $right }/{ $total }.
exam-passed = Läpäisit kokeen! Todistuksen saat komennolla ”chess-tutor print certificate”.
exam-choose = Valitse aihe, niin sen oppitunti aukeaa.
exam-next = Tee nämä seuraavaksi
exam-practise = Harjoittele: { $topic }
exam-by-chapter = Aiheittain
exam-again = Tee uusi koe

mastery-title = Näin hyvin osaat säännöt
mastery-how = Palkki kasvaa, kun vastaat oikein eri päivinä. Valitse, mitä haluat harjoitella.
mastery-whole-skill = Koko taito
mastery-due = kertaa nyt
mastery-new = ei vielä harjoiteltu
mastery-untested = oppitunti käyty, ei vielä kysytty
mastery-today = Oikein tänään
mastery-lasting = Pysyvä muisti
mastery-lasting-of = { $skill }: pysyvä muisti
mastery-days = { $days ->
        [one] kertaus viimeistään huomenna
       *[other] kertaus { $days } päivän päästä
    }

puzzles-title = Tehtävät
puzzle-heading = Tehtävä oikeasta pelistä. Sen vaikeusluku on { $rating }.
puzzle-goal = Tavoite: etsi paras siirto.
puzzle-idea = Käy läpi jokainen shakki, lyönti ja uhka.
puzzle-stronger = Asemassa on vahvempikin siirto.
puzzle-onward = Hyvä.
puzzle-solved = Näin tehtävä ratkesi.
line-also-good = Tuokin näyttää hyvältä siirrolta.
line-find-the-other = Tämä oppitunti jatkuu kuitenkin toisin. Löydätkö sen siirron?
line-lets-pawn-through = Tuon siirron jälkeen et enää saa sotilasta pysäytettyä.

puzzles-reading = Luetaan tehtäviä
puzzles-none = Tiedostossa ei ole tehtäviä. Sen pitää olla Lichess-tehtävätietokanta (.csv tai .csv.zst).
puzzles-other-format = Tämä on työkirja tai arkisto. Tallenna se CSV-muodossa tai pura se ensin.
puzzles-endless-line = Yksi rivi on aivan liian pitkä tehtäväksi.
puzzles-damaged = Pakattu tiedosto on vioittunut tai jäänyt kesken. Lataa se uudelleen.
puzzles-read-up-to = { $trouble } Rivit 1–{ $line } luettiin.
puzzles-no-column = Otsikkorivillä ei ole saraketta ”{ $name }”.
puzzles-bad-rows = { $count ->
        [one] 1 rivi jätettiin pois. Se on rivi { $line }: { $cause }
       *[other] { $count } riviä jätettiin pois. Ensimmäinen on rivi { $line }: { $cause }
    }
puzzles-too-few-cells = Rivillä on liian vähän sarakkeita.
puzzles-bad-fen = Rivillä ei ole laillisen aseman FEN-merkintää.
puzzles-bad-move = Siirtoa ”{ $text }” ei voi pelata.
puzzles-no-solution = Ensimmäisen siirron pitää olla vastustajan ja viimeisen ratkaisijan, ja siirtoja saa olla enintään 100.
puzzles-bad-rating = ”{ $text }” ei ole vaikeusluku.
puzzles-no-match = { $path }: Yhdelläkään tehtävällä ei ole tätä aihetta ja vaikeuslukua. Tehtäviä luettiin { $count }.
puzzles-no-theme = Tehtävätietokannassa ei ole aihetta taidolle ”{ $word }”.

cli-practice = Harjoittele taitoa, kertaa tai tee sääntökoe
cli-practice-skill = { $skills }; lisäksi mixed on sekalaista taktiikkaa, placement selvittää, mitä jo osaat, exam on sääntökoe, ja mastery näyttää, miten hyvin osaat kunkin säännön
cli-practice-seed = Sama luku antaa samat tehtävät
cli-practice-count = Tehtävien määrä, enintään { $most }
cli-practice-level = Kuinka paljon nappuloita laudalla on aluksi, 1–{ $most }
cli-practice-puzzles = Ota tehtävät Lichess-tietokannasta (.csv tai .csv.zst)
cli-practice-rating = Tehtävät, joiden vaikeusluku on lähellä tätä tai tällä välillä
cli-practice-theme = Vain tämän Lichess-aiheen tehtävät, esimerkiksi backRankMate
value-skill = TAITO
practice-unknown = Taitoa ”{ $word }” ei ole.
practice-level-needs-skill = --level tarvitsee taidon, esimerkiksi: practice fork --level 5
