//! Forks, pins, skewers and discovered checks that win something, where nothing simpler does.

use std::cmp::Reverse;

use super::cues::{checks, quiet};
use super::gain::{self, POINTS};
use super::maker::{Maker, calm};
use super::play::{self, value_at};
use super::questions::{permitted, refused};
use super::recipe::{Recipe, allowed, forbidden, goal_step, task};
use crate::analysis::material;
use crate::analysis::motifs::{self, LineupKind};
use crate::lesson::{Goal, Step};
use crate::rules::{Game, Move, Position, Reason, Role, Square, SquareSet, attacks};
use crate::tutor::judge::Played;

/// With more pieces than this, a pawn may drop off beyond any search of ours, so a tactic needs one to spare.
const SPARSE: usize = 14;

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
fn tactic(maker: &mut Maker, motif: Goal, roles: &[Role]) -> Option<Step> {
    maker.men = maker.men.max(10);
    maker.mine(-1..=1, &quiet, |_, game| punishment(game, &motif, roles))
}

/// Play seldom lines two pieces up with a king, so they are put there.
fn discovery(maker: &mut Maker, front: Role) -> Option<Step> {
    maker.men = maker.men.max(10);
    let (us, table) = (maker.us, maker.table(-1..=1)?);
    let enemy_camp = SquareSet::rank(us.rank(6)) | SquareSet::rank(us.rank(7));
    (0..8).find_map(|_| {
        let mut board = *table.board();
        let mask = board.remove(maker.pick(board.of(us, front))?)?;
        let sliders = board.diagonal_sliders() | board.straight_sliders();
        let slider = board.remove(maker.pick(board.side(us) & sliders & !board.all(front))?)?;
        let king = board.king(!us)?;
        let back = maker
            .pick(attacks::of(slider, king, board.occupied()) & !board.occupied() & !enemy_camp)?;
        board.put(maker.pick(attacks::between(king, back))?, mask);
        board.put(back, slider);
        let bishops = board.of(us, Role::Bishop);
        let is_natural = !(bishops & SquareSet::LIGHT).has_several()
            && !(bishops & !SquareSet::LIGHT).has_several();
        let position = calm(board, !us, table.move_number())
            .filter(|_| is_natural && play::is_settled(&board, us))?;
        let mut accept =
            |_: &mut Maker, game: &Game| punishment(game, &Goal::DiscoveredCheck, &[front]);
        maker.stage(&mut Game::new(position), &[&quiet], &mut accept)
    })
}

/// The drill, if the motif wins here, nothing else does, and some other move looks as if it might.
fn punishment(game: &Game, motif: &Goal, roles: &[Role]) -> Option<Step> {
    let (position, board, us) = (
        game.position(),
        game.position().board(),
        game.position().turn(),
    );
    if board.balance(us).abs() > 1
        || board.of(us, Role::Pawn).len() < 2
        || !play::is_settled(board, !us)
    {
        return None;
    }
    let points = POINTS + i32::from(board.occupied().len() > SPARSE);
    let has_prey = |mv: Move| !prey(position, mv, motif).is_empty();
    let wins_its_prey = |mv: Move| works(position, mv, prey(position, mv, motif), points);
    let is_key = |&mv: &Move| {
        roles.contains(&mv.role())
            && has_prey(mv)
            && material::wins(position, mv, points) == Ok(true)
    };
    let mut moves = position.legal_moves();
    let key = moves
        .iter()
        .copied()
        .find(is_key)
        .filter(|&key| wins_its_prey(key))?;

    // Most positions fail on a simpler win, so the likeliest are searched first.
    moves.retain(|&mv| mv != key);
    moves.sort_by_cached_key(|&mv| {
        Reverse((mv.capture(), checks(game, mv), mv.from() == key.from()))
    });
    let (mut solutions, mut has_lure) = (vec![key], false);
    for mv in moves {
        let has_motif = Played::new(game, mv).meets(motif).ok()?;
        match material::wins(position, mv, POINTS).ok()? {
            true if has_motif && has_prey(mv) && wins_its_prey(mv) => solutions.push(mv),
            true => return None,
            false => has_lure |= mv.capture().is_some() || checks(game, mv) || has_motif,
        }
    }
    let fits = has_lure
        && solutions
            .into_iter()
            .all(|mv| gain::lasts(position, mv, points));
    fits.then(|| goal_step(game, Goal::All(vec![motif.clone(), Goal::Wins(POINTS)])))
}

/// The enemy officers that the move goes after in the manner of the motif.
fn prey(position: &Position, mv: Move, motif: &Goal) -> SquareSet {
    let (after, them) = (position.after(mv), !position.turn());
    let (board, officers) = (after.board(), play::officers(after.board(), them));
    let attacked = board.attacks_from(mv.to());
    let in_danger = || {
        (attacked & officers)
            .iter()
            .filter(|&at| play::risk(board, at, them) > 0)
            .collect::<SquareSet>()
    };
    let lined_up = |kind: LineupKind| {
        let lineups = if (attacked & board.side(them) & !board.all(Role::Pawn)).is_empty() {
            Vec::new()
        } else {
            motifs::new_lineups(position, mv)
        };
        let made = lineups
            .into_iter()
            .filter(|made| made.kind == kind && made.attacker == mv.to());
        let of_officers =
            made.filter(|made| value_at(board, made.near).min(value_at(board, made.far)) > 1);
        // The piece to be won is worth more than the attacker, or has no guard but its partner in the line.
        let is_loose = |at: Square| {
            value_at(board, at) > mv.role().value() || !board.attackers(at, them).has_several()
        };
        let winnable = of_officers.filter(|made| match kind {
            LineupKind::Pin => play::risk(board, made.near, them) > 0,
            _ => is_loose(made.far),
        });
        winnable
            .flat_map(|made| [made.near, made.far])
            .collect::<SquareSet>()
            & officers
    };
    match motif {
        _ if mv.capture().is_some_and(|role| role != Role::Pawn) => SquareSet::EMPTY,
        Goal::Fork if (in_danger() | attacked & board.of(them, Role::King)).has_several() => {
            in_danger()
        }
        Goal::Pin => lined_up(LineupKind::Pin),
        Goal::Skewer => lined_up(LineupKind::Skewer),
        Goal::DiscoveredCheck if !motifs::discovered_checkers(position, mv).is_empty() => {
            in_danger()
        }
        _ => SquareSet::EMPTY,
    }
}

/// Whether the best defence loses one of the prey at once, and the points with it.
fn works(position: &Position, mv: Move, prey: SquareSet, points: i32) -> bool {
    let Ok(outcome) = material::outcome(position, mv) else {
        return false;
    };
    let [reply, capture, ..] = outcome.line[..] else {
        return false;
    };
    let prey = if prey.contains(reply.from()) {
        prey.without(reply.from()).with(reply.to())
    } else {
        prey
    };
    outcome.gain >= points && outcome.mated.is_none() && prey.contains(capture.to())
}
