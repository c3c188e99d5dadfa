//! What the attempts at each step add up to.

use std::collections::HashMap;

use rs_fsrs::Rating;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::attempts::AttemptOutcome;
use super::editions::Editions;
use super::profiles::ProfileId;
use super::time::{HOUR, Time};

/// For this long after a hint or a mistake, a pass says little about memory.
const RECENT_HELP: i64 = 8 * HOUR;

/// The steps of one lesson that the learner has touched, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LessonRecord {
    pub steps: HashMap<String, StepRecord>,
    /// Of the tasks as the learner last met them. Only a teacher's lessons have them.
    pub fingerprints: HashMap<String, u32>,
}

impl LessonRecord {
    /// Whether the learner last met another task under this id.
    pub(crate) fn has_changed(&self, step: &str, fingerprint: u32) -> bool {
        self.fingerprints
            .get(step)
            .is_some_and(|&met| met != fingerprint)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepRecord {
    pub solved: bool,
    /// At some time passed with no mistake or hint since the pass before.
    pub clean: bool,
    /// Read, where there is nothing to solve.
    pub seen: bool,
    /// Skipped, and neither solved nor seen.
    pub skipped: bool,
}

/// A row of the `steps` table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StepSummary {
    record: StepRecord,
    /// Cleared by a pass. Stored in the column `stumbled`.
    last_mistake_or_hint: Option<Time>,
}

impl StepSummary {
    /// Adds an attempt. Returns its FSRS rating if it was a pass or a mistake.
    pub(super) fn add(&mut self, outcome: AttemptOutcome, at: Time) -> Option<Rating> {
        let record = &mut self.record;
        let mut rating = None;
        match outcome {
            AttemptOutcome::Passed => {
                let last_mistake_or_hint = self.last_mistake_or_hint.take();
                record.solved = true;
                if last_mistake_or_hint.is_none() {
                    record.clean = true;
                }
                let helped =
                    last_mistake_or_hint.is_some_and(|then| at.0 - then.bounded().0 < RECENT_HELP);
                rating = Some(if helped { Rating::Hard } else { Rating::Good });
            }
            AttemptOutcome::Wrong => {
                self.last_mistake_or_hint = Some(at);
                rating = Some(Rating::Again);
            }
            AttemptOutcome::Hinted => self.last_mistake_or_hint = Some(at),
            AttemptOutcome::Skipped => record.skipped = true,
            AttemptOutcome::Seen => record.seen = true,
        }
        if record.solved || record.seen {
            record.skipped = false;
        }
        rating
    }
}

const SELECT: &str =
    "SELECT solved, clean, seen, skipped, stumbled, lesson, step FROM steps WHERE profile = ?";

fn from_row(row: &Row) -> Result<StepSummary> {
    Ok(StepSummary {
        record: StepRecord {
            solved: row.get(0)?,
            clean: row.get(1)?,
            seen: row.get(2)?,
            skipped: row.get(3)?,
        },
        last_mistake_or_hint: row.get::<_, Option<i64>>(4)?.map(Time),
    })
}

pub(super) fn load(
    db: &Connection,
    profile: ProfileId,
    lesson: &str,
    step: &str,
) -> Result<StepSummary> {
    db.prepare_cached(&format!("{SELECT} AND lesson = ? AND step = ?"))?
        .query_row(params![profile, lesson, step], from_row)
        .optional()
        .map(Option::unwrap_or_default)
}

pub(super) fn save(
    db: &Connection,
    profile: ProfileId,
    lesson: &str,
    step: &str,
    StepSummary {
        record,
        last_mistake_or_hint,
    }: StepSummary,
) -> Result<()> {
    db.prepare_cached("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
        .execute(params![
            profile,
            lesson,
            step,
            record.solved,
            record.clean,
            record.seen,
            record.skipped,
            last_mistake_or_hint.map(|time| time.0),
        ])?;
    Ok(())
}

pub(super) fn by_lesson(
    db: &Connection,
    profile: ProfileId,
) -> Result<HashMap<String, LessonRecord>> {
    let mut lessons = HashMap::<String, LessonRecord>::new();
    let mut select = db.prepare_cached(SELECT)?;
    let mut rows = select.query([profile])?;
    while let Some(row) = rows.next()? {
        let lesson = lessons.entry(row.get(5)?).or_default();
        lesson.steps.insert(row.get(6)?, from_row(row)?.record);
    }
    let editions = Editions::load_latest(db, profile)?;
    for (key, lesson) in &mut lessons {
        if let Some((_, edition)) = editions.latest(key) {
            lesson.fingerprints = edition.fingerprints();
        }
    }
    Ok(lessons)
}
