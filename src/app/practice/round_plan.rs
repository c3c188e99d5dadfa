//! From the learner's progress to a plan, and from the plan to the round's drills.

use std::collections::BTreeMap;

use super::skill_progress::SkillProgress;
use crate::app::bookmark::{AsText, RoundPlan, RoundTopic};
use crate::app::context::Context;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::plan::{self, Learner};
use crate::tutor::drills::{DrillSpec, LEVELS};

impl RoundPlan {
    /// With no `asked_level`, each skill is asked at the learner's own.
    pub(super) fn new(
        topic: RoundTopic,
        seed: u64,
        count: usize,
        asked_level: Option<u8>,
        cx: &Context,
    ) -> RoundPlan {
        let progress = SkillProgress::of(cx);
        let mut cards = match topic {
            RoundTopic::Due => progress.due(),
            RoundTopic::Mixed => progress.known(),
            _ => Vec::new(),
        };
        cards.truncate(count);
        let mut levels = BTreeMap::new();
        for &skill in Skill::ALL {
            let level = progress.level(skill);
            if level > 1 {
                levels.insert(skill.id().into(), level);
            }
        }
        let mut lessons_met = BTreeMap::new();
        for skill in cards.iter().copied().map(Card::skill) {
            let lessons = cx.catalog.course().iter().map(|entry| entry.key.clone());
            lessons_met.entry(skill.id().into()).or_insert_with(|| {
                lessons
                    .filter(|lesson| plan::asks_about(skill, lesson))
                    .filter(|lesson| progress.has_met(skill, lesson))
                    .collect()
            });
        }
        RoundPlan {
            topic,
            seed,
            count,
            asked_level,
            levels,
            cards: cards.into_iter().map(AsText).collect(),
            lessons_met,
        }
    }

    pub(super) fn drill_specs(&self) -> Vec<DrillSpec> {
        let RoundPlan { seed, count, .. } = *self;
        let level_of = |skill| match self.asked_level {
            Some(level) => level.min(LEVELS),
            None => self.level(skill),
        };
        match self.topic {
            RoundTopic::Due | RoundTopic::Mixed => {
                let cards: Vec<Card> = self.cards.iter().map(|card| card.0).collect();
                plan::review(&cards, self, count, seed)
            }
            RoundTopic::Card(AsText(card)) => {
                plan::round(card, level_of(card.skill()), count, seed)
            }
            RoundTopic::MixedTactics => plan::mixed_tactics(level_of, count, seed),
            RoundTopic::Exam => plan::exam(seed),
        }
    }
}

impl Learner for RoundPlan {
    fn level(&self, skill: Skill) -> u8 {
        self.levels.get(skill.id()).map_or(1, |&it| it.min(LEVELS))
    }

    fn has_met(&self, skill: Skill, lesson: &str) -> bool {
        let met = self.lessons_met.get(skill.id());
        met.is_some_and(|lessons| lessons.iter().any(|it| it == lesson))
    }
}
