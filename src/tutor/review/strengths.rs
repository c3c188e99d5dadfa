//! What a player did well in a game.

use crate::analysis::tactic::{self, Motif};
use crate::analysis::{exchange, gain};
use crate::phrase::Phrase;
use crate::rules::{Move, Position, Role};

const MOST_PRAISED: usize = 2;
/// A piece that is won within so many half-moves of a tactic is that tactic's prize.
const PLIES_TO_COLLECT: usize = 4;

/// The later kinds are the more worth praising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Castled,
    SavedPiece,
    Promoted,
    WonPiece,
    UsedTactic,
    Mated,
}

#[derive(Clone, Debug)]
pub(crate) struct GoodMove {
    pub(crate) before: Position,
    pub(crate) mv: Move,
    /// What it did, by name.
    pub(crate) praise: Phrase,
    ply: usize,
    merit: Merit,
    points: i32,
}

/// Up to two moves of different merits, in the order played.
pub(super) fn best_of(mut good: Vec<GoodMove>) -> Vec<GoodMove> {
    good.sort_by_key(|it| std::cmp::Reverse((it.merit, it.points)));
    let mut chosen: Vec<GoodMove> = Vec::new();
    for candidate in good {
        let repeats = |other: &GoodMove| {
            let is_prize = other.merit == Merit::UsedTactic
                && (other.ply..=other.ply + PLIES_TO_COLLECT).contains(&candidate.ply);
            other.merit == candidate.merit || is_prize
        };
        if chosen.len() < MOST_PRAISED && !chosen.iter().any(repeats) {
            chosen.push(candidate);
        }
    }
    chosen.sort_by_key(|it| it.ply);
    chosen
}

/// What is good about a move in which the coach found no mistake.
pub(super) fn praise(
    before: &Position,
    last_move: Option<Move>,
    mv: Move,
    ply: usize,
) -> Option<GoodMove> {
    let before = *before;
    let good = |merit: Merit, points: i32, praise: Phrase| {
        Some(GoodMove {
            before,
            mv,
            praise,
            ply,
            merit,
            points,
        })
    };
    if let Some(gain) = gain::of_move(&before, last_move, mv)
        && let Some(chief) = tactic::find(&before, &gain.line).first()
        && chief.ply == 0
    {
        let motif = chief.motif();
        let named = phrase!("review-good-tactic", motif = motif.id());
        match (motif, mv.capture()) {
            (Motif::Mate | Motif::BackRankMate, _) if gain.mate == Some(1) => {
                return good(Merit::Mated, 0, named);
            }
            (Motif::Mate | Motif::BackRankMate | Motif::Promotion | Motif::Stalemate, _) => {}
            (Motif::HangingPiece | Motif::BadTrade, Some(piece)) => {
                let is_free = motif == Motif::HangingPiece;
                let praise = phrase!("review-good-capture", piece = piece, free = is_free);
                return good(Merit::WonPiece, gain.points, praise);
            }
            (Motif::HangingPiece | Motif::BadTrade, None) => {}
            _ => return good(Merit::UsedTactic, gain.points, named),
        }
    }
    let is_safe = exchange::at_risk(before.after(mv).board(), mv.to()) == 0;
    if let Some(piece) = mv.promotion()
        && is_safe
    {
        let praise = phrase!("review-good-promotion", piece = piece);
        return good(Merit::Promoted, piece.value(), praise);
    }
    if mv.castle().is_some() {
        return good(Merit::Castled, 0, phrase!("review-good-castling"));
    }
    let was_at_risk = exchange::at_risk(before.board(), mv.from());
    if mv.role() != Role::King && was_at_risk > Role::Pawn.value() && is_safe {
        let praise = phrase!("review-good-rescue", piece = mv.role());
        return good(Merit::SavedPiece, was_at_risk, praise);
    }
    None
}
