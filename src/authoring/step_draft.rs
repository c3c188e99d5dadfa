//! Writing a position as a step of a lesson, in TOML.

use std::path::Path;

use crate::lesson::{ParsedLesson, Task, quoted};
use crate::notation::{Alphabet, write_fen, write_move, write_setup};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Setup};
use crate::tutor::{Answer, explain, goal_line, prove};

/// The name that is suggested for a new lesson.
pub(crate) const DEFAULT_LESSON_FILE: &str = "my-lesson.toml";
/// Of a game with more plies than this, only the position is saved.
const MAX_HISTORY: usize = 200;

/// Each is offered where the position has a move that meets it.
const GOALS: [&str; 13] = [
    r#""checkmate""#,
    "{ mate-in = 2 }",
    r#""castle""#,
    r#""en-passant""#,
    r#""promote""#,
    r#"{ all = ["fork", { wins = 2 }] }"#,
    r#"{ all = ["pin", "safe"] }"#,
    r#"{ all = ["skewer", { wins = 2 }] }"#,
    "{ wins = 2 }",
    r#""escape""#,
    r#""check""#,
    r#""capture""#,
    r#""stalemate""#,
];

/// A step that reads without errors and can be solved.
#[derive(Clone)]
pub(crate) struct StepDraft {
    /// Its task in words.
    pub(crate) label: Phrase,
    pub(super) toml: String,
}

impl StepDraft {
    /// One step for each task that suits the game's last position. This searches, so it may be slow.
    /// `refused` is an illegal move that the pupil could be asked about.
    pub(crate) fn all_for(start: &Setup, game: &Game, refused: Option<Attempt>) -> Vec<StepDraft> {
        // A step with no task only shows the position.
        let mut tasks = vec![String::new()];
        if let Some(attempt) = refused {
            let mv = quoted(&Answer::Move(attempt).line());
            tasks.push(format!("kind = \"legal\"\nmove = {mv}\n"));
        }
        for goal in GOALS {
            tasks.push(format!("goal = {goal}\n"));
        }
        if game.position().board().has_both_kings() {
            tasks.push("kind = \"status\"\n".into());
        }
        let board = board_keys(start, game);
        tasks
            .iter()
            .filter_map(|task| StepDraft::checked(format!("[[step]]\n{board}{task}")))
            .collect()
    }

    /// Reads and proves the step as `check` will.
    fn checked(toml: String) -> Option<StepDraft> {
        let reading = read_alone(&toml);
        let step = reading.lesson.steps.first()?;
        if !reading.problems.is_empty() || prove(step).is_err() {
            return None;
        }
        let label = if let Task::Move { goal, .. } = &step.task {
            goal_line(goal, step.game.position(), 1)
        } else if let Task::Legal(attempt) = &step.task {
            let words = explain::move_label(step.game.position(), *attempt);
            phrase!("step-task-legal", words = words)
        } else if step.is_task() {
            phrase!("step-task-status")
        } else {
            phrase!("step-task-show")
        };
        Some(StepDraft { label, toml })
    }

    /// The same step with the teacher's words for the pupil, or what is wrong with those words.
    pub(crate) fn with_words(&self, words: &str) -> Result<StepDraft, Phrase> {
        let toml = format!("{}say = {}\n", self.toml, quoted(words));
        match read_alone(&toml).problems.pop() {
            Some(problem) => Err(problem.message),
            None => Ok(StepDraft {
                label: self.label.clone(),
                toml,
            }),
        }
    }
}

/// The moves are kept, because they explain a lost right to castle or to take en passant.
fn board_keys(start: &Setup, game: &Game) -> String {
    if game.plies().len() > MAX_HISTORY {
        return format!("fen = \"{}\"\n", write_fen(game.position()));
    }
    let mut keys = format!("fen = \"{}\"\n", write_setup(start));
    let moves: Vec<String> = game
        .plies()
        .iter()
        .map(|(before, mv)| quoted(&write_move(before, *mv, Alphabet::English)))
        .collect();
    if !moves.is_empty() {
        keys += &format!("history = [{}]\n", moves.join(", "));
    }
    keys
}

/// A whole lesson file with this one step.
pub(super) fn lesson_with(step: &str, title: &str) -> String {
    format!("format = 1\ntitle = {}\n\n{step}", quoted(title))
}

fn read_alone(step: &str) -> ParsedLesson {
    let source = lesson_with(step, DEFAULT_LESSON_FILE);
    ParsedLesson::of_text(Path::new(DEFAULT_LESSON_FILE), Ok(source))
}
