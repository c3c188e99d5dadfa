//! Generated practice. A plan turns a seed into orders, and each order makes one step for the judge of the lessons.

mod basics;
mod castling;
mod check;
mod cues;
mod draws;
mod en_passant;
mod gain;
mod maker;
mod mates;
mod notation;
pub(crate) mod plan;
mod play;
mod promotion;
mod puzzle;
mod questions;
mod recipe;
mod spec;
mod tactics;
#[cfg(test)]
mod tests;
mod touch;

pub(crate) use puzzle::{of_puzzle, rating_at, suits, themes};
pub(crate) use spec::{Drill, DrillSpec, LEVELS};
