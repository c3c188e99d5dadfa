//! Why a move is illegal.

use std::fmt;

use super::castling::CastleSide;
use super::moves::Attempt;
use super::piece::{Color, Piece, Role};
use super::reason::Reason;
use super::square::Square;

/// A refused attempt: the rule that it breaks and the pieces responsible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub(crate) reason: Reason,
    pub(crate) attempt: Attempt,
    pub(crate) side: Color,
    /// The piece that was lifted.
    pub(crate) role: Option<Role>,
    /// Where it was carried from and to.
    pub(crate) path: Option<(Square, Square)>,
    pub(crate) castle: Option<CastleSide>,
    /// The pieces that block, attack or pin.
    pub(crate) culprits: Vec<(Square, Piece)>,
    /// The square that the culprits attack, or the corner that lacks an unmoved rook.
    pub(crate) focus: Option<Square>,
    /// Whether the first culprit is pinned to its own king, which does not stop it attacking.
    pub(crate) culprit_is_pinned: bool,
}

impl Illegal {
    /// The rule that is broken.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The article of the Laws that states it.
    pub fn article(&self) -> &'static str {
        match (self.reason, self.role) {
            (Reason::WrongShape, Some(role)) => role.article(),
            (Reason::Blocked, Some(Role::Pawn)) => "3.7.2",
            (reason, _) => reason.article(),
        }
    }

    /// The squares responsible: those of the pieces that block, attack or pin, or the rook's corner.
    pub fn squares(&self) -> Vec<Square> {
        if self.culprits.is_empty() {
            return self.focus.into_iter().collect();
        }
        self.culprits.iter().map(|&(square, _)| square).collect()
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.reason.id(), self.article())
    }
}

impl std::error::Error for Illegal {}
