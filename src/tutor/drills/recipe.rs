//! One way of making a drill.

use super::generator::Generator;
use crate::lesson::{DrillForm, Goal, Step, Task};
use crate::rules::{Game, Reason};

/// One try, which may well fail.
type Make = fn(&mut Generator) -> Option<Step>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecipeKind {
    /// Something to do or to name.
    Task,
    /// "Is it legal?", and it is.
    Allowed,
    /// "Is it legal?", and this rule forbids it.
    Forbidden(Reason),
}

impl RecipeKind {
    pub(super) fn of(step: &Step) -> RecipeKind {
        let Task::Legal(attempt) = step.task else {
            return RecipeKind::Task;
        };
        match step.game.referee(attempt) {
            Ok(_) => RecipeKind::Allowed,
            Err(illegal) => RecipeKind::Forbidden(illegal.reason()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    pub(super) kind: RecipeKind,
    /// The lesson that teaches what it asks.
    pub(super) lesson: &'static str,
    /// Its share of the skill's drills. With 0 it serves only reviews and the exam.
    pub(super) weight: usize,
    pub(super) make: Make,
}

pub(super) const fn task(lesson: &'static str, weight: usize, make: Make) -> Recipe {
    Recipe {
        kind: RecipeKind::Task,
        lesson,
        weight,
        make,
    }
}

pub(super) const fn allowed(lesson: &'static str, weight: usize, make: Make) -> Recipe {
    Recipe {
        kind: RecipeKind::Allowed,
        lesson,
        weight,
        make,
    }
}

pub(super) const fn forbidden(
    reason: Reason,
    lesson: &'static str,
    weight: usize,
    make: Make,
) -> Recipe {
    Recipe {
        kind: RecipeKind::Forbidden(reason),
        lesson,
        weight,
        make,
    }
}

/// A step whose whole history is played in view.
pub(super) fn step(game: &Game, task: Task) -> Step {
    Step {
        shown: game.plies().len(),
        ..Step::new("", game.clone(), task)
    }
}

pub(super) fn goal_step(game: &Game, goal: Goal) -> Step {
    step(
        game,
        Task::Move {
            goal,
            moves: 1,
            touch: Vec::new(),
        },
    )
}

/// A step that wins points, and is played until they are taken.
pub(super) fn winning_step(game: &Game, how: Goal, points: i32) -> Step {
    Step {
        drill_form: DrillForm::ToPayoff,
        ..goal_step(game, Goal::All(vec![how, Goal::Wins(points)]))
    }
}
