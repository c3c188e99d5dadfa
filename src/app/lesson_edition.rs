//! What a profile keeps of a teacher's lesson: enough to notice that a task has changed, and to make
//! a report on a computer that lacks the file.

use std::collections::HashMap;

use super::context::Context;
use super::lesson_progress::place_key;
use crate::files::clipped;
use crate::lesson::{CatalogEntry, Lesson, Step};
use crate::notation::write_fen;
use crate::progress::{Edition, EditionTask, OUTLINE_PREFIX, ProfileId};
use crate::text::Translator;
use crate::tutor::StepSession;

/// In characters.
const LONGEST_WORDS: usize = 120;

/// Call this before the lesson's progress is read.
pub(super) fn note_opened(lesson: &Lesson, cx: &mut Context) {
    let edition = edition_of(lesson, &cx.text);
    let mut records = cx.store.lesson_records(cx.profile.id);
    let record = records.remove(&lesson.key).unwrap_or_default();
    let changed = edition.tasks.iter().filter(|task| {
        record.steps.contains_key(&task.id) && record.has_changed(&task.id, task.fingerprint)
    });
    let count = changed.count();
    if count > 0 {
        cx.warnings
            .push(phrase!("own-lesson-changed", count = count));
        cx.remember(&place_key(&lesson.key), None);
    }
    cx.store
        .note_edition(cx.profile.id, &lesson.key, &edition, cx.now.time);

    // The first release makes its report from this: the title and the ids, one a line.
    let mut lines = vec![edition.title];
    lines.extend(edition.tasks.into_iter().map(|task| task.id));
    cx.remember(
        &format!("{OUTLINE_PREFIX}{}", lesson.key),
        Some(&lines.join("\n")),
    );
}

pub(crate) fn edition_of(lesson: &Lesson, text: &Translator) -> Edition {
    let mut tasks = Vec::new();
    for (number, step) in (1..).zip(&lesson.steps) {
        if step.is_task() {
            tasks.push(EditionTask {
                id: step.id.clone(),
                fingerprint: step.fingerprint,
                number,
                words: words_of(step, text),
                fen: write_fen(step.game.position()),
            });
        }
    }
    Edition {
        title: text.say(&lesson.title).replace('\n', " "),
        tasks,
    }
}

/// The start of the step's prompt, or else its goal.
fn words_of(step: &Step, text: &Translator) -> String {
    let words = match step.say.as_ref().filter(|say| text.has(say)) {
        Some(say) => text.say(say),
        None => text.paragraph(&StepSession::new(step.clone()).goal()),
    };
    clipped(&words.replace('\n', " "), LONGEST_WORDS)
}

/// A lesson as these learners' progress tells of it.
pub(crate) enum SavedLesson {
    Edition(Edition),
    /// All that the first release saved.
    Outline {
        title: String,
        tasks: Vec<String>,
    },
}

impl SavedLesson {
    pub(crate) fn find(key: &str, profiles: &[ProfileId], cx: &Context) -> Option<SavedLesson> {
        if let Some(edition) = cx.store.latest_edition(profiles, key) {
            return Some(SavedLesson::Edition(edition));
        }
        let setting = format!("{OUTLINE_PREFIX}{key}");
        let outline = profiles
            .iter()
            .rev()
            .find_map(|&profile| cx.store.setting(profile, &setting))?;
        let mut lines = outline.lines().map(String::from);
        Some(SavedLesson::Outline {
            title: lines.next()?,
            tasks: lines.collect(),
        })
    }

    pub(crate) fn to_entry(&self, key: &str) -> CatalogEntry {
        match self {
            SavedLesson::Edition(edition) => {
                let ids = edition.tasks.iter().map(|task| task.id.clone()).collect();
                CatalogEntry::absent(key, &edition.title, ids, edition.fingerprints())
            }
            SavedLesson::Outline { title, tasks } => {
                CatalogEntry::absent(key, title, tasks.clone(), HashMap::new())
            }
        }
    }
}
