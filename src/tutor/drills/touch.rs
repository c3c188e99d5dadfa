//! Being held to a touched piece.

use super::generator::{EVEN, Generator};
use super::move_filters::{checks, quiet};
use super::recipe::{Recipe, step, task};
use crate::lesson::{Goal, Step, Task};
use crate::rules::{Game, Move, Role, Square};

pub(super) const RECIPES: &[Recipe] = &[
    task("touch-move", 1, touched_own_piece),
    task("touch-move", 1, touched_enemy_piece),
    task("touch-move", 1, touched_in_check),
];

fn touch_step(game: &Game, goal: Goal, square: Square) -> Step {
    let task = Task::Move {
        goal,
        moves: 1,
        touch: vec![square],
    };
    Step {
        say: Some(phrase!("drill-club-game")),
        ..step(game, task)
    }
}

/// A piece that can move is touched while another could take something.
fn touched_own_piece(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(EVEN, &quiet, |generator, game| {
        let moves = game.position().legal_moves();
        let tempting_capture = moves.iter().find(|mv| mv.capture().is_some())?;
        let touched = generator.pick(
            moves
                .iter()
                .map(|mv| mv.from())
                .filter(|&from| from != tempting_capture.from()),
        )?;
        Some(touch_step(game, Goal::All(Vec::new()), touched))
    })
}

fn touched_enemy_piece(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(EVEN, &quiet, |generator, game| {
        let victim = generator.pick(
            game.position()
                .legal_moves()
                .into_iter()
                .filter_map(Move::capture_square),
        )?;
        Some(touch_step(game, Goal::All(Vec::new()), victim))
    })
}

/// The touched piece has to answer the check, though the king could step aside.
fn touched_in_check(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(EVEN, &checks, |generator, game| {
        let (kings, others): (Vec<Move>, Vec<Move>) = game
            .position()
            .legal_moves()
            .into_iter()
            .partition(|mv| mv.role() == Role::King);
        let touched = generator.pick(others)?;
        if kings.is_empty() {
            return None;
        }
        Some(touch_step(game, Goal::Escape(None), touched.from()))
    })
}
