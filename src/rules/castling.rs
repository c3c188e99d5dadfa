//! The squares of castling, and who still has the right to it.

use super::board::Board;
use super::piece::{Color, Role};
use super::square::Square;

/// The two ways to castle.
///
/// ```
/// use chess_tutor::notation::read_fen;
/// use chess_tutor::rules::{Attempt, CastleSide, Game};
///
/// let mut game = Game::new(read_fen("4k3/8/8/8/8/8/8/R3K2R w KQ")?);
/// let castled = game.play(Attempt::Castle(CastleSide::Long))?;
/// assert_eq!(castled.castle(), Some(CastleSide::Long));
/// assert_eq!(castled.to_string(), "e1c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastleSide {
    /// Towards the h-file: `O-O`.
    Short,
    /// Towards the a-file: `O-O-O`.
    Long,
}

impl CastleSide {
    pub(crate) const ALL: [CastleSide; 2] = [CastleSide::Short, CastleSide::Long];

    pub(crate) const fn id(self) -> &'static str {
        ["short", "long"][self as usize]
    }

    pub(crate) const fn king_from(color: Color) -> Square {
        Square::new(4, color.rank(0))
    }

    pub(crate) const fn king_to(self, color: Color) -> Square {
        Square::new([6, 2][self as usize], color.rank(0))
    }

    pub(crate) const fn rook_from(self, color: Color) -> Square {
        Square::new([7, 0][self as usize], color.rank(0))
    }

    /// Also the square that the king crosses.
    pub(crate) const fn rook_to(self, color: Color) -> Square {
        Square::new([5, 3][self as usize], color.rank(0))
    }
}

/// One bit for each colour and side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CastlingRights(u8);

impl CastlingRights {
    const fn bit(color: Color, side: CastleSide) -> u8 {
        1 << (2 * color as u8 + side as u8)
    }

    /// Every right whose king and rook stand on their home squares.
    pub(crate) fn from_home_squares(board: &Board) -> CastlingRights {
        let mut rights = CastlingRights::default();
        for color in Color::ALL {
            for side in CastleSide::ALL {
                let at_home = board
                    .of(color, Role::King)
                    .contains(CastleSide::king_from(color))
                    && board.of(color, Role::Rook).contains(side.rook_from(color));
                rights.set(color, side, at_home);
            }
        }
        rights
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) fn has(self, color: Color, side: CastleSide) -> bool {
        self.0 & CastlingRights::bit(color, side) != 0
    }

    pub(crate) fn set(&mut self, color: Color, side: CastleSide, allowed: bool) {
        let bit = CastlingRights::bit(color, side);
        self.0 = if allowed { self.0 | bit } else { self.0 & !bit };
    }

    /// What is left after a move between these squares.
    #[inline]
    pub(super) fn after(self, from: Square, to: Square) -> CastlingRights {
        CastlingRights(self.0 & RIGHTS_KEPT[from.index()] & RIGHTS_KEPT[to.index()])
    }
}

/// The rights that survive a move from or to each square.
static RIGHTS_KEPT: [u8; 64] = {
    let mut kept = [0b1111; 64];
    let mut i = 0;
    while i < 4 {
        let color = Color::ALL[i / 2];
        let side = CastleSide::ALL[i % 2];
        kept[CastleSide::king_from(color).index()] &= !CastlingRights::bit(color, side);
        kept[side.rook_from(color).index()] &= !CastlingRights::bit(color, side);
        i += 1;
    }
    kept
};
