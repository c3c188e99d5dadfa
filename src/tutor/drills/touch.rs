//! Being held to a touched piece.

use super::cues::{checks, quiet};
use super::maker::{EVEN, Maker};
use super::recipe::{Recipe, step, task};
use crate::lesson::{Goal, Step, Task};
use crate::rules::{Game, Move, Role, Square};

pub(super) const RECIPES: &[Recipe] = &[
    task("touch-move", 1, touched_own_piece),
    task("touch-move", 1, touched_enemy_piece),
    task("touch-move", 1, touched_in_check),
];

fn touching(game: &Game, goal: Goal, square: Square) -> Step {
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
fn touched_own_piece(maker: &mut Maker) -> Option<Step> {
    maker.mine(EVEN, &quiet, |maker, game| {
        let moves = game.position().legal_moves();
        let lure = moves.iter().find(|mv| mv.capture().is_some())?;
        let touched = maker.pick(
            moves
                .iter()
                .map(|mv| mv.from())
                .filter(|&from| from != lure.from()),
        )?;
        Some(touching(game, Goal::All(Vec::new()), touched))
    })
}

fn touched_enemy_piece(maker: &mut Maker) -> Option<Step> {
    maker.mine(EVEN, &quiet, |maker, game| {
        let victim = maker.pick(
            game.position()
                .legal_moves()
                .into_iter()
                .filter_map(Move::capture_square),
        )?;
        Some(touching(game, Goal::All(Vec::new()), victim))
    })
}

/// The touched piece has to answer the check, though the king could step aside.
fn touched_in_check(maker: &mut Maker) -> Option<Step> {
    maker.mine(EVEN, &checks, |maker, game| {
        let (kings, others): (Vec<Move>, Vec<Move>) = game
            .position()
            .legal_moves()
            .into_iter()
            .partition(|mv| mv.role() == Role::King);
        let touched = maker.pick(others).filter(|_| !kings.is_empty())?;
        Some(touching(game, Goal::Escape(None), touched.from()))
    })
}
