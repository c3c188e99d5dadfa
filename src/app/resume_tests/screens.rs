//! Each kind of screen comes back as it was left.

use std::mem::discriminant;

use super::*;
use crate::app::homework::{Assignee, Work};
use crate::app::play::{self, GameOptions, MiniGame, TimeControl};
use crate::app::practice::{PracticeRequest, Topic};
use crate::app::{finished_games, free_board, glossary, lesson};
use crate::lesson::{Catalog, Step};
use crate::notation::read_fen;
use crate::rules::Square;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::{Expects, StepSession, prove};

pub(super) const FOOLS_MATE: [&str; 4] = ["f3", "e5", "g4", "Qh4"];

pub(super) fn in_lesson(id: &str) -> Learner {
    Learner::on(|cx| lesson::open_named(id, cx).unwrap())
}

pub(super) fn in_round(topic: Topic, count: usize) -> Learner {
    let request = PracticeRequest {
        topic,
        seed: 7,
        count,
        level: None,
    };
    Learner::on(|cx| request.open(cx).unwrap())
}

pub(super) fn in_game(options: GameOptions) -> Learner {
    Learner::on(|cx| play::start(options, None, cx))
}

pub(super) fn two_players() -> GameOptions {
    GameOptions {
        level: None,
        quiet: true,
        seed: 1,
        ..GameOptions::default()
    }
}

/// A hint, and the right answers with a likely mistake after the first.
fn lines_for(step: &Step) -> Vec<String> {
    let mut lines = Vec::new();
    if step.is_task() {
        lines.push("hint".to_owned());
        lines.extend(prove(step).unwrap().answer.into_iter().take(4));
        match StepSession::new(step.clone()).expects() {
            Expects::Move | Expects::Writing => lines.insert(2, "a1h2".into()),
            Expects::Squares => lines.insert(2, "h8".into()),
            _ => {}
        }
    }
    lines.push("skip".into());
    lines
}

#[test]
fn each_kind_of_task_goes_on_as_if_nothing_had_happened() {
    let mut kinds = std::collections::HashSet::new();
    for entry in Catalog::new(None).course() {
        let mut steady = in_lesson(&entry.key);
        let mut restarting = in_lesson(&entry.key);
        for step in entry.load().unwrap().steps {
            let expects = StepSession::new(step.clone()).expects();
            if !kinds.insert((discriminant(&step.task), discriminant(&expects))) {
                steady.type_in("skip");
                restarting.type_in("skip");
                continue;
            }
            for line in lines_for(&step) {
                if steady.view().solved && line != "skip" {
                    continue;
                }
                println!("{} {} {line}", entry.key, step.id);
                steady.type_in(&line);
                restarting.type_in(&line);
                // Second tries are drawn afresh for each learner.
                if steady.app.layers.len() == 2 {
                    assert_same(&steady.view(), &restarting.view());
                }
                let left = restarting.restart();
                if line == "a1h2" || line == "h8" {
                    // These may be no answer at all.
                    assert_same(
                        &without_feedback(left),
                        &without_feedback(restarting.view()),
                    );
                } else {
                    assert_same(&left, &restarting.view());
                }
            }
        }
        assert_eq!(steady.attempts(), restarting.attempts());
    }
}

#[test]
fn misses_are_counted_until_the_task_is_solved() {
    let mut learner = in_lesson("rook");
    let mut misses = Vec::new();
    for line in ["b2c3", "nonsense", "hint", "b2d4", "retry", "b2b7", "next"] {
        learner.type_in(line);
        learner.restart();
        misses.push(learner.view().misses);
    }
    assert_eq!(misses, [1, 1, 1, 2, 2, 0, 0]);
}

#[test]
fn second_tries_and_the_recap_come_back() {
    let mut learner = in_lesson("rook");
    learner.types_and_restarts(&["b2c3", "b2d4", "b2b7"]);
    while learner.app.layers.len() == 2 {
        learner.types_and_restarts(&["skip"]);
    }
    learner.types_and_restarts(&["b2c3", "hint", "b2b7", "next"]);
    assert!(learner.view().place.is_none() && !learner.view().items.is_empty());
}

#[test]
fn answers_come_back_in_another_language() {
    let mut learner = in_lesson("rook");
    learner.type_in("Rb7");
    learner.app.save_bookmark();
    let mut cx = Context::for_test("fi");
    cx.store = learner.app.cx.store.clone();
    cx.profile = learner.app.cx.profile.clone();
    assert!(App::at_bookmark(cx).view().solved);
}

#[test]
fn a_round_keeps_its_drills_though_the_progress_behind_it_changes() {
    let mut learner = in_round(Topic::Card(Card::Skill(Skill::Castling)), 4);
    for _ in 0..4 {
        learner.plays_and_restarts(&["e1e3", "2"]);
        learner.types_and_restarts(&["hint", "skip"]);
    }
    assert!(learner.view().board.is_none());
    learner.now.time.0 += 30 * 24 * 3600;
    learner.type_in("home");
    let request = PracticeRequest::new(Topic::Mixed, &mut learner.app.cx);
    let specs = request.drill_specs(&learner.app.cx);
    learner
        .app
        .reopen(|cx| Ok(request.open(cx).unwrap()))
        .unwrap();
    assert!(specs.len() > 1);
    for spec in specs {
        let step = spec.make().step;
        assert_eq!(
            learner.view().board.unwrap().board,
            *step.game.position().board()
        );
        for line in prove(&step).unwrap().answer {
            learner.types_and_restarts(&[&line]);
        }
        learner.types_and_restarts(&["next"]);
    }
}

#[test]
fn an_exam_gives_no_second_chance_and_counts_once() {
    let mut learner = in_round(Topic::Exam, 0);
    for question in 1..=25 {
        // Each restart makes the next drills again, which is slow.
        if question <= 3 || question == 25 {
            for line in ["1", "a1h2", "h8"] {
                if !learner.view().solved {
                    learner.plays_and_restarts(&[line]);
                }
            }
            learner.types_and_restarts(&["skip"]);
        } else {
            learner.type_in("skip");
        }
        assert_eq!(learner.attempts(), question);
    }
    let cx = &learner.app.cx;
    let exams = crate::app::practice::ExamResult::all(&cx.store, cx.profile.id);
    assert_eq!(exams.len(), 1);
}

#[test]
fn the_placement_test_and_its_plan_come_back() {
    let mut learner = in_round(Topic::Placement, 0);
    learner.types_and_restarts(&["a1 h8", "next"]);
    while learner.view().board.is_some() {
        learner.types_and_restarts(&["skip"]);
    }
    learner.types_and_restarts(&["1"]);
}

#[test]
fn homework_comes_back() {
    let mut learner = Learner::at_home();
    let drills = Work::Drills {
        card: Skill::Coordinates.id().into(),
        count: 3,
    };
    Assignee::Everyone.assign(&[Work::Lesson("rook".into()), drills], &learner.app.cx);
    learner.types_and_restarts(&["1", "b2b7", "home", "2", "hint", "skip", "hint"]);
    assert_eq!(learner.view().place.unwrap().0.len(), 3);
}

#[test]
fn a_game_its_review_and_its_mistakes_come_back_and_are_stored_once() {
    let mut learner = in_game(two_players());
    learner.comes_back_the_same();
    learner.plays_and_restarts(&[
        "e5", "f3", "e5", "sheet", "close", "g4", "Qh4", "undo", "Qh4",
    ]);
    learner.types_and_restarts(&["review", "1", "hint", "hint", "g4", "e5", "help", "close"]);
    assert_eq!(learner.view().misses, 2);
    learner.types_and_restarts(&["g3", "next", "2", "home"]);
    let cx = &learner.app.cx;
    assert_eq!(cx.store.finished_games(cx.profile.id).len(), 1);
    assert!(cx.store.unfinished_games(cx.profile.id).is_empty());

    let request = PracticeRequest::new(Topic::OwnMistakes, &mut learner.app.cx);
    learner
        .app
        .reopen(|cx| Ok(request.open(cx).unwrap()))
        .unwrap();
    learner.types_and_restarts(&["g4", "hint", "g3", "next", "next"]);
    assert!(learner.view().board.is_none());

    learner
        .app
        .reopen(|cx| Ok(finished_games::open(cx)))
        .unwrap();
    learner.types_and_restarts(&["1", "2", "last", "review", "close", "games", "1"]);
}

#[test]
fn a_review_that_was_opened_from_the_home_screen_comes_back() {
    let mut learner = in_game(two_players());
    learner.plays_and_restarts(&FOOLS_MATE);
    learner.types_and_restarts(&["home", "1"]);
    assert_eq!(learner.view().title.unwrap().id, "review-title");
}

#[test]
fn endings_that_are_not_on_the_board_come_back() {
    let shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"];
    let club = GameOptions {
        club: true,
        ..two_players()
    };
    for (options, lines) in [
        (two_players(), vec!["resign"]),
        (two_players(), vec!["e4", "resign"]),
        (two_players(), vec!["e4", "e5", "offer", "accept"]),
        (two_players(), [&shuffle[..], &shuffle, &["claim"]].concat()),
        (club, vec!["e2e5", "e4", "e5", "d2d5"]),
    ] {
        let mut learner = in_game(options);
        learner.plays_and_restarts(&lines);
        assert!(learner.view().prompt.is_none(), "{lines:?}");
    }
}

#[test]
fn a_running_clock_does_not_change_the_bookmark_and_a_fallen_flag_stays_down() {
    let mut learner = in_game(GameOptions {
        clock: TimeControl::read("0:05"),
        ..two_players()
    });
    let tick = |learner: &mut Learner| {
        learner.now.instant += Duration::from_secs(1);
        learner.act(Action::Tick);
    };
    for line in ["e4", "e5"] {
        let before = learner.bookmark();
        tick(&mut learner);
        assert_eq!(learner.bookmark(), before);
        learner.plays_and_restarts(&[line]);
    }
    for _ in 0..5 {
        tick(&mut learner);
    }
    learner.plays_and_restarts(&["flip"]);
    assert!(learner.view().prompt.is_none());
}

#[test]
fn a_mini_game_and_the_lobby_come_back() {
    let mut learner = in_game(GameOptions {
        mini: Some(MiniGame::Queen),
        level: Some(1),
        ..two_players()
    });
    learner.plays_and_restarts(&["Qd2", "Qd1"]);
    learner.types_and_restarts(&["new", "3", "4", "5", "7"]);
    learner.plays_and_restarts(&["2"]);
    assert!(learner.view().board.is_some());
}

#[test]
fn a_move_that_the_coach_warned_of_still_waits_for_a_decision() {
    let options = GameOptions {
        quiet: false,
        ..two_players()
    };
    let position = read_fen("3rk3/8/8/8/8/8/8/2Q1K3 w - - 0 20").ok();
    let mut learner = Learner::on(|cx| play::start(options, position, cx));
    learner.types_and_restarts(&["Qd2"]);
    learner.types_and_restarts(&["flip"]);
    assert!(learner.view().offers(Command::Anyway));
}

#[test]
fn the_free_board_comes_back_with_its_history_its_editor_and_its_arrows() {
    let mut learner = Learner::on(free_board::open);
    learner.types_and_restarts(&["e4", "e5", "Ke3", "Ke2", "flip", "attacks"]);
    for (from, to) in [("a1", "h8"), ("d4", "d4")] {
        let [from, to] = [from, to].map(|name| Square::from_name(name).unwrap());
        learner.act(Action::Arrow { from, to });
        learner.comes_back_the_same();
    }
    learner.types_and_restarts(&["play", "close", "edit", "clear", "white Ke1 black Ke8", "3"]);
    learner.types_and_restarts(&["a1", "rights", "3", "3", "try", "O-O-O"]);
}

#[test]
fn menus_and_the_glossary_come_back() {
    let mut learner = Learner::at_home();
    learner.types_and_restarts(&["2", "settings", "1", "help", "home", "3", "2", "home"]);
    learner.app.reopen(|cx| Ok(glossary::open(cx))).unwrap();
    learner.types_and_restarts(&["fork"]);
    learner.act(Action::Choose(0));
    learner.comes_back_the_same();
    learner.types_and_restarts(&["1", "menu"]);
    assert_eq!(learner.app.layers.len(), 4);
}

#[test]
fn an_unchanged_bookmark_is_not_written_again() {
    let mut learner = in_lesson("rook");
    learner.app.save_bookmark();
    learner.app.cx.remember(BOOKMARK, Some("untouched"));
    learner.act(Action::Square(Square::from_name("b2").unwrap()));
    assert_eq!(learner.bookmark(), "untouched");
    learner.type_in("b2b7");
    assert_ne!(learner.bookmark(), "untouched");
}
