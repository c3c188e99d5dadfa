import-about = Tehty tiedostosta { $name }. Muokkaa vapaasti.
import-sentence = { $words }.
import-after-variation = Palataan muunnelmasta.

import-chapter = Luku { $number }
import-named-chapter = Luku { $number } (”{ $name }”)
import-unusable = { $chapter } jätettiin pois. { $cause }
import-fault = { $chapter } kannattaa tarkistaa. { $cause }
import-full = { $chapter } ja sitä seuraavat eivät mahdu tähän oppituntiin. Tee niistä toinen oppitunti antamalla komennolle ”chess-tutor new” valitsin --skip { $skip }.
import-cut-short = Vain sen { $steps } ensimmäistä vaihetta mahtuu oppituntiin.
import-only-shown = { $searched ->
        [yes] Siinä ei ole käyttökelpoista ratkaisua, eikä ohjelma löydä nopeaa mattia tai selvää voittoa.
       *[no] Siinä ei ole käyttökelpoista ratkaisua, eikä ohjelma voi laskea enempää yhtä oppituntia varten.
    } Siksi se vain näytetään. Tee siitä tehtävä lisäämällä `line` tai `goal`.
import-empty-chapter = Siinä ei ole asemaa, siirtoja eikä kommenttia.
import-last-words = Näiden sanojen jälkeen ei tule asemaa, joten ne jätettiin pois: { $words }
import-nothing = Oppitunniksi sopivaa peliä, asemaa tai tehtävää ei löytynyt.
import-not-puzzles = Tämä ei ole Lichess-tehtävien tiedosto, joten --theme ja --rating eivät käy.
import-before-checking = Tämä ei vielä ole oppitunti. Tee siitä sellainen komennolla ”chess-tutor new lesson.toml --from { $path }” ja tarkista se.
import-done = Tehtäviä: { $tasks }. Katsottavia vaiheita: { $watched }.

cli-new-from = Tee se PGN-peleistä, FEN- tai EPD-riveistä tai Lichess-tehtävistä
cli-new-count = Lukujen, asemien tai tehtävien määrä, enintään { $most }
cli-new-skip = Montako ohitetaan alusta
cli-new-seed = Eri numerolla saat eri tehtävät
