//! The command line: the arguments, and one file for each subcommand.

mod check;
mod env;
mod explain;
mod glossary;
mod help;
mod learn;
mod lessons;
mod new;
mod options;
mod play;
mod practice;
mod profile;
mod replay;
mod report;
mod shell;
mod translate;
mod usage_error;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::app::home;
use crate::text::Text;
use env::{Env, Exit, Outcome};
use options::Options;

struct Subcommand {
    name: &'static str,
    command: fn(&Text) -> Command,
    run: fn(&ArgMatches, &mut Env) -> Outcome,
    /// Whether it may open the stored progress, if only to find the profile's language.
    reads_progress: bool,
}

macro_rules! subcommand {
    ($module:ident, $reads_progress:literal) => {
        Subcommand {
            name: stringify!($module),
            command: $module::command,
            run: $module::run,
            reads_progress: $reads_progress,
        }
    };
}

const SUBCOMMANDS: [Subcommand; 14] = [
    subcommand!(learn, true),
    subcommand!(lessons, true),
    subcommand!(practice, true),
    subcommand!(play, true),
    subcommand!(replay, true),
    subcommand!(explain, false),
    subcommand!(glossary, false),
    subcommand!(new, true),
    subcommand!(check, false),
    subcommand!(translate, true),
    subcommand!(report, true),
    subcommand!(profile, true),
    Subcommand { name: "completions", command: shell::completions_command, run: completions, reads_progress: false },
    Subcommand { name: "man", command: shell::man_command, run: man, reads_progress: false },
];

fn completions(args: &ArgMatches, env: &mut Env) -> Outcome {
    shell::completions(args, command(&env.text), env)
}

fn man(_: &ArgMatches, env: &mut Env) -> Outcome {
    shell::man(command(&env.text), env)
}

fn command(text: &Text) -> Command {
    command_with(text, |_| true)
}

fn command_with(text: &Text, is_wanted: impl Fn(&str) -> bool) -> Command {
    let root = Command::new("chess-tutor").version(env!("CARGO_PKG_VERSION")).about(text.say(&phrase!("cli-about")));
    let subcommands =
        SUBCOMMANDS.iter().filter(|subcommand| is_wanted(subcommand.name)).map(|subcommand| (subcommand.command)(text));
    help::localised(root.args(options::arguments(text)).subcommands(subcommands), text)
}

pub(crate) fn run(args: Vec<OsString>) -> ExitCode {
    let options = Options::scan(&args);
    let named = SUBCOMMANDS.iter().find(|subcommand| options.subcommand.as_deref() == Some(subcommand.name));
    let is_script = options.json && named.is_some_and(|subcommand| subcommand.name == "replay");
    let mut env = Env::new(options, named.is_none_or(|subcommand| subcommand.reads_progress) && !is_script);
    let outcome = dispatch(args, &mut env);
    env.finish(outcome)
}

fn dispatch(args: Vec<OsString>, env: &mut Env) -> Outcome {
    // With no arguments there is nothing to parse, and the first frame need not wait for clap.
    if args.len() > 1 {
        // Only help, and the guess at a mistyped word, need the subcommands that were not named.
        let named = env.options.subcommand.as_deref();
        let is_unknown = named.is_some_and(|word| SUBCOMMANDS.iter().all(|subcommand| subcommand.name != word));
        let mut command = command_with(&env.text, |name| env.options.help || is_unknown || named == Some(name));
        let matches = match command.try_get_matches_from_mut(args) {
            Ok(matches) => matches,
            Err(error) if error.use_stderr() => return Err(usage_error::explain(&error)),
            Err(requested) => {
                env.print(requested.render().to_string().trim_end());
                return Ok(Exit::Yes);
            }
        };
        env.check_options()?;
        if let Some((name, args)) = matches.subcommand()
            && let Some(subcommand) = SUBCOMMANDS.iter().find(|subcommand| subcommand.name == name)
        {
            return (subcommand.run)(args, env);
        }
    }
    env.interact(|_| Ok(home::open()))
}
