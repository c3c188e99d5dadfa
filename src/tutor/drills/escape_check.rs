//! Answering a check.

use super::generator::{EVEN, Generator};
use super::legality::{permitted, refused, refused_in};
use super::move_filters::checks;
use super::recipe::{Recipe, allowed, forbidden, goal_step, task};
use crate::lesson::{Escape, Goal, Step};
use crate::rules::Reason::*;
use crate::rules::{Game, Move, Role};
use crate::tutor::judge::escapes_by;

// The placement test asks for these by name.
pub(super) const ONLY_WAY_OUT: Recipe = task("escape-check", 3, only_way_out);
pub(super) const BLOCK: Recipe = task("escape-check", 3, |m| escape(m, Escape::Block));

pub(super) const RECIPES: &[Recipe] = &[
    task("escape-check", 2, |m| escape(m, Escape::King)),
    BLOCK,
    task("escape-check", 3, |m| escape(m, Escape::Capture)),
    ONLY_WAY_OUT,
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
fn escape(generator: &mut Generator, way: Escape) -> Option<Step> {
    let accept = |_: &mut Generator, game: &Game| {
        let moves = game.position().legal_moves();
        let fitting = moves
            .iter()
            .filter(|&&mv| escapes_by(game.position(), mv, way))
            .count();
        (0 < fitting && fitting < moves.len()).then(|| goal_step(game, Goal::Escape(Some(way))))
    };
    if way == Escape::Capture {
        generator.find_after_blunder(&checks, accept)
    } else {
        generator.find_in_game(EVEN, &checks, accept)
    }
}

fn only_way_out(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(-3..=2, &checks, |_, game| {
        (game.position().count_moves() == 1).then(|| goal_step(game, Goal::Escape(None)))
    })
}

fn double_check(generator: &mut Generator) -> Option<Step> {
    generator.piece_count = generator.piece_count.max(12);
    let checks_twice = |game: &Game, mv: Move| game.position().after(mv).checkers().has_several();
    generator.find_after_blunder(&checks_twice, |generator, game| {
        refused_in(generator, game, &Role::ALL)
    })
}
