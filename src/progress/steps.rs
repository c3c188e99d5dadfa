//! What the attempts at each step add up to.

use std::collections::HashMap;

use rs_fsrs::Rating;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::attempts::AttemptOutcome;
use super::profiles::ProfileId;
use super::time::{HOUR, Time};

/// For this long after a hint or a mistake, a pass says little about memory.
const HELP_LINGERS: i64 = 8 * HOUR;

/// The steps of one lesson that the learner has touched, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LessonRecord {
    pub steps: HashMap<String, StepRecord>,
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

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LessonProgress {
    record: StepRecord,
    /// The latest mistake or hint since the last pass.
    stumbled: Option<Time>,
}

impl LessonProgress {
    /// Takes in one more attempt, and rates it if it says anything about memory.
    pub(super) fn add(&mut self, outcome: AttemptOutcome, at: Time) -> Option<Rating> {
        let record = &mut self.record;
        let mut rating = None;
        match outcome {
            AttemptOutcome::Passed => {
                let stumbled = self.stumbled.take();
                record.solved = true;
                record.clean |= stumbled.is_none();
                let helped = stumbled.is_some_and(|then| at.0 - then.bounded().0 < HELP_LINGERS);
                rating = Some(if helped { Rating::Hard } else { Rating::Good });
            }
            AttemptOutcome::Wrong => {
                self.stumbled = Some(at);
                rating = Some(Rating::Again);
            }
            AttemptOutcome::Hinted => self.stumbled = Some(at),
            AttemptOutcome::Skipped => record.skipped = true,
            AttemptOutcome::Seen => record.seen = true,
        }
        record.skipped &= !record.solved && !record.seen;
        rating
    }
}

const SELECT: &str =
    "SELECT solved, clean, seen, skipped, stumbled, lesson, step FROM steps WHERE profile = ?";

fn from_row(row: &Row) -> Result<LessonProgress> {
    Ok(LessonProgress {
        record: StepRecord {
            solved: row.get(0)?,
            clean: row.get(1)?,
            seen: row.get(2)?,
            skipped: row.get(3)?,
        },
        stumbled: row.get::<_, Option<i64>>(4)?.map(Time),
    })
}

pub(super) fn load(
    db: &Connection,
    profile: ProfileId,
    lesson: &str,
    step: &str,
) -> Result<LessonProgress> {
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
    LessonProgress { record, stumbled }: LessonProgress,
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
            stumbled.map(|time| time.0),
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
    Ok(lessons)
}
