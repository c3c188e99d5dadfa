//! Lines to tokens.

use std::io::{self, Read};

use encoding_rs::Encoding;

use super::error::PgnErrorKind;
use super::limits::COMMENT_BYTES;
use super::syntax;
use super::token::{Token, token};
use crate::encoding::{LineReader, TextLine};

/// A tag may run on over this many further lines.
const MORE_LINES_OF_A_TAG: usize = 3;

/// A place in a file where reading can be taken up again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FilePosition {
    /// Where the line begins, in bytes.
    pub(crate) offset: u64,
    lines_before: usize,
    column: usize,
}

/// What the fast path of the lexer reads.
pub(super) enum PlainToken<'a> {
    Number(u32),
    Move(&'a str),
}

pub(super) struct LocatedToken<'a> {
    pub(super) token: Token<'a>,
    pub(super) line: usize,
    /// Nothing stands before it on its line.
    pub(super) opens_line: bool,
    /// It opens a line that follows a blank one.
    pub(super) opens_paragraph: bool,
    pub(super) is_garbled: bool,
    /// The encoding that was guessed for its line, if that is not UTF-8.
    pub(super) code_page: Option<&'static Encoding>,
}

pub(super) struct Lexer<R> {
    lines: LineReader<R>,
    line: TextLine,
    column: usize,
    /// Where the last token began.
    start: usize,
    has_ended: bool,
    /// The text of the last comment, or of the last tag that took several lines.
    joined: String,
    /// Where such a tag ends: how many lines on, and in which column. The lexer moves there only
    /// when the next token is asked for, so that the tag can still be given back.
    tag_end: Option<(usize, usize)>,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(input: R, place: FilePosition) -> io::Result<Lexer<R>> {
        let lines = LineReader::new(input)
            .starting_at(place.offset, place.lines_before)
            .with_sections(b"[Event ");
        let mut lexer = Lexer {
            lines,
            line: TextLine::default(),
            column: 0,
            start: 0,
            has_ended: false,
            joined: String::new(),
            tag_end: None,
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
        self.tag_end = None;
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
            let rest = self.line.text[self.column..].trim_start_matches(syntax::is_space);
            // The standard keeps lines that begin with % for other programs, but a comment may run
            // on into one.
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

    /// A fast path for nearly every token of a game: a move or its number, in plain ASCII, later on
    /// the same line. Gives the token, and its line. Any other is left for [`Lexer::next`].
    #[inline]
    pub(super) fn next_plain(&mut self) -> Option<(PlainToken<'_>, usize)> {
        if self.column == 0 || self.tag_end.is_some() {
            return None;
        }
        let bytes = self.line.text.as_bytes();
        let start = self.column + usize::from(bytes.get(self.column) == Some(&b' '));
        let mut end = start;
        let token = match bytes.get(start)? {
            b'1'..=b'9' => {
                let mut number = 0u32;
                while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
                    number = number
                        .checked_mul(10)?
                        .checked_add(u32::from(digit - b'0'))?;
                    end += 1;
                }
                if !matches!(bytes[end..], [b'.'] | [b'.', b' ' | b'A'..=b'z', ..]) {
                    return None;
                }
                end += 1;
                PlainToken::Number(number)
            }
            b'a'..=b'z' | b'A'..=b'Z' => {
                while bytes.get(end).is_some_and(u8::is_ascii_alphanumeric) {
                    end += 1;
                }
                let ends_in_rank = bytes[end - 1].is_ascii_digit();
                end += usize::from(bytes.get(end) == Some(&b'+'));
                if !ends_in_rank || !matches!(bytes.get(end), None | Some(b' ')) {
                    return None;
                }
                PlainToken::Move(&self.line.text[start..end])
            }
            _ => return None,
        };
        self.column = end;
        Some((token, self.line.number))
    }

    pub(super) fn next(&mut self) -> io::Result<LocatedToken<'_>> {
        if let Some((lines, column)) = self.tag_end.take() {
            for _ in 0..lines {
                self.next_line()?;
            }
            self.column = column;
        }
        let line_before = self.line.number;
        let column_before = self.column;
        self.skip_space()?;
        self.start = self.column;
        let opens_line = line_before != self.line.number || column_before == 0;
        let line = self.line.number;
        let opens_paragraph = opens_line && self.line.follows_blank;
        let mut is_garbled = self.line.is_garbled;
        let mut code_page = self.line.code_page;
        let token = if self.line.is_too_long {
            Token::Faulty(PgnErrorKind::LongLine)
        } else if self.line.text[self.column..].starts_with('{') {
            match self.read_comment(&mut is_garbled, &mut code_page)? {
                Ok(()) => Token::Comment(&self.joined),
                Err(cause) => Token::Faulty(cause),
            }
        } else if self.line.text[self.column..].starts_with('[') && self.join_tag_lines()? {
            token(&self.joined, opens_line).0
        } else {
            let (token, length) = token(&self.line.text[self.column..], opens_line);
            self.column += length;
            token
        };
        Ok(LocatedToken {
            token,
            line,
            opens_line,
            opens_paragraph,
            is_garbled,
            code_page,
        })
    }

    /// Whether the tag that begins here is whole only with the next lines. It is then in
    /// `self.joined`.
    fn join_tag_lines(&mut self) -> io::Result<bool> {
        let first = &self.line.text[self.column..];
        if first.contains(']') {
            return Ok(false);
        }
        self.joined = first.trim_end().into();
        let mut next_lines = Vec::new();
        while self.tag_end.is_none() && next_lines.len() < MORE_LINES_OF_A_TAG {
            let mut next = TextLine::default();
            let has_line = self.lines.read(&mut next)?;
            if !has_line {
                break;
            }
            let is_next_tag = next.text.trim_start().starts_with('[');
            self.joined.push(' ');
            let line_start = self.joined.len();
            self.joined.push_str(&next.text);
            next_lines.push(next);
            if is_next_tag {
                break;
            }
            if let Some(pair) = syntax::tag(&self.joined) {
                self.tag_end = Some((next_lines.len(), pair.length - line_start));
            }
        }
        self.lines.unread(next_lines);
        Ok(self.tag_end.is_some())
    }

    /// Reads a comment in braces into `self.joined`.
    ///
    /// A line in it that looks like a tag may be a quotation, or the next game after a missing `}`.
    /// It is taken for the next game if another `{` comes before any `}`.
    fn read_comment(
        &mut self,
        is_garbled: &mut bool,
        code_page: &mut Option<&'static Encoding>,
    ) -> io::Result<Result<(), PgnErrorKind>> {
        self.joined.clear();
        self.column += 1;
        // The lines from the first tag on, which are read again if the comment proves to be
        // unclosed.
        let mut from_tag: Vec<TextLine> = Vec::new();
        let mut length = 0;
        let mut length_at_tag = 0;
        loop {
            if !from_tag.is_empty() {
                from_tag.push(self.line.clone());
            } else if self.column == 0 && syntax::tag(self.line.text.trim_start()).is_some() {
                length_at_tag = length;
                from_tag.push(self.line.clone());
            }
            let rest = &self.line.text[self.column..];
            let end = syntax::comment_end(rest);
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
                self.joined.push_str(part);
                if end.is_none() {
                    self.joined.push('\n');
                }
            }
            *is_garbled |= self.line.is_garbled;
            *code_page = code_page.or(self.line.code_page);
            if let Some(end) = end {
                self.column += end + 1;
                if length > COMMENT_BYTES {
                    return Ok(Err(PgnErrorKind::LongComment));
                }
                return Ok(Ok(()));
            }
            length += 1;
            if !self.next_line()? {
                break;
            }
        }
        if !from_tag.is_empty() {
            self.lines.unread(from_tag);
            self.has_ended = false;
            self.next_line()?;
        }
        Ok(Err(PgnErrorKind::UnclosedComment))
    }
}
