//! Puts the facts of the rules into phrases and marks.

mod ending;
mod legal;
mod moves;
mod refusal;
mod reply;

pub(crate) use ending::{
    claim, counts, guards, no_claim, not_mate, not_stalemate, own_checkmate, plainest_way_out,
    status,
};
pub(crate) use legal::why_legal;
pub(crate) use moves::{
    Tense, describe_move, describe_move_in, how_to_type_move, move_error, move_label,
    move_label_with_arrow, piece_list, sample_move_phrases, which_move,
};
pub(crate) use refusal::{illegal, obligation};
pub(crate) use reply::{is_in_danger, opponent_answers, ways_to_tell};

pub(crate) use super::mistake_kind::reason_label;
