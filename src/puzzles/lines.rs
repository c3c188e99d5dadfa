//! A file as numbered lines, whatever its compression, encoding and line ends.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::zstd;
use crate::files::peek;
use crate::files::sniff::{self, SIGNATURE_BYTES};

/// A real row has a few hundred bytes. A longer line than this ends the reading, as it may never end.
const LONGEST_LINE: usize = 1024 * 1024;
const BUFFER: usize = 64 * 1024;

pub(super) struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    after_return: bool,
    /// Of the line last read, from 1.
    pub(super) number: u64,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: impl Read + 'a) -> io::Result<Lines<'a>> {
        let (start, bytes) = match peek(source, SIGNATURE_BYTES)? {
            (start, bytes) if sniff::is_zstd(&start) => peek(
                zstd::Frames::new(BufReader::with_capacity(BUFFER, bytes)),
                SIGNATURE_BYTES,
            )?,
            plain => plain,
        };
        // Every cell that matters is ASCII, so any 8-bit code page can pass through as it is.
        let wide = sniff::utf16(&start);
        let text = DecodeReaderBytesBuilder::new()
            .encoding(wide)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);
        let reader = BufReader::with_capacity(BUFFER, Box::new(text) as Box<dyn Read>);
        Ok(Lines {
            reader,
            line: Vec::new(),
            after_return: false,
            number: 0,
        })
    }

    pub(super) fn read(&mut self) -> io::Result<Option<String>> {
        self.line.clear();
        loop {
            let available = self.reader.fill_buf()?;
            if available.is_empty() {
                if self.line.is_empty() {
                    return Ok(None);
                }
                break;
            }
            if std::mem::take(&mut self.after_return) && available[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = available
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(available.len());
            if self.line.len() + length > LONGEST_LINE {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            self.line.extend_from_slice(&available[..length]);
            self.after_return = available.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        self.number += 1;
        Ok(Some(String::from_utf8_lossy(&self.line).into_owned()))
    }
}
