//! `translate`: writes out the messages for a translator.

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::arguments::{path, word};
use super::env::{CommandResult, Env, Exit};
use super::quoting::as_argument;
use crate::authoring::{first_files, write_translation};
use crate::text::Translator;
use crate::{files, progress};

pub(super) fn command(text: &Translator) -> Command {
    Command::new("translate")
        .about(text.say(&phrase!("cli-translate")))
        .args([
            word(
                "language",
                phrase!("value-language"),
                phrase!("cli-translate-language"),
                text,
            )
            .required(true),
            path(
                "folder",
                phrase!("value-folder"),
                phrase!("cli-translate-folder"),
                text,
            ),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let named = args
        .get_one::<PathBuf>("folder")
        .or(env.options.locales.as_ref())
        .cloned();
    let usual = env
        .options
        .data_dir
        .as_ref()
        .map(|data| data.join("locales"));
    let locales = named
        .as_ref()
        .or(usual.as_ref())
        .ok_or(phrase!("translate-no-folder"))?;
    if named.is_none()
        && let Some(data_dir) = &env.options.data_dir
    {
        progress::create_data_dir(data_dir).map_err(|error| files::trouble(data_dir, &error))?;
    }
    let (tag, folder) = write_translation(
        args.get_one::<String>("language")
            .expect("clap requires it"),
        locales,
    )?;
    let option = named
        .map(|named| format!(" --locales {}", as_argument(&named)))
        .unwrap_or_default();
    env.say(&phrase!("translate-written", path = &folder));
    env.print(&format!("  chess-tutor check {}", as_argument(&folder)));
    env.print(&format!("  chess-tutor --lang {tag}{option}"));
    env.say(&first_files());
    Ok(Exit::Yes)
}
