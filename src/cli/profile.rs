//! `profile`: what a teacher does to profiles without opening the tutor.

use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::{flag, path, word};
use super::env::{CommandResult, Env, Exit, existing_profile};
use crate::app::profiles::name_of;
use crate::app::store_messages;
use crate::files;
use crate::phrase::Phrase;
use crate::progress::{LARGEST_EXPORT, MergeError, Profile, Store};
use crate::text::Translator;

/// More bytes than any name has.
const LONGEST_ANSWER: u64 = 4096;

pub(super) fn command(text: &Translator) -> Command {
    let action = |name: &'static str, about: Phrase| Command::new(name).about(text.say(&about));
    let name = word(
        "name",
        phrase!("value-name"),
        phrase!("cli-profile-name"),
        text,
    )
    .required(true);
    let file = path(
        "file",
        phrase!("value-file"),
        phrase!("cli-profile-file"),
        text,
    )
    .required(true);
    let yes = flag("yes", phrase!("cli-profile-delete-yes"), text);
    action("profile", phrase!("cli-profile")).subcommands([
        action("list", phrase!("cli-profile-list")),
        action("rename", phrase!("cli-profile-rename")).arg(name.clone()),
        action("delete", phrase!("cli-profile-delete"))
            .arg(name)
            .arg(yes),
        action("export", phrase!("cli-profile-export")).arg(file.clone()),
        action("merge", phrase!("cli-profile-merge")).arg(file.action(ArgAction::Append)),
    ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let (cx, named) = env.teachers_context()?;
    let (store, profile) = (&cx.store, named.unwrap_or_else(|| cx.profile.clone()));
    let name = |args: &ArgMatches| args.get_one::<String>("name").cloned().unwrap_or_default();
    let files = |args: &ArgMatches| {
        args.get_many::<PathBuf>("file")
            .into_iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
    };
    let outcomes = match args.subcommand() {
        Some(("rename", args)) => vec![rename(store, &profile, &name(args))],
        Some(("delete", args)) => {
            vec![delete(
                store,
                &existing_profile(store, &name(args))?,
                args.get_flag("yes"),
                env,
            )]
        }
        Some(("export", args)) => files(args)
            .iter()
            .map(|path| export(store, &profile, path))
            .collect(),
        Some(("merge", args)) => files(args).iter().map(|path| merge(store, path)).collect(),
        _ => store
            .profiles()
            .iter()
            .map(|profile| Ok((name_of(profile), Exit::Yes)))
            .collect(),
    };
    env.warn_of_trouble(&cx);
    // A change that only reached memory must not be reported as made.
    if !store.is_saving() && matches!(args.subcommand_name(), Some("rename" | "delete" | "merge")) {
        return Ok(Exit::Unreadable);
    }
    let mut worst = Exit::Yes;
    for outcome in outcomes {
        match &outcome {
            Ok((told, _)) => env.say(told),
            Err(error) => env.warn(error),
        }
        worst = worst.max(outcome.map_or(Exit::Unreadable, |(_, exit)| exit));
    }
    Ok(worst)
}

/// What to tell the user, and the exit status.
type Told = Result<(Phrase, Exit), Phrase>;

fn rename(store: &Store, profile: &Profile, name: &str) -> Told {
    store
        .rename_profile(profile.id, name)
        .map_err(|error| store_messages::name_error(&error))?;
    Ok((phrase!("profile-renamed", name = name), Exit::Yes))
}

fn delete(store: &Store, profile: &Profile, is_sure: bool, env: &mut Env) -> Told {
    if !is_sure {
        env.warn(&phrase!("profile-delete-question", name = name_of(profile)));
        env.warn(&phrase!("profile-delete-confirm"));
        let line = std::io::stdin().lock().take(LONGEST_ANSWER).lines().next();
        let typed = line
            .and_then(Result::ok)
            .filter(|line| !line.trim().is_empty());
        if typed
            .and_then(|name| store.find_profile(&name))
            .is_none_or(|again| again.id != profile.id)
        {
            return Ok((phrase!("profile-kept"), Exit::No));
        }
    }
    store.delete_profile(profile.id);
    Ok((
        phrase!("profile-deleted", name = name_of(profile)),
        Exit::Yes,
    ))
}

fn export(store: &Store, profile: &Profile, path: &Path) -> Told {
    if profile.name.is_empty() {
        return Err(phrase!("profile-needs-name"));
    }
    files::create_new(path, store.export_profile(profile.id).as_bytes())?;
    Ok((
        phrase!("profile-exported", name = name_of(profile), path = path),
        Exit::Yes,
    ))
}

fn merge(store: &Store, path: &Path) -> Told {
    let merged = store
        .merge_profile(&files::read_text(path, LARGEST_EXPORT as u64)?)
        .map_err(|error| match error {
            MergeError::NotAProfile => phrase!("merge-not-a-profile", path = path),
            MergeError::Newer { format } => phrase!("merge-newer", path = path, format = format),
            MergeError::Malformed { line, column } => {
                phrase!("merge-malformed", path = path, line = line, column = column)
            }
            MergeError::BadTime { attempt } => {
                phrase!("merge-bad-time", path = path, attempt = attempt)
            }
            MergeError::BadName(error) => phrase!(
                "merge-bad-name",
                path = path,
                cause = store_messages::name_error(&error)
            ),
            MergeError::TooLarge { limit } => {
                phrase!("merge-too-large", path = path, megabytes = limit >> 20)
            }
        })?;
    Ok((
        phrase!(
            "profile-merged",
            name = name_of(&merged.profile),
            count = merged.added,
            path = path
        ),
        Exit::Yes,
    ))
}
