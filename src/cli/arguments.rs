//! The shapes of argument that the subcommands share, with their help in the user's language.

use std::path::PathBuf;

use clap::{Arg, ArgAction, value_parser};

use crate::phrase::Phrase;
use crate::text::Translator;

/// `--name VALUE`.
pub(super) fn option(name: &'static str, help: Phrase, text: &Translator) -> Arg {
    Arg::new(name).long(name).help(text.say(&help))
}

/// `--name`.
pub(super) fn flag(name: &'static str, help: Phrase, text: &Translator) -> Arg {
    option(name, help, text).action(ArgAction::SetTrue)
}

/// A bare value, which the help calls `value`.
pub(super) fn word(name: &'static str, value: Phrase, help: Phrase, text: &Translator) -> Arg {
    Arg::new(name)
        .value_name(text.say(&value))
        .help(text.say(&help))
}

/// As [`word`], but it need not be Unicode.
pub(super) fn path(name: &'static str, value: Phrase, help: Phrase, text: &Translator) -> Arg {
    word(name, value, help, text).value_parser(value_parser!(PathBuf))
}
