//! A task in progress: one implementation for each kind of step.

mod doubts;
mod forbidden;
mod legality;
mod line;
mod mating;
mod moving;
mod picking;
mod placing;
mod questions;
mod quiz;
mod task;
mod writing;

use crate::lesson::{Step, Task};
use crate::tutor::solver::Aim;
pub(crate) use task::{Answer, Expects};
pub(super) use task::{Exercise, how_to_answer};

/// A step that only shows something has no exercise.
pub(super) fn start(step: &Step) -> Option<Box<dyn Exercise>> {
    let game = step.game.clone();
    Some(match &step.task {
        Task::Show => return None,
        Task::Move { goal, moves, touch } => Box::new(moving::Moving::new(
            step,
            Aim::Goal(goal.clone()),
            *moves,
            touch,
        )),
        Task::Claim { moves } => Box::new(moving::Moving::new(step, Aim::Claim, *moves, &[])),
        Task::Line(moves) => Box::new(line::Line::new(game, moves.clone())),
        Task::Mate => Box::new(mating::Mating::new(game)),
        Task::Try(attempt) => Box::new(forbidden::Forbidden {
            game,
            attempt: *attempt,
        }),
        Task::Squares(pick) => Box::new(picking::Picking::new(game, *pick)),
        Task::Place { pieces, target } => {
            Box::new(placing::Placing::new(game, pieces.clone(), target.clone()))
        }
        Task::Write(moves) => Box::new(writing::Writing::new(game, moves.clone())),
        Task::Legal(attempt) => Box::new(legality::legality(game, *attempt)),
        Task::Status(states) => Box::new(questions::status(game, states)),
        Task::Choice(choices) => Box::new(questions::choice(game, choices)),
        Task::Slip(sheet) => Box::new(questions::slip(game, sheet)),
    })
}
