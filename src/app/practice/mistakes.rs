//! A round of positions from the learner's own games.

use std::task::Poll;

use super::drill_view;
use super::summary;
use crate::app::activity;
use crate::app::background::Background;
use crate::app::bookmark::{AsText, Bookmark, DrillResult, MistakesBookmark};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::review::own_mistakes::{self, OwnMistake};
use crate::app::review::{MomentEvent, MomentPane};
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, View, place};
use crate::progress::{AttemptOutcome, StepAttempt};
use crate::tutor::review::Moment;

/// The name of this kind of practice, on the command line and in the store.
pub(crate) const MISTAKES: &str = "mistakes";

struct MistakeRoundScreen {
    /// The mistakes of this round, and in the same order what the coach now makes of each.
    mistakes: Vec<OwnMistake>,
    search: Background<Option<Moment>>,
    index: usize,
    /// None while the coach is still looking.
    pane: Option<MomentPane>,
    needed_help: bool,
    /// The indexes of the positions that were solved.
    passed: Vec<usize>,
    results: Vec<DrillResult>,
}

/// None if there are no mistakes.
pub(super) fn open(mistakes: Vec<OwnMistake>, cx: &mut Context) -> Option<Box<dyn Screen>> {
    if mistakes.is_empty() {
        return None;
    }
    let mut round = MistakeRoundScreen {
        search: start_search(mistakes.clone()),
        mistakes,
        index: 0,
        pane: None,
        needed_help: false,
        passed: Vec::new(),
        results: Vec::new(),
    };
    Some(round.show_next(cx).unwrap_or_else(|| Box::new(round)))
}

pub(in crate::app) fn reopen(
    saved: &MistakesBookmark,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let mistakes = OwnMistake::of_ids(&saved.mistakes)?;
    let mut to_find = mistakes.get(saved.index..)?;
    let mut pane = None;
    if let Some(place) = &saved.moment
        && let Some((current, later)) = to_find.split_first()
        && let Some(moment) = Moment::find(&current.before, current.played)
    {
        pane = Some(MomentPane::reopen(moment, place, cx));
        to_find = later;
    }
    let mut round = MistakeRoundScreen {
        search: start_search(to_find.to_vec()),
        mistakes,
        index: saved.index,
        pane,
        needed_help: saved.needed_help,
        passed: saved.passed.clone(),
        results: saved.results.clone(),
    };
    if round.pane.is_none()
        && let Some(summary) = round.show_next(cx)
    {
        return Some(summary);
    }
    Some(Box::new(round))
}

fn start_search(mistakes: Vec<OwnMistake>) -> Background<Option<Moment>> {
    let mistakes = mistakes.into_iter();
    Background::start(mistakes.map(|it| Moment::find(&it.before, it.played)))
}

impl MistakeRoundScreen {
    /// Puts the next position on the board if it is ready. After the last, gives the summary.
    fn show_next(&mut self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        while self.index < self.mistakes.len() {
            let Poll::Ready(found) = self.search.wait(cx) else {
                return None;
            };
            if let Some(moment) = found.flatten() {
                self.pane = Some(MomentPane::new(moment, cx));
                self.needed_help = false;
                return None;
            }
            // Another version of the coach found this one. It must not stay due for ever.
            let mut attempt = attempt(AttemptOutcome::Passed, cx);
            attempt.cards = vec![self.mistakes[self.index].card_id()];
            cx.store.record(cx.profile.id, &attempt);
            self.index += 1;
        }
        let title = phrase!("practice-mistakes");
        Some(summary::of_round(
            title,
            None,
            &self.results,
            None,
            self.bookmark(),
            cx,
        ))
    }

    fn leave_position(&mut self) {
        let Some(pane) = self.pane.take() else { return };
        self.results.push(DrillResult {
            card: Some(AsText(pane.moment().card())),
            lesson: Some(pane.moment().finding.lesson().into()),
            broken: Vec::new(),
            is_passed: self.passed.contains(&self.index),
            is_clean: !self.needed_help,
        });
        self.index += 1;
    }
}

fn attempt(outcome: AttemptOutcome, cx: &Context) -> StepAttempt {
    StepAttempt {
        at: cx.now.time,
        lesson: activity::PRACTICE.into(),
        step: MISTAKES.into(),
        outcome,
        answer: String::new(),
        reason: None,
        cards: Vec::new(),
    }
}

fn record(event: MomentEvent, moment: &Moment, cx: &Context) {
    let attempt = match event {
        MomentEvent::Hinted => attempt(AttemptOutcome::Hinted, cx),
        MomentEvent::GaveUp => attempt(AttemptOutcome::Skipped, cx),
        MomentEvent::Passed(mv) => StepAttempt {
            answer: mv.to_string(),
            cards: own_mistakes::cards(moment),
            ..attempt(AttemptOutcome::Passed, cx)
        },
        MomentEvent::Wrong(mv) => StepAttempt {
            answer: mv.to_string(),
            reason: Some(moment.reason().id().into()),
            cards: own_mistakes::cards(moment),
            ..attempt(AttemptOutcome::Wrong, cx)
        },
    };
    cx.store.record(cx.profile.id, &attempt);
}

impl Screen for MistakeRoundScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::OwnMistakes(MistakesBookmark {
            mistakes: self.mistakes.iter().map(OwnMistake::card_id).collect(),
            index: self.index,
            moment: self.pane.as_ref().map(MomentPane::bookmark),
            needed_help: self.needed_help,
            passed: self.passed.clone(),
            results: self.results.clone(),
        }))
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = match &self.pane {
            Some(pane) => pane.view(cx),
            None => drill_view::waiting(),
        };
        if self.pane.as_ref().is_some_and(MomentPane::is_explained) {
            view.buttons = vec![Command::Continue, Command::Again];
            view.solved = true;
        }
        let done = (0..self.mistakes.len()).map(|index| self.passed.contains(&index));
        view.title = Some(phrase!("practice-mistakes"));
        view.place = Some(place(self.index, done));
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if let Some(pane) = &mut self.pane {
            if !pane.is_explained() || action != Action::Command(Command::Continue) {
                if let Some(event) = pane.act(action, cx) {
                    if matches!(event, MomentEvent::Passed(_)) {
                        self.passed.push(self.index);
                    } else {
                        self.needed_help = true;
                    }
                    record(event, pane.moment(), cx);
                }
                return Flow::Stay;
            }
            self.leave_position();
        }
        self.show_next(cx).map_or(Flow::Stay, Flow::Replace)
    }
}
