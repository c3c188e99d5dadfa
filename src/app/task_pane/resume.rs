//! A task's bookmark, and the way back to it.

use super::slow_work::{GivenAnswer, SlowWork};
use super::{TaskPane, if_worded};
use crate::app::bookmark::{AsText, TaskBookmark, TaskEvent};
use crate::app::context::Context;
use crate::notation::write_fen;
use crate::tutor::{Answer, Expects};

impl TaskPane {
    pub(in crate::app) fn bookmark(&self) -> TaskBookmark {
        let pending = self.slow_work.as_ref().and_then(SlowWork::answer);
        TaskBookmark {
            identity: self.identity(),
            events: self.log.events().to_vec(),
            pending: pending.cloned().map(AsText),
            needed_help: self.needed_help,
            misses: self.misses,
            was_told_answer: self.was_told_answer,
            lists_spellings: self.lists_spellings,
        }
    }

    /// A drill has no fingerprint, so its position stands for it.
    fn identity(&self) -> String {
        let step = self.step();
        format!("{:x} {}", step.fingerprint, write_fen(step.game.position()))
    }

    /// Brings a fresh pane to the bookmark, and records nothing. A task that has been edited since
    /// stays fresh.
    pub(in crate::app) fn resume(&mut self, saved: &TaskBookmark, cx: &mut Context) {
        if saved.identity != self.identity() {
            return;
        }
        for event in &saved.events {
            match event {
                TaskEvent::Advance(answers) | TaskEvent::Try(answers) => {
                    self.answer_again(answers.iter().map(|it| it.0.clone()).collect(), cx);
                }
                TaskEvent::Hint => self.hint_again(cx),
            }
        }
        self.needed_help = saved.needed_help;
        self.misses = saved.misses;
        self.was_told_answer = saved.was_told_answer;
        self.lists_spellings = saved.lists_spellings;
        if let Some(AsText(answer)) = saved.pending.clone() {
            let given = self.given(vec![answer.clone()]);
            let view = self.view(cx);
            self.slow_work = Some(SlowWork::verdict(self.take_session(), answer, given, view));
        }
    }

    fn given(&self, answers: Vec<Answer>) -> GivenAnswer {
        GivenAnswer {
            text: answers.first().map(Answer::line).unwrap_or_default(),
            answers,
            before: self.session.game().clone(),
            was_dragged: false,
        }
    }

    fn answer_again(&mut self, answers: Vec<Answer>, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        let given = self.given(answers);
        let at_once = match &given.answers[..] {
            [answer] => self.session.answer_at_once(answer),
            _ => None,
        };
        let verdict = at_once.unwrap_or_else(|| self.session.answer_each(&given.answers));
        self.show_verdict(&verdict, &given, cx);
    }

    fn hint_again(&mut self, cx: &Context) {
        self.log.note_hint();
        let has_own_hint = if_worded(&self.step().hint, cx).is_some();
        let hint = if self.session.expects() == Expects::Nothing {
            self.session.how_to_answer().into()
        } else {
            self.session.hint(has_own_hint)
        };
        self.show_hint(hint);
    }
}
