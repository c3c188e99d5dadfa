//! Parses a lesson as TOML, and words the mistakes for someone who has never heard of TOML.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::limits;
use super::node::Node;
use super::reader::{Reader, brief};
use crate::phrase::Phrase;

const CURLY_QUOTES: [char; 9] = ['“', '”', '„', '‟', '‘', '’', '«', '»', '＂'];

/// What could be made out of a file.
pub(super) struct Parsed {
    pub(super) root: Node,
    /// The head and the steps that have a mistake of syntax. What was made out of those is guesswork.
    pub(super) spoiled: Vec<Range<usize>>,
}

pub(super) fn parse(reader: &Reader, source: &str) -> Option<Parsed> {
    if let Some(line) = lines(source).find(|line| source[line.clone()].chars().count() > limits::LINE_CHARACTERS) {
        reader.note(&line, phrase!("author-line-too-long", limit = limits::LINE_CHARACTERS), None);
        return None;
    }
    let parts = parts(source);
    if let Some(part) = parts.get(limits::STEPS + 1) {
        reader.note(part, phrase!("author-too-many-steps", limit = limits::STEPS), None);
        return None;
    }
    let (table, errors) = recovered(source);
    let root = Node::from_toml(source, "", 0..0, &Spanned::new(0..0, DeValue::Table(table)));
    let mut spoiled = Vec::new();
    for (span, cause) in errors {
        let at = if cause.contains("multi-line") { opening_of_text(source, span.start) } else { span.start };
        let part = parts.iter().rfind(|part| part.start <= at).cloned().unwrap_or_default();
        if !spoiled.iter().any(|known: &Range<usize>| known.contains(&at)) {
            let (span, message) = worded(source, &part, if at < span.start { at..at + 3 } else { span }, &cause);
            note_later_lines(reader, source, line_at(source, span.start).end..part.end.min(source.len()));
            reader.note(&span, message, None);
            spoiled.push(if cause.contains("multi-line") { part.start..source.len() + 1 } else { part });
        }
    }
    Some(Parsed { root, spoiled })
}

/// What pasting brings along: no-break spaces, and the fence round a block of code. Lines and columns stay.
pub(super) fn without_paste_marks(source: &str) -> String {
    let kept = source.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    kept.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ")
}

fn opening_of_text(source: &str, end: usize) -> usize {
    let before = &source[..source.floor_char_boundary(end)];
    before.rfind("\"\"\"").max(before.rfind("'''")).unwrap_or(end)
}

/// The parser stumbles on after a mistake, so the rest of that step is judged a line at a time.
fn note_later_lines(reader: &Reader, source: &str, rest: Range<usize>) {
    let Some(text) = source.get(rest.clone()).filter(|text| !text.contains("\"\"\"") && !text.contains("'''")) else {
        return;
    };
    for at in lines(text).take_while(|_| !reader.is_full()) {
        let (line, start) = (&text[at.clone()], rest.start + at.start);
        if starts_with_key(line)
            && !line.trim_end().ends_with(['[', '{', ','])
            && let Some((span, cause)) = recovered(line).1.into_iter().next()
        {
            let (span, message) = worded(line, &(0..line.len()), span, &cause);
            reader.note(&(start + span.start..start + span.end), message, None);
        }
    }
}

/// The errors come in the order of the file, with the parser's English description.
fn recovered(source: &str) -> (DeTable<'_>, Vec<(Range<usize>, String)>) {
    let (table, errors) = DeTable::parse_recoverable(source);
    let mut errors: Vec<_> = errors.iter().map(|it| (it.span().unwrap_or(0..0), it.message().to_owned())).collect();
    errors.sort_by_key(|(span, _)| span.start);
    (table.into_inner(), errors)
}

fn lines(source: &str) -> impl Iterator<Item = Range<usize>> {
    source
        .split('\n')
        .scan(0, |start, line| Some(std::mem::replace(start, *start + line.len() + 1)).map(|at| at..at + line.len()))
}

fn line_at(source: &str, at: usize) -> Range<usize> {
    let (before, after) = source.split_at(source.floor_char_boundary(at));
    before.rfind('\n').map_or(0, |end| end + 1)..before.len() + after.find('\n').unwrap_or(after.len())
}

fn is_step_header(line: &str) -> bool {
    let header = line.split('#').next().unwrap_or_default().trim();
    header.starts_with('[') && header.trim_matches(['[', ']', ' ']).eq_ignore_ascii_case("step")
}

/// The head of the file, then each step.
fn parts(source: &str) -> Vec<Range<usize>> {
    let headers = lines(source).filter(|line| is_step_header(&source[line.clone()])).map(|line| line.start);
    let cuts: Vec<_> = [0].into_iter().chain(headers).chain([source.len() + 1]).collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn starts_with_key(line: &str) -> bool {
    let is_key = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    line.split_once('=').is_some_and(|(key, _)| is_key(key.trim()))
}

/// The first bracket of a part that is never closed. The parser notices only some lines later.
fn unclosed_bracket(source: &str, part: &Range<usize>) -> Option<usize> {
    let (mut open, mut inside, mut is_escaped) = (Vec::new(), None, false);
    for (at, c) in source[part.start..part.end.min(source.len())].char_indices() {
        match (inside, c) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some('"'), '\\') => is_escaped = true,
            (Some(end), _) if c == end => inside = None,
            (Some(_), _) => {}
            (None, '"' | '\'') => inside = Some(c),
            (None, '#') => inside = Some('\n'),
            (None, '[' | '{') => open.push((at, c)),
            (None, ']' | '}') if open.last().is_some_and(|&(_, opening)| (opening == '[') == (c == ']')) => {
                open.pop();
            }
            (None, ']' | '}') => break,
            (None, _) => {}
        }
    }
    open.last().filter(|_| inside.is_none_or(|end| end == '\n')).map(|&(at, _)| part.start + at)
}

fn worded(source: &str, part: &Range<usize>, span: Range<usize>, cause: &str) -> (Range<usize>, Phrase) {
    let whole_line = line_at(source, span.start);
    let line = &source[whole_line.clone()];
    let on = |at: usize, c: char| at..at + c.len_utf8();
    let says = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let is_odd = |c: char| !matches!(c, ' ' | '\t') && (c.is_whitespace() || c.is_control() || c == '\u{200b}');
    let is_outside = |is_inside: &mut bool, (at, c): (usize, char)| {
        *is_inside ^= c == '"';
        Some((!*is_inside).then_some((at, c)))
    };
    let outside_quotes = || line.char_indices().scan(false, is_outside).flatten();
    let unquoted = |sought: char| outside_quotes().filter(|&(_, c)| c == sought).count();
    let key = line.split_once('=').map(|(key, _)| key.trim()).filter(|key| key.chars().all(char::is_alphabetic));
    let is_unclosed = says(&["string"]) && line.matches('"').count() % 2 == 1;
    let curly = outside_quotes().find(|(_, c)| CURLY_QUOTES.contains(c));
    let curly = curly.or_else(|| line.char_indices().rfind(|(_, c)| is_unclosed && CURLY_QUOTES.contains(c)));
    let odd = outside_quotes().find(|&(_, c)| is_odd(c));
    let odd = odd.or_else(|| line.char_indices().find(|&(_, c)| is_odd(c) && c.is_control()));
    if says(&["recurs"]) {
        return (span, phrase!("author-too-deep", limit = limits::GOAL_DEPTH));
    } else if is_step_header(line) && !line.contains("[[step]]") {
        return (whole_line, phrase!("toml-step-header"));
    } else if says(&["duplicate"]) {
        return (span.clone(), phrase!("toml-key-twice", key = source.get(span).unwrap_or_default()));
    } else if let Some(key) = key.filter(|key| !key.is_ascii()) {
        return (whole_line, phrase!("toml-key-not-english", key = brief(key)));
    } else if let Some((at, c)) = curly {
        return (on(whole_line.start + at, c), phrase!("toml-curly-quote", quote = c));
    } else if let Some((at, c)) = odd {
        return (on(whole_line.start + at, c), phrase!("toml-invisible", code = format!("U+{:04X}", u32::from(c))));
    } else if let Some(at) = unclosed_bracket(source, part).filter(|&at| at <= span.start && !is_unclosed) {
        let (opening, closing) = if source[at..].starts_with('[') { ('[', ']') } else { ('{', '}') };
        return (on(at, opening), phrase!("toml-open-bracket", opening = opening, closing = closing));
    }
    let message = if says(&["escaped", "unicode"]) {
        phrase!("toml-backslash")
    } else if says(&["basic string", "literal string"]) && !says(&["must be quoted"]) {
        phrase!("toml-open-quote")
    } else if unquoted('=') > 1 && unquoted('{') == 0 {
        phrase!("toml-needs-braces")
    } else if unquoted(':') > 0 && unquoted('{') > 0 {
        phrase!("toml-needs-equals")
    } else if says(&["comma"]) {
        phrase!("toml-comma")
    } else if !line.contains('=') && !says(&["must be quoted"]) || says(&["key with no value", "assignment"]) {
        phrase!("toml-needs-equals")
    } else if line.trim_end().ends_with('=') {
        phrase!("toml-no-value")
    } else if says(&["unexpected key or value"]) && line.matches('"').count() > 2 {
        phrase!("toml-inner-quote")
    } else if says(&["quote", "invalid value", "number", "boolean", "unexpected key or value"]) {
        phrase!("toml-needs-quotes")
    } else {
        phrase!("toml-unreadable")
    };
    (span, message)
}
