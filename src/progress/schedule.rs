//! When a rule should come back: FSRS, adapted to a tutor that meets one rule many times a day.
//!
//! FSRS expects one review a day at most. So only the first pass of a day counts, and a run of
//! mistakes counts as one. A broken rule is due at once, and stays due until it is passed unaided.

use chrono::{DateTime, TimeDelta};
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed, State};

use super::time::{DAY, HOUR, Time};

/// "Tomorrow" starts this much early, so that a morning's practice can follow an afternoon's.
const DUE_EARLY_BY: i64 = 8 * HOUR;
/// Two reviews less than this far apart count as made on one day.
pub(super) const SAME_DAY: i64 = DAY - DUE_EARLY_BY;
const LONGEST_INTERVAL_DAYS: i32 = 365;
const LEAST_STABILITY: f64 = 0.1;
/// The stability, in days, that shows as half strength.
const HALF_STRENGTH: f64 = 5.0;
/// The published default weights of FSRS-5, which `rs-fsrs` does not export.
const FSRS_WEIGHTS: [f64; 19] = [
    0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824, 1.9813,
    0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
];

/// What is known of one learner's memory of one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MemoryState {
    /// Days until the chance of recall falls to 90%.
    pub stability: f64,
    pub difficulty: f64,
    /// The last review that FSRS counted.
    pub reviewed: Time,
    pub due: Time,
    /// The rule was broken and has not been put right since.
    pub needs_relearning: bool,
    pub reviews: u32,
    pub lapses: u32,
}

impl MemoryState {
    pub(super) fn review(&mut self, rating: Rating, at: Time) {
        if self.is_from_the_future(at) {
            self.reviewed = at;
            self.due = at;
        }
        let days = (at.0 - self.reviewed.0 + DUE_EARLY_BY).max(0) / DAY;
        let is_first_today = self.reviews == 0 || days > 0;
        match rating {
            Rating::Again => {
                if is_first_today || !self.needs_relearning {
                    self.apply_fsrs(rating, at, days);
                    self.lapses = self.lapses.saturating_add(1);
                }
                self.needs_relearning = true;
                self.due = at;
            }
            _ if is_first_today => {
                self.apply_fsrs(rating, at, days);
                self.schedule_next_review(at);
            }
            Rating::Good if self.needs_relearning => {
                self.stability = parameters().short_term_stability(self.stability, rating);
                self.schedule_next_review(at);
            }
            _ if !self.needs_relearning && self.due <= at => self.schedule_next_review(at),
            _ => {}
        }
        self.reviews = self.reviews.saturating_add(1);
    }

    /// The due time as seen from `now`. A clock set backwards must not hide a card.
    pub(super) fn due_seen_from(&self, now: Time) -> Time {
        if self.needs_relearning || self.is_from_the_future(now) {
            self.due.min(now)
        } else {
            self.due
        }
    }

    /// From 0 to 1: how durable the memory is, times the chance of recalling it now.
    pub(super) fn strength(&self, now: Time) -> f64 {
        let stability = self.stability.max(LEAST_STABILITY);
        let days = (now.bounded().0 - self.reviewed.0).max(0) as f64 / DAY as f64;
        let recall = Parameters::forgetting_curve(days, stability);
        let penalty = if self.needs_relearning { 0.5 } else { 1.0 };
        (1.0 - HALF_STRENGTH / (stability + HALF_STRENGTH)) * recall * penalty
    }

    /// True if the clock has been set back since the last review.
    fn is_from_the_future(&self, now: Time) -> bool {
        self.reviewed.0 > now.bounded().0 + DAY
    }

    fn apply_fsrs(&mut self, rating: Rating, at: Time, days: i64) {
        // A gap far beyond the schedule may be a wrong clock, and must not pass for mastery.
        let days = days.min((30.0 + 2.0 * self.stability) as i64).max(0);
        let card = Card {
            stability: self.stability,
            difficulty: self.difficulty,
            state: match self.reviews {
                0 => State::New,
                _ => State::Review,
            },
            last_review: DateTime::UNIX_EPOCH,
            ..Card::default()
        };
        let now = DateTime::UNIX_EPOCH + TimeDelta::days(days);
        let next = FSRS::new(parameters()).next(card, now, rating).card;
        let ceiling = match rating {
            Rating::Again if self.reviews > 0 => self.stability,
            _ => f64::from(LONGEST_INTERVAL_DAYS),
        };
        self.stability = next.stability.min(ceiling).max(LEAST_STABILITY);
        self.difficulty = next.difficulty;
        self.reviewed = at;
    }

    /// Makes the card due after the interval that its stability allows.
    fn schedule_next_review(&mut self, at: Time) {
        let days = parameters().next_interval(self.stability, 0) as i64;
        self.due = Time(at.0 + days * DAY - DUE_EARLY_BY);
        self.needs_relearning = false;
    }
}

/// Every field is given, because `Parameters::default` reads the clock and panics before 1970.
fn parameters() -> Parameters {
    Parameters {
        request_retention: 0.9,
        maximum_interval: LONGEST_INTERVAL_DAYS,
        w: FSRS_WEIGHTS,
        decay: Parameters::DECAY,
        factor: Parameters::FACTOR,
        enable_short_term: false,
        enable_fuzz: false,
        seed: Seed::String(String::new()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_weights_and_retention_are_the_librarys_defaults() {
        let ours = super::parameters();
        let defaults = rs_fsrs::Parameters::default();
        assert_eq!(ours.w, defaults.w);
        assert_eq!(ours.request_retention, defaults.request_retention);
    }
}
