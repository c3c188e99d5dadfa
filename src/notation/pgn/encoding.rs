//! Tells from its first bytes how a file was saved.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

const SAMPLE: u64 = 512;

/// Zip, RTF, old Word, PDF, gzip, bzip2, zstd and UTF-32.
const NOT_TEXT: [&[u8]; 8] = [
    b"PK\x03\x04",
    b"{\\rtf",
    b"\xd0\xcf\x11\xe0",
    b"%PDF-",
    b"\x1f\x8b",
    b"BZh",
    b"\x28\xb5\x2f\xfd",
    b"\xff\xfe\0\0",
];

pub(crate) struct Opened {
    /// Text in which every ASCII character is one byte.
    pub(crate) bytes: Box<dyn Read>,
    /// It was UTF-16, so an offset in `bytes` is not one in the input.
    pub(crate) is_converted: bool,
}

/// None if the input is not text.
pub(crate) fn open(mut input: impl Read + 'static) -> io::Result<Option<Opened>> {
    let mut head = Vec::new();
    // A terminal that has sent its end of input must not be asked again.
    let has_more = input.by_ref().take(SAMPLE).read_to_end(&mut head)? as u64 == SAMPLE;
    let wide = utf16(&head);
    if NOT_TEXT.iter().any(|magic| head.starts_with(magic)) || wide.is_none() && head.contains(&0) {
        return Ok(None);
    }
    let whole = Cursor::new(head).chain(input.take(if has_more { u64::MAX } else { 0 }));
    let bytes: Box<dyn Read> = match wide {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(wide).build(whole)),
        None => Box::new(whole),
    };
    Ok(Some(Opened { bytes, is_converted: wide.is_some() }))
}

/// Without a byte-order mark, UTF-16 shows in the zero that goes with each ASCII character.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (head, zeros(0), zeros(1)) {
        ([0xff, 0xfe, ..], ..) => Some(UTF_16LE),
        ([0xfe, 0xff, ..], ..) => Some(UTF_16BE),
        (_, even, odd) if odd > 8 * even && odd > head.len() / 16 => Some(UTF_16LE),
        (_, even, odd) if even > 8 * odd && even > head.len() / 16 => Some(UTF_16BE),
        _ => None,
    }
}
