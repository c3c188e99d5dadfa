//! Verdicts and hints that are too slow to wait for.

use std::time::Duration;

use super::*;
use crate::lesson::Goal;
use crate::notation::read_fen;
use crate::rules::Game;

const QUEENS: &str = "qqqq3k/6pp/qqqq4/8/8/QQQQ4/6PP/QQQQ3K w";

fn pane_on_a_board_of_queens(cx: &mut Context) -> TaskPane {
    let task = Task::Move {
        goal: Goal::Wins(2),
        moves: 1,
        touch: Vec::new(),
    };
    let game = Game::new(read_fen(QUEENS).unwrap());
    TaskPane::new(Step::new("queens", game, task), "own", cx)
}

#[test]
fn a_slow_verdict_comes_later_and_is_the_same() {
    let mut cx = Context::for_test("en");
    let typed = || Action::Line("h3".into());
    let waited = pane_on_a_board_of_queens(&mut cx)
        .act(typed(), &mut cx)
        .unwrap();

    cx.front_end.wait_for_result = Duration::ZERO;
    let mut pane = pane_on_a_board_of_queens(&mut cx);
    assert!(pane.act(typed(), &mut cx).is_none());
    let view = pane.view(&cx);
    assert!(view.busy && view.wake.is_some() && view.board.is_some());

    cx.front_end.wait_for_result = Duration::MAX;
    let later = pane.act(Action::Tick, &mut cx).unwrap();
    assert_eq!(later.explanation.lines, waited.explanation.lines);
    assert!(!pane.view(&cx).busy);
}

#[test]
fn a_slow_hint_does_not_keep_the_learner_waiting() {
    let mut cx = Context::for_test("en");
    cx.front_end.wait_for_result = Duration::ZERO;
    let mut pane = pane_on_a_board_of_queens(&mut cx);
    pane.act(Action::Command(Command::Hint), &mut cx);
    assert!(pane.view(&cx).busy);
}
