//! Files that are read as they come, because they may be of any size or come from a pipe.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::sniff;

/// Enough to tell text from anything else.
const SAMPLE_BYTES: usize = 512;

pub(crate) struct Opened {
    /// Text in which every ASCII character is one byte.
    pub(crate) bytes: Box<dyn Read>,
    /// It was UTF-16, so an offset in `bytes` is not one in the input.
    pub(crate) is_converted: bool,
}

/// Up to `length` of the first bytes, and the whole stream.
pub(crate) fn peek<'a>(
    mut input: impl Read + 'a,
    length: usize,
) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut head = Vec::new();
    // A terminal that has sent its end of input must not be asked again.
    let has_more = input.by_ref().take(length as u64).read_to_end(&mut head)? == length;
    let rest = input.take(if has_more { u64::MAX } else { 0 });
    Ok((head.clone(), Box::new(Cursor::new(head).chain(rest))))
}

/// None if the input is not text.
pub(crate) fn open_text(input: impl Read + 'static) -> io::Result<Option<Opened>> {
    let (head, whole) = peek(input, SAMPLE_BYTES)?;
    let wide = sniff::utf16(&head);
    if sniff::is_other_format(&head) || sniff::is_zstd(&head) || wide.is_none() && head.contains(&0)
    {
        return Ok(None);
    }
    let bytes = match wide {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(wide).build(whole)),
        None => whole,
    };
    Ok(Some(Opened {
        bytes,
        is_converted: wide.is_some(),
    }))
}
