cli-about = Opi shakin säännöt pelaamalla. Ilman komentoa ohjelma avaa etusivun.
cli-usage = Käyttö:
cli-commands = Komennot
cli-options = Valitsimet
cli-arguments = Argumentit
cli-learn = Tee seuraava, nimetty tai opettajan oma oppitunti
cli-learn-lesson = Oppitunnin tunnus, .toml-tiedosto tai niitä sisältävä kansio
cli-learn-watch = Lue oppitunti uudelleen aina, kun sen tiedosto tallennetaan
cli-lessons = Näytä oppitunnit ja edistymisesi
cli-explain = Kerro, onko siirto sallittu ja miksi
cli-explain-fen = Lähtöasema, jos se ei ole tavallinen alkuasema
cli-explain-goal = Viimeisen siirron tavoite, esimerkiksi fork tai mate-in=2
cli-explain-moves = Pelattavat siirrot; niistä selitetään viimeinen tai ensimmäinen, joka ei käy
cli-completions = Tulosta komentotulkin täydennysskripti
cli-man = Tulosta ohjesivu
option-lang = Kieli
option-letters = Nappulakirjaimet, joilla siirrot luetaan ja kirjoitetaan
option-plain = Tulosta tekstirivejä ruudunlukijoita ja skriptejä varten
option-json = Tulosta yksi JSON-olio kullekin riville
option-profile = Kenen edistymistä käytetään; uusi nimi luo uuden profiilin
option-data-dir = Missä edistyminen säilytetään (myös CHESS_TUTOR_DATA_DIR)
option-locales = Lue käännökset tästä kansiosta
option-help = Tulosta tämä ohje
option-version = Tulosta versio

value-command = KOMENTO
value-folder = KANSIO
value-name = NIMI
value-lesson = OPPITUNTI
value-goal = TAVOITE
value-move = SIIRTO

usage-see-help = { $cause } Katso chess-tutor --help.
usage-try = { $cause } Kokeile: { $words }.
usage-unknown-command = Komentoa ”{ $word }” ei ole.
usage-unknown-argument = ”{ $word }” ei kuulu tähän.
usage-needs-value = { $argument } tarvitsee arvon.
usage-bad-value = ”{ $word }” ei käy arvoksi kohtaan { $argument }.
usage-missing = Tämä puuttuu: { $argument }.
usage-conflict = { $argument } ja { $other } eivät käy yhtä aikaa.
usage-not-text = Jokin argumentti ei ole kelvollista UTF-8-tekstiä.
usage-incomplete = Komento on kesken.
usage-unknown-language = Kieltä ”{ $word }” ei ole. Kokeile: { $words }.
usage-no-json = Tällä komennolla ei ole JSON-tulostetta. Jätä --json pois.
output-failed = Tulostetta ei voitu kirjoittaa: { $cause }

learn-unknown = Oppituntia ”{ $word }” ei ole. Komento ”chess-tutor lessons” näyttää ne kaikki.
learn-unknown-near = Oppituntia ”{ $word }” ei ole. Tarkoititko tätä: { $near }?
learn-empty-folder = Kansiossa { $path } ei ole oppituntitiedostoja (.toml).
lessons-line = { $title } ({ $solved }/{ $tasks })

explain-legal = { $move_text } on sallittu.
explain-illegal = { $text } ei ole sallittu.
explain-turn = Nyt on { SIDE($side, case: "genitive") } vuoro.
explain-goal-met = Siirto täyttää tavoitteen.
explain-goal-missed = Siirto ei täytä tavoitetta.
explain-too-deep = Tämä tavoite vaatii enemmän laskemista kuin ohjelma sallii. Kokeile asemaa, jossa on vähemmän nappuloita.
article-sentence = (Shakin säännöt, { $number })
