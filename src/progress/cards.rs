//! The table of cards: one for each rule that a learner has met.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::names::printable;
use super::profiles::ProfileId;
use super::schedule::MemoryState;
use super::time::Time;

/// How well a learner knows one rule.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CardState {
    pub id: String,
    pub due: Time,
    /// From 0 to 1. Grows with spaced passes, fades with time and drops at a mistake.
    pub strength: f64,
    /// Every pass and mistake.
    pub reviews: u32,
    /// The times that the rule was broken, a run of mistakes counting once.
    pub lapses: u32,
}

/// The column `owed` holds [`MemoryState::needs_relearning`].
const SELECT: &str = "SELECT stability, difficulty, reviewed, due, owed, reviews, lapses, id
                      FROM cards WHERE profile = ?";

fn from_row(row: &Row) -> Result<MemoryState> {
    Ok(MemoryState {
        stability: row.get(0)?,
        difficulty: row.get(1)?,
        reviewed: Time(row.get(2)?).bounded(),
        due: Time(row.get(3)?),
        needs_relearning: row.get(4)?,
        reviews: row.get(5)?,
        lapses: row.get(6)?,
    })
}

pub(super) fn load(db: &Connection, profile: ProfileId, id: &str) -> Result<MemoryState> {
    db.prepare_cached(&format!("{SELECT} AND id = ?"))?
        .query_row(params![profile, id], from_row)
        .optional()
        .map(Option::unwrap_or_default)
}

pub(super) fn save(
    db: &Connection,
    profile: ProfileId,
    id: &str,
    memory: &MemoryState,
) -> Result<()> {
    db.prepare_cached("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
        .execute(params![
            profile,
            id,
            memory.stability,
            memory.difficulty,
            memory.reviewed.0,
            memory.due.0,
            memory.needs_relearning,
            memory.reviews,
            memory.lapses,
        ])?;
    Ok(())
}

pub(super) fn all(db: &Connection, profile: ProfileId, now: Time) -> Result<Vec<CardState>> {
    db.prepare_cached(&format!("{SELECT} ORDER BY id"))?
        .query_map([profile], |row| {
            let memory = from_row(row)?;
            Ok(CardState {
                id: printable(row.get(7)?),
                due: memory.due_seen_from(now),
                strength: memory.strength(now),
                reviews: memory.reviews,
                lapses: memory.lapses,
            })
        })?
        .collect()
}
