//! The free board by mouse.

use super::*;
use crate::app::{App, FrontEnd, Now};
use crate::rules::Square;
use crate::ui::plain::blocks;

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

/// A square is clicked, two squares are a drag, and anything else is typed.
fn panel_after(script: &str) -> String {
    let mut cx = Context::for_test("en");
    cx.front_end = FrontEnd::lines(None);
    let screen = open(&mut cx);
    let mut app = App::new(cx, screen);
    for word in script.split(", ") {
        let actions = match (Square::from_name(word), word.split_once('>')) {
            (Some(clicked), _) => vec![Action::Square(clicked)],
            (_, Some((from, to))) => {
                vec![
                    Action::Square(square(from)),
                    Action::Drag {
                        from: square(from),
                        to: square(to),
                    },
                ]
            }
            _ => vec![Action::Line(word.into())],
        };
        for action in actions {
            app.act(action, Now::read());
        }
    }
    blocks(
        &[app.view().status, app.view().feedback].concat(),
        app.text(),
    )
    .join("\n")
}

#[track_caller]
fn assert_shows(script: &str, words: &str) {
    let panel = panel_after(script);
    assert!(
        panel.contains(words),
        "no {words:?} after {script:?} in:\n{panel}"
    );
}

#[test]
fn pieces_are_placed_moved_replaced_and_removed() {
    assert_shows(
        "clear, 3, a1, h1, 1, d1, e1, 7, e8",
        "4k3/8/8/8/8/8/8/R3K2R w KQ -",
    );
    assert_shows("clear, 3, a1, h1, a1>a5, h1, h2", "8/8/8/R7/8/8/7R/8 w");
    assert_shows("clear, 3, a1, h1, a1, a1, 8, h1", "8/8/8/8/8/8/8/7q w");
}

#[test]
fn rights_follow_the_pieces_and_can_be_denied() {
    assert_shows("edit, h1>h3", " w Qkq -");
    assert_shows("edit, h1>h3, h3>h1", " w KQkq -");
    assert_shows("rights, 3, 4, 1", " b Kq -");
    assert_shows("edit, d7>d5, f7>f5, rights, 6, 6", " w KQkq f6");
    assert_shows("edit, d7>d5, rights, 6, 1", " b KQkq -");
}

#[test]
fn a_look_into_the_editor_keeps_the_history() {
    assert_shows(
        "e2e4, a7a6, e1e2, a6a5, e2e1, a5a4, edit, try, O-O",
        "Your king has already moved",
    );
}

#[test]
fn a_click_on_ones_own_piece_is_explained_and_a_pawn_can_be_promoted() {
    assert_shows("a1, a2", "Your own pawn stands on a2");
    assert_shows("8/P7/8/8/8/8/8/8, a7, a8, 4", "N7/8/8/8/8/8/8/8 b");
}

#[test]
fn a_fen_is_found_however_it_was_copied() {
    for line in [
        "8/8 w",
        "\"8/8 w\"",
        "[FEN \"8/8 w\"]",
        "fen: 8/8 w",
        "“8/8 w”",
    ] {
        let line = line.replace("8/8", "8/8/8/8/8/8/8/R7");
        assert_shows(&line, "8/8/8/8/8/8/8/R7 w - - 0 1");
    }
}
