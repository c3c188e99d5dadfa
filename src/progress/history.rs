//! Keeps the step summaries and the cards in line with the log of attempts.

use std::collections::{BTreeSet, HashMap};

use rs_fsrs::Rating;
use rusqlite::{Connection, Result};

use super::attempts::{self, StepAttempt, StoredAttempt};
use super::editions::{self, Editions};
use super::profiles::{self, ProfileId};
use super::steps::StepSummary;
use super::time::Time;
use super::{cards, steps};

/// Does nothing if the profile does not exist.
pub(super) fn record(db: &Connection, profile: ProfileId, attempt: &StepAttempt) -> Result<()> {
    if profiles::get(db, profile)?.is_none() {
        return Ok(());
    }
    let mut entry = attempts::next_entry(db, profile, attempt)?;
    // Even if the clock has been set back, the attempt belongs to the edition opened last.
    let edition_start = editions::latest_start(db, profile, &attempt.lesson)?;
    entry.sequence = entry
        .sequence
        .max(edition_start.min(attempts::MAX_SEQUENCE));
    attempts::insert(db, profile, &entry)?;
    apply(db, profile, &entry)
}

/// Computes the step summaries and cards again from the log, as after a merge or a repair.
pub(super) fn rebuild(db: &Connection, profile: ProfileId) -> Result<()> {
    db.execute("DELETE FROM steps WHERE profile = ?", [profile])?;
    db.execute("DELETE FROM cards WHERE profile = ?", [profile])?;
    let editions = Editions::load(db, profile)?;
    let mut outdated = HashMap::<(String, String), StepSummary>::new();
    for entry in attempts::all(db, profile)? {
        if editions.is_outdated(&entry) {
            // It no longer solves its step, but is still evidence about the rules.
            let key = (entry.lesson.clone(), entry.step.clone());
            let rating = outdated
                .entry(key)
                .or_default()
                .add(entry.outcome, Time(entry.at));
            review_cards(db, profile, &entry, rating)?;
        } else {
            apply(db, profile, &entry)?;
        }
    }
    Ok(())
}

fn apply(db: &Connection, profile: ProfileId, entry: &StoredAttempt) -> Result<()> {
    let at = Time(entry.at);
    let mut summary = steps::load(db, profile, &entry.lesson, &entry.step)?;
    let rating = summary.add(entry.outcome, at);
    steps::save(db, profile, &entry.lesson, &entry.step, summary)?;
    review_cards(db, profile, entry, rating)
}

fn review_cards(
    db: &Connection,
    profile: ProfileId,
    entry: &StoredAttempt,
    rating: Option<Rating>,
) -> Result<()> {
    let Some(rating) = rating else {
        return Ok(());
    };
    for card in BTreeSet::from_iter(&entry.cards) {
        let mut memory = cards::load(db, profile, card)?;
        memory.review(rating, Time(entry.at));
        cards::save(db, profile, card, &memory)?;
    }
    Ok(())
}
