//! Puts the facts of the rules into phrases and marks.

mod ending;
mod legal;
mod moves;
mod refusal;

pub(crate) use ending::{
    claim, counts, guards, no_claim, not_mate, not_stalemate, own_checkmate, status,
};
pub(crate) use legal::why_legal;
pub(crate) use moves::{described, move_error, opponent_answers, placed, request, requested};
pub(crate) use refusal::{illegal, obligation};

pub(crate) use super::mistake::reason_label;
