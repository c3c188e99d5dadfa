use maud::{Render, html};

use super::page::PIECES;
use super::{Diagram, Page};
use crate::marks::Marks;
use crate::notation::read_fen;
use crate::rules::{Color, Role};

fn diagram(view: Color, label: &str) -> maud::Markup {
    let position = read_fen("7k/8/8/8/8/8/8/KN6 w").unwrap();
    Diagram {
        board: position.board(),
        view,
        turn: Some(Color::White),
        marks: &Marks::default(),
        label,
    }
    .render()
}

#[test]
fn every_piece_has_a_picture() {
    for color in Color::ALL {
        for role in Role::ALL {
            let symbol = format!("<symbol id=\"{}-{}\"", color.id(), role.id());
            assert!(PIECES.contains(&symbol), "{symbol}");
        }
    }
}

#[test]
fn the_board_turns_with_the_view() {
    let white = diagram(Color::White, "").into_string();
    assert!(white.contains(r##"href="#white-knight" x="100" y="700""##));
    assert!(white.contains(r#"cy="772""#));
    let black = diagram(Color::Black, "").into_string();
    assert!(black.contains(r##"href="#white-knight" x="600" y="0""##));
    assert!(black.contains(r#"cy="28""#));
}

#[test]
fn a_users_text_stays_text() {
    let text = "\"></title></svg><script>&amp;";
    let page = Page {
        language: text,
        title: text,
        style: "",
        body: html! { p { (text) } (diagram(Color::White, text)) },
    }
    .into_html();
    let escaped = "&quot;&gt;&lt;/title&gt;&lt;/svg&gt;&lt;script&gt;&amp;amp;";
    assert_eq!(page.matches(escaped).count(), 4);
    assert!(!page.contains("<script"));
}
