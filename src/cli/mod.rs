//! The command line: the arguments, and one file for each subcommand.

mod arguments;
mod assign;
mod check;
mod env;
mod explain;
mod glossary;
mod help;
mod learn;
mod lessons;
mod mistake_json;
mod new;
mod options;
mod play;
mod practice;
mod print;
mod profile;
mod progress_bar;
mod quoting;
mod replay;
mod report;
mod review;
mod serve;
mod shell;
mod translate;
mod usage_error;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::app::home;
use crate::teaching::{handout, lesson_file};
use crate::text::Translator;
use env::{CommandResult, Env, Exit};
use options::GlobalOptions;

struct Subcommand {
    name: &'static str,
    command: fn(&Translator) -> Command,
    run: fn(&ArgMatches, &mut Env) -> CommandResult,
    progress: StoreAccess,
    json: JsonSupport,
}

/// When a subcommand may open the stored progress, if only to find the profile's language.
#[derive(Clone, Copy, PartialEq)]
enum StoreAccess {
    Read,
    ReadUnlessJson,
    Untouched,
}

/// Where `--json` does nothing it is refused, not ignored, so that it can be given a meaning later.
#[derive(Clone, Copy, PartialEq)]
enum JsonSupport {
    Offered,
    Refused,
}

macro_rules! subcommand {
    ($module:ident, $progress:expr, $json:expr) => {
        subcommand!(
            stringify!($module),
            $module::command,
            $module::run,
            $progress,
            $json
        )
    };
    ($name:expr, $command:path, $run:path, $progress:expr, $json:expr) => {
        Subcommand {
            name: $name,
            command: $command,
            run: $run,
            progress: $progress,
            json: $json,
        }
    };
}

const SUBCOMMANDS: [Subcommand; 18] = [
    subcommand!(learn, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(lessons, StoreAccess::Read, JsonSupport::Offered),
    subcommand!(practice, StoreAccess::Read, JsonSupport::Offered),
    subcommand!(play, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(serve, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(review, StoreAccess::ReadUnlessJson, JsonSupport::Offered),
    subcommand!(replay, StoreAccess::ReadUnlessJson, JsonSupport::Offered),
    subcommand!(explain, StoreAccess::Untouched, JsonSupport::Offered),
    subcommand!(glossary, StoreAccess::Untouched, JsonSupport::Offered),
    subcommand!(new, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(check, StoreAccess::Untouched, JsonSupport::Offered),
    subcommand!(print, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(translate, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(assign, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(report, StoreAccess::Read, JsonSupport::Offered),
    subcommand!(profile, StoreAccess::Read, JsonSupport::Refused),
    subcommand!(
        "completions",
        shell::completions_command,
        completions,
        StoreAccess::Untouched,
        JsonSupport::Refused
    ),
    subcommand!(
        "man",
        shell::man_command,
        man,
        StoreAccess::Untouched,
        JsonSupport::Refused
    ),
];

fn completions(args: &ArgMatches, env: &mut Env) -> CommandResult {
    shell::completions(args, command(&env.text), env)
}

fn man(_: &ArgMatches, env: &mut Env) -> CommandResult {
    shell::man(command(&env.text), env)
}

fn command(text: &Translator) -> Command {
    command_with(text, |_| true)
}

fn command_with(text: &Translator, is_wanted: impl Fn(&str) -> bool) -> Command {
    let root = Command::new("chess-tutor")
        .version(env!("CARGO_PKG_VERSION"))
        .about(text.say(&phrase!("cli-about")));
    let subcommands = SUBCOMMANDS
        .iter()
        .filter(|subcommand| is_wanted(subcommand.name))
        .map(|subcommand| (subcommand.command)(text));
    help::localised(
        root.args(options::arguments(text)).subcommands(subcommands),
        text,
    )
}

pub(crate) fn run(args: Vec<OsString>) -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limit();
    let options = GlobalOptions::scan(&args);
    let named = SUBCOMMANDS
        .iter()
        .find(|subcommand| options.subcommand.as_deref() == Some(subcommand.name));
    let reads_progress = match named.map_or(StoreAccess::Read, |subcommand| subcommand.progress) {
        StoreAccess::Read => true,
        StoreAccess::ReadUnlessJson => !options.json,
        StoreAccess::Untouched => false,
    };
    let mut env = Env::new(options, reads_progress);
    // With no arguments there is nothing to parse, and the first frame need not wait for clap.
    let outcome = if args.len() > 1 {
        parse_and_run(args, named, &mut env)
    } else {
        open_home(&mut env)
    };
    env.finish(outcome)
}

/// With a handler for this signal, a write past the limit on file size fails with an error that
/// can be reported. Without one, the program is killed.
#[cfg(unix)]
fn survive_file_size_limit() {
    let unused_flag = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, unused_flag);
}

fn parse_and_run(args: Vec<OsString>, named: Option<&Subcommand>, env: &mut Env) -> CommandResult {
    // Only help, and the guess at a mistyped word, need the subcommands that were not named.
    let is_mistyped = env.options.subcommand.is_some() && named.is_none();
    let needs_all = env.options.help || is_mistyped;
    let command = command_with(&env.text, |name| {
        needs_all || named.is_some_and(|named| named.name == name)
    });
    let matches = match command.try_get_matches_from(args) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(usage_error::explain(&error)),
        Err(requested) => {
            env.print(requested.render().to_string().trim_end());
            return Ok(Exit::Yes);
        }
    };
    env.check_options()?;
    if env.options.json && named.is_none_or(|subcommand| subcommand.json == JsonSupport::Refused) {
        return Err(phrase!("usage-no-json"));
    }
    match named.zip(matches.subcommand()) {
        Some((subcommand, (_, args))) => (subcommand.run)(args, env),
        None => open_home(env),
    }
}

fn open_home(env: &mut Env) -> CommandResult {
    env.interact(|cx| {
        lesson_file::warn_of_names(cx);
        handout::accept_from_data_folder(cx);
        Ok(home::open())
    })
}
