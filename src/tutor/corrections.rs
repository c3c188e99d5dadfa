//! Moves whose verdict differs from that of a short search, such as the first release made.
//!
//! A teacher who wrote a task for that search should hear which answers now count, and why.

use super::judge::CandidateMove;
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Goal, Step, Task};
use crate::notation::San;
use crate::phrase::{Phrase, Value};

/// Sentences about the first moves of the step that pass by one search and not by the other.
pub(crate) fn corrections(step: &Step, budget: &Budget) -> Result<Vec<Phrase>, OutOfBudget> {
    let Task::Move { goal, moves: 1, .. } = &step.task else {
        return Ok(Vec::new());
    };
    let counts_material = |leaf: &&Goal| matches!(leaf, Goal::Wins(_) | Goal::Safe);
    if !goal.leaves().iter().any(counts_material) {
        return Ok(Vec::new());
    }
    let position = step.game.position();
    let mut sentences = Vec::new();
    let mut now_passing = Vec::new();
    for mv in position.legal_moves() {
        let played = CandidateMove::new(&step.game, mv, budget);
        let passed = CandidateMove {
            is_shallow: true,
            ..played
        }
        .meets(goal)?;
        let passes = played.meets(goal)?;
        if passes && !passed {
            now_passing.push(San::of(position, mv));
        } else if passed && !passes {
            let animation = played.verdict(goal)?.explanation.animation;
            let mut line = animation
                .moves
                .iter()
                .map(|(before, mv)| Value::from(San::of(before, *mv)));
            let first = line.next().unwrap_or_else(|| San::of(position, mv).into());
            let line = line.fold(first, |so_far, next| {
                phrase!("checker-then", first = so_far, last = next).into()
            });
            sentences.push(phrase!(
                "checker-no-longer-passes",
                move_text = San::of(position, mv),
                line = line
            ));
        }
    }
    if !now_passing.is_empty() {
        sentences.push(phrase!(
            "checker-now-passes",
            moves = Value::all(now_passing)
        ));
    }
    Ok(sentences)
}
