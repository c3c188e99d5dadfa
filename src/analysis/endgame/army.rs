//! Where the strong side's men stand, numbered so that mirror images share a number.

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
    pub(super) const NUMBERS: usize = 16 * PAIRS;

    /// One of each set of mirror images, with up to `count` pieces.
    pub(super) fn all(count: usize) -> impl Iterator<Item = Army> {
        let kings = Square::all().filter(|king| king.file() < 4 && king.rank() < 4);
        kings.flat_map(move |king| {
            let partners = move |first: Square| {
                Square::all().filter(move |&it| it == first || count > 1 && it > first)
            };
            let sets = Square::all().flat_map(move |first| {
                partners(first).map(move |it| SquareSet::of(first).with(it))
            });
            sets.filter(move |pieces| !pieces.contains(king))
                .map(move |pieces| Army { king, pieces })
        })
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
    pub(super) fn number(self) -> usize {
        let fold = |coordinate: u8| coordinate.min(7 - coordinate) as usize;
        let pieces = self.mirror(self.pieces).0;
        let (low, high) = (pieces.trailing_zeros() as usize, pieces.ilog2() as usize);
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
