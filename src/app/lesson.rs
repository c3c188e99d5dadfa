//! A lesson, step by step, and then its recap.

use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::command::Command;
use super::context::Context;
use super::recap::{self, Onward};
use super::screen::{Flow, Screen};
use super::standing::{LAST_LESSON, next_lesson, place_key, save_outline};
use super::task_pane::TaskPane;
use super::view::{Action, Block, Tone, View, place};
use crate::lesson::{CatalogEntry, Lesson, Step};
use crate::phrase::Phrase;
use crate::progress::AttemptOutcome;

const WATCH_INTERVAL: Duration = Duration::from_millis(300);

pub(super) struct LessonScreen {
    /// This lesson first, then those that follow it.
    playlist: Vec<CatalogEntry>,
    /// None while the file has never been sound.
    lesson: Option<Rc<Lesson>>,
    index: usize,
    /// None at the recap.
    pane: Option<TaskPane>,
    done: Vec<bool>,
    /// Going back for what was skipped, so finished steps are passed over.
    open_only: bool,
    problems: Vec<Phrase>,
    /// With `--watch`: when the file was last seen to change, and its size.
    watched: Option<Option<(SystemTime, u64)>>,
}

/// Where the learner left off, or else the start of the course.
pub(crate) fn open_next(cx: &mut Context) -> Box<dyn Screen> {
    let next =
        next_lesson(cx, &cx.store.lesson_records(cx.profile.id)).or(cx.catalog.course().first());
    let playlist = next
        .map(|entry| playlist_from(entry, cx))
        .unwrap_or_default();
    open(playlist, false, cx)
}

pub(super) fn open_named(id: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
    Some(open(playlist_from(cx.catalog.find(id)?, cx), false, cx))
}

pub(crate) fn playlist_from(entry: &CatalogEntry, cx: &Context) -> Vec<CatalogEntry> {
    let shelf = if entry.path.is_some() {
        cx.catalog.own()
    } else {
        cx.catalog.course()
    };
    shelf
        .iter()
        .skip_while(|other| other.key != entry.key)
        .cloned()
        .collect()
}

/// Starts the first of these lessons. With `watch`, a lesson is read again whenever its file changes.
pub(crate) fn open(playlist: Vec<CatalogEntry>, watch: bool, cx: &mut Context) -> Box<dyn Screen> {
    let mut study = LessonScreen::of(playlist);
    study.watched = watch.then(|| study.stamp());
    study.load(cx);
    Box::new(study)
}

impl LessonScreen {
    fn of(playlist: Vec<CatalogEntry>) -> LessonScreen {
        LessonScreen {
            playlist,
            lesson: None,
            index: 0,
            pane: None,
            done: Vec::new(),
            open_only: false,
            problems: Vec::new(),
            watched: None,
        }
    }

    #[cfg(test)]
    pub(super) fn at(lesson: Rc<Lesson>, step: Option<usize>, cx: &mut Context) -> LessonScreen {
        let mut study = LessonScreen::of(Vec::new());
        study.begin(lesson, cx);
        step.into_iter().for_each(|index| study.go_to(index, cx));
        study
    }

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let metadata = self.playlist.first()?.path.as_ref()?.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }

    fn reload_if_changed(&mut self, cx: &mut Context) {
        if self.watched.is_some_and(|seen| seen != self.stamp()) {
            self.watched = Some(self.stamp());
            self.load(cx);
        }
    }

    /// A faulty file leaves the lesson as it was, with the faults in view.
    fn load(&mut self, cx: &mut Context) {
        let step = self
            .pane
            .as_ref()
            .map(|pane| (pane.step().id.clone(), self.index));
        match self.playlist.first().map(CatalogEntry::load) {
            Some(Ok(lesson)) => {
                let same = step.map(|(id, index)| {
                    position_of(&lesson, &id)
                        .unwrap_or(index.min(lesson.steps.len().saturating_sub(1)))
                });
                self.problems.clear();
                if self.playlist[0].path.is_some() {
                    save_outline(&lesson, cx);
                }
                self.begin(Rc::new(lesson), cx);
                same.into_iter().for_each(|index| self.go_to(index, cx));
            }
            Some(Err(problems)) => {
                self.problems = problems.iter().map(|problem| problem.phrase()).collect()
            }
            None => {}
        }
    }

    /// Starts at the step where the lesson was left, or else at the first one that is open.
    fn begin(&mut self, lesson: Rc<Lesson>, cx: &mut Context) {
        let record = cx
            .store
            .lesson_records(cx.profile.id)
            .remove(&lesson.key)
            .unwrap_or_default();
        let is_done = |step: &Step| {
            record
                .steps
                .get(&step.id)
                .is_some_and(|past| past.solved || past.seen && !step.is_task())
        };
        self.done = lesson.steps.iter().map(is_done).collect();
        let place = cx
            .setting(&place_key(&lesson.key))
            .and_then(|id| position_of(&lesson, &id));
        let first_open = self.done.iter().position(|done| !done);
        self.open_only = place.is_none() && first_open.is_some();
        cx.remember(LAST_LESSON, Some(&lesson.key));
        self.lesson = Some(lesson);
        self.go_to(place.or(first_open).unwrap_or(0), cx);
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        let Some(lesson) = self.lesson.clone() else {
            return;
        };
        self.index = index.min(lesson.steps.len());
        self.pane = lesson
            .steps
            .get(index)
            .map(|step| TaskPane::new(step.clone(), &lesson.key, cx));
        self.save_place(index, cx);
    }

    fn save_place(&self, index: usize, cx: &Context) {
        if let Some(lesson) = &self.lesson {
            cx.remember(
                &place_key(&lesson.key),
                lesson.steps.get(index).map(|step| step.id.as_str()),
            );
        }
    }

    fn following(&self) -> usize {
        (self.index + 1..self.done.len())
            .find(|&index| !(self.open_only && self.done[index]))
            .unwrap_or(self.done.len())
    }

    fn leave_step(&mut self, cx: &mut Context) {
        let Some(pane) = &self.pane else { return };
        if !pane.step().is_task() {
            pane.record(AttemptOutcome::Seen, cx);
            self.done[self.index] = true;
        } else if !pane.is_passed() {
            pane.record(AttemptOutcome::Skipped, cx);
        }
        self.go_to(self.following(), cx);
    }

    fn go_on(&mut self, onward: Onward, cx: &mut Context) -> Flow {
        match onward {
            Onward::NextLesson => {
                return Flow::Replace(open(
                    self.playlist[1..].to_vec(),
                    self.watched.is_some(),
                    cx,
                ));
            }
            Onward::Finish => return Flow::Close,
            Onward::OpenTasks => self.open_only = true,
            Onward::Again => self.open_only = false,
        }
        self.go_to(
            self.done
                .iter()
                .position(|&done| !(self.open_only && done))
                .unwrap_or(0),
            cx,
        );
        Flow::Stay
    }

    fn step_view(&self, pane: &TaskPane, lesson: &Lesson, cx: &Context) -> View {
        let mut view = pane.view(cx);
        view.title = Some(lesson.title.clone());
        view.place = Some(place(self.index, self.done.iter().copied()));
        view.commands.extend([Command::Back, Command::Skip]);
        view
    }
}

fn position_of(lesson: &Lesson, step_id: &str) -> Option<usize> {
    lesson.steps.iter().position(|step| step.id == step_id)
}

impl Screen for LessonScreen {
    fn view(&self, cx: &Context) -> View {
        let mut view = match (&self.lesson, &self.pane) {
            (Some(lesson), Some(pane)) => self.step_view(pane, lesson, cx),
            (Some(lesson), None) => View {
                commands: vec![Command::Back],
                ..recap::view(lesson, self.playlist.get(1), cx)
            },
            (None, _) => View {
                title: Some(phrase!("faulty-lesson-title")),
                buttons: vec![Command::Continue],
                ..View::default()
            },
        };
        view.feedback.splice(
            ..0,
            self.problems
                .iter()
                .map(|problem| Block::new(Tone::Warning, problem.clone())),
        );
        view.wake = self.watched.map(|_| WATCH_INTERVAL);
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (action, self.lesson.clone(), &mut self.pane) {
            (Action::Tick, ..) => self.reload_if_changed(cx),
            (Action::Command(Command::Continue), None, _) => {
                return self.go_on(
                    if self.playlist.len() > 1 {
                        Onward::NextLesson
                    } else {
                        Onward::Finish
                    },
                    cx,
                );
            }
            (Action::Command(Command::Continue | Command::Skip), ..) => self.leave_step(cx),
            (Action::Command(Command::Back), ..) => self.go_to(self.index.saturating_sub(1), cx),
            (Action::Choose(index), Some(lesson), None) => {
                return self.go_on(
                    recap::choices(&lesson, self.playlist.get(1), cx)[index].0,
                    cx,
                );
            }
            (action, _, Some(pane)) => {
                let verdict = pane.act(action, cx);
                if verdict.is_some() && pane.is_passed() {
                    self.done[self.index] = true;
                    self.save_place(self.following(), cx);
                }
            }
            _ => {}
        }
        Flow::Stay
    }
}
