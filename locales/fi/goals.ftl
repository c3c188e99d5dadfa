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
goal-piece-on = siirrä ruudun { $square } { PIECE($piece, case: "partitive") }
goal-piece-to = siirrä { PIECE($piece) } ruutuun { $square }
goal-to = siirrä ruutuun { $square }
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
goal-either = { $goals }
# Quoted, because ”älä” would put the goal's object in another case.
goal-not = vältä tätä: ”{ $goal }”
goal-not-stalemate = vältä patti
goal-not-check = vältä shakkaamista
goal-not-draw = vältä tasapeli
goal-not-capture = vältä lyömistä
goal-not-piece = jätä { PIECE($piece) } paikalleen
goal-with-piece = { $goal } { PIECE($piece, case: "adessive") }
goal-with-piece-on = { $goal } ruudun { $square } { PIECE($piece, case: "adessive") }
goal-with-check = { $goal } niin, että samalla tulee shakki
goal-safely = { $goal } menettämättä mitään
goal-winning = { $goal } niin, että voitat ainakin { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }
goal-but = { $goal }, mutta { $other }
goal-at-once = { $goal } ja { $other } samalla siirrolla

miss-castle = Se oli tavallinen { PIECE($piece, case: "genitive") } siirto. Kun linnoitat, siirrä kuningasta kaksi ruutua tornia kohti. Torni seuraa itsestään.
miss-castle-wing = Se oli { $wing ->
        [short] lyhyt
       *[long] pitkä
    } linnoitus. Nyt pitää linnoittaa toiselle puolelle.
miss-castle-spoiled = Tuon { PIECE($piece, case: "genitive") } siirron jälkeen et voisi enää linnoittaa sille puolelle. Kuningas ja torni eivät saa olla liikkuneet.
miss-castle-shut-in = Ruudussa { $to } { PIECE($piece, case: "your") } tukkisi ruudun { $square } { PIECE($blocker, case: "genitive") } tien. Sen pitää päästä pois, ennen kuin voit linnoittaa.
miss-castle-not-yet = Sen siirron jälkeen et voisi vieläkään linnoittaa.
miss-en-passant = Kun lyöt ohesta, lyö sotilas, joka eteni juuri kaksi ruutua: siirrä ruutuun, jonka se ylitti.
miss-en-passant-piece = { CAP(PIECE($piece)) } ei voi koskaan lyödä ohesta. Vain sotilas voi.
miss-en-passant-ordinary = Lyönti ruutuun { $to } on tavallinen lyönti, koska sotilas tulee lyödyn nappulan paikalle.
miss-en-passant-straight = Kun sotilas menee suoraan ruutuun { $to }, se ei lyö mitään.
miss-promote = Mikään sotilas ei päässyt viimeiselle riville, joten korotusta ei tullut.
miss-promote-far = Ruudussa { $square } sotilas ei ole vielä perillä. Se korotetaan rivillä { $rank }.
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
miss-too-far = Sen jälkeen tarvitsisit vielä { $needed } siirtoa, mutta jäljellä olisi vain { $moves }.
miss-star-next = Ruudusta { $square } et pääsisi suoraan ruudun { $star } tähden luo.
miss-star-behind = Ruudusta { $square } katsoen ruudun { $star } tähti ei olisi enää sotilaasi edessä, ja sotilas kulkee vain eteenpäin.
miss-out-of-moves = Sen jälkeen et pääsisi tavoitteeseen, sillä jäljellä olisi vain { $moves ->
        [one] yksi siirto
       *[other] { $moves } siirtoa
    }.
miss-attack = Ruudun { $square } nappula ei saanut siirrosta uutta uhkaajaa.
miss-attack-old = { CAP(PIECE($piece)) } ylsi ruutuun { $square } jo ennen siirtoa.
miss-attack-took = Tuo siirto lyö { PIECE($victim, case: "genitive") } heti. Uhkaaminen tarkoittaa, että voisit lyödä sen seuraavalla siirrolla.
miss-guard = Ruudun { $square } nappula ei saanut siirrosta uutta suojaajaa.
miss-guard-moved = Tuo siirto vie { PIECE($piece, case: "genitive") } pois ruudusta { $square }. Kun suojaat sitä, jätä se paikalleen ja tuo toinen nappula avuksi.
miss-check = Mikään ei uhkaa { SIDE($side, case: "genitive") } kuningasta, joten tämä ei ole shakki.
miss-check-from = Ruudusta { $square } { PIECE($piece) } ei uhkaa ruudun { $king } kuningasta, joten tämä ei ole shakki.
miss-no-threat = Siirto ei lyö mitään, eikä { PIECE($piece) } uhkaa ruudusta { $square } yhtäkään vastustajan nappulaa.
miss-only-guarded = Siirto ei lyö mitään, ja kaikki, mitä { PIECE($piece) } uhkaa ruudusta { $square }, on suojattu: { $pieces }.
miss-discovered-check = Paljastusshakki se ei kuitenkaan ole. Siinä shakkaava nappula pysyy paikallaan, ja toinen väistyy sen tieltä.
miss-double-check = Kaksoisshakkiin tarvitaan kuitenkin kaksi nappulaa, jotka uhkaavat kuningasta yhtä aikaa.
miss-escape = Torjuit shakin { $way ->
        [capture] lyömällä uhkaajan
        [block] siirtämällä nappulan väliin
       *[king] siirtämällä kuningasta
    }. Niin saa tehdä, mutta nyt etsitään toista keinoa.
miss-escape-no-check = Kuninkaasi ei ollut shakissa, joten torjuttavaa ei ollut.
miss-mate-in = Silloin et saisi tehtyä mattia { $moves ->
        [one] seuraavalla siirrollasi
       *[other] enää { $moves } siirrolla
    }.
miss-mate-needs-check = Kuningas ei pääse minnekään, mutta matin pitää olla myös shakki.
miss-mate-king-free = Lisäksi kuningas pääsisi vielä ruutuun { $squares }.
miss-mate-longer = Silloin mattiin tarvittaisiin vielä { $needed } siirtoa, mutta jäljellä olisi vain { $moves }.
mate-threat = Tuo siirto uhkaa mattia { PIECE($piece, case: "adessive") } ruudussa { $to }, mutta uhan voi torjua.
mate-no-threat = Tuo siirto ei uhkaa mattia.
mate-try-taken = Jos { PIECE($piece, case: "your") } menisi sitten ruutuun { $to } ja shakkaisi, ruudun { $square } { PIECE($guard) } löisi sen.
mate-try-flight = Jos { PIECE($piece, case: "your") } menisi sitten ruutuun { $to } ja shakkaisi, kuningas pakenisi ruutuun { $square }.
mate-try-block = Jos { PIECE($piece, case: "your") } menisi sitten ruutuun { $to } ja shakkaisi, { PIECE($blocker) } tulisi väliin ruutuun { $square }.
mate-try-way-blocked = Silloin { PIECE($piece, case: "your") } ei pääsisi ruutuun { $to }.
mate-try-in-check = Sinun pitäisi ensin torjua se shakki.
mate-try-no-check = Silloin et voisi edes shakata, joten mattia ei tulisi.
miss-fork-nothing = Ruudusta { $square } { PIECE($piece) } ei uhkaa mitään. Haarukka uhkaa kahta nappulaa yhtä aikaa.
miss-fork-one = Ruudusta { $square } { PIECE($piece) } uhkaa vain { LIST($pieces, case: "partitive") }. Haarukka uhkaa kahta nappulaa yhtä aikaa.
miss-fork-old = { CAP(PIECE($piece)) } uhkasi noita nappuloita jo ennestään. Etsi uusi haarukka.
miss-lineup-none = Nappulasi tähtäimessä ei ole kahta vastustajan nappulaa peräkkäin.
miss-lineup-nothing = Ruudusta { $square } { PIECE($piece) } ei uhkaa yhtäkään vastustajan nappulaa.
miss-lineup-alone = Ruudusta { $square } { PIECE($piece) } uhkaa ruudun { $at } { PIECE($target, case: "partitive") }, mutta sen takana ei ole seuraavana vastustajan nappulaa.
miss-lineup-equal = Nämä kaksi ovat peräkkäin, mutta ne ovat samanarvoiset: { $pieces }.
miss-lineup-old = Nuo nappulat olivat tähtäimessä jo ennestään. Etsi uusi pari.
miss-lineup-order = Tässä { PIECE($near) } on edessä ja { PIECE($far) } takana.
miss-pin = Kiinnityksessä lähetti, torni tai kuningatar uhkaa nappulaa, jonka takana on arvokkaampi nappula.
miss-skewer = Varrastuksessa lähetti, torni tai kuningatar uhkaa nappulaa, jonka takana on vähemmän arvokas nappula.
miss-reply = { CAP(SIDE($side)) } voisi vastata näin.
reply-takes = { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } ruudussa { $from } voisi sitten lyödä { PIECE($victim, case: "your") } ruudussa { $to }.
reply-king-escapes = { CAP(SIDE($side, case: "genitive")) } kuningas voisi paeta shakista ruutuun { $to }.
reply-blocks = { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } voisi tulla ruudusta { $from } väliin ruutuun { $to }.
reply-checks = { CAP(SIDE($piece)) } voisi shakata siirtämällä { PIECE($piece, case: "genitive") } ruutuun { $to }.
reply-flees = { CAP(SIDE($piece)) } voisi siirtää uhatun { PIECE($piece, case: "genitive") } ruudusta { $from } pakoon ruutuun { $to }.
reply-guards = { CAP(SIDE($piece)) } voisi suojata ruudun { $square } { PIECE($guarded, case: "genitive") } siirtämällä { PIECE($piece, case: "genitive") } ruutuun { $to }.
reply-goes = { CAP(SIDE($piece)) } voisi vastata siirtämällä { PIECE($piece, case: "genitive") } ruudusta { $from } ruutuun { $to }.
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
miss-draw-pieces = Se ei ole tasapeli: matti olisi yhä mahdollinen, koska laudalla olisi { $pieces }.
miss-avoid = Juuri sitä piti tässä välttää.
miss-any = Tuo siirto ei käy. Tehtävä on tämä: { $goal }.
miss-claim = Sen jälkeen siirtosi eivät riitä siihen, että voisit vaatia tasapeliä.
miss-claim-new = Kun { PIECE($piece) } olisi ruudussa { $to }, asema olisi uusi, joten mikään ei toistuisi.
miss-claim-reset = { $pawn ->
        [yes] Sotilaan siirron
       *[no] Lyönnin
    } jälkeen laskeminen alkaa alusta.

praise-fork = Ruudun { $square } { PIECE($piece) } uhkaa yhtä aikaa { LIST($pieces, case: "partitive") }.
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
idea-mate-quiet = Ei tarvitse aloittaa shakilla. Etsi hiljainen siirto, joka vie kuninkaalta ruudun tai jättää sille vain huonoja siirtoja.
idea-stalemate = Vie vastustajalta kaikki siirrot, mutta älä shakkaa.
idea-escape = Shakin voi torjua kolmella tavalla: siirrä kuningasta, siirrä nappula väliin tai lyö uhkaaja.
idea-fork = Etsi ruutu, josta nappulasi uhkaa kahta vastustajan nappulaa.
idea-pin = Etsi kaksi vastustajan nappulaa samalta suoralta niin, että arvokkaampi on takana. Mikä nappulasi pääsee sille suoralle?
idea-skewer = Etsi kaksi vastustajan nappulaa samalta suoralta. Uhkaa arvokkaampaa. Kun se väistää, voit lyödä toisen.
idea-wins = Etsi vastustajan nappuloita, jotka ovat suojaamattomia tai arvokkaampia kuin oma lyöjäsi.
idea-safe = Mitä vastustaja uhkaa? Hoida se ensin.
idea-draw = Tasapelin tuo patti, nappuloiden vähyys, kolmesti toistunut asema tai 50 siirtoa ilman lyöntiä tai sotilaan siirtoa.
idea-repetition = Palauta asema, joka on ollut laudalla ennenkin. Kolmannella kerralla saat vaatia tasapeliä.
idea-fifty-moves = Laskuri on lähellä lukua 50. Älä lyö, älä siirrä sotilasta äläkä anna vastustajan lyödä mitään.
idea-too-few-pieces = Peli on tasapeli, kun nappulat eivät enää riitä mattiin. Minkä nappulan pitäisi lähteä laudalta?
