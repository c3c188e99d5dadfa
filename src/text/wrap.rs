//! Breaking text into lines. Thai has no spaces between its words, so a dictionary finds them.

use std::sync::LazyLock;

use icu_segmenter::options::LineBreakOptions;
use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

static DICTIONARY: LazyLock<LineSegmenterBorrowed<'static>> =
    LazyLock::new(|| LineSegmenter::new_dictionary(LineBreakOptions::default()));

/// Lines of at most `width` columns, and at least one. They end at spaces and between Thai words,
/// but not inside a term of `keep_whole`. Only a word wider than a whole line is ever split.
pub(crate) fn wrap(text: &str, width: usize, keep_whole: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n').map(str::trim_end) {
        if paragraph.width() <= width {
            lines.push(paragraph.to_owned());
            continue;
        }
        let mut line = String::new();
        let mut used = 0;
        for word in words(paragraph, keep_whole)
            .into_iter()
            .flat_map(|word| split_to_fit(word, width))
        {
            if used + word.trim_end().width() > width && !line.is_empty() {
                lines.push(line.trim_end().to_owned());
                line.clear();
                used = 0;
            }
            line.push_str(word);
            used += word.width();
        }
        lines.push(line);
    }
    lines
}

/// Whether [`wrap`] would look at `keep_whole`, which takes a while to gather.
pub(crate) fn needs_terms(text: &str, width: usize) -> bool {
    text.contains(is_thai) && text.width() > width
}

pub(crate) fn is_thai(letter: char) -> bool {
    ('\u{e01}'..='\u{e5b}').contains(&letter)
}

/// The runs that stay on one line, each with the spaces after it.
fn words<'a>(text: &'a str, keep_whole: &[String]) -> Vec<&'a str> {
    let mut starts: Vec<usize> = text.match_indices(' ').map(|(at, _)| at + 1).collect();
    if text.contains(is_thai) {
        let terms = keep_whole.iter().filter(|term| term.contains(is_thai));
        let kept: Vec<_> = terms
            .flat_map(|term| text.match_indices(term.as_str()))
            .collect();
        for at in DICTIONARY.segment_str(text) {
            let is_inside_thai = text[..at].ends_with(is_thai) && text[at..].starts_with(is_thai);
            let is_inside_term = kept
                .iter()
                .any(|&(start, term)| start < at && at < start + term.len());
            if is_inside_thai && !is_inside_term {
                starts.push(at);
            }
        }
        starts.sort_unstable();
    }
    // The signs for "twice" and "and so on" belong to the word before them.
    starts.retain(|&at| !text[at..].starts_with([' ', 'ๆ', 'ฯ']));
    starts.insert(0, 0);
    starts.push(text.len());
    starts
        .windows(2)
        .map(|ends| &text[ends[0]..ends[1]])
        .collect()
}

/// Splits a word that is too wide: between the words of a term if possible, else after a hyphen
/// or slash, else anywhere.
fn split_to_fit(word: &str, width: usize) -> Vec<&str> {
    if word.trim_end().width() <= width {
        return vec![word];
    }
    let mut parts = words(word, &[]);
    parts.retain(|part| !part.is_empty());
    if parts.len() == 1 {
        parts = word.split_inclusive(['-', '/', '\\']).collect();
    }
    if parts.len() == 1 {
        return word.graphemes(true).collect();
    }
    parts
        .into_iter()
        .flat_map(|part| split_to_fit(part, width))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_at_spaces_and_never_inside_notation() {
        assert_eq!(
            wrap("Now play O-O-O on the d-file.", 12, &[]),
            ["Now play", "O-O-O on the", "d-file."]
        );
        assert_eq!(wrap("one\n\ntwo", 12, &[]), ["one", "", "two"]);
        assert_eq!(wrap("", 12, &[]), [""]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_split_at_a_hyphen_if_it_has_one() {
        assert_eq!(
            wrap("en-passant-lyönti", 12, &[]),
            ["en-passant-", "lyönti"]
        );
        assert_eq!(wrap("kuningattareksi", 12, &[]), ["kuningattare", "ksi"]);
    }

    #[test]
    fn thai_lines_end_between_words() {
        assert_eq!(
            wrap("ม้าเดินข้ามหมากตัวอื่นได้", 8, &[]),
            ["ม้าเดินข้าม", "หมากตัวอื่น", "ได้"]
        );
    }

    #[test]
    fn a_glossary_term_stays_whole() {
        assert_eq!(wrap("ฝ่ายขาวเข้าป้อม", 10, &[]), ["ฝ่ายขาวเข้า", "ป้อม"]);
        assert_eq!(
            wrap("ฝ่ายขาวเข้าป้อม", 10, &["เข้าป้อม".into()]),
            ["ฝ่ายขาว", "เข้าป้อม"]
        );
    }

    #[test]
    fn no_line_starts_with_the_repeat_sign() {
        for text in ["เดินไปช้าๆ นะ", "เดินไปช้า ๆ นะ"]
        {
            for width in 4..12 {
                assert!(
                    wrap(text, width, &[])
                        .iter()
                        .all(|line| !line.starts_with('ๆ')),
                    "{text} at {width}"
                );
            }
        }
    }

    #[test]
    fn nothing_is_lost_and_nothing_sticks_out_at_any_width() {
        let text = "คิงดำถูกรุกจน ด้วย Qxf7# ช้า ๆ  /home/ä/kuningattareksi.toml 棋 O-O-O";
        for width in 2..70 {
            let lines = wrap(text, width, &["รุกจน".into()]);
            assert!(
                lines.iter().all(|line| line.width() <= width),
                "{lines:?} at {width}"
            );
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
