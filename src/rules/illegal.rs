//! Why a move is illegal.

use std::fmt;

use super::castling::CastleSide;
use super::moves::Attempt;
use super::piece::{Color, Piece, Role};
use super::reason::Reason;
use super::square::Square;

/// A refused attempt: the rule that it breaks and the pieces responsible.
///
/// ```
/// use chess_tutor::notation::{Alphabet, read_fen, read_move};
/// use chess_tutor::rules::{Game, Reason};
///
/// // 8 . . . . r . k .
/// // 2 . . . . N . . .
/// // 1 . . . . K . . .
/// let game = Game::new(read_fen("4r1k1/8/8/8/8/8/4N3/4K3 w")?);
/// let refusal = game.referee(read_move(&game, "Nc3", Alphabet::English)?).unwrap_err();
/// assert_eq!((refusal.reason(), refusal.article()), (Reason::Pinned, "3.9.2"));
/// assert_eq!(refusal.squares()[0].to_string(), "e8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The square that the culprits attack, the king that has moved, or the corner that lacks an
    /// unmoved rook.
    pub(crate) focus: Option<Square>,
    /// Whether the first culprit is pinned to its own king, which does not stop it attacking.
    pub(crate) culprit_is_pinned: bool,
}

impl Illegal {
    /// The rule that is broken.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The article of the Laws that states the rule. It may depend on the piece.
    ///
    /// ```
    /// # use chess_tutor::notation::{Alphabet, read_move};
    /// # use chess_tutor::rules::{Game, Position};
    /// let game = Game::new(Position::initial());
    /// for (text, article) in [("g1g3", "3.6"), ("c1c3", "3.2")] {
    ///     let refusal = game.referee(read_move(&game, text, Alphabet::English)?).unwrap_err();
    ///     assert_eq!(refusal.article(), article);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn article(&self) -> &'static str {
        match (self.reason, self.role) {
            (Reason::WrongShape, Some(role)) => role.article(),
            (Reason::Blocked, Some(Role::Pawn)) => "3.7.2",
            (reason, _) => reason.article(),
        }
    }

    /// The squares responsible, in order: those of the pieces that block, attack or pin, or that
    /// may not be moved or taken. For a lost right to castle it is the king's square or the rook's
    /// corner. Where only the move itself is at fault, as with [`Reason::WrongShape`], there are
    /// none.
    ///
    /// ```
    /// # use chess_tutor::rules::{Attempt, CastleSide, Game, Position, Square};
    /// let refusal = Game::new(Position::initial()).referee(Attempt::Castle(CastleSide::Short)).unwrap_err();
    /// let names: Vec<String> = refusal.squares().iter().map(Square::to_string).collect();
    /// assert_eq!(names, ["f1", "g1"]);
    /// ```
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
