//! The review of a game: an overview, and then its key moments to be tried again.

mod game;
mod graph;
mod moment_pane;
mod moments;
mod overview;
pub(crate) mod own_mistakes;
mod report;

pub(crate) use game::{GameToReview, OwnGame};
pub(super) use moment_pane::{MomentEvent, MomentPane};
pub(crate) use overview::open;
pub(crate) use report::written_review;
