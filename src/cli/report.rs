//! `report`: the whole class, or one lesson's pupils against its tasks.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use super::arguments::{flag, path};
use super::env::{CommandResult, Env, Exit};
use crate::app::Context;
use crate::app::profiles::is_in_use;
use crate::files;
use crate::lesson::{CatalogEntry, original_of};
use crate::phrase::Phrase;
use crate::progress::Profile;
use crate::teaching::lesson_file;
use crate::teaching::report::{Class, Grid, json, known_lessons, lines, page, spreadsheet};
use crate::text::Translator;

#[derive(Clone, Copy)]
enum ReportFormat {
    Text,
    Csv { separator: u8, with_details: bool },
    Json,
    Html,
}

pub(super) fn command(text: &Translator) -> Command {
    Command::new("report")
        .about(text.say(&phrase!("cli-report")))
        .args([
            path(
                "lesson",
                phrase!("value-lesson"),
                phrase!("cli-report-lesson"),
                text,
            ),
            flag("csv", phrase!("cli-report-csv"), text),
            flag("semicolons", phrase!("cli-report-semicolons"), text).requires("csv"),
            flag("details", phrase!("cli-report-details"), text)
                .requires("csv")
                .conflicts_with("lesson"),
            flag("html", phrase!("cli-report-html"), text).conflicts_with("csv"),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let format = format(args, env)?;
    let (mut cx, named) = env.class_context()?;
    let mut profiles = match named {
        Some(profile) => vec![profile],
        None => cx.store.profiles(),
    };
    profiles.retain(|profile| is_in_use(profile, &cx.store));
    lesson_file::warn_of_names(&mut cx);
    match args.get_one::<PathBuf>("lesson") {
        Some(named) => {
            let entry = find_lesson(named, &cx)?;
            if entry.path.is_some()
                && let Err(problems) = entry.load()
            {
                for problem in &problems {
                    env.warn(&problem.phrase());
                }
                return Ok(Exit::No);
            }
            print_grid(&Grid::of(&entry, &profiles, &cx), format, &cx, env)?;
        }
        None => print_class(&profiles, format, &cx, env)?,
    }
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}

fn format(args: &ArgMatches, env: &Env) -> Result<ReportFormat, Phrase> {
    let other = ["csv", "html"].into_iter().find(|flag| args.get_flag(flag));
    Ok(match (env.options.json, other) {
        (true, Some(flag)) => {
            return Err(phrase!(
                "usage-conflict",
                argument = "--json",
                other = format!("--{flag}")
            ));
        }
        (true, None) => ReportFormat::Json,
        (false, Some("csv")) => ReportFormat::Csv {
            separator: if args.get_flag("semicolons") {
                b';'
            } else {
                b','
            },
            with_details: args.get_flag("details"),
        },
        (false, Some(_)) => ReportFormat::Html,
        (false, None) => ReportFormat::Text,
    })
}

/// A file, a lesson of the catalog, or one that is known only from the pupils' progress.
fn find_lesson(named: &Path, cx: &Context) -> Result<CatalogEntry, Phrase> {
    if named.is_file() && named.extension().is_some() {
        let (entry, _) = lesson_file::open(named, &cx.text)?;
        return Ok(match original_of(named) {
            Some(original) => entry.counted_as(&original),
            None => entry,
        });
    }
    let word = named.to_string_lossy().to_lowercase();
    let own_key = CatalogEntry::from_path(named).key.to_lowercase();
    let known = known_lessons(&cx.store.profiles(), cx);
    let with_key = |key: &str| known.iter().find(|entry| entry.key.to_lowercase() == key);
    let found = with_key(&word)
        .or_else(|| with_key(&format!("own/{word}")))
        .or_else(|| with_key(&own_key));
    if let Some(entry) = found {
        return Ok(entry.clone());
    }
    Err(
        match files::closest(&word, known.iter().map(|entry| entry.id.as_str())) {
            Some(near) => phrase!("learn-unknown-near", word = named, near = near),
            None => phrase!("learn-unknown", word = named),
        },
    )
}

fn print_class(
    profiles: &[Profile],
    format: ReportFormat,
    cx: &Context,
    env: &mut Env,
) -> Result<(), Phrase> {
    let class = Class::of(profiles, cx);
    match format {
        ReportFormat::Text if class.pupils.is_empty() => env.say(&phrase!("report-nobody")),
        ReportFormat::Text => env.print(&lines::of_class(&class, &cx.text).join("\n")),
        ReportFormat::Csv {
            separator,
            with_details,
        } => {
            print_csv(
                &spreadsheet::of_class(&class, with_details, &cx.text),
                separator,
                env,
            )?;
        }
        ReportFormat::Json => {
            for pupil in &class.pupils {
                env.print_json(&json::of_pupil(pupil, &cx.text));
            }
        }
        ReportFormat::Html => env.write(page::of_class(&class, cx.now.time, &cx.text).as_bytes()),
    }
    Ok(())
}

fn print_grid(
    grid: &Grid,
    format: ReportFormat,
    cx: &Context,
    env: &mut Env,
) -> Result<(), Phrase> {
    match format {
        ReportFormat::Text if grid.rows.is_empty() => env.say(&phrase!("report-nobody")),
        ReportFormat::Text => env.print(&lines::of_grid(grid, &cx.text).join("\n")),
        ReportFormat::Csv { separator, .. } => {
            print_csv(&spreadsheet::of_grid(grid, &cx.text), separator, env)?
        }
        ReportFormat::Json => env.print_json(&json::of_grid(grid, &cx.text)),
        ReportFormat::Html => env.write(page::of_grid(grid, cx.now.time, &cx.text).as_bytes()),
    }
    Ok(())
}

fn print_csv(rows: &[Vec<String>], separator: u8, env: &mut Env) -> Result<(), Phrase> {
    let bytes = spreadsheet::write(rows, separator)
        .map_err(|error| phrase!("output-failed", cause = error.to_string()))?;
    env.write(&bytes);
    Ok(())
}
