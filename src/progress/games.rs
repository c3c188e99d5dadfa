//! The table of finished games.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Result, params};
use serde::{Deserialize, Serialize};

use super::attempts::MAX_SEQUENCE;
use super::profiles::ProfileId;
use super::time::Time;

/// A game that has ended. It may have come from another machine, so nothing in it is checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FinishedGame {
    /// Random. It identifies the game on every machine.
    pub id: i64,
    /// When it ended, in Unix seconds.
    pub at: i64,
    /// The position that it started from.
    pub fen: String,
    /// In UCI form, with spaces between.
    pub moves: String,
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub result: String,
    /// How it ended, such as `checkmate` or `resigned`.
    pub ending: String,
    /// The built-in opponent's level. With none, two people played.
    pub level: Option<u8>,
    /// The learner's side: `white` or `black`.
    pub side: String,
    pub mini: Option<String>,
    /// The time control, such as `15+10`.
    pub clock: Option<String>,
    pub broken_rules: Vec<BrokenRule>,
}

/// A move that was tried in a game and refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BrokenRule {
    /// The position in which it was tried. After a take-back, the game may never reach it.
    pub fen: String,
    /// What was tried, as an attempt's answer is stored: `e1g1`.
    pub answer: String,
    /// The id of the rule.
    pub reason: String,
}

/// A game with its place in the profile's list, as it is exported.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ListedGame {
    /// The time in milliseconds, raised where needed to follow the game before.
    pub sequence: i64,
    #[serde(flatten)]
    pub game: FinishedGame,
}

impl FromSql for FinishedGame {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

/// Adds the game as the profile's newest, even if the clock has been set back.
pub(super) fn append(db: &Connection, profile: ProfileId, game: &FinishedGame) -> Result<()> {
    let last: Option<i64> = db
        .prepare_cached("SELECT max(sequence) FROM games WHERE profile = ?")?
        .query_row([profile], |row| row.get(0))?;
    let after_last = last.map_or(0, |last| last.saturating_add(1));
    let at = Time(game.at).bounded().0;
    let listed = ListedGame {
        sequence: (at * 1000).max(after_last).min(MAX_SEQUENCE),
        game: FinishedGame { at, ..game.clone() },
    };
    insert(db, profile, &listed)?;
    Ok(())
}

/// Returns true if the game was new.
pub(super) fn insert(db: &Connection, profile: ProfileId, listed: &ListedGame) -> Result<bool> {
    let json = serde_json::to_string(&listed.game).expect("strings and integers always serialise");
    let sequence = listed.sequence.clamp(0, MAX_SEQUENCE);
    let added = db
        .prepare_cached(
            "INSERT OR IGNORE INTO games SELECT id, ?, ?, ? FROM profiles WHERE id = ?",
        )?
        .execute(params![listed.game.id, sequence, json, profile])?;
    Ok(added > 0)
}

pub(super) fn delete(db: &Connection, profile: ProfileId, id: i64) -> Result<()> {
    db.execute(
        "DELETE FROM games WHERE profile = ? AND id = ?",
        params![profile, id],
    )?;
    Ok(())
}

pub(super) fn newest_first(db: &Connection, profile: ProfileId) -> Result<Vec<ListedGame>> {
    db.prepare_cached(
        "SELECT sequence, game FROM games WHERE profile = ? ORDER BY sequence DESC, id DESC",
    )?
    .query_map([profile], |row| {
        Ok(ListedGame {
            sequence: row.get(0)?,
            game: row.get(1)?,
        })
    })?
    .collect()
}

pub(super) fn exist_for(db: &Connection, profile: ProfileId) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM games WHERE profile = ?")?
        .exists([profile])
}

/// Deletes the rows that damage has made unreadable. Only for a salvaged copy.
pub(super) fn delete_unreadable(db: &Connection) -> Result<()> {
    let mut unreadable: Vec<(ProfileId, i64)> = Vec::new();
    let mut select = db.prepare("SELECT profile, id, game FROM games")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        if row.get::<_, FinishedGame>(2).is_err() {
            unreadable.push((row.get(0)?, row.get(1)?));
        }
    }
    for (profile, id) in unreadable {
        delete(db, profile, id)?;
    }
    Ok(())
}
