//! How far a learner has come in a lesson and in the course.

use std::collections::HashMap;

use super::context::Context;
use super::study_plan;
use super::view::Meter;
use crate::lesson::CatalogEntry;
use crate::progress::LessonRecord;

pub(crate) const LAST_LESSON: &str = "last-lesson";

/// The setting that holds the step at which an unfinished lesson was left.
pub(super) fn place_key(lesson_key: &str) -> String {
    format!("place:{lesson_key}")
}

#[derive(Clone, Copy)]
pub(crate) struct LessonProgress {
    pub(crate) tasks: usize,
    pub(crate) solved: usize,
    /// Solved with no hint and no mistake.
    clean: usize,
    begun: bool,
}

impl LessonProgress {
    pub(crate) fn of(
        entry: &CatalogEntry,
        records: &HashMap<String, LessonRecord>,
    ) -> LessonProgress {
        let mut record = records.get(&entry.key).cloned();
        if let Some(record) = &mut record {
            for task in entry.tasks() {
                if entry
                    .fingerprint_of(task)
                    .is_some_and(|now| record.has_changed(task, now))
                {
                    record.steps.remove(task);
                }
            }
        }
        LessonProgress::of_tasks(entry.tasks().iter(), record.as_ref())
    }

    pub(super) fn of_tasks<'a>(
        tasks: impl Iterator<Item = &'a String>,
        record: Option<&LessonRecord>,
    ) -> LessonProgress {
        let mut progress = LessonProgress {
            tasks: 0,
            solved: 0,
            clean: 0,
            begun: record.is_some(),
        };
        for task in tasks {
            let step = record
                .and_then(|record| record.steps.get(task))
                .copied()
                .unwrap_or_default();
            progress.tasks += 1;
            progress.solved += usize::from(step.solved);
            progress.clean += usize::from(step.solved && step.clean);
        }
        progress
    }

    pub(crate) fn is_complete(self) -> bool {
        self.begun && self.solved == self.tasks
    }

    pub(super) fn meter(self) -> Meter {
        Meter {
            done: self.solved,
            total: self.tasks,
        }
    }

    /// One for reaching the end. With every task solved: two if half were clean, three if four in five were.
    pub(crate) fn stars(self) -> u8 {
        if self.solved < self.tasks {
            1
        } else if 5 * self.clean >= 4 * self.tasks {
            3
        } else if 2 * self.clean >= self.tasks {
            2
        } else {
            1
        }
    }
}

/// Whether this is one of the lessons in which the learner is still meeting the pieces.
pub(super) fn is_in_first_chapter(key: &str, cx: &Context) -> bool {
    let mut chapters = cx.catalog.course().chunk_by(|a, b| a.chapter == b.chapter);
    let first = chapters.next().unwrap_or_default();
    first.iter().any(|entry| entry.key == key)
}

/// The last lesson, if it was left before its end.
pub(super) fn unfinished_lesson(cx: &Context) -> Option<&CatalogEntry> {
    let last = cx.setting(LAST_LESSON)?;
    cx.setting(&place_key(&last))?;
    cx.catalog.find(&last)
}

/// The lesson left unfinished, else the first of the study plan, else the next incomplete one after
/// the last, else the first incomplete one.
pub(super) fn next_lesson<'a>(
    cx: &'a Context,
    records: &HashMap<String, LessonRecord>,
) -> Option<&'a CatalogEntry> {
    if let Some(entry) = unfinished_lesson(cx) {
        return Some(entry);
    }
    if let Some(&entry) = study_plan::lessons(cx).first() {
        return Some(entry);
    }
    let course = study_plan::course_to_take(cx);
    let last = cx.setting(LAST_LESSON).unwrap_or_default();
    let after = course
        .iter()
        .position(|entry| entry.key == last)
        .map_or(0, |index| index + 1);
    course[after..]
        .iter()
        .chain(course)
        .find(|entry| !LessonProgress::of(entry, records).is_complete())
}
