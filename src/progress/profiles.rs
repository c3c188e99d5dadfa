//! The table of learners.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, ToSql, params};

use super::names::{self, NameError};

/// Random, so that an id held by a running tutor never comes to mean another learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ProfileId(i64);

/// A learner. The empty name is the unnamed default profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub id: ProfileId,
    pub name: String,
}

impl ProfileId {
    /// Holds the settings of the data folder as a whole. No learner's id is negative.
    pub(super) const FOLDER: ProfileId = ProfileId(-1);
}

impl std::fmt::Display for ProfileId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl ToSql for ProfileId {
    fn to_sql(&self, slot: Assign) -> Result<()> {
        self.0.to_sql(slot)
    }
}

impl FromSql for ProfileId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(ProfileId)
    }
}

fn from_row(row: &Row) -> Result<Profile> {
    Ok(Profile {
        id: row.get(0)?,
        name: names::printable(row.get(1)?),
    })
}

pub(super) fn all(db: &Connection) -> Result<Vec<Profile>> {
    db.prepare_cached("SELECT id, name FROM profiles ORDER BY folded")?
        .query_map([], from_row)?
        .collect()
}

pub(super) fn get(db: &Connection, id: ProfileId) -> Result<Option<Profile>> {
    db.prepare_cached("SELECT id, name FROM profiles WHERE id = ?")?
        .query_row([id], from_row)
        .optional()
}

pub(super) fn find(db: &Connection, name: &str) -> Result<Option<Profile>> {
    db.prepare_cached("SELECT id, name FROM profiles WHERE folded = ?")?
        .query_row([names::fold(name)], from_row)
        .optional()
}

pub(super) fn chosen(db: &Connection) -> Result<Option<Profile>> {
    db.prepare_cached("SELECT id, name FROM profiles WHERE chosen")?
        .query_row([], from_row)
        .optional()
}

/// The chosen profile, else the unnamed one.
pub(super) fn current(db: &Connection) -> Result<Option<Profile>> {
    match chosen(db)? {
        Some(chosen) => Ok(Some(chosen)),
        None => find(db, ""),
    }
}

pub(super) fn choose(db: &Connection, id: ProfileId) -> Result<()> {
    if get(db, id)?.is_some() {
        let only_changes = "UPDATE profiles SET chosen = (id = ?1) WHERE chosen != (id = ?1)";
        db.execute(only_changes, [id])?;
    }
    Ok(())
}

pub(super) fn find_or_create(db: &Connection, name: &str) -> Result<Profile> {
    if let Some(profile) = find(db, name)? {
        return Ok(profile);
    }
    db.query_row(
        "INSERT INTO profiles (id, name, folded) VALUES (random() & 0x7fffffffffff, ?, ?)
         RETURNING id, name",
        [name, &names::fold(name)],
        from_row,
    )
}

/// Puts a lost profile back, unless its id or its name is in use. Returns true if it did.
pub(super) fn restore(db: &Connection, id: ProfileId, name: &str) -> Result<bool> {
    let insert = "INSERT OR IGNORE INTO profiles (id, name, folded) VALUES (?, ?, ?)";
    Ok(db.execute(insert, params![id, name, names::fold(name)])? > 0)
}

/// Makes a deleted profile again under its old id, and returns it. If another profile has taken
/// its name, it gets a number. Returns `None` if the profile exists.
pub(super) fn restore_if_deleted(
    db: &Connection,
    id: ProfileId,
    old_name: &str,
) -> Result<Option<Profile>> {
    if get(db, id)?.is_some() {
        return Ok(None);
    }
    let mut name = old_name.to_owned();
    let mut number = 1;
    while !restore(db, id, &name)? {
        number += 1;
        name = names::numbered(old_name, number);
    }
    Ok(Some(Profile { id, name }))
}

/// Returns why the name was refused, or `None` if the profile now has it.
pub(super) fn rename(db: &Connection, id: ProfileId, name: &str) -> Result<Option<NameError>> {
    if find(db, name)?.is_some_and(|holder| holder.id != id) {
        return Ok(Some(NameError::Taken));
    }
    // The default profile is current without being chosen, and must stay so under its new name.
    if current(db)?.is_some_and(|current| current.id == id) {
        choose(db, id)?;
    }
    db.execute(
        "UPDATE profiles SET name = ?, folded = ? WHERE id = ?",
        params![name, names::fold(name), id],
    )?;
    Ok(None)
}

pub(super) fn delete(db: &Connection, id: ProfileId) -> Result<()> {
    // A pupil's name and answers should not linger in the file's free pages.
    db.pragma_update(None, "secure_delete", true)?;
    for table in ["settings", "attempts", "steps", "cards", "games"] {
        db.execute(&format!("DELETE FROM {table} WHERE profile = ?"), [id])?;
    }
    db.execute("DELETE FROM profiles WHERE id = ?", [id])?;
    Ok(())
}
