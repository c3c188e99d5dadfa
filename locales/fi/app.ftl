command-next = jatka
    .words = jatka, seuraava
command-hint = vihje
    .words = vihje
command-menu = valikko
    .words = valikko
command-close = sulje
    .words = sulje
command-help = ohje
    .words = ohje, apua, ?
command-language = kieli
    .words = kieli
command-flip = käännä lauta
    .words = käännä
command-attacks = uhatut ruudut
    .words = uhat
command-again = katso uudestaan
    .words = uudestaan, katso
command-retry = aloita vaihe alusta
    .words = alusta
command-back = edellinen vaihe
    .words = takaisin, edellinen
command-skip = ohita vaihe
    .words = ohita
command-claim = vaadi tasapeliä
    .words = vaadi
command-choose = valitse listasta
    .words = valitse
command-task = toista tehtävä
    .words = tehtävä
command-board = lauta sanoina
    .words = lauta
command-settings = asetukset
    .words = asetukset
command-home = etusivu
    .words = etusivu, koti
command-quit = lopeta
    .words = lopeta, poistu
one-moment = Hetkinen…
not-understood = { $count ->
        [0] Jatka painamalla Enter tai kirjoita ”ohje”.
       *[other] Kirjoita numero 1–{ $count } tai ”ohje”.
    }

home-title = Opi shakin säännöt
home-start = Aloita tästä
home-continue = Jatka
next-drill = Harjoitus ”{ $skill }”
next-mini-game = Pelaa ”{ $game }”
next-whole-game = Pelaa oikea peli valmentajan kanssa
next-club-game = Pelaa peli kerhon säännöillä
next-review = Käy pelisi läpi
home-course = Kaikki oppitunnit
home-practice = Harjoittele
home-due = { $count ->
        [one] 1 sääntö kerrattavana
       *[other] { $count } sääntöä kerrattavana
    }
home-play = Pelaa peli
home-free-board = Vapaa lauta
home-glossary = Shakkisanasto
home-profiles = Kuka opiskelee?
chapter-board = Lauta
chapter-pieces = Nappulat
chapter-taking = Lyöminen
chapter-check = Shakki
chapter-special-moves = Erikoissiirrot
chapter-tactics = Taktiikka
chapter-mating = Matin tekeminen
chapter-endings = Miten peli päättyy
chapter-notation = Siirtojen merkitseminen
chapter-whole-game = Kokonainen peli
chapter-club = Kerhopelaajille
chapter-own = Opettajasi oppitunnit

step-place = { $step }/{ $steps }
to-move = { CAP(SIDE($side, case: "genitive")) } vuoro
prompt-move = Siirtosi
prompt-square = Ruutu
prompt-option = Vastaus
verdict-right = Oikein!
verdict-tried = Nyt näit säännön.
verdict-illegal = Ei sallittu.
verdict-missed = Ei ihan.
verdict-hint = Vihje:
article = Shakin säännöt, { $number }
promotion-question = Mikä nappula sotilaasta tulee?
promotion-how-to-answer = Kirjoita nappulan nimi, kirjain tai numero.
promotion-option = { CAP(PIECE($piece)) }
attacks-shown = Merkittyinä ovat kaikki ruudut, joita { SIDE($side) } uhkaa.
faulty-lesson-title = Tämän oppitunnin tiedostossa on virhe

recap-solved = Olet ratkaissut { $solved }/{ $tasks } tehtävää.
recap-more-stars = Saat lisää tähtiä, kun ratkaiset tehtävät ilman vihjeitä ja virheitä.
recap-articles = Shakin säännöt (FIDE, 2023), { $count ->
        [one] kohta
       *[other] kohdat
    } { $articles }.
recap-next = Seuraava oppitunti
recap-open-tasks = { $count ->
        [one] Palaa ratkaisemattomaan tehtävään
       *[other] Palaa { $count } ratkaisemattomaan tehtävään
    }
recap-again = Tee oppitunti uudestaan
recap-finish = Valmis

menu-title = Valikko
menu-resume = Jatka
menu-item = { CAP($label) }
help-title = Ohje
help-moving = Kolme tapaa siirtää
help-mouse = Hiirellä: napsauta nappulaa ja sitten ruutua, tai vedä nappula ruutuun.
help-arrows = Näppäimillä: nuolet liikuttavat kehystä laudalla. Paina Enter ensin nappulan ja sitten ruudun kohdalla.
help-typing = Kirjoittamalla: anna kaksi ruutua, kuten e2e4, tai siirron merkintä, kuten { MOVE("Nf3") }, ja paina Enter.
help-try = Saat kokeilla mitä siirtoa tahansa. Jos se ei ole sallittu, ohjelma näyttää miksi.
help-plain = Vastaa kysymykseen numerolla ja valitse ruudut niiden nimillä. Myös nämä sanat toimivat:
help-questions = Kun haluat kysyä laudasta, aloita kysymysmerkillä: ”? g1” kuvailee ruudun, ”? e” linjan ja ”? 4” rivin. ”? ratsu” tai ”? valkea” etsii nappulat, ”? viimeinen” kertoo viimeisen siirron, ”? siirrot” kaikki siirrot ja ”? kello” kellojen ajat.
help-key = Näppäin
help-does = Mitä se tekee
help-or-type = Tai kirjoita
help-word = { $words }: { $label }

settings-title = Asetukset
settings-how = Valitse asetus, jota haluat muuttaa.
thai-font-title = Tarkista thain fontti
thai-font-advice = Jokaisessa kirjainparissa merkkien pitää olla vasemman kirjaimen yläpuolella tai alapuolella. Jos ne ovat oikeanpuoleisen kirjaimen kohdalla, vaihda päätteen asetuksista fontiksi Arundina Sans Mono tai Tlwg Typo.
languages-title = Valitse kieli
setting-language = Kieli
setting-letters = Nappulakirjaimet
setting-letters-value = { $alphabet ->
        [en] englanti
        [fi] suomi
        [eo] esperanto
        [de] saksa
        [nl] hollanti
        [fr] ranska
        [es] espanja tai italia
        [pt] portugali
        [ro] romania
        [hu] unkari
        [cs] tšekki tai slovakki
        [pl] puola
        [et] viro
        [lv] latvia
        [lt] liettua
        [is] islanti
        [tr] turkki
        [ru] venäjä
        [figurine] kuvat
       *[own] kielen mukaan
    } ({ $letters })
setting-pieces = Nappulat
setting-pieces-value = { $value ->
        [glyphs] pienet merkit
        [letters] kirjaimet
       *[pictures] kuvat
    }
setting-theme = Värit
setting-theme-value = { $value ->
        [green] vihreä
        [colour-blind] värisokeille sopiva
        [high-contrast] suuri kontrasti
       *[wood] puu
    }
setting-motion = Liike
setting-motion-value = { $value ->
        [off] pois
       *[on] päällä
    }

words-empty-board = Lauta on tyhjä.
words-army = { CAP(SIDE($side)) }: { $pieces }.
words-group = { $count ->
        [one] { PIECE($piece) } ruudussa
       *[other] { PIECE($piece, case: "plural") } ruuduissa
    } { $squares }
words-joined-groups = { $first }; { $last }
ask-square = { $square }, { $light ->
        [yes] vaalea
       *[no] tumma
    } ruutu: { $piece }.
ask-empty-square = { $square }, { $light ->
        [yes] vaalea
       *[no] tumma
    } ruutu: tyhjä.
ask-no-reach = Nappulalla ei ole yhtään laillista siirtoa.
ask-file = Linja { $file }
ask-rank = Rivi { $rank }
ask-line = { $line }: { $pieces }.
ask-line-empty = { $line }: tyhjä.
ask-piece-on = { $piece } ruudussa { $square }
ask-no-such-piece = Laudalla ei ole sellaista nappulaa.
ask-no-clock = Kello ei ole nyt käytössä.
ask-move-number = Siirto { $number }:
ask-piece-words = { PIECE($piece) }, { PIECE($piece, case: "plural") }
ask-side-words = { SIDE($side) }, { COLOR($side) }
ask-last-words = viimeinen, viimeinen siirto
ask-moves-words = siirrot, pöytäkirja
ask-clock-words = kello, kellot, aika
words-stars = Tähdet: { $squares }.
words-one-star = Tähti: { $square }.
words-marked = Merkityt: { $squares }.
words-one-marked = Merkitty: { $square }.
words-reach = Nappula pääsee näihin ruutuihin: { $squares }.
words-found = Valmiina: { $squares }.
words-attacked = Uhatut ruudut: { $squares }.
words-arrows = Nuolet: { $arrows }.
words-one-arrow = Nuoli: { $arrow }.
words-threats = Uhat: { $arrows }.
words-one-threat = Uhka: { $arrow }.

plain-heading = { $title }, { $place }
plain-detail = { $label }: { $detail }
plain-meter = { $done }/{ $total }
plain-stars = { $stars }/3 tähteä
plain-same-position = Sama asema.
plain-start = Alkuasema.
plain-changed-position = Asema on muuttunut vähän.
plain-changed-start = Alkuasema, jossa on muutoksia.
plain-now-empty = Nyt tyhjänä: { $squares }.
plain-now-there = Uutta: { $pieces }.
plain-how-to-pick = Valitse ruutu tai sen nappula kirjoittamalla ruudun nimi, esimerkiksi e4. Voit kirjoittaa samalle riville useita.
plain-how-to-get-help = Jos jäät jumiin, kirjoita ”{ $hint }”. Kaikki komennot saat kirjoittamalla ”{ $help }”.
plain-continue = Jatka painamalla Enter.
plain-review = Käy peli läpi painamalla Enter.
plain-might-follow = Peli voisi jatkua näin:
plain-just-played = Juuri pelattiin:
plain-supposed = Näin siinä kävisi (siirrot perutaan):
plain-taken-back = Siirto perutaan.
plain-put-back = Taas paikallaan: { $pieces }.

store-unwritable = Edistymistä ei voi tallentaa paikkaan { $path }: { $cause }. Voit jatkaa opiskelua, mutta edistyminen unohtuu, kun lopetat.
store-not-allowed = kansioon ei saa kirjoittaa
store-disk-full = levy on täynnä
store-not-a-folder = se ei ole kansio
store-busy = toinen ohjelma on lukinnut tiedoston
store-no-folder = Edistymisen tallentamiseen ei löytynyt kansiota. Anna kansio valitsimella --data-dir. Voit opiskella ilmankin.
store-damaged = Edistymistiedosto oli vioittunut. Se on tallessa nimellä { $path }, ja kaikki, mitä siitä voitiin lukea, on uudessa tiedostossa.
store-newer = Tiedoston { $path } on tallentanut uudempi chess-tutor, joten siihen ei kosketa. Päivitä ohjelma, niin voit käyttää sitä. Sitä ennen mitään ei tallenneta.
store-failed = Edistymistäsi ei voitu lukea tai tallentaa ({ $cause }), joten osa siitä voi puuttua.
store-not-done = Se ei onnistunut, koska tallennettua edistymistä ei voi käyttää.
store-profile-deleted = Profiilisi poistettiin, kun käytit sitä, ja aiempi edistymisesi hävisi. Se, mitä teet nyt, tallennetaan uuteen profiiliin: { $name }.
name-empty = Nimi ei voi olla tyhjä.
name-too-long = Nimessä saa olla enintään { $limit } kirjainta.
name-control-character = Nimessä ei saa olla ohjausmerkkejä.
name-taken = Se nimi on jo jollakulla.
