//! Folds one profile into another, and remembers its name for later merges.

use rusqlite::{Connection, Result};

use super::export::{ExportedProfile, MergeSummary};
use super::profiles::{self, Profile};
use super::{names, settings, unfinished_games};

pub(crate) const ALIAS_PREFIX: &str = "alias:";

/// The setting of a profile that this name has been joined to.
fn alias_key(name: &str) -> String {
    format!("{ALIAS_PREFIX}{}", names::fold(name))
}

/// `from` is deleted. Where both have a setting, that of `into` stays.
pub(super) fn join(db: &Connection, from: &Profile, into: &Profile) -> Result<MergeSummary> {
    for game in unfinished_games::newest_first(db, from.id)?.iter().rev() {
        unfinished_games::remove(db, from.id, game)?;
        unfinished_games::append(db, into.id, game)?;
    }
    let summary = ExportedProfile::load(db, from.id)?.merge_into(db, into.clone())?;
    for (key, value) in settings::all(db, from.id)? {
        if settings::get(db, into.id, &key)?.is_none() {
            settings::set(db, into.id, &key, &value)?;
        }
    }
    // Anyone may be the next unnamed learner.
    if !from.name.is_empty() {
        settings::set(db, into.id, &alias_key(&from.name), &from.name)?;
    }
    if profiles::current(db)?.is_some_and(|current| current.id == from.id) {
        profiles::choose(db, into.id)?;
    }
    profiles::delete(db, from.id)?;
    Ok(summary)
}

/// The profile of this name, else the one that the name was joined to, else a new one.
pub(super) fn profile_for_merge(db: &Connection, name: &str) -> Result<Profile> {
    if profiles::find(db, name)?.is_none() {
        for profile in profiles::all(db)? {
            if settings::get(db, profile.id, &alias_key(name))?.is_some() {
                return Ok(profile);
            }
        }
    }
    profiles::find_or_create(db, name)
}
