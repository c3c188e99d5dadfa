//! With no king on the board, the first pawn wins that is promoted and not taken at once.

use crate::rules::{Move, Position, Role};

pub(crate) fn is_race(position: &Position) -> bool {
    position.board().all(Role::King).is_empty()
}

/// Whether the move that led to this position has won a race on the spot.
pub(crate) fn has_come_home(after: &Position, mv: Move) -> bool {
    is_race(after)
        && mv.promotion().is_some()
        && after.board().attackers(mv.to(), after.turn()).is_empty()
}
