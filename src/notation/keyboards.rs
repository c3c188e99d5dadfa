//! Moves and numbers typed while the keyboard is set to Thai or Esperanto.

/// What the Thai Kedmanee layout sends for the keys that moves and numbers need, and those keys.
const THAI: &str = "ฟ\u{e34}แกำดเ\u{e49}ๅภถ\u{e38}\u{e36}คตจาๆพ\u{e37}ปนขชษ๐ฑ\u{e4c}\u{e3a}ฯ";
const LATIN: &str = "abcdefgh14567890kqrnxo-=KQRNBO";

/// The move that the keys would have made on a Latin keyboard, if they were typed on another.
pub(crate) fn latin_move(keys: &str) -> Option<String> {
    thai_move(keys).or_else(|| esperanto(keys))
}

fn is_thai(key: char) -> bool {
    ('\u{e00}'..='\u{e7f}').contains(&key)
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
pub(crate) fn number(keys: &str, language: &str) -> Option<String> {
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
    // Text copied from our own screen has the key for e in two halves.
    for key in keys.replace("\u{e4d}า", "ำ").chars() {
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
