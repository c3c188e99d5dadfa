//! The options that every subcommand takes.
//!
//! They are read before clap runs, because its help and its errors must already be in the language that they choose.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, value_parser};

use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::text::Text;

#[derive(Default)]
pub(super) struct Options {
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

impl Options {
    pub(super) fn scan(args: &[OsString]) -> Options {
        let mut options = Options::default();
        let mut args = args.iter().skip(1).take_while(|arg| *arg != "--");
        while let Some(arg) = args.next() {
            let word = arg.to_string_lossy();
            let (name, attached) = word.split_once('=').map_or((&*word, None), |(name, value)| (name, Some(value)));
            let mut value = || attached.map(OsString::from).or_else(|| args.next().cloned());
            let words = |value: OsString| value.to_string_lossy().into_owned();
            match name {
                "--lang" => options.lang = value().map(words),
                "--letters" => options.letters = value().and_then(|id| Alphabet::from_id(&words(id))),
                "--profile" => options.profile = value().map(words),
                "--data-dir" => options.data_dir = value().map(Into::into),
                "--locales" => options.locales = value().map(Into::into),
                "--plain" => options.plain = true,
                "--help" | "-h" => options.help = true,
                "--json" => options.json = true,
                _ if options.subcommand.is_none() && !name.starts_with('-') => options.subcommand = Some(name.into()),
                _ => {}
            }
        }
        let from_environment =
            std::env::var_os("CHESS_TUTOR_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
        options.data_dir = options.data_dir.or(from_environment).or_else(crate::progress::default_dir);
        options
    }
}

pub(super) fn arguments(text: &Text) -> [Arg; 7] {
    let option = |name: &'static str, help: Phrase| Arg::new(name).long(name).global(true).help(text.say(&help));
    let folder = |name: &'static str, help: Phrase| {
        option(name, help).value_name(text.say(&phrase!("value-folder"))).value_parser(value_parser!(PathBuf))
    };
    [
        option("lang", phrase!("option-lang")).value_name("en|fi|eo|th"),
        option("letters", phrase!("option-letters"))
            .value_name(Alphabet::NAMED.map(Alphabet::id).join("|"))
            .value_parser(Alphabet::NAMED.map(Alphabet::id))
            .ignore_case(true),
        option("plain", phrase!("option-plain")).action(ArgAction::SetTrue),
        option("json", phrase!("option-json")).action(ArgAction::SetTrue),
        option("profile", phrase!("option-profile")).value_name(text.say(&phrase!("value-name"))),
        folder("data-dir", phrase!("option-data-dir")),
        folder("locales", phrase!("option-locales")),
    ]
}
