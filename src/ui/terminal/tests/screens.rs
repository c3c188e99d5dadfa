//! A snapshot of each screen. After a change that is meant, `INSTA_UPDATE=always cargo test` takes
//! them again.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::harness::*;
use crate::app::{App, Route};
use crate::ui::terminal::session::TerminalSession;

/// The screen after some lines are typed, once every animation has ended.
fn after(language: &str, route: Route, lines: &[&str], window: (u16, u16)) -> String {
    let mut app = App::for_test(language, route);
    let mut session = TerminalSession::new(&mut app, FULL);
    let mut emulator = Emulator::new();
    let now = Instant::now();
    emulator.show(session.draw(window.into(), now));
    for line in lines {
        session.handle(Event::Paste((*line).into()));
        session.handle(Event::Key(KeyCode::Enter.into()));
        emulator.show(session.draw(window.into(), now));
    }
    emulator.show(session.draw(window.into(), now + Duration::from_secs(60)));
    emulator.text()
}

fn step(lesson: &str, step: &str) -> Route {
    let lesson = lessons().into_iter().find(|own| own.id == lesson).unwrap();
    Route::Lesson {
        step: Some(lesson.steps.iter().position(|own| own.id == step).unwrap()),
        lesson,
    }
}

#[test]
fn the_screens_round_the_lessons() {
    for (name, route, lines, window) in [
        ("home", Route::Home, &[][..], (80, 24)),
        ("languages", Route::Home, &["language"], (80, 24)),
        ("course", Route::Course, &[], (80, 24)),
        ("course_wide", Route::Course, &[], (120, 40)),
        ("settings", Route::Settings, &[], (80, 24)),
        ("glossary", Route::Glossary, &[], (80, 24)),
        ("menu", step("rook", "corner"), &["menu"], (80, 24)),
        ("help", step("rook", "corner"), &["help"], (80, 24)),
        ("too_small", step("rook", "corner"), &[], (36, 10)),
    ] {
        insta::assert_snapshot!(name, after("en", route, lines, window));
    }
}

#[test]
fn the_screens_behind_the_home_menu() {
    for (name, lines) in [
        ("practice", &["3"][..]),
        ("mastery", &["3", "2"]),
        ("play", &["4"]),
        ("game", &["4", "1"]),
        ("free_board", &["5"]),
        ("term", &["6", "fork"]),
        ("profiles", &["8"]),
        ("new_profile", &["8", "2"]),
    ] {
        insta::assert_snapshot!(name, after("en", Route::Home, lines, (80, 24)));
    }
}

#[test]
fn the_screens_of_a_replay() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.pgn");
    std::fs::write(
        &path,
        "1. e4 e5 2. Nf3 {Attacks the pawn.} d6 3. e3 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n",
    )
    .unwrap();
    for (name, lines) in [
        ("replay_list", &[][..]),
        ("replay_comment", &["1", "", "", ""]),
        ("replay_slip", &["1", "end"]),
    ] {
        insta::assert_snapshot!(
            name,
            after("en", Route::Replay(path.clone()), lines, (80, 24))
        );
    }
}

#[test]
fn the_steps_of_a_lesson() {
    for (name, route, lines, window) in [
        ("show", step("rook", "lines"), &[][..], (80, 24)),
        ("question", step("rook", "enemy-in-the-way"), &[], (80, 24)),
        (
            "squares",
            step("rook", "hemmed-in"),
            &["c4", "c6"],
            (80, 24),
        ),
        ("solved", step("rook", "first-move"), &["b2b7"], (80, 24)),
        ("stacked", step("rook", "corner"), &["hint"], (52, 42)),
        ("recap", step("rook", "tour"), &["skip"], (80, 24)),
    ] {
        insta::assert_snapshot!(name, after("en", route, lines, window));
    }
}

#[test]
fn a_refused_move_in_each_language() {
    for language in LANGUAGES {
        let screen = after(
            language,
            step("castling-and-check", "shut-the-line"),
            &["O-O"],
            (80, 24),
        );
        insta::assert_snapshot!(format!("refused_{language}"), screen);
    }
}
