//! What the stored progress says about a learner's skills.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::app::activity;
use crate::app::chosen_skills::chosen_key;
use crate::app::context::Context;
use crate::app::review::own_mistakes::OwnMistake;
use crate::progress::{CardState, DayScore, LessonRecord};
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::LEVELS;
use crate::tutor::drills::plan::{self, Learner};

/// How many more passes than slips it takes to rise a level.
const PASSES_A_LEVEL: u32 = 5;
/// How many passes one lapse undoes.
const LAPSE_COST: u32 = 3;

/// Each part is read when first needed, so that the home screen pays only for what is due.
pub(crate) struct SkillProgress<'a> {
    cx: &'a Context,
    states: OnceCell<Vec<CardState>>,
    lessons: OnceCell<HashMap<String, LessonRecord>>,
    day_scores: OnceCell<HashMap<String, DayScore>>,
}

impl SkillProgress<'_> {
    pub(crate) fn of(cx: &Context) -> SkillProgress<'_> {
        SkillProgress {
            cx,
            states: OnceCell::new(),
            lessons: OnceCell::new(),
            day_scores: OnceCell::new(),
        }
    }

    fn states(&self) -> &[CardState] {
        self.states
            .get_or_init(|| self.cx.store.cards(self.cx.profile.id, self.cx.now.time))
    }

    pub(super) fn lesson_records(&self) -> &HashMap<String, LessonRecord> {
        self.lessons
            .get_or_init(|| self.cx.store.lesson_records(self.cx.profile.id))
    }

    /// The state to show. A task of another lesson may touch a skill in passing, but the skill has
    /// no strength to speak of until it has been taught or drilled.
    pub(crate) fn shown_state(&self, card: Card) -> Option<&CardState> {
        if self.is_begun(card) {
            self.state(card)
        } else {
            None
        }
    }

    fn is_begun(&self, card: Card) -> bool {
        let has_drilled = |activity: &str| {
            let record = self.lesson_records().get(activity);
            record.is_some_and(|record| record.steps.contains_key(card.id()))
        };
        let drills = [activity::PRACTICE, activity::EXAM, activity::PLACEMENT];
        plan::is_met(card, self) || drills.into_iter().any(has_drilled)
    }

    /// None if the card has not come up today.
    pub(crate) fn today(&self, card: Card) -> Option<DayScore> {
        self.shown_state(card)?;
        let scores = self.day_scores.get_or_init(|| {
            let one_try = [activity::EXAM, activity::PLACEMENT];
            let cx = self.cx;
            cx.store.day_scores(cx.profile.id, cx.now.time, &one_try)
        });
        scores.get(card.id()).copied()
    }

    pub(crate) fn state(&self, card: Card) -> Option<&CardState> {
        self.states().iter().find(|state| state.id == card.id())
    }

    /// Whether the learner has ever opened a round of this skill.
    pub(in crate::app) fn was_chosen(&self, skill: Skill) -> bool {
        self.cx.setting(&chosen_key(skill)).is_some()
    }

    /// Weakest first.
    pub(crate) fn due(&self) -> Vec<Card> {
        self.weakest_first(|state| state.due <= self.cx.now.time)
    }

    /// Everything that could be reviewed, due or not.
    pub(super) fn known(&self) -> Vec<Card> {
        self.weakest_first(|_| true)
    }

    pub(in crate::app) fn due_mistakes(&self) -> Vec<OwnMistake> {
        self.weakest_mistakes(|state| state.due <= self.cx.now.time)
    }

    /// The learner's own mistakes that are due or, if none is, the weakest of them all.
    pub(crate) fn mistakes_to_practise(&self, count: usize) -> Vec<OwnMistake> {
        let mut mistakes = self.due_mistakes();
        if mistakes.is_empty() {
            mistakes = self.weakest_mistakes(|_| true);
        }
        mistakes.truncate(count);
        mistakes
    }

    fn weakest_mistakes(&self, fits: impl Fn(&CardState) -> bool) -> Vec<OwnMistake> {
        let states = self.weakest_states(fits).into_iter();
        states.filter_map(OwnMistake::of_card).collect()
    }

    fn weakest_states(&self, fits: impl Fn(&CardState) -> bool) -> Vec<&CardState> {
        let mut states: Vec<&CardState> =
            self.states().iter().filter(|state| fits(state)).collect();
        states.sort_by(|a, b| a.strength.total_cmp(&b.strength));
        states
    }

    /// Leaves out a skill until the learner has begun one of its lessons or chosen to practise it.
    fn weakest_first(&self, fits: impl Fn(&CardState) -> bool) -> Vec<Card> {
        self.weakest_states(fits)
            .iter()
            .filter_map(|state| Card::from_id(&state.id))
            .filter(|&card| plan::is_met(card, self))
            .collect()
    }
}

impl Learner for SkillProgress<'_> {
    /// Rises with passes, but no higher than the memory's strength allows: cramming alone does not reach the top.
    fn level(&self, skill: Skill) -> u8 {
        let Some(state) = self.state(Card::Skill(skill)) else {
            return 1;
        };
        // `reviews` counts the lapses too, hence the one more.
        let earned = state
            .reviews
            .saturating_sub(state.lapses.saturating_mul(LAPSE_COST + 1))
            / PASSES_A_LEVEL;
        let allowed = (state.strength * f64::from(LEVELS + 2)) as u32;
        1 + earned.min(allowed).min(u32::from(LEVELS) - 1) as u8
    }

    fn has_met(&self, skill: Skill, lesson: &str) -> bool {
        self.lesson_records().contains_key(lesson) || self.was_chosen(skill)
    }
}
