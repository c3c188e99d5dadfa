//! What the first bytes of a file tell of how it was saved.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// No signature is longer.
pub(crate) const SIGNATURE_BYTES: usize = 10;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const RTF: &[u8] = b"{\\rtf";
const PDF: &[u8] = b"%PDF-";
const GZIP: &[u8] = b"\x1f\x8b";
const UTF_32: &[u8] = b"\xff\xfe\0\0";

/// Saved in the format of a word processor or a spreadsheet.
pub(super) fn is_document(head: &[u8]) -> bool {
    [ZIP, OLD_OFFICE, RTF]
        .iter()
        .any(|signature| head.starts_with(signature))
}

/// In a known format that the tutor never reads.
pub(crate) fn is_other_format(head: &[u8]) -> bool {
    // Its first letters alone could be the id of a puzzle.
    let is_bzip2 = head.starts_with(b"BZh") && head.get(4..SIGNATURE_BYTES) == Some(b"1AY&SY");
    is_document(head)
        || is_bzip2
        || [PDF, GZIP, UTF_32]
            .iter()
            .any(|signature| head.starts_with(signature))
}

/// Whether a Zstandard frame begins here, or a skippable one.
pub(crate) fn is_zstd(head: &[u8]) -> bool {
    matches!(
        head,
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..]
    )
}

/// Without a byte-order mark, UTF-16 shows in the zero that goes with each ASCII character.
pub(crate) fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| {
        head.iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    // One ASCII character in twenty is enough, for the sake of Thai text, if few zeros fall on the other side.
    let prevail = |these: usize, others: usize| these > 8 * others && these > head.len() / 40;
    match (head, zeros(0), zeros(1)) {
        ([0xff, 0xfe, ..], ..) => Some(UTF_16LE),
        ([0xfe, 0xff, ..], ..) => Some(UTF_16BE),
        (_, even, odd) if prevail(odd, even) => Some(UTF_16LE),
        (_, even, odd) if prevail(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}
