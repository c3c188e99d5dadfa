//! Forks, pins, skewers and discovered checks that win something, where nothing simpler does.

use std::cmp::Reverse;

use super::gain::{self, POINTS};
use super::generator::{Generator, position_without_check};
use super::legality::{permitted, refused};
use super::move_filters::{checks, quiet};
use super::natural_play::{self, value_at};
use super::recipe::{Recipe, allowed, forbidden, task, winning_step};
use crate::analysis::geometry::{self, LineupKind};
use crate::analysis::{Budget, material};
use crate::lesson::{Goal, Step};
use crate::rules::{Game, Move, Position, Reason, Role, Square, SquareSet, attacks};
use crate::tutor::judge::CandidateMove;

/// With more pieces than this, a pawn may be lost beyond our search, so a tactic must win one point more.
const SPARSE: usize = 14;
/// With more than this, good play often gives back two pawns, so it must win two points more.
const CROWDED: usize = 20;

pub(super) const FORKS: &[Recipe] = &[
    task("fork", 3, |m| tactic(m, Goal::Fork, &[Role::Knight])),
    task("fork", 2, |m| tactic(m, Goal::Fork, &[Role::Queen])),
    task("fork", 2, |m| {
        tactic(m, Goal::Fork, &[Role::Rook, Role::Bishop])
    }),
    task("fork", 1, |m| tactic(m, Goal::Fork, &[Role::Pawn])),
];

pub(super) const PINS: &[Recipe] = &[
    task("pin", 1, |m| tactic(m, Goal::Pin, &[Role::Bishop])),
    task("pin", 1, |m| tactic(m, Goal::Pin, &[Role::Rook])),
    forbidden(Reason::Pinned, "pin", 0, |m| refused(m, &quiet, &Role::ALL)),
    allowed("pin-limits", 0, |m| {
        permitted(m, &quiet, |game, mv| {
            game.position().pinned().contains(mv.from())
        })
    }),
];

pub(super) const SKEWERS: &[Recipe] = &[
    task("skewer", 1, |m| tactic(m, Goal::Skewer, &[Role::Bishop])),
    task("skewer", 1, |m| {
        tactic(m, Goal::Skewer, &[Role::Rook, Role::Queen])
    }),
];

pub(super) const DISCOVERIES: &[Recipe] = &[
    task("discovered-check", 2, |m| discovery(m, Role::Knight)),
    task("discovered-check", 2, |m| discovery(m, Role::Bishop)),
    task("discovered-check", 1, |m| discovery(m, Role::Rook)),
];

/// The opponent makes a natural move, and one of these pieces punishes it.
fn tactic(generator: &mut Generator, motif: Goal, roles: &[Role]) -> Option<Step> {
    generator.piece_count = generator.piece_count.max(10);
    generator.find_in_game(-1..=1, &quiet, |_, game| tactic_step(game, &motif, roles))
}

/// Play seldom lines two pieces up with a king, so they are put there.
fn discovery(generator: &mut Generator, front: Role) -> Option<Step> {
    generator.piece_count = generator.piece_count.max(10);
    let us = generator.us;
    let start = generator.random_position(-1..=1)?;
    let enemy_camp = SquareSet::rank(us.rank(6)) | SquareSet::rank(us.rank(7));
    (0..8).find_map(|_| {
        let mut board = *start.board();
        let front_piece = board.remove(generator.pick(board.of(us, front))?)?;
        let sliders = board.diagonal_sliders() | board.straight_sliders();
        let slider = board.remove(generator.pick(board.side(us) & sliders & !board.all(front))?)?;
        let king = board.king(!us)?;
        let back = generator
            .pick(attacks::of(slider, king, board.occupied()) & !board.occupied() & !enemy_camp)?;
        board.put(generator.pick(attacks::between(king, back))?, front_piece);
        board.put(back, slider);
        let bishops = board.of(us, Role::Bishop);
        let is_natural = !(bishops & SquareSet::LIGHT).has_several()
            && !(bishops & !SquareSet::LIGHT).has_several();
        if !is_natural || !natural_play::has_nothing_hanging(&board, us) {
            return None;
        }
        let position = position_without_check(board, !us, start.move_number())?;
        let mut accept =
            |_: &mut Generator, game: &Game| tactic_step(game, &Goal::DiscoveredCheck, &[front]);
        generator.play_script(&mut Game::new(position), &[&quiet], &mut accept)
    })
}

/// The drill, if the motif wins here, nothing else does, and some other move looks as if it might.
fn tactic_step(game: &Game, motif: &Goal, roles: &[Role]) -> Option<Step> {
    let position = game.position();
    let board = game.position().board();
    let us = game.position().turn();
    if board.balance(us).abs() > 1
        || board.of(us, Role::Pawn).len() < 2
        || !natural_play::has_nothing_hanging(board, !us)
    {
        return None;
    }
    let points = POINTS
        + i32::from(board.occupied().len() > SPARSE)
        + i32::from(board.occupied().len() > CROWDED);
    let has_targets = |mv: Move| !targets(position, mv, motif).is_empty();
    let wins_a_target = |mv: Move| wins_target(position, mv, targets(position, mv, motif), points);
    let is_key = |&mv: &Move| {
        roles.contains(&mv.role()) && has_targets(mv) && gain::seems_to_win(position, mv, points)
    };
    let mut moves = position.legal_moves();
    let key = moves
        .iter()
        .copied()
        .find(is_key)
        .filter(|&key| wins_a_target(key))?;

    // Most positions fail on a simpler win, so the likeliest are searched first.
    moves.retain(|&mv| mv != key);
    moves.sort_by_cached_key(|&mv| {
        Reverse((mv.capture(), checks(game, mv), mv.from() == key.from()))
    });
    let has_motif =
        |mv: Move| CandidateMove::new(game, mv, &Budget::unlimited()).meets(motif) == Ok(true);
    let is_solution = |mv: Move| has_motif(mv) && has_targets(mv) && wins_a_target(mv);
    if moves
        .iter()
        .any(|&mv| gain::seems_to_win(position, mv, POINTS) && !is_solution(mv))
    {
        return None;
    }
    let mut solutions = vec![key];
    let mut has_tempting_move = false;
    for mv in moves {
        match gain::passes(position, mv)? {
            true if is_solution(mv) => solutions.push(mv),
            true => return None,
            false => {
                has_tempting_move |= mv.capture().is_some() || checks(game, mv) || has_motif(mv)
            }
        }
    }
    let fits = has_tempting_move
        && solutions
            .into_iter()
            .all(|mv| gain::lasts(position, mv, points))
        && !gain::has_mate(position);
    fits.then(|| winning_step(game, motif.clone(), POINTS))
}

/// The enemy pieces, other than pawns, that the move threatens by means of the motif.
fn targets(position: &Position, mv: Move, motif: &Goal) -> SquareSet {
    let after = position.after(mv);
    let them = !position.turn();
    let board = after.board();
    let non_pawn_pieces = natural_play::non_pawn_pieces(after.board(), them);
    let attacked = board.attacks_from(mv.to());
    let in_danger = || {
        (attacked & non_pawn_pieces)
            .iter()
            .filter(|&at| natural_play::risk(board, at, them) > 0)
            .collect::<SquareSet>()
    };
    let lined_up = |kind: LineupKind| {
        let lineups = if (attacked & board.side(them) & !board.all(Role::Pawn)).is_empty() {
            Vec::new()
        } else {
            geometry::new_lineups(position, mv)
        };
        let made = lineups
            .into_iter()
            .filter(|made| made.kind == kind && made.attacker == mv.to());
        let without_pawns =
            made.filter(|made| value_at(board, made.near).min(value_at(board, made.far)) > 1);
        // The piece to be won is worth more than the attacker, or has no guard but its partner in the line.
        let is_loose = |at: Square| {
            value_at(board, at) > mv.role().value() || !board.attackers(at, them).has_several()
        };
        let winnable = without_pawns.filter(|made| match kind {
            LineupKind::Pin => natural_play::risk(board, made.near, them) > 0,
            _ => is_loose(made.far),
        });
        winnable
            .flat_map(|made| [made.near, made.far])
            .collect::<SquareSet>()
            & non_pawn_pieces
    };
    match motif {
        _ if mv.capture().is_some_and(|role| role != Role::Pawn) => SquareSet::EMPTY,
        Goal::Fork if (in_danger() | attacked & board.of(them, Role::King)).has_several() => {
            in_danger()
        }
        Goal::Pin => lined_up(LineupKind::Pin),
        Goal::Skewer => lined_up(LineupKind::Skewer),
        Goal::DiscoveredCheck if !geometry::discovered_checkers(position, mv).is_empty() => {
            in_danger()
        }
        Goal::Castle(_)
        | Goal::EnPassant
        | Goal::Promote(_)
        | Goal::Piece(_)
        | Goal::From(_)
        | Goal::To(_)
        | Goal::Capture(_)
        | Goal::Move(_)
        | Goal::Visit(_)
        | Goal::Attack(_)
        | Goal::Guard(_)
        | Goal::Check
        | Goal::DiscoveredCheck
        | Goal::DoubleCheck
        | Goal::Checkmate
        | Goal::Stalemate
        | Goal::Escape(_)
        | Goal::MateIn(_)
        | Goal::Fork
        | Goal::Wins(_)
        | Goal::Safe
        | Goal::Draw
        | Goal::All(_)
        | Goal::Any(_)
        | Goal::Not(_) => SquareSet::EMPTY,
    }
}

/// Whether the best defence loses one of the targets at once, and the points with it.
fn wins_target(position: &Position, mv: Move, targets: SquareSet, points: i32) -> bool {
    let Ok(outcome) = material::outcome(position, mv, points, &Budget::unlimited()) else {
        return false;
    };
    let [reply, capture, ..] = outcome.line[..] else {
        return false;
    };
    let targets = if targets.contains(reply.from()) {
        targets.without(reply.from()).with(reply.to())
    } else {
        targets
    };
    outcome.gain >= points && outcome.mated.is_none() && targets.contains(capture.to())
}
