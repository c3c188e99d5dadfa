//! `learn`: the next lesson, a named one, or a teacher's own.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use super::arguments::{flag, path};
use super::env::{CommandResult, Env, Exit};
use crate::app::lesson_progress::LessonProgress;
use crate::app::{Context, lesson};
use crate::files;
use crate::lesson::{CatalogEntry, entries_in};
use crate::phrase::Phrase;
use crate::text::Translator;

pub(super) fn command(text: &Translator) -> Command {
    Command::new("learn")
        .about(text.say(&phrase!("cli-learn")))
        .args([
            path(
                "lesson",
                phrase!("value-lesson"),
                phrase!("cli-learn-lesson"),
                text,
            ),
            flag("watch", phrase!("cli-learn-watch"), text).requires("lesson"),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let Some(named) = args.get_one::<PathBuf>("lesson") else {
        return env.interact(|cx| Ok(lesson::open_next(cx)));
    };
    let watch = args.get_flag("watch");
    if named.is_file()
        && named.extension().is_some()
        && !watch
        && let Err(problems) = CatalogEntry::from_path(named).load()
    {
        problems
            .iter()
            .for_each(|problem| env.warn(&problem.phrase()));
        return Ok(Exit::No);
    }
    env.interact(|cx| Ok(lesson::open(playlist(named, watch, cx)?, watch, cx)))
}

fn playlist(named: &Path, watch: bool, cx: &mut Context) -> Result<Vec<CatalogEntry>, Phrase> {
    let id = named.to_string_lossy().to_lowercase();
    let is_bare_word = named.extension().is_none() && !id.contains(['/', '\\']);
    let builtin = cx.catalog.course().iter().find(|entry| entry.id == id);
    if let Some(entry) = builtin.or_else(|| {
        cx.catalog
            .find(&named.to_string_lossy())
            .filter(|_| !named.exists())
    }) {
        return Ok(lesson::playlist_from(entry, cx));
    }
    match named.metadata() {
        Ok(found) if found.is_dir() => folder(named, watch, cx),
        Ok(_) => Ok(vec![CatalogEntry::from_path(named)]),
        Err(error) if !is_bare_word => Err(files::trouble(named, &error)),
        Err(_) => Err(
            match files::closest(
                &id,
                cx.catalog.course().iter().map(|entry| entry.id.as_str()),
            ) {
                Some(near) => phrase!("learn-unknown-near", word = named, near = near),
                None => phrase!("learn-unknown", word = named),
            },
        ),
    }
}

/// The folder's lessons from the first unfinished one on. A faulty one is named and passed over, unless it is watched.
fn folder(path: &Path, watch: bool, cx: &mut Context) -> Result<Vec<CatalogEntry>, Phrase> {
    let mut entries = entries_in(path)?;
    let mut faults = Vec::new();
    entries.retain(|entry| {
        watch
            || entry
                .load()
                .map_err(|problems| faults.extend(problems.first().map(|problem| problem.phrase())))
                .is_ok()
    });
    if entries.is_empty() {
        return Err(faults
            .into_iter()
            .next()
            .unwrap_or_else(|| phrase!("learn-empty-folder", path = path)));
    }
    cx.warnings.extend(faults);
    let records = cx.store.lesson_records(cx.profile.id);
    Ok(entries.split_off(
        entries
            .iter()
            .position(|entry| !LessonProgress::of(entry, &records).is_complete())
            .unwrap_or(0),
    ))
}
