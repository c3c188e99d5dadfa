//! Why a line wins: the motif, and the pieces in it.
//!
//! A motif is a property of the whole line. The line is walked to find where the points change
//! hands, and each such capture is traced back to the move that made it possible.

mod capture;
mod motif;
mod pattern;
mod preparation;
mod trail;

use std::cmp::Reverse;

use super::exchange::material_gain;
use crate::rules::{Move, Position, Role, SquareSet, attacks};
pub(crate) use motif::Motif;
pub(crate) use pattern::{Pattern, Removal, Tactic};
use trail::Trail;

/// The most reasons that are given for one line.
const MOST_TACTICS: usize = 3;

/// Why the side to move wins by this line, the chief reason first, each of a motif of its own.
pub(crate) fn find(start: &Position, line: &[Move]) -> Vec<Tactic> {
    let trail = Trail::new(start, line);
    if line.len() % 2 == 1 && trail.end().is_checkmate() {
        let pattern = if is_back_rank_mate(trail.end()) {
            Pattern::BackRankMate
        } else {
            Pattern::Mate
        };
        return vec![Tactic { ply: 0, pattern }];
    }
    let mut payoffs: Vec<usize> = (0..line.len()).step_by(2).collect();
    payoffs.retain(|&ply| net_gain(line, ply) > 0);
    payoffs.sort_by_key(|&ply| Reverse(net_gain(line, ply)));

    let mut causes = Vec::new();
    for (rank, &payoff) in payoffs.iter().enumerate() {
        // A pawn picked up on the way is no part of the lesson.
        if rank == 0 || material_gain(line[payoff]) > Role::Pawn.value() {
            causes.extend(capture::causes(&trail, payoff));
        }
    }
    for ply in (0..line.len()).step_by(2) {
        // A pin often keeps the attacker from being taken. If the chief tactic depends on that, it
        // is the pin that was overlooked.
        if let Some(pin) = capture::pinned_guard(&trail, ply) {
            let is_chief = causes
                .first()
                .is_some_and(|chief| chief.ply == ply && chief.motif() == Motif::Fork);
            causes.insert(if is_chief { 0 } else { causes.len() }, pin);
        }
    }
    if !causes.is_empty() {
        for ply in (0..line.len()).step_by(2) {
            causes.extend(capture::helping_fork(&trail, ply));
        }
    }
    let mut tactics: Vec<Tactic> = Vec::new();
    for cause in causes {
        let is_new = tactics.iter().all(|it| it.motif() != cause.motif());
        if is_new && tactics.len() < MOST_TACTICS {
            tactics.push(cause);
        }
    }
    tactics
}

/// What the move gains, less what is lost on its square just before or after it.
fn net_gain(line: &[Move], ply: usize) -> i32 {
    let mv = line[ply];
    let lost_there = |other: Option<&Move>| match other {
        Some(&other) if other.to() == mv.to() => material_gain(other),
        _ => 0,
    };
    let lost_before = lost_there(ply.checked_sub(1).map(|earlier| &line[earlier]));
    let lost_after = lost_there(line.get(ply + 1));
    let took_there_before = ply >= 2 && line[ply - 2].to() == mv.to();
    if took_there_before && lost_before > 0 {
        // The whole exchange counts, at its last capture.
        return material_gain(mv) - lost_after + net_gain(line, ply - 2);
    }
    material_gain(mv) - lost_before - lost_after
}

/// Mate along the king's first rank, where its own pieces take away the way forward.
fn is_back_rank_mate(mated: &Position) -> bool {
    let board = mated.board();
    let loser = mated.turn();
    let Some(king) = board.king(loser) else {
        return false;
    };
    let is_along_rank = mated.checkers().iter().any(|it| it.rank() == king.rank());
    let ahead = attacks::king(king) & SquareSet::rank(loser.rank(1));
    let open = ahead & !board.side(loser);
    king.rank() == loser.rank(0) && is_along_rank && open.is_empty()
}
