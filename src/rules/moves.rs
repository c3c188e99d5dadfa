//! Legal moves, and attempts that have yet to be judged.

use std::fmt;

use super::castling::CastleSide;
use super::piece::Role;
use super::square::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Special {
    None,
    Castle(CastleSide),
    EnPassant,
}

/// A move that is legal in the position it came from. It displays in UCI form: `e1g1`, `a7a8q`.
///
/// Moves come from [`Position::legal_moves`](super::Position::legal_moves) and from the
/// [referee](super::Game::referee); there is no other way to make one.
///
/// ```
/// use chess_tutor::notation::{Alphabet, read_fen, read_move};
/// use chess_tutor::rules::{Game, Role};
///
/// // 6 . . . . . . . .
/// // 5 . . . p P . . .    The black pawn has just passed over d6.
/// let game = Game::new(read_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6")?);
/// let mv = game.referee(read_move(&game, "exd6", Alphabet::English)?)?;
/// assert_eq!(format!("{} to {}", mv.from(), mv.to()), "e5 to d6");
/// assert_eq!((mv.role(), mv.capture()), (Role::Pawn, Some(Role::Pawn)));
/// assert_eq!((mv.promotion(), mv.castle()), (None, None));
/// assert!(mv.is_en_passant());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) role: Role,
    pub(super) capture: Option<Role>,
    pub(super) promotion: Option<Role>,
    pub(super) special: Special,
}

impl Move {
    /// Where the piece starts. In castling, the piece is the king.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece lands. In castling, that is the c-file or the g-file.
    pub const fn to(self) -> Square {
        self.to
    }

    /// The kind of piece that moves. In a promotion, that is the pawn.
    pub const fn role(self) -> Role {
        self.role
    }

    /// The kind of piece that it takes, en passant or otherwise.
    pub const fn capture(self) -> Option<Role> {
        self.capture
    }

    /// What the pawn becomes.
    pub const fn promotion(self) -> Option<Role> {
        self.promotion
    }

    /// The side, if this is castling.
    pub const fn castle(self) -> Option<CastleSide> {
        if let Special::Castle(side) = self.special {
            Some(side)
        } else {
            None
        }
    }

    /// Whether this is a capture en passant.
    pub const fn is_en_passant(self) -> bool {
        matches!(self.special, Special::EnPassant)
    }

    /// Where the captured piece stood.
    pub(crate) fn capture_square(self) -> Option<Square> {
        self.capture.map(|_| {
            if self.is_en_passant() {
                Square::new(self.to.file(), self.from.rank())
            } else {
                self.to
            }
        })
    }

    pub(crate) fn is_double_step(self) -> bool {
        self.role == Role::Pawn && self.from.rank().abs_diff(self.to.rank()) == 2
    }

    /// A capture or a pawn move, which restarts the fifty-move count.
    pub(crate) fn is_irreversible(self) -> bool {
        self.role == Role::Pawn || self.capture.is_some()
    }

    /// The attempt that makes this move, for playing it in a [`Game`](super::Game).
    ///
    /// ```
    /// # use chess_tutor::rules::{Game, Position};
    /// let mut game = Game::new(Position::initial());
    /// let mv = game.position().legal_moves()[0];
    /// assert_eq!(game.play(mv.attempt()), Ok(mv));
    /// ```
    pub fn attempt(self) -> Attempt {
        Attempt::Step {
            from: self.from,
            to: self.to,
            promotion: self.promotion,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let promotion = self.promotion.map_or("", Role::uci_letter);
        write!(f, "{}{}{promotion}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a player tries to do, legal or not. [`Game::referee`](super::Game::referee) judges it.
///
/// ```
/// use chess_tutor::rules::{Attempt, Game, Position, Reason, Square};
///
/// let game = Game::new(Position::initial());
/// let square = |name| Square::from_name(name).unwrap();
/// let step = |from, to| Attempt::Step { from: square(from), to: square(to), promotion: None };
/// assert!(game.referee(step("e2", "e4")).is_ok());
/// assert_eq!(game.referee(step("e2", "e5")).unwrap_err().reason(), Reason::WrongShape);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// Carry whatever is on `from` to `to`. A king carried from its home square two squares along
    /// the rank, or onto its rook in the corner, castles.
    Step {
        /// The square that the piece is lifted from.
        from: Square,
        /// The square that it is put on.
        to: Square,
        /// The piece that a pawn on the last rank is exchanged for. `None` for any other move.
        promotion: Option<Role>,
    },
    /// Castle on that side.
    Castle(CastleSide),
    /// Move a kind of piece that the player does not have, or not where they said. It is always
    /// refused, with [`Reason::NoPiece`](super::Reason::NoPiece).
    Absent(Role),
}
