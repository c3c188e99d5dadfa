//! What a coach says during a game: before a move, after it, and when the game ends.

mod ending;
mod finding;
mod hints;
mod motif_names;
mod remarks;
mod telling;
#[cfg(test)]
mod tests;

pub(crate) use ending::Ending;
pub(crate) use finding::{Finding, Opinion, opinion, warning};
pub(crate) use hints::piece_then_move;
pub(crate) use motif_names::{motif_idea, motif_name};
pub(crate) use remarks::{chances, tactic};
pub(crate) use telling::{Viewpoint, WinningLine};
