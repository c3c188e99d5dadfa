//! The whole class, or one lesson's pupils against its tasks. Each comes as text, CSV, JSON or a
//! page to print.

mod class;
mod grid;
pub(crate) mod json;
pub(crate) mod lines;
pub(crate) mod page;
mod pupil;
pub(crate) mod spreadsheet;
mod tally;
mod task;
mod text_cell;

pub(crate) use class::{Class, known_lessons};
pub(crate) use grid::Grid;
