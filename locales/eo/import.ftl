import-about = Farita el { $name }. Redaktu ĝin laŭplaĉe.
import-sentence = { $words }.
import-after-variation = Ni revenas el la varianto.

import-chapter = Ĉapitro { $number }
import-named-chapter = Ĉapitro { $number } (“{ $name }”)
import-unusable = { $chapter } estas ellasita. { $cause }
import-fault = { $chapter } bezonas kontrolon. { $cause }
import-full = Por { $chapter } kaj la sekvaj mankas loko en ĉi tiu leciono. Por fari el ili alian lecionon, uzu “chess-tutor new” kun --skip { $skip }.
import-cut-short = Nur por ĝiaj unuaj { $steps } paŝoj estas loko en leciono.
import-only-shown = { $searched ->
        [yes] Ĝi ne havas uzeblan solvon, kaj la programo ne trovas rapidan maton aŭ klaran gajnon.
       *[no] Ĝi ne havas uzeblan solvon, kaj la programo ne povas serĉi pli por unu leciono.
    } Do ĝi estas nur montrata. Aldonu `line` aŭ `goal` por fari el ĝi taskon.
import-empty-chapter = Ĝi havas nek pozicion, nek movojn, nek komenton.
import-last-words = Neniu pozicio sekvas ĉi tiujn vortojn, do ili estas ellasitaj: { $words }
import-nothing = Ne troviĝis ludo, pozicio aŭ puzlo por fari lecionon.
import-not-puzzles = Ĉi tio ne estas dosiero de puzloj de Lichess, do ne eblas uzi --theme kaj --rating.
import-before-checking = Ĉi tio ankoraŭ ne estas leciono. Faru lecionon el ĝi per “chess-tutor new lesson.toml --from { $path }”, kaj kontrolu tiun.
import-done = Taskoj: { $tasks }. Paŝoj por rigardi: { $watched }.

cli-new-from = Fari ĝin el PGN, linioj de FEN aŭ EPD, aŭ puzloj de Lichess
cli-new-count = Kiom da ĉapitroj, pozicioj aŭ puzloj, ĝis { $most }
cli-new-skip = Kiom preterlasi en la komenco
cli-new-seed = Alia nombro elektas aliajn puzlojn
