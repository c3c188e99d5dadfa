//! Generated practice. A plan turns a seed into specs, and each spec makes one step, which is judged as a lesson's is.

mod basics;
mod castling;
mod draws;
mod en_passant;
mod escape_check;
mod gain;
mod generator;
mod legality;
mod mates;
mod move_filters;
mod natural_play;
mod notation;
pub(crate) mod placement;
pub(crate) mod plan;
mod promotion;
mod puzzle;
mod recipe;
mod second_try;
mod spec;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
mod touch;

pub(crate) use puzzle::{of_puzzle, rating_at, suits, themes};
pub(crate) use second_try::second_try;
pub(crate) use spec::{Drill, DrillSpec, LEVELS};
