//! The reasons why a legal move fails, by the kind of goal.
//!
//! Marks and animations here start from the position after the move.

pub(super) mod attack;
pub(super) mod dead_end;
pub(super) mod draw;
pub(super) mod loss;
pub(super) mod mate;
pub(super) mod pawn_ending;
pub(super) mod special_move;
