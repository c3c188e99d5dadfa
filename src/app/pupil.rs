//! What a teacher wants to know of one pupil.

use std::collections::HashMap;

use super::activity;
use super::context::Context;
use super::lesson_progress::{LessonProgress, saved_outline};
use super::store_messages::name_of;
use crate::lesson::CatalogEntry;
use crate::phrase::Phrase;
use crate::progress::{LessonRecord, Profile, WrongAnswerCount};
use crate::tutor::MistakeKind;

/// How many mistakes of each list are shown.
const MAX_LISTED: usize = 5;

pub(crate) struct Pupil {
    pub(crate) name: Phrase,
    pub(crate) records: HashMap<String, LessonRecord>,
    /// The rules broken most, then the wrong answers given most, each with its count.
    pub(crate) rules: Vec<Phrase>,
    pub(crate) answers: Vec<Phrase>,
    /// The lessons that the pupil ran from files which are not in the catalog.
    pub(crate) other_lessons: Vec<CatalogEntry>,
}

impl Pupil {
    pub(crate) fn of(profile: &Profile, cx: &Context) -> Pupil {
        let mistakes = cx.store.mistakes(profile.id);
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for mistake in &mistakes {
            if let Some(reason) = &mistake.reason {
                *counts.entry(reason).or_default() += mistake.count;
            }
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(reason, count)| (std::cmp::Reverse(count), reason));
        let times =
            |what: Phrase, count: usize| phrase!("report-times", what = what, count = count);
        let records = cx.store.lesson_records(profile.id);
        let unlisted = records.keys().filter(|key| cx.catalog.find(key).is_none());
        let other_lessons: Vec<CatalogEntry> = unlisted
            .filter_map(|key| saved_outline(key, profile.id, cx))
            .collect();
        Pupil {
            name: name_of(profile),
            records,
            rules: counts
                .into_iter()
                .take(MAX_LISTED)
                .map(|(reason, count)| times(label(Some(reason)), count))
                .collect(),
            answers: mistakes
                .iter()
                .take(MAX_LISTED)
                .map(|mistake| times(wrong_answer(mistake, &other_lessons, cx), mistake.count))
                .collect(),
            other_lessons,
        }
    }

    /// None for a lesson that the pupil has not begun.
    pub(crate) fn standing(&self, entry: &CatalogEntry) -> Option<LessonProgress> {
        self.records
            .contains_key(&entry.key)
            .then(|| LessonProgress::of(entry, &self.records))
    }
}

fn label(reason: Option<&str>) -> Phrase {
    let kind = reason.and_then(MistakeKind::from_id);
    kind.unwrap_or(MistakeKind::MissedGoal).label()
}

fn wrong_answer(
    mistake: &WrongAnswerCount,
    other_lessons: &[CatalogEntry],
    cx: &Context,
) -> Phrase {
    let title = match mistake.lesson.as_str() {
        activity::PLAY | activity::REVIEW => phrase!("home-play"),
        activity::PRACTICE | activity::EXAM | activity::PLACEMENT => phrase!("home-practice"),
        key => cx
            .catalog
            .find(key)
            .or(other_lessons.iter().find(|entry| entry.key == key))
            .map_or_else(|| Phrase::verbatim(key), |entry| entry.title()),
    };
    // A reviewed move's step is only a key.
    let place = if mistake.lesson == activity::REVIEW {
        title
    } else {
        phrase!("plain-heading", title = title, place = &mistake.step)
    };
    phrase!(
        "report-answer",
        answer = &mistake.answer,
        place = place,
        why = label(mistake.reason.as_deref())
    )
}
