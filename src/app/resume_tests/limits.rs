//! Actions without end, and actions that come too soon.

use super::screens::{in_game, in_lesson, in_round, two_players};
use super::*;
use crate::app::free_board;
use crate::app::play::GameOptions;
use crate::app::practice::Topic;
use crate::app::stack::MOST_SCREENS;
use crate::tutor::cards::{Card, Skill};

/// Any verdict here takes a long search.
const QUEENS: &str = "format = 1\ntitle = \"Queens\"\n[[step]]\n\
    fen = \"qqqq3k/6pp/qqqq4/8/8/QQQQ4/6PP/QQQQ3K w\"\ngoal = { wins = 2 }\n";

fn waiting_for_a_verdict() -> Learner {
    let mut learner = Learner::at_home();
    learner.upload("queens.toml", QUEENS);
    learner.app.cx.front_end.wait_for_result = Duration::ZERO;
    learner.app.act(Action::Line("h3".into()), learner.now);
    assert!(learner.view().busy, "{}", learner.feedback());
    learner
}

#[test]
fn a_move_during_a_slow_verdict_is_refused_in_words() {
    let mut learner = waiting_for_a_verdict();
    learner.type_in("g3");
    assert!(learner.feedback().contains("still thinking"));
    assert_eq!((learner.attempts(), learner.view().misses), (1, 1));
}

#[test]
fn a_verdict_that_was_cut_off_is_worked_out_again_and_recorded_once() {
    let mut learner = waiting_for_a_verdict();
    learner.app.save_bookmark();
    let mut learner = learner.at_stored_bookmark();
    assert_eq!(learner.attempts(), 0);
    learner.settle();
    assert_eq!((learner.attempts(), learner.view().misses), (1, 1));
}

#[test]
fn dialogs_without_end_do_not_push_the_lesson_out() {
    let mut learner = in_lesson("rook");
    learner.type_in("b2b7");
    for command in [Command::Settings, Command::Help, Command::Language].repeat(40) {
        learner.act(Action::Command(command));
    }
    assert_eq!(learner.app.layers.len(), MOST_SCREENS);
    learner.comes_back_the_same();
    for _ in 2..MOST_SCREENS {
        learner.act(Action::Command(Command::Close));
    }
    assert!(learner.view().solved);
}

#[test]
fn mistakes_and_hints_without_end_do_not_lengthen_the_bookmark() {
    let drilling = in_round(Topic::Card(Card::Skill(Skill::PieceMoves)), 1);
    for mut learner in [in_lesson("rook"), drilling] {
        let mut lengths = Vec::new();
        for _ in 0..40 {
            for line in ["b2c3", "hint", "e1e3", "a1"] {
                learner.type_in(line);
            }
            lengths.push(learner.bookmark().len());
        }
        // The count of misses may gain a digit.
        assert!(lengths[39] <= lengths[10] + 1, "{lengths:?}");
    }
}

#[test]
fn the_free_board_forgets_its_oldest_moves() {
    let mut learner = Learner::on(free_board::open);
    for line in ["g1f3", "g8f6", "f3g1", "f6g8"].repeat(501) {
        learner.type_in(line);
    }
    assert_eq!(
        learner.view().board.unwrap().game.unwrap().plies().len(),
        1003
    );
    learner.comes_back_the_same();
}

#[test]
fn a_game_keeps_only_so_many_early_moves_and_says_so() {
    let mut learner = in_game(GameOptions {
        level: Some(1),
        ..two_players()
    });
    for _ in 0..20 {
        learner.app.act(Action::Line("e4".into()), learner.now);
    }
    assert!(learner.feedback().contains("still thinking"));
}
