//! From what the learner asks for to a round. Playing it and printing it start from the same list of drills.

use std::rc::Rc;

use super::mistakes;
use super::placement;
use super::round::{RoundKind, RoundOptions, RoundOrigin, RoundScreen};
use super::skill_progress::SkillProgress;
use super::summary::FurtherRound;
use crate::app::bookmark::{AsText, RoundBookmark, RoundPlan, RoundTopic};
use crate::app::chosen_skills;
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::lesson::{Lesson, Step};
use crate::phrase::Phrase;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::placement::PlacementTest;
use crate::tutor::drills::{self, Drill, DrillSpec};

/// How many drills a round has, unless told otherwise.
pub(crate) const DRILLS_PER_ROUND: usize = 10;
/// No round is longer, so a bookmark that says otherwise is damaged.
const MOST_DRILLS: usize = 10_000;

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

    /// None for a topic that is not a round of drills.
    fn plan(&self, cx: &Context) -> Option<RoundPlan> {
        let topic = match self.topic {
            Topic::Due => RoundTopic::Due,
            Topic::Mixed => RoundTopic::Mixed,
            Topic::Card(card) => RoundTopic::Card(AsText(card)),
            Topic::MixedTactics => RoundTopic::MixedTactics,
            Topic::Exam => RoundTopic::Exam,
            Topic::Placement | Topic::OwnMistakes => return None,
        };
        Some(RoundPlan::new(topic, self.seed, self.count, self.level, cx))
    }

    pub(crate) fn drill_specs(&self, cx: &Context) -> Vec<DrillSpec> {
        if self.topic == Topic::Placement {
            return PlacementTest::without_a_miss(self.seed);
        }
        self.plan(cx).map_or(Vec::new(), |plan| plan.drill_specs())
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
        match self.topic {
            Topic::Placement => return Some(placement::open(self.seed, cx)),
            Topic::OwnMistakes => {
                let chosen = SkillProgress::of(cx).mistakes_to_practise(self.count);
                return mistakes::open(chosen, cx);
            }
            Topic::Card(Card::Skill(skill)) => chosen_skills::note_chosen(skill, cx),
            _ => {}
        }
        open_round(self.plan(cx)?, &RoundBookmark::default(), cx)
    }
}

pub(in crate::app) fn reopen_round(
    plan: &RoundPlan,
    saved: &RoundBookmark,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    if plan.count > MOST_DRILLS {
        return None;
    }
    open_round(plan.clone(), saved, cx)
}

fn open_round(plan: RoundPlan, saved: &RoundBookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let (topic, title) = match plan.topic {
        RoundTopic::Due => (Topic::Due, phrase!("practice-review")),
        RoundTopic::Mixed => (Topic::Mixed, phrase!("practice-mixed")),
        RoundTopic::Card(AsText(card)) => (Topic::Card(card), card.skill().label()),
        RoundTopic::MixedTactics => (Topic::MixedTactics, phrase!("practice-mixed-tactics")),
        RoundTopic::Exam => (Topic::Exam, phrase!("practice-exam")),
    };
    let kind = match topic {
        Topic::Exam => RoundKind::Exam(further_rounds()),
        Topic::Card(card) => RoundKind::Practice(Some(card)),
        _ => RoundKind::Practice(None),
    };
    let request = PracticeRequest {
        topic,
        seed: plan.seed,
        count: plan.count,
        level: plan.asked_level,
    };
    let specs_left = plan.drill_specs().get(saved.earlier.len()..)?.to_vec();
    let options = RoundOptions {
        origin: Some(RoundOrigin::Plan(plan)),
        title,
        kind,
        again: Some(Rc::new(move |cx| request.open_another(cx))),
    };
    RoundScreen::open_at(
        options,
        specs_left.into_iter().map(DrillSpec::make),
        saved,
        cx,
    )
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
            origin: None,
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
    reopen_second_tries(steps, lesson, fresh_seed(cx), &RoundBookmark::default(), cx)
}

pub(in crate::app) fn reopen_second_tries(
    steps: Vec<Step>,
    lesson: &Lesson,
    seed: u64,
    saved: &RoundBookmark,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let ids = steps.iter().map(|step| step.id.clone()).collect();
    let mut seeds = fastrand::Rng::with_seed(seed);
    let seeded: Vec<(Step, u64)> = steps
        .into_iter()
        .map(|step| (step, seeds.u64(..)))
        .collect();
    let key = lesson.key.clone();
    let drills = seeded
        .into_iter()
        .skip(saved.earlier.len())
        .map(move |(step, seed)| drills::second_try(step, &key, seed));
    let options = RoundOptions {
        origin: Some(RoundOrigin::SecondTries { steps: ids, seed }),
        title: phrase!("second-try-title", lesson = lesson.title.clone()),
        kind: RoundKind::SecondTries,
        again: None,
    };
    RoundScreen::open_at(options, drills, saved, cx)
}

pub(in crate::app) fn open_placement(cx: &mut Context) -> Box<dyn Screen> {
    placement::open(fresh_seed(cx), cx)
}

fn fresh_seed(cx: &mut Context) -> u64 {
    cx.now.time.0.unsigned_abs().rotate_left(20) ^ cx.fresh_number()
}
