//! The text of a whole file in one standard form, or the reason why it has none.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::signature;
use crate::encoding::{self, DecodeError};
use crate::phrase::Phrase;

/// The text in Unicode's composed form (NFC), with `\n` line ends. The error does not name the
/// file.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Phrase> {
    if signature::is_document(bytes) {
        return Err(phrase!("file-word-processor"));
    }
    let text = encoding::decode(bytes).map_err(|error| match error {
        DecodeError::NotText => phrase!("file-not-text"),
        DecodeError::UnknownEncoding => phrase!("file-unknown-encoding"),
        DecodeError::DamagedUtf8 { offset } => {
            let before = with_plain_line_ends(&String::from_utf8_lossy(&bytes[..offset]));
            phrase!("file-mixed-encoding", line = before.split('\n').count())
        }
    })?;
    // DOS ends a file with Ctrl-Z, and files joined end to end keep their byte-order marks.
    let text = with_plain_line_ends(text.trim_end_matches('\x1a')).replace('\u{feff}', "");
    if is_nfc(&text) {
        Ok(text)
    } else {
        Ok(text.nfc().collect())
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_874, WINDOWS_1252};

    use super::*;

    const FINNISH: &str = "say = \"Hääyö: lyö “lähetti”\"\nid = \"a\"\n";
    const THAI: &str = "say = \"ม้าเดินเป็นรูปตัว L\"\nid = \"a\"\n";

    fn refusal(bytes: &[u8]) -> String {
        decode(bytes).unwrap_err().id.into()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        for (text, code_page) in [(FINNISH, WINDOWS_1252), (THAI, WINDOWS_874)] {
            let marked = format!("\u{feff}{text}");
            let mut saved = vec![
                code_page.encode(text).0.into_owned(),
                text.nfd().collect::<String>().into(),
            ];
            for text in [
                text,
                &marked,
                &text.replace('\n', "\r\n"),
                &text.replace('\n', "\r"),
            ] {
                saved.push(text.into());
                saved.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                saved.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            }
            for bytes in saved {
                assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_stray_byte_in_utf8_is_refused_with_its_line() {
        for line_end in ["\n", "\r\n", "\r"] {
            let bytes = [
                FINNISH.replace('\n', line_end).as_bytes(),
                b"hint = \"l\xe4hetti\"",
            ]
            .concat();
            assert_eq!(
                decode(&bytes),
                Err(phrase!("file-mixed-encoding", line = 3)),
                "{line_end:?}"
            );
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "file-not-text");
        assert_eq!(
            refusal(b"\x81\x8d\x8f\x90\x9d\xff \x98"),
            "file-unknown-encoding"
        );
        assert_eq!(refusal(b"{\\rtf1\\ansi format = 1}"), "file-word-processor");
    }
}
