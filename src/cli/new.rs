//! `new`: writes a starter lesson.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::env::{Env, Exit, Outcome};
use crate::authoring::write_starter;
use crate::text::{Text, printable};

pub(super) fn command(text: &Text) -> Command {
    let path = Arg::new("PATH").required(true).value_parser(value_parser!(PathBuf));
    let path = path.value_name(text.say(&phrase!("starter-help.value"))).help(text.say(&phrase!("starter-help.path")));
    Command::new("new").about(text.say(&phrase!("starter-help"))).arg(path)
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> Outcome {
    if env.json {
        return Err(phrase!("usage-no-json"));
    }
    let path = write_starter(args.get_one::<PathBuf>("PATH").expect("clap requires it"), &env.text)?;
    env.say(&phrase!("starter-written", path = &path));
    env.print(&format!("  chess-tutor check {}", as_argument(&path)));
    env.print(&format!("  chess-tutor learn {} --watch", as_argument(&path)));
    Ok(Exit::Yes)
}

/// A path as it is typed in a shell.
pub(super) fn as_argument(path: &Path) -> String {
    let path = printable(&path.display().to_string());
    if path.contains(|c| " '()&;#*?<>|".contains(c)) { format!("\"{path}\"") } else { path }
}
