//! Every pupil against every lesson.

use std::collections::BTreeSet;

use super::pupil::{Pupil, ReportLesson};
use super::task::ReportTask;
use crate::app::Context;
use crate::app::lesson_edition::SavedLesson;
use crate::app::store_messages::name_of;
use crate::lesson::CatalogEntry;
use crate::phrase::Phrase;
use crate::progress::{Profile, ProfileId};

pub(crate) struct Class {
    pub(crate) pupils: Vec<Pupil>,
    pub(super) lessons: Vec<ReportLesson>,
}

impl Class {
    pub(crate) fn of(profiles: &[Profile], cx: &Context) -> Class {
        let ids: Vec<ProfileId> = profiles.iter().map(|profile| profile.id).collect();
        let begun = begun_lessons(&ids, cx);
        let mut lessons = Vec::new();
        for entry in known_lessons(profiles, cx) {
            let mut tasks = Vec::new();
            if begun.contains(&entry.key) {
                tasks = ReportTask::all_of(&entry, &ids, cx);
            }
            lessons.push(ReportLesson { entry, tasks });
        }
        let pupils = profiles
            .iter()
            .map(|profile| Pupil::of(profile, &lessons, cx));
        Class {
            pupils: pupils.collect(),
            lessons,
        }
    }

    pub(super) fn headline(&self, pupil: &Pupil) -> Vec<Phrase> {
        let mut sentences = vec![phrase!(
            "report-summary",
            name = name_of(&pupil.profile),
            done = pupil.finished_lessons(),
            lessons = self.lessons.len()
        )];
        if let Some(time) = pupil.last_active {
            sentences.push(phrase!("report-last-active", date = time.local_date()));
        }
        sentences
    }
}

fn begun_lessons(profiles: &[ProfileId], cx: &Context) -> BTreeSet<String> {
    let records = profiles
        .iter()
        .map(|&profile| cx.store.lesson_records(profile));
    records.flat_map(|of_pupil| of_pupil.into_keys()).collect()
}

/// The catalog, then the lessons that pupils ran from files.
pub(crate) fn known_lessons(profiles: &[Profile], cx: &Context) -> Vec<CatalogEntry> {
    let ids: Vec<ProfileId> = profiles.iter().map(|profile| profile.id).collect();
    let mut lessons = [cx.catalog.course(), cx.catalog.own()].concat();
    for key in begun_lessons(&ids, cx) {
        if cx.catalog.find(&key).is_none()
            && let Some(saved) = SavedLesson::find(&key, &ids, cx)
        {
            lessons.push(saved.to_entry(&key));
        }
    }
    lessons
}
