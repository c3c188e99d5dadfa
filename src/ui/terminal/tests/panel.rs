//! Text and lists that do not fit scroll, and nothing is lost.

use crossterm::event::KeyCode::{Down, End, Enter, PageDown, PageUp, Right};
use crossterm::event::MouseEventKind;

use super::harness::*;
use crate::app::{Action, Block, Look, View};
use crate::phrase::Phrase;

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

fn long_story() -> View {
    let story: String = (1..=40)
        .map(|line| format!("Sentence number {line} is here. "))
        .collect();
    View {
        body: vec![words(&story)],
        ..playing(KINGS)
    }
}

#[test]
fn long_text_says_so_and_scrolls_by_key_wheel_and_click() {
    let mut harness = Harness::new(long_story());
    let top = harness.emulator.text();
    assert!(harness.shows("number 1 is") && harness.shows("▼ more") && !harness.shows("▲ more"));
    harness.press(&[PageDown, PageDown]);
    assert!(harness.shows("number 40") && harness.shows("▲ more") && !harness.shows("▼ more"));
    harness.press(&[PageUp]);
    harness.click_on("▲ more");
    assert_eq!(harness.emulator.text(), top);
    harness.mouse(MouseEventKind::ScrollDown, (60, 5));
    assert!(!harness.shows("number 1 is") && harness.shows("number 3 is"));
}

#[test]
fn feedback_is_in_sight_at_once_and_after_a_resize() {
    let mut harness = Harness::new(long_story());
    harness.answer(View {
        feedback: vec![words("First the verdict."), words("Then the reason.")],
        ..long_story()
    });
    assert!(harness.shows("First the verdict.") && harness.shows("Then the reason."));
    harness.resize(60, 15);
    assert!(harness.shows("First the verdict.") && harness.shows("Then the reason."));
}

#[test]
fn enter_shows_options_that_are_out_of_sight_before_it_chooses_one() {
    let mut harness = Harness::new(View {
        items: items(3),
        ..long_story()
    });
    assert_eq!(harness.press(&[Enter]), []);
    assert!(harness.shows("Choice 3."));
    assert_eq!(harness.press(&[Enter]), [Action::Choose(0)]);
}

#[test]
fn a_long_list_opens_at_its_focus_and_keeps_what_heads_it() {
    let mut harness = Harness::new(View {
        items: items(50),
        focus: 39,
        body: vec![words("The course")],
        ..View::default()
    });
    assert!(harness.shows("▶ 40 Choice 40.") && harness.shows("The course"));
    assert_eq!(harness.press(&[End, Down, Enter]), [Action::Choose(0)]);
    assert_eq!(harness.click_on("Choice 7."), Some(Action::Choose(6)));
}

#[test]
fn a_wide_window_shows_a_long_list_in_columns() {
    let mut harness = Harness::with(
        View {
            items: items(50),
            ..View::default()
        },
        FULL,
        Look::default(),
        (120, 40),
    );
    assert!(harness.shows("Choice 1.") && harness.shows("Choice 50.") && !harness.shows("more"));
    assert_eq!(harness.press(&[Down, Right, Enter]), [Action::Choose(26)]);
}

#[test]
fn a_table_too_wide_for_the_panel_loses_no_cell() {
    let cells = [
        "castling",
        "linnoitus",
        "aroko",
        "a very long cell of several words",
    ];
    for columns in [2, 4] {
        let row = cells[4 - columns..]
            .iter()
            .map(|&cell| Phrase::verbatim(cell))
            .collect();
        let harness = Harness::new(View {
            body: vec![Block::Table(vec![row])],
            ..playing(KINGS)
        });
        assert!(
            cells[4 - columns..]
                .iter()
                .flat_map(|cell| cell.split(' '))
                .all(|word| harness.shows(word))
        );
    }
}

#[test]
fn thai_leaves_no_stale_cell_when_it_changes() {
    let saying = |text| View {
        body: vec![words(text)],
        ..playing(KINGS)
    };
    let mut harness = Harness::new(saying("น้ำ คำใบ้ ทำให้ฝ่ายดำแพ้ 棋 ที่นี่"));
    for text in ["นา คาใบ ทำ", "ม้าดำกินเบี้ย", "abc", "棋棋 น้ำ"]
    {
        harness.answer(saying(text));
        assert_eq!(
            harness.emulator.text(),
            Harness::new(saying(text)).emulator.text()
        );
        assert!(!harness.shows("ำ"));
    }
}

#[test]
fn a_long_typed_line_keeps_its_end_and_its_cursor_in_sight() {
    let mut harness = Harness::new(playing(KINGS));
    for length in 1..130 {
        harness.type_in(if length % 2 == 0 { "x" } else { "y" });
        let (row, column) = harness.emulator.screen().cursor_position();
        assert!((49..80).contains(&column) && row == 22, "{length}");
    }
    harness.type_in("end");
    assert!(harness.shows("end") && harness.shows("…") && harness.shows("Move ›"));
}
