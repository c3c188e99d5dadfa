//! Where the strong side's men stand, indexed so that mirror images share an index.

use crate::rules::{Color, Role, Square, SquareSet, attacks};

/// Unordered pairs of squares. A single piece counts as a pair with itself.
const PAIRS: usize = 64 * 65 / 2;

#[derive(Clone, Copy)]
pub(super) struct Army {
    pub(super) king: Square,
    /// One or two pieces of the same kind.
    pub(super) pieces: SquareSet,
}

impl Army {
    pub(super) const COUNT: usize = 16 * PAIRS;

    /// One of each set of mirror images, with up to `count` pieces.
    pub(super) fn all(count: usize) -> Vec<Army> {
        let mut piece_sets = Vec::new();
        for first in Square::all() {
            piece_sets.push(SquareSet::of(first));
            if count > 1 {
                let seconds = Square::all().filter(|&second| second > first);
                piece_sets.extend(seconds.map(|second| SquareSet::of(first).with(second)));
            }
        }
        let mut armies = Vec::new();
        for king in Square::all().filter(|king| king.file() < 4 && king.rank() < 4) {
            let free_sets = piece_sets.iter().filter(|pieces| !pieces.contains(king));
            armies.extend(free_sets.map(|&pieces| Army { king, pieces }));
        }
        armies
    }

    /// The squares as seen in the mirrors that bring the king to the a1 quarter. Doing it twice undoes it.
    #[inline]
    pub(super) fn mirror(self, squares: SquareSet) -> SquareSet {
        SquareSet(match (self.king.file() < 4, self.king.rank() < 4) {
            (true, true) => squares.0,
            (true, false) => squares.0.swap_bytes(),
            (false, true) => squares.0.reverse_bits().swap_bytes(),
            (false, false) => squares.0.reverse_bits(),
        })
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        let fold = |coordinate: u8| coordinate.min(7 - coordinate) as usize;
        let pieces = self.mirror(self.pieces).0;
        let low = pieces.trailing_zeros() as usize;
        let high = pieces.ilog2() as usize;
        (4 * fold(self.king.rank()) + fold(self.king.file())) * PAIRS + high * (high + 1) / 2 + low
    }

    #[inline]
    pub(super) fn men(self) -> SquareSet {
        self.pieces.with(self.king)
    }

    #[inline]
    fn reach(self, role: Role, from: Square) -> SquareSet {
        attacks::of(Color::White.piece(role), from, self.men())
    }

    /// Every square attacked or guarded.
    pub(super) fn attacks(self, role: Role) -> SquareSet {
        self.pieces
            .iter()
            .fold(attacks::king(self.king), |attacked, from| {
                attacked | self.reach(role, from)
            })
    }

    /// The army after each of its moves, were the lone king not there.
    #[inline]
    pub(super) fn for_each_move(self, role: Role, mut visit: impl FnMut(Army)) {
        for king in attacks::king(self.king) & !self.pieces {
            visit(Army { king, ..self });
        }
        for from in self.pieces {
            for to in self.reach(role, from) & !self.men() {
                visit(Army {
                    pieces: self.pieces.without(from).with(to),
                    ..self
                });
            }
        }
    }
}
