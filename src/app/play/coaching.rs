//! What the coach remembers from one move to the next, so that it says little and never repeats itself.

use super::session::GameSession;
use crate::app::context::Context;
use crate::app::lesson_progress::LessonProgress;
use crate::rules::{Move, Position};
use crate::tutor::Explanation;
use crate::tutor::coach::{Advice, AdviceOptions, GameHints, Oversight};

const OPENING_LESSON: &str = "opening";

#[derive(Default)]
pub(super) struct Coaching {
    knows_opening: bool,
    /// The move that the coach has warned of, and its advice.
    pub(super) warned_of: Option<(Move, Advice)>,
    /// The coach has asked whether to take the last move back.
    pub(super) offers_take_back: bool,
    /// The coach has had its say since a person last moved.
    pub(super) has_spoken: bool,
    /// For White and for Black, what their last move overlooked.
    pub(super) passed_over: [Option<Oversight>; 2],
    hints: Option<GivenHints>,
}

struct GivenHints {
    position: Position,
    hints: GameHints,
    given: usize,
}

impl Coaching {
    pub(super) fn new(cx: &Context) -> Coaching {
        let records = cx.store.lesson_records(cx.profile.id);
        let lesson = cx.catalog.find(OPENING_LESSON);
        Coaching {
            knows_opening: lesson.is_some_and(|it| LessonProgress::of(it, &records).is_complete()),
            ..Coaching::default()
        }
    }

    pub(super) fn options(&self, session: &GameSession, mv: Move) -> AdviceOptions {
        // The coach does not warn of its own advice.
        let is_hinted = self
            .hints
            .as_ref()
            .is_some_and(|it| it.position == *session.game.position() && it.hints.mv == mv);
        AdviceOptions {
            only_remarks: is_hinted || session.options.club || session.is_claiming,
            knows_opening: self.knows_opening,
            passed_over: self.passed_over[session.turn() as usize],
        }
    }

    pub(super) fn set_hints(&mut self, position: &Position, hints: GameHints) {
        self.hints = Some(GivenHints {
            position: *position,
            hints,
            given: 0,
        });
    }

    /// The last hint is repeated. None until the hints for this position have been found.
    pub(super) fn next_hint(&mut self, position: &Position) -> Option<Explanation> {
        let found = self.hints.as_mut().filter(|it| it.position == *position)?;
        let steps = &found.hints.steps;
        let hint = steps[found.given.min(steps.len() - 1)].clone();
        found.given += 1;
        Some(hint)
    }
}
