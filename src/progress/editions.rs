//! Which edition of a teacher's lesson each attempt was made in.
//!
//! A teacher may hand out new tasks under old names. So an edition is noted, as a setting, when a
//! learner opens the lesson. Its key holds its place in the log, and it covers the attempts from
//! there to the next one. These settings never change, so merging them is a union.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, Result};
use serde::{Deserialize, Serialize};

use super::attempts::{self, StoredAttempt};
use super::profiles::ProfileId;
use super::settings;
use super::time::{HOUR, Time};

/// A key goes on with `SEQUENCE:LESSON`.
pub(super) const EDITION_PREFIX: &str = "edition:";

/// After this long the same edition is noted again, in milliseconds. The learner may have used
/// another one meanwhile, on another computer.
const NOTE_AGAIN_AFTER: i64 = 1000 * HOUR;

/// Enough of a lesson to make a report without its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub title: String,
    pub tasks: Vec<EditionTask>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EditionTask {
    pub id: String,
    /// Changes with the board or the task, but not with the words.
    pub fingerprint: u32,
    /// Among all the lesson's steps, from 1.
    pub number: usize,
    pub words: String,
    pub fen: String,
}

impl Edition {
    pub(crate) fn fingerprints(&self) -> HashMap<String, u32> {
        let tasks = self.tasks.iter();
        tasks
            .map(|task| (task.id.clone(), task.fingerprint))
            .collect()
    }

    fn fingerprint_of(&self, step: &str) -> Option<u32> {
        let task = self.tasks.iter().find(|task| task.id == step)?;
        Some(task.fingerprint)
    }
}

/// All that one profile has opened: by lesson, and then by place in the log.
#[derive(Default)]
pub(super) struct Editions(HashMap<String, BTreeMap<i64, Edition>>);

/// Unparsed, by lesson and then by place in the log.
fn noted(db: &Connection, profile: ProfileId) -> Result<HashMap<String, BTreeMap<i64, String>>> {
    let mut noted = HashMap::<String, BTreeMap<i64, String>>::new();
    for (key, json) in settings::all(db, profile)? {
        if let Some(rest) = key.strip_prefix(EDITION_PREFIX)
            && let Some((sequence, lesson)) = rest.split_once(':')
            && let Ok(sequence) = sequence.parse()
        {
            noted
                .entry(lesson.to_owned())
                .or_default()
                .insert(sequence, json);
        }
    }
    Ok(noted)
}

impl Editions {
    pub(super) fn load(db: &Connection, profile: ProfileId) -> Result<Editions> {
        Editions::load_last(usize::MAX, db, profile)
    }

    /// Enough for [`Editions::latest`], and quick however often a lesson has been edited.
    pub(super) fn load_latest(db: &Connection, profile: ProfileId) -> Result<Editions> {
        Editions::load_last(1, db, profile)
    }

    fn load_last(count: usize, db: &Connection, profile: ProfileId) -> Result<Editions> {
        let parse =
            |(sequence, json): (i64, String)| Some((sequence, serde_json::from_str(&json).ok()?));
        let mut editions = Editions::default();
        for (lesson, texts) in noted(db, profile)? {
            let parsed = texts.into_iter().rev().filter_map(parse).take(count);
            editions.0.insert(lesson, parsed.collect());
        }
        Ok(editions)
    }

    /// With its place in the log.
    pub(super) fn latest(&self, lesson: &str) -> Option<(i64, &Edition)> {
        let (&sequence, edition) = self.0.get(lesson)?.last_key_value()?;
        Some((sequence, edition))
    }

    /// Of the task as it was when the attempt was made. An attempt that is older than every edition
    /// is taken to belong to the first.
    pub(super) fn fingerprint_at(&self, attempt: &StoredAttempt) -> Option<u32> {
        let of_lesson = self.0.get(&attempt.lesson)?;
        let earlier = of_lesson.range(..=attempt.sequence).next_back();
        let (_, edition) = earlier.or(of_lesson.first_key_value())?;
        edition.fingerprint_of(&attempt.step)
    }

    /// Whether the latest edition has another task under the attempt's id.
    pub(super) fn is_outdated(&self, attempt: &StoredAttempt) -> bool {
        if let Some((_, latest)) = self.latest(&attempt.lesson)
            && let Some(now) = latest.fingerprint_of(&attempt.step)
            && let Some(then) = self.fingerprint_at(attempt)
        {
            return now != then;
        }
        false
    }
}

/// Returns true if the tasks are not those of the edition before.
pub(super) fn note(
    db: &Connection,
    profile: ProfileId,
    lesson: &str,
    edition: &Edition,
    now: Time,
) -> Result<bool> {
    let mut sequence = attempts::next_sequence(db, profile, now)?;
    let mut has_other_tasks = false;
    if let Some((noted_at, latest)) = Editions::load_latest(db, profile)?.latest(lesson) {
        if latest == edition && sequence.saturating_sub(noted_at) < NOTE_AGAIN_AFTER {
            return Ok(false);
        }
        has_other_tasks = latest.fingerprints() != edition.fingerprints();
        // The clock may have been set back.
        sequence = sequence.max(noted_at);
    }
    let json = serde_json::to_string(edition).expect("strings and integers always serialise");
    settings::set(
        db,
        profile,
        &format!("{EDITION_PREFIX}{sequence}:{lesson}"),
        &json,
    )?;
    Ok(has_other_tasks)
}

/// The place in the log from which the lesson's latest edition holds, or 0.
pub(super) fn latest_start(db: &Connection, profile: ProfileId, lesson: &str) -> Result<i64> {
    let of_lesson = noted(db, profile)?.remove(lesson).unwrap_or_default();
    Ok(of_lesson.into_keys().next_back().unwrap_or(0))
}
