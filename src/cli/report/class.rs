//! Who and what a report is about.

use std::collections::BTreeMap;

use crate::app::Context;
use crate::app::pupil::Pupil;
use crate::lesson::CatalogEntry;
use crate::progress::Profile;

pub(super) struct Class {
    pub(super) pupils: Vec<Pupil>,
    /// The catalog, then the lessons that pupils ran from files.
    pub(super) lessons: Vec<CatalogEntry>,
}

impl Class {
    /// The unnamed profile counts only if somebody has studied with it.
    pub(super) fn of(profiles: &[Profile], cx: &Context) -> Class {
        let mut pupils = Vec::new();
        for profile in profiles {
            let pupil = Pupil::of(profile, cx);
            if !profile.name.is_empty() || !pupil.records.is_empty() {
                pupils.push(pupil);
            }
        }
        let others: BTreeMap<_, _> = pupils
            .iter()
            .flat_map(|pupil| &pupil.other_lessons)
            .map(|entry| (&entry.key, entry))
            .collect();
        let lessons = cx
            .catalog
            .course()
            .iter()
            .chain(cx.catalog.own())
            .chain(others.into_values())
            .cloned()
            .collect();
        Class { pupils, lessons }
    }

    pub(super) fn finished_by(&self, pupil: &Pupil) -> usize {
        self.lessons
            .iter()
            .filter_map(|entry| pupil.standing(entry))
            .filter(|standing| standing.is_complete())
            .count()
    }
}
