//! Answering a check, and being held to a touched piece.

use super::maker::{Maker, checks, goal_step, quiet, step};
use super::questions::{permitted, refused, refused_in};
use super::recipe::{Recipe, allowed, forbidden, task};
use crate::lesson::{Escape, Goal, Step, Task};
use crate::rules::Reason::*;
use crate::rules::{Game, Move, Role, Square};
use crate::tutor::judge::Played;

pub(super) const ESCAPES: &[Recipe] = &[
    task("escape-check", 2, |m| escape(m, Escape::King)),
    task("escape-check", 3, |m| escape(m, Escape::Block)),
    task("escape-check", 3, |m| escape(m, Escape::Capture)),
    task("escape-check", 3, only_way_out),
    allowed("escape-check", 2, |m| permitted(m, &checks, |_, mv| mv.role() != Role::King)),
    allowed("escape-check", 1, |m| permitted(m, &checks, |_, mv| mv.role() == Role::King)),
    forbidden(CheckIgnored, "escape-check", 1, |m| refused(m, &checks, CheckIgnored, &Role::ALL)),
    forbidden(KingIntoCheck, "escape-check", 1, |m| refused(m, &checks, KingIntoCheck, &[Role::King])),
    forbidden(DoubleCheck, "double-check", 1, double_check),
];

pub(super) const TOUCHES: &[Recipe] = &[
    task("touch-move", 1, touched_own_piece),
    task("touch-move", 1, touched_enemy_piece),
    task("touch-move", 1, touched_in_check),
];

/// The check can be answered this way, and some other way too.
fn escape(maker: &mut Maker, way: Escape) -> Option<Step> {
    let accept = |_: &mut Maker, game: &Game| {
        let moves = game.position().legal_moves();
        let fitting = moves.iter().filter(|&&mv| Played::new(game, mv).escapes_by(way)).count();
        (0 < fitting && fitting < moves.len()).then(|| goal_step(game, Goal::Escape(Some(way))))
    };
    if way == Escape::Capture { maker.mine_blunders(&checks, accept) } else { maker.mine(-2..=2, &checks, accept) }
}

fn only_way_out(maker: &mut Maker) -> Option<Step> {
    maker.mine(-3..=2, &checks, |_, game| {
        (game.position().count_moves() == 1).then(|| goal_step(game, Goal::Escape(None)))
    })
}

fn double_check(maker: &mut Maker) -> Option<Step> {
    maker.men = maker.men.max(12);
    let checks_twice = |game: &Game, mv: Move| game.position().after(mv).checkers().has_several();
    maker.mine_blunders(&checks_twice, |maker, game| refused_in(maker, game, DoubleCheck, &Role::ALL))
}

fn touching(game: &Game, goal: Goal, square: Square) -> Step {
    let task = Task::Move { goal, moves: 1, touch: vec![square] };
    Step { say: Some(phrase!("drill-club-game")), ..step(game, task) }
}

/// A piece that can move is touched while another could take something.
fn touched_own_piece(maker: &mut Maker) -> Option<Step> {
    maker.mine(-2..=2, &quiet, |maker, game| {
        let moves = game.position().legal_moves();
        let lure = moves.iter().find(|mv| mv.capture().is_some())?;
        let touched = maker.pick(moves.iter().map(|mv| mv.from()).filter(|&from| from != lure.from()))?;
        Some(touching(game, Goal::All(Vec::new()), touched))
    })
}

fn touched_enemy_piece(maker: &mut Maker) -> Option<Step> {
    maker.mine(-2..=2, &quiet, |maker, game| {
        let victim = maker.pick(game.position().legal_moves().into_iter().filter_map(Move::capture_square))?;
        Some(touching(game, Goal::All(Vec::new()), victim))
    })
}

/// The touched piece has to answer the check, though the king could step aside.
fn touched_in_check(maker: &mut Maker) -> Option<Step> {
    maker.mine(-2..=2, &checks, |maker, game| {
        let (kings, others): (Vec<Move>, Vec<Move>) =
            game.position().legal_moves().into_iter().partition(|mv| mv.role() == Role::King);
        let touched = maker.pick(others).filter(|_| !kings.is_empty())?;
        Some(touching(game, Goal::Escape(None), touched.from()))
    })
}
