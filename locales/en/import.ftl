### Making a lesson from a teacher's games, positions or puzzles.

## Words that go into the lesson.

import-about = Made from { $name }. Edit it freely.
# Makes a sentence of a heading, such as a chapter's name.
import-sentence = { $words }.
import-after-variation = Back from the variation.

## What the teacher is told. $chapter is one of the first two messages.

import-chapter = Chapter { $number }
import-named-chapter = Chapter { $number } (“{ $name }”)
import-unusable = { $chapter } is left out. { $cause }
import-fault = { $chapter } needs a look. { $cause }
import-full = { $chapter } and all after it do not fit in this lesson. To make another of them, use “chess-tutor new” with --skip { $skip }.
import-cut-short = Only its first { $steps } steps fit in a lesson.
import-only-shown = { $searched ->
        [yes] It gives no solution that can be used, and the tutor finds no short mate or clear gain.
       *[no] It gives no solution that can be used, and the tutor has searched all that it may for one lesson.
    } So it is only shown. Add a `line` or a `goal` to make it a task.
import-empty-chapter = It has no position, moves or comment.
import-last-words = No position follows these words, so they are left out: { $words }
import-nothing = No game, position or puzzle was found to make a lesson of.
import-not-puzzles = This is not a file of Lichess puzzles, so --theme and --rating cannot be used.
import-before-checking = This is not a lesson yet. Make one of it with “chess-tutor new lesson.toml --from { $path }”, and check that.
import-done = Tasks: { $tasks }. Steps to watch: { $watched }.

## The command line.

cli-new-from = Make it from PGN, lines of FEN or EPD, or Lichess puzzles
cli-new-count = How many chapters, positions or puzzles, up to { $most }
cli-new-skip = How many to pass over at the start
cli-new-seed = Another number picks other puzzles
