//! Which encoding some bytes are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_874, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1254, WINDOWS_1257,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    NotText,
    /// Not even the likeliest code page fits.
    UnknownEncoding,
    /// The text is UTF-8, except for bytes from this offset on.
    DamagedUtf8 {
        offset: usize,
    },
}

/// The text of a whole file.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let encoding = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((marked, _)), _) => marked,
        (None, _) if bytes.contains(&0) => utf16(bytes).ok_or(DecodeError::NotText)?,
        (None, Ok(_)) => UTF_8,
        (None, Err(_)) => {
            let guess = guess_code_page(bytes);
            if is_partly_utf8(bytes, guess) {
                UTF_8
            } else {
                guess
            }
        }
    };
    let (text, has_errors) = encoding.decode_with_bom_removal(bytes);
    if text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    match str::from_utf8(bytes) {
        Err(error) if encoding == UTF_8 => Err(DecodeError::DamagedUtf8 {
            offset: error.valid_up_to(),
        }),
        _ if has_errors && bytes.contains(&0) => Err(DecodeError::NotText),
        // Code pages give C1 control characters for the bytes that they leave undefined.
        Err(_) if has_errors || text.contains(|c| ('\u{80}'..='\u{9f}').contains(&c)) => {
            Err(DecodeError::UnknownEncoding)
        }
        _ => Ok(text.into_owned()),
    }
}

/// The likeliest encoding for text that is neither UTF-8 nor UTF-16.
pub(super) fn guess_code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let european = [
        WINDOWS_1250,
        WINDOWS_1251,
        WINDOWS_1252,
        WINDOWS_1254,
        WINDOWS_1257,
    ];
    if european.contains(&guess) {
        return guess;
    }
    // Unaided, the detector takes a lone ± for Polish, and one short Thai word in seventy for
    // Chinese, Hebrew or the like. A country only tips a close call, so longer texts are still
    // recognised.
    let country = if guess == ISO_8859_2 { b"fi" } else { b"th" };
    detector.guess(Some(country), Utf8Detection::Deny)
}

/// Whether some words are in UTF-8. Reading those in a code page would garble them without a sign.
pub(super) fn is_partly_utf8(bytes: &[u8], guess: &'static Encoding) -> bool {
    let (utf8, other): (Vec<&[u8]>, Vec<&[u8]>) = bytes
        .split(u8::is_ascii)
        .filter(|run| !run.is_empty())
        .partition(|run| str::from_utf8(run).is_ok());
    if guess == WINDOWS_874 || guess == WINDOWS_1251 {
        // A few short words in these code pages are valid UTF-8 by chance.
        utf8.concat().len() > 2 * other.concat().len()
    } else {
        !utf8.is_empty()
    }
}

/// UTF-16, by its byte-order mark or else by the zero byte that goes with each ASCII character.
/// The libraries recognise only the mark.
pub(super) fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(head) {
        return (marked != UTF_8).then_some(marked);
    }
    let (pairs, _) = head.as_chunks::<2>();
    let zeros_first = pairs.iter().filter(|pair| pair[0] == 0).count();
    let zeros_second = pairs.iter().filter(|pair| pair[1] == 0).count();
    // Thai text may have as few as one ASCII character in twenty.
    let enough = pairs.len() / 20;
    if zeros_second > enough && zeros_second > 8 * zeros_first {
        Some(UTF_16LE)
    } else if zeros_first > enough && zeros_first > 8 * zeros_second {
        Some(UTF_16BE)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::SHIFT_JIS;

    use super::*;

    #[test]
    fn code_pages_are_recognised() {
        for (code_page, words) in [
            (WINDOWS_1250, "Białe wygrywają"),
            (WINDOWS_1250, "Černý táhne a vyhraje"),
            (WINDOWS_1251, "Конь ходит буквой"),
            (WINDOWS_1252, "Échec à la dame"),
            (WINDOWS_874, "รถ ม้าเดินเป็นรูปตัวแอล"),
            (SHIFT_JIS, "ナイトの動き"),
        ] {
            let text = format!("say = \"{words}\"\n");
            assert_eq!(decode(&code_page.encode(&text).0), Ok(text));
        }
    }

    #[test]
    fn utf8_with_a_stray_byte_is_not_taken_for_a_code_page() {
        for sound in ["Lyö\nl", "ม้าเดินเป็นรูปตัวแอล\nl"]
        {
            let bytes = [sound.as_bytes(), b"\xe4hetti"].concat();
            let offset = sound.len();
            assert_eq!(decode(&bytes), Err(DecodeError::DamagedUtf8 { offset }));
        }
    }
}
