//! Keeps the step summaries and the cards in line with the log of attempts.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result};

use super::attempts::{self, StepAttempt, StoredAttempt};
use super::profiles::{self, ProfileId};
use super::time::Time;
use super::{cards, steps};

/// Does nothing if the profile does not exist.
pub(super) fn record(db: &Connection, profile: ProfileId, attempt: &StepAttempt) -> Result<()> {
    if profiles::get(db, profile)?.is_none() {
        return Ok(());
    }
    let entry = attempts::next_entry(db, profile, attempt)?;
    attempts::insert(db, profile, &entry)?;
    apply(db, profile, &entry)
}

/// Computes the step summaries and cards again from the log, as after a merge or a repair.
pub(super) fn rebuild(db: &Connection, profile: ProfileId) -> Result<()> {
    db.execute("DELETE FROM steps WHERE profile = ?", [profile])?;
    db.execute("DELETE FROM cards WHERE profile = ?", [profile])?;
    for entry in attempts::all(db, profile)? {
        apply(db, profile, &entry)?;
    }
    Ok(())
}

fn apply(db: &Connection, profile: ProfileId, entry: &StoredAttempt) -> Result<()> {
    let at = Time(entry.at);
    let mut summary = steps::load(db, profile, &entry.lesson, &entry.step)?;
    let rating = summary.add(entry.outcome, at);
    steps::save(db, profile, &entry.lesson, &entry.step, summary)?;
    let Some(rating) = rating else {
        return Ok(());
    };
    for card in BTreeSet::from_iter(&entry.cards) {
        let mut memory = cards::load(db, profile, card)?;
        memory.review(rating, at);
        cards::save(db, profile, card, &memory)?;
    }
    Ok(())
}
