//! A motif as it stands on the board, with its pieces.

use super::motif::Motif;
use crate::analysis::geometry::Lineup;
use crate::rules::Square;

/// How a guard is got out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Removal {
    Taken,
    /// It is attacked, or must answer a threat.
    Chased,
    /// It takes the piece that has just moved.
    Lured,
}

/// A motif with its pieces. Squares are those of the board after the tactic's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The move takes a piece that has no guard.
    HangingPiece,
    /// The move takes a guarded piece that is worth more than the taker.
    CheaperAttacker,
    /// The move takes a piece that has too few guards.
    TooFewGuards,
    /// The move takes a guarded piece, and taking back does not help, for no simple reason.
    UselessGuards,
    /// The moved piece attacks these two, the more valuable first.
    Fork([Square; 2]),
    Skewer(Lineup),
    /// The near piece is attacked and cannot flee.
    PinnedTarget(Lineup),
    /// The near piece cannot take the moved piece.
    PinnedGuard(Lineup),
    DiscoveredAttack {
        attacker: Square,
        target: Square,
    },
    RemovedDefender {
        guard: Square,
        guarded: Square,
        removal: Removal,
    },
    TrappedPiece(Square),
    /// The pawn on this square becomes a queen, or it costs a piece to stop it.
    Promotion(Square),
    /// It costs a piece to stop the mate.
    MateThreat,
    BackRankMate,
    Mate,
}

/// One reason why a line wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tactic {
    /// The index in the line of the move that makes the pattern. It is one of the winner's.
    pub(crate) ply: usize,
    pub(crate) pattern: Pattern,
}

impl Tactic {
    pub(crate) fn motif(&self) -> Motif {
        match self.pattern {
            Pattern::HangingPiece => Motif::HangingPiece,
            Pattern::CheaperAttacker | Pattern::TooFewGuards | Pattern::UselessGuards => {
                Motif::BadTrade
            }
            Pattern::Fork(_) => Motif::Fork,
            Pattern::Skewer(_) => Motif::Skewer,
            Pattern::PinnedTarget(_) | Pattern::PinnedGuard(_) => Motif::Pin,
            Pattern::DiscoveredAttack { .. } => Motif::DiscoveredAttack,
            Pattern::RemovedDefender { .. } => Motif::RemoveDefender,
            Pattern::TrappedPiece(_) => Motif::TrappedPiece,
            Pattern::Promotion(_) => Motif::Promotion,
            Pattern::BackRankMate => Motif::BackRankMate,
            Pattern::Mate | Pattern::MateThreat => Motif::Mate,
        }
    }
}
