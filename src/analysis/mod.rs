//! What a move achieves: motifs, mate and material search, endgames and the opponent.
//!
//! Searches count positions rather than time, so every machine reaches the same verdict.

mod budget;
pub(crate) mod endgame;
pub(crate) mod mate;
pub(crate) mod material;
pub(crate) mod motifs;
pub(crate) mod opponent;
mod ordering;
pub(crate) mod race;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Allowance, OutOfBudget};
