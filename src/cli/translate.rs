//! `translate`: writes out the messages for a translator.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::env::{Env, Exit, Outcome};
use super::new::as_argument;
use crate::authoring::write_translation;
use crate::text::Text;

pub(super) fn command(text: &Text) -> Command {
    let language = Arg::new("LANG").required(true).help(text.say(&phrase!("translate-help.language")));
    let folder = Arg::new("DIR").value_parser(value_parser!(PathBuf)).help(text.say(&phrase!("translate-help.folder")));
    let language = language.value_name(text.say(&phrase!("translate-help.value")));
    let folder = folder.value_name(text.say(&phrase!("value-folder")));
    Command::new("translate").about(text.say(&phrase!("translate-help"))).args([language, folder])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> Outcome {
    if env.json {
        return Err(phrase!("usage-no-json"));
    }
    let named = args.get_one::<PathBuf>("DIR").or(env.options.locales.as_ref()).cloned();
    let usual = env.options.data_dir.as_ref().map(|data| data.join("locales"));
    let locales = named.as_ref().or(usual.as_ref()).ok_or(phrase!("translate-no-folder"))?;
    let (tag, folder) = write_translation(args.get_one::<String>("LANG").expect("clap requires it"), locales)?;
    let option = named.map(|named| format!(" --locales {}", as_argument(&named))).unwrap_or_default();
    env.say(&phrase!("translate-written", path = &folder));
    env.print(&format!("  chess-tutor check {}", as_argument(&folder)));
    env.print(&format!("  chess-tutor --lang {tag}{option}"));
    Ok(Exit::Yes)
}
