//! A round of drills, made ahead in the background.

use std::task::Poll;

use super::summary::{self, DrillResult, RoundOpener};
use crate::app::activity;
use crate::app::background::{Background, waiting_view};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::task_pane::TaskPane;
use crate::app::view::{Action, Block, BoardView, Tone, View, place};
use crate::phrase::Phrase;
use crate::progress::AttemptOutcome;
use crate::rules::{Board, Color};
use crate::tutor::MistakeKind;
use crate::tutor::cards::Card;
use crate::tutor::drills::Drill;

pub(super) struct RoundOptions {
    pub(super) title: Phrase,
    pub(super) is_exam: bool,
    pub(super) again: Option<RoundOpener>,
}

pub(super) struct RoundScreen {
    options: RoundOptions,
    drills: Background<Drill>,
    total: usize,
    /// None while the drill is still being made.
    current: Option<(TaskPane, DrillResult)>,
    earlier: Vec<DrillResult>,
}

impl RoundScreen {
    /// None if there are no drills.
    pub(super) fn open(
        options: RoundOptions,
        drills: impl ExactSizeIterator<Item = Drill> + Send + 'static,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let total = drills.len();
        if total == 0 {
            return None;
        }
        let mut round = RoundScreen {
            options,
            drills: Background::start(drills),
            total,
            current: None,
            earlier: Vec::new(),
        };
        Some(round.show_next_drill(cx).unwrap_or_else(|| Box::new(round)))
    }

    /// Puts the next drill on the board if it is ready. After the last, gives the summary.
    fn show_next_drill(&mut self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let RoundOptions {
            title,
            is_exam,
            again,
        } = &self.options;
        let next = if self.earlier.len() < self.total {
            self.drills.wait(cx)
        } else {
            Poll::Ready(None)
        };
        let drill = match next {
            Poll::Pending => return None,
            Poll::Ready(Some(drill)) => drill,
            Poll::Ready(None) => {
                let summary = if *is_exam {
                    summary::of_exam(title.clone(), &self.earlier, again.clone(), cx)
                } else {
                    summary::of_round(title.clone(), &self.earlier, again.clone(), cx)
                };
                return Some(summary);
            }
        };
        let pane = if *is_exam {
            TaskPane::new(drill.step, activity::EXAM, cx).with_one_try()
        } else {
            TaskPane::new(drill.step, activity::PRACTICE, cx)
        };
        let score = DrillResult {
            card: drill.card,
            lesson: drill.lesson,
            broken: Vec::new(),
            is_clean: false,
        };
        self.current = Some((pane, score));
        None
    }

    fn leave_drill(&mut self, cx: &Context) {
        let Some((pane, score)) = self.current.take() else {
            return;
        };
        if !pane.is_over() {
            pane.record(AttemptOutcome::Skipped, cx);
        }
        self.earlier.push(DrillResult {
            is_clean: pane.is_clean(),
            ..score
        });
    }

    fn drill_view(&self, pane: &TaskPane, cx: &Context) -> View {
        let mut view = pane.view(cx);
        view.commands.push(Command::Skip);
        if self.options.is_exam && self.earlier.is_empty() && !pane.is_over() {
            view.body
                .insert(0, Block::new(Tone::Faint, phrase!("exam-terms")));
        }
        view
    }
}

impl Screen for RoundScreen {
    fn view(&self, cx: &Context) -> View {
        let view = match &self.current {
            Some((pane, _)) => self.drill_view(pane, cx),
            // An empty board keeps the panel where it is.
            None => View {
                board: Some(BoardView::new(Board::default(), Color::White)),
                ..waiting_view()
            },
        };
        let index = self.earlier.len();
        let place = place(index, (0..self.total).map(|drill| drill < index));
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
                {
                    score.broken.extend(Card::of_rule(broken));
                }
                return Flow::Stay;
            }
            (_, None) => {}
        }
        self.show_next_drill(cx).map_or(Flow::Stay, Flow::Replace)
    }
}
