//! What can be learned from a whole game: who was ahead, what went well, and the moments that
//! mattered, each to be tried again.

mod moment;
mod reviewed_move;
mod selection;
mod significance;
mod strengths;

pub(crate) use moment::{Moment, TryVerdict};
pub(crate) use reviewed_move::{ReviewedMove, Sides, review_moves};
pub(crate) use selection::{done_well, key_moments};
