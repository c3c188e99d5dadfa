//! What a move achieves: the search, mates, material, mistakes and their motifs, endgame tables and
//! the opponent.
//!
//! Searches count positions rather than time, so every machine reaches the same verdict.

mod budget;
pub(crate) mod chances;
mod check_filter;
pub(crate) mod endgame;
pub(crate) mod exchange;
pub(crate) mod gain;
pub(crate) mod geometry;
pub(crate) mod glance;
pub(crate) mod king_and_pawn;
pub(crate) mod line;
pub(crate) mod mate;
pub(crate) mod material;
pub(crate) mod mistake;
pub(crate) mod opponent;
pub(crate) mod race;
mod search;
pub(crate) mod tactic;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, OutOfBudget};
pub(crate) use search::{PAWN, is_decisive};
