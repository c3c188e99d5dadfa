cli-replay = Käy läpi tallennettuja pelejä ja etsi virhe pöytäkirjasta
cli-replay-file = PGN-tiedosto tai - (vakiosyöte)
value-pgn = TIEDOSTO.pgn

command-previous = takaisin
    .words = takaisin, edellinen
command-first = alkuun
    .words = alkuun, alku
command-last = loppuun
    .words = loppuun, loppu
command-variation = muunnelma
    .words = muunnelma
command-explore = kokeile siirtoja tästä
    .words = kokeile
command-return = palaa
    .words = palaa
command-games = pelit
    .words = pelit, luettelo
command-earlier = edelliset pelit
    .words = edelliset
command-later = seuraavat pelit
    .words = seuraavat, lisää

replay-game = Peli { $number }
replay-range = Pelit { $first }–{ $last }, yhteensä { $games }.
replay-any-game = Voit avata minkä tahansa pelin kirjoittamalla # ja sen numeron.
replay-counting = Luetaan tiedostoa
replay-prompt-game = Peli
replay-listed-fault = #{ $number } virhe rivillä { $line }

replay-pair = { $first } { $last }
replay-castling = Linnoitus!
replay-en-passant = Ohestalyönti!
replay-promotion = Korotus!
replay-underpromotion = Alikorotus!
replay-comment = ”{ $text }”
replay-draw-offer = Pelaaja ehdottaa tasapeliä.
replay-glyph = { $glyph ->
        [1] Hyvä siirto (!)
        [2] Virhe (?)
        [3] Loistava siirto (!!)
        [4] Vakava virhe (??)
        [5] Mielenkiintoinen siirto (!?)
        [6] Kyseenalainen siirto (?!)
        [7] Ainoa siirto
        [10] Asema on tasainen
        [13] Asema on epäselvä
        [14] Valkealla on pieni etu
        [15] Mustalla on pieni etu
        [16] Valkealla on selvä etu
        [17] Mustalla on selvä etu
        [18] Valkealla on voittoasema
        [19] Mustalla on voittoasema
        [146] Uusi siirto tässä avauksessa
       *[other] Kommenttimerkki ${ $glyph }
    }
replay-instead = Vaihtoehto: { $moves }
replay-threat = Uhka: { $moves }
replay-threat-begins = Tämä on uhka: näin voisi käydä, jos { SIDE($side) } ei tekisi mitään.
replay-type-variation = Jos haluat seurata sitä, kirjoita ”muunnelma”.
replay-variation = Muunnelma
replay-which-variation = Mikä muunnelma?
replay-variation-begins = Muunnelma alkaa.
replay-variation-ends = Muunnelma päättyy tähän.
replay-fault-ahead = Valitse ”{ $command }”, niin näet syyn.
replay-not-understood = Seuraavan siirron näet painamalla Enter. Voit myös kirjoittaa siirron numeron tai ”ohje”.
replay-end = Merkityt siirrot loppuvat tähän.
replay-won = { CAP(SIDE($side)) } voitti.
replay-drawn = Peli päättyi tasan.
replay-won-off-board = Mattia ei ole, joten { SIDE($side) } luultavasti luovutti tai häneltä loppui aika.
replay-drawn-off-board = Mikään sääntö ei tee tästä tasapeliä, joten pelaajat luultavasti sopivat siitä.

pgn-no-games = Tässä tiedostossa ei ole yhtään peliä.
pgn-not-text = Tämä ei ole tekstitiedosto. Pura se tai tallenna se pelkkänä tekstinä.
pgn-changed = Tiedosto on muuttunut. Avaa se uudelleen.

pgn-at-line = Rivi { $line }: { $what }
pgn-ambiguous = { $text } voi tarkoittaa useaa eri siirtoa.
pgn-unknown-word = ”{ $text }” ei ole siirto. Korjaa se. Jos se on kommentti, kirjoita se merkkien {"{"} ja {"}"} väliin.
pgn-other-alphabet = Siirrossa { $text } on toisen kielen nappulakirjain. Tämän pelin kirjaimet: { $letters }.
pgn-two-alphabets = Nappulakirjaimet voi lukea kahdella tavalla. Valitse --letters { $first } tai --letters { $second }.
pgn-descriptive = ”{ $text }” on vanhaa kuvailevaa merkintätapaa, jota ohjelma ei lue. Kirjoita siirrot ruutujen nimillä, esimerkiksi e4.
pgn-meant-capture = Jos sotilas löi, kirjoita { $moves }.
pgn-null-move = ”{ $text }” on tyhjä siirto: vuoro jää väliin. Shakissa niin ei saa tehdä.
pgn-variant = Tämän pelin laji on ”{ $name }”. Ohjelma osaa vain tavallista shakkia.
pgn-bad-fen = FEN-tunnisteen lähtöasema ei kelpaa.
pgn-missing-fen = SetUp-tunniste lupaa lähtöaseman, mutta FEN-tunniste puuttuu.
pgn-second-fen = Pelillä on kaksi erilaista FEN-tunnistetta.
pgn-bad-tag = ”{ $text }” ei ole kokonainen tunniste. Tunniste kirjoitetaan yhdelle riville, näin: [White "Anna"].
pgn-unclosed-comment = Kommentti alkaa merkillä {"{"}, mutta sen loppumerkki puuttuu.
pgn-stray-brace = Merkki {"}"} ei päätä mitään kommenttia. Kommentti päättyy ensimmäiseen merkkiin {"}"}, joten sen sisällä ei voi olla toista.
pgn-unclosed-variation = Muunnelma alkaa merkillä (, mutta sen loppumerkki puuttuu.
pgn-stray-parenthesis = Merkki ) ei päätä mitään muunnelmaa.
pgn-early-variation = Muunnelman paikka on sen siirron jälkeen, jonka se korvaa.
pgn-long-line = Rivi on liian pitkä. Raja on { $kilobytes } kt.
pgn-long-comment = Kommentti on liian pitkä. Raja on { $kilobytes } kt.
pgn-large-game = Pelissä on liikaa tekstiä. Raja on { $kilobytes } kt.
pgn-deep-nesting = Sisäkkäisiä muunnelmia on liikaa. Raja on { $limit }.
pgn-many-moves = Peli on liian pitkä. Raja on { $limit } siirtoa.

pgn-letters = Tämän pelin nappulakirjaimet eivät ole englanninkielisiä. Peli luettiin näillä kirjaimilla: { $letters }.
pgn-in-variation = Muunnelma katkeaa. { $what }
pgn-move-number = Siirron numero on { $written }, vaikka vuorossa on { $due }. Jokin siirto voi puuttua tai olla kahdesti.
pgn-takes-nothing = { $text } on merkitty lyönniksi, mutta se ei lyö mitään.
pgn-not-mate = { $text } on merkitty matiksi, mutta se ei ole matti.
pgn-no-result = Pelin lopussa ei ole tulosta, joten osa pelistä voi puuttua.
pgn-two-results = Result-tunnisteen tulos on { $tag }, mutta siirtojen lopussa lukee { $last }.
pgn-result-against-board = Tulokseksi on merkitty { $written }, mutta laudalla tulos on { $due }.
pgn-brace-in-comment = Kommentin sisällä on merkki {"{"}. Jos merkki {"}"} puuttuu, kommenttiin on voinut jäädä siirtoja.
pgn-lone-brace = Merkki {"}"} ei päätä mitään kommenttia.
pgn-passed-over = { $what } Se jätettiin pois.
pgn-usual-start = { $what } Peli luettiin tavallisesta alkuasemasta.
pgn-impossible-castling = FEN sallii linnoituksen, vaikka kuningas tai torni ei ole alkuruudussaan. Se oikeus poistettiin.
pgn-impossible-en-passant = FEN sallii ohestalyönnin, vaikka mikään sotilas ei juuri siirtynyt siinä kahta ruutua. Se oikeus poistettiin.
pgn-pawn-letter = { $text } luettiin sotilaan siirtona. Jos P on hollannin kielen ratsu, valitse --letters nl.
pgn-lookalikes = Siirrossa { $text } on kyrillisiä kirjaimia. Ne luettiin samannäköisinä latinalaisina kirjaimina.
pgn-encoding = Teksti luettiin vanhalla merkistöllä { $name }. Jos kirjaimet näyttävät vääriltä, tallenna tiedosto UTF-8-muodossa.
pgn-garbled = Tekstin merkistöä ei tunnistettu, joten osa kirjaimista voi olla väärin. Tallenna tiedosto UTF-8-muodossa.
pgn-more-notices = Näyttämättä jääneitä huomautuksia: { $count }.
