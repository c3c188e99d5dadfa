//! The records of a file, one game at a time.

use std::io::{self, Read};

use super::builder::RecordBuilder;
use super::error::PgnErrorKind;
use super::lexer::{FilePosition, Lexer};
use super::record::{Element, PgnRecord};
use super::token::Token;

pub(crate) struct PgnReader<R> {
    lexer: Lexer<R>,
}

impl<R: Read> PgnReader<R> {
    /// `input` must stand at the offset of `place`. The default place is the start.
    pub(crate) fn new(input: R, place: FilePosition) -> io::Result<PgnReader<R>> {
        let lexer = Lexer::new(input, place)?;
        Ok(PgnReader { lexer })
    }

    /// Where the next game begins.
    pub(crate) fn place(&self) -> FilePosition {
        self.lexer.place()
    }

    pub(crate) fn next_game(&mut self) -> io::Result<Option<PgnRecord>> {
        let mut builder = RecordBuilder::new();
        loop {
            // In the middle of a line of moves, these cannot end the game or call for a notice.
            if builder.is_in_movetext() {
                while let Some((token, line)) = self.lexer.next_plain() {
                    builder.add_plain(token, line);
                }
            }
            let located = self.lexer.next()?;
            if builder.ends_before(&located) {
                self.lexer.unread();
                return Ok(builder.finish());
            }
            let is_long_line = matches!(located.token, Token::Faulty(PgnErrorKind::LongLine));
            builder.add(located);
            if is_long_line {
                self.lexer.pass_long_line();
            }
        }
    }
}

/// The words of the main line of some movetext. None unless the text is one game with sound syntax.
pub(crate) fn main_line_words(movetext: &str) -> Option<Vec<String>> {
    let mut reader = PgnReader::new(movetext.as_bytes(), FilePosition::default()).ok()?;
    let record = reader.next_game().ok()??;
    if record.fault.is_some() || !record.notices.is_empty() || reader.next_game().ok()?.is_some() {
        return None;
    }
    let mut words = Vec::new();
    let mut depth = 0;
    for (_, element) in &record.elements {
        match element {
            Element::Open => depth += 1,
            Element::Close => depth -= 1,
            Element::Word(range) if depth == 0 => words.push(record.text(range).into()),
            _ => {}
        }
    }
    Some(words)
}
