//! Answering a check.

use super::cues::checks;
use super::maker::{EVEN, Maker};
use super::questions::{permitted, refused, refused_in};
use super::recipe::{Recipe, allowed, forbidden, goal_step, task};
use crate::lesson::{Escape, Goal, Step};
use crate::rules::Reason::*;
use crate::rules::{Game, Move, Role};
use crate::tutor::judge::Played;

pub(super) const RECIPES: &[Recipe] = &[
    task("escape-check", 2, |m| escape(m, Escape::King)),
    task("escape-check", 3, |m| escape(m, Escape::Block)),
    task("escape-check", 3, |m| escape(m, Escape::Capture)),
    task("escape-check", 3, only_way_out),
    allowed("escape-check", 2, |m| {
        permitted(m, &checks, |_, mv| mv.role() != Role::King)
    }),
    allowed("escape-check", 1, |m| {
        permitted(m, &checks, |_, mv| mv.role() == Role::King)
    }),
    forbidden(CheckIgnored, "escape-check", 1, |m| {
        refused(m, &checks, &Role::ALL)
    }),
    forbidden(KingIntoCheck, "escape-check", 1, |m| {
        refused(m, &checks, &[Role::King])
    }),
    forbidden(DoubleCheck, "double-check", 1, double_check),
];

/// The check can be answered this way, and some other way too.
fn escape(maker: &mut Maker, way: Escape) -> Option<Step> {
    let accept = |_: &mut Maker, game: &Game| {
        let moves = game.position().legal_moves();
        let fitting = moves
            .iter()
            .filter(|&&mv| Played::new(game, mv).escapes_by(way))
            .count();
        (0 < fitting && fitting < moves.len()).then(|| goal_step(game, Goal::Escape(Some(way))))
    };
    if way == Escape::Capture {
        maker.mine_blunders(&checks, accept)
    } else {
        maker.mine(EVEN, &checks, accept)
    }
}

fn only_way_out(maker: &mut Maker) -> Option<Step> {
    maker.mine(-3..=2, &checks, |_, game| {
        (game.position().count_moves() == 1).then(|| goal_step(game, Goal::Escape(None)))
    })
}

fn double_check(maker: &mut Maker) -> Option<Step> {
    maker.men = maker.men.max(12);
    let checks_twice = |game: &Game, mv: Move| game.position().after(mv).checkers().has_several();
    maker.mine_blunders(&checks_twice, |maker, game| {
        refused_in(maker, game, &Role::ALL)
    })
}
