coach-nothing-wrong = Valmentaja ei näe siinä suurta vikaa.
coach-cannot-tell = Asema on niin sekava, ettei valmentaja osaa arvioida sitä.
coach-missed-win = Sinulta jäi tilaisuus huomaamatta.
coach-missed-mate = Olisit voinut tehdä matin { $moves ->
        [one] yhdellä siirrolla
       *[other] { $moves } siirrolla
    }.

tactic-subject = { $yours ->
        [yes] { PIECE($piece, case: "your") }
       *[no] vastustajan { PIECE($piece) }
    }
tactic-subject-on = { $yours ->
        [yes] { PIECE($piece, case: "your") } ruudussa { $square }
       *[no] ruudun { $square } { PIECE($piece) }
    }
tactic-object-on = { $yours ->
        [yes] { PIECE($piece, case: "your") } ruudussa { $square }
       *[no] ruudun { $square } { PIECE($piece, case: "genitive") }
    }
tactic-target-on = { $yours ->
        [yes] { PIECE($piece, case: "partitive") }si ruudussa { $square }
       *[no] ruudun { $square } { PIECE($piece, case: "partitive") }
    }
tactic-two = { $yours ->
        [yes] { PIECE($first, case: "your") } ja { PIECE($second, case: "your") }
       *[no] { PIECE($first, case: "genitive") } ja { PIECE($second, case: "genitive") }
    }
tactic-two-alike = { $yours ->
        [yes] kaksi { PIECE($piece, case: "partitive") }si
       *[no] kaksi { PIECE($piece, case: "partitive") }
    }

tactic-allows = { $when ->
       *[first] Sen jälkeen { $mover } voi
        [next] Sitten { $mover } voi
        [later] Vähän myöhemmin { $mover } voi
    }
tactic-could = { $when ->
       *[first] { CAP($mover) } olisi voinut
        [next] Sitten { $mover } olisi voinut
        [later] Vähän myöhemmin { $mover } olisi voinut
    }

tactic-goes = { $kind ->
        [knight] hypätä
       *[other] siirtyä
    } ruutuun { $to }
tactic-takes = { $passing ->
        [yes] lyödä ohesta { $victim }
       *[no] lyödä { $victim }
    }
tactic-promotes = korottua { PIECE($piece, case: "translative") } ruudussa { $to }
tactic-castles = linnoittaa

tactic-move = { $check ->
        [yes] { $opening } { $action } ja shakata.
       *[no] { $opening } { $action }.
    }
tactic-reply = { $takes ->
        [yes] Oletetaan, että { $mover } lyö ruutuun { $to }.
       *[no] Oletetaan, että { $mover } siirtyy ruutuun { $to }.
    }
tactic-unguarded = Mikään ei suojaa sitä.
tactic-cheaper = Se on suojattu, mutta { PIECE($victim) } on arvokkaampi kuin { PIECE($piece) }.
tactic-too-few-guards = Sillä on enemmän uhkaajia kuin suojaajia.
tactic-useless-guards = Se on suojattu, mutta takaisin lyöminen ei auta.
tactic-fork = { $opening } { $action } ja haarukoida { $targets }.
tactic-skewer = { $opening } { $action } ja varrastaa { $near }. Sen takana on { $far }.
tactic-pin = { $opening } { $action } ja kiinnittää { $near }. Se ei pääse pakoon, koska sen takana on { $far }.
tactic-attacks-pinned = { $opening } { $action } ja uhata { $near }. Se on kiinnitetty eikä pääse pakoon, koska sen takana on { $far }.
tactic-pinned-guard = { CAP($guard) } näyttää suojaavan ruutua { $square }, mutta se on kiinnitetty: sen takana on { $far }.
tactic-discovered-check = { $opening } { $action }. Se on paljastusshakki: tie aukeaa, ja { $attacker } shakkaa.
tactic-discovered-attack = Se on paljastushyökkäys: nyt { $attacker } uhkaa { $target }.
tactic-guard-taken = Silloin laudalta lähtee nappula, joka suojaa { $guarded }.
tactic-guard-chased = { CAP($guard) } joutuu väistymään eikä enää suojaa { $guarded }.
tactic-guard-lured = Jos { $guard } lyö sen, se ei enää suojaa { $guarded }.
tactic-trapped = { $opening } { $action } ja saada { $victim } ansaan. Sillä ei ole yhtään turvallista ruutua.
tactic-pawn-runs = Sotilasta ei voi pysäyttää.
tactic-pawn-costs = Siitä sotilaasta pääsee eroon vain luopumalla nappulasta.
tactic-mate-threat = { $opening } { $action } ja uhata mattia. Sen torjuminen maksaa nappulan.
tactic-mates = { $opening } { $action } ja tehdä matin.
tactic-forces-mate = { $opening } { $action } ja pakottaa matin { $moves } siirrolla.
tactic-mating-move = Lopuksi { $mover } voisi siirtyä ruutuun { $to } ja tehdä matin.
tactic-back-rank = { $yours ->
        [yes] Omat nappulasi sulkevat kuninkaasi takariville.
       *[no] Kuningas on takarivillä omien nappuloidensa vankina.
    }

tactic-the-pieces = { $count ->
        [one] { PIECE($piece, case: "genitive") }
       *[other] { $count } { PIECE($piece, case: "partitive") }
    }
tactic-some-pieces = { $count ->
        [one] { PIECE($piece, case: "genitive") }
       *[other] { $count } { PIECE($piece, case: "partitive") }
    }
tactic-you-lose = { $check ->
        [yes] Shakin jälkeen menetät { $pieces }.
       *[no] Menetät { $pieces }.
    }
tactic-you-lose-trade = Menetät { $pieces } ja saat vain { $back }. Häviät siis { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
tactic-you-lose-in-all = Vaihtojen jälkeen olet menettänyt { $pieces }.
tactic-you-win-in-all = Vaihtojen jälkeen olisit voittanut { $pieces }.
tactic-you-win = Olisit voittanut { $pieces }.
tactic-you-win-trade = Olisit saanut { $pieces } ja antanut vain { $back }. Olisit siis voittanut { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
tactic-you-win-points = Lopulta olisit voittanut { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
tactic-they-promote = { CAP(SIDE($side)) } saa uuden { PIECE($piece, case: "genitive") }.
tactic-you-promote = Olisit saanut uuden { PIECE($piece, case: "genitive") }.
