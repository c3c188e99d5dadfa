//! A task's answer as a teacher would read it: moves in notation, and options in words.

use crate::lesson::{Step, Task};
use crate::notation::{Alphabet, San, read_move};
use crate::phrase::{Phrase, Value};
use crate::rules::Game;
use crate::tutor::{Expects, Proof, StepSession};

pub(super) fn solutions(name: Phrase, step: &Step, proof: &Proof) -> Phrase {
    let answers = answers(step, proof);
    let moves = Value::any(
        proof
            .solutions
            .iter()
            .map(|&mv| San::of(step.game.position(), mv)),
    );
    let in_a_row =
        |all: Value, next: Value| phrase!("checker-then", first = all, last = next).into();
    let is_one_move = answers.len() == 1;
    let answer = answers
        .into_iter()
        .reduce(in_a_row)
        .unwrap_or(Value::from(""));
    match step.task {
        Task::Move { .. } | Task::Script(_) if is_one_move => {
            phrase!("checker-answer", step = name, answer = moves)
        }
        Task::Move { .. } | Task::Script(_) => phrase!(
            "checker-first-moves",
            step = name,
            moves = moves,
            answer = answer
        ),
        Task::Show
        | Task::Try(_)
        | Task::Squares(_)
        | Task::Legal(_)
        | Task::Status(_)
        | Task::Place { .. }
        | Task::Write(_)
        | Task::Choice(_)
        | Task::Slip(_)
        | Task::Line(_)
        | Task::Mate
        | Task::PawnEnding(_)
        | Task::Claim { .. } => phrase!("checker-answer", step = name, answer = answer),
    }
}

fn answers(step: &Step, proof: &Proof) -> Vec<Value> {
    let mut run = StepSession::new(step.clone());
    let mut answers = Vec::new();
    for line in &proof.answer {
        let game = run.game();
        let worded = match run.expects() {
            Expects::Option => option_numbered(&run, line),
            Expects::Move | Expects::Writing => move_in_notation(game, line),
            _ => None,
        };
        if !matches!(run.expects(), Expects::Touch(_)) {
            answers.push(worded.unwrap_or_else(|| line.into()));
        }
        run.answer_line(line, Alphabet::English);
    }
    answers
}

fn option_numbered(session: &StepSession, line: &str) -> Option<Value> {
    let number: usize = line.parse().ok()?;
    let option = session.options().into_iter().nth(number.checked_sub(1)?)?;
    Some(option.into())
}

fn move_in_notation(game: &Game, line: &str) -> Option<Value> {
    let attempt = read_move(game, line, Alphabet::English).ok()?;
    let mv = game.referee(attempt).ok()?;
    Some(San::of(game.position(), mv).into())
}
