//! The moves of a game, with the position before each.

use super::moves::Move;
use super::piece::Color;
use super::position::Position;
use super::square::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History(pub(super) Vec<(Position, Move)>);

impl History {
    pub(super) fn moves_of(&self, color: Color) -> impl DoubleEndedIterator<Item = Move> {
        self.0
            .iter()
            .filter(move |(before, _)| before.turn == color)
            .map(|&(_, mv)| mv)
    }

    /// The move that brought the piece of `color` to this square, if it came during the game.
    pub(super) fn arrival(&self, color: Color, square: Square) -> Option<Move> {
        self.moves_of(color).rfind(|mv| mv.to == square)
    }

    /// Whether a pawn had just passed over this square when the known history began.
    pub(super) fn began_with_pass_over(&self, square: Square) -> bool {
        self.0
            .first()
            .is_some_and(|(start, _)| start.passed == Some(square))
    }
}
