//! What a coach says during a game: before a move, after it, and when the game ends.

mod ending;
mod finding;
mod remarks;
mod telling;
#[cfg(test)]
mod tests;

pub(crate) use ending::Ending;
pub(crate) use finding::{Finding, opinion, warning};
pub(crate) use remarks::{chances, tactic};
pub(crate) use telling::{Viewpoint, WinningLine};
