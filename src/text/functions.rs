//! The functions that messages may call, and the word forms that they draw on.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::notation::Alphabet;
use crate::rules::{Color, Piece, Role};

/// What a function gives when it cannot do its work. Fluent itself would report no error.
pub(super) const FAILED: char = '\u{ffff}';

/// The first of twelve Unicode noncharacters, one for each piece. See [`piece_variable`].
const FIRST_PIECE_MARK: u32 = 0xfdd0;

/// Two more noncharacters, round each form of a list. See [`list_variable`].
const FORM_START: char = '\u{fde0}';
const FORM_END: char = '\u{fde1}';

pub(super) const NAMES: [&str; 8] = [
    "PIECE", "COLOR", "SIDE", "ROLE", "LIST", "CAP", "MOVE", "LETTER",
];

/// The message for one piece in a list. Its attributes are the cases that `LIST` can give.
pub(super) const LIST_ITEM: &str = "piece-on-square";

/// Words by `message` or `message.attribute`.
pub(super) type Forms = HashMap<String, String>;

/// Every form of a piece or a side, such as `queen` or `white`, in alphabetical order.
pub(super) fn forms_of(forms: &Forms, key: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (name, word) in forms {
        if name.split(['-', '.']).nth(1) == Some(key) {
            words.push(word.clone());
        }
    }
    words.sort();
    words
}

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

/// The messages that hold word forms, for all the functions.
pub(super) fn all_form_messages() -> impl Iterator<Item = String> {
    NAMES.into_iter().flat_map(form_messages)
}

pub(super) fn every_piece() -> impl Iterator<Item = Piece> + Clone {
    Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL.map(|role| color.piece(role)))
}

/// A piece as a Fluent variable: its name, after a marker character that tells the functions which
/// piece it is. [`without_ids`] removes the markers from the finished text.
pub(super) fn piece_variable(piece: Piece, name: &str) -> String {
    let number = piece.color as usize * Role::ALL.len() + piece.role as usize;
    format!(
        "{}{name}",
        char::from_u32(FIRST_PIECE_MARK + number as u32).unwrap_or(FAILED)
    )
}

fn piece_of(mark: char) -> Option<Piece> {
    let number = u32::from(mark).checked_sub(FIRST_PIECE_MARK)? as usize;
    let color = Color::ALL.get(number / Role::ALL.len())?;
    Some(color.piece(Role::ALL[number % Role::ALL.len()]))
}

/// A list as a Fluent variable: its plain form, and then each case with its name, for `LIST` to
/// choose from. [`without_ids`] leaves only the plain form in the finished text.
pub(super) fn list_variable(plain: String, cases: &[(String, String)]) -> String {
    let mut variable = plain;
    for (case, words) in cases {
        variable += &format!("{FORM_START}{case}={words}{FORM_END}");
    }
    variable
}

/// None if the variable is not a list with that case.
fn list_in_case<'a>(variable: &'a str, case: &str) -> Option<&'a str> {
    let (_, rest) = variable.split_once(&format!("{FORM_START}{case}="))?;
    rest.split(FORM_END).next()
}

pub(super) fn without_ids(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| c == FORM_START || piece_of(c).is_some()) {
        return text.into();
    }
    let mut kept = String::new();
    let mut is_in_form = false;
    for c in text.chars() {
        match c {
            FORM_START => is_in_form = true,
            FORM_END => is_in_form = false,
            _ if is_in_form || piece_of(c).is_some() => {}
            _ => kept.push(c),
        }
    }
    kept.into()
}

/// The piece in a variable that [`piece_variable`] made.
fn piece(value: &str) -> Option<Piece> {
    piece_of(value.chars().next()?)
}

fn role(value: &str) -> Option<Role> {
    match piece(value) {
        Some(piece) => Some(piece.role),
        None => Role::from_id(value),
    }
}

fn color(value: &str) -> Option<Color> {
    match piece(value) {
        Some(piece) => Some(piece.color),
        None => Color::from_id(value),
    }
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
        // It fails only where a user's message has taken the name, and then every call fails
        // visibly.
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
        // Squares and moves are the same in every case.
        "LIST" => match options.get("case") {
            Some(FluentValue::String(case)) => {
                Some(list_in_case(&value, case).unwrap_or(&value).into())
            }
            _ => Some(value.into_owned()),
        },
        "LETTER" => Some(
            letters
                .letter(role(&value)?)
                .map(String::from)
                .unwrap_or_default(),
        ),
        "MOVE" => Some(
            value
                .chars()
                .map(|c| translate_letter(c, letters))
                .collect(),
        ),
        "CAP" => Some(capitalised(&without_ids(&value))),
        _ => None,
    }
}

fn translate_letter(c: char, letters: Alphabet) -> char {
    if !c.is_ascii() {
        return c;
    }
    let role = Alphabet::English.role(c);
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
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
