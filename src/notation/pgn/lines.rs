//! Bytes to numbered lines, whatever ends them.
//!
//! Each line is decoded by itself, because collections are joined from files in different encodings.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::WINDOWS_1252;

use super::limits::{ENDLESS_LINE_BYTES, LINE_BYTES};

const BUFFER_BYTES: usize = 64 << 10;

/// Decodes a line that is not UTF-8, if it can tell how.
pub(crate) type CodePages = fn(&[u8]) -> Option<String>;

/// Where reading can be taken up again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FilePosition {
    /// Of the start of the line, in bytes.
    pub(crate) offset: u64,
    pub(super) lines_before: usize,
    pub(super) column: usize,
}

#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) number: usize,
    pub(super) offset: u64,
    pub(super) follows_blank: bool,
    /// Its text is then empty.
    pub(super) is_too_long: bool,
    /// Its encoding had to be guessed.
    pub(super) is_garbled: bool,
}

pub(super) struct Lines<R> {
    input: BufReader<R>,
    code_pages: CodePages,
    offset: u64,
    number: usize,
    was_blank: bool,
    after_return: bool,
    given_back: VecDeque<Line>,
}

impl<R: Read> Lines<R> {
    /// `input` must stand at the offset of `place`.
    pub(super) fn new(input: R, place: FilePosition, code_pages: CodePages) -> Lines<R> {
        Lines {
            input: BufReader::with_capacity(BUFFER_BYTES, input),
            code_pages,
            offset: place.offset,
            number: place.lines_before,
            was_blank: false,
            after_return: false,
            given_back: VecDeque::new(),
        }
    }

    /// These lines will be read again, before any others.
    pub(super) fn give_back(&mut self, lines: Vec<Line>) {
        lines
            .into_iter()
            .rev()
            .for_each(|line| self.given_back.push_front(line));
    }

    /// Replaces `line` with the next one. At the end it is left empty, and the answer is false.
    pub(super) fn read(&mut self, line: &mut Line) -> io::Result<bool> {
        if let Some(again) = self.given_back.pop_front() {
            *line = again;
            return Ok(true);
        }
        let mut bytes = std::mem::take(&mut line.text).into_bytes();
        bytes.clear();
        if std::mem::take(&mut self.after_return) && self.buffered()?.first() == Some(&b'\n') {
            self.consume(1);
        }
        let offset = self.offset;
        self.read_bytes(&mut bytes)?;
        let is_too_long = bytes.len() > LINE_BYTES;
        if is_too_long {
            bytes.clear();
        }
        let (text, is_garbled) = self.decode(bytes);
        self.number += 1;
        let follows_blank = std::mem::replace(
            &mut self.was_blank,
            !is_too_long && text.trim_start().is_empty(),
        );
        *line = Line {
            text,
            number: self.number,
            offset,
            follows_blank,
            is_too_long,
            is_garbled,
        };
        Ok(self.offset > offset)
    }

    /// Passes the whole line, but stops keeping it once it is too long.
    fn read_bytes(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let start = self.offset;
        while self.offset - start <= ENDLESS_LINE_BYTES {
            let buffered = self.buffered()?;
            let end = buffered
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r');
            let (length, ending) = (end.unwrap_or(buffered.len()), end.map(|end| buffered[end]));
            if bytes.len() <= LINE_BYTES {
                bytes.extend_from_slice(&buffered[..length]);
            }
            self.consume(length + usize::from(ending.is_some()));
            if ending.is_some() || length == 0 {
                self.after_return = ending == Some(b'\r');
                return Ok(());
            }
        }
        Err(ErrorKind::FileTooLarge.into())
    }

    fn buffered(&mut self) -> io::Result<&[u8]> {
        loop {
            match self.input.fill_buf() {
                Ok(_) => return Ok(self.input.buffer()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn consume(&mut self, length: usize) {
        self.input.consume(length);
        self.offset += length as u64;
    }

    fn decode(&self, bytes: Vec<u8>) -> (String, bool) {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) if text.starts_with('\u{feff}') => {
                return (text.replace('\u{feff}', ""), false);
            }
            Ok(text) => return (text, false),
            Err(error) => error.into_bytes(),
        };
        if let Some(text) = (self.code_pages)(&bytes) {
            return (text, false);
        }
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        }
        (text, true)
    }
}
