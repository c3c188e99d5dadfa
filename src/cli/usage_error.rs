//! A mistake on the command line, in the user's language.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::phrase::{Phrase, Value};

pub(super) fn explain(error: &Error) -> Phrase {
    let words = |kind: ContextKind| match error.get(kind) {
        Some(ContextValue::String(word)) => vec![word.clone()],
        Some(ContextValue::Strings(words)) => words.clone(),
        _ => Vec::new(),
    };
    let argument = words(ContextKind::InvalidArg).join(", ");
    let value = words(ContextKind::InvalidValue).join(", ");
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            phrase!(
                "usage-unknown-command",
                word = words(ContextKind::InvalidSubcommand).join(", ")
            )
        }
        ErrorKind::UnknownArgument => phrase!("usage-unknown-argument", word = argument),
        ErrorKind::InvalidValue if value.is_empty() => {
            phrase!("usage-needs-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            phrase!("usage-bad-value", word = value, argument = argument)
        }
        ErrorKind::MissingRequiredArgument => phrase!("usage-missing", argument = argument),
        ErrorKind::ArgumentConflict => {
            phrase!(
                "usage-conflict",
                argument = argument,
                other = words(ContextKind::PriorArg).join(", ")
            )
        }
        ErrorKind::InvalidUtf8 => phrase!("usage-not-text"),
        _ => phrase!("usage-incomplete"),
    };
    let offered = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::ValidValue,
    ]
    .map(words)
    .concat();
    if offered.is_empty() {
        phrase!("usage-see-help", cause = cause)
    } else {
        phrase!("usage-try", cause = cause, words = Value::any(offered))
    }
}
