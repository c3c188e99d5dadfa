//! Hints in a game. They climb as in a lesson: the idea, the piece, and then the move with why.

use crate::marks::{Mark, Marks};
use crate::rules::{Attempt, Move, Position};
use crate::tutor::explain;
use crate::tutor::verdict::Explanation;

pub(crate) fn piece_then_move(position: &Position, mv: Move) -> [Explanation; 2] {
    let piece = position.turn().piece(mv.role());
    let words = explain::move_label(position, mv.castle().map_or(mv.attempt(), Attempt::Castle));
    [
        Explanation::new(
            phrase!("hint-piece", piece = piece, square = mv.from()),
            Marks::default().with(Mark::Note, [mv.from()]),
        ),
        Explanation::new(
            phrase!("play-hint", words = words),
            Marks::default().path(mv.from(), mv.to()),
        ),
    ]
}
