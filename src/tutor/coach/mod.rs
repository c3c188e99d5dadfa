//! What a coach says during a game: before a move, after it, and when the game ends.

mod ending;
mod remarks;
#[cfg(test)]
mod tests;
mod warning;

pub(crate) use ending::Ending;
pub(crate) use remarks::{chances, tactic};
pub(crate) use warning::warning;
