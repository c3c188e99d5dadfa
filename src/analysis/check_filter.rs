//! A quick test that no checking move fails, and that few other moves pass.

use crate::rules::{Move, Position, SquareSet, attacks};

pub(super) struct CheckFilter {
    /// By role: the squares from which it attacks the enemy king.
    checking_squares: [SquareSet; 6],
    /// Pieces that may uncover a check.
    blockers: SquareSet,
}

impl CheckFilter {
    /// None if there is no enemy king.
    pub(super) fn new(position: &Position) -> Option<CheckFilter> {
        let board = position.board();
        let us = position.turn();
        let king = board.king(!us)?;
        let diagonal = attacks::bishop(king, board.occupied());
        let straight = attacks::rook(king, board.occupied());
        let aimed_at_king = attacks::diagonals(king) & board.diagonal_sliders()
            | attacks::straights(king) & board.straight_sliders();
        let mut blockers = SquareSet::EMPTY;
        for slider in aimed_at_king & board.side(us) {
            let in_the_way = attacks::between(king, slider) & board.occupied();
            if !in_the_way.has_several() {
                blockers |= in_the_way;
            }
        }
        // A teaching board may have left the king in check already, and then any move might mate.
        if !board.checkers_of(!us).is_empty() {
            blockers = SquareSet::ALL;
        }
        let pawn = attacks::pawn(!us, king) | SquareSet::rank(us.rank(7));
        let checking_squares = [
            pawn,
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            SquareSet::EMPTY,
        ];
        Some(CheckFilter {
            checking_squares,
            blockers,
        })
    }

    #[inline]
    pub(super) fn passes(&self, mv: Move) -> bool {
        self.checking_squares[mv.role() as usize].contains(mv.to())
            || self.blockers.contains(mv.from())
            || mv.is_en_passant()
            || mv.castle().is_some()
    }
}
