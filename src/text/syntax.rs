//! Parsing one message, and walking through what it is made of.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant};
use fluent_syntax::parser::{ErrorKind, ParserError};

use crate::phrase::Phrase;

const MAX_MESSAGE_BYTES: usize = 16 * 1024;
/// The parser recurses for each bracket, so too many would overflow the stack.
const MAX_BRACKETS: usize = 300;
/// The plural rules overflow on a long fraction.
const MAX_DIGITS: usize = 9;

pub(super) type Inline<'a> = InlineExpression<&'a str>;

/// The error gives the byte at which the message goes wrong.
pub(super) fn parse(entry: &str) -> Result<FluentResource, (usize, Phrase)> {
    if entry.len() > MAX_MESSAGE_BYTES || entry.matches(['{', '(']).count() > MAX_BRACKETS {
        return Err((0, phrase!("ftl-too-complex")));
    }
    if let Some(at) = escape_that_panics(entry) {
        return Err((at, phrase!("ftl-bad-escape")));
    }
    let resource = FluentResource::try_new(entry.into())
        .map_err(|(_, errors)| explain_error(entry, &errors[0]))?;
    let mut has_long_number = false;
    for (_, pattern) in patterns(&resource) {
        walk(pattern, &mut |part| {
            if let PatternPart::Inline(Inline::NumberLiteral { value }) = part
                && value.len() > MAX_DIGITS
            {
                has_long_number = true;
            }
        });
    }
    if has_long_number {
        Err((0, phrase!("ftl-too-complex")))
    } else {
        Ok(resource)
    }
}

/// fluent-syntax 0.12 slices through a character when one that is not ASCII cuts a `\u` short.
fn escape_that_panics(entry: &str) -> Option<usize> {
    entry.match_indices('\\').map(|(at, _)| at).find(|&at| {
        let rest = &entry.as_bytes()[at + 1..];
        let digits = match rest.first() {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => return false,
        };
        rest[1..]
            .iter()
            .take(digits)
            .find(|byte| !byte.is_ascii_hexdigit())
            .is_some_and(|byte| !byte.is_ascii())
    })
}

fn explain_error(entry: &str, error: &ParserError) -> (usize, Phrase) {
    let at = error.pos.start.min(entry.trim_end().len());
    let message = match error.kind {
        ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedCharRange { .. } => {
            phrase!("ftl-not-a-message")
        }
        ErrorKind::ExpectedToken(character) => phrase!("ftl-expected", character = character),
        ErrorKind::ExpectedMessageField { .. }
        | ErrorKind::ExpectedTermField { .. }
        | ErrorKind::MissingValue => {
            phrase!("ftl-empty")
        }
        ErrorKind::UnbalancedClosingBrace => phrase!("ftl-stray-brace"),
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => {
            phrase!("ftl-default-variant")
        }
        ErrorKind::UnterminatedStringLiteral => phrase!("ftl-open-quote"),
        ErrorKind::UnknownEscapeSequence(_) | ErrorKind::InvalidUnicodeEscapeSequence(_) => {
            phrase!("ftl-bad-escape")
        }
        _ => phrase!("ftl-syntax"),
    };
    (at, message)
}

/// The value and the attributes of a parsed message or term. The value has no name.
pub(super) fn patterns(resource: &FluentResource) -> Vec<(Option<&str>, &Pattern<&str>)> {
    let (value, attributes) = match resource.get_entry(0) {
        Some(Entry::Message(message)) => (message.value.as_ref(), &message.attributes),
        Some(Entry::Term(term)) => (Some(&term.value), &term.attributes),
        _ => return Vec::new(),
    };
    let named = attributes
        .iter()
        .map(|attribute| (Some(attribute.id.name), &attribute.value));
    value
        .map(|value| (None, value))
        .into_iter()
        .chain(named)
        .collect()
}

pub(super) enum PatternPart<'a> {
    Words(&'a str),
    Inline(&'a Inline<'a>),
    /// Comes just before the parts of its selector.
    Select(&'a Inline<'a>, &'a [Variant<&'a str>]),
}

/// Visits all the words and expressions of a pattern, in every variant and argument.
pub(super) fn walk<'a>(pattern: &'a Pattern<&'a str>, visit: &mut impl FnMut(PatternPart<'a>)) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => visit(PatternPart::Words(value)),
            PatternElement::Placeable { expression } => walk_expression(expression, visit),
        }
    }
}

fn walk_expression<'a>(
    expression: &'a Expression<&'a str>,
    visit: &mut impl FnMut(PatternPart<'a>),
) {
    match expression {
        Expression::Inline(inline) => walk_inline(inline, visit),
        Expression::Select { selector, variants } => {
            visit(PatternPart::Select(selector, variants));
            walk_inline(selector, visit);
            for variant in variants {
                walk(&variant.value, visit);
            }
        }
    }
}

fn walk_inline<'a>(inline: &'a Inline<'a>, visit: &mut impl FnMut(PatternPart<'a>)) {
    visit(PatternPart::Inline(inline));
    match inline {
        Inline::FunctionReference { arguments, .. }
        | Inline::TermReference {
            arguments: Some(arguments),
            ..
        } => {
            for argument in &arguments.positional {
                walk_inline(argument, visit);
            }
            for argument in &arguments.named {
                walk_inline(&argument.value, visit);
            }
        }
        Inline::Placeable { expression } => walk_expression(expression, visit),
        _ => {}
    }
}

/// The id of the message or term that an expression refers to, and the attribute.
pub(super) fn reference<'a>(inline: &Inline<'a>) -> Option<(String, Option<&'a str>)> {
    match inline {
        Inline::MessageReference { id, attribute } => {
            Some((id.name.into(), attribute.as_ref().map(|it| it.name)))
        }
        Inline::TermReference { id, attribute, .. } => Some((
            format!("-{}", id.name),
            attribute.as_ref().map(|it| it.name),
        )),
        _ => None,
    }
}
