//! What a position is worth where the search stops, in hundredths of a pawn for the side to move.

use super::placement;
use crate::rules::{Color, Position};

/// The score of one point of material.
pub(crate) const PAWN: i32 = 100;

/// The score of a game that is won on the spot.
pub(super) const WIN: i32 = 1_000_000;

/// The score of winning after so many half-moves. A quicker win scores a whole pawn more, so that
/// no small bonus makes a slower one look better.
pub(crate) fn win_after(plies: usize) -> i32 {
    WIN - PAWN * plies as i32
}

/// Whether the score stands for a won or lost game, and not for material.
pub(crate) fn is_decisive(score: i32) -> bool {
    score.abs() > WIN / 2
}

/// The half-moves until the game ends, if the score is decisive.
pub(crate) fn plies_to_end(score: i32) -> Option<u32> {
    is_decisive(score).then(|| ((WIN - score.abs()) / PAWN) as u32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// For a task that asks what a move wins: material alone. A draw takes away what `mover` has
    /// gained over its `lead` before the move, but does not make up for a loss.
    Task { mover: Color, lead: i32 },
    /// For the coach: material alone, and a draw is level.
    Material,
    /// For the opponent: as `Material`, and also how well the pieces stand.
    Placement,
}

impl Scoring {
    pub(crate) fn for_task(before: &Position) -> Scoring {
        let mover = before.turn();
        Scoring::Task {
            mover,
            lead: before.board().balance(mover),
        }
    }

    /// `lead` is the material lead of the side to move, in points.
    #[inline]
    pub(super) fn evaluate(self, position: &Position, lead: i32) -> i32 {
        if self != Scoring::Placement {
            return PAWN * lead;
        }
        let board = position.board();
        let us = position.turn();
        PAWN * lead + placement::score(board, us) - placement::score(board, !us)
    }

    /// The most that a move can add to [`Scoring::evaluate`], beyond the material that it gains.
    #[inline]
    pub(super) fn margin(self) -> i32 {
        if self == Scoring::Placement {
            2 * PAWN
        } else {
            0
        }
    }

    pub(super) fn draw(self, position: &Position, lead_now: i32) -> i32 {
        match self {
            Scoring::Task { mover, lead } if mover == position.turn() => PAWN * lead_now.min(lead),
            Scoring::Task { lead, .. } => PAWN * lead_now.max(-lead),
            Scoring::Material | Scoring::Placement => 0,
        }
    }

    /// Whether a side without a king can win and lose, as it can in a game but not in a task.
    #[inline]
    pub(super) fn has_races(self) -> bool {
        !matches!(self, Scoring::Task { .. })
    }
}
