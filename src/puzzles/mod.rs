//! Reads the Lichess puzzle database, however it was saved, in a fixed amount of memory.

mod columns;
mod lines;
mod pick;
mod row;
#[cfg(test)]
mod tests;
mod zstd;

pub(crate) use pick::{Rating, Wanted, pick};
pub(crate) use row::Puzzle;
