//! The small pieces of PGN syntax. A function that reads the start of a text gives the length that it took.

use crate::notation::fold;

pub(super) fn is_null_move(word: &str) -> bool {
    let plain: String = word.chars().filter_map(fold).collect();
    matches!(&*plain, "--" | "Z0" | "0000" | "@@@@" | "<>" | "null")
}

/// Commas part moves in old books, and DOS ends a file with Ctrl-Z.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\x1a') || !c.is_ascii() && fold(c).is_none()
}

pub(super) fn ends_word(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*')
            || is_space(c) && fold(c).is_some())
}

/// The parentheses of `a8(Q)` and `N(g1)f3` belong to the word. It is never empty.
pub(super) fn word(text: &str) -> usize {
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if plain > 0 && matches!(text.as_bytes().get(plain), None | Some(b' ')) {
        return plain;
    }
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
    let (mut value, mut length) = (0u32, 0);
    for (c, digit) in text
        .chars()
        .map_while(|c| Some((c, fold(c)?.to_digit(10)?)))
    {
        (value, length) = (
            value.checked_mul(10)?.checked_add(digit)?,
            length + c.len_utf8(),
        );
    }
    let dots = dots(&text[length..]);
    let stands_apart = || {
        value > 0
            && text[length..]
                .chars()
                .next()
                .is_none_or(|c| ends_word(c) || c.is_alphabetic())
    };
    (length > 0 && (dots > 0 || stands_apart())).then_some((value, length + dots))
}

pub(super) fn dots(text: &str) -> usize {
    text.len() - text.trim_start_matches(['.', '…', '．']).len()
}

/// `[Name "value"]`: the name, the value with its escapes, and the length.
///
/// Quotation marks inside a value often go unescaped, and word processors curl the outer ones.
pub(super) fn tag(text: &str) -> Option<(&str, &str, usize)> {
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    let inner = text.strip_prefix('[')?.trim_start();
    let (name, rest) =
        inner.split_at(inner.find(|c: char| !c.is_alphanumeric() && !"_-+#=:".contains(c))?);
    let rest = rest
        .trim_start()
        .strip_prefix(QUOTES)
        .filter(|_| !name.is_empty())?;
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
    let (mut plain, mut chars) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(c) = chars.next() {
        plain.push(
            chars
                .next_if(|next| c == '\\' && matches!(next, '\\' | '"'))
                .unwrap_or(c),
        );
    }
    plain
}
