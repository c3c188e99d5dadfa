//! Why one capture or promotion of a line could be made.

use super::pattern::{Pattern, Removal, Tactic};
use super::preparation::Preparation;
use super::trail::Trail;
use crate::analysis::exchange::{self, material_gain};
use crate::analysis::geometry::{self, LineupKind};
use crate::rules::Role;

/// The reasons for the winner's move at `payoff`, the chief one first.
pub(super) fn causes(trail: &Trail, payoff: usize) -> Vec<Tactic> {
    let mv = trail.moves[payoff];
    if mv.promotion().is_some() && mv.capture().is_none_or(|role| role < Role::Rook) {
        return promotion(trail, payoff);
    }
    let first_capture = start_of_exchange(trail, payoff);
    let wins_by_count = count_gain(trail, first_capture) > 0;
    // If the exchange wins by simple counting, the question is why its first capture was possible.
    let capture = if wins_by_count { first_capture } else { payoff };

    let mut found = Vec::new();
    let mut weaker = Vec::new();
    for ply in (0..capture).step_by(2) {
        let Some(preparation) = Preparation::new(trail, ply, capture) else {
            continue;
        };
        if !preparation.was_already_lost() {
            let at = |pattern: Pattern| Tactic { ply, pattern };
            found.extend(preparation.attacks().into_iter().map(at));
            weaker.extend(preparation.other_causes().into_iter().map(at));
        }
    }
    if found.is_empty() {
        found.extend(pinned_guard(trail, capture));
    }
    found.extend(capture_with_discovery(trail, capture));
    found.extend(weaker);
    if found.is_empty() {
        found.extend(capture_without_time_to_take_back(trail, capture));
    }
    if found.is_empty() {
        found.push(simple_capture(trail, capture));
    }
    found
}

/// The winner's first capture in the run of captures on one square that ends at `payoff`.
fn start_of_exchange(trail: &Trail, payoff: usize) -> usize {
    let square = trail.moves[payoff].to();
    let mut first = payoff;
    while first >= 2
        && trail.moves[first - 2..first]
            .iter()
            .all(|mv| mv.capture_square() == Some(square))
    {
        first -= 2;
    }
    first
}

/// What the move wins by counting attackers and guards.
fn count_gain(trail: &Trail, ply: usize) -> i32 {
    exchange::after_move(trail.before(ply).board(), trail.winner(), trail.moves[ply])
}

/// Whether the piece that moves at `ply` is not taken at once, though counting says that it should be.
fn is_spared(trail: &Trail, ply: usize) -> bool {
    let mv = trail.moves[ply];
    let is_taken = trail
        .moves
        .get(ply + 1)
        .is_some_and(|reply| reply.to() == mv.to());
    !is_taken && count_gain(trail, ply) < material_gain(mv)
}

fn simple_capture(trail: &Trail, ply: usize) -> Tactic {
    let mv = trail.moves[ply];
    let guards = trail.after(ply).board().attackers(mv.to(), !trail.winner());
    let pattern = if guards.is_empty() {
        Pattern::HangingPiece
    } else if mv.capture().map_or(0, Role::value) > mv.role().value() {
        Pattern::CheaperAttacker
    } else if count_gain(trail, ply) > 0 && mv.promotion().is_none() {
        Pattern::TooFewGuards
    } else {
        Pattern::UselessGuards
    };
    Tactic { ply, pattern }
}

/// The move at `ply` goes where only a pin keeps it from being taken.
pub(super) fn pinned_guard(trail: &Trail, ply: usize) -> Option<Tactic> {
    if !is_spared(trail, ply) {
        return None;
    }
    let mv = trail.moves[ply];
    let board = trail.after(ply).board();
    let guards = board.attackers(mv.to(), !trail.winner());
    let pin = geometry::lineups(board, trail.winner())
        .into_iter()
        .find(|lineup| {
            lineup.kind == LineupKind::Pin
                && guards.contains(lineup.near)
                && lineup.attacker != mv.to()
        })?;
    let pattern = Pattern::PinnedGuard(pin);
    Some(Tactic { ply, pattern })
}

/// The move at `ply` threatens two pieces at once. Though neither is taken, that leaves the loser no
/// time to mend what the line does win.
pub(super) fn helping_fork(trail: &Trail, ply: usize) -> Option<Tactic> {
    let board = trail.after(ply).board();
    let mut targets = Vec::new();
    for (square, piece) in
        board.pieces_on(geometry::fork_targets(trail.before(ply), trail.moves[ply]))
    {
        if piece.role != Role::Pawn && geometry::is_threatened(board, square) {
            targets.push((piece.role, square));
        }
    }
    targets.sort();
    let [.., (_, lesser), (_, greater)] = targets[..] else {
        return None;
    };
    let pattern = Pattern::Fork([greater, lesser]);
    Some(Tactic { ply, pattern })
}

/// The capture at `ply` uncovers an attack, which leaves no time to take back.
fn capture_with_discovery(trail: &Trail, ply: usize) -> Option<Tactic> {
    if !is_spared(trail, ply) {
        return None;
    }
    let discoveries = geometry::discoveries(trail.before(ply), trail.moves[ply]);
    let board = trail.after(ply).board();
    let (attacker, target) = discoveries
        .into_iter()
        .find(|&(_, target)| geometry::is_threatened(board, target))?;
    let pattern = Pattern::DiscoveredAttack { attacker, target };
    Some(Tactic { ply, pattern })
}

/// Taking back after the capture at `ply` would leave another piece without its guard.
fn capture_without_time_to_take_back(trail: &Trail, ply: usize) -> Option<Tactic> {
    let mv = trail.moves[ply];
    if !is_spared(trail, ply) || count_gain(trail, ply) > 0 {
        return None;
    }
    let before = trail.before(ply).board();
    let after = trail.after(ply);
    let recaptures = after
        .legal_moves()
        .into_iter()
        .filter(|reply| reply.to() == mv.to());
    let recapture = recaptures.min_by_key(|reply| reply.role())?;
    let recaptured = after.after(recapture);
    let board = recaptured.board();
    let others = board.side(after.turn()).without(mv.to()) & !board.all(Role::King);
    let guarded = others
        .iter()
        .max_by_key(|&square| exchange::at_risk(board, square))?;
    if exchange::at_risk(board, guarded) <= Role::Pawn.value() {
        return None;
    }
    let guards = before.attackers(guarded, after.turn());
    let (guard, removal) = if guards.contains(mv.to()) {
        (mv.to(), Removal::Taken)
    } else if guards.contains(recapture.from()) {
        (recapture.from(), Removal::Lured)
    } else {
        return None;
    };
    let pattern = Pattern::RemovedDefender {
        guard,
        guarded,
        removal,
    };
    Some(Tactic { ply, pattern })
}

/// The promotion is told at the pawn's first move, and what cleared its way comes after.
fn promotion(trail: &Trail, payoff: usize) -> Vec<Tactic> {
    let mut pawn = trail.moves[payoff].from();
    let mut first = payoff;
    for ply in (0..payoff).step_by(2).rev() {
        if trail.moves[ply].to() == pawn {
            pawn = trail.moves[ply].from();
            first = ply;
        }
    }
    let pattern = Pattern::Promotion(trail.moves[first].to());
    vec![Tactic {
        ply: first,
        pattern,
    }]
}
