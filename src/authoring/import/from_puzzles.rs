//! Puzzles picked from the Lichess database.

use std::io::Read;
use std::path::Path;

use super::chapter::{Chapter, ChapterContent};
use super::lesson_builder::LessonBuilder;
use crate::notation::pgn::{AnnotatedLine, AnnotatedMove};
use crate::phrase::Phrase;
use crate::puzzles::{self, Puzzle, PuzzleQuery, Rating};
use crate::text::Translator;
use crate::tutor::drills;

/// Two pages of a worksheet.
pub(super) const USUAL_COUNT: usize = 12;

#[derive(Default)]
pub(crate) struct PuzzleChoice<'a> {
    pub(crate) theme: Option<&'a str>,
    /// With none, puzzles for a beginner.
    pub(crate) rating: Option<Rating>,
    pub(crate) seed: u64,
}

pub(super) fn read(
    input: impl Read,
    path: &Path,
    choice: &PuzzleChoice,
    count: usize,
    text: &Translator,
    builder: &mut LessonBuilder,
) -> Result<(), Phrase> {
    let suits = |_: &Puzzle, themes: &str| {
        choice
            .theme
            .is_none_or(|wanted| puzzles::has_theme(themes, wanted))
    };
    let query = PuzzleQuery {
        suits: &suits,
        rating: choice.rating.unwrap_or(Rating::Near(drills::rating_at(1))),
        count,
        seed: choice.seed,
    };
    let picked = puzzles::pick(input, path, &query)?;
    if picked.puzzles.is_empty() {
        let none = phrase!("puzzles-no-match", path = path, count = picked.sound);
        return Err(picked.warnings.into_iter().fold(none, Phrase::followed_by));
    }
    builder.title = Some(text.say(&phrase!("puzzles-title")));
    builder.warnings.extend(picked.warnings);
    for puzzle in &picked.puzzles {
        if builder.wants_more() {
            builder.add(chapter(puzzle, text));
        }
    }
    Ok(())
}

fn chapter(puzzle: &Puzzle, text: &Translator) -> Chapter {
    let start = *puzzle.game.start();
    let pupil = !start.turn();
    // Each move of a puzzle's solution is the only one that wins.
    let mut line = AnnotatedLine::of_moves(puzzle.game.plies().iter().map(|&(before, mv)| {
        if before.turn() == pupil {
            AnnotatedMove::praised(mv)
        } else {
            AnnotatedMove::plain(mv)
        }
    }));
    let heading = phrase!("puzzle-heading", rating = puzzle.rating);
    line.introduction.add_words(&text.say(&heading));
    Chapter {
        name: None,
        id: Some(format!("puzzle-{}", puzzle.id)),
        content: Ok(ChapterContent {
            start,
            line,
            is_task: true,
            side: Some(pupil),
        }),
        faults: Vec::new(),
    }
}
