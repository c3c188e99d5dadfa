//! Keys, clicks and drags lead to the right actions.

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, F, Left, Right, Tab, Up};
use crossterm::event::{MouseButton, MouseEventKind};

use super::harness::*;
use crate::app::{Action, Command, Item, Typing, View};
use crate::phrase::Phrase;
use crate::rules::{Color, Role};

const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);
const RELEASE: MouseEventKind = MouseEventKind::Up(MouseButton::Left);

fn chosen(name: &str) -> Action {
    Action::Square(square(name))
}

fn with_palette() -> View {
    let item = |role: Role| Item {
        picture: Some(Color::White.piece(role)),
        ..Item::new(Phrase::verbatim(role))
    };
    View {
        items: Role::PROMOTIONS.map(item).into(),
        ..playing(PAWN)
    }
}

#[test]
fn arrows_and_enter_choose_squares_and_the_piece_is_named() {
    let mut harness = Harness::new(playing(PAWN));
    assert_eq!(harness.press(&[Up, Enter]), [chosen("e2")]);
    assert!(harness.shows("e2: white pawn"));
    assert_eq!(harness.press(&[Up, Up, Left, Enter]), [chosen("d4")]);
    assert!(harness.shows("d4: empty"));
}

#[test]
fn arrows_and_clicks_follow_a_flipped_board() {
    let mut view = playing(PAWN);
    view.board.as_mut().unwrap().bottom = Color::Black;
    let mut harness = Harness::new(view);
    assert_eq!(harness.press(&[Up, Up, Left, Enter]), [chosen("f1")]);
    assert_eq!(harness.click((0, 0)), Some(chosen("h1")));
}

#[test]
fn a_dragged_piece_follows_the_pointer() {
    let mut harness = Harness::new(playing(PAWN));
    let pawn = harness.symbols_in("e2");
    assert_eq!(harness.click(middle_of("e2")), Some(chosen("e2")));
    harness.mouse(DRAG, (middle_of("e4").0 + 1, middle_of("e4").1));
    assert!(harness.symbols_in("e4").contains("▜▛") && harness.symbols_in("e2").trim().is_empty());
    assert_eq!(
        harness.mouse(RELEASE, middle_of("e4")),
        Some(Action::Drag {
            from: square("e2"),
            to: square("e4")
        })
    );

    harness.click(middle_of("e2"));
    harness.mouse(DRAG, (70, 3));
    assert_eq!(harness.mouse(RELEASE, (70, 3)), None);
    assert_eq!(harness.symbols_in("e2"), pawn);
}

#[test]
fn a_click_that_makes_a_move_starts_no_drag() {
    let mut harness = Harness::new(playing("4k3/8/8/8/8/3p4/4P3/4K3 w - - 0 1"));
    harness.click(middle_of("d3"));
    harness.answer(playing("4k3/8/8/8/8/3P4/8/4K3 w - - 0 1"));
    assert_eq!(harness.mouse(RELEASE, middle_of("d4")), None);
}

#[test]
fn a_typed_line_is_edited_sent_and_cleared_by_escape() {
    let mut harness = Harness::new(playing(PAWN));
    harness.type_in("e5");
    harness.press(&[Backspace]);
    harness.type_in("ภ");
    assert!(harness.shows("Move › e4"));
    assert_eq!(harness.press(&[Enter]), [Action::Line("e4".into())]);
    harness.type_in("oops");
    assert_eq!(harness.press(&[Esc, Esc]), [Action::Command(Command::Menu)]);
    assert_eq!(harness.paste("Nf3\r\n"), None);
    assert_eq!(harness.press(&[Enter]), [Action::Line("Nf3".into())]);
}

#[test]
fn a_half_typed_move_and_the_cursor_outlast_a_menu() {
    let mut harness = Harness::new(playing(PAWN));
    harness.press(&[Up, Up]);
    harness.type_in("Nf");
    harness.answer(View {
        scene: 1,
        items: items(3),
        ..View::default()
    });
    assert_eq!(harness.press(&[Down, Enter]), [Action::Choose(1)]);
    harness.answer(playing(PAWN));
    assert!(harness.shows("Move › Nf"));
    assert_eq!(harness.press(&[Esc, Up, Enter]), [chosen("e3")]);
}

#[test]
fn keys_reach_commands_that_have_no_button_and_buttons_are_clickable() {
    let mut harness = Harness::new(View {
        commands: vec![Command::Flip],
        ..playing(PAWN)
    });
    assert_eq!(
        harness.press(&[F(3), F(4), Tab]),
        [Command::Flip, Command::Hint].map(Action::Command)
    );
    assert_eq!(
        harness.click_on("Esc"),
        Some(Action::Command(Command::Menu))
    );
}

#[test]
fn left_and_right_are_commands_only_while_the_board_rests() {
    let next = Command::Next;
    let mut view = View {
        commands: vec![next],
        ..playing(PAWN)
    };
    assert_eq!(Harness::new(view.clone()).press(&[Right]), []);
    view.board.as_mut().unwrap().interactive = false;
    assert_eq!(Harness::new(view).press(&[Right]), [Action::Command(next)]);
}

#[test]
fn arrows_pass_between_the_board_and_a_picker() {
    let mut harness = Harness::new(with_palette());
    assert_eq!(
        harness.press(&[Right, Down, Enter, Enter]),
        [Action::Choose(3), chosen("e2")]
    );
    assert_eq!(
        harness.press(&[Right, Right, Right, Right, Left, Enter]),
        [Action::Choose(2)]
    );
    assert_eq!(harness.press(&[Right, Left, Enter]), [chosen("h2")]);
}

#[test]
fn a_picker_that_appears_takes_the_keys_and_its_pictures_can_be_dragged() {
    let mut harness = Harness::new(playing(PAWN));
    harness.press(&[Up]);
    harness.answer(with_palette());
    assert_eq!(harness.press(&[Enter]), [Action::Choose(0)]);
    assert_eq!(harness.click_on("rook"), Some(Action::Choose(1)));
    assert_eq!(harness.mouse(RELEASE, middle_of("a1")), Some(chosen("a1")));
}

#[test]
fn the_enter_button_is_reached_by_walking_off_the_board() {
    let mut harness = Harness::new(View {
        buttons: vec![Command::Continue],
        ..playing(PAWN)
    });
    assert_eq!(
        harness.press(&[Down, Down, Enter, Down, Enter]),
        [chosen("e1"), Action::Command(Command::Continue)]
    );
}

#[test]
fn a_search_is_sent_after_every_key_and_enter_chooses() {
    let mut harness = Harness::new(View {
        typing: Typing::Search,
        items: items(3),
        ..View::default()
    });
    assert_eq!(
        harness.type_in("ม้"),
        ["ม", "ม้"].map(|line| Action::Line(line.into()))
    );
    let expected = [
        Action::Line("ม".into()),
        Action::Choose(2),
        Action::Line(String::new()),
    ];
    assert_eq!(harness.press(&[Backspace, Up, Enter, Esc]), expected);
}

#[test]
fn a_window_too_small_says_so_and_recovers_with_nothing_lost() {
    let mut harness = Harness::new(playing(PAWN));
    harness.type_in("e4");
    let before = harness.emulator.text();
    harness.resize(30, 8);
    assert!(harness.shows("too small"));
    assert_eq!(harness.press(&[Enter]), []);
    harness.resize(80, 24);
    assert_eq!(harness.emulator.text(), before);
}

#[test]
fn a_typed_line_that_crowds_out_a_small_window_can_be_cleared() {
    let mut harness = Harness::new(View {
        items: items(3),
        buttons: vec![Command::Menu],
        ..View::default()
    });
    harness.resize(30, 8);
    harness.type_in(&"x".repeat(70));
    assert!(harness.shows("too small"));
    harness.press(&[Esc]);
    assert!(harness.shows("Choice 1."));
}
