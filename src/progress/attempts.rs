//! The log of everything that a learner has tried.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::names::printable;
use super::profiles::ProfileId;
use super::time::Time;

/// An answer is a move or a few squares; anything longer was pasted by accident.
const LONGEST_ANSWER: usize = 200;

/// The largest integer that every JSON reader keeps exactly. A merge refuses a larger one.
pub(super) const MAX_SEQUENCE: i64 = (1 << 53) - 1;

/// One thing that a learner did at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepAttempt {
    pub at: Time,
    /// A built-in id, `own/ID` for a teacher's lesson, or `@practice`, `@exam` or `@play`.
    pub lesson: String,
    /// The step's id or, outside a lesson, the skill.
    pub step: String,
    pub outcome: AttemptOutcome,
    pub answer: String,
    /// The rule that was broken or the goal that was missed.
    pub reason: Option<String>,
    /// The rules that this attempt is evidence about.
    pub cards: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AttemptOutcome {
    Passed,
    Wrong,
    Hinted,
    Skipped,
    /// A step with nothing to solve was read.
    Seen,
}

/// One wrong answer to one step, and how often it was given. Free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongAnswerCount {
    pub lesson: String,
    pub step: String,
    pub reason: Option<String>,
    pub answer: String,
    pub count: usize,
}

/// An attempt as a report reads it.
#[derive(Clone, Debug)]
pub(crate) struct LoggedAttempt {
    pub attempt: StepAttempt,
    /// Of the task as it then was. Only a teacher's lessons have them.
    pub fingerprint: Option<u32>,
}

/// An attempt as it is stored and exported. `sequence` and `id` identify it on every machine.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct StoredAttempt {
    /// Orders the log: the time in milliseconds, raised where needed to follow the entry before.
    pub sequence: i64,
    /// Random, to tell apart what two machines recorded in the same second.
    pub id: i64,
    pub at: i64,
    pub lesson: String,
    pub step: String,
    pub outcome: AttemptOutcome,
    pub answer: String,
    pub reason: Option<String>,
    pub cards: Vec<String>,
}

impl From<StoredAttempt> for StepAttempt {
    fn from(entry: StoredAttempt) -> StepAttempt {
        StepAttempt {
            at: Time(entry.at),
            lesson: entry.lesson,
            step: entry.step,
            outcome: entry.outcome,
            answer: entry.answer,
            reason: entry.reason,
            cards: entry.cards,
        }
    }
}

impl AttemptOutcome {
    fn id(self) -> &'static str {
        match self {
            AttemptOutcome::Passed => "passed",
            AttemptOutcome::Wrong => "wrong",
            AttemptOutcome::Hinted => "hinted",
            AttemptOutcome::Skipped => "skipped",
            AttemptOutcome::Seen => "seen",
        }
    }
}

impl FromSql for AttemptOutcome {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        use AttemptOutcome::{Hinted, Passed, Seen, Skipped, Wrong};
        let text = value.as_str()?;
        [Passed, Wrong, Hinted, Skipped, Seen]
            .into_iter()
            .find(|outcome| outcome.id() == text)
            .ok_or(FromSqlError::InvalidType)
    }
}

/// The place at the end of the profile's log.
pub(super) fn next_sequence(db: &Connection, profile: ProfileId, now: Time) -> Result<i64> {
    let last: Option<i64> = db
        .prepare_cached("SELECT max(sequence) FROM attempts WHERE profile = ?")?
        .query_row([profile], |row| row.get(0))?;
    let after_last = last.map_or(0, |last| last.saturating_add(1));
    Ok((now.bounded().0 * 1000).max(after_last).min(MAX_SEQUENCE))
}

/// Gives the attempt its place at the end of the profile's log.
pub(super) fn next_entry(
    db: &Connection,
    profile: ProfileId,
    attempt: &StepAttempt,
) -> Result<StoredAttempt> {
    let id = db
        .prepare_cached("SELECT random() & 0x7fffffffffff")?
        .query_row([], |row| row.get(0))?;
    let at = attempt.at.bounded().0;
    Ok(StoredAttempt {
        sequence: next_sequence(db, profile, attempt.at)?,
        id,
        at,
        lesson: attempt.lesson.clone(),
        step: attempt.step.clone(),
        outcome: attempt.outcome,
        answer: attempt.answer.chars().take(LONGEST_ANSWER).collect(),
        reason: attempt.reason.clone(),
        cards: attempt.cards.clone(),
    })
}

/// Returns false if the log already has the entry.
pub(super) fn insert(db: &Connection, profile: ProfileId, entry: &StoredAttempt) -> Result<bool> {
    let added = db
        .prepare_cached("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
        .execute(params![
            profile,
            entry.sequence,
            entry.id,
            entry.at,
            entry.lesson,
            entry.step,
            entry.outcome.id(),
            entry.answer,
            entry.reason,
            serde_json::Value::from(entry.cards.as_slice()).to_string(),
        ])?;
    Ok(added > 0)
}

pub(super) fn count_passes(
    db: &Connection,
    profile: ProfileId,
    lesson: &str,
    step: &str,
    since: Time,
) -> Result<u32> {
    db.prepare_cached(
        "SELECT count(*) FROM attempts WHERE profile = ? AND sequence >= ?
         AND lesson = ? AND step = ? AND outcome = 'passed'",
    )?
    .query_row(
        params![profile, since.bounded().0 * 1000, lesson, step],
        |row| row.get(0),
    )
}

pub(super) fn exist_for(db: &Connection, profile: ProfileId) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM attempts WHERE profile = ?")?
        .exists([profile])
}

/// The profile's log, oldest first.
pub(super) fn all(db: &Connection, profile: ProfileId) -> Result<Vec<StoredAttempt>> {
    db.prepare_cached(
        "SELECT sequence, id, at, lesson, step, outcome, answer, reason, cards
         FROM attempts WHERE profile = ? ORDER BY sequence, id",
    )?
    .query_map([profile], from_row)?
    .collect()
}

/// The part of the log between two times, oldest first.
pub(super) fn between(
    db: &Connection,
    profile: ProfileId,
    from: Time,
    to: Time,
) -> Result<Vec<StoredAttempt>> {
    // `sequence` is never less than the time in milliseconds, and it is what the index holds.
    db.prepare_cached(
        "SELECT sequence, id, at, lesson, step, outcome, answer, reason, cards FROM attempts
         WHERE profile = ?1 AND sequence >= ?2 * 1000 AND at BETWEEN ?2 AND ?3
         ORDER BY sequence, id",
    )?
    .query_map(params![profile, from.0, to.0], from_row)?
    .collect()
}

/// Drops the rows that damage has made unreadable. Only for a salvaged copy.
pub(super) fn delete_unreadable(db: &Connection) -> Result<()> {
    db.execute_batch("DELETE FROM attempts WHERE outcome NOT IN ('passed', 'wrong', 'hinted', 'skipped', 'seen')")
}

fn from_row(row: &Row) -> Result<StoredAttempt> {
    Ok(StoredAttempt {
        sequence: row.get::<_, i64>(0)?.clamp(0, MAX_SEQUENCE),
        id: row.get(1)?,
        at: Time(row.get(2)?).bounded().0,
        lesson: row.get(3)?,
        step: row.get(4)?,
        outcome: row.get(5)?,
        answer: row.get(6)?,
        reason: row.get(7)?,
        cards: serde_json::from_str(&row.get::<_, String>(8)?).unwrap_or_default(),
    })
}

pub(super) fn mistakes(db: &Connection, profile: ProfileId) -> Result<Vec<WrongAnswerCount>> {
    db.prepare_cached(
        "SELECT lesson, step, reason, answer, count(*) FROM attempts
         WHERE profile = ? AND outcome = 'wrong'
         GROUP BY 1, 2, 3, 4 ORDER BY 5 DESC, 1, 2, 3, 4",
    )?
    .query_map([profile], |row| {
        Ok(WrongAnswerCount {
            lesson: printable(row.get(0)?),
            step: printable(row.get(1)?),
            reason: row.get::<_, Option<String>>(2)?.map(printable),
            answer: printable(row.get(3)?),
            count: row.get::<_, u32>(4)? as usize,
        })
    })?
    .collect()
}
