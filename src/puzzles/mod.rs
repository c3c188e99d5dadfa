//! Reads the Lichess puzzle database, however it was saved, in a fixed amount of memory.

mod columns;
mod pick;
mod rating;
mod row;
#[cfg(test)]
mod tests;
mod zstd;

pub(crate) use pick::{PuzzleQuery, pick};
pub(crate) use rating::Rating;
pub(crate) use row::{Puzzle, has_theme};
