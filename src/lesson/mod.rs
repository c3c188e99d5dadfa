//! The lesson format: what a file may say, what it means, and the catalog of lessons.

mod board;
mod catalog;
mod course;
mod document;
mod file_names;
mod goal;
mod goal_syntax;
mod keys;
mod kind;
mod limits;
mod model;
mod node;
mod pgn_faults;
mod pick;
mod position_faults;
mod quoting;
mod reader;
#[cfg(test)]
mod schema_tests;
mod script;
mod step;
mod task;
#[cfg(test)]
mod tests;
mod toml_mistakes;
mod toml_syntax;
mod words;

pub(crate) use catalog::{Catalog, CatalogEntry, chapter_title, entries_in, files_in};
pub(crate) use document::ParsedLesson;
pub(crate) use file_names::{name_warnings, original_of};
pub(crate) use goal::{Escape, Goal};
pub(crate) use limits::{FILE_BYTES, STEPS, TEXT_CHARACTERS};
pub(crate) use model::{
    DrillForm, Lesson, Opponent, Overlay, PawnGoal, Pick, PlaceTarget, QuizChoice, Script,
    StatusAnswer, Step, Task,
};
pub(crate) use pgn_faults::{letters_value, pgn_fault, pgn_fault_at, pgn_notice};
pub(crate) use position_faults::{fen_fault, setup_fault};
pub(crate) use quoting::quoted;
pub(crate) use words::is_language;
