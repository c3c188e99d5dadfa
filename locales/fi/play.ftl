command-undo = peru siirto
    .words = peru, takaisin, back
command-anyway = siirrä silti
    .words = silti, kyllä
command-yes = kyllä, peru siirto
    .words = kyllä, joo
command-offer = ehdota tasapeliä
    .words = ehdota, tasapeli
command-accept = hyväksy tasapeli
    .words = hyväksy
command-decline = jatka peliä
    .words = hylkää
command-resign = luovuta
    .words = luovuta, luovutan
command-sheet = pöytäkirja
    .words = pöytäkirja
command-save = tallenna peli
    .words = tallenna
command-new = uusi peli
    .words = uusi
command-quiet = hiljennä valmentaja
    .words = hiljaa, hiljennä
command-coach = anna valmentajan puhua
    .words = valmentaja
command-leave = poistu laudalta
    .words = sulje, close
command-edit = asettele
    .words = asettele
command-try = kokeile siirtoja
    .words = kokeile, valmis
command-rights = vuoro ja oikeudet
    .words = oikeudet
command-turn = vaihda vuoro
    .words = vuoro
command-clear = tyhjennä lauta
    .words = tyhjennä
command-reset = alkuasema
    .words = alkuasema
command-play = pelaa tästä eteenpäin
    .words = pelaa
command-step = tallenna oppitunnin vaiheeksi
    .words = vaihe, tallenna

lobby-resume = Jatka peliäsi
lobby-move-number = siirto { $number }
lobby-which-game = { $game }, { $place }
lobby-start = Aloita uusi peli
lobby-kind = Peli
lobby-chess = Shakki
lobby-opponent = Vastustaja
lobby-side = Oma värisi
lobby-coach = Valmentaja
lobby-coach-value = { $quiet ->
        [yes] selittää vain säännöt
       *[no] varoittaa ja neuvoo
    }
lobby-club = Kerhosäännöt
lobby-club-value = { $club ->
        [yes] kosketussääntö, ei perumista
       *[no] pois
    }
lobby-clock = Kello
lobby-no-clock = ei kelloa
lobby-penalties = Laittomat siirrot
lobby-penalties-value = { $penalties ->
        [yes] toisesta häviää
       *[no] vain selitetään
    }
lobby-clock-value = { $minutes } min + { $seconds } s siirrolta
play-level = { $level ->
        [1] Taso 1: Aloittelija
        [2] Taso 2: Oppilas
        [3] Taso 3: Kerhopelaaja
       *[4] Taso 4: Vahva pelaaja
    }
play-two-players = Kaksi pelaajaa
play-pawn-race = Sotilaiden kilpajuoksu
play-capture-race = Lyöntikisa
play-big-capture-race = Suuri lyöntikisa
play-piece-against-pawns = { CAP(PIECE($piece)) } sotilaita vastaan
play-side = { CAP(SIDE($side)) }

play-you-are = Sinulla on { COLOR($side, case: "plural") } nappulat.
play-resumed = Pelisi jatkuu siitä, mihin jäit.
play-displaces = Kun teet ensimmäisen siirtosi, tämä peli korvaa kesken jääneen pelisi.
play-saved-unreadable = Kesken jäänyttä peliäsi ei voi lukea. Se on vioittunut tai tallennettu ohjelman uudemmalla versiolla.
play-race-rules = Kuninkaita ei ole. Voitat, kun lyöt kaikki vastustajan nappulat tai saat sotilaan laudan päähän niin, ettei sitä heti lyödä.
play-race-far-end = Laudan päässä sotilas muuttuu toiseksi nappulaksi.
play-race-en-passant = Kun sotilas on juuri astunut kaksi ruutua, viereinen sotilas saa lyödä sen kuin se olisi astunut vain yhden. Tätä kutsutaan ohestalyönniksi.
play-stop-the-pawns = Lyö sotilaat, ennen kuin yksikään pääsee perille, ja varo ruutuja, joista ne voisivat lyödä nappulasi.
play-capture-race-rules = Siirrätte vuorotellen, yhtä nappulaa kerrallaan. Kun siirrät ruutuun, jossa on vastustajan nappula, lyöt sen pois laudalta. Se voittaa, joka lyö ensin kolme nappulaa.
play-captures-of = { CAP(SIDE($side)) } on lyönyt nappuloita: { $count }/{ $total }.
play-race-last-chance = Lyö ruudun { $square } uusi nappula heti, tai se voittaa pelin.
play-club-rules = Kerhosäännöt: jos kosket nappulaan, sinun pitää siirtää sitä tai lyödä se.
play-penalty-rules = Jos teet laittoman siirron toisen kerran, häviät pelin.
play-illegal-penalty = Laittoman siirron takia { SIDE($side) } saa { $minutes ->
        [one] minuutin
       *[other] kaksi minuuttia
    } lisää aikaa.
play-illegal-warning = Jos näin käy vielä myöhemmällä vuorolla, { SIDE($side) } häviää.
play-clock = { $time } { CAP(SIDE($side)) }{ $runs ->
        [yes] {" "}vuorossa
       *[no] {""}
    }
play-hint = Yksi hyvä siirto: { $words }.
play-hint-club = Kerhopelissä ei saa pyytää neuvoa.
play-taken-back = Peruttu: { $moves }.
play-taken-back-count = { $count ->
        [one] Viimeinen siirto peruttiin.
       *[other] Viimeiset { $count } siirtoa peruttiin.
    }
play-reopened = Peli jatkuu sittenkin.
play-undo-nothing = Ei ole siirtoa, jonka voisi perua.
play-undo-club = Kerhopelissä siirtoa ei saa perua.
play-over = Peli on päättynyt. Voit tallentaa sen tai aloittaa uuden.
play-no-moves = Yhtään siirtoa ei ole vielä tehty.
play-sheet-title = Pöytäkirja

play-offer-too-early = Tasapelistä saa sopia vasta, kun kumpikin on tehnyt siirron.
play-offer-stands = { CAP(SIDE($side)) } ehdottaa tasapeliä. { CAP(SIDE($other)) } voi hyväksyä sen tai jatkaa peliä.
play-offer-declined = { CAP(SIDE($side)) } ei halua tasapeliä. Peli jatkuu.
play-offer-declined-by-touch = { CAP(SIDE($side)) } kosketti nappulaa ja hylkäsi siten tasapeliehdotuksen.
play-claim-is-offer = Vaatimus on samalla tasapeliehdotus (sääntö { $article }).
play-claim-own-turn = Tasapeliä saa vaatia vain omalla vuorollaan.
play-claim-after-touch = Kosketit jo nappulaa, joten et saa vaatia tasapeliä tällä vuorolla.
play-claim-with-move = Ei vielä, mutta seuraava siirtosi voi tuoda tasapelin. Tee se siirto nyt: vaatimus koskee sitä.
play-claim-penalty = Väärästä vaatimuksesta { SIDE($side) } saa { $minutes ->
        [one] minuutin
       *[other] kaksi minuuttia
    } lisää aikaa.

coach-careful = Oletko varma?
coach-hanging = Sen jälkeen ruudun { $from } { PIECE($piece) } voi lyödä sinulta { PIECE($victim, case: "genitive") } ruudusta { $square }.
coach-allows-mate = Sen jälkeen ruudun { $from } { PIECE($piece) } voi siirtyä ruutuun { $to } ja tehdä matin.
coach-allows-promotion = Sen jälkeen ruudun { $from } sotilas pääsee laudan päähän ja voittaa.
coach-stalemate = Siitä tulee patti: { SIDE($side, case: "adessive") } ei ole siirtoa, mutta se ei ole shakissa. Voittosi vaihtuisi tasapeliksi.
coach-choose-again = Hyvä. Etsi toinen siirto.
coach-how-to-insist = Valitse toinen siirto. Jos haluat silti pelata tämän, tee se uudestaan.
coach-may-castle = { CAP(SIDE($side)) } saa nyt tehdä { $wing ->
        [short] lyhyen
       *[long] pitkän
    } linnoituksen: kuningas ruudusta { $from } ruutuun { $to }.
coach-may-take-en-passant = { CAP(SIDE($side)) } saa lyödä ruudun { $square } sotilaan ohesta, mutta vain tällä siirrolla: ruudusta { $from } ruutuun { $to }.
coach-fork = Haarukka!
coach-pin = Kiinnitys!
coach-skewer = Varrastus!
coach-tactic = { $motif }!
coach-had-mate = { $moves ->
        [one] Sinulla oli yhden siirron matti.
       *[other] Sinulla oli kahden siirron matti.
    }
coach-had-win = { $motif ->
        [hanging-piece] Olisit saanut nappulan ilmaiseksi.
        [fork] Sinulla oli voittava haarukka.
        [pin] Sinulla oli voittava kiinnitys.
        [skewer] Sinulla oli voittava varrastus.
        [discovered-attack] Sinulla oli voittava paljastushyökkäys.
       *[other] Olisit voinut voittaa jotain.
    }
coach-take-back = Perutaanko siirto?
coach-play-on = Siirto jää voimaan. Jatka peliä.
coach-king-walk = Kuninkaasi liikkui, joten et voi enää linnoittaa. Avauksessa se on parhaiten turvassa sotilaidensa takana.
coach-early-queen = Kuningattaresi lähti liikkeelle aikaisin, ja pienemmät nappulat voivat jahdata sitä. Tuo ensin ratsut ja lähetit peliin.
coach-pieces-at-home = Useimmat ratsusi ja lähettisi ovat yhä kotona. Tuo ne peliin.
coach-threat-mate = { CAP(SIDE($side)) } uhkaa mattia ruudussa { $square }.
coach-threat-capture = { CAP(SIDE($side)) } uhkaa lyödä { PIECE($piece, case: "your") } ruudussa { $square }.
coach-threat-move = { CAP(SIDE($side)) } uhkaa voittaa jotain siirtämällä { PIECE($piece, case: "genitive") } ruutuun { $square }.
coach-idea-take-back = Menetit juuri nappulan ruudussa { $square }. Voitko lyödä takaisin?
coach-idea-castle = Ajattele kuningastasi. Missä se olisi turvassa?
coach-idea-develop = Osa nappuloistasi on yhä kotona. Tuo yksi niistä peliin.
coach-idea-centre = Sotilas keskustassa antaa nappuloillesi tilaa.
coach-idea-improve = Juuri nyt ei ole mitään voitettavaa. Mikä nappulasi voisi olla paremmassa paikassa?
coach-why-mate = { $moves ->
        [one] Se on matti.
       *[other] Se pakottaa matin { $moves } siirrolla.
    }
coach-why-wins = Se voittaa { $points ->
        [one] 1 pisteen
       *[other] { $points } pistettä
    }.
coach-why-take-back = Se lyö heti takaisin.
coach-why-escape = Se on hyvä tapa torjua shakki.
coach-why-stops-threat = Se torjuu uhkan.
coach-why-castle = Se vie kuninkaasi suojaan ja tuo tornisi peliin.
coach-why-trade = Se lyö { PIECE($piece, case: "genitive") } tasavaihdossa.
coach-why-develop = Se tuo uuden nappulan peliin.
coach-why-centre = Se valtaa tilaa keskustasta.
coach-why-advance = Se vie sotilasta lähemmäs laudan toista päätä.
coach-why-active = Sieltä nappula yltää useampaan ruutuun.
coach-why-best = Valmentaja ei näe parempaakaan.
coach-voice = { $quiet ->
        [yes] Valmentaja selittää nyt vain säännöt.
       *[no] Valmentaja varoittaa ja neuvoo taas.
    }

end-win = { CAP(SIDE($side)) } voittaa, { $score }
end-draw = Tasapeli, { $score }
end-claimed = { CAP(SIDE($side)) } vaatii tasapeliä.
end-agreed = Pelaajat sopivat tasapelin.
end-resigned = { CAP(SIDE($side)) } luovuttaa.
end-out-of-time = { CAP(SIDE($side, case: "genitive")) } aika loppui.
end-illegal-moves = { CAP(SIDE($side)) } teki jo toisen laittoman siirron.
end-could-never-mate = { CAP(SIDE($side)) } ei kuitenkaan voisi mitenkään tehdä mattia, joten tuli tasapeli.
end-promoted = { CAP(SIDE($side, case: "genitive")) } sotilas pääsi turvallisesti laudan päähän.
end-all-taken = { CAP(SIDE($side, case: "adessive")) } ei ole enää nappuloita.
end-capture-race = { CAP(SIDE($side)) } löi ensimmäisenä kolme nappulaa.
end-stuck = { CAP(SIDE($side, case: "adessive")) } ei ole enää siirtoa, joten tuli tasapeli.
end-you-win = Voitit! Hienosti pelattu!
end-wins-to-next-level = Kohti tasoa { $level }
end-wins-at-level = Olet nyt voittanut tasolla { $level } { $count ->
        [one] kerran
       *[other] jo { $count } kertaa
    }.
end-next-level = Olet valmis kohtaamaan vahvemman vastustajan! Uuteen peliin on tarjolla { $level }.

games-title = Omat pelit
games-none = Et ole vielä pelannut yhtään peliä loppuun. Jokainen loppuun pelattu peli säilyy täällä.
games-won = Voitit, { $score }
games-lost = Hävisit, { $score }
games-side-won = { CAP(SIDE($side)) } voitti, { $score }
games-details = { $date }, { $game }, { $moves ->
        [one] 1 siirto
       *[other] { $moves } siirtoa
    }
games-older = Vanhemmat pelit
games-unreadable = Peli, jota ei voi lukea
games-unreadable-why = Peli on vioittunut, tai sen on tallentanut uudempi chess-tutor.
games-broken-rules = Sääntöjen vastaisia siirtoja: { $count }
games-broken-rule = Siirto { $number }: { $rule }
games-review = Käy peli läpi
games-replay = Katso peli uudelleen
games-back = Takaisin omiin peleihin
games-you = Sinä

prompt-file = Tiedosto
pgn-save-title = Tallenna peli
pgn-save-name = Kirjoita tiedostolle nimi. Jos et anna nimeä, peli tallennetaan tiedostoon { $path }
pgn-save-exists = Tämä tiedosto on jo olemassa: { $path }
pgn-save-other-name = Valitse toinen nimi
pgn-save-replace = Korvaa se tiedosto
pgn-save-done = Peli on tallennettu tiedostoon { $path }
pgn-save-needs-kings = PGN-tiedostoksi voi tallentaa vain pelin, jossa on molemmat kuninkaat.

prompt-move-or-fen = Siirto tai FEN
prompt-pieces = Nappulat tai FEN
free-try-how = Kokeile mitä siirtoa tahansa, niin kerron, onko se sallittu ja miksi. Voit myös asetella oman aseman.
free-allowed = Sallittu.
free-fen = FEN: { $fen }
free-edit-how = Valitse nappula ja sitten sen ruutu. Tai kirjoita esimerkiksi ”valkea { MOVE("Ke1") } { MOVE("Ra1") } h2 musta { MOVE("Ke8") }”. ”-a1” tyhjentää ruudun. Kun asema on valmis, kirjoita ”kokeile”.
free-side-words = { $side ->
        [white] valkea, valkoinen, v
       *[black] musta, m
    }
free-unreadable = En osaa lukea kohtaa ”{ $text }”. Kirjoita väri ja sen nappulat, kuten ”valkea { MOVE("Ke1") } h2”, tai tyhjennä ruutu näin: ”-a1”.
free-where = Kirjoita ruutu, johon { SIDE($piece, case: "genitive") } { PIECE($piece) } tulee.
free-palette-how = Valitse nappula ja sen ruudut. Poista valitsemalla kahdesti.
free-turn = Vuorossa
free-castling = { CAP(SIDE($side)) } { $wing ->
        [short] O-O
       *[long] O-O-O
    }
free-en-passant = Ohestalyönti
free-right = { $held ->
        [yes] kyllä
       *[no] ei
    }
free-no-double-step = Mikään { SIDE($side, case: "genitive") } sotilas ei ole tässä voinut juuri edetä kahta ruutua.
free-needs-both-sides = Pelaamiseen kumpikin tarvitsee ainakin yhden nappulan.

prompt-words = Tekstisi
step-title = Tallenna oppitunnin vaiheeksi
step-task = Mitä oppilaiden pitää tehdä tässä asemassa?
step-task-show = Vain katsoa sitä.
step-task-legal = Kertoa, onko tämä siirto sallittu: { $words }.
step-task-status = Kertoa, onko asema shakki, matti, tasapeli vai ei mikään niistä.
step-words = Kirjoita, mitä haluat sanoa oppilaille tässä. Voit myös jättää tyhjäksi.
step-file = Kirjoita uuden oppituntitiedoston nimi tai sen tiedoston, johon vaihe lisätään. Jos et anna nimeä, vaihe menee tiedostoon { $path }
step-saved = Tallennettu vaiheeksi { $number } tiedostoon { $path }
step-faulty-file = Vaihetta ei lisätty, koska oppitunnissa olisi virhe. { $problem }
step-other-encoding = Tiedoston { $path } vanha merkistö ei riitä tekstillesi. Tallenna tiedosto UTF-8-muodossa ja yritä uudelleen.

cli-play = Pelaa peli valmentajan kanssa tai jatka kesken jäänyttä
cli-play-new = Aloita uusi peli, vaikka edellinen on kesken
cli-play-level = Kuinka hyvin vastustaja pelaa (oletus 1)
cli-play-side = Oma värisi (oletuksena se, jonka vuoro on)
cli-play-seed = Saa vastustajan vastaamaan joka kerta samoin
cli-play-two-players = Kaksi ihmistä pelaa samalla näppäimistöllä
cli-play-mini = Sotilaiden kilpajuoksu, lyöntikisa tai yksi upseeri sotilaita vastaan
cli-play-club = Kerhosäännöt: kosketussääntö, ei perumista ja kello (oletus 15+10)
cli-play-no-penalties = Aloittelijoille valitsimen --club kanssa: laittomat siirrot selitetään, mutta niistä ei rangaista
cli-play-clock = Minuutit kummallekin ja lisäsekunnit joka siirrosta, esimerkiksi 10+5
cli-play-quiet = Valmentaja selittää vain säännöt
cli-play-games = Näytä pelaamasi pelit
cli-play-free-board = Avaa vapaa lauta, jolla voi asetella aseman ja kokeilla siirtoja
usage-bad-clock = ”{ $word }” ei käy arvoksi kohtaan --clock. Anna minuutit (enintään 600) ja lisäsekunnit joka siirrosta (enintään 600), esimerkiksi 10+5 tai 0:30+2.
value-clock = MINUUTIT+SEKUNNIT
