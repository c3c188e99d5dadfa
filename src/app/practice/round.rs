//! A row of drills, made ahead in the background.

use std::sync::mpsc;

use super::summary::{self, Again, Score};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::task_pane::TaskPane;
use crate::app::view::{Action, Block, Dot, Tone, View};
use crate::phrase::Phrase;
use crate::progress::Outcome;
use crate::rules::Reason;
use crate::tutor::cards::Card;
use crate::tutor::drills::Drill;

/// How many drills wait ready.
const AHEAD: usize = 5;

pub(super) struct Sitting {
    pub(super) title: Phrase,
    pub(super) is_exam: bool,
    pub(super) again: Option<Again>,
}

pub(super) struct Round {
    sitting: Sitting,
    supply: mpsc::IntoIter<Drill>,
    total: usize,
    pane: TaskPane,
    current: Score,
    earlier: Vec<Score>,
}

impl Round {
    /// None if there are no drills.
    pub(super) fn open(
        sitting: Sitting,
        mut drills: impl ExactSizeIterator<Item = Drill> + Send + 'static,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let (total, (sender, receiver)) = (drills.len(), mpsc::sync_channel(AHEAD));
        // The thread ends when the round is left, as nobody receives any more.
        std::thread::spawn(move || drills.all(|drill| sender.send(drill).is_ok()));
        let mut supply = receiver.into_iter();
        let (pane, current) = serve(supply.next()?, &sitting, cx);
        Some(Box::new(Round { sitting, supply, total, pane, current, earlier: Vec::new() }))
    }

    fn go_on(&mut self, cx: &mut Context) -> Flow {
        if !self.pane.is_over() {
            self.pane.record(Outcome::Skipped, cx);
        }
        self.earlier.push(Score { is_clean: self.pane.is_clean(), ..self.current.clone() });
        let Some(drill) = self.supply.next() else {
            let (scores, Sitting { title, is_exam, again }) = (&self.earlier, &self.sitting);
            let summarise = if *is_exam { summary::of_exam } else { summary::of_round };
            return Flow::Replace(summarise(title.clone(), scores, again.clone(), cx));
        };
        (self.pane, self.current) = serve(drill, &self.sitting, cx);
        Flow::Stay
    }
}

fn serve(drill: Drill, sitting: &Sitting, cx: &mut Context) -> (TaskPane, Score) {
    let pane = match sitting.is_exam {
        true => TaskPane::new(drill.step, "@exam", cx).with_one_try(),
        false => TaskPane::new(drill.step, "@practice", cx),
    };
    (pane, Score { card: drill.card, lesson: drill.lesson, broken: Vec::new(), is_clean: false })
}

impl Screen for Round {
    fn view(&self, cx: &Context) -> View {
        let index = self.earlier.len();
        let dot = |place: usize| match self.earlier.get(place) {
            Some(_) => Dot::Done,
            None if place == index => Dot::Current,
            None => Dot::Open,
        };
        let mut view = self.pane.view(cx);
        view.title = Some(self.sitting.title.clone());
        view.place =
            Some(((0..self.total).map(dot).collect(), phrase!("step-place", step = index + 1, steps = self.total)));
        view.commands.push(Command::SKIP);
        if self.sitting.is_exam && index == 0 && !self.pane.is_over() {
            view.body.insert(0, Block::new(Tone::Faint, phrase!("exam-terms")));
        }
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if matches!(action, Action::Command(Command::CONTINUE | Command::SKIP)) {
            return self.go_on(cx);
        }
        if let Some(verdict) = self.pane.act(action, cx).filter(|verdict| verdict.is_wrong()) {
            self.current.broken.extend(verdict.reason.and_then(Reason::from_id).and_then(Card::of_rule));
        }
        Flow::Stay
    }
}
