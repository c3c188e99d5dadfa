//! `learn`: the next lesson, a named one, or a teacher's own.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use super::arguments::{flag, path};
use super::env::{CommandResult, Env, Exit};
use crate::app::lesson_progress::LessonProgress;
use crate::app::{Context, lesson};
use crate::files;
use crate::lesson::{CatalogEntry, entries_in, name_warnings};
use crate::phrase::Phrase;
use crate::teaching::{handout, lesson_file};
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
    if lesson_file::is_imported(named) && !named.is_dir() {
        if watch {
            return Err(phrase!(
                "usage-conflict",
                argument = "--watch",
                other = named
            ));
        }
        return env.interact(|cx| {
            let (entry, warnings) = lesson_file::open(named, &cx.text)?;
            cx.warnings.extend(warnings);
            let entry = lesson_file::counted_as_original(entry, cx);
            Ok(lesson::open(vec![entry], false, cx))
        });
    }
    if named.is_file()
        && named.extension().is_some()
        && !watch
        && let Err(problems) = CatalogEntry::from_path(named).load()
    {
        for problem in &problems {
            env.warn(&problem.phrase());
        }
        return Ok(Exit::No);
    }
    env.interact(|cx| Ok(lesson::open(playlist(named, watch, cx)?, watch, cx)))
}

fn playlist(named: &Path, watch: bool, cx: &mut Context) -> Result<Vec<CatalogEntry>, Phrase> {
    let id = named.to_string_lossy().to_lowercase();
    let is_bare_word = named.extension().is_none() && !id.contains(['/', '\\']);
    // A built-in lesson wins over a file of the same name, and a file over the data folder's
    // lesson.
    let mut entry = cx.catalog.course().iter().find(|entry| entry.id == id);
    if entry.is_none() && !named.exists() {
        entry = cx.catalog.find(&named.to_string_lossy());
    }
    if let Some(entry) = entry {
        return Ok(lesson::playlist_from(entry, cx));
    }
    match named.metadata() {
        Ok(found) if found.is_dir() => folder(named, watch, cx),
        Ok(_) => {
            let entry = lesson_file::counted_as_original(CatalogEntry::from_path(named), cx);
            if !watch {
                handout::accept(&entry, cx);
            }
            Ok(vec![entry])
        }
        Err(error) if !is_bare_word => Err(files::trouble(named, &error)),
        Err(_) => {
            let known = cx.catalog.course().iter().map(|entry| entry.id.as_str());
            Err(match files::closest(&id, known) {
                Some(near) => phrase!("learn-unknown-near", word = named, near = near),
                None => phrase!("learn-unknown", word = named),
            })
        }
    }
}

/// The folder's lessons from the first unfinished one on. A faulty lesson is skipped with a
/// warning. With `--watch` it is kept, since the teacher is about to correct it.
fn folder(path: &Path, watch: bool, cx: &mut Context) -> Result<Vec<CatalogEntry>, Phrase> {
    let mut entries = Vec::new();
    let mut faults = name_warnings(path);
    for entry in entries_in(path)? {
        if !watch && let Err(problems) = entry.load() {
            faults.extend(problems.first().map(|problem| problem.phrase()));
        } else {
            entries.push(entry);
        }
    }
    if entries.is_empty() {
        let first_fault = faults.into_iter().next();
        return Err(first_fault.unwrap_or_else(|| phrase!("learn-empty-folder", path = path)));
    }
    cx.warnings.extend(faults);
    let records = cx.store.lesson_records(cx.profile.id);
    let first_unfinished = entries
        .iter()
        .position(|entry| !LessonProgress::of(entry, &records).is_complete());
    Ok(entries.split_off(first_unfinished.unwrap_or(0)))
}
