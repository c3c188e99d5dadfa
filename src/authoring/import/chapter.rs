//! One game, position or puzzle of a file, whatever the file's format.

use crate::notation::pgn::AnnotatedLine;
use crate::phrase::Phrase;
use crate::rules::{Color, Position};

const NAME_CHARACTERS: usize = 120;

pub(super) struct Chapter {
    pub(super) name: Option<String>,
    /// What its steps' ids are made from, if not from the name.
    pub(super) id: Option<String>,
    /// An error if not even the first position can be used.
    pub(super) content: Result<ChapterContent, Phrase>,
    /// What is wrong with the parts that were left out.
    pub(super) faults: Vec<Phrase>,
}

pub(super) struct ChapterContent {
    pub(super) start: Position,
    pub(super) line: AnnotatedLine,
    /// Whether the pupil is to find moves, and not only to watch them.
    pub(super) is_task: bool,
    /// The pupil's side, where the file tells it.
    pub(super) side: Option<Color>,
}

/// A name on one line, and short enough for a heading. None if nothing is left of it.
pub(super) fn tidy_name(name: &str) -> Option<String> {
    let words: Vec<&str> = name.split_whitespace().collect();
    let name: String = words.join(" ").chars().take(NAME_CHARACTERS).collect();
    (!name.is_empty()).then_some(name)
}
