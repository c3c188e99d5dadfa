//! Saving the free board's position as a step of a lesson: the task, the teacher's words, the file.

use std::path::{Path, PathBuf};
use std::task::Poll;

use super::lesson_file;
use crate::app::background::{Background, waiting_view};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::app::{dialogs, file_name};
use crate::lesson::quoted;
use crate::lesson::{Reading, Task};
use crate::notation::{Alphabet, write_fen, write_move, write_setup};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Setup};
use crate::tutor::{Answer, explain, goal_line, prove};

const USUAL_NAME: &str = "my-lesson.toml";
/// The setting that holds the file last added to.
const LAST_FILE: &str = "lesson-file";
/// Of a longer game only the position is saved.
const LONGEST_HISTORY: usize = 200;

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

/// Each task's label, and the step as far as that.
type Tasks = Vec<(Phrase, String)>;

/// What is being asked. The last two hold the step as far as it is written.
enum Stage {
    Proving(Background<Tasks>),
    Task(Tasks),
    Words(String),
    File(String),
}

struct StepForm {
    stage: Stage,
    trouble: Option<Phrase>,
}

/// `refused` is a move that the learner may be asked about.
pub(super) fn open(
    start: &Setup,
    game: &Game,
    refused: Option<Attempt>,
    cx: &Context,
) -> Box<dyn Screen> {
    let board = board_keys(start, game);
    let question = refused.map(|attempt| {
        format!(
            "kind = \"legal\"\nmove = {}\n",
            quoted(&Answer::Move(attempt).line())
        )
    });
    let goals = GOALS.map(|goal| format!("goal = {goal}\n"));
    let status = game
        .position()
        .board()
        .has_both_kings()
        .then(|| "kind = \"status\"\n".into());
    let steps = [String::new()]
        .into_iter()
        .chain(question)
        .chain(goals)
        .chain(status)
        .map(move |task| board.clone() + &task);
    let sound = std::iter::once_with(|| {
        steps
            .filter_map(|step| Some((label_if_sound(&step)?, step)))
            .collect()
    });
    let mut form = StepForm {
        stage: Stage::Proving(Background::start(sound)),
        trouble: None,
    };
    form.take_tasks(cx);
    Box::new(form)
}

/// The moves are kept, as they are what explains a lost right to castle or to take en passant.
fn board_keys(start: &Setup, game: &Game) -> String {
    if game.plies().len() > LONGEST_HISTORY {
        return format!("[[step]]\nfen = \"{}\"\n", write_fen(game.position()));
    }
    let written = game
        .plies()
        .iter()
        .map(|(before, mv)| quoted(&write_move(before, *mv, Alphabet::English)));
    let moves = written.collect::<Vec<_>>().join(", ");
    let history = if moves.is_empty() {
        moves
    } else {
        format!("history = [{moves}]\n")
    };
    format!("[[step]]\nfen = \"{}\"\n{history}", write_setup(start))
}

/// Reads and proves the step as `check` will.
fn label_if_sound(step: &str) -> Option<Phrase> {
    let reading = Reading::of_text(
        Path::new(USUAL_NAME),
        Ok(lesson_file::lesson_with(step, USUAL_NAME)),
    );
    let step = reading
        .lesson
        .steps
        .first()
        .filter(|step| reading.problems.is_empty() && prove(step).is_ok())?;
    Some(match &step.task {
        Task::Move { goal, .. } => goal_line(goal, 1),
        Task::Legal(attempt) => {
            phrase!(
                "step-task-legal",
                words = explain::request(step.game.position(), *attempt)
            )
        }
        Task::Status(_) => phrase!("step-task-status"),
        _ => phrase!("step-task-show"),
    })
}

fn usual_file(cx: &Context) -> PathBuf {
    let last = cx
        .setting(LAST_FILE)
        .map(PathBuf::from)
        .filter(|path| path.is_file());
    last.unwrap_or_else(|| file_name::path("", Path::new(USUAL_NAME)))
}

impl StepForm {
    fn take_tasks(&mut self, cx: &Context) {
        if let Stage::Proving(proofs) = &self.stage
            && let Poll::Ready(tasks) = proofs.wait(cx)
        {
            self.stage = Stage::Task(tasks.unwrap_or_default());
        }
    }
}

impl Screen for StepForm {
    fn view(&self, cx: &Context) -> View {
        let title = phrase!("step-title");
        let (scene, asked, prompt) = match &self.stage {
            Stage::Words(_) => (1, phrase!("step-words"), phrase!("prompt-words")),
            Stage::File(_) => (
                2,
                phrase!("step-file", path = &usual_file(cx)),
                phrase!("prompt-file"),
            ),
            Stage::Proving(_) => {
                return View {
                    title: Some(title),
                    ..waiting_view()
                };
            }
            Stage::Task(tasks) => {
                return View {
                    title: Some(title),
                    body: vec![Block::new(Tone::Plain, phrase!("step-task"))],
                    items: tasks
                        .iter()
                        .map(|(label, _)| Item::new(label.clone()))
                        .collect(),
                    buttons: vec![Command::Close],
                    ..View::default()
                };
            }
        };
        View {
            scene,
            ..dialogs::question(title, asked, prompt, self.trouble.as_ref())
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (&self.stage, &action, dialogs::answer(&action)) {
            (Stage::Proving(_), ..) => self.take_tasks(cx),
            (Stage::Task(tasks), &Action::Choose(index), _) => {
                self.stage = Stage::Words(tasks[index].1.clone())
            }
            (Stage::Words(step), _, Some("")) => {
                (self.stage, self.trouble) = (Stage::File(step.clone()), None)
            }
            (Stage::Words(step), _, Some(words)) => {
                let step = format!("{step}say = {}\n", quoted(words));
                let source = lesson_file::lesson_with(&step, USUAL_NAME);
                self.trouble = Reading::of_text(Path::new(USUAL_NAME), Ok(source))
                    .problems
                    .pop()
                    .map(|it| it.message);
                if self.trouble.is_none() {
                    self.stage = Stage::File(step);
                }
            }
            (Stage::File(step), _, Some(name)) => {
                let path = file_name::path(name, &usual_file(cx));
                match lesson_file::add_step(&path, step) {
                    Ok(number) => {
                        cx.remember(LAST_FILE, path.to_str());
                        let done = Block::new(
                            Tone::Good,
                            phrase!("step-saved", number = number, path = &path),
                        );
                        return Flow::Replace(dialogs::page(phrase!("step-title"), vec![done]));
                    }
                    Err(trouble) => self.trouble = Some(trouble),
                }
            }
            _ => {}
        }
        Flow::Stay
    }
}
