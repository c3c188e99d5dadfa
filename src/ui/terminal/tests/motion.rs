//! Films play, stop and stand still as they should.

use crossterm::event::KeyCode;

use super::harness::*;
use crate::app::{Action, Command, Look, Motion, View};
use crate::marks::{Animation, Marks};
use crate::notation::read_fen;

const BEFORE: &str = "4k3/8/8/8/8/8/8/1R2K3 w - - 0 1";
const PRETEND: &str = "This is what would happen.";

/// The rook goes from b1 to b7, for good or only to be taken back.
fn animated(number: u64, marks_before_rewind: bool) -> View {
    let position = read_fen(BEFORE).unwrap();
    let mv = position
        .legal_moves()
        .into_iter()
        .find(|mv| mv.to() == square("b7"))
        .unwrap();
    let animation = Animation {
        marks_before_rewind: marks_before_rewind.then(Box::<Marks>::default),
        ..Animation::of(&position, &[mv])
    };
    let mut view = playing(if marks_before_rewind {
        BEFORE
    } else {
        "4k3/1R6/8/8/8/8/8/4K3 b - - 0 1"
    });
    view.board.as_mut().unwrap().animation = Some((number, animation));
    view
}

fn has_rook(harness: &Harness, name: &str) -> bool {
    harness.symbols_in(name).starts_with(" ▆▗▖▆")
}

#[test]
fn a_piece_slides_once_and_then_nothing_is_drawn() {
    let mut harness = Harness::new(animated(1, false));
    assert!(has_rook(&harness, "b1"));
    harness.wait(110);
    assert!(has_rook(&harness, "b4"));
    harness.wait(110);
    assert!(has_rook(&harness, "b7"));
    assert_eq!(
        (harness.state.next_frame(), harness.draw()),
        (None, String::new())
    );
    harness.answer(animated(1, false));
    assert!(has_rook(&harness, "b7"));
    harness.answer(animated(2, false));
    assert!(has_rook(&harness, "b1"));
}

#[test]
fn a_key_cuts_the_animation_short_and_is_not_lost() {
    let mut harness = Harness::new(animated(1, false));
    assert_eq!(
        harness.press(&[KeyCode::Tab]),
        [Action::Command(Command::Hint)]
    );
    assert!(has_rook(&harness, "b7"));
}

#[test]
fn a_refutation_is_held_and_then_taken_back() {
    let mut harness = Harness::new(animated(1, true));
    harness.wait(2500);
    assert!(has_rook(&harness, "b7") && harness.shows(PRETEND));
    harness.wait(1000);
    assert!(has_rook(&harness, "b1") && !harness.shows(PRETEND));
}

#[test]
fn with_motion_off_a_refutation_stays_until_a_key() {
    let mut harness = Harness::with(
        animated(1, true),
        FULL,
        Look {
            motion: Motion::Off,
            ..Look::default()
        },
        (80, 24),
    );
    assert_eq!(harness.state.next_frame(), None);
    harness.wait(60_000);
    assert!(
        has_rook(&harness, "b7")
            && harness.symbols_in("b4").contains("▐▌")
            && harness.shows("Any key")
    );
    harness.type_in("R");
    assert!(has_rook(&harness, "b1") && harness.shows("Move › R"));
}

#[test]
fn a_click_on_a_piece_that_is_only_shown_says_so_and_selects_nothing() {
    let mut harness = Harness::new(animated(1, true));
    harness.wait(1000);
    assert_eq!(harness.click(middle_of("b7")), None);
    assert!(has_rook(&harness, "b1") && harness.shows("That move was only shown."));
    assert!(!harness.shows("b7: empty"));
    assert_eq!(
        harness.click(middle_of("b1")),
        Some(Action::Square(square("b1")))
    );
}
