//! Lines to tokens.

use std::io::{self, Read};

use super::fault::PgnErrorKind;
use super::glyphs::DRAW_OFFER;
use super::limits::COMMENT_BYTES;
use super::lines::{CodePages, FilePosition, Line, Lines};
use super::outcome::{GameResult, read_outcome};
use super::words;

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
    Outcome(GameResult),
    Faulty(PgnErrorKind),
    End,
}

pub(super) struct Lexeme<'a> {
    pub(super) token: Token<'a>,
    pub(super) line: usize,
    /// Nothing stands before it on its line.
    pub(super) opens_line: bool,
    /// And the line before is blank.
    pub(super) opens_paragraph: bool,
    pub(super) is_garbled: bool,
}

pub(super) struct Lexer<R> {
    lines: Lines<R>,
    line: Line,
    column: usize,
    /// Where the last token began.
    start: usize,
    has_ended: bool,
    comment: String,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(
        input: R,
        place: FilePosition,
        code_pages: CodePages,
    ) -> io::Result<Lexer<R>> {
        let lines = Lines::new(input, place, code_pages);
        let mut lexer = Lexer {
            lines,
            line: Line::default(),
            column: 0,
            start: 0,
            has_ended: false,
            comment: String::new(),
        };
        lexer.next_line()?;
        lexer.column = lexer.line.text.floor_char_boundary(place.column);
        Ok(lexer)
    }

    pub(super) fn place(&self) -> FilePosition {
        FilePosition {
            offset: self.line.offset,
            lines_before: self.line.number - 1,
            column: self.column,
        }
    }

    /// Gives the last token back. It must not be a comment.
    pub(super) fn unread(&mut self) {
        self.column = self.start;
    }

    /// Passes the line that has been refused as too long.
    pub(super) fn pass_long_line(&mut self) {
        self.line.is_too_long = false;
    }

    fn next_line(&mut self) -> io::Result<bool> {
        self.has_ended = self.has_ended || !self.lines.read(&mut self.line)?;
        self.column = 0;
        Ok(!self.has_ended)
    }

    fn skip_space(&mut self) -> io::Result<()> {
        while !self.line.is_too_long {
            let rest = self.line.text[self.column..].trim_start_matches(words::is_space);
            // The standard keeps lines that begin with % for other programs, but a comment may run on into one.
            let is_escaped = self.column == 0 && self.line.text.starts_with('%');
            if !rest.is_empty() && !is_escaped {
                self.column = self.line.text.len() - rest.len();
                break;
            }
            if !self.next_line()? {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn next(&mut self) -> io::Result<Lexeme<'_>> {
        let (line_before, column_before) = (self.line.number, self.column);
        self.skip_space()?;
        self.start = self.column;
        let opens_line = line_before != self.line.number || column_before == 0;
        let (line, opens_paragraph) = (self.line.number, opens_line && self.line.follows_blank);
        let mut is_garbled = self.line.is_garbled;
        let token = if self.line.is_too_long {
            Token::Faulty(PgnErrorKind::LongLine)
        } else if self.line.text[self.column..].starts_with('{') {
            self.read_comment(&mut is_garbled)?
                .map_or(Token::Comment(&self.comment), Token::Faulty)
        } else {
            let (token, length) = token(&self.line.text[self.column..], opens_line);
            self.column += length;
            token
        };
        Ok(Lexeme {
            token,
            line,
            opens_line,
            opens_paragraph,
            is_garbled,
        })
    }

    /// A comment may quote tags. But if another opens before it closes, they began the next game.
    fn read_comment(&mut self, is_garbled: &mut bool) -> io::Result<Option<PgnErrorKind>> {
        self.comment.clear();
        self.column += 1;
        // The lines from the first tag on, which are read again if the comment proves to be unclosed.
        let mut from_tag: Vec<Line> = Vec::new();
        let (mut length, mut length_at_tag) = (0, 0);
        loop {
            if !from_tag.is_empty()
                || self.column == 0 && words::tag(self.line.text.trim_start()).is_some()
            {
                length_at_tag = if from_tag.is_empty() {
                    length
                } else {
                    length_at_tag
                };
                from_tag.push(self.line.clone());
            }
            let rest = &self.line.text[self.column..];
            let end = words::comment_end(rest);
            let part = &rest[..end.unwrap_or(rest.len())];
            length += if self.line.is_too_long {
                COMMENT_BYTES + 1
            } else {
                part.len()
            };
            if !from_tag.is_empty()
                && (part.contains('{') || length - length_at_tag > COMMENT_BYTES)
            {
                break;
            }
            if length <= COMMENT_BYTES {
                self.comment.push_str(part);
                self.comment.extend(end.is_none().then_some('\n'));
            }
            *is_garbled |= self.line.is_garbled;
            if let Some(end) = end {
                self.column += end + 1;
                return Ok((length > COMMENT_BYTES).then_some(PgnErrorKind::LongComment));
            }
            length += 1;
            if !self.next_line()? {
                break;
            }
        }
        if !from_tag.is_empty() {
            self.lines.give_back(from_tag);
            self.has_ended = false;
            self.next_line()?;
        }
        Ok(Some(PgnErrorKind::UnclosedComment))
    }
}

/// The token that `text` starts with, and its length.
fn token(text: &str, opens_line: bool) -> (Token<'_>, usize) {
    let Some(&first) = text.as_bytes().first() else {
        return (Token::End, 0);
    };
    let lacks_bracket =
        || opens_line && text.trim_end().ends_with("\"]") && !text.contains(['[', '{', ';']);
    let special = match first {
        b'[' => Some(match words::tag(text) {
            Some((name, value, length)) => (Token::Tag { name, value }, length),
            None => (Token::BadTag(text), text.len()),
        }),
        _ if lacks_bracket() => Some((Token::BadTag(text), text.len())),
        b'e' if text.as_bytes().get(1) == Some(&b'.') => ["e. p.", "e. p"]
            .iter()
            .find(|form| text.starts_with(*form))
            .map(|it| (Token::Word("e.p."), it.len())),
        b'a'..=b'z' | b'A'..=b'Z' => None,
        b';' => Some((Token::Comment(&text[1..]), text.len())),
        b'(' if text.starts_with("(=)") => Some((Token::Glyph(DRAW_OFFER), 3)),
        b'(' => Some((Token::Open, 1)),
        b')' => Some((Token::Close, 1)),
        b'}' => Some((Token::Faulty(PgnErrorKind::StrayBrace), 1)),
        b'$' => {
            let length = words::word(text);
            text[1..length]
                .parse::<u8>()
                .ok()
                .map(|glyph| (Token::Glyph(glyph.into()), length))
        }
        // The usual move number, which is no result.
        b'1'..=b'9'
            if text
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .starts_with('.') =>
        {
            words::number(text).map(|(number, length)| (Token::Number(number), length))
        }
        _ => read_outcome(text)
            .map(|(outcome, length)| (Token::Outcome(outcome), length))
            .or_else(|| words::number(text).map(|(number, length)| (Token::Number(number), length)))
            .or_else(|| {
                Some((Token::Word("..."), words::dots(text))).filter(|&(_, length)| length > 0)
            }),
    };
    special.unwrap_or_else(|| {
        let length = words::word(text);
        (Token::Word(&text[..length]), length)
    })
}
