//! From what the learner asks for to a round. Playing it and printing it start from the same list of drills.

use std::rc::Rc;

use super::mistakes;
use super::placement;
use super::round::{RoundKind, RoundOptions, RoundScreen};
use super::skill_progress::SkillProgress;
use super::summary::FurtherRound;
use crate::app::chosen_skills;
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::lesson::{Lesson, Step};
use crate::phrase::Phrase;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::placement::PlacementTest;
use crate::tutor::drills::plan::{self, Learner};
use crate::tutor::drills::{self, Drill, DrillSpec};

/// How many drills a round has, unless told otherwise.
pub(crate) const DRILLS_PER_ROUND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Due,
    /// The weakest of all that has been met, due or not.
    Mixed,
    Card(Card),
    /// Tactics, with no word of which is which.
    MixedTactics,
    Placement,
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
    pub(in crate::app) fn new(topic: Topic, cx: &mut Context) -> PracticeRequest {
        PracticeRequest {
            topic,
            seed: fresh_seed(cx),
            count: DRILLS_PER_ROUND,
            level: None,
        }
    }

    pub(crate) fn drill_specs(&self, cx: &Context) -> Vec<DrillSpec> {
        let progress = SkillProgress::of(cx);
        let PracticeRequest { seed, count, .. } = *self;
        let level_of = |skill| self.level.unwrap_or_else(|| progress.level(skill));
        match self.topic {
            Topic::Due => plan::review(&progress.due(), &progress, count, seed),
            Topic::Mixed => plan::review(&progress.known(), &progress, count, seed),
            Topic::Card(card) => plan::round(card, level_of(card.skill()), count, seed),
            Topic::MixedTactics => plan::mixed_tactics(level_of, count, seed),
            Topic::Placement => PlacementTest::without_a_miss(seed),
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
            Topic::MixedTactics => phrase!("practice-mixed-tactics"),
            Topic::Placement => return Some(placement::open(self.seed, cx)),
            Topic::Exam => phrase!("practice-exam"),
            Topic::OwnMistakes => {
                let chosen = SkillProgress::of(cx).mistakes_to_practise(self.count);
                return mistakes::open(chosen, cx);
            }
        };
        if let Topic::Card(Card::Skill(skill)) = self.topic {
            chosen_skills::note_chosen(skill, cx);
        }
        let kind = match self.topic {
            Topic::Exam => RoundKind::Exam(further_rounds()),
            Topic::Card(card) => RoundKind::Practice(Some(card)),
            _ => RoundKind::Practice(None),
        };
        let options = RoundOptions {
            title,
            kind,
            again: Some(Rc::new(move |cx| self.open_another(cx))),
        };
        RoundScreen::open(options, drill_specs.into_iter().map(DrillSpec::make), cx)
    }
}

fn further_rounds() -> Vec<FurtherRound> {
    let round = |title: Phrase, topic: Topic| FurtherRound {
        title,
        open: Rc::new(move |cx| PracticeRequest::new(topic, cx).open(cx)),
    };
    let of_skill = |skill: Skill| round(skill.label(), Topic::Card(Card::Skill(skill)));
    vec![
        of_skill(Skill::Threats),
        round(phrase!("practice-mixed-tactics"), Topic::MixedTactics),
        of_skill(Skill::MateInTwo),
    ]
}

pub(crate) fn open_puzzles(
    title: Phrase,
    puzzles: Vec<Drill>,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    RoundScreen::open(
        RoundOptions {
            title,
            kind: RoundKind::Practice(None),
            again: None,
        },
        puzzles.into_iter(),
        cx,
    )
}

/// Asks these tasks of a lesson once more, and then closes. None if there are none.
pub(in crate::app) fn open_second_tries(
    steps: Vec<Step>,
    lesson: &Lesson,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let mut seeds = fastrand::Rng::with_seed(fresh_seed(cx));
    let key = lesson.key.clone();
    let drills = steps
        .into_iter()
        .map(move |step| drills::second_try(step, &key, seeds.u64(..)));
    let options = RoundOptions {
        title: phrase!("second-try-title", lesson = lesson.title.clone()),
        kind: RoundKind::SecondTries,
        again: None,
    };
    RoundScreen::open(options, drills, cx)
}

pub(in crate::app) fn open_placement(cx: &mut Context) -> Box<dyn Screen> {
    placement::open(fresh_seed(cx), cx)
}

fn fresh_seed(cx: &mut Context) -> u64 {
    cx.now.time.0.unsigned_abs().rotate_left(20) ^ cx.fresh_number()
}
