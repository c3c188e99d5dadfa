//! From what the learner asks for to a round. Playing it and printing it start from the same orders.

use std::rc::Rc;

use super::memory::{self, Memory};
use super::round::{Round, Sitting};
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::phrase::Phrase;
use crate::tutor::cards::Card;
use crate::tutor::drills::plan::{self, Learner};
use crate::tutor::drills::{Drill, DrillSpec};

/// How many drills a round has, unless told otherwise.
pub(crate) const ROUND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Due,
    /// The weakest of all that has been met, due or not.
    Mixed,
    Card(Card),
    Exam,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) topic: Topic,
    pub(crate) seed: u64,
    pub(crate) count: usize,
    /// With none, the learner's own.
    pub(crate) level: Option<u8>,
}

impl Request {
    pub(super) fn new(topic: Topic, cx: &mut Context) -> Request {
        let seed = cx.now.time.0.unsigned_abs().rotate_left(20) ^ cx.fresh_number();
        Request {
            topic,
            seed,
            count: ROUND,
            level: None,
        }
    }

    pub(crate) fn orders(&self, cx: &Context) -> Vec<DrillSpec> {
        let (memory, Request { seed, count, .. }) = (Memory::of(cx), *self);
        match self.topic {
            Topic::Due => plan::review(&memory.due(), &memory, count, seed),
            Topic::Mixed => plan::review(&memory.known(), &memory, count, seed),
            Topic::Card(card) => plan::round(
                card,
                self.level.unwrap_or_else(|| memory.level(card.skill())),
                count,
                seed,
            ),
            Topic::Exam => plan::exam(seed),
        }
    }

    /// None if there is nothing to ask, as when nothing is due.
    pub(crate) fn open(self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let orders = self.orders(cx);
        let title = match self.topic {
            Topic::Due => phrase!("practice-review"),
            Topic::Mixed => phrase!("practice-mixed"),
            Topic::Card(card) => card.skill().label(),
            Topic::Exam => phrase!("practice-exam"),
        };
        if let Topic::Card(Card::Skill(skill)) = self.topic {
            memory::note_chosen(skill, cx);
        }
        let again = move |cx: &mut Context| {
            let next = Request {
                seed: fastrand::Rng::with_seed(self.seed).u64(..),
                ..self
            };
            next.open(cx).or_else(|| {
                Request {
                    topic: Topic::Mixed,
                    ..next
                }
                .open(cx)
            })
        };
        let sitting = Sitting {
            title,
            is_exam: self.topic == Topic::Exam,
            again: Some(Rc::new(again)),
        };
        Round::open(sitting, orders.into_iter().map(DrillSpec::make), cx)
    }
}

pub(crate) fn open_puzzles(
    title: Phrase,
    puzzles: Vec<Drill>,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    Round::open(
        Sitting {
            title,
            is_exam: false,
            again: None,
        },
        puzzles.into_iter(),
        cx,
    )
}
