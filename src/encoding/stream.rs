//! Files that are read as they come, because they may be of any size or come from a pipe.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::detect;

/// Enough to tell text from anything else.
const HEAD_BYTES: usize = 512;

/// The first bytes of the input, and the whole input with those bytes still in it.
pub(crate) fn peek<'a>(mut input: impl Read + 'a) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut head = Vec::new();
    let mut first_bytes = input.by_ref().take(HEAD_BYTES as u64);
    let result = first_bytes.read_to_end(&mut head);
    let replayed = Cursor::new(head.clone());
    match result {
        Ok(_) => {}
        Err(error) if head.is_empty() => return Err(error),
        // What came before the error is still worth reading.
        Err(error) => return Ok((head, Box::new(replayed.chain(FailingReader(error))))),
    }
    // A terminal that has sent its end of input must not be asked again.
    if head.len() < HEAD_BYTES {
        return Ok((head, Box::new(replayed)));
    }
    Ok((head, Box::new(replayed.chain(input))))
}

struct FailingReader(io::Error);

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.kind().into())
    }
}

/// A stream in which every ASCII character is one byte, as a `LineReader` needs.
pub(crate) struct ByteStream<'a> {
    pub(crate) bytes: Box<dyn Read + 'a>,
    /// It was UTF-16, so an offset in `bytes` is not an offset in the input.
    pub(crate) is_converted: bool,
}

impl<'a> ByteStream<'a> {
    /// Takes the two results of [`peek`]. UTF-16 becomes UTF-8, and anything else is left as it is.
    pub(crate) fn new(head: &[u8], input: Box<dyn Read + 'a>) -> ByteStream<'a> {
        let utf16 = detect::utf16(head);
        let bytes = match utf16 {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(input)),
            None => input,
        };
        ByteStream {
            bytes,
            is_converted: utf16.is_some(),
        }
    }
}
