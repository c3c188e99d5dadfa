//! The ways that a game ends, and the draws that may be claimed.

/// The state of a game. Where several hold, the first listed here is given.
///
/// A board that lacks a king is never dead, and a side without a king is never stalemated.
///
/// ```
/// use chess_tutor::notation::read_fen;
/// use chess_tutor::rules::{Game, Status};
///
/// // 8 . . . . . . . k    Black is to move.
/// // 7 . . . . . Q . .
/// // 6 . . . . . . K .
/// let status = Game::new(read_fen("7k/5Q2/6K1/8/8/8/8/8 b")?).status();
/// assert_eq!((status, status.id()), (Status::Stalemate, "stalemate"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The side to move is in check and has no legal move (article 5.1.1).
    Checkmate,
    /// The side to move is not in check and has no legal move (article 5.2.1).
    Stalemate,
    /// No legal sequence of moves ends in mate (article 5.2.2). A live position is never called
    /// dead, but the search is bounded, so a rare dead one passes for live. A later release may
    /// prove more.
    Dead,
    /// The position has occurred five times (article 9.6.1).
    Fivefold,
    /// Each side has made 75 moves without a capture or a pawn move (article 9.6.2).
    SeventyFiveMoves,
    /// The side to move is in check.
    Check,
    /// None of the others.
    Ongoing,
}

impl Status {
    /// The name used in JSON, such as `seventy-five-moves`.
    pub const fn id(self) -> &'static str {
        match self {
            Status::Checkmate => "checkmate",
            Status::Stalemate => "stalemate",
            Status::Dead => "dead",
            Status::Fivefold => "fivefold",
            Status::SeventyFiveMoves => "seventy-five-moves",
            Status::Check => "check",
            Status::Ongoing => "ongoing",
        }
    }

    pub(crate) const fn article(self) -> Option<&'static str> {
        match self {
            Status::Checkmate => Some("5.1.1"),
            Status::Stalemate => Some("5.2.1"),
            Status::Dead => Some("5.2.2"),
            Status::Fivefold => Some("9.6.1"),
            Status::SeventyFiveMoves => Some("9.6.2"),
            Status::Check => Some("3.9.1"),
            Status::Ongoing => None,
        }
    }

    pub(crate) const fn is_over(self) -> bool {
        !matches!(self, Status::Check | Status::Ongoing)
    }

    pub(crate) const fn is_draw(self) -> bool {
        self.is_over() && !matches!(self, Status::Checkmate)
    }
}

/// A draw that a player may ask for.
///
/// ```
/// use chess_tutor::notation::read_fen;
/// use chess_tutor::rules::{Claim, Game};
///
/// let game = Game::new(read_fen("4k3/8/8/8/8/8/8/R3K3 w - - 100 90")?);
/// assert_eq!(game.claims(), [Claim::FiftyMoves]);
/// assert_eq!(Claim::FiftyMoves.id(), "fifty-moves");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The position has occurred three times (article 9.2).
    Threefold,
    /// Each side has made 50 moves without a capture or a pawn move (article 9.3).
    FiftyMoves,
}

impl Claim {
    /// The name used in JSON: `threefold` or `fifty-moves`.
    pub const fn id(self) -> &'static str {
        match self {
            Claim::Threefold => "threefold",
            Claim::FiftyMoves => "fifty-moves",
        }
    }

    pub(crate) const fn article(self) -> &'static str {
        match self {
            Claim::Threefold => "9.2",
            Claim::FiftyMoves => "9.3",
        }
    }
}
