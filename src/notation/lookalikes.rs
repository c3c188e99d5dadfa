//! What other keyboards and word processors put in place of plain characters.

/// The Latin letter for a Cyrillic one that looks the same in a move. Any other is returned as it
/// is.
pub(super) fn latin_lookalike(c: char) -> char {
    match c {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'о' => 'o',
        'р' => 'p',
        'х' => 'x',
        'А' => 'A',
        'В' => 'B',
        'Е' => 'E',
        'К' => 'K',
        'О' => 'O',
        'С' => 'C',
        'Х' => 'X',
        _ => c,
    }
}

/// The plain character for a look-alike: full-width forms, Thai digits, dashes and spaces.
/// Invisible characters give none.
pub(crate) fn fold(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '๐'..='๙' => char::from_digit(c as u32 - '๐' as u32, 10),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => Some('-'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        _ => Some(c),
    }
}
