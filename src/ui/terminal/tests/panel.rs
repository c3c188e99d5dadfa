//! Text and lists that do not fit scroll, and nothing is lost.

use crossterm::event::KeyCode::{Down, End, Enter, PageDown, PageUp, Right};
use crossterm::event::MouseEventKind;

use super::rig::*;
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
    let mut rig = Rig::new(long_story());
    let top = rig.glass.text();
    assert!(rig.shows("number 1 is") && rig.shows("▼ more") && !rig.shows("▲ more"));
    rig.press(&[PageDown, PageDown]);
    assert!(rig.shows("number 40") && rig.shows("▲ more") && !rig.shows("▼ more"));
    rig.press(&[PageUp]);
    rig.click_on("▲ more");
    assert_eq!(rig.glass.text(), top);
    rig.mouse(MouseEventKind::ScrollDown, (60, 5));
    assert!(!rig.shows("number 1 is") && rig.shows("number 3 is"));
}

#[test]
fn feedback_is_in_sight_at_once_and_after_a_resize() {
    let mut rig = Rig::new(long_story());
    rig.answer(View {
        feedback: vec![words("First the verdict."), words("Then the reason.")],
        ..long_story()
    });
    assert!(rig.shows("First the verdict.") && rig.shows("Then the reason."));
    rig.resize(60, 15);
    assert!(rig.shows("First the verdict.") && rig.shows("Then the reason."));
}

#[test]
fn enter_shows_options_that_are_out_of_sight_before_it_chooses_one() {
    let mut rig = Rig::new(View {
        items: items(3),
        ..long_story()
    });
    assert_eq!(rig.press(&[Enter]), []);
    assert!(rig.shows("Choice 3."));
    assert_eq!(rig.press(&[Enter]), [Action::Choose(0)]);
}

#[test]
fn a_long_list_opens_at_its_focus_and_keeps_what_heads_it() {
    let mut rig = Rig::new(View {
        items: items(50),
        focus: 39,
        body: vec![words("The course")],
        ..View::default()
    });
    assert!(rig.shows("▶ 40 Choice 40.") && rig.shows("The course"));
    assert_eq!(rig.press(&[End, Down, Enter]), [Action::Choose(0)]);
    assert_eq!(rig.click_on("Choice 7."), Some(Action::Choose(6)));
}

#[test]
fn a_wide_window_shows_a_long_list_in_columns() {
    let mut rig = Rig::with(
        View {
            items: items(50),
            ..View::default()
        },
        FULL,
        Look::default(),
        (120, 40),
    );
    assert!(rig.shows("Choice 1.") && rig.shows("Choice 50.") && !rig.shows("more"));
    assert_eq!(rig.press(&[Down, Right, Enter]), [Action::Choose(26)]);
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
        let rig = Rig::new(View {
            body: vec![Block::Table(vec![row])],
            ..playing(KINGS)
        });
        assert!(
            cells[4 - columns..]
                .iter()
                .flat_map(|cell| cell.split(' '))
                .all(|word| rig.shows(word))
        );
    }
}

#[test]
fn thai_leaves_no_stale_cell_when_it_changes() {
    let saying = |text| View {
        body: vec![words(text)],
        ..playing(KINGS)
    };
    let mut rig = Rig::new(saying("น้ำ คำใบ้ ทำให้ฝ่ายดำแพ้ 棋 ที่นี่"));
    for text in ["นา คาใบ ทำ", "ม้าดำกินเบี้ย", "abc", "棋棋 น้ำ"]
    {
        rig.answer(saying(text));
        assert_eq!(rig.glass.text(), Rig::new(saying(text)).glass.text());
        assert!(!rig.shows("ำ"));
    }
}

#[test]
fn a_long_typed_line_keeps_its_end_and_its_cursor_in_sight() {
    let mut rig = Rig::new(playing(KINGS));
    for length in 1..130 {
        rig.type_in(if length % 2 == 0 { "x" } else { "y" });
        let (row, column) = rig.glass.screen().cursor_position();
        assert!((49..80).contains(&column) && row == 22, "{length}");
    }
    rig.type_in("end");
    assert!(rig.shows("end") && rig.shows("…") && rig.shows("Move ›"));
}
