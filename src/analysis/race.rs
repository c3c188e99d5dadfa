//! With no king on the board, the first pawn wins that is promoted and not taken at once.
//! A capture race has no pawns, and is won by taking pieces.

use crate::rules::{Color, Game, Move, Position, Role};

/// In a capture race. The messages about it say this number in words.
pub(crate) const CAPTURES_TO_WIN: usize = 3;

pub(crate) fn captures_by(game: &Game, side: Color) -> usize {
    let is_capture =
        |(before, mv): &&(Position, Move)| before.turn() == side && mv.capture().is_some();
    game.plies().iter().filter(is_capture).count()
}

pub(crate) fn is_race(position: &Position) -> bool {
    position.board().all(Role::King).is_empty()
}

/// Whether the move that led to this position has won a race on the spot.
pub(crate) fn has_come_home(after: &Position, mv: Move) -> bool {
    is_race(after)
        && mv.promotion().is_some()
        && after.board().attackers(mv.to(), after.turn()).is_empty()
}
