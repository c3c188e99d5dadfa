//! The rules that a move can break, each with its id and its article.

macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident $id:literal $article:literal,)*) => {
        /// The rule that an attempt breaks. Where several apply, the referee gives the first listed
        /// here.
        ///
        /// ```
        /// use chess_tutor::notation::{Alphabet, read_move};
        /// use chess_tutor::rules::{Game, Position, Reason};
        ///
        /// let game = Game::new(Position::initial());
        /// let reason = game.referee(read_move(&game, "Ne2", Alphabet::English)?).unwrap_err().reason();
        /// assert_eq!((reason, reason.id()), (Reason::OwnPiece, "own-piece"));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Reason {
            $($(#[$doc])* $name,)*
        }

        impl Reason {
            pub(crate) const ALL: &[Reason] = &[$(Reason::$name,)*];

            /// The name used in JSON and lesson files, such as `castle-through-check`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Reason::$name => $id,)*
                }
            }

            pub(crate) const fn article(self) -> &'static str {
                match self {
                    $(Reason::$name => $article,)*
                }
            }
        }
    };
}

reasons! {
    /// Nothing stands there, or the player has no such piece.
    NoPiece "no-piece" "1.2",
    /// The piece is the opponent's.
    NotYourTurn "not-your-turn" "1.2",
    /// The king has moved, even if it came back.
    CastleKingMoved "castle-king-moved" "3.8.2.1",
    /// That rook has moved, even if it came back.
    CastleRookMoved "castle-rook-moved" "3.8.2.1",
    /// The player has no rook in that corner.
    CastleNoRook "castle-no-rook" "3.8.2",
    /// The right was gone before the known history began.
    CastleRightLost "castle-right-lost" "3.8.2.1",
    /// A piece stands between king and rook.
    CastleBlocked "castle-blocked" "3.8.2.2",
    /// The king is in check.
    CastleOutOfCheck "castle-out-of-check" "3.8.2.2",
    /// The king would cross an attacked square.
    CastleThroughCheck "castle-through-check" "3.8.2.2",
    /// The king would land on an attacked square.
    CastleIntoCheck "castle-into-check" "3.8.2.2",
    /// That piece never moves so.
    WrongShape "wrong-shape" "3.2",
    /// A pawn goes two squares, but not from its starting rank.
    PawnDoubleStep "pawn-double-step" "3.7.2",
    /// A piece stands on the way.
    Blocked "blocked" "3.5",
    /// The player's own piece stands on the target.
    OwnPiece "own-piece" "3.1",
    /// A pawn goes straight onto an enemy piece.
    PawnBlocked "pawn-blocked" "3.7.1",
    /// The other pawn's double step was not the last move.
    EnPassantExpired "en-passant-expired" "3.7.3.2",
    /// The other pawn arrived some other way.
    EnPassantNoDoubleStep "en-passant-no-double-step" "3.7.3.1",
    /// The other pawn arrived before the known history began.
    EnPassantUnavailable "en-passant-unavailable" "3.7.3.1",
    /// A pawn goes diagonally onto an empty square.
    PawnNoCapture "pawn-no-capture" "3.7.3",
    /// The move would take a king, which only a teaching board can offer.
    CaptureKing "capture-king" "1.4.1",
    /// The king steps onto an attacked square.
    KingIntoCheck "king-into-check" "3.9.2",
    /// Two pieces give check, and the move is not the king's.
    DoubleCheck "double-check" "3.9.2",
    /// The check still stands after the move.
    CheckIgnored "check-ignored" "3.9.2",
    /// The move uncovers the player's king.
    Pinned "pinned" "3.9.2",
    /// Removing the pawn taken en passant uncovers the player's king.
    EnPassantExposesKing "en-passant-exposes-king" "3.9.2",
    /// A pawn reaches the last rank and no piece is named.
    PromotionMissing "promotion-missing" "3.7.3.3",
    /// The piece named is a king or a pawn.
    PromotionChoice "promotion-choice" "3.7.3.3",
    /// A piece is named, but no pawn reaches the last rank.
    PromotionEarly "promotion-early" "3.7.3.3",
}

impl Reason {
    pub(crate) fn from_id(id: &str) -> Option<Reason> {
        Reason::ALL.iter().copied().find(|reason| reason.id() == id)
    }
}
