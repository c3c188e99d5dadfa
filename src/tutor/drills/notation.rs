//! Reading and writing moves.

use super::generator::{EVEN, Generator};
use super::move_filters::any;
use super::recipe::{Recipe, goal_step, step, task};
use super::{castling, natural_play, promotion};
use crate::lesson::{Goal, Step, Task};
use crate::notation::San;
use crate::rules::{Game, Move};

pub(super) const RECIPES: &[Recipe] = &[
    task("read-moves", 3, |m| find(m, is_plain, reading)),
    task("read-moves", 1, |m| find(m, is_plain_capture, reading)),
    task("write-moves", 2, |m| find(m, is_plain, writing)),
    task("write-moves", 2, |m| find(m, is_plain_capture, writing)),
    task("which-piece", 1, |m| find(m, names_its_origin, reading)),
    task("which-piece", 2, |m| find(m, names_its_origin, writing)),
    task("special-notation", 1, |m| find(m, |san| san.check, writing)),
    task("special-notation", 1, |m| special(m, castling::RECIPES)),
    task("special-notation", 1, |m| special(m, promotion::RECIPES)),
];

fn names_its_origin(san: &San) -> bool {
    san.role.is_some() && (san.file.is_some() || san.rank.is_some())
}

fn has_no_special_sign(san: &San) -> bool {
    !san.check
        && !san.mate
        && san.castle.is_none()
        && san.promotion.is_none()
        && !names_its_origin(san)
}

fn is_plain(san: &San) -> bool {
    has_no_special_sign(san) && !san.capture
}

fn is_plain_capture(san: &San) -> bool {
    has_no_special_sign(san) && san.capture
}

fn reading(game: &Game, mv: Move) -> Step {
    goal_step(game, Goal::Move(San::of(game.position(), mv)))
}

/// Only the move to be written is shown, so that there is no doubt which is meant.
fn writing(game: &Game, mv: Move) -> Step {
    step(&Game::new(*game.position()), Task::Write(vec![mv]))
}

/// The special move that the plainest drill of its own skill asks for.
fn special(generator: &mut Generator, recipes: &[Recipe]) -> Option<Step> {
    let game = (recipes.first()?.make)(generator)?.game;
    let is_special = |mv: &Move| mv.castle().is_some() || mv.promotion().is_some();
    Some(writing(
        &game,
        generator.pick(game.position().legal_moves().into_iter().filter(is_special))?,
    ))
}

fn find(
    generator: &mut Generator,
    fits: fn(&San) -> bool,
    ask: fn(&Game, Move) -> Step,
) -> Option<Step> {
    generator.piece_count = generator.piece_count.max(10);
    generator.find_in_game(EVEN, &any, |generator, game| {
        let position = game.position();
        let is_fit = |&mv: &Move| {
            !mv.is_en_passant()
                && natural_play::is_sound(position, mv)
                && fits(&San::of(position, mv))
        };
        Some(ask(
            game,
            generator.pick(position.legal_moves().into_iter().filter(is_fit))?,
        ))
    })
}
