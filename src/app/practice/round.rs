//! A round of drills, made ahead in the background.

use std::task::Poll;

use super::drill_view;
use super::summary::{self, FurtherRound, RoundOpener};
use crate::app::activity;
use crate::app::background::Background;
use crate::app::bookmark::{AsText, Bookmark, DrillResult, RoundBookmark, RoundPlan};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::task_pane::TaskPane;
use crate::app::view::{Action, Block, Tone, View, place};
use crate::phrase::Phrase;
use crate::progress::AttemptOutcome;
use crate::tutor::MistakeKind;
use crate::tutor::cards::Card;
use crate::tutor::drills::Drill;

pub(super) enum RoundKind {
    /// With the card that the whole round is about, if there is one.
    Practice(Option<Card>),
    Exam(Vec<FurtherRound>),
    /// Tasks that come back at the end of a lesson. The lesson's recap serves as the summary.
    SecondTries,
}

/// What the round's drills can be made from again.
pub(super) enum RoundOrigin {
    Plan(RoundPlan),
    SecondTries { steps: Vec<String>, seed: u64 },
}

pub(super) struct RoundOptions {
    /// With none, the round has no bookmark.
    pub(super) origin: Option<RoundOrigin>,
    pub(super) title: Phrase,
    pub(super) kind: RoundKind,
    pub(super) again: Option<RoundOpener>,
}

pub(super) struct RoundScreen {
    options: RoundOptions,
    drills: Background<Drill>,
    total: usize,
    /// None while the drill is still being made.
    current: Option<(TaskPane, DrillResult)>,
    lists_moves: bool,
    earlier: Vec<DrillResult>,
}

impl RoundScreen {
    /// None if there are no drills.
    pub(super) fn open(
        options: RoundOptions,
        drills: impl ExactSizeIterator<Item = Drill> + Send + 'static,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        RoundScreen::open_at(options, drills, &RoundBookmark::default(), cx)
    }

    /// `drills` are those that are left, beginning with the one on the board.
    pub(super) fn open_at(
        options: RoundOptions,
        mut drills: impl ExactSizeIterator<Item = Drill> + Send + 'static,
        saved: &RoundBookmark,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let total = saved.earlier.len() + drills.len();
        if total == 0 {
            return None;
        }
        let on_board = saved.current.as_ref().and_then(|_| drills.next());
        let mut round = RoundScreen {
            options,
            drills: Background::start(drills),
            total,
            current: None,
            lists_moves: false,
            earlier: saved.earlier.clone(),
        };
        if let Some(drill) = on_board {
            round.show(drill, cx);
        } else {
            match round.show_next_drill(cx) {
                Flow::Replace(summary) => return Some(summary),
                Flow::Close => return None,
                _ => {}
            }
        }
        if let (Some((pane, score)), Some((task, broken))) = (&mut round.current, &saved.current) {
            pane.resume(task, cx);
            score.broken.clone_from(broken);
        }
        Some(Box::new(round))
    }

    /// Puts the next drill on the board if it is ready. After the last, ends the round.
    fn show_next_drill(&mut self, cx: &mut Context) -> Flow {
        let next = if self.earlier.len() < self.total {
            self.drills.wait(cx)
        } else {
            Poll::Ready(None)
        };
        match next {
            Poll::Pending => {}
            Poll::Ready(Some(drill)) => self.show(drill, cx),
            Poll::Ready(None) => return self.end(cx),
        }
        Flow::Stay
    }

    fn end(&self, cx: &Context) -> Flow {
        let title = self.options.title.clone();
        let again = self.options.again.clone();
        let bookmark = self.bookmark();
        match &self.options.kind {
            &RoundKind::Practice(card) => Flow::Replace(summary::of_round(
                title,
                card,
                &self.earlier,
                again,
                bookmark,
                cx,
            )),
            RoundKind::Exam(further) => Flow::Replace(summary::of_exam(
                title,
                &self.earlier,
                further,
                again,
                bookmark,
                cx,
            )),
            RoundKind::SecondTries => Flow::Close,
        }
    }

    fn show(&mut self, drill: Drill, cx: &mut Context) {
        self.lists_moves = drill.depends_on_history();
        let pane = if matches!(self.options.kind, RoundKind::Exam(_)) {
            TaskPane::new(drill.step, activity::EXAM, cx).with_one_try()
        } else {
            TaskPane::new(drill.step, activity::PRACTICE, cx)
        };
        let score = DrillResult {
            card: drill.card.map(AsText),
            lesson: drill.lesson.map(String::from),
            broken: Vec::new(),
            is_passed: false,
            is_clean: false,
        };
        self.current = Some((pane, score));
    }

    fn leave_drill(&mut self, cx: &Context) {
        let Some((pane, score)) = self.current.take() else {
            return;
        };
        if !pane.is_over() {
            pane.record(AttemptOutcome::Skipped, cx);
        }
        self.earlier.push(DrillResult {
            is_passed: pane.is_passed(),
            is_clean: pane.is_clean(),
            ..score
        });
    }

    fn drill_view(&self, pane: &TaskPane, cx: &Context) -> View {
        let mut view = pane.view(cx);
        view.commands.push(Command::Skip);
        if self.lists_moves {
            drill_view::add_history(&mut view, &pane.step().game);
        }
        let terms = match self.options.kind {
            RoundKind::Practice(_) => None,
            RoundKind::Exam(_) => Some(phrase!("exam-terms")),
            RoundKind::SecondTries => Some(phrase!("second-try-terms")),
        };
        if let Some(terms) = terms
            && self.earlier.is_empty()
            && !pane.is_over()
        {
            view.body.insert(0, Block::new(Tone::Faint, terms));
        }
        view
    }
}

impl Screen for RoundScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        let current = self.current.as_ref();
        let round = RoundBookmark {
            earlier: self.earlier.clone(),
            current: current.map(|(pane, score)| (pane.bookmark(), score.broken.clone())),
        };
        Some(match self.options.origin.as_ref()? {
            RoundOrigin::Plan(plan) => Bookmark::Round(plan.clone(), round),
            RoundOrigin::SecondTries { steps, seed } => Bookmark::SecondTries {
                steps: steps.clone(),
                seed: *seed,
                round,
            },
        })
    }

    fn view(&self, cx: &Context) -> View {
        let view = match &self.current {
            Some((pane, _)) => self.drill_view(pane, cx),
            None => drill_view::waiting(),
        };
        let is_passed = |index: usize| self.earlier.get(index).is_some_and(|it| it.is_passed);
        let place = place(self.earlier.len(), (0..self.total).map(is_passed));
        View {
            title: Some(self.options.title.clone()),
            place: Some(place),
            ..view
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (action, &mut self.current) {
            (Action::Command(Command::Continue | Command::Skip), _) => self.leave_drill(cx),
            (action, Some((pane, score))) => {
                if let Some(verdict) = pane.act(action, cx)
                    && let Some(MistakeKind::Rule(broken)) = verdict.reason
                    && let Some(rule) = Card::of_rule(broken)
                    && !score.broken.iter().any(|known| known.0 == rule)
                {
                    score.broken.push(AsText(rule));
                }
                return Flow::Stay;
            }
            (_, None) => {}
        }
        self.show_next_drill(cx)
    }
}
