//! The options that every subcommand takes.
//!
//! They are read before clap runs, because its help and its errors must already be in the
//! language that they choose.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Arg;
use clap_lex::OsStrExt;

use super::arguments::{flag, option, path, word};
use crate::notation::Alphabet;
use crate::text::Translator;

#[derive(Default)]
pub(super) struct GlobalOptions {
    pub(super) subcommand: Option<String>,
    pub(super) lang: Option<String>,
    pub(super) letters: Option<Alphabet>,
    pub(super) profile: Option<String>,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) locales: Option<PathBuf>,
    pub(super) plain: bool,
    pub(super) json: bool,
    pub(super) help: bool,
}

impl GlobalOptions {
    /// Where a user's translations are looked for.
    pub(super) fn locales_folder(&self) -> Option<PathBuf> {
        let in_data_dir = || Some(self.data_dir.as_ref()?.join("locales"));
        self.locales.clone().or_else(in_data_dir)
    }

    pub(super) fn scan(args: &[OsString]) -> GlobalOptions {
        let mut options = GlobalOptions::default();
        let mut args = args.iter().skip(1).take_while(|arg| *arg != "--");
        while let Some(arg) = args.next() {
            let (name, attached) = match arg.split_once("=") {
                Some((name, value)) => (name, Some(value)),
                None => (arg.as_os_str(), None),
            };
            let name = &*name.to_string_lossy();
            let mut value = || {
                attached
                    .map(OsString::from)
                    .or_else(|| args.next().cloned())
            };
            let words = |value: OsString| value.to_string_lossy().into_owned();
            match name {
                "--lang" => options.lang = value().map(words),
                "--letters" => {
                    options.letters = value().and_then(|id| Alphabet::from_id(&words(id)))
                }
                "--profile" => options.profile = value().map(words),
                "--data-dir" => options.data_dir = value().map(Into::into),
                "--locales" => options.locales = value().map(Into::into),
                "--plain" => options.plain = true,
                "--help" | "-h" => options.help = true,
                "--json" => options.json = true,
                _ if options.subcommand.is_none() && !name.starts_with('-') => {
                    options.subcommand = Some(name.into())
                }
                _ => {}
            }
        }
        let from_environment = std::env::var_os("CHESS_TUTOR_DATA_DIR")
            .filter(|dir| !dir.is_empty())
            .map(PathBuf::from);
        options.data_dir = options
            .data_dir
            .or(from_environment)
            .or_else(crate::progress::default_dir);
        options
    }
}

pub(super) fn arguments(text: &Translator) -> [Arg; 7] {
    let alphabets = Alphabet::NAMED.map(Alphabet::id);
    let arguments = [
        option("lang", phrase!("option-lang"), text).value_name("en|fi|eo|th"),
        option("letters", phrase!("option-letters"), text)
            .value_name(alphabets.join("|"))
            .value_parser(Alphabet::ids())
            .ignore_case(true),
        flag("plain", phrase!("option-plain"), text),
        flag("json", phrase!("option-json"), text),
        word(
            "profile",
            phrase!("value-name"),
            phrase!("option-profile"),
            text,
        )
        .long("profile"),
        path(
            "data-dir",
            phrase!("value-folder"),
            phrase!("option-data-dir"),
            text,
        )
        .long("data-dir"),
        path(
            "locales",
            phrase!("value-folder"),
            phrase!("option-locales"),
            text,
        )
        .long("locales"),
    ];
    arguments.map(|argument| argument.global(true))
}
