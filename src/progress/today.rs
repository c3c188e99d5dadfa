//! How each card has gone today, apart from how long it will be remembered.

use std::collections::{BTreeSet, HashMap};

use rusqlite::{Connection, Result};

use super::attempts::{self, AttemptOutcome, StoredAttempt};
use super::profiles::ProfileId;
use super::schedule::SAME_DAY;
use super::time::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DayScore {
    /// The tasks passed with no mistake and no hint.
    pub right: usize,
    pub tasks: usize,
}

/// By card, for the attempts that the schedule counts as made on the same day as `now`.
/// In the lessons named in `one_try`, a wrong answer ends its task.
pub(super) fn scores(
    db: &Connection,
    profile: ProfileId,
    now: Time,
    one_try: &[&str],
) -> Result<HashMap<String, DayScore>> {
    let now = now.bounded();
    let log = attempts::between(db, profile, Time(now.0 - SAME_DAY), now)?;
    let is_same_task = |earlier: &StoredAttempt, later: &StoredAttempt| {
        matches!(
            earlier.outcome,
            AttemptOutcome::Wrong | AttemptOutcome::Hinted
        ) && !one_try.contains(&earlier.lesson.as_str())
            && earlier.lesson == later.lesson
            && earlier.step == later.step
    };
    let mut scores = HashMap::<String, DayScore>::new();
    for task in log.chunk_by(is_same_task) {
        let is_right = task[0].outcome == AttemptOutcome::Passed;
        let cards: BTreeSet<&String> = task.iter().flat_map(|attempt| &attempt.cards).collect();
        for card in cards {
            let score = scores.entry(card.clone()).or_default();
            score.tasks += 1;
            score.right += usize::from(is_right);
        }
    }
    Ok(scores)
}
