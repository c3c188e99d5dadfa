//! Sets of squares, one bit each.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::square::Square;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct SquareSet(pub(crate) u64);

impl SquareSet {
    pub(crate) const EMPTY: SquareSet = SquareSet(0);
    pub(crate) const ALL: SquareSet = SquareSet(!0);
    pub(crate) const LIGHT: SquareSet = SquareSet(0x55aa_55aa_55aa_55aa);
    pub(super) const BACK_RANKS: SquareSet = SquareSet(SquareSet::rank(0).0 | SquareSet::rank(7).0);

    #[inline]
    pub(crate) const fn of(square: Square) -> SquareSet {
        SquareSet(1 << square.index())
    }

    pub(crate) const fn file(file: u8) -> SquareSet {
        SquareSet(0x0101_0101_0101_0101 << file)
    }

    pub(crate) const fn rank(rank: u8) -> SquareSet {
        SquareSet(0xff << (8 * rank))
    }

    #[inline]
    pub(crate) const fn contains(self, square: Square) -> bool {
        self.0 & SquareSet::of(square).0 != 0
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub(crate) const fn first(self) -> Option<Square> {
        if self.0 == 0 {
            None
        } else {
            Some(Square::from_index(self.0.trailing_zeros() as usize))
        }
    }

    #[inline]
    pub(crate) const fn with(self, square: Square) -> SquareSet {
        SquareSet(self.0 | SquareSet::of(square).0)
    }

    #[inline]
    pub(crate) const fn without(self, square: Square) -> SquareSet {
        SquareSet(self.0 & !SquareSet::of(square).0)
    }

    /// The squares from a1 to h8, rank by rank.
    #[inline]
    pub(crate) const fn iter(self) -> Squares {
        Squares(self)
    }
}

#[derive(Clone)]
pub(crate) struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, SquareSet::with)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl $operator for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $method(self, other: SquareSet) -> SquareSet {
                SquareSet(self.0.$method(other.0))
            }
        }

        impl $assigning for SquareSet {
            #[inline]
            fn $assign(&mut self, other: SquareSet) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);
