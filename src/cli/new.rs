//! `new`: writes a starter lesson.

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::arguments::path;
use super::env::{CommandResult, Env, Exit};
use super::quoting::as_argument;
use crate::authoring::write_starter;
use crate::text::Translator;

pub(super) fn command(text: &Translator) -> Command {
    let file = path("file", phrase!("value-file"), phrase!("cli-new-file"), text);
    Command::new("new")
        .about(text.say(&phrase!("cli-new")))
        .arg(file.required(true))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let path = write_starter(
        args.get_one::<PathBuf>("file").expect("clap requires it"),
        &env.text,
    )?;
    env.say(&phrase!("starter-written", path = &path));
    env.print(&format!("  chess-tutor check {}", as_argument(&path)));
    env.print(&format!(
        "  chess-tutor learn {} --watch",
        as_argument(&path)
    ));
    Ok(Exit::Yes)
}
