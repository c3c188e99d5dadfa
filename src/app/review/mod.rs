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
pub(super) use moments::reopen as reopen_moments;
pub(crate) use overview::open;
pub(super) use overview::reopen;
pub(crate) use report::written_review;
