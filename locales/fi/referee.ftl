piece-on-square = ruudun { $square } { PIECE($piece) }
    .partitive = ruudun { $square } { PIECE($piece, case: "partitive") }
move-goes = { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } siirtyy ruudusta { $from } ruutuun { $to }.
move-takes = { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } siirtyy ruudusta { $from } ruutuun { $to } ja lyö { PIECE($victim, case: "genitive") }.
move-takes-en-passant = { CAP(SIDE($piece, case: "genitive")) } sotilas siirtyy ruudusta { $from } ruutuun { $to } ja lyö ruudun { $square } sotilaan ohesta.
move-castles = { CAP(SIDE($side)) } tekee { $wing ->
        [short] lyhyen
       *[long] pitkän
    } linnoituksen: kuningas siirtyy ruutuun { $king } ja torni ruutuun { $rook }.
move-promotes = Sotilaasta tulee { PIECE($piece) }.
told-goes = { $tense ->
        [past] { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } siirtyi ruudusta { $from } ruutuun { $to }.
       *[supposed] { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } siirtyisi ruudusta { $from } ruutuun { $to }.
    }
told-takes = { $tense ->
        [past] { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } siirtyi ruudusta { $from } ruutuun { $to } ja löi { PIECE($victim, case: "genitive") }.
       *[supposed] { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } siirtyisi ruudusta { $from } ruutuun { $to } ja löisi { PIECE($victim, case: "genitive") }.
    }
told-takes-en-passant = { $tense ->
        [past] { CAP(SIDE($piece, case: "genitive")) } sotilas siirtyi ruudusta { $from } ruutuun { $to } ja löi ruudun { $square } sotilaan ohesta.
       *[supposed] { CAP(SIDE($piece, case: "genitive")) } sotilas siirtyisi ruudusta { $from } ruutuun { $to } ja löisi ruudun { $square } sotilaan ohesta.
    }
told-castles-short = { $tense ->
        [past] { CAP(SIDE($side)) } teki lyhyen linnoituksen: kuningas ruutuun { $king } ja torni ruutuun { $rook }.
       *[supposed] { CAP(SIDE($side)) } tekisi lyhyen linnoituksen: kuningas ruutuun { $king } ja torni ruutuun { $rook }.
    }
told-castles-long = { $tense ->
        [past] { CAP(SIDE($side)) } teki pitkän linnoituksen: kuningas ruutuun { $king } ja torni ruutuun { $rook }.
       *[supposed] { CAP(SIDE($side)) } tekisi pitkän linnoituksen: kuningas ruutuun { $king } ja torni ruutuun { $rook }.
    }
told-promotes = { $tense ->
        [past] Sotilaasta tuli { PIECE($piece) }.
       *[supposed] Sotilaasta tulisi { PIECE($piece) }.
    }
told-next = { $sentence }

asked-move = { PIECE($piece) } ruudusta { $from } ruutuun { $to }
asked-squares = ruudusta { $from } ruutuun { $to }
asked-piece = siirto { PIECE($piece, case: "adessive") }
asked-promotion = sotilas ruudusta { $from } ruutuun { $to } ja korotus { PIECE($piece, case: "translative") }
asked-castle = { $wing ->
        [short] lyhyt
       *[long] pitkä
    } linnoitus, kuningas ruudusta { $from } ruutuun { $to }

typed-unreadable = En ymmärrä siirtoa ”{ $text }”. Kirjoita ensin ruutu, josta nappula lähtee, ja sitten ruutu, johon se tulee, esimerkiksi e2e4.
typed-unreadable-here = En ymmärrä siirtoa ”{ $text }”. Kirjoita ensin ruutu, josta nappula lähtee, ja sitten ruutu, johon se tulee, esimerkiksi { $example }.
typed-other-alphabet = Siirrossa ”{ $text }” on toisen kielen nappulakirjain. Täällä sama siirto kirjoitetaan { $meant }.
typed-which-move = Tuo sopii useaan siirtoon. Kerro, mitä siirtoa tarkoitat: { $moves }.
typed-did-you-mean = Tarkoititko siirtoa { $moves }?
typed-no-such-capture = Sellaista lyöntiä ei tällä laudalla ole.
typed-unknown-letter = Tuo nappulakirjain ei ole nyt käytössä. Kuninkaan, kuningattaren, tornin, lähetin ja ratsun kirjaimet ovat { LETTER("king") }, { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") }, { LETTER("knight") }.
typed-ambiguous = Siirron voi tehdä ruuduista { $squares }. Kerro, mitä siirtoa tarkoitat: { $moves }.

illegal-no-piece = Ruudussa { $square } ei ole nappulaa. Aloita ruudusta, jossa on oma nappulasi.
illegal-no-such-piece = { CAP(SIDE($piece, case: "adessive")) } ei ole { PIECE($piece, case: "partitive") }, jolle tämä siirto sopisi.
illegal-not-your-turn = Ruudun { $square } { PIECE($culprit) } on { COLOR($culprit) }, ja nyt on { SIDE($side, case: "genitive") } vuoro. Kumpikin siirtää vain omia nappuloitaan.
illegal-no-such-pawn = { CAP(SIDE($piece, case: "adessive")) } ei ole sotilasta, jolle tämä siirto sopisi. Pelkkä ruudun nimi tarkoittaa sotilaan siirtoa. Voit siirtää mitä tahansa nappulaa kirjoittamalla molemmat ruudut, esimerkiksi a1a5.
illegal-castle-king-moved = Kuninkaasi on jo liikkunut. Sen jälkeen et saa enää linnoittaa, vaikka se palaisi alkuruutuunsa.
illegal-castle-rook-moved = Torni on jo liikkunut. Linnoitukseen tarvitaan torni, joka on pysynyt ruudussa { $corner } koko pelin ajan.
illegal-castle-no-rook = Sinulla ei ole tornia ruudussa { $corner }. Linnoitukseen tarvitaan torni siinä kulmassa.
illegal-castle-right-lost = Tälle puolelle ei saa enää linnoittaa: kuninkaasi tai ruudun { $corner } torni on liikkunut aiemmin pelissä.
illegal-castle-blocked = Ruudun { $square } { PIECE($culprit) } on tiellä. Kaikkien kuninkaan ja tornin välisten ruutujen pitää olla tyhjiä.
illegal-castle-out-of-check = Ruudun { $square } { PIECE($culprit) } shakkaa kuningastasi. Shakista ei saa paeta linnoittamalla.
illegal-castle-through-check = Kuninkaasi ylittäisi ruudun { $crossed }, jota { PIECE($culprit) } uhkaa ruudusta { $square }. Kuningas ei saa linnoittaa uhatun ruudun yli.
illegal-castle-into-check = Kuninkaasi päätyisi ruutuun { $to }, jota { PIECE($culprit) } uhkaa ruudusta { $square }. Shakkiin ei saa linnoittaa.
illegal-standing-still = { CAP(PIECE($piece)) } on jo ruudussa { $square }. Siirron pitää viedä se toiseen ruutuun.
illegal-pawn-backwards = Siirto ruudusta { $from } ruutuun { $to } veisi taaksepäin. Sotilas ei koskaan peräänny.
illegal-pawn-sideways = Siirto ruudusta { $from } ruutuun { $to } veisi sivulle. Sotilas kulkee vain eteenpäin.
illegal-shape-pawn = Sotilas ei pääse ruudusta { $from } ruutuun { $to }. Se astuu yhden ruudun eteenpäin, ensimmäisellä siirrollaan halutessaan kaksi. Se lyö yhden ruudun päähän etuviistoon.
illegal-shape-knight = Ratsu ei pääse ruudusta { $from } ruutuun { $to }. Sen hyppy on kuin L-kirjain: kaksi ruutua suoraan ja yksi sivulle.
illegal-shape-bishop = Lähetti ei pääse ruudusta { $from } ruutuun { $to }. Se kulkee viistoon yhtä diagonaalia pitkin eikä käänny matkalla.
illegal-shape-rook = Torni ei pääse ruudusta { $from } ruutuun { $to }. Se kulkee suoraan ylös, alas tai sivulle eikä käänny matkalla.
illegal-shape-queen = Kuningatar ei pääse ruudusta { $from } ruutuun { $to }. Se kulkee yhtä riviä, linjaa tai diagonaalia pitkin eikä käänny matkalla.
illegal-shape-king = Kuningas ei pääse ruudusta { $from } ruutuun { $to }. Se astuu vain yhden ruudun, mihin suuntaan tahansa.
illegal-shape-king-castling = Kuningas ei pääse ruudusta { $from } ruutuun { $to }. Se astuu yhden ruudun tai linnoituksessa tasan kaksi.
illegal-pawn-double-step = Ruudun { $from } sotilas on jo lähtenyt alkuruudustaan. Sotilas saa edetä kaksi ruutua vain ensimmäisellä siirrollaan.
illegal-blocked = Ruudun { $square } { PIECE($culprit) } on tiellä. { CAP(PIECE($piece)) } ei voi hypätä muiden nappuloiden yli.
illegal-own-piece = Ruudussa { $square } on oma { PIECE($culprit, case: "your") }. Omia nappuloita ei saa lyödä, eikä samaan ruutuun mahdu kahta.
illegal-pawn-blocked = Ruudun { $square } { PIECE($culprit) } tukkii sotilaasi tien. Sotilas lyö viistoon, ei koskaan suoraan eteenpäin.
illegal-en-passant-expired = Liian myöhäistä: sotilas ei tullut ruutuun { $square } viime siirrolla. Ohesta saa lyödä vain heti kahden ruudun siirron jälkeen.
illegal-en-passant-no-double-step = Sotilas ei tullut ruutuun { $square } kahden ruudun siirrolla, joten sitä ei voi lyödä ohesta.
illegal-en-passant-unavailable = Ruudun { $square } sotilas ei juuri äsken edennyt kahta ruutua, joten sitä ei voi lyödä ohesta.
illegal-pawn-no-capture = Ruudussa { $to } ei ole mitään lyötävää. Sotilas kulkee viistoon vain lyödessään.
illegal-capture-king = Ruudussa { $square } on kuningas. Kuningasta ei koskaan lyödä.
illegal-king-beside-king = Toinen kuningas on ruudussa { $square }, ja { $to } on sen vieressä. Kuninkaat eivät saa koskaan olla vierekkäin.
illegal-king-into-check = Ruudun { $square } { PIECE($culprit) } uhkaisi kuningastasi ruudussa { $to }. Kuningas ei saa koskaan astua uhattuun ruutuun.
illegal-attacker-pinned = Tuo { PIECE($culprit) } on kiinnitetty, mutta se uhkaa silti.
illegal-double-check = Kaksi nappulaa shakkaa kuningastasi yhtä aikaa: { $pieces }. Vain kuninkaan siirto torjuu molemmat shakit.
illegal-check-ignored = Ruudun { $square } { PIECE($culprit) } shakkaisi yhä kuningastasi. Shakki pitää torjua heti.
illegal-pinned = { CAP(PIECE($piece, case: "your")) } ruudussa { $from } on kiinnitetty: ilman sitä ruudun { $square } { PIECE($culprit) } uhkaisi kuningastasi. Omaa kuningasta ei saa paljastaa.
illegal-en-passant-exposes-king = Kun molemmat sotilaat lähtisivät ruuduistaan, ruudun { $square } { PIECE($culprit) } uhkaisi kuningastasi. Omaa kuningasta ei saa paljastaa.
illegal-promotion-missing = Kun sotilas pääsee ruutuun { $to }, se pitää korottaa kuningattareksi, torniksi, lähetiksi tai ratsuksi. Lisää nappulan kirjain: { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") } tai { LETTER("knight") }.
illegal-promotion-choice = Sotilaasta voi tulla kuningatar, torni, lähetti tai ratsu. Kuningasta siitä ei tule, eikä se voi jäädä sotilaaksi.
illegal-promotion-early = Ruutu { $to } ei ole viimeisellä rivillä. Sotilas korotetaan vasta laudan toisessa päässä.
illegal-promotion-not-pawn = { CAP(PIECE($piece)) } ei muutu koskaan muuksi. Vain sotilaan voi korottaa.

reason-no-piece = Sellaista nappulaa ei ole
reason-not-your-turn = On toisen pelaajan vuoro
reason-castle-king-moved = Kuningas on jo liikkunut
reason-castle-rook-moved = Torni on jo liikkunut
reason-castle-no-rook = Kulmassa ei ole tornia
reason-castle-right-lost = Linnoitusoikeus on mennyt
reason-castle-blocked = Kuninkaan ja tornin välissä on nappula
reason-castle-out-of-check = Kuningas on nyt shakissa
reason-castle-through-check = Kuningas ylittäisi uhatun ruudun
reason-castle-into-check = Kuningas päätyisi shakkiin
reason-wrong-shape = Nappula ei liiku niin
reason-pawn-double-step = Kaksi ruutua vain sotilaan ensimmäisellä siirrolla
reason-blocked = Tiellä on nappula
reason-own-piece = Ruudussa on oma nappula
reason-pawn-blocked = Sotilas ei lyö suoraan eteenpäin
reason-en-passant-expired = On liian myöhäistä lyödä ohesta
reason-en-passant-no-double-step = Sotilas ei edennyt kahta ruutua
reason-en-passant-unavailable = Nyt ei voi lyödä ohesta
reason-pawn-no-capture = Sotilaalla ei ole siinä lyötävää
reason-capture-king = Kuningasta ei koskaan lyödä
reason-king-into-check = Kuningas olisi siinä uhattuna
reason-double-check = Kaksoisshakissa on siirrettävä kuningasta
reason-check-ignored = Shakki jää torjumatta
reason-pinned = Siirto paljastaisi oman kuninkaan
reason-en-passant-exposes-king = Ohestalyönti paljastaisi kuninkaan
reason-promotion-missing = Sotilas pitää korottaa
reason-promotion-choice = Sotilaasta ei voi tulla sitä nappulaa
reason-promotion-early = Vain sotilas korotetaan, ja vasta viimeisellä rivillä

touch-free = Mitään koskettamaasi nappulaa ei voi siirtää eikä lyödä, joten saat tehdä minkä tahansa laillisen siirron.
touch-must-move = Kosketit { PIECE($piece, case: "partitive") }si ruudussa { $square }, ja sillä on laillinen siirto. Sinun pitää siirtää sitä.
touch-must-take = Kosketit { SIDE($piece, case: "genitive") } { PIECE($piece, case: "partitive") } ruudussa { $square }, ja sen voi lyödä. Sinun pitää lyödä se.
touch-must-take-with = Kosketit { PIECE($piece, case: "partitive") }si ruudussa { $from } ja vastustajan { PIECE($victim, case: "partitive") } ruudussa { $square }. Sinun pitää tehdä se lyönti.
touch-must-castle = Kosketit kuningastasi ja sitten ruudun { $corner } tornia. Sinun pitää linnoittaa sille puolelle.
touch-rook-first = Kosketit ruudun { $square } tornia ennen kuningasta. Sinun pitää siirtää sitä tornia, etkä saa nyt linnoittaa sen kanssa.
touch-king-instead = Kosketit kuningasta ja tornia, mutta sille puolelle ei saa linnoittaa. Sinun pitää tehdä jokin muu kuninkaan siirto.

status-checkmate = Matti: { $pieces } { $count ->
        [one] uhkaa
       *[other] uhkaavat
    } { SIDE($side, case: "genitive") } kuningasta, eikä mikään pelasta sitä.
status-check = Shakki: { $pieces } { $count ->
        [one] uhkaa
       *[other] uhkaavat
    } { SIDE($side, case: "genitive") } kuningasta.
status-stalemate = Patti: { SIDE($side) } ei ole shakissa, mutta sillä ei ole yhtään laillista siirtoa. Tuli tasapeli.
status-dead-material = Kuollut asema: nappuloita on niin vähän, ettei kumpikaan voi tehdä mattia. Tuli tasapeli.
status-dead-locked = Kuollut asema: mitkään lailliset siirrot eivät voi enää johtaa mattiin. Tuli tasapeli.
status-fivefold = Sama asema on ollut laudalla viisi kertaa. Tuli tasapeli, eikä sitä tarvitse vaatia.
status-seventy-five-moves = Kumpikin on tehnyt 75 siirtoa ilman lyöntiä tai sotilaan siirtoa. Tuli tasapeli, eikä sitä tarvitse vaatia.
status-ongoing = { CAP(SIDE($side)) } ei ole shakissa, ja peli jatkuu.
claim-threefold = Sama asema on ollut laudalla kolme kertaa, joten tasapeliä saa vaatia.
claim-fifty-moves = Kumpikin on tehnyt 50 siirtoa ilman lyöntiä tai sotilaan siirtoa, joten tasapeliä saa vaatia.
claim-too-early = Tasapeliä ei voi vielä vaatia. Tämä asema on ollut laudalla { $times ->
        [one] kerran
       *[other] kahdesti
    }, ja kertoja tarvitaan kolme. Siirtoja ilman lyöntiä tai sotilaan siirtoa on kummallakin { $moves }, ja niitä tarvitaan 50.
count-repetitions = Tämä asema: { $times ->
        [one] 1 kerta
       *[other] { $times } kertaa
    }.
count-quiet-moves = Siirtoja ilman lyöntiä tai sotilaan siirtoa: { $moves }{ $half ->
        [yes] ½
       *[no] {""}
    }.
not-mate-no-check = { CAP(SIDE($side, case: "genitive")) } kuningas ei ole shakissa, joten tämä ei ole matti.
not-mate-capture = Shakki, mutta ei matti: ruudun { $from } { PIECE($piece) } voi lyödä ruudun { $square } { PIECE($victim, case: "genitive") }.
not-mate-flight = Shakki, mutta ei matti: kuningas pääsee pakoon ruutuun { $to }.
not-mate-block = Shakki, mutta ei matti: ruudun { $from } { PIECE($piece) } pääsee väliin ruutuun { $to }.
not-stalemate-can-move = Tämä ei ole patti, koska { SIDE($side) } voi vielä siirtää.
not-stalemate-move = { CAP(PIECE($piece)) } voisi mennä ruudusta { $from } ruutuun { $to }.
not-stalemate-check = { CAP(SIDE($side, case: "genitive")) } kuningas on shakissa, joten tämä ei ole patti.
how-it-attacks = { ROLE($piece) ->
        [pawn] Sotilas uhkaa kahta ruutua, jotka ovat siitä etuviistoon.
        [knight] Ratsu uhkaa ruutuja, jotka ovat L-hypyn päässä.
        [bishop] Lähetti uhkaa diagonaalejaan pitkin.
        [rook] Torni uhkaa riviään ja linjaansa pitkin.
        [queen] Kuningatar uhkaa riviään, linjaansa ja diagonaalejaan pitkin.
       *[king] Kuningas uhkaa viereisiä ruutuja.
    }
