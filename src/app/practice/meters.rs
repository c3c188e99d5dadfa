//! The two bars of a card: how it has gone today, and how well it will last.

use super::skill_progress::SkillProgress;
use crate::app::context::Context;
use crate::app::lesson_progress::LessonProgress;
use crate::app::view::Meter;
use crate::phrase::Phrase;
use crate::progress::{CardState, DayScore};
use crate::tutor::cards::Card;

const DAY: u64 = 24 * 3600;
/// The length of a strength meter.
const NOTCHES: usize = 10;

pub(super) fn today(score: DayScore) -> Meter {
    Meter {
        done: score.right,
        total: score.tasks,
    }
}

pub(super) fn lasting(state: Option<&CardState>) -> Meter {
    let strength = state.map_or(0.0, |state| state.strength);
    Meter {
        done: (strength * NOTCHES as f64).round() as usize,
        total: NOTCHES,
    }
}

/// When the card comes back, or why it has no date yet.
pub(super) fn next_review(card: Card, progress: &SkillProgress, cx: &Context) -> Phrase {
    let is_complete = |entry| LessonProgress::of(entry, progress.lesson_records()).is_complete();
    match progress.shown_state(card) {
        Some(state) if state.due > cx.now.time => {
            let days = state.due.0.abs_diff(cx.now.time.0).div_ceil(DAY);
            phrase!("mastery-days", days = days)
        }
        Some(_) => phrase!("mastery-due"),
        None if cx.catalog.find(card.lesson()).is_some_and(is_complete) => {
            phrase!("mastery-untested")
        }
        None => phrase!("mastery-new"),
    }
}
