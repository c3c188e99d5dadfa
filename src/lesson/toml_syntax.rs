//! Parses a lesson as TOML, and goes on past a mistake so that the other steps are still read.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::limits;
use super::node::TomlNode;
use super::reader::LessonReader;
use super::toml_mistakes::{explain_mistake, is_step_header, line_at};

/// As much of a file as could be parsed.
pub(super) struct ParsedToml {
    pub(super) root: TomlNode,
    /// The head and the steps that have a mistake of syntax. Their values cannot be trusted.
    pub(super) broken_parts: Vec<Range<usize>>,
}

pub(super) fn parse(reader: &LessonReader, source: &str) -> Option<ParsedToml> {
    if let Some(line) =
        lines(source).find(|line| source[line.clone()].chars().count() > limits::LINE_CHARACTERS)
    {
        reader.note(
            &line,
            phrase!("author-line-too-long", limit = limits::LINE_CHARACTERS),
            None,
        );
        return None;
    }
    let parts = parts(source);
    if let Some(part) = parts.get(limits::STEPS + 1) {
        reader.note(
            part,
            phrase!("author-too-many-steps", limit = limits::STEPS),
            None,
        );
        return None;
    }
    let (table, errors) = parse_recovering(source);
    let root = TomlNode::from_toml(source, "", 0..0, &Spanned::new(0..0, DeValue::Table(table)));
    let mut broken_parts = Vec::new();
    for (span, cause) in errors {
        // Text of several lines that is never closed swallows the rest of the file.
        let is_endless = cause.contains("multi-line");
        let at = if is_endless {
            opening_of_text(source, span.start)
        } else {
            span.start
        };
        let part = parts
            .iter()
            .rfind(|part| part.start <= at)
            .cloned()
            .unwrap_or_default();
        if !broken_parts
            .iter()
            .any(|known: &Range<usize>| known.contains(&at))
        {
            let (span, message) = explain_mistake(
                source,
                &part,
                if at < span.start {
                    at..at + "'''".len()
                } else {
                    span
                },
                &cause,
            );
            note_later_lines(
                reader,
                source,
                line_at(source, span.start).end..part.end.min(source.len()),
            );
            reader.note(&span, message, None);
            broken_parts.push(if is_endless {
                part.start..source.len() + 1
            } else {
                part
            });
        }
    }
    Some(ParsedToml { root, broken_parts })
}

/// Removes what pasting brings along: no-break spaces, and the fence round a block of code.
/// Line and column numbers stay the same.
pub(super) fn without_paste_marks(source: &str) -> String {
    let kept = source
        .split('\n')
        .map(|line| if line.starts_with("```") { "" } else { line });
    kept.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ")
}

fn opening_of_text(source: &str, end: usize) -> usize {
    let before = &source[..source.floor_char_boundary(end)];
    before
        .rfind("\"\"\"")
        .max(before.rfind("'''"))
        .unwrap_or(end)
}

/// After a mistake the parser's further errors are unreliable, so the rest of that step is parsed a
/// line at a time.
fn note_later_lines(reader: &LessonReader, source: &str, rest: Range<usize>) {
    let Some(text) = source
        .get(rest.clone())
        .filter(|text| !text.contains("\"\"\"") && !text.contains("'''"))
    else {
        return;
    };
    for at in lines(text) {
        if reader.is_full() {
            break;
        }
        let start = rest.start + at.start;
        let line = &text[at];
        if starts_with_key(line)
            && !line.trim_end().ends_with(['[', '{', ','])
            && let Some((span, cause)) = parse_recovering(line).1.into_iter().next()
        {
            let (span, message) = explain_mistake(line, &(0..line.len()), span, &cause);
            reader.note(&(start + span.start..start + span.end), message, None);
        }
    }
}

/// The errors come in the order of the file, with the parser's English description.
fn parse_recovering(source: &str) -> (DeTable<'_>, Vec<(Range<usize>, String)>) {
    let (table, errors) = DeTable::parse_recoverable(source);
    let mut errors: Vec<_> = errors
        .iter()
        .map(|it| (it.span().unwrap_or(0..0), it.message().to_owned()))
        .collect();
    errors.sort_by_key(|(span, _)| span.start);
    (table.into_inner(), errors)
}

fn lines(source: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    source.split('\n').map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        range
    })
}

/// The head of the file, then each step.
fn parts(source: &str) -> Vec<Range<usize>> {
    let headers = lines(source)
        .filter(|line| is_step_header(&source[line.clone()]))
        .map(|line| line.start);
    let cuts: Vec<_> = [0]
        .into_iter()
        .chain(headers)
        .chain([source.len() + 1])
        .collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn starts_with_key(line: &str) -> bool {
    let is_key = |key: &str| {
        !key.is_empty()
            && key
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    line.split_once('=')
        .is_some_and(|(key, _)| is_key(key.trim()))
}
