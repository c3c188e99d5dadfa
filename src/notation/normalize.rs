//! The one form in which typed words are compared: moves in words, commands, options and glossary terms.

use unicode_normalization::UnicodeNormalization;

use super::lookalikes::fold;

/// An ending comes off only if this many letters are left.
const SHORTEST_STEM: usize = 3;

/// The words in small letters with one space between them, without punctuation, accents or tone
/// marks. Esperanto's `ĉ`, `cx` and `ch` all become `c`, and the Thai `ำ` becomes its two halves.
///
/// The result is for comparing only: `check` comes out as `ceck`.
pub(crate) fn normalize(text: &str) -> String {
    let folded: String = text.chars().filter_map(fold).collect();
    let mut letters = folded.nfkd().flat_map(char::to_lowercase).peekable();
    let mut plain = String::new();
    let mut previous = ' ';
    while let Some(letter) = letters.next() {
        // The h of `gh4` is a file.
        let names_file = letters.peek().is_some_and(char::is_ascii_digit);
        match letter {
            'x' if "cghjsu".contains(previous) => {}
            'h' if "cghjs".contains(previous) && !names_file => {}
            '\u{300}'..='\u{36f}' | '\u{e48}'..='\u{e4b}' | '\'' | '’' | '^' => {}
            _ if letter.is_ascii_punctuation() || "“”„«»¿¡。、".contains(letter) => {
                plain.push(' ')
            }
            _ => plain.push(letter),
        }
        previous = letter;
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Normalised words, each without the longest of the language's endings that it has.
pub(crate) fn stems(words: &str, endings: &[String]) -> String {
    let mut stems = Vec::new();
    for word in words.split(' ') {
        let stem = endings
            .iter()
            .filter_map(|ending| word.strip_suffix(ending.as_str()))
            .filter(|stem| stem.chars().count() >= SHORTEST_STEM)
            .min_by_key(|stem| stem.len());
        stems.push(stem.unwrap_or(word));
    }
    stems.join(" ")
}

/// Each entry of a list that has commas or semicolons between them, normalised.
pub(crate) fn normalize_list(list: &str) -> Vec<String> {
    list.split([',', ';'])
        .map(normalize)
        .filter(|entry| !entry.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_type_a_word_compares_equal() {
        for ways in [
            &[
                "ĉevalo",
                "Cxevalo",
                "CHEVALO",
                "cevalo",
                "c^evalo",
                "c\u{302}evalo",
            ][..],
            &["daŭrigi", "dauxrigi", "daurigi"],
            &["Lähetti!", " lahetti "],
            &["คำใบ้", "ค\u{e4d}าใบ้"],
            &["น้ำ", "น\u{e4d}\u{e49}า"],
            &["king's side", "Kings-side"],
        ] {
            for way in ways {
                assert_eq!(normalize(way), normalize(ways[0]), "{way}");
            }
        }
        assert_eq!(normalize("rook gh4"), "rook gh4");
    }

    #[test]
    fn short_words_keep_their_endings() {
        let endings = normalize_list("o, on, ojn, a");
        assert_eq!(stems("la turojn", &endings), "la tur");
    }
}
