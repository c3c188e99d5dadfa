//! Explains a mistake of syntax to someone who has never heard of TOML.

use std::ops::Range;

use super::limits;
use super::reader::shortened;
use crate::phrase::Phrase;

const CURLY_QUOTES: [char; 9] = ['“', '”', '„', '‟', '‘', '’', '«', '»', '＂'];

pub(super) fn line_at(source: &str, at: usize) -> Range<usize> {
    let (before, after) = source.split_at(source.floor_char_boundary(at));
    before.rfind('\n').map_or(0, |end| end + 1)
        ..before.len() + after.find('\n').unwrap_or(after.len())
}

pub(super) fn is_step_header(line: &str) -> bool {
    let header = line.split('#').next().unwrap_or_default().trim();
    header.starts_with('[')
        && header
            .trim_matches(['[', ']', ' '])
            .eq_ignore_ascii_case("step")
}

/// Where the mistake really is, and what it is. The parser stopped at `span`, inside `part`, and
/// gave `cause`.
pub(super) fn explain_mistake(
    source: &str,
    part: &Range<usize>,
    span: Range<usize>,
    cause: &str,
) -> (Range<usize>, Phrase) {
    let whole_line = line_at(source, span.start);
    let line = &source[whole_line.clone()];
    let in_line = |at: usize, c: char| whole_line.start + at..whole_line.start + at + c.len_utf8();
    let has_open_quote = cause.contains("string") && line.matches('"').count() % 2 == 1;
    if cause.contains("recurs") {
        (
            span,
            phrase!("author-too-nested", limit = limits::GOAL_DEPTH),
        )
    } else if is_step_header(line) && !line.contains("[[step]]") {
        (whole_line, phrase!("toml-step-header"))
    } else if cause.contains("duplicate") {
        (
            span.clone(),
            phrase!("toml-key-twice", key = source.get(span).unwrap_or_default()),
        )
    } else if let Some(key) = translated_key(line) {
        (
            whole_line,
            phrase!("toml-key-not-english", key = shortened(key)),
        )
    } else if let Some((at, c)) = curly_quote(line, has_open_quote) {
        (in_line(at, c), phrase!("toml-curly-quote", quote = c))
    } else if let Some((at, c)) = invisible(line) {
        (
            in_line(at, c),
            phrase!("toml-invisible", code = format!("U+{:04X}", u32::from(c))),
        )
    } else if let Some(at) = unclosed_bracket(source, part)
        && at <= span.start
        && !has_open_quote
    {
        let (opening, closing) = if source[at..].starts_with('[') {
            ('[', ']')
        } else {
            ('{', '}')
        };
        (
            at..at + 1,
            phrase!("toml-open-bracket", opening = opening, closing = closing),
        )
    } else {
        (span, likeliest(line, cause))
    }
}

/// For a mistake that is where the parser says.
fn likeliest(line: &str, cause: &str) -> Phrase {
    let says = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let unquoted = |sought: char| outside_quotes(line).filter(|&(_, c)| c == sought).count();
    if says(&["escaped", "unicode"]) {
        phrase!("toml-backslash")
    } else if says(&["basic string", "literal string"]) && !says(&["must be quoted"]) {
        phrase!("toml-open-quote")
    } else if unquoted('=') > 1 && unquoted('{') == 0 {
        phrase!("toml-needs-braces")
    } else if unquoted(':') > 0 && unquoted('{') > 0 {
        phrase!("toml-needs-equals")
    } else if says(&["comma"]) {
        phrase!("toml-comma")
    } else if !line.contains('=') && !says(&["must be quoted"])
        || says(&["key with no value", "assignment"])
    {
        phrase!("toml-needs-equals")
    } else if line.trim_end().ends_with('=') {
        phrase!("toml-no-value")
    } else if says(&["unexpected key or value"]) && line.matches('"').count() > 2 {
        phrase!("toml-inner-quote")
    } else if says(&[
        "quote",
        "invalid value",
        "number",
        "boolean",
        "unexpected key or value",
    ]) {
        phrase!("toml-needs-quotes")
    } else {
        phrase!("toml-unreadable")
    }
}

fn outside_quotes(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_inside = false;
    line.char_indices().filter(move |&(_, c)| {
        is_inside ^= c == '"';
        !is_inside
    })
}

/// A word of another language before the `=`. To Unicode, the tone marks of Thai are not letters.
fn translated_key(line: &str) -> Option<&str> {
    let key = line.split_once('=')?.0.trim();
    let is_word = key
        .chars()
        .all(|c| c.is_alphabetic() || ('\u{e47}'..='\u{e4e}').contains(&c));
    (is_word && !key.is_ascii()).then_some(key)
}

/// Inside text a curly quotation mark is welcome, unless it was meant to close the text.
fn curly_quote(line: &str, has_open_quote: bool) -> Option<(usize, char)> {
    let is_curly = |(_, c): &(usize, char)| CURLY_QUOTES.contains(c);
    match outside_quotes(line).find(is_curly) {
        None if has_open_quote => line.char_indices().rfind(is_curly),
        found => found,
    }
}

/// An odd space outside text, or a control character anywhere.
fn invisible(line: &str) -> Option<(usize, char)> {
    let is_odd = |c: char| {
        !matches!(c, ' ' | '\t') && (c.is_whitespace() || c.is_control() || c == '\u{200b}')
    };
    let outside = outside_quotes(line).find(|&(_, c)| is_odd(c));
    outside.or_else(|| {
        line.char_indices()
            .find(|&(_, c)| is_odd(c) && c.is_control())
    })
}

/// The innermost bracket of a part that is never closed. The parser notices only some lines later.
fn unclosed_bracket(source: &str, part: &Range<usize>) -> Option<usize> {
    let mut open = Vec::new();
    // In a string or a comment, the character that will end it.
    let mut inside = None;
    let mut is_escaped = false;
    for (at, c) in source[part.start..part.end.min(source.len())].char_indices() {
        match (inside, c) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some('"'), '\\') => is_escaped = true,
            (Some(end), _) if c == end => inside = None,
            (Some(_), _) => {}
            (None, '"' | '\'') => inside = Some(c),
            (None, '#') => inside = Some('\n'),
            (None, '[' | '{') => open.push((at, c)),
            (None, ']' | '}')
                if open
                    .last()
                    .is_some_and(|&(_, opening)| (opening == '[') == (c == ']')) =>
            {
                open.pop();
            }
            (None, ']' | '}') => break,
            (None, _) => {}
        }
    }
    if matches!(inside, Some('"' | '\'')) {
        return None;
    }
    open.last().map(|&(at, _)| part.start + at)
}
