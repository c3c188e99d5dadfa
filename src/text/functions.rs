//! The functions that messages may call, and the word forms that they draw on.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::notation::Alphabet;
use crate::rules::{Color, Piece, Role};

/// What a function gives when it cannot do its work. Fluent itself would report no error.
pub(super) const FAILED: char = '\u{ffff}';

/// Unicode keeps this character and those after it for a program's inner use.
const FIRST_PIECE_MARK: u32 = 0xfdd0;

pub(super) const NAMES: [&str; 7] = ["PIECE", "COLOR", "SIDE", "ROLE", "CAP", "MOVE", "LETTER"];

/// Words by `message` or `message.attribute`.
pub(super) type Forms = HashMap<String, String>;

/// The messages that hold the forms which a function chooses from.
pub(super) fn form_messages(function: &str) -> Vec<String> {
    match function {
        "PIECE" => Role::ALL.map(|role| format!("piece-{}", role.id())).into(),
        "COLOR" => Color::ALL
            .map(|color| format!("color-{}", color.id()))
            .into(),
        "SIDE" => Color::ALL
            .map(|color| format!("side-{}", color.id()))
            .into(),
        _ => Vec::new(),
    }
}

/// Of every function.
pub(super) fn all_form_messages() -> impl Iterator<Item = String> {
    NAMES.into_iter().flat_map(form_messages)
}

pub(super) fn every_piece() -> impl Iterator<Item = Piece> + Clone {
    Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL.map(|role| color.piece(role)))
}

/// A piece as a variable: a string that shows as its name and carries its ids unseen, for the functions
/// to read. [`without_ids`] takes them out again.
pub(super) fn piece_variable(piece: Piece, name: &str) -> String {
    let number = piece.color as usize * Role::ALL.len() + piece.role as usize;
    format!(
        "{}{name}",
        char::from_u32(FIRST_PIECE_MARK + number as u32).unwrap_or(FAILED)
    )
}

fn piece_of(mark: char) -> Option<Piece> {
    let number = u32::from(mark).checked_sub(FIRST_PIECE_MARK)? as usize;
    Some(
        Color::ALL
            .get(number / Role::ALL.len())?
            .piece(Role::ALL[number % Role::ALL.len()]),
    )
}

pub(super) fn without_ids(text: &str) -> Cow<'_, str> {
    let is_id = |c| piece_of(c).is_some();
    if text.contains(is_id) {
        text.replace(is_id, "").into()
    } else {
        text.into()
    }
}

fn role(value: &str) -> Option<Role> {
    value
        .chars()
        .next()
        .and_then(piece_of)
        .map(|piece| piece.role)
        .or_else(|| Role::from_id(value))
}

fn color(value: &str) -> Option<Color> {
    value
        .chars()
        .next()
        .and_then(piece_of)
        .map(|piece| piece.color)
        .or_else(|| Color::from_id(value))
}

pub(super) fn register(bundle: &mut FluentBundle<FluentResource>, forms: Forms, letters: Alphabet) {
    let forms = Arc::new(forms);
    for name in NAMES {
        let forms = Arc::clone(&forms);
        let added = bundle.add_function(name, move |values, options| {
            call(name, values, options, &forms, letters)
                .unwrap_or_else(|| FAILED.into())
                .into()
        });
        // It fails only where a user's message has taken the name, and then every call fails visibly.
        drop(added);
    }
}

fn call(
    name: &str,
    values: &[FluentValue],
    options: &FluentArgs,
    forms: &Forms,
    letters: Alphabet,
) -> Option<String> {
    let value = match values {
        [FluentValue::String(value)] => value.clone(),
        [FluentValue::Number(number)] => number.as_string(),
        _ => return None,
    };
    let form = |family: &str, id: &str| match options.get("case") {
        None => forms.get(&format!("{family}-{id}")).cloned(),
        Some(FluentValue::String(case)) => forms.get(&format!("{family}-{id}.{case}")).cloned(),
        Some(_) => None,
    };
    match name {
        "PIECE" => form("piece", role(&value)?.id()),
        "COLOR" => form("color", color(&value)?.id()),
        "SIDE" => form("side", color(&value)?.id()),
        "ROLE" => Some(role(&value)?.id().into()),
        "LETTER" => Some(
            letters
                .letter(role(&value)?)
                .map(String::from)
                .unwrap_or_default(),
        ),
        "MOVE" => Some(value.chars().map(|c| relettered(c, letters)).collect()),
        "CAP" => Some(capitalised(&without_ids(&value))),
        _ => None,
    }
}

fn relettered(c: char, letters: Alphabet) -> char {
    let role = Alphabet::English.role(c).filter(|_| c.is_ascii());
    role.and_then(|role| letters.letter(role)).unwrap_or(c)
}

/// A square or a pawn's move keeps its small letter, or `b4` would turn into a bishop's.
fn capitalised(words: &str) -> String {
    if matches!(
        words.as_bytes(),
        [b'a'..=b'h', b'1'..=b'8', ..] | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8', ..]
    ) {
        return words.into();
    }
    let mut rest = words.chars();
    rest.next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(rest)
        .collect()
}
