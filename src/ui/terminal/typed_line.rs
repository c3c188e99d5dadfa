//! The typed line. It keeps the keys as they came, and reads a move from them under any keyboard
//! layout.

use crate::app::Typing;
use crate::files::is_unprintable;
use crate::text::wrap::is_thai;

/// Enough for any path or position.
const MAX_CHARS: usize = 1000;

/// What the Thai Kedmanee layout sends for the keys that moves and numbers need, and those keys.
const THAI: &str = "ฟ\u{e34}แกำดเ\u{e49}ๅภถ\u{e38}\u{e36}คตจาๆพ\u{e37}ปนขชษ๐ฑ\u{e4c}\u{e3a}ฯ";
const LATIN: &str = "abcdefgh14567890kqrnxo-=KQRNBO";

/// What it takes to tell a word from a move typed under another layout.
#[derive(Clone, Copy)]
pub(super) struct LineContext<'a> {
    pub(super) language: &'a str,
    pub(super) is_command: &'a dyn Fn(&str) -> bool,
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
            Typing::Moves => number(&self.keys, context.language)
                .or_else(|| thai_move(&self.keys))
                .or_else(|| esperanto(&self.keys)),
        };
        match mapped {
            Some(mapped) if mapped != self.keys && !(context.is_command)(&self.keys) => mapped,
            _ => self.keys.clone(),
        }
    }

    pub(super) fn is_mapped_from_thai(&self, read: &str) -> bool {
        self.keys != read && self.keys.contains(is_thai)
    }
}

/// `/` and `-` are the Thai keys for 2 and 3, but mean themselves on other layouts.
fn latin(key: char, thai_layout: bool) -> Option<char> {
    match key {
        '/' if thai_layout => Some('2'),
        '-' if thai_layout => Some('3'),
        _ if is_thai(key) => THAI
            .chars()
            .zip(LATIN.chars())
            .find(|&(thai, _)| thai == key)
            .map(|(_, latin)| latin),
        _ => Some(key),
    }
}

/// The number that the keys make on the Latin or the Thai layout, if they make one.
fn number(keys: &str, language: &str) -> Option<String> {
    // The Thai layout has no Latin digits, so `0-0` and `8/8` were not typed on it.
    let thai_layout = language == "th" && !keys.contains(|key: char| key.is_ascii_digit());
    keys.chars()
        .map(|key| latin(key, thai_layout).filter(char::is_ascii_digit))
        .collect()
}

/// None for a line with no Thai, or with a letter that no move needs: that is a word.
fn thai_move(keys: &str) -> Option<String> {
    if !keys.contains(is_thai) {
        return None;
    }
    let mut mapped = String::new();
    let mut after_thai = false;
    for key in keys.chars() {
        // Thai digits are read as they are, except the zero, which is on the key for Q.
        if ('๑'..='๙').contains(&key) {
            mapped.push(key);
        } else {
            mapped.push(latin(key, after_thai)?);
        }
        after_thai = is_thai(key);
    }
    Some(mapped)
}

/// The Esperanto layout has ŝ for q and ĉ for x. At the start of a move, and as a promotion, ĉ is
/// the knight.
fn esperanto(keys: &str) -> Option<String> {
    let mut mapped = String::new();
    for (at, key) in keys.char_indices() {
        let promotion = at + key.len_utf8() == keys.trim_end_matches(['+', '#', ' ']).len()
            && mapped.ends_with(['1', '8', '=']);
        mapped.push(match key {
            'ŝ' => 'q',
            'Ŝ' => 'Q',
            'ĉ' if mapped.ends_with(char::is_alphanumeric) && !promotion => 'x',
            _ => key,
        });
    }
    (mapped != keys).then_some(mapped)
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
                is_command: &|word| ["ออก", "กด", "ŝanĝu"].contains(&word),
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
