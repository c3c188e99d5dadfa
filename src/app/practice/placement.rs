//! The placement test on screen. Each question is made once the one before it has been answered.

use std::task::Poll;

use super::{drill_view, summary};
use crate::app::background::Background;
use crate::app::bookmark::{Bookmark, TaskBookmark};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::lesson_progress::LAST_LESSON;
use crate::app::screen::{Flow, Screen};
use crate::app::task_pane::TaskPane;
use crate::app::view::{Action, Block, Tone, View, place};
use crate::app::{activity, study_plan};
use crate::progress::AttemptOutcome;
use crate::tutor::drills::placement::{MOST_QUESTIONS, PlacementTest};
use crate::tutor::drills::{Drill, DrillSpec};

enum CurrentQuestion {
    BeingMade(Background<Drill>),
    Asked {
        pane: Box<TaskPane>,
        lists_moves: bool,
    },
}

struct PlacementScreen {
    seed: u64,
    test: PlacementTest,
    question: CurrentQuestion,
    /// Whether each earlier answer was right.
    answers: Vec<bool>,
}

pub(super) fn open(seed: u64, cx: &mut Context) -> Box<dyn Screen> {
    let test = PlacementTest::new(seed);
    let mut screen = PlacementScreen {
        seed,
        question: start_making(&test),
        test,
        answers: Vec::new(),
    };
    screen.ask_if_made(cx);
    Box::new(screen)
}

pub(in crate::app) fn reopen(
    seed: u64,
    answers: &[bool],
    task: Option<&TaskBookmark>,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let mut test = PlacementTest::new(seed);
    for &is_right in answers {
        test.question()?;
        test.answer(is_right);
    }
    let Some(spec) = test.question() else {
        let bookmark = Bookmark::Placement {
            seed,
            answers: answers.to_vec(),
            task: None,
        };
        return Some(summary::of_placement(&test, Some(bookmark), cx));
    };
    let mut question = ask(spec.make(), cx);
    if let (CurrentQuestion::Asked { pane, .. }, Some(task)) = (&mut question, task) {
        pane.resume(task, cx);
    }
    Some(Box::new(PlacementScreen {
        seed,
        test,
        question,
        answers: answers.to_vec(),
    }))
}

fn ask(drill: Drill, cx: &mut Context) -> CurrentQuestion {
    CurrentQuestion::Asked {
        lists_moves: drill.depends_on_history(),
        pane: Box::new(TaskPane::new(drill.step, activity::PLACEMENT, cx).with_one_try()),
    }
}

fn start_making(test: &PlacementTest) -> CurrentQuestion {
    let drills = test.question().into_iter().map(DrillSpec::make);
    CurrentQuestion::BeingMade(Background::start(drills))
}

impl PlacementScreen {
    fn ask_if_made(&mut self, cx: &mut Context) {
        if let CurrentQuestion::BeingMade(drills) = &self.question
            && let Poll::Ready(Some(drill)) = drills.wait(cx)
        {
            self.question = ask(drill, cx);
        }
    }

    fn go_on(&mut self, is_right: bool, cx: &mut Context) -> Flow {
        self.answers.push(is_right);
        self.test.answer(is_right);
        if self.test.question().is_none() {
            study_plan::save(&self.test, cx);
            // Otherwise "Continue" would first go back to a lesson that was left halfway.
            cx.remember(LAST_LESSON, None);
            return Flow::Replace(summary::of_placement(&self.test, self.bookmark(), cx));
        }
        self.question = start_making(&self.test);
        self.ask_if_made(cx);
        Flow::Stay
    }

    fn question_view(&self, cx: &Context) -> View {
        let CurrentQuestion::Asked { pane, lists_moves } = &self.question else {
            return drill_view::waiting();
        };
        let mut view = pane.view(cx);
        if !pane.is_over() {
            view.buttons.push(Command::Skip);
        }
        if *lists_moves {
            drill_view::add_history(&mut view, &pane.step().game);
        }
        if self.answers.is_empty() && !pane.is_over() {
            let terms = phrase!("placement-terms", most = MOST_QUESTIONS);
            view.body.insert(0, Block::new(Tone::Faint, terms));
        }
        view
    }
}

impl Screen for PlacementScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        let task = match &self.question {
            CurrentQuestion::Asked { pane, .. } if self.test.question().is_some() => {
                Some(pane.bookmark())
            }
            _ => None,
        };
        Some(Bookmark::Placement {
            seed: self.seed,
            answers: self.answers.clone(),
            task,
        })
    }

    fn view(&self, cx: &Context) -> View {
        let is_right = |index: usize| self.answers.get(index) == Some(&true);
        View {
            title: Some(phrase!("placement-title")),
            place: Some(place(self.answers.len(), (0..MOST_QUESTIONS).map(is_right))),
            ..self.question_view(cx)
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let CurrentQuestion::Asked { pane, .. } = &mut self.question else {
            self.ask_if_made(cx);
            return Flow::Stay;
        };
        if !matches!(action, Action::Command(Command::Continue | Command::Skip)) {
            pane.act(action, cx);
            return Flow::Stay;
        }
        if !pane.is_over() {
            pane.record(AttemptOutcome::Skipped, cx);
        }
        let is_right = pane.is_passed();
        self.go_on(is_right, cx)
    }
}
