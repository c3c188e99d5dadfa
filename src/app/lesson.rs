//! A lesson, step by step, and then its recap.

use std::rc::Rc;
use std::time::Duration;

use super::bookmark::{Bookmark, LessonBookmark};
use super::command::Command;
use super::context::Context;
use super::feedback;
use super::front_end::FileVersion;
use super::lesson_edition;
use super::lesson_progress::{LAST_LESSON, is_in_first_chapter, next_lesson, place_key};
use super::next_activity::GAME_TO_REVIEW;
use super::recap::{self, AfterLesson, RecapChoice};
use super::screen::{Flow, Screen};
use super::task_pane::TaskPane;
use super::view::{Action, Block, Tone, View, place};
use super::{practice, study_plan};
use crate::lesson::{CatalogEntry, Lesson, Step};
use crate::phrase::Phrase;
use crate::progress::AttemptOutcome;

const WATCH_INTERVAL: Duration = Duration::from_millis(300);

pub(super) struct LessonScreen {
    /// This lesson first, then those that follow it.
    playlist: Vec<CatalogEntry>,
    /// The recap leads to the best next thing, and not straight on through the playlist.
    is_on_path: bool,
    /// The lesson is the learner's last upload, and not in the catalog.
    is_upload: bool,
    /// None until the file has been read without errors.
    lesson: Option<Rc<Lesson>>,
    index: usize,
    /// None at the recap.
    pane: Option<TaskPane>,
    done: Vec<bool>,
    /// The learner is going back for what was skipped, so finished steps are passed over.
    open_only: bool,
    /// The tasks that are asked once more before the recap.
    second_tries: Vec<Step>,
    problems: Vec<Phrase>,
    /// With `--watch`, the lesson is read again whenever its file changes.
    watches_file: bool,
    loaded_version: Option<FileVersion>,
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
    let entry = cx.catalog.find(id)?.clone();
    Some(open_on_path(&entry, cx))
}

/// A lesson of the course leads on to the best next thing, and a teacher's to the teacher's next.
pub(super) fn open_on_path(entry: &CatalogEntry, cx: &mut Context) -> Box<dyn Screen> {
    let mut screen = LessonScreen::new(playlist_from(entry, cx));
    screen.is_on_path = entry.path.is_none();
    screen.load(cx);
    Box::new(screen)
}

/// This lesson, and those after it in the course or among the teacher's own.
pub(crate) fn playlist_from(entry: &CatalogEntry, cx: &Context) -> Vec<CatalogEntry> {
    let lessons = if entry.path.is_some() {
        cx.catalog.own()
    } else {
        cx.catalog.course()
    };
    lessons
        .iter()
        .skip_while(|other| other.key != entry.key)
        .cloned()
        .collect()
}

/// Starts the first of these lessons. With `watch`, a lesson is read again whenever its file changes.
pub(crate) fn open(playlist: Vec<CatalogEntry>, watch: bool, cx: &mut Context) -> Box<dyn Screen> {
    let mut screen = LessonScreen::new(playlist);
    if watch {
        screen.watches_file = true;
        screen.loaded_version = screen.file_version(cx);
    }
    screen.load(cx);
    Box::new(screen)
}

pub(super) fn open_upload(entry: CatalogEntry, cx: &mut Context) -> Box<dyn Screen> {
    let mut screen = LessonScreen::new(vec![entry]);
    screen.is_upload = true;
    screen.load(cx);
    Box::new(screen)
}

/// None if the lesson is gone.
pub(super) fn reopen_in_catalog(
    saved: &LessonBookmark,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let entry = cx.catalog.find(&saved.key)?;
    let playlist = if saved.has_sequels {
        playlist_from(entry, cx)
    } else {
        vec![entry.clone()]
    };
    reopen(playlist, saved, cx)
}

/// If the step is gone or the file is faulty, the lesson opens as it would from the course map.
pub(super) fn reopen(
    playlist: Vec<CatalogEntry>,
    saved: &LessonBookmark,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    if playlist.first()?.key != saved.key {
        return None;
    }
    let mut screen = LessonScreen::new(playlist);
    screen.is_on_path = saved.is_on_path;
    screen.is_upload = saved.is_upload;
    if screen.resume(saved, cx).is_none() {
        screen.load(cx);
    }
    Some(Box::new(screen))
}

impl LessonScreen {
    fn new(playlist: Vec<CatalogEntry>) -> LessonScreen {
        LessonScreen {
            playlist,
            is_on_path: false,
            is_upload: false,
            lesson: None,
            index: 0,
            pane: None,
            done: Vec::new(),
            open_only: false,
            second_tries: Vec::new(),
            problems: Vec::new(),
            watches_file: false,
            loaded_version: None,
        }
    }

    #[cfg(test)]
    pub(super) fn at(lesson: Rc<Lesson>, step: Option<usize>, cx: &mut Context) -> LessonScreen {
        let mut screen = LessonScreen::new(Vec::new());
        screen.begin(lesson, cx);
        if let Some(index) = step {
            screen.go_to(index, cx);
        }
        screen
    }

    fn file_version(&self, cx: &Context) -> Option<FileVersion> {
        let path = self.playlist.first()?.path.as_ref()?;
        cx.front_end.files.as_ref()?.version(path)
    }

    fn reload_if_changed(&mut self, cx: &mut Context) {
        if !self.watches_file {
            return;
        }
        let version = self.file_version(cx);
        if version != self.loaded_version {
            self.loaded_version = version;
            self.load(cx);
        }
    }

    /// A faulty file leaves the lesson as it was, with the faults in view.
    fn load(&mut self, cx: &mut Context) {
        let Some(entry) = self.playlist.first() else {
            return;
        };
        let lesson = match entry.load() {
            Ok(lesson) => lesson,
            Err(problems) => {
                self.problems = problems.iter().map(|problem| problem.phrase()).collect();
                return;
            }
        };
        self.problems.clear();
        if entry.path.is_some() {
            lesson_edition::note_opened(&lesson, cx);
        }
        // After a reload, stay at the same step even if it has moved.
        let current_step = self.pane.as_ref().map(|pane| {
            let last = lesson.steps.len().saturating_sub(1);
            position_of(&lesson, &pane.step().id).unwrap_or(self.index.min(last))
        });
        self.begin(Rc::new(lesson), cx);
        if let Some(index) = current_step {
            self.go_to(index, cx);
        }
    }

    /// Unlike [`LessonScreen::load`], this leaves alone what "Continue" leads to.
    fn resume(&mut self, saved: &LessonBookmark, cx: &mut Context) -> Option<()> {
        let entry = self.playlist.first()?;
        let lesson = entry.load().ok()?;
        self.index = match &saved.step {
            Some((id, _)) => position_of(&lesson, id)?,
            None => lesson.steps.len(),
        };
        if entry.path.is_some() {
            lesson_edition::note_opened(&lesson, cx);
        }
        if let Some((_, task)) = &saved.step {
            let mut pane = TaskPane::new(lesson.steps[self.index].clone(), &lesson.key, cx);
            pane.resume(task, cx);
            self.pane = Some(pane);
        }
        self.done = steps_done(&lesson, cx);
        self.open_only = saved.open_only;
        self.second_tries = steps_named(&lesson, &saved.second_tries);
        self.lesson = Some(Rc::new(lesson));
        Some(())
    }

    /// Starts at the step where the lesson was left, or else at the first one that is open.
    fn begin(&mut self, lesson: Rc<Lesson>, cx: &mut Context) {
        self.done = steps_done(&lesson, cx);
        let place = cx
            .setting(&place_key(&lesson.key))
            .and_then(|id| position_of(&lesson, &id));
        let first_open = self.done.iter().position(|done| !done);
        self.open_only = place.is_none() && first_open.is_some();
        cx.remember(LAST_LESSON, Some(&lesson.key));
        cx.remember(GAME_TO_REVIEW, None);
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

    /// The first step to show at or after `index`. Past the last step is the recap.
    fn first_step_from(&self, index: usize) -> usize {
        let is_passed_over = |step: usize| self.open_only && self.done[step];
        (index..self.done.len())
            .find(|&step| !is_passed_over(step))
            .unwrap_or(self.done.len())
    }

    fn next_step(&self) -> usize {
        self.first_step_from(self.index + 1)
    }

    fn leave_step(&mut self, cx: &mut Context) {
        let Some(pane) = &self.pane else { return };
        if !pane.step().is_task() {
            pane.record(AttemptOutcome::Seen, cx);
            self.done[self.index] = true;
        } else if !pane.is_passed() {
            pane.record(AttemptOutcome::Skipped, cx);
        }
        self.go_to(self.next_step(), cx);
    }

    /// After the last step, the second tries are opened on top of the recap.
    fn end_if_over(&mut self, cx: &mut Context) -> Flow {
        let (Some(lesson), None) = (&self.lesson, &self.pane) else {
            return Flow::Stay;
        };
        study_plan::note_finished(&lesson.key, cx);
        let steps = std::mem::take(&mut self.second_tries);
        practice::open_second_tries(steps, lesson, cx).map_or(Flow::Stay, Flow::Open)
    }

    fn after_lesson(&self) -> AfterLesson<'_> {
        AfterLesson {
            next_lesson: self.playlist.get(1),
            is_on_path: self.is_on_path,
        }
    }

    fn leave_recap(&mut self, choice: RecapChoice, cx: &mut Context) -> Flow {
        match choice {
            RecapChoice::Onward => return Flow::Onward,
            RecapChoice::NextLesson if self.is_on_path => {
                return Flow::Replace(open_on_path(&self.playlist[1], cx));
            }
            RecapChoice::NextLesson => {
                let rest = self.playlist[1..].to_vec();
                return Flow::Replace(open(rest, self.watches_file, cx));
            }
            RecapChoice::Finish => return Flow::Close,
            RecapChoice::OpenTasks => self.open_only = self.done.contains(&false),
            RecapChoice::Again => self.open_only = false,
        }
        self.go_to(self.first_step_from(0), cx);
        Flow::Stay
    }

    fn step_view(&self, pane: &TaskPane, lesson: &Lesson, cx: &Context) -> View {
        let mut view = pane.view(cx);
        // To someone who is meeting the pieces, the numbers of the Laws are only noise.
        if is_in_first_chapter(&lesson.key, cx) {
            view.feedback.retain(|block| !feedback::is_article(block));
        }
        view.title = Some(lesson.title.clone());
        view.place = Some(place(self.index, self.done.iter().copied()));
        view.commands.extend([Command::Back, Command::Skip]);
        view
    }
}

fn steps_done(lesson: &Lesson, cx: &Context) -> Vec<bool> {
    let mut records = cx.store.lesson_records(cx.profile.id);
    let record = records.remove(&lesson.key).unwrap_or_default();
    let is_done = |step: &Step| {
        let past = record.steps.get(&step.id);
        past.is_some_and(|past| past.solved || (past.seen && !step.is_task()))
    };
    lesson.steps.iter().map(is_done).collect()
}

fn steps_named(lesson: &Lesson, ids: &[String]) -> Vec<Step> {
    let indexes = ids.iter().filter_map(|id| position_of(lesson, id));
    indexes.map(|index| lesson.steps[index].clone()).collect()
}

fn position_of(lesson: &Lesson, step_id: &str) -> Option<usize> {
    lesson.steps.iter().position(|step| step.id == step_id)
}

impl Screen for LessonScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        // A faulty file has neither a step nor a recap to come back to.
        let lesson = self.lesson.as_ref()?;
        let step = self
            .pane
            .as_ref()
            .map(|pane| (pane.step().id.clone(), pane.bookmark()));
        Some(Bookmark::Lesson(LessonBookmark {
            key: lesson.key.clone(),
            is_upload: self.is_upload,
            has_sequels: self.playlist.len() > 1,
            is_on_path: self.is_on_path,
            open_only: self.open_only,
            second_tries: self
                .second_tries
                .iter()
                .map(|step| step.id.clone())
                .collect(),
            step,
        }))
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let Bookmark::SecondTries { steps, seed, round } = bookmark else {
            return None;
        };
        let lesson = self.lesson.as_ref()?;
        practice::reopen_second_tries(steps_named(lesson, steps), lesson, *seed, round, cx)
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = match (&self.lesson, &self.pane) {
            (Some(lesson), Some(pane)) => self.step_view(pane, lesson, cx),
            (Some(lesson), None) => View {
                commands: vec![Command::Back],
                ..recap::view(lesson, self.after_lesson(), cx)
            },
            (None, _) => View {
                title: Some(phrase!("faulty-lesson-title")),
                buttons: vec![Command::Continue],
                ..View::default()
            },
        };
        let warnings = self
            .problems
            .iter()
            .map(|problem| Block::new(Tone::Warning, problem.clone()));
        view.feedback = warnings.chain(view.feedback).collect();
        if self.watches_file {
            view.wake = view.wake.or(Some(WATCH_INTERVAL));
        }
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if matches!(action, Action::Tick) {
            self.reload_if_changed(cx);
        }
        match (action, self.lesson.clone(), &mut self.pane) {
            // The file is faulty, so there is no lesson to show.
            (Action::Command(Command::Continue), None, _) => {
                let choice = if self.playlist.len() > 1 {
                    RecapChoice::NextLesson
                } else {
                    RecapChoice::Finish
                };
                return self.leave_recap(choice, cx);
            }
            (Action::Command(Command::Continue | Command::Skip), ..) => {
                self.leave_step(cx);
                return self.end_if_over(cx);
            }
            (Action::Command(Command::Back), ..) => self.go_to(self.index.saturating_sub(1), cx),
            (Action::Choose(index), Some(lesson), None) => {
                let (choice, _) = recap::choices(&lesson, self.after_lesson(), cx)[index];
                return self.leave_recap(choice, cx);
            }
            (action, _, Some(pane)) => {
                let verdict = pane.act(action, cx);
                if verdict.is_some() && pane.is_passed() {
                    let is_listed = self.second_tries.iter().any(|it| it.id == pane.step().id);
                    if pane.needs_second_try() && !is_listed {
                        self.second_tries.push(pane.step().clone());
                    }
                    self.done[self.index] = true;
                    self.save_place(self.next_step(), cx);
                }
            }
            _ => {}
        }
        Flow::Stay
    }
}
