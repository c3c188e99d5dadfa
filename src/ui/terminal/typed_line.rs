//! The typed line. It keeps the keys as they came, and reads a move from them under any keyboard
//! layout.

use crate::app::Typing;
use crate::files::is_unprintable;
use crate::notation::keyboards::{latin_move, number};
use crate::text::wrap::is_thai;

/// Enough for any path or position.
const MAX_CHARS: usize = 1000;

/// What it takes to tell a word from a move typed under another layout.
#[derive(Clone, Copy)]
pub(super) struct LineContext<'a> {
    pub(super) language: &'a str,
    pub(super) is_known_word: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TypedLine {
    keys: String,
}

impl TypedLine {
    pub(super) fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// Takes typed or pasted text. Line breaks become spaces, and other control characters are
    /// dropped.
    pub(super) fn push(&mut self, text: &str) {
        let spaced = text
            .chars()
            .map(|key| if key.is_whitespace() { ' ' } else { key });
        let room = MAX_CHARS.saturating_sub(self.keys.chars().count());
        self.keys
            .extend(spaced.filter(|&key| !is_unprintable(key)).take(room));
    }

    /// Removes one code point, so a Thai tone mark goes without its consonant.
    pub(super) fn pop(&mut self) {
        self.keys.pop();
    }

    pub(super) fn pop_word(&mut self) {
        self.keys
            .truncate(self.keys.trim_end().rfind(' ').map_or(0, |space| space + 1));
    }

    pub(super) fn clear(&mut self) {
        self.keys.clear();
    }

    /// The line as it is shown and sent.
    pub(super) fn read(&self, typing: Typing, context: LineContext) -> String {
        let mapped = match typing {
            Typing::Free | Typing::Search => None,
            Typing::Words => number(&self.keys, context.language),
            Typing::Moves => {
                number(&self.keys, context.language).or_else(|| latin_move(&self.keys))
            }
        };
        match mapped {
            Some(mapped) if mapped != self.keys && !(context.is_known_word)(&self.keys) => mapped,
            _ => self.keys.clone(),
        }
    }

    pub(super) fn is_mapped_from_thai(&self, read: &str) -> bool {
        self.keys != read && self.keys.contains(is_thai)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(keys: &str, typing: Typing, language: &str) -> String {
        let mut line = TypedLine::default();
        line.push(keys);
        line.read(
            typing,
            LineContext {
                language,
                is_known_word: &|word| ["ออก", "กด", "ŝanĝu"].contains(&word),
            },
        )
    }

    #[test]
    fn moves_are_read_from_thai_and_esperanto_layouts() {
        for (keys, mapped) in [
            ("ำภ", "e4"),
            ("\u{e4c}ด-", "Nf3"),
            ("ำ/ขำภ", "e2-e4"),
            ("ฯขฯขฯ", "O-O-O"),
            ("ฟคช๐", "a8=Q"),
            ("\u{e34}ๅแ-", "b1c3"),
            ("e2-e4", "e2-e4"),
            ("0-0", "0-0"),
            ("0-0-0", "0-0-0"),
            ("จขจ", "0-0"),
            ("8/8/8/8/8/8/8/8", "8/8/8/8/8/8/8/8"),
            ("e๔", "e๔"),
            ("eĉd5", "exd5"),
            ("Ŝĉf7", "Qxf7"),
            ("Ĉf3", "Ĉf3"),
            ("ĉĉf3", "ĉxf3"),
            ("a7a8ĉ", "a7a8ĉ"),
            ("T1ĉa3", "T1xa3"),
        ] {
            assert_eq!(read(keys, Typing::Moves, "th"), mapped);
        }
    }

    #[test]
    fn words_and_names_stay_as_typed() {
        for word in ["ออก", "กด", "คำใบ้", "ŝanĝu"] {
            assert_eq!(read(word, Typing::Moves, "th"), word);
        }
        assert_eq!(read("ำภ", Typing::Free, "th"), "ำภ");
        assert_eq!(read("ำภ", Typing::Words, "th"), "ำภ");
    }

    #[test]
    fn item_numbers_are_read_from_the_thai_layout() {
        assert_eq!(read("ๅ/", Typing::Words, "th"), "12");
        assert_eq!(read("-", Typing::Moves, "th"), "3");
        assert_eq!(read("-", Typing::Moves, "en"), "-");
    }

    #[test]
    fn pasted_text_is_only_text() {
        assert_eq!(
            read("a\x1b[2J\nb\u{9b}\u{202e}", Typing::Free, "en"),
            "a[2J b"
        );
        assert_eq!(read(&"x".repeat(5000), Typing::Free, "en").len(), MAX_CHARS);
    }
}
