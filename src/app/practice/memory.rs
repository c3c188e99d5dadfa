//! What the stored progress says about a learner's skills.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::app::context::Context;
use crate::progress::{CardState, LessonRecord};
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::LEVELS;
use crate::tutor::drills::plan::{self, Learner};

/// How many more passes than slips it takes to rise a level.
const PASSES_A_LEVEL: u32 = 5;
/// How many passes one lapse undoes.
const LAPSE_COST: u32 = 3;

pub(crate) struct Memory<'a> {
    cx: &'a Context,
    cards: Vec<(Card, CardState)>,
    /// Read only if a skill is due.
    lessons: OnceCell<HashMap<String, LessonRecord>>,
}

/// The setting that marks a skill which the learner has chosen to practise, lessons or no lessons.
fn chosen_key(skill: Skill) -> String {
    format!("practised:{}", skill.id())
}

pub(super) fn note_chosen(skill: Skill, cx: &Context) {
    cx.remember(&chosen_key(skill), Some("yes"));
}

impl Memory<'_> {
    pub(crate) fn of(cx: &Context) -> Memory<'_> {
        let stored = cx.store.cards(cx.profile.id, cx.now.time);
        let cards = stored.into_iter().filter_map(|state| Some((Card::from_id(&state.id)?, state))).collect();
        Memory { cx, cards, lessons: OnceCell::new() }
    }

    pub(crate) fn state(&self, card: Card) -> Option<&CardState> {
        self.cards.iter().find(|(known, _)| *known == card).map(|(_, state)| state)
    }

    /// Weakest first. A skill waits until one of its lessons has been met.
    pub(crate) fn due(&self) -> Vec<Card> {
        self.weakest_first(|state| state.due <= self.cx.now.time)
    }

    /// Everything that could be reviewed, due or not.
    pub(super) fn known(&self) -> Vec<Card> {
        self.weakest_first(|_| true)
    }

    fn weakest_first(&self, fits: impl Fn(&CardState) -> bool) -> Vec<Card> {
        let mut cards: Vec<_> =
            self.cards.iter().filter(|(card, state)| fits(state) && plan::is_met(*card, self)).collect();
        cards.sort_by(|(_, a), (_, b)| a.strength.total_cmp(&b.strength));
        cards.into_iter().map(|&(card, _)| card).collect()
    }
}

impl Learner for Memory<'_> {
    /// Rises with passes, but no higher than the memory's strength allows: cramming alone does not reach the top.
    fn level(&self, skill: Skill) -> u8 {
        let Some(state) = self.state(Card::Skill(skill)) else { return 1 };
        let earned = state.reviews.saturating_sub(state.lapses.saturating_mul(LAPSE_COST + 1)) / PASSES_A_LEVEL;
        let allowed = (state.strength * f64::from(LEVELS + 2)) as u32;
        1 + earned.min(allowed).min(u32::from(LEVELS) - 1) as u8
    }

    fn has_met(&self, skill: Skill, lesson: &str) -> bool {
        let lessons = self.lessons.get_or_init(|| self.cx.store.lesson_records(self.cx.profile.id));
        lessons.contains_key(lesson) || self.cx.setting(&chosen_key(skill)).is_some()
    }
}
