//! The small pieces of PGN syntax. A function that reads the start of a text gives the length that
//! it took.

use crate::notation::fold;

pub(super) fn is_null_move(word: &str) -> bool {
    // None is longer than four characters.
    let plain: String = word.chars().filter_map(fold).take(5).collect();
    matches!(&*plain, "--" | "Z0" | "0000" | "@@@@" | "<>" | "null")
}

/// `P-K4`, `Kt-KB3` and `QxKP` in English books, or `P4R` and `C3AR` in Spanish ones.
pub(super) fn is_descriptive(word: &str) -> bool {
    let plain: String = word.chars().filter_map(fold).collect();
    let plain = plain.replace("Kt", "N");
    let plain = plain
        .trim_end_matches(['+', '#', '.', '!', '?'])
        .trim_end_matches("ch");
    let are_pieces = |text: &str, letters: &str| {
        (1..=3).contains(&text.len()) && text.chars().all(|c| letters.contains(c))
    };
    let is_rank = |c| matches!(c, '1'..='8');
    match plain.split_once(['-', 'x', '×']) {
        Some((piece, target)) => {
            let target = target.strip_suffix(is_rank).unwrap_or(target);
            are_pieces(piece, "KQRBNP") && are_pieces(target, "KQRBNP")
        }
        None => plain
            .split_once(is_rank)
            .is_some_and(|(piece, file)| are_pieces(piece, "RDTACP") && are_pieces(file, "RDTAC")),
    }
}

/// Commas separate moves in old books, and DOS ends a file with Ctrl-Z.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\x1a') || !c.is_ascii() && fold(c).is_none()
}

pub(super) fn ends_word(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*')
            || is_space(c) && fold(c).is_some())
}

/// The parentheses of `a8(Q)` and `N(g1)f3` belong to the word. It is never empty.
pub(super) fn word_length(text: &str) -> usize {
    let end_from = |start: usize| {
        text[start..]
            .find(ends_word)
            .map_or(text.len(), |length| start + length)
    };
    let first = text.ceil_char_boundary(1);
    let end = end_from(first);
    let Some(rest) = text[end..].strip_prefix('(') else {
        return end;
    };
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
    let mut value = 0u32;
    let mut length = 0;
    for c in text.chars() {
        let Some(digit) = fold(c).and_then(|c| c.to_digit(10)) else {
            break;
        };
        value = value.checked_mul(10)?.checked_add(digit)?;
        length += c.len_utf8();
    }
    if length == 0 {
        return None;
    }
    let rest = &text[length..];
    let dots = dots_length(rest);
    // Without a dot, it could be the start of `0-0` or of a result.
    if dots == 0 && (value == 0 || rest.starts_with(|c| !ends_word(c) && !c.is_alphabetic())) {
        return None;
    }
    Some((value, length + dots))
}

pub(super) fn dots_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(['.', '…', '．']).len()
}

/// `[Name "value"]`.
#[derive(Clone, Copy)]
pub(super) struct TagPair<'a> {
    pub(super) name: &'a str,
    /// With its escapes still in it.
    pub(super) value: &'a str,
    pub(super) length: usize,
}

/// Quotation marks inside a value often go unescaped, and word processors curl the outer ones.
pub(super) fn tag(text: &str) -> Option<TagPair<'_>> {
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    let inner = text.strip_prefix('[')?.trim_start();
    let name_length = inner.find(|c: char| !c.is_alphanumeric() && !"_-+#=:".contains(c))?;
    if name_length == 0 {
        return None;
    }
    let (name, rest) = inner.split_at(name_length);
    let rest = rest.trim_start().strip_prefix(QUOTES)?;
    // Each quotation mark that a `]` follows could end the value.
    let mut candidates = rest.match_indices(QUOTES).filter_map(|(at, quote)| {
        let after = rest[at + quote.len()..].trim_start().strip_prefix(']')?;
        Some(TagPair {
            name,
            value: &rest[..at],
            length: text.len() - after.len(),
        })
    });
    let first = candidates.next()?;
    if !ends_in_escape(first.value) {
        return Some(first);
    }
    // The quotation mark is escaped, or else the value ends in a bare backslash. Looking only a few
    // marks further keeps a long line of such tags from taking quadratic time.
    let later = candidates.take(8).find(|pair| !ends_in_escape(pair.value));
    Some(later.unwrap_or(first))
}

/// The name of a tag that could not be read, if that much is clear.
pub(super) fn name_of_broken_tag(text: &str) -> Option<&str> {
    let inner = text.strip_prefix('[')?.trim_start();
    let length = inner
        .find(|c: char| !c.is_ascii_alphanumeric())
        .unwrap_or(inner.len());
    // A second bracket would be another tag on the same line, and a slash could belong to a FEN.
    let is_clear = length > 0 && !inner.contains('[') && inner.matches('/').count() < 7;
    is_clear.then(|| &inner[..length])
}

fn ends_in_escape(value: &str) -> bool {
    let backslashes = value.len() - value.trim_end_matches('\\').len();
    backslashes % 2 == 1
}

/// Where the closing brace is. The standard has no escapes here, but some programs write `\}`. It
/// is taken for one only where the next brace on the line would otherwise close nothing.
pub(super) fn comment_end(text: &str) -> Option<usize> {
    let mut end = text.find('}')?;
    while text[..end].ends_with('\\')
        && let Some(next) = text[end + 1..]
            .find(['{', '}'])
            .map(|length| end + 1 + length)
        && text[next..].starts_with('}')
    {
        end = next;
    }
    Some(end)
}

pub(super) fn unescaped(value: &str) -> String {
    if !value.contains('\\') {
        return value.into();
    }
    let mut plain = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '\\'
            && let Some(escaped) = chars.next_if(|next| matches!(next, '\\' | '"'))
        {
            plain.push(escaped);
        } else {
            plain.push(c);
        }
    }
    plain
}
