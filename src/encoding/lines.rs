//! A stream as numbered lines of bounded length, whatever their encoding and line ends.
//!
//! Collections are often joined from files in different encodings. So a line that is valid UTF-8 is
//! read as that, and for the others the encoding is guessed anew in each section, such as a game.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Encoding, WINDOWS_1252};

use super::detect::{guess_code_page, is_partly_utf8};

/// A longer line is passed over, and marked as too long.
pub(crate) const LINE_BYTES: usize = 1 << 20;
/// A line this long may never end, so reading stops with [`ErrorKind::FileTooLarge`].
const ENDLESS_LINE_BYTES: u64 = 16 << 20;
/// At most this much is read ahead to guess an encoding.
const SECTION_BYTES: u64 = 64 << 10;
const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct TextLine {
    /// Without the line end. It is empty if the line is too long.
    pub(crate) text: String,
    /// From 1.
    pub(crate) number: usize,
    /// Where the line begins in the stream, in bytes.
    pub(crate) offset: u64,
    pub(crate) follows_blank: bool,
    pub(crate) is_too_long: bool,
    /// The encoding that was guessed, if the line is not UTF-8.
    pub(crate) code_page: Option<&'static Encoding>,
    /// No one encoding fits the whole line, so some letters may be wrong.
    pub(crate) is_garbled: bool,
}

/// A line before it is decoded.
struct RawLine {
    bytes: Vec<u8>,
    offset: u64,
    is_too_long: bool,
    is_past_end: bool,
    /// Known once a guess has been made for its section.
    code_page: Option<&'static Encoding>,
}

pub(crate) struct LineReader<R> {
    input: BufReader<R>,
    /// How the first line of a section begins.
    section_start: Option<&'static [u8]>,
    offset: u64,
    lines_read: usize,
    last_was_blank: bool,
    /// A line feed that comes next belongs to the last line's end.
    after_carriage_return: bool,
    read_ahead: VecDeque<io::Result<RawLine>>,
    unread: VecDeque<TextLine>,
}

impl<R: Read> LineReader<R> {
    pub(crate) fn new(input: R) -> LineReader<R> {
        LineReader {
            input: BufReader::with_capacity(BUFFER_BYTES, input),
            section_start: None,
            offset: 0,
            lines_read: 0,
            last_was_blank: false,
            after_carriage_return: false,
            read_ahead: VecDeque::new(),
            unread: VecDeque::new(),
        }
    }

    /// For input that already stands so many bytes and lines into its file.
    pub(crate) fn starting_at(mut self, offset: u64, lines_before: usize) -> LineReader<R> {
        self.offset = offset;
        self.lines_read = lines_before;
        self
    }

    /// Each line that begins like this opens a new section.
    pub(crate) fn with_sections(mut self, section_start: &'static [u8]) -> LineReader<R> {
        self.section_start = Some(section_start);
        self
    }

    /// These lines will be read again, before any others.
    pub(crate) fn unread(&mut self, lines: Vec<TextLine>) {
        for line in lines.into_iter().rev() {
            self.unread.push_front(line);
        }
    }

    /// Replaces `line` with the next one, reusing its memory. At the end, leaves it empty and
    /// returns false.
    pub(crate) fn read(&mut self, line: &mut TextLine) -> io::Result<bool> {
        if let Some(again) = self.unread.pop_front() {
            *line = again;
            return Ok(true);
        }
        let raw = match self.read_ahead.pop_front() {
            Some(raw) => raw?,
            None => self.read_raw(std::mem::take(&mut line.text).into_bytes())?,
        };
        self.lines_read += 1;
        *line = TextLine {
            number: self.lines_read,
            offset: raw.offset,
            follows_blank: self.last_was_blank,
            is_too_long: raw.is_too_long,
            ..TextLine::default()
        };
        match String::from_utf8(raw.bytes) {
            Ok(text) if text.starts_with('\u{feff}') => line.text = text.replace('\u{feff}', ""),
            Ok(text) => line.text = text,
            Err(error) => {
                let bytes = error.as_bytes();
                let code_page = raw.code_page.unwrap_or_else(|| self.guess_section(bytes));
                decode_line(bytes, code_page, line);
            }
        }
        self.last_was_blank = !line.is_too_long && line.text.trim_start().is_empty();
        Ok(!raw.is_past_end)
    }

    /// One line is little to guess from, so the rest of its section is read ahead and looked at
    /// too.
    fn guess_section(&mut self, first_line: &[u8]) -> &'static Encoding {
        let start = self.offset;
        let mut sample = first_line.to_vec();
        let mut lines_in_section = 0;
        while self.offset - start < SECTION_BYTES {
            let next = self.read_raw(Vec::new());
            let is_in_section = next.as_ref().is_ok_and(|raw| !self.ends_section(raw));
            if let Ok(raw) = &next
                && is_in_section
                && str::from_utf8(&raw.bytes).is_err()
            {
                sample.push(b'\n');
                sample.extend_from_slice(&raw.bytes);
            }
            self.read_ahead.push_back(next);
            if !is_in_section {
                break;
            }
            lines_in_section += 1;
        }
        let code_page = guess_code_page(&sample);
        for raw in self.read_ahead.iter_mut().take(lines_in_section).flatten() {
            raw.code_page = Some(code_page);
        }
        code_page
    }

    fn ends_section(&self, raw: &RawLine) -> bool {
        raw.is_past_end
            || self
                .section_start
                .is_some_and(|start| raw.bytes.starts_with(start))
    }

    /// Passes the whole line, but stops keeping it once it is too long.
    fn read_raw(&mut self, mut bytes: Vec<u8>) -> io::Result<RawLine> {
        bytes.clear();
        if self.after_carriage_return && self.buffered()?.first() == Some(&b'\n') {
            self.consume(1);
        }
        let offset = self.offset;
        loop {
            if self.offset - offset > ENDLESS_LINE_BYTES {
                return Err(ErrorKind::FileTooLarge.into());
            }
            let buffered = self.buffered()?;
            let length = memchr::memchr2(b'\n', b'\r', buffered).unwrap_or(buffered.len());
            let line_end = buffered.get(length).copied();
            if bytes.len() <= LINE_BYTES {
                bytes.extend_from_slice(&buffered[..length]);
            }
            self.consume(length + usize::from(line_end.is_some()));
            if line_end.is_some() || length == 0 {
                self.after_carriage_return = line_end == Some(b'\r');
                break;
            }
        }
        let is_too_long = bytes.len() > LINE_BYTES;
        if is_too_long {
            bytes.clear();
        }
        Ok(RawLine {
            bytes,
            offset,
            is_too_long,
            is_past_end: self.offset == offset,
            code_page: None,
        })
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
}

/// Fills in the text of a line that is not valid UTF-8.
fn decode_line(bytes: &[u8], code_page: &'static Encoding, line: &mut TextLine) {
    if is_partly_utf8(bytes, code_page) {
        for chunk in bytes.utf8_chunks() {
            let (stray, _) = WINDOWS_1252.decode_without_bom_handling(chunk.invalid());
            line.text.push_str(chunk.valid());
            line.text.push_str(&stray);
        }
        line.is_garbled = true;
    } else {
        let (text, has_errors) = code_page.decode_without_bom_handling(bytes);
        // Many letters, such as á, are the same in several code pages.
        let is_western = WINDOWS_1252.decode_without_bom_handling(bytes).0 == text;
        line.code_page = Some(if is_western { WINDOWS_1252 } else { code_page });
        line.text = text.into_owned();
        line.is_garbled = has_errors;
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_874, WINDOWS_1250};

    use super::*;

    fn texts(bytes: &[u8]) -> Vec<String> {
        let mut reader = LineReader::new(bytes).with_sections(b"#");
        let mut line = TextLine::default();
        let mut texts = Vec::new();
        while reader.read(&mut line).unwrap() {
            texts.push(line.text.clone());
        }
        texts
    }

    #[test]
    fn any_line_end_ends_a_line() {
        assert_eq!(texts(b"a\nb\r\n\rc"), ["a", "b", "", "c"]);
    }

    #[test]
    fn each_section_has_its_own_encoding() {
        // Alone, the first line would pass for Western European.
        let sections = [
            (WINDOWS_1250, "# Plzeň\nDvořák, Jiří\n"),
            (WINDOWS_874, "# ม้า\nรุกจน\n"),
            (UTF_8, "# Ĉevalo\n"),
            (WINDOWS_1252, "#\nVäinö\nJärvenpää"),
        ];
        let bytes = sections.map(|(encoding, text)| encoding.encode(text).0);
        let whole = sections.map(|(_, text)| text).concat();
        assert_eq!(texts(&bytes.concat()).join("\n"), whole);
    }
}
