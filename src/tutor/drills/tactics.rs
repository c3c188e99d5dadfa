//! Forks, pins, skewers and discovered checks that win something, where nothing simpler does.

use super::maker::{Maker, checks, goal_step, quiet};
use super::play::{self, value_at};
use super::questions::{permitted, refused};
use super::recipe::{Recipe, allowed, forbidden, task};
use crate::analysis::motifs::{self, LineupKind};
use crate::analysis::material;
use crate::lesson::{Goal, Step};
use crate::rules::{Game, Move, Position, Reason, Role, SquareSet};
use crate::tutor::judge::Played;

/// A rook for a bishop is the least that counts as winning something.
const POINTS: i32 = 2;

pub(super) const FORKS: &[Recipe] = &[
    task("fork", 3, |m| tactic(m, Goal::Fork, &[Role::Knight])),
    task("fork", 2, |m| tactic(m, Goal::Fork, &[Role::Queen])),
    task("fork", 2, |m| tactic(m, Goal::Fork, &[Role::Rook, Role::Bishop])),
    task("fork", 1, |m| tactic(m, Goal::Fork, &[Role::Pawn])),
];

pub(super) const PINS: &[Recipe] = &[
    task("pin", 1, |m| tactic(m, Goal::Pin, &[Role::Bishop])),
    task("pin", 1, |m| tactic(m, Goal::Pin, &[Role::Rook, Role::Queen])),
    forbidden(Reason::Pinned, "pin", 0, |m| refused(m, &quiet, Reason::Pinned, &Role::ALL)),
    allowed("pin-limits", 0, |m| permitted(m, &quiet, |game, mv| game.position().pinned().contains(mv.from()))),
];

pub(super) const SKEWERS: &[Recipe] = &[
    task("skewer", 1, |m| tactic(m, Goal::Skewer, &[Role::Bishop])),
    task("skewer", 1, |m| tactic(m, Goal::Skewer, &[Role::Rook, Role::Queen])),
];

pub(super) const DISCOVERIES: &[Recipe] = &[
    task("discovered-check", 1, |m| tactic(m, Goal::DiscoveredCheck, &[Role::Knight])),
    task("discovered-check", 1, |m| tactic(m, Goal::DiscoveredCheck, &[Role::Bishop, Role::Rook, Role::Pawn])),
];

/// The opponent makes a natural move, and one of these pieces punishes it.
fn tactic(maker: &mut Maker, motif: Goal, roles: &[Role]) -> Option<Step> {
    maker.men = maker.men.max(10);
    maker.mine(-1..=1, &quiet, |maker, game| {
        let (position, board) = (game.position(), game.position().board());
        if board.balance(maker.us).abs() > 1 || board.of(maker.us, Role::Pawn).len() < 2 {
            return None;
        }
        let moves = position.legal_moves();
        let mut tries = moves.iter().filter(|mv| roles.contains(&mv.role()) && mv.capture().is_none_or(|role| role == Role::Pawn));
        let key = *tries.find(|&&mv| works(position, mv, prey(position, mv, &motif)))?;
        let has_motif = |mv: Move| Played::new(game, mv).meets(&motif) == Ok(true);
        let mut has_lure = false;
        for &mv in moves.iter().filter(|&&mv| mv != key) {
            if material::wins(position, mv, POINTS).ok()? {
                // A second solution is welcome. A win by other means would make the drill pointless.
                if !has_motif(mv) || !works(position, mv, prey(position, mv, &motif)) {
                    return None;
                }
            } else {
                has_lure |= mv.capture().is_some() || checks(game, mv) || has_motif(mv);
            }
        }
        has_lure.then(|| goal_step(game, Goal::All(vec![motif.clone(), Goal::Wins(POINTS)])))
    })
}

/// The enemy officers that the move goes after in the manner of the motif.
fn prey(position: &Position, mv: Move, motif: &Goal) -> SquareSet {
    let (after, them) = (position.after(mv), !position.turn());
    let (board, officers) = (after.board(), play::officers(after.board(), them));
    let attacked = board.attacks_from(mv.to());
    let in_danger = || (attacked & officers).iter().filter(|&at| play::risk(board, at, them) > 0).collect::<SquareSet>();
    let lined_up = |kind: LineupKind| {
        let lineups = if (attacked & board.side(them)).is_empty() { Vec::new() } else { motifs::new_lineups(position, mv) };
        let made = lineups.into_iter().filter(|made| made.kind == kind && made.attacker == mv.to());
        let of_officers = made.filter(|made| value_at(board, made.near).min(value_at(board, made.far)) > 1);
        of_officers.flat_map(|made| [made.near, made.far]).collect::<SquareSet>() & officers
    };
    match motif {
        Goal::Fork if (in_danger() | attacked & board.of(them, Role::King)).has_several() => in_danger(),
        Goal::Pin => lined_up(LineupKind::Pin),
        Goal::Skewer => lined_up(LineupKind::Skewer),
        Goal::DiscoveredCheck if !motifs::discovered_checkers(position, mv).is_empty() => in_danger(),
        _ => SquareSet::EMPTY,
    }
}

/// Whether the best defence loses one of the prey at once, and the gain is still safe when the dust settles.
fn works(position: &Position, mv: Move, prey: SquareSet) -> bool {
    if prey.is_empty() || material::wins(position, mv, POINTS) != Ok(true) {
        return false;
    }
    let Ok(outcome) = material::outcome(position, mv) else { return false };
    let [reply, capture, ..] = outcome.line[..] else { return false };
    let prey = if prey.contains(reply.from()) { prey.without(reply.from()).with(reply.to()) } else { prey };
    let after = position.after(mv);
    outcome.mated.is_none() && prey.contains(capture.to()) && holds(position, &after)
}

/// Looks two half-moves further than the judge does, along the replies that fight back: a check or a threat
/// can push a loss beyond the judge's horizon.
fn holds(before: &Position, after: &Position) -> bool {
    let us = before.turn();
    after.legal_moves().into_iter().all(|reply| {
        let next = after.after(reply);
        let still_needed = POINTS + before.board().balance(us) - next.board().balance(us);
        let mut moves = next.legal_moves();
        moves.sort_by_key(|mv| -mv.capture().map_or(0, Role::value));
        let fights_back = next.is_check() || after.is_check() || play::exposure(next.board(), us) > 1;
        !fights_back || moves.into_iter().any(|mv| material::wins(&next, mv, still_needed) == Ok(true))
    })
}
