//! A comment as it is said and drawn.

use crate::marks::Marks;
use crate::notation::pgn::Comment;
use crate::phrase::Phrase;

/// A long comment is split into phrases of this size, because a message has a limit on its length.
const PHRASE_BYTES: usize = 8 << 10;

pub(super) fn read(written: &str) -> (Vec<Phrase>, Marks) {
    let mut comment = Comment::default();
    comment.add(written);
    (phrases(&comment.words), Marks::of_comment(&comment))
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
    use crate::marks::Mark;
    use crate::rules::Square;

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
