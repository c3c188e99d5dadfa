//! The small pieces of PGN syntax. Each function reads the start of a text and gives the length that it took.

use crate::notation::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    WhiteWon,
    BlackWon,
    Draw,
    Unfinished,
}

impl Outcome {
    pub(crate) const fn id(self) -> &'static str {
        ["1-0", "0-1", "1/2-1/2", "*"][self as usize]
    }
}

/// The glyph for `(=)` on a scoresheet. The standard's own stop at 255.
pub(crate) const DRAW_OFFER: u16 = 256;

/// Signs that stand for a numeric annotation glyph. Where one ends another, the longer comes first.
const SIGNS: [(&str, u16); 35] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=/∞", 44),
    ("∞", 13),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+--", 18),
    ("+-", 18),
    ("+−", 18),
    ("--+", 19),
    ("-+", 19),
    ("−+", 19),
    ("=", 10),
    ("⨀", 22),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("∆", 140),
];

/// These could be part of a move, so they count only as whole words.
const ABBREVIATIONS: [(&str, u16); 5] = [("N", 146), ("TN", 146), ("RR", 145), ("inf", 13), ("~", 13)];

/// Most moves end in a rank or a check, and so are neither a glyph nor a filler.
pub(super) fn is_plainly_ended(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'0'..=b'9'] | [.., b'0'..=b'9', b'+'] | [b'O', .., b'O'])
}

/// Parts a word from the glyph that ends it: `e4!?`, or `+-` alone.
pub(super) fn split_glyph(word: &str) -> (&str, Option<u16>) {
    if is_plainly_ended(word) {
        return (word, None);
    }
    let whole = || ABBREVIATIONS.iter().find(|(own, _)| *own == word).map(|&(_, glyph)| ("", Some(glyph)));
    let ending = SIGNS.iter().find_map(|&(sign, glyph)| Some((word.strip_suffix(sign)?, Some(glyph))));
    ending.or_else(whole).unwrap_or((word, None))
}

pub(super) fn is_null_move(word: &str) -> bool {
    let plain: String = word.chars().filter_map(fold).collect();
    matches!(&*plain, "--" | "Z0" | "0000" | "@@@@" | "<>" | "null")
}

/// Commas part moves in old books, and DOS ends a file with Ctrl-Z.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\x1a') || !c.is_ascii() && fold(c).is_none()
}

fn ends_word(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*') || is_space(c) && fold(c).is_some())
}

/// The parentheses of `a8(Q)` and `N(g1)f3` belong to the word. It is never empty.
pub(super) fn word(text: &str) -> usize {
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if plain > 0 && matches!(text.as_bytes().get(plain), None | Some(b' ')) {
        return plain;
    }
    let end_from = |start: usize| text[start..].find(ends_word).map_or(text.len(), |length| start + length);
    let first = text.ceil_char_boundary(1);
    let end = end_from(first);
    let Some(rest) = text[end..].strip_prefix('(') else { return end };
    let mut inner = rest.chars();
    match [inner.next(), inner.next(), inner.next()] {
        [Some(piece), Some(')'), _] if piece.is_alphabetic() || ('♔'..='♟').contains(&piece) => {
            end_from(end + piece.len_utf8() + 2)
        }
        [Some('a'..='h'), Some('1'..='8'), Some(')')] if end == first => end_from(end + 4),
        _ => end,
    }
}

/// `12.`, `12...`, `12 ` and the `12` of `12Nf3`.
pub(super) fn number(text: &str) -> Option<(u32, usize)> {
    let (mut value, mut length) = (0u32, 0);
    for (c, digit) in text.chars().map_while(|c| Some((c, fold(c)?.to_digit(10)?))) {
        (value, length) = (value.checked_mul(10)?.checked_add(digit)?, length + c.len_utf8());
    }
    let dots = dots(&text[length..]);
    let stands_apart = || value > 0 && text[length..].chars().next().is_none_or(|c| ends_word(c) || c.is_alphabetic());
    (length > 0 && (dots > 0 || stands_apart())).then_some((value, length + dots))
}

pub(super) fn dots(text: &str) -> usize {
    text.len() - text.trim_start_matches(['.', '…', '．']).len()
}

/// `1-0`, `0 – 1`, `1:0`, `½-½`, `0.5-0.5`, `1/2`.
pub(super) fn outcome(text: &str) -> Option<(Outcome, usize)> {
    /// In half points, and the rest of the text.
    fn score(text: &str) -> Option<(u8, &str)> {
        let forms = [("1/2", 1), ("0.5", 1), ("0,5", 1), ("½", 1), ("1", 2), ("0", 0), ("１", 2), ("０", 0)];
        forms.into_iter().find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
    }
    if text.starts_with('*') {
        return Some((Outcome::Unfinished, 1));
    }
    let (white, rest) = score(text)?;
    let is_dash = |c: char| matches!(fold(c), Some('-' | ':'));
    let second = rest.trim_start().strip_prefix(is_dash).and_then(|after| score(after.trim_start()));
    let (outcome, rest) = match (white, second) {
        (2, Some((0, rest))) => (Outcome::WhiteWon, rest),
        (0, Some((2, rest))) => (Outcome::BlackWon, rest),
        (1, Some((1, rest))) => (Outcome::Draw, rest),
        (1, None) => (Outcome::Draw, rest),
        _ => return None,
    };
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    rest.chars().next().is_none_or(ends_word).then_some((outcome, text.len() - rest.len()))
}

/// `[Name "value"]`: the name, the value with its escapes, and the length.
///
/// Quotation marks inside a value often go unescaped, and word processors curl the outer ones.
pub(super) fn tag(text: &str) -> Option<(&str, &str, usize)> {
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    let inner = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inner.split_at(inner.find(|c: char| !c.is_alphanumeric() && !"_-+#=:".contains(c))?);
    let rest = rest.trim_start().strip_prefix(QUOTES).filter(|_| !name.is_empty())?;
    let mut endings = rest.match_indices(QUOTES).filter_map(|(at, quote)| {
        let after = rest[at + quote.len()..].trim_start().strip_prefix(']')?;
        Some((name, &rest[..at], text.len() - after.len()))
    });
    let is_escaped = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
    let first = endings.next()?;
    // A value may also end in a bare backslash. Looking only a little further keeps a line of such tags linear.
    let later = || endings.take(8).find(|(_, value, _)| !is_escaped(value));
    Some(is_escaped(first.1).then(later).flatten().unwrap_or(first))
}

/// Where the closing brace is. The standard has no escapes here, but some programs write `\}`. It is taken for
/// one only where the next brace on the line would otherwise close nothing.
pub(super) fn comment_end(text: &str) -> Option<usize> {
    let mut end = text.find('}')?;
    while text[..end].ends_with('\\')
        && let Some(next) = text[end + 1..].find(['{', '}']).map(|length| end + 1 + length)
        && text[next..].starts_with('}')
    {
        end = next;
    }
    Some(end)
}

pub(super) fn unescaped(value: &str) -> String {
    let (mut plain, mut chars) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(c) = chars.next() {
        plain.push(chars.next_if(|next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    plain
}
