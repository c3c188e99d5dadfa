//! From what the learner asks for to a round. Playing it and printing it start from the same list of drills.

use std::rc::Rc;

use super::mistakes;
use super::round::{RoundOptions, RoundScreen};
use super::skill_progress::{self, SkillProgress};
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::phrase::Phrase;
use crate::tutor::cards::Card;
use crate::tutor::drills::plan::{self, Learner};
use crate::tutor::drills::{Drill, DrillSpec};

/// How many drills a round has, unless told otherwise.
pub(crate) const DRILLS_PER_ROUND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Due,
    /// The weakest of all that has been met, due or not.
    Mixed,
    Card(Card),
    Exam,
    /// Positions from the learner's own games. They are not drills.
    OwnMistakes,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PracticeRequest {
    pub(crate) topic: Topic,
    pub(crate) seed: u64,
    pub(crate) count: usize,
    /// With none, the learner's own.
    pub(crate) level: Option<u8>,
}

impl PracticeRequest {
    pub(super) fn new(topic: Topic, cx: &mut Context) -> PracticeRequest {
        let seed = cx.now.time.0.unsigned_abs().rotate_left(20) ^ cx.fresh_number();
        PracticeRequest {
            topic,
            seed,
            count: DRILLS_PER_ROUND,
            level: None,
        }
    }

    pub(crate) fn drill_specs(&self, cx: &Context) -> Vec<DrillSpec> {
        let progress = SkillProgress::of(cx);
        let PracticeRequest { seed, count, .. } = *self;
        match self.topic {
            Topic::Due => plan::review(&progress.due(), &progress, count, seed),
            Topic::Mixed => plan::review(&progress.known(), &progress, count, seed),
            Topic::Card(card) => plan::round(
                card,
                self.level.unwrap_or_else(|| progress.level(card.skill())),
                count,
                seed,
            ),
            Topic::Exam => plan::exam(seed),
            Topic::OwnMistakes => Vec::new(),
        }
    }

    /// A round like this one with new drills, or a mixed one if nothing is due any more.
    fn open_another(self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let seed = fastrand::Rng::with_seed(self.seed).u64(..);
        let same = PracticeRequest { seed, ..self };
        let mixed = PracticeRequest {
            topic: Topic::Mixed,
            ..same
        };
        same.open(cx).or_else(|| mixed.open(cx))
    }

    /// None if there is nothing to ask, as when nothing is due.
    pub(crate) fn open(self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let drill_specs = self.drill_specs(cx);
        let title = match self.topic {
            Topic::Due => phrase!("practice-review"),
            Topic::Mixed => phrase!("practice-mixed"),
            Topic::Card(card) => card.skill().label(),
            Topic::Exam => phrase!("practice-exam"),
            Topic::OwnMistakes => {
                let chosen = SkillProgress::of(cx).mistakes_to_practise(self.count);
                return mistakes::open(chosen, cx);
            }
        };
        if let Topic::Card(Card::Skill(skill)) = self.topic {
            skill_progress::note_chosen(skill, cx);
        }
        let options = RoundOptions {
            title,
            is_exam: self.topic == Topic::Exam,
            again: Some(Rc::new(move |cx| self.open_another(cx))),
        };
        RoundScreen::open(options, drill_specs.into_iter().map(DrillSpec::make), cx)
    }
}

pub(crate) fn open_puzzles(
    title: Phrase,
    puzzles: Vec<Drill>,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    RoundScreen::open(
        RoundOptions {
            title,
            is_exam: false,
            again: None,
        },
        puzzles.into_iter(),
        cx,
    )
}
