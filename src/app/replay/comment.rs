//! A comment's words, apart from the commands that programs embed in it.

use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::Square;

/// A long comment is split into phrases of this size, because a message has a limit on its length.
const PHRASE_BYTES: usize = 8 << 10;
const MOST_MARKS: usize = 64;

/// The words, and what the commands draw. Commands that draw nothing, such as `[%clk 0:01:00]`, are
/// left out.
pub(super) fn read(comment: &str) -> (Vec<Phrase>, Marks) {
    let mut words = String::new();
    let mut marks = Marks::default();
    let mut rest = comment;
    while let Some((before, after)) = rest.split_once("[%")
        && let Some((command, after)) = after.split_once(']')
    {
        words.extend([before, " "]);
        let (name, values) = command.split_once(char::is_whitespace).unwrap_or_default();
        for value in values.split(',').take(MOST_MARKS) {
            marks = draw(marks, name, value.trim());
        }
        rest = after;
    }
    words.push_str(rest);
    marks.arrows.truncate(MOST_MARKS);
    let words = words.replace("\\}", "}");
    let words: Vec<&str> = words.split_whitespace().collect();
    (phrases(&words.join(" ")), marks)
}

/// Lichess and ChessBase put a colour first: `[%cal Ge2e4]` and `[%csl Rf7]`.
/// Chess.com puts its details last: `[%c_arrow e2e4;…]` and `[%c_highlight f7;…]`.
fn draw(marks: Marks, command: &str, value: &str) -> Marks {
    let start = if matches!(command, "cal" | "csl") {
        1
    } else {
        0
    };
    let square = |at: usize| value.get(at..at + 2).and_then(Square::from_name);
    match (command, square(start), square(start + 2)) {
        ("cal" | "c_arrow", Some(from), Some(to)) if from != to => marks.path(from, to),
        ("csl" | "c_highlight", Some(square), _) => marks.with(Mark::Note, [square]),
        _ => marks,
    }
}

fn phrases(mut words: &str) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    while !words.is_empty() {
        let mut end = words.floor_char_boundary(PHRASE_BYTES);
        if end < words.len() {
            end = words[..end].rfind(' ').unwrap_or(end);
        }
        phrases.push(phrase!("replay-comment", text = &words[..end]));
        words = words[end..].trim_start();
    }
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_squares_are_drawn_whichever_site_wrote_them() {
        let square = |name| Square::from_name(name).unwrap();
        let marks = Marks::default()
            .path(square("e2"), square("e4"))
            .path(square("g1"), square("f3"))
            .with(Mark::Note, [square("f7")]);
        for comment in [
            "[%cal Ge2e4,Rg1f3] Look [%csl Rf7]",
            "[%c_arrow\ne2e4;keyPressed;none;from;e2;opacity;0.8;to;e4;persistent;false,\ng1f3;from;g1;to;f3]\
             [%c_highlight f7;keyPressed;none;square;f7] Look [%c_effect e4;type;Brilliant]",
        ] {
            let words = vec![phrase!("replay-comment", text = "Look")];
            assert_eq!(read(comment), (words, marks.clone()));
        }
    }
}
