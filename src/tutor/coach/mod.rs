//! What a coach says during a game: before a move, after it, and when the game ends.

mod advice;
mod ending;
mod finding;
mod hints;
mod motif_names;
mod opening;
mod remarks;
mod telling;
#[cfg(test)]
mod tests;

pub(crate) use advice::{Advice, AdviceOptions, CoachComment, LOST_BY, Oversight, advise};
pub(crate) use ending::Ending;
pub(crate) use finding::{Finding, Opinion, opinion};
pub(crate) use hints::{GameHints, hints, piece_then_move};
pub(crate) use motif_names::{motif_idea, motif_name};
pub(crate) use remarks::{chance_to_play, chances, last_tactic, tactic};
pub(crate) use telling::frames::ways_to_tell;
pub(crate) use telling::{Viewpoint, WinningLine};
