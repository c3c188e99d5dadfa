//! How far a learner has come in a lesson and in the course.

use std::collections::HashMap;

use super::context::Context;
use super::view::Meter;
use crate::lesson::{CatalogEntry, Lesson};
use crate::progress::{LessonRecord, OUTLINE_PREFIX, ProfileId};

pub(super) const LAST_LESSON: &str = "last-lesson";

/// The setting that holds the step at which an unfinished lesson was left.
pub(super) fn place_key(lesson_key: &str) -> String {
    format!("place:{lesson_key}")
}

/// Notes a teacher's lesson in the profile, so that a report can be made where its file is not: the title on one
/// line, and each task's id on the next.
pub(super) fn save_outline(lesson: &Lesson, cx: &Context) {
    let tasks = lesson.steps.iter().filter(|step| step.is_task());
    let lines = tasks.fold(
        cx.text.say(&lesson.title).replace('\n', " "),
        |lines, step| lines + "\n" + &step.id,
    );
    cx.remember(&format!("{OUTLINE_PREFIX}{}", lesson.key), Some(&lines));
}

pub(super) fn saved_outline(key: &str, profile: ProfileId, cx: &Context) -> Option<CatalogEntry> {
    let outline = cx
        .store
        .setting(profile, &format!("{OUTLINE_PREFIX}{key}"))?;
    let mut lines = outline.lines();
    Some(CatalogEntry::absent(
        key,
        lines.next()?,
        lines.map(String::from).collect(),
    ))
}

#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub(crate) tasks: usize,
    pub(crate) solved: usize,
    /// Solved with no hint and no mistake.
    clean: usize,
    begun: bool,
}

impl Standing {
    pub(crate) fn of(entry: &CatalogEntry, records: &HashMap<String, LessonRecord>) -> Standing {
        Standing::of_tasks(entry.tasks().iter(), records.get(&entry.key))
    }

    pub(super) fn of_tasks<'a>(
        tasks: impl Iterator<Item = &'a String>,
        record: Option<&LessonRecord>,
    ) -> Standing {
        let mut standing = Standing {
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
            standing.tasks += 1;
            standing.solved += usize::from(step.solved);
            standing.clean += usize::from(step.solved && step.clean);
        }
        standing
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
        match self.solved == self.tasks {
            true if 5 * self.clean >= 4 * self.tasks => 3,
            true if 2 * self.clean >= self.tasks => 2,
            _ => 1,
        }
    }
}

/// The lesson left unfinished, else the next incomplete one after it, else the first incomplete one.
pub(super) fn next_lesson<'a>(
    cx: &'a Context,
    records: &HashMap<String, LessonRecord>,
) -> Option<&'a CatalogEntry> {
    let last = cx.setting(LAST_LESSON).unwrap_or_default();
    if let Some(entry) = cx
        .setting(&place_key(&last))
        .and_then(|_| cx.catalog.find(&last))
    {
        return Some(entry);
    }
    let course = cx.catalog.course();
    let after = course
        .iter()
        .position(|entry| entry.key == last)
        .map_or(0, |index| index + 1);
    course[after..]
        .iter()
        .chain(course)
        .find(|entry| !Standing::of(entry, records).is_complete())
}
