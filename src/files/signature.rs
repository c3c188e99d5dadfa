//! File formats that show in the first bytes of a file.

use std::io::{self, Read};

use crate::encoding::{ByteStream, peek};

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const RTF: &[u8] = b"{\\rtf";
const PDF: &[u8] = b"%PDF-";
const GZIP: &[u8] = b"\x1f\x8b";
const UTF_32: &[u8] = b"\xff\xfe\0\0";

fn starts_with_any(head: &[u8], signatures: &[&[u8]]) -> bool {
    signatures.iter().any(|start| head.starts_with(start))
}

/// Saved in the format of a word processor or a spreadsheet.
pub(super) fn is_document(head: &[u8]) -> bool {
    starts_with_any(head, &[ZIP, OLD_OFFICE, RTF])
}

/// In a known format that the tutor never reads.
pub(crate) fn is_other_format(head: &[u8]) -> bool {
    // "BZh" alone could be the start of a puzzle's id.
    let is_bzip2 = head.starts_with(b"BZh") && head.get(4..10) == Some(b"1AY&SY");
    is_document(head) || is_bzip2 || starts_with_any(head, &[PDF, GZIP, UTF_32])
}

/// Whether a Zstandard frame begins here, or a skippable one.
pub(crate) fn is_zstd(head: &[u8]) -> bool {
    matches!(
        head,
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..]
    )
}

/// The input, ready to be read by lines. None if it is not text.
pub(crate) fn open_text(input: impl Read + 'static) -> io::Result<Option<ByteStream<'static>>> {
    let (head, whole) = peek(input)?;
    let stream = ByteStream::new(&head, whole);
    let is_binary = head.contains(&0) && !stream.is_converted;
    if is_binary || is_other_format(&head) || is_zstd(&head) {
        return Ok(None);
    }
    Ok(Some(stream))
}
