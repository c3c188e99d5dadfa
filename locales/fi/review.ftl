cli-review = Käy läpi pelin virheet ja yritä uudestaan
cli-review-file = PGN-tiedosto, tai - vakiosyötteelle. Ilman tiedostoa viimeisin pelisi
cli-review-side = Vain tämän puolen siirrot
review-no-game = Et ole vielä pelannut yhtään peliä loppuun. Pelaa komennolla ”chess-tutor play” tai anna PGN-tiedosto.

command-review = käy peli läpi
    .words = läpi, käy läpi, analysoi
command-show = näytä
    .words = näytä, ohita

review-title = Pelin läpikäynti: { $game }
review-searching = Tutkin siirtoja
review-who-was-ahead = Kumpi johti
review-one-move = Siirto { $number }
review-moves = Siirrot { $first }–{ $last }
review-ahead = { $moves }: { SIDE($side) }.
review-even = { $moves }: tasaista.
review-stops-there = Läpikäynti päättyy siihen.
review-no-mistakes = Valmentaja ei löytänyt virhettä, joka olisi muuttanut peliä.
review-choose-moment = Nämä hetket olivat tärkeimmät. Löydätkö paremman siirron?
review-kept-for-practice = Nämä asemat tulevat vielä vastaan harjoituksissa.
review-moment = Siirto { $number }: { $played } { $missed ->
        [yes] hukkasi tilaisuuden
       *[no] oli virhe
    }
review-of-side = { $what } ({ SIDE($side) })
review-named-moment = { $moment }. { $motif }.
review-both-sides = Katso kummankin siirtoja
review-only-side = { $side ->
        [white] Katso vain valkean siirtoja
       *[black] Katso vain mustan siirtoja
    }

review-good-move = { $played }: { $praise }
review-good-tactic = { $motif ->
        [fork] Hieno haarukka!
        [pin] Hieno kiinnitys!
        [skewer] Hieno varrastus!
        [discovered-attack] Hieno paljastushyökkäys!
        [remove-defender] Poistit suojaajan!
        [trapped-piece] Sait nappulan ansaan!
        [back-rank-mate] Takarivin matti!
       *[mate] Löysit matin!
    }
review-good-capture = { $free ->
        [yes] Huomasit suojaamattoman { PIECE($piece, case: "genitive") }!
       *[no] Voitit { PIECE($piece, case: "genitive") } edullisessa vaihdossa!
    }
review-good-promotion = Korotit sotilaasi { PIECE($piece, case: "translative") }!
review-good-rescue = Huomasit uhkan ja pelastit { PIECE($piece, case: "your") }!
review-good-castling = Linnoitit kuninkaasi turvaan!

review-moment-title = Etsi parempi siirto
review-played = Pelissä siirrettiin { $played }.
review-goal = { $missed ->
        [yes] Tässä oli jotain voitettavaa. Etsi se.
       *[no] Siinä kävi huonosti. Etsi parempi siirto.
    }
review-same-move = Se on sama siirto kuin pelissä. Etsi jokin muu.
review-no-better = Se ei ole parempi kuin pelissä tehty siirto.
review-better = { $played } on parempi siirto.
review-safe = { $played } on parempi siirto. { $best } olisi ollut vielä vahvempi.
review-idea-danger = Varo ruudun { $square } { PIECE($piece, case: "partitive") }. Mitä se voisi tehdä seuraavaksi?
review-idea-stalemate = Jätä vastustajalle siirto, tai tulee patti.
review-instead = Siirsit { $played }.
review-would-do = { $better } olisi ollut parempi.
review-go-on = Jatka
review-lesson = Oppitunti: { $lesson }

motif-name = { $motif ->
        [hanging-piece] Suojaamaton nappula
        [bad-trade] Epätasainen vaihto
        [fork] Haarukka
        [skewer] Varrastus
        [pin] Kiinnitys
        [discovered-attack] Paljastushyökkäys
        [remove-defender] Suojaajan poistaminen
        [trapped-piece] Nappula ansassa
        [promotion] Korotus
        [back-rank-mate] Takarivin matti
        [mate] Matti
        [stalemate] Patti
       *[other] Materiaalin voitto
    }
motif-idea = { $motif ->
        [hanging-piece] Etsi vastustajan nappula, jota mikään ei suojaa.
        [bad-trade] Etsi lyönti, jolla saat enemmän kuin menetät.
        [fork] Etsi haarukka: yksi nappula uhkaa kahta.
        [skewer] Etsi varrastus: uhkaa arvokasta nappulaa ja lyö se, joka on sen takana.
        [pin] Etsi kiinnitys: vastustajan nappula, joka ei uskalla liikkua.
        [discovered-attack] Etsi paljastushyökkäys: siirrä yksi nappula pois toisen tieltä.
        [remove-defender] Vastustajan nappula suojaa toista. Hankkiudu eroon suojaajasta.
        [trapped-piece] Etsi vastustajan nappula, joka ei pääse pakoon.
        [promotion] Yksi sotilaasi pääsee laudan toiseen päähän.
       *[other] Voit voittaa jotain. Katso shakit, lyönnit ja uhkaukset.
    }
motif-idea-mate-in-one = Voit tehdä matin yhdellä siirrolla.
motif-idea-mate = Voit pakottaa matin { $moves } siirrolla.
