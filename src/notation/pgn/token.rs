//! The tokens of PGN, and how to read those that fit on one line.

use super::error::PgnErrorKind;
use super::glyphs::{DRAW_OFFER, NO_MEANING};
use super::result::{GameResult, read_result};
use super::syntax::{self, TagPair};

pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// The rest of a line that should have been a tag.
    BadTag(&'a str),
    Number(u32),
    Word(&'a str),
    Glyph(u16),
    Comment(&'a str),
    Open,
    Close,
    Result(GameResult),
    Faulty(PgnErrorKind),
    End,
}

/// The token that `text` starts with, and its length.
pub(super) fn token(text: &str, opens_line: bool) -> (Token<'_>, usize) {
    let Some(&first) = text.as_bytes().first() else {
        return (Token::End, 0);
    };
    if first == b'[' {
        return match syntax::tag(text) {
            Some(TagPair {
                name,
                value,
                length,
            }) => (Token::Tag { name, value }, length),
            None => (Token::BadTag(text), text.len()),
        };
    }
    let is_tag_without_bracket =
        opens_line && text.trim_end().ends_with("\"]") && !text.contains(['[', '{', ';']);
    if is_tag_without_bracket {
        return (Token::BadTag(text), text.len());
    }
    match first {
        b'e' if text.starts_with("e. p.") => (Token::Word("e.p."), "e. p.".len()),
        b'e' if text.starts_with("e. p") => (Token::Word("e.p."), "e. p".len()),
        b'a'..=b'z' | b'A'..=b'Z' => word(text),
        b';' => (Token::Comment(&text[1..]), text.len()),
        b'(' if text.starts_with("(=)") => (Token::Glyph(DRAW_OFFER), "(=)".len()),
        b'(' if text.starts_with("(D)") => (Token::Glyph(NO_MEANING), "(D)".len()),
        b'(' => (Token::Open, 1),
        b')' => (Token::Close, 1),
        b'}' => (Token::Faulty(PgnErrorKind::StrayBrace), 1),
        b'$' => numeric_glyph(text),
        _ => number_or_result(text),
    }
}

fn word(text: &str) -> (Token<'_>, usize) {
    let length = syntax::word_length(text);
    (Token::Word(&text[..length]), length)
}

/// `$14`.
fn numeric_glyph(text: &str) -> (Token<'_>, usize) {
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let length = text.len() - rest.len();
    if length == 1 {
        return word(text);
    }
    let glyph = text[1..length].parse::<u8>().map_or(NO_MEANING, u16::from);
    (Token::Glyph(glyph), length)
}

fn number_or_result(text: &str) -> (Token<'_>, usize) {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_usual_number =
        matches!(text.as_bytes()[0], b'1'..=b'9') && after_digits.starts_with('.');
    if !is_usual_number && let Some((result, length)) = read_result(text) {
        return (Token::Result(result), length);
    }
    if let Some((number, length)) = syntax::number(text) {
        return (Token::Number(number), length);
    }
    match syntax::dots_length(text) {
        0 => word(text),
        length => (Token::Word("..."), length),
    }
}
