//! Saving the free board's position as a step of a lesson: the task, the teacher's words, the file.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::task::Poll;

use crate::app::background::{Background, waiting_view};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::dialogs;
use crate::app::front_end::FileAccess;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::authoring::{self, DEFAULT_LESSON_FILE, MAX_BYTES_BEFORE_STEP, StepDraft};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Setup};

/// The setting that holds the file last added to.
pub(in crate::app) const LAST_FILE: &str = "lesson-file";

enum FormStage {
    FindingTasks(Background<Vec<StepDraft>>),
    AskingTask(Vec<StepDraft>),
    AskingWords(StepDraft),
    AskingFile(StepDraft),
}

struct StepForm {
    files: Rc<dyn FileAccess>,
    stage: FormStage,
    error: Option<Phrase>,
}

/// `refused` is an illegal move that the pupil could be asked about. None if the front end does not
/// let files be saved.
pub(super) fn open(
    start: &Setup,
    game: &Game,
    refused: Option<Attempt>,
    cx: &Context,
) -> Option<Box<dyn Screen>> {
    let files = cx.front_end.files.clone()?;
    let start = *start;
    let game = game.clone();
    let search = std::iter::once_with(move || StepDraft::all_for(&start, &game, refused));
    let mut form = StepForm {
        files,
        stage: FormStage::FindingTasks(Background::start(search)),
        error: None,
    };
    form.poll_tasks(cx);
    Some(Box::new(form))
}

impl StepForm {
    fn poll_tasks(&mut self, cx: &Context) {
        if let FormStage::FindingTasks(search) = &self.stage
            && let Poll::Ready(steps) = search.wait(cx)
        {
            self.stage = FormStage::AskingTask(steps.unwrap_or_default());
        }
    }

    fn default_path(&self, cx: &Context) -> PathBuf {
        match cx.setting(LAST_FILE).map(PathBuf::from) {
            Some(last) if self.files.has_file(&last) => last,
            _ => self.files.resolve("", Path::new(DEFAULT_LESSON_FILE)),
        }
    }

    /// Creates the file if need be, and returns the step's number in it.
    fn save(&self, step: &StepDraft, path: &Path) -> Result<usize, Phrase> {
        if self.files.has_file(path) {
            let saved = self.files.read(path, MAX_BYTES_BEFORE_STEP)?;
            let addition = authoring::add_step(path, &saved, step)?;
            self.files.append(path, &addition.bytes)?;
            Ok(addition.number)
        } else {
            let addition = authoring::add_step(path, &[], step)?;
            self.files.create(path, &addition.bytes)?;
            Ok(addition.number)
        }
    }
}

impl Screen for StepForm {
    fn view(&self, cx: &Context) -> View {
        let title = phrase!("step-title");
        let error = self.error.as_ref();
        match &self.stage {
            FormStage::FindingTasks(_) => View {
                title: Some(title),
                ..waiting_view()
            },
            FormStage::AskingTask(steps) => View {
                title: Some(title),
                body: vec![Block::new(Tone::Plain, phrase!("step-task"))],
                items: steps
                    .iter()
                    .map(|step| Item::new(step.label.clone()))
                    .collect(),
                buttons: vec![Command::Close],
                ..View::default()
            },
            FormStage::AskingWords(_) => View {
                scene: 1,
                ..dialogs::question(title, phrase!("step-words"), phrase!("prompt-words"), error)
            },
            FormStage::AskingFile(_) => {
                let asked = phrase!("step-file", path = &self.default_path(cx));
                View {
                    scene: 2,
                    ..dialogs::question(title, asked, phrase!("prompt-file"), error)
                }
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (&self.stage, dialogs::answer(&action)) {
            (FormStage::FindingTasks(_), _) => self.poll_tasks(cx),
            (FormStage::AskingTask(steps), _) => {
                if let Action::Choose(index) = action {
                    self.stage = FormStage::AskingWords(steps[index].clone());
                }
            }
            (FormStage::AskingWords(step), Some(words)) => {
                let worded = if words.is_empty() {
                    Ok(step.clone())
                } else {
                    step.with_words(words)
                };
                match worded {
                    Ok(step) => {
                        self.stage = FormStage::AskingFile(step);
                        self.error = None;
                    }
                    Err(error) => self.error = Some(error),
                }
            }
            (FormStage::AskingFile(step), Some(name)) => {
                let path = self.files.resolve(name, &self.default_path(cx));
                match self.save(step, &path) {
                    Ok(number) => {
                        cx.remember(LAST_FILE, path.to_str());
                        let saved = phrase!("step-saved", number = number, path = &path);
                        let body = vec![Block::new(Tone::Good, saved)];
                        return Flow::Replace(dialogs::page(phrase!("step-title"), body));
                    }
                    Err(error) => self.error = Some(error),
                }
            }
            (_, None) => {}
        }
        Flow::Stay
    }
}
