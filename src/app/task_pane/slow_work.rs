//! A verdict or a hint that takes a long search. The session goes to another thread for it.

use std::iter;
use std::task::Poll;

use crate::app::background::{Background, POLL};
use crate::app::context::Context;
use crate::app::view::{Block, Tone, View};
use crate::rules::Game;
use crate::tutor::{Answer, Explanation, StepSession, Verdict};

/// A verdict, with what is needed to store it and show it.
pub(super) struct JudgedAnswer {
    pub(super) verdict: Verdict,
    pub(super) given: GivenAnswer,
}

/// How an answer was given.
pub(super) struct GivenAnswer {
    /// The answer as it is stored.
    pub(super) text: String,
    /// None if a typed line could not be read, and several if it named several squares.
    pub(super) answers: Vec<Answer>,
    /// The game before the answer.
    pub(super) before: Game,
    pub(super) was_dragged: bool,
}

pub(super) enum WorkResult {
    Verdict(JudgedAnswer),
    Hint(Explanation),
}

pub(super) struct SlowWork {
    result: Background<(StepSession, WorkResult)>,
    /// None for a hint.
    answer: Option<Answer>,
    /// The step as it looked when the work began.
    view: View,
}

impl SlowWork {
    pub(super) fn verdict(
        mut session: StepSession,
        answer: Answer,
        given: GivenAnswer,
        view: View,
    ) -> SlowWork {
        let pending = answer.clone();
        let work = move || {
            let verdict = session.answer(&answer);
            (
                session,
                WorkResult::Verdict(JudgedAnswer { verdict, given }),
            )
        };
        SlowWork {
            result: Background::start(iter::once_with(work)),
            answer: Some(pending),
            view,
        }
    }

    pub(super) fn hint(mut session: StepSession, has_own_hint: bool, view: View) -> SlowWork {
        let work = move || {
            let hint = session.hint(has_own_hint);
            (session, WorkResult::Hint(hint))
        };
        SlowWork {
            result: Background::start(iter::once_with(work)),
            answer: None,
            view,
        }
    }

    pub(super) fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The session back again, with the result. It waits as long as the front end allows.
    pub(super) fn wait(&self, cx: &Context) -> Poll<Option<(StepSession, WorkResult)>> {
        self.result.wait(cx)
    }

    /// The step with a notice, and without the means to answer.
    pub(super) fn view(&self) -> View {
        let mut view = self.view.clone();
        view.feedback = vec![Block::new(Tone::Faint, phrase!("one-moment"))];
        view.items.clear();
        view.buttons.clear();
        view.commands.clear();
        if let Some(board) = &mut view.board {
            board.interactive = false;
        }
        view.wake = Some(POLL);
        view.busy = true;
        view.refuses_answers = true;
        view
    }
}
