//! Bytes to text, whichever way an editor saved them.

use encoding_rs::{Encoding, UTF_8, WINDOWS_874, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::sniff;
use crate::phrase::Phrase;

/// Reads UTF-8, UTF-16, Windows-1252 or Thai Windows-874 into NFC with `\n` line ends. What would
/// need a guess is refused. The phrase does not name the file.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Phrase> {
    if sniff::is_document(bytes) {
        return Err(phrase!("file-word-processor"));
    }
    let (encoding, mark) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None => (guess(bytes)?, 0),
    };
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') || (is_damaged && encoding != UTF_8) {
        return Err(phrase!("file-not-text"));
    }
    if is_damaged {
        return Err(phrase!(
            "file-mixed-encoding",
            line = first_damaged_line(bytes)
        ));
    }
    // Files joined end to end keep their marks, and DOS ends a file with Ctrl-Z.
    let text = with_plain_line_ends(text.trim_end_matches('\x1a')).replace('\u{feff}', "");
    Ok(if is_nfc(&text) {
        text
    } else {
        text.nfc().collect()
    })
}

fn guess(bytes: &[u8]) -> Result<&'static Encoding, Phrase> {
    if bytes.contains(&0) {
        return sniff::utf16(bytes).ok_or_else(|| phrase!("file-not-text"));
    }
    if str::from_utf8(bytes).is_ok() {
        return Ok(UTF_8);
    }
    // Western text has its accents one or two at a time. Other scripts come in whole words.
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let high: usize = runs().map(<[u8]>::len).sum();
    let mostly_runs_of = |least: usize| {
        2 * runs()
            .map(<[u8]>::len)
            .filter(|&n| n >= least)
            .sum::<usize>()
            > high
    };
    let in_utf8: usize = runs()
        .filter(|run| str::from_utf8(run).is_ok())
        .map(<[u8]>::len)
        .sum();
    if mostly_runs_of(3) && runs().all(is_spelled_as_thai) {
        Ok(WINDOWS_874)
    } else if in_utf8 > 0 {
        Ok(UTF_8)
    } else if mostly_runs_of(4) {
        Err(phrase!("file-unknown-encoding"))
    } else {
        Ok(WINDOWS_1252)
    }
}

/// In Windows-874, a mark must sit on a consonant, and a leading vowel must stand before one.
fn is_spelled_as_thai(run: &[u8]) -> bool {
    let is_consonant = |byte: &u8| matches!(byte, 0xa1..=0xce);
    let is_mark = |byte: &u8| matches!(byte, 0xd1 | 0xd4..=0xda | 0xe7..=0xee);
    run.iter().enumerate().all(|(at, byte)| match byte {
        _ if is_mark(byte) => run[..at]
            .last()
            .is_some_and(|before| is_consonant(before) || is_mark(before)),
        0xe0..=0xe4 => run.get(at + 1).is_some_and(is_consonant),
        _ => matches!(byte, 0x85 | 0x91..=0x97 | 0xa0..=0xda | 0xdf..=0xfb),
    })
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn first_damaged_line(bytes: &[u8]) -> usize {
    let sound = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    1 + with_plain_line_ends(sound).matches('\n').count()
}

#[cfg(test)]
mod tests {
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
    fn other_code_pages_are_refused_rather_than_misread() {
        assert_eq!(
            refusal(
                &encoding_rs::WINDOWS_1251
                    .encode("say = \"Конь ходит буквой\"")
                    .0
            ),
            "file-unknown-encoding"
        );
        assert_eq!(
            refusal(&encoding_rs::SHIFT_JIS.encode("say = \"ナイトの動き\"").0),
            "file-unknown-encoding"
        );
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
        assert_eq!(refusal(b"{\\rtf1\\ansi format = 1}"), "file-word-processor");
    }
}
