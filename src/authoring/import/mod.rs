//! Turns a teacher's PGN, positions or puzzles into the text of a lesson.
//!
//! ```text
//! file -> format -> chapters -> steps -> TOML, which is read back as any lesson is
//! ```

mod chapter;
mod find_goal;
mod format;
mod from_pgn;
mod from_positions;
mod from_puzzles;
mod lesson_builder;
mod step_text;
mod steps;

use std::io::{Cursor, Read};
use std::path::Path;

use crate::analysis::Budget;
use crate::files;
use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::text::Translator;
use format::{HEAD_BYTES, SourceFormat};
pub(crate) use from_puzzles::PuzzleChoice;
pub(crate) use lesson_builder::ImportedLesson;
use lesson_builder::LessonBuilder;

/// Half of what `check` allows a lesson, since it proves the same goals again.
const POSITIONS_TO_FIND_GOALS: u64 = 20_000_000;

pub(crate) struct ImportOptions<'a> {
    /// The letters of a PGN file's moves. With none, each game's own are found.
    pub(crate) letters: Option<Alphabet>,
    /// How many chapters, positions or puzzles to pass over, and how many to take after those.
    pub(crate) skip: usize,
    pub(crate) count: Option<usize>,
    pub(crate) puzzles: PuzzleChoice<'a>,
    /// For finding tasks in all the boards that come without a solution.
    pub(crate) positions_to_search: u64,
}

impl Default for ImportOptions<'_> {
    fn default() -> Self {
        ImportOptions {
            letters: None,
            skip: 0,
            count: None,
            puzzles: PuzzleChoice::default(),
            positions_to_search: POSITIONS_TO_FIND_GOALS,
        }
    }
}

/// `path` only names the input. Words that the tutor adds are in the language of `text`.
pub(crate) fn import(
    mut input: impl Read + 'static,
    path: &Path,
    options: &ImportOptions,
    text: &Translator,
) -> Result<ImportedLesson, Phrase> {
    let trouble = |error| files::trouble(path, &error);
    let mut head = Vec::new();
    let mut start = input.by_ref().take(HEAD_BYTES);
    start.read_to_end(&mut head).map_err(trouble)?;
    let format = SourceFormat::of(&head);
    let input = Cursor::new(head).chain(input);
    let mut builder = LessonBuilder::new(
        path,
        options.skip,
        options.count,
        Budget::new(options.positions_to_search),
        text,
    );
    if format == SourceFormat::Puzzles {
        let count = options.count.unwrap_or(from_puzzles::USUAL_COUNT);
        let count = count.saturating_add(options.skip);
        from_puzzles::read(input, path, &options.puzzles, count, text, &mut builder)?;
        return builder.finish();
    }
    if options.puzzles.theme.is_some() || options.puzzles.rating.is_some() {
        return Err(files::about(path, phrase!("import-not-puzzles")));
    }
    let Some(stream) = files::open_text(input).map_err(trouble)? else {
        return Err(files::about(path, phrase!("pgn-not-text")));
    };
    if format == SourceFormat::Positions {
        from_positions::read(stream.bytes, &mut builder).map_err(trouble)?;
    } else {
        from_pgn::read(stream.bytes, options.letters, &mut builder).map_err(trouble)?;
    }
    builder.finish()
}
