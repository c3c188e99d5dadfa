//! Keys, clicks and drags lead to the right actions.

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, F, Left, Right, Tab, Up};
use crossterm::event::{MouseButton, MouseEventKind};

use super::rig::*;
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
    let mut rig = Rig::new(playing(PAWN));
    assert_eq!(rig.press(&[Up, Enter]), [chosen("e2")]);
    assert!(rig.shows("e2: white pawn"));
    assert_eq!(rig.press(&[Up, Up, Left, Enter]), [chosen("d4")]);
    assert!(rig.shows("d4: empty"));
}

#[test]
fn arrows_and_clicks_follow_a_flipped_board() {
    let mut view = playing(PAWN);
    view.board.as_mut().unwrap().bottom = Color::Black;
    let mut rig = Rig::new(view);
    assert_eq!(rig.press(&[Up, Up, Left, Enter]), [chosen("f1")]);
    assert_eq!(rig.click((0, 0)), Some(chosen("h1")));
}

#[test]
fn a_dragged_piece_follows_the_pointer() {
    let mut rig = Rig::new(playing(PAWN));
    let pawn = rig.signs_in("e2");
    assert_eq!(rig.click(middle_of("e2")), Some(chosen("e2")));
    rig.mouse(DRAG, (middle_of("e4").0 + 1, middle_of("e4").1));
    assert!(rig.signs_in("e4").contains("▜▛") && rig.signs_in("e2").trim().is_empty());
    assert_eq!(
        rig.mouse(RELEASE, middle_of("e4")),
        Some(Action::Drag {
            from: square("e2"),
            to: square("e4")
        })
    );

    rig.click(middle_of("e2"));
    rig.mouse(DRAG, (70, 3));
    assert_eq!(rig.mouse(RELEASE, (70, 3)), None);
    assert_eq!(rig.signs_in("e2"), pawn);
}

#[test]
fn a_click_that_makes_a_move_starts_no_drag() {
    let mut rig = Rig::new(playing("4k3/8/8/8/8/3p4/4P3/4K3 w - - 0 1"));
    rig.click(middle_of("d3"));
    rig.answer(playing("4k3/8/8/8/8/3P4/8/4K3 w - - 0 1"));
    assert_eq!(rig.mouse(RELEASE, middle_of("d4")), None);
}

#[test]
fn a_typed_line_is_edited_sent_and_cleared_by_escape() {
    let mut rig = Rig::new(playing(PAWN));
    rig.type_in("e5");
    rig.press(&[Backspace]);
    rig.type_in("ภ");
    assert!(rig.shows("Move › e4"));
    assert_eq!(rig.press(&[Enter]), [Action::Line("e4".into())]);
    rig.type_in("oops");
    assert_eq!(rig.press(&[Esc, Esc]), [Action::Command(Command::Menu)]);
    assert_eq!(rig.paste("Nf3\r\n"), None);
    assert_eq!(rig.press(&[Enter]), [Action::Line("Nf3".into())]);
}

#[test]
fn a_half_typed_move_and_the_cursor_outlast_a_menu() {
    let mut rig = Rig::new(playing(PAWN));
    rig.press(&[Up, Up]);
    rig.type_in("Nf");
    rig.answer(View {
        scene: 1,
        items: items(3),
        ..View::default()
    });
    assert_eq!(rig.press(&[Down, Enter]), [Action::Choose(1)]);
    rig.answer(playing(PAWN));
    assert!(rig.shows("Move › Nf"));
    assert_eq!(rig.press(&[Esc, Up, Enter]), [chosen("e3")]);
}

#[test]
fn keys_reach_commands_that_have_no_button_and_buttons_are_clickable() {
    let mut rig = Rig::new(View {
        commands: vec![Command::Flip],
        ..playing(PAWN)
    });
    assert_eq!(
        rig.press(&[F(3), F(4), Tab]),
        [Command::Flip, Command::Hint].map(Action::Command)
    );
    assert_eq!(rig.click_on("Esc"), Some(Action::Command(Command::Menu)));
}

#[test]
fn left_and_right_are_commands_only_while_the_board_rests() {
    let next = Command::Next;
    let mut view = View {
        commands: vec![next],
        ..playing(PAWN)
    };
    assert_eq!(Rig::new(view.clone()).press(&[Right]), []);
    view.board.as_mut().unwrap().interactive = false;
    assert_eq!(Rig::new(view).press(&[Right]), [Action::Command(next)]);
}

#[test]
fn arrows_pass_between_the_board_and_a_picker() {
    let mut rig = Rig::new(with_palette());
    assert_eq!(
        rig.press(&[Right, Down, Enter, Enter]),
        [Action::Choose(3), chosen("e2")]
    );
    assert_eq!(
        rig.press(&[Right, Right, Right, Right, Left, Enter]),
        [Action::Choose(2)]
    );
    assert_eq!(rig.press(&[Right, Left, Enter]), [chosen("h2")]);
}

#[test]
fn a_picker_that_appears_takes_the_keys_and_its_pictures_can_be_dragged() {
    let mut rig = Rig::new(playing(PAWN));
    rig.press(&[Up]);
    rig.answer(with_palette());
    assert_eq!(rig.press(&[Enter]), [Action::Choose(0)]);
    assert_eq!(rig.click_on("rook"), Some(Action::Choose(1)));
    assert_eq!(rig.mouse(RELEASE, middle_of("a1")), Some(chosen("a1")));
}

#[test]
fn the_enter_button_is_reached_by_walking_off_the_board() {
    let mut rig = Rig::new(View {
        buttons: vec![Command::Continue],
        ..playing(PAWN)
    });
    assert_eq!(
        rig.press(&[Down, Down, Enter, Down, Enter]),
        [chosen("e1"), Action::Command(Command::Continue)]
    );
}

#[test]
fn a_search_is_sent_after_every_key_and_enter_chooses() {
    let mut rig = Rig::new(View {
        typing: Typing::Search,
        items: items(3),
        ..View::default()
    });
    assert_eq!(
        rig.type_in("ม้"),
        ["ม", "ม้"].map(|line| Action::Line(line.into()))
    );
    let expected = [
        Action::Line("ม".into()),
        Action::Choose(2),
        Action::Line(String::new()),
    ];
    assert_eq!(rig.press(&[Backspace, Up, Enter, Esc]), expected);
}

#[test]
fn a_window_too_small_says_so_and_recovers_with_nothing_lost() {
    let mut rig = Rig::new(playing(PAWN));
    rig.type_in("e4");
    let before = rig.glass.text();
    rig.resize(30, 8);
    assert!(rig.shows("too small"));
    assert_eq!(rig.press(&[Enter]), []);
    rig.resize(80, 24);
    assert_eq!(rig.glass.text(), before);
}

#[test]
fn a_typed_line_that_crowds_out_a_small_window_can_be_cleared() {
    let mut rig = Rig::new(View {
        items: items(3),
        buttons: vec![Command::Menu],
        ..View::default()
    });
    rig.resize(30, 8);
    rig.type_in(&"x".repeat(70));
    assert!(rig.shows("too small"));
    rig.press(&[Esc]);
    assert!(rig.shows("Choice 1."));
}
