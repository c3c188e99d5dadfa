//! Drills and mastery as scripts get them.

use serde::Serialize;

use crate::app::practice::SkillProgress;
use crate::cli::env::Env;
use crate::lesson::{Goal, Task};
use crate::notation::write_fen;
use crate::phrase::Phrase;
use crate::puzzles::Puzzle;
use crate::rules::{Attempt, CastleSide, Color, Role};
use crate::tutor::cards::Card;
use crate::tutor::drills::Drill;
use crate::tutor::prove;

#[derive(Serialize)]
struct Listed<'a> {
    skill: &'a str,
    kind: &'static str,
    fen: String,
    before: Vec<String>,
    answer: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
    #[serde(flatten)]
    question: Option<Question>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<i32>,
    lesson: Option<&'static str>,
    #[serde(flatten)]
    source: Option<Source<'a>>,
}

#[derive(Serialize)]
struct Question {
    r#move: String,
    reason: Option<&'static str>,
}

#[derive(Serialize)]
struct Source<'a> {
    puzzle: &'a str,
    rating: u32,
}

#[derive(Serialize)]
struct Strength {
    card: &'static str,
    skill: &'static str,
    lesson: &'static str,
    strength: f64,
    due: bool,
    due_at: Option<i64>,
}

pub(super) fn print_drill(
    drill: &Drill,
    puzzle: Option<&Puzzle>,
    env: &mut Env,
) -> Result<(), Phrase> {
    let (step, proof) = (&drill.step, prove(&drill.step)?);
    let question = if let Task::Legal(attempt) = step.task {
        Some(Question {
            r#move: uci(attempt, step.game.position().turn()),
            reason: step
                .game
                .referee(attempt)
                .err()
                .map(|illegal| illegal.reason().id()),
        })
    } else {
        None
    };
    let parts = if let Task::Move { goal, .. } = &step.task {
        goal.parts()
    } else {
        Vec::new()
    };
    env.print_json(&Listed {
        skill: &step.id,
        kind: step.task.kind(),
        fen: write_fen(step.game.start()),
        before: step
            .game
            .plies()
            .iter()
            .map(|(_, mv)| mv.to_string())
            .collect(),
        answer: proof.answer,
        solutions: (step.task.kind() == "move")
            .then(|| proof.solutions.iter().map(ToString::to_string).collect()),
        question,
        wins: parts.into_iter().find_map(|part| {
            if let Goal::Wins(points) = part {
                Some(*points)
            } else {
                None
            }
        }),
        lesson: drill.lesson,
        source: puzzle.map(|puzzle| Source {
            puzzle: &puzzle.id,
            rating: puzzle.rating,
        }),
    });
    Ok(())
}

/// A forbidden move has no UCI of its own, so it is written as the legal one would be.
fn uci(attempt: Attempt, side: Color) -> String {
    match attempt {
        Attempt::Castle(wing) => format!("{}{}", CastleSide::king_from(side), wing.king_to(side)),
        Attempt::Step {
            from,
            to,
            promotion,
        } => {
            format!("{from}{to}{}", promotion.map_or("", Role::uci_letter))
        }
        Attempt::Absent(_) => String::new(),
    }
}

pub(super) fn print_mastery(memory: &SkillProgress, env: &mut Env) {
    let due = memory.due();
    for card in Card::all() {
        env.print_json(&Strength {
            card: card.id(),
            skill: card.skill().id(),
            lesson: card.lesson(),
            strength: memory.state(card).map_or(0.0, |state| state.strength),
            due: due.contains(&card),
            due_at: memory.state(card).map(|state| state.due.0),
        });
    }
}
