//! `profile`: what a teacher does to profiles without opening the tutor.

use std::fs::File;
use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::{flag, path, word};
use super::env::{CommandResult, Env, Exit, existing_profile};
use crate::app::FileAccess;
use crate::app::profiles::is_in_use;
use crate::app::store_messages::{self, name_of};
use crate::files;
use crate::phrase::Phrase;
use crate::progress::{EXPORT_START, Profile, Store, create_data_dir, export_includes};
use crate::text::Translator;
use crate::ui::disk::Disk;

/// More bytes than any name has.
const MAX_CONFIRMATION_BYTES: u64 = 4096;
/// A larger file is merged only if it starts as our exports do.
const MAX_UNKNOWN_FILE_BYTES: u64 = 64 << 20;
/// A folder for each week or computer is looked into.
const MERGED_FOLDER_DEPTH: usize = 2;
/// A Thai letter takes three bytes, and a file name has room for 255.
const MAX_FILE_NAME_CHARACTERS: usize = 40;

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
            .arg(name.clone())
            .arg(yes),
        action("join", phrase!("cli-profile-join")).arg(name),
        action("export", phrase!("cli-profile-export"))
            .arg(file.clone())
            .arg(flag("all", phrase!("cli-profile-export-all"), text)),
        action("merge", phrase!("cli-profile-merge")).arg(file.action(ArgAction::Append)),
    ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let (cx, named) = env.teachers_context()?;
    let store = &cx.store;
    let profile = named.clone().unwrap_or_else(|| cx.profile.clone());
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
        Some(("join", args)) => {
            let into = named
                .as_ref()
                .ok_or(phrase!("profile-join-needs-profile"))?;
            vec![join(store, &existing_profile(store, &name(args))?, into)]
        }
        Some(("export", args)) if args.get_flag("all") => {
            if named.is_some() {
                return Err(phrase!(
                    "usage-conflict",
                    argument = "--all",
                    other = "--profile"
                ));
            }
            export_all(store, &files(args)[0])?
        }
        Some(("export", args)) => files(args)
            .iter()
            .map(|path| export(store, &profile, path))
            .collect(),
        Some(("merge", args)) => merge_all(store, &files(args), named.as_ref())?,
        _ => store
            .profiles()
            .iter()
            .map(|profile| Ok((name_of(profile), Exit::Yes)))
            .collect(),
    };
    env.print_warnings(&cx);
    // A change that only reached memory must not be reported as made.
    if !store.is_saving()
        && matches!(
            args.subcommand_name(),
            Some("rename" | "delete" | "join" | "merge")
        )
    {
        return Ok(Exit::Unreadable);
    }
    let mut worst = Exit::Yes;
    for outcome in outcomes {
        match outcome {
            Ok((message, exit)) => {
                env.say(&message);
                worst = worst.max(exit);
            }
            Err(error) => {
                env.warn(&error);
                worst = Exit::Unreadable;
            }
        }
    }
    Ok(worst)
}

/// What to tell the user, and the exit status.
type ActionResult = Result<(Phrase, Exit), Phrase>;

fn rename(store: &Store, profile: &Profile, name: &str) -> ActionResult {
    store
        .rename_profile(profile.id, name)
        .map_err(|error| store_messages::name_error(&error))?;
    Ok((phrase!("profile-renamed", name = name), Exit::Yes))
}

fn delete(store: &Store, profile: &Profile, is_sure: bool, env: &mut Env) -> ActionResult {
    if !is_sure {
        env.warn(&phrase!("profile-delete-question", name = name_of(profile)));
        env.warn(&phrase!("profile-delete-confirm"));
        if !user_types_name_of(profile, store) {
            return Ok((phrase!("profile-kept"), Exit::No));
        }
    }
    store.delete_profile(profile.id);
    Ok((
        phrase!("profile-deleted", name = name_of(profile)),
        Exit::Yes,
    ))
}

fn user_types_name_of(profile: &Profile, store: &Store) -> bool {
    let mut input = std::io::stdin().lock().take(MAX_CONFIRMATION_BYTES);
    let mut name = String::new();
    if input.read_line(&mut name).is_err() || name.trim().is_empty() {
        return false;
    }
    store
        .find_profile(&name)
        .is_some_and(|typed| typed.id == profile.id)
}

fn join(store: &Store, from: &Profile, into: &Profile) -> ActionResult {
    if from.id == into.id {
        return Err(phrase!("profile-join-same"));
    }
    let joined = store
        .join_profile(from, into)
        .ok_or(phrase!("store-not-done"))?;
    let told = phrase!(
        "profile-joined",
        old = name_of(from),
        name = name_of(into),
        count = joined.added
    );
    Ok((told, Exit::Yes))
}

fn export_all(store: &Store, folder: &Path) -> Result<Vec<ActionResult>, Phrase> {
    let mut learners = store.profiles();
    learners.retain(|profile| is_in_use(profile, store));
    if learners.is_empty() {
        return Ok(vec![Ok((phrase!("report-nobody"), Exit::Yes))]);
    }
    create_data_dir(folder).map_err(|error| files::trouble(folder, &error))?;
    Ok(learners
        .iter()
        .map(|profile| export_to_folder(store, profile, folder))
        .collect())
}

/// The profile's id is random, so files from other computers have other names. Last week's file is
/// replaced, unless it holds work that this computer lacks, as when computers were cloned.
fn export_to_folder(store: &Store, profile: &Profile, folder: &Path) -> ActionResult {
    if profile.name.is_empty() {
        return Ok((phrase!("profile-unnamed-left-out"), Exit::No));
    }
    let export = store
        .export_profile(profile.id)
        .ok_or(phrase!("store-not-done"))?;
    let stem = format!("{}-{}", file_name_of(&profile.name), profile.id);
    let mut path = folder.join(format!("{stem}.json"));
    let mut number = 1;
    while path.exists() && !read_export(&path).is_ok_and(|old| export_includes(&export, &old)) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.json"));
    }
    if path.exists() {
        Disk.replace(&path, export.as_bytes())?;
    } else {
        files::create_new(&path, export.as_bytes())?;
    }
    Ok((
        phrase!("profile-exported", name = name_of(profile), path = &path),
        Exit::Yes,
    ))
}

/// Safe on every file system, and never hidden.
fn file_name_of(name: &str) -> String {
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric();
    let start = name.chars().take(MAX_FILE_NAME_CHARACTERS);
    start.map(|c| if is_safe(c) { c } else { '_' }).collect()
}

fn export(store: &Store, profile: &Profile, path: &Path) -> ActionResult {
    if profile.name.is_empty() {
        return Err(phrase!("profile-needs-name"));
    }
    let export = store
        .export_profile(profile.id)
        .ok_or(phrase!("store-not-done"))?;
    files::create_new(path, export.as_bytes())?;
    Ok((
        phrase!("profile-exported", name = name_of(profile), path = path),
        Exit::Yes,
    ))
}

/// An export of any size is read, but a large file of another kind is not loaded into memory.
fn read_export(path: &Path) -> Result<String, Phrase> {
    // A pipe has no size. It is read up to the limit.
    let size = path.metadata().map_or(0, |file| file.len());
    if size > MAX_UNKNOWN_FILE_BYTES {
        let mut start = [0; EXPORT_START.len()];
        File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .map_err(|error| files::trouble(path, &error))?;
        if start != EXPORT_START.as_bytes() {
            return Err(phrase!(
                "merge-too-large",
                path = path,
                megabytes = MAX_UNKNOWN_FILE_BYTES >> 20
            ));
        }
    }
    files::read_text(path, size.max(MAX_UNKNOWN_FILE_BYTES))
}

fn merge_all(
    store: &Store,
    paths: &[PathBuf],
    into: Option<&Profile>,
) -> Result<Vec<ActionResult>, Phrase> {
    // A merge cannot be undone, and a whole class must not end up in one profile.
    if into.is_some() && (paths.len() > 1 || paths[0].is_dir()) {
        return Err(phrase!("merge-profile-takes-one"));
    }
    let mut outcomes = Vec::new();
    for path in paths {
        if !path.is_dir() {
            outcomes.push(merge(store, path, into));
            continue;
        }
        match files::files_in(path, "json", MERGED_FOLDER_DEPTH) {
            Ok(found) if found.is_empty() => {
                outcomes.push(Err(phrase!("merge-empty-folder", path = path)))
            }
            Ok(found) => outcomes.extend(found.iter().map(|file| merge(store, file, None))),
            Err(trouble) => outcomes.push(Err(trouble)),
        }
    }
    Ok(outcomes)
}

fn merge(store: &Store, path: &Path, into: Option<&Profile>) -> ActionResult {
    let export = read_export(path)?;
    let merged = match into {
        Some(profile) => store.merge_into_profile(&export, profile),
        None => store.merge_profile(&export),
    };
    let merged = merged.map_err(|error| store_messages::merge_error(&error, path))?;
    Ok((store_messages::merge_summary(&merged, path), Exit::Yes))
}
