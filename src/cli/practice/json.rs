//! Drills and mastery as scripts get them.

use serde::Serialize;

use crate::app::practice::{MISTAKES, SkillProgress};
use crate::cli::env::Env;
use crate::lesson::{DrillForm, Task};
use crate::notation::write_fen;
use crate::phrase::Phrase;
use crate::puzzles::Puzzle;
use crate::rules::{Attempt, CastleSide, Color, Role};
use crate::tutor::cards::Card;
use crate::tutor::drills::Drill;
use crate::tutor::review::{Moment, TryVerdict};
use crate::tutor::{Answer, prove};

#[derive(Serialize)]
struct DrillJson<'a> {
    skill: &'a str,
    kind: &'static str,
    fen: String,
    before: Vec<String>,
    answer: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
    #[serde(flatten)]
    question: Option<LegalityJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<String>,
    lesson: Option<&'static str>,
    #[serde(flatten)]
    source: Option<PuzzleJson<'a>>,
}

#[derive(Serialize)]
struct LegalityJson {
    r#move: String,
    reason: Option<&'static str>,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    puzzle: &'a str,
    rating: u32,
}

#[derive(Serialize)]
struct CardJson {
    card: &'static str,
    skill: &'static str,
    lesson: &'static str,
    strength: f64,
    due: bool,
    due_at: Option<i64>,
    today_right: usize,
    today_tasks: usize,
}

pub(super) fn print_drill(
    drill: &Drill,
    puzzle: Option<&Puzzle>,
    env: &mut Env,
) -> Result<(), Phrase> {
    let step = &drill.step;
    let proof = prove(step)?;
    let question = if let Task::Legal(attempt) = step.task {
        Some(LegalityJson {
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
    let mut solutions = None;
    let mut wins = None;
    if let Task::Move { goal, .. } = &step.task {
        wins = goal.points_to_win();
    }
    if step.task.kind() == "move" {
        solutions = Some(proof.solutions.iter().map(ToString::to_string).collect());
    }
    let threat = match step.drill_form {
        DrillForm::Threat(mv) => Some(mv.to_string()),
        _ => None,
    };
    env.print_json(&DrillJson {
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
        solutions,
        question,
        wins,
        threat,
        lesson: drill.lesson,
        source: puzzle.map(|puzzle| PuzzleJson {
            puzzle: &puzzle.id,
            rating: puzzle.rating,
        }),
    });
    Ok(())
}

/// One of the learner's own mistakes, with the keys of a drill.
pub(super) fn print_moment(moment: &Moment, env: &mut Env) {
    let mut solutions = moment.before.legal_moves();
    solutions.retain(|&mv| !matches!(moment.judge(mv), TryVerdict::Wrong(_)));
    env.print_json(&DrillJson {
        skill: MISTAKES,
        kind: "move",
        fen: write_fen(&moment.before),
        before: Vec::new(),
        answer: vec![Answer::Move(moment.finding.mistake.better.attempt()).line()],
        solutions: Some(solutions.iter().map(ToString::to_string).collect()),
        question: None,
        wins: None,
        threat: None,
        lesson: Some(moment.finding.lesson()),
        source: None,
    });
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

pub(super) fn print_mastery(progress: &SkillProgress, env: &mut Env) {
    let due = progress.due();
    for card in Card::all() {
        let state = progress.shown_state(card);
        let today = progress.today(card).unwrap_or_default();
        env.print_json(&CardJson {
            card: card.id(),
            skill: card.skill().id(),
            lesson: card.lesson(),
            strength: state.map_or(0.0, |state| state.strength),
            due: due.contains(&card),
            due_at: state.map(|state| state.due.0),
            today_right: today.right,
            today_tasks: today.tasks,
        });
    }
}
