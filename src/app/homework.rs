//! What a teacher has set, and how much of it a learner has done.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::lesson_progress::LessonProgress;
use super::practice::{ExamResult, PracticeRequest, Topic};
use super::screen::Screen;
use super::view::{Item, Meter};
use super::{activity, lesson};
use crate::phrase::Phrase;
use crate::progress::{ProfileId, Store, Time};
use crate::tutor::cards::Card;
use crate::tutor::drills::plan::TACTICS;

/// A setting of the data folder, and of each profile that has homework of its own.
const HOMEWORK: &str = "homework";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Work {
    /// By its key.
    Lesson(String),
    Drills {
        card: String,
        count: usize,
    },
    Mixed {
        count: usize,
    },
    Exam,
}

impl Work {
    pub(crate) fn id(&self) -> String {
        match self {
            Work::Lesson(key) => key.clone(),
            Work::Drills { card, .. } => format!("practice/{card}"),
            Work::Mixed { .. } => "practice/mixed".into(),
            Work::Exam => "exam".into(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Assignment {
    work: Work,
    /// When it was set, in Unix seconds. Only drills and exams from then on count.
    at: i64,
}

/// Whose homework.
#[derive(Clone, Copy)]
pub(crate) enum Assignee {
    Everyone,
    One(ProfileId),
}

impl Assignee {
    fn load(self, store: &Store) -> Vec<Assignment> {
        let json = match self {
            Assignee::Everyone => store.folder_setting(HOMEWORK),
            Assignee::One(profile) => store.setting(profile, HOMEWORK),
        };
        serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default()
    }

    fn save(self, assignments: &[Assignment], store: &Store) {
        let json =
            serde_json::to_string(assignments).expect("strings and integers always serialise");
        match self {
            Assignee::Everyone => store.set_folder_setting(HOMEWORK, &json),
            Assignee::One(profile) => store.set_setting(profile, HOMEWORK, &json),
        }
    }

    /// Adds to what was set before. Drills that are set again are to be done again.
    pub(crate) fn assign(self, works: &[Work], cx: &Context) {
        let mut assignments = self.load(&cx.store);
        for work in works {
            assignments.retain(|earlier| earlier.work.id() != work.id());
            assignments.push(Assignment {
                work: work.clone(),
                at: cx.now.time.0,
            });
        }
        self.save(&assignments, &cx.store);
    }

    pub(crate) fn has(self, work: &Work, store: &Store) -> bool {
        self.load(store).iter().any(|set| set.work == *work)
    }

    /// `id` is that of [`Work::id`].
    pub(crate) fn remove(self, id: &str, store: &Store) {
        let mut assignments = self.load(store);
        assignments.retain(|set| set.work.id() != id);
        self.save(&assignments, store);
    }

    pub(crate) fn clear(self, store: &Store) {
        if !self.load(store).is_empty() {
            self.save(&[], store);
        }
    }
}

/// One piece of one learner's homework.
pub(crate) struct Homework {
    pub(crate) work: Work,
    pub(crate) title: Phrase,
    pub(crate) set_at: Time,
    pub(crate) meter: Meter,
    pub(crate) is_done: bool,
}

impl Homework {
    /// In the order in which it was set. A lesson whose file is gone is left out.
    pub(crate) fn of(profile: ProfileId, cx: &Context) -> Vec<Homework> {
        let mut assignments = Assignee::Everyone.load(&cx.store);
        assignments.extend(Assignee::One(profile).load(&cx.store));
        assignments.sort_by_key(|assignment| assignment.at);
        let mut all: Vec<Homework> = Vec::new();
        for assignment in assignments {
            all.retain(|earlier| earlier.work.id() != assignment.work.id());
            all.extend(Homework::measure(assignment, profile, cx));
        }
        all
    }

    fn measure(assignment: Assignment, profile: ProfileId, cx: &Context) -> Option<Homework> {
        let set_at = Time(assignment.at);
        let counted = |title: Phrase, done: usize, total: usize| Homework {
            work: assignment.work.clone(),
            title,
            set_at,
            meter: Meter {
                done: done.min(total),
                total,
            },
            is_done: done >= total,
        };
        match &assignment.work {
            Work::Lesson(key) => {
                let entry = cx.catalog.find(key)?;
                let progress = LessonProgress::of(entry, &cx.store.lesson_records(profile));
                Some(Homework {
                    is_done: progress.is_complete(),
                    ..counted(entry.title(), progress.solved, progress.tasks)
                })
            }
            Work::Drills { card, count } => {
                let card = Card::from_id(card)?;
                let skill = card.skill().id();
                let passes = cx
                    .store
                    .count_passes(profile, activity::PRACTICE, skill, set_at);
                let title = phrase!("homework-drills", skill = card.label());
                Some(counted(title, passes, *count))
            }
            Work::Mixed { count } => {
                let passes = TACTICS.iter().map(|(skill, _)| {
                    cx.store
                        .count_passes(profile, activity::PRACTICE, skill.id(), set_at)
                });
                Some(counted(
                    phrase!("practice-mixed-tactics"),
                    passes.sum(),
                    *count,
                ))
            }
            Work::Exam => {
                let results = ExamResult::all(&cx.store, profile);
                let passed = results
                    .iter()
                    .filter(|result| result.is_passed() && result.at >= set_at);
                Some(counted(phrase!("practice-exam"), passed.count(), 1))
            }
        }
    }

    /// All that is left to do. What is done stays, with its tick, until a later day's homework comes.
    pub(super) fn on_home_screen(cx: &Context) -> Vec<Homework> {
        let mut all = Homework::of(cx.profile.id, cx);
        if let Some(newest) = all.last().map(|homework| homework.set_at.local_date()) {
            all.retain(|homework| !homework.is_done || homework.set_at.local_date() == newest);
        }
        all
    }

    pub(super) fn item(&self) -> Item {
        if self.is_done {
            return Item::with_detail(phrase!("homework-done"), self.title.clone());
        }
        let mut item = Item::with_detail(phrase!("homework-title"), self.title.clone());
        if self.meter.done > 0 {
            item.meter = Some(self.meter);
        }
        item
    }

    pub(super) fn open(&self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        match &self.work {
            Work::Lesson(key) => {
                let entry = cx.catalog.find(key)?.clone();
                Some(lesson::open(vec![entry], false, cx))
            }
            Work::Drills { card, .. } => self.open_drills(Topic::Card(Card::from_id(card)?), cx),
            Work::Mixed { .. } => self.open_drills(Topic::MixedTactics, cx),
            Work::Exam => PracticeRequest::new(Topic::Exam, cx).open(cx),
        }
    }

    /// As many as are left to do.
    fn open_drills(&self, topic: Topic, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let mut request = PracticeRequest::new(topic, cx);
        if !self.is_done {
            request.count = self.meter.total - self.meter.done;
        }
        request.open(cx)
    }
}
