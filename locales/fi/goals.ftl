goal-line = Tavoite: { $goal }.
goal-line-within = Tavoite: { $goal }. Siirtoja jäljellä: { $moves }.
goal-any-move = tee jokin laillinen siirto
goal-castle = linnoita
goal-castle-wing = tee { $wing ->
        [short] lyhyt
       *[long] pitkä
    } linnoitus
goal-en-passant = lyö ohesta
goal-promote = korota sotilas
goal-promote-to = korota sotilas { PIECE($piece, case: "translative") }
goal-piece = siirrä { PIECE($piece, case: "partitive") }
goal-from = siirrä ruudun { $square } nappulaa
goal-to = mene ruutuun { $square }
goal-capture = lyö nappula
goal-capture-piece = lyö { PIECE($piece) }
goal-move = pelaa { $move_text }
goal-visit = { $count ->
        [one] hae tähti ruudusta { $squares }
       *[other] kerää tähdet ruuduista { $squares }
    }
goal-attack = uhkaa ruudun { $square } nappulaa
goal-guard = suojaa ruudun { $square } nappulaa
goal-check = shakkaa
goal-discovered-check = tee paljastusshakki
goal-double-check = tee kaksoisshakki
goal-checkmate = tee matti
goal-stalemate = tee patti
goal-escape = { $way ->
        [capture] lyö shakkaava nappula
        [block] torju shakki siirtämällä väliin
        [king] siirrä kuningas pois shakista
       *[any] torju shakki
    }
goal-mate-in = tee matti { $moves } siirrolla
goal-fork = tee haarukka
goal-pin = tee kiinnitys
goal-skewer = tee varrastus
goal-wins = voita ainakin { $points ->
        [one] 1 piste
       *[other] { $points } pistettä
    }
goal-safe = varo menettämästä mitään
goal-draw = hanki tasapeli
goal-either = joko { $goals }
# Quoted, because ”älä” would put the goal's object in another case.
goal-not = vältä tätä: ”{ $goal }”
goal-not-stalemate = vältä patti
goal-not-check = vältä shakkaamista
goal-not-draw = vältä tasapeli
goal-not-capture = vältä lyömistä
goal-not-piece = jätä { PIECE($piece) } paikalleen

miss-castle = Se oli tavallinen { PIECE($piece, case: "genitive") } siirto. Kun linnoitat, siirrä kuningasta kaksi ruutua tornia kohti. Torni seuraa itsestään.
miss-castle-wing = Se oli { $wing ->
        [short] lyhyt
       *[long] pitkä
    } linnoitus. Nyt pitää linnoittaa toiselle puolelle.
miss-en-passant = Se ei ollut ohestalyönti. Lyö sotilas, joka eteni juuri kaksi ruutua: siirrä ruutuun, jonka se ylitti.
miss-promote = Mikään sotilas ei päässyt viimeiselle riville, joten korotusta ei tullut.
miss-promote-piece = Sotilaasta tuli { PIECE($chosen) }, mutta nyt tarvitaan { PIECE($wanted) }.
miss-piece = Siirsit { PIECE($piece, case: "partitive") }, mutta nyt pitää siirtää { PIECE($wanted, case: "partitive") }.
miss-from = Siirsit ruudun { $from } nappulaa, mutta nyt pitää siirtää sitä, joka on ruudussa { $wanted }.
miss-to = { CAP(PIECE($piece)) } tuli ruutuun { $to }, mutta nyt pitää päästä ruutuun { $wanted }.
miss-capture = Ruudussa { $to } ei ollut mitään lyötävää. Kun lyöt, siirrä oma nappulasi lyötävän tilalle.
miss-capture-piece = Löit { PIECE($victim, case: "genitive") }, mutta nyt pitää lyödä { PIECE($wanted) }.
miss-move = Tuo siirto kirjoitetaan { $played }. Tehtävän siirto on { $wanted }.
miss-visit = { CAP(PIECE($piece)) } saa mennä ruutuun { $to }, mutta { $count ->
        [one] tähti on ruudussa { $squares }
       *[other] tähdet ovat ruuduissa { $squares }
    }. Saat tähden, kun pysähdyt juuri sen kohdalle.
miss-route = Siirto on sallittu, mutta sen jälkeen et ehdi { $moves ->
        [one] yhdellä siirrolla
       *[other] { $moves } siirrolla
    } hakea { $count ->
        [one] tähteä ruudusta { $squares }
       *[other] tähtiä ruuduista { $squares }
    }. Etsi lyhyempi reitti.
miss-out-of-moves = Sen jälkeen et pääse tavoitteeseen, sillä jäljellä on vain { $moves ->
        [one] yksi siirto
       *[other] { $moves } siirtoa
    }.
miss-attack = Ruudun { $square } nappula ei saanut siirrosta uutta uhkaajaa.
miss-guard = Ruudun { $square } nappula ei saanut siirrosta uutta suojaajaa.
miss-check = Mikään ei uhkaa { SIDE($side, case: "genitive") } kuningasta, joten tämä ei ole shakki.
miss-discovered-check = Paljastusshakki se ei kuitenkaan ole. Siinä shakkaava nappula pysyy paikallaan, ja toinen väistyy sen tieltä.
miss-double-check = Kaksoisshakkiin tarvitaan kuitenkin kaksi nappulaa, jotka uhkaavat kuningasta yhtä aikaa.
miss-escape = Torjuit shakin { $way ->
        [capture] lyömällä uhkaajan
        [block] siirtämällä nappulan väliin
       *[king] siirtämällä kuningasta
    }. Niin saa tehdä, mutta nyt etsitään toista keinoa.
miss-escape-no-check = Kuninkaasi ei ollut shakissa, joten torjuttavaa ei ollut.
miss-mate-in = Silloin et saa tehtyä mattia { $moves ->
        [one] seuraavalla siirrollasi
       *[other] enää { $moves } siirrolla
    }.
miss-fork-nothing = Ruudusta { $square } { PIECE($piece) } ei uhkaa mitään. Haarukka uhkaa kahta nappulaa yhtä aikaa.
miss-fork-one = Ruudusta { $square } { PIECE($piece) } uhkaa vain yhtä nappulaa, ja se on { $pieces }. Haarukka uhkaa kahta yhtä aikaa.
miss-fork-old = { CAP(PIECE($piece)) } uhkasi noita nappuloita jo ennestään. Etsi uusi haarukka.
miss-lineup-none = Nappulasi tähtäimessä ei ole kahta vastustajan nappulaa peräkkäin.
miss-lineup-old = Nuo nappulat olivat tähtäimessä jo ennestään. Etsi uusi pari.
miss-lineup-order = Tässä { PIECE($near) } on edessä ja { PIECE($far) } takana.
miss-pin = Kiinnityksessä lähetti, torni tai kuningatar uhkaa nappulaa, jonka takana on arvokkaampi nappula.
miss-skewer = Varrastuksessa lähetti, torni tai kuningatar uhkaa nappulaa, jonka takana on vähemmän arvokas nappula.
miss-reply = { CAP(SIDE($side, case: "adessive")) } on siihen vastaus.
miss-gets-mated = Se on matti.
miss-mated-later = Lopulta joudut mattiin.
miss-unsafe = Menetät enemmän kuin saat takaisin.
miss-loses = Lopulta menetät { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
miss-wins-nothing = Lopulta et ole voittanut mitään.
miss-wins-little = Lopulta voitat vain { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }, vaikka tarjolla olisi { $wanted }.
miss-unsettled = { $safe ->
        [yes] Se ei näytä turvalliselta, mutta asema on niin sekava, ettei siitä voi olla varma.
       *[no] Se ei näytä voittavan tarpeeksi, mutta asema on niin sekava, ettei siitä voi olla varma.
    }
miss-only-draws = Lopulta tulee vain tasapeli.
miss-draw = Sen jälkeen peli ei pääty tasan, eikä tasapeliä voi vaatiakaan.
miss-avoid = Juuri sitä piti tässä välttää.
miss-claim = Sen jälkeen siirtosi eivät riitä siihen, että voisit vaatia tasapeliä.
miss-claim-reset = { $pawn ->
        [yes] Sotilaan siirron
       *[no] Lyönnin
    } jälkeen laskeminen alkaa alusta.

praise-fork = Ruudun { $square } { PIECE($piece) } uhkaa yhtä aikaa näitä: { $pieces }.
praise-pin = { CAP(PIECE($piece)) } kiinnittää ruudun { $square } { PIECE($near, case: "genitive") }: sen takana ruudussa { $behind } on { PIECE($far) }.
praise-skewer = { CAP(PIECE($piece)) } uhkaa ruudun { $square } { PIECE($near, case: "partitive") }, ja sen takana ruudussa { $behind } on { PIECE($far) }.
praise-wins = Voitat { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
praise-unsettled = Se näyttää voittavan materiaalia, mutta asema on niin sekava, ettei siitä voi olla varma.
praise-leads-to-mate = Se johtaa mattiin.

idea-look = Lue tavoite uudestaan ja katso, minne kukin nappulasi pääsee.
idea-castle = Linnoita siirtämällä kuningasta kaksi ruutua tornia kohti. Tien pitää olla vapaa ja turvallinen.
idea-en-passant = Mikä sotilas eteni juuri kaksi ruutua? Lyö se niin kuin se olisi edennyt vain yhden.
idea-promote = Sotilas korotetaan, kun se pääsee laudan toiseen päähän.
idea-capture = Seuraa nappuloidesi reittejä, kunnes vastaan tulee vastustajan nappula.
idea-read-move = Iso kirjain kertoo, mikä nappula liikkuu. Lopussa on ruutu, johon se menee. Sotilaalla ei ole kirjainta.
idea-visit = Suunnittele ensin koko matka. Mistä ruuduista pääsisit tähden luo?
idea-aim = Mieti takaperin: mistä ruuduista jokin nappulasi yltäisi tuohon ruutuun?
idea-check = Etsi vastustajan kuningas. Mistä ruuduista jokin nappulasi voisi uhata sitä?
idea-discovered-check = Yksi nappulasi seisoo toisen nappulasi ja vastustajan kuninkaan välissä. Siirrä se pois tieltä.
idea-double-check = Paljasta shakki nappulalla, joka shakkaa samalla itsekin.
idea-checkmate = Käy läpi kaikki shakit. Pääseekö kuningas pakoon? Pääseekö jokin väliin? Voiko vastustaja lyödä nappulasi?
idea-mate-in = Etsi siirto, johon on vain vähän vastauksia. Kokeile ensin shakkeja.
idea-stalemate = Vie vastustajalta kaikki siirrot, mutta älä shakkaa.
idea-escape = Shakin voi torjua kolmella tavalla: siirrä kuningasta, siirrä nappula väliin tai lyö uhkaaja.
idea-fork = Etsi ruutu, josta nappulasi uhkaa kahta vastustajan nappulaa.
idea-wins = Etsi vastustajan nappuloita, jotka ovat suojaamattomia tai arvokkaampia kuin oma lyöjäsi.
idea-safe = Mitä vastustaja uhkaa? Hoida se ensin.
idea-draw = Tasapelin tuo patti, nappuloiden vähyys, kolmesti toistunut asema tai 50 siirtoa ilman lyöntiä tai sotilaan siirtoa.
