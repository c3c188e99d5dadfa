//! The names of the ways to win something.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Motif {
    /// A piece is attacked and not guarded.
    HangingPiece,
    /// A piece is guarded, but by too little, or is taken by a cheaper one.
    BadTrade,
    Fork,
    Skewer,
    /// A pinned piece cannot flee or cannot recapture.
    Pin,
    /// One piece steps out of another's way, with check or without.
    DiscoveredAttack,
    /// A guard is taken, chased away or lured away.
    RemoveDefender,
    /// A piece has no safe square.
    TrappedPiece,
    /// A pawn cannot be stopped.
    Promotion,
    /// Mate behind the king's own pieces on its first rank.
    BackRankMate,
    /// Any other mate, or the threat of one.
    Mate,
    /// A won game is stalemated.
    Stalemate,
}

impl Motif {
    /// The name in JSON.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Motif::HangingPiece => "hanging-piece",
            Motif::BadTrade => "bad-trade",
            Motif::Fork => "fork",
            Motif::Skewer => "skewer",
            Motif::Pin => "pin",
            Motif::DiscoveredAttack => "discovered-attack",
            Motif::RemoveDefender => "remove-defender",
            Motif::TrappedPiece => "trapped-piece",
            Motif::Promotion => "promotion",
            Motif::BackRankMate => "back-rank-mate",
            Motif::Mate => "mate",
            Motif::Stalemate => "stalemate",
        }
    }
}
