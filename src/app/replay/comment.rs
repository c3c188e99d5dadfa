//! A comment's words, apart from the commands that programs embed in it.

use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::Square;

/// A phrase holds less than the longest comment.
const PHRASE_BYTES: usize = 8 << 10;
const MOST_MARKS: usize = 64;

/// `[%cal Ge2e4]` draws arrows and `[%csl Rf7]` marks squares. The rest, such as `[%clk 0:01:00]`, are not for reading.
pub(super) fn read(comment: &str) -> (Vec<Phrase>, Marks) {
    let (mut words, mut marks, mut rest) = (String::new(), Marks::default(), comment);
    while let Some((before, after)) = rest.split_once("[%")
        && let Some((command, after)) = after.split_once(']')
    {
        words.extend([before, " "]);
        let (name, values) = command.split_once(char::is_whitespace).unwrap_or_default();
        for value in values.split(',').map(str::trim).take(MOST_MARKS) {
            let square = |at: usize| value.get(at..at + 2).and_then(Square::from_name);
            marks = match (name, square(1), square(3)) {
                ("cal", Some(from), Some(to)) if from != to => marks.path(from, to),
                ("csl", Some(square), _) => marks.with(Mark::Note, [square]),
                _ => marks,
            };
        }
        rest = after;
    }
    words.push_str(rest);
    marks.arrows.truncate(MOST_MARKS);
    (
        phrases(
            &words
                .replace("\\}", "}")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        ),
        marks,
    )
}

fn phrases(mut words: &str) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    while !words.is_empty() {
        let most = words.floor_char_boundary(PHRASE_BYTES);
        let end = words[..most]
            .rfind(' ')
            .filter(|_| most < words.len())
            .unwrap_or(most);
        phrases.push(phrase!("replay-comment", text = &words[..end]));
        words = words[end..].trim_start();
    }
    phrases
}
