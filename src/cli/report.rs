//! `report`: pupils against lessons, in words or for a spreadsheet.

use std::collections::BTreeMap;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::env::{Env, Exit, Outcome};
use crate::app::Context;
use crate::app::pupil::Pupil;
use crate::lesson::Entry;
use crate::phrase::Phrase;
use crate::text::Text;

pub(super) fn command(text: &Text) -> Command {
    let flag =
        |name: &'static str, help: Phrase| Arg::new(name).long(name).action(ArgAction::SetTrue).help(text.say(&help));
    Command::new("report")
        .about(text.say(&phrase!("cli-report")))
        .arg(flag("csv", phrase!("cli-report-csv")))
        .arg(flag("semicolons", phrase!("cli-report-semicolons")).requires("csv"))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> Outcome {
    if env.json {
        return Err(phrase!("usage-no-json"));
    }
    let named = env.options.profile.take();
    let cx = env.context()?;
    let profiles = match named {
        Some(name) => vec![cx.store.find_profile(&name).ok_or_else(|| phrase!("profile-unknown", name = name))?],
        None => cx.store.profiles(),
    };
    let pupils = profiles.iter().map(|profile| (Pupil::of(profile, &cx), profile));
    let pupils: Vec<Pupil> = pupils
        .filter(|(pupil, profile)| !profile.name.is_empty() || !pupil.records.is_empty())
        .map(|(pupil, _)| pupil)
        .collect();
    let lessons = lessons(&pupils, &cx);
    if args.get_flag("csv") {
        let table = spreadsheet(&pupils, &lessons, &env.text, if args.get_flag("semicolons") { b';' } else { b',' });
        env.write(&table.map_err(|error| phrase!("output-failed", cause = error.to_string()))?);
    } else if pupils.is_empty() {
        env.say(&phrase!("report-nobody"));
    } else {
        pupils.iter().for_each(|pupil| in_words(pupil, &lessons, env));
    }
    env.warn_of_trouble(&cx);
    Ok(Exit::Yes)
}

/// The catalog, then the lessons that pupils ran from files.
fn lessons(pupils: &[Pupil], cx: &Context) -> Vec<Entry> {
    let others: BTreeMap<_, _> =
        pupils.iter().flat_map(|pupil| &pupil.other_lessons).map(|entry| (&entry.key, entry)).collect();
    cx.catalog.course().iter().chain(cx.catalog.own()).chain(others.into_values()).cloned().collect()
}

fn finished(pupil: &Pupil, lessons: &[Entry]) -> usize {
    lessons.iter().filter_map(|entry| pupil.standing(entry)).filter(|standing| standing.is_complete()).count()
}

fn in_words(pupil: &Pupil, lessons: &[Entry], env: &mut Env) {
    env.say(&phrase!(
        "report-summary",
        name = pupil.name.clone(),
        done = finished(pupil, lessons),
        lessons = lessons.len()
    ));
    let begun = lessons.iter().filter_map(|entry| {
        let standing = pupil.standing(entry)?;
        Some(phrase!("lessons-line", title = entry.title.clone(), solved = standing.solved, tasks = standing.tasks))
    });
    let lists = [
        (phrase!("report-lessons"), &begun.collect()),
        (phrase!("report-rules"), &pupil.rules),
        (phrase!("report-answers"), &pupil.answers),
    ];
    for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        env.print(&format!("  {}", env.text.say(&heading)));
        lines.iter().for_each(|line| env.print(&format!("    {}", env.text.say(line))));
    }
    env.print("");
}

/// One row a pupil. A lesson's cell is a bare count, since a spreadsheet would take `3/8` for a date.
fn spreadsheet(pupils: &[Pupil], lessons: &[Entry], text: &Text, separator: u8) -> csv::Result<Vec<u8>> {
    let words = |phrase: &Phrase| inert(&text.say(phrase));
    let list =
        |phrases: &[Phrase]| inert(&phrases.iter().map(|phrase| text.say(phrase)).collect::<Vec<_>>().join(" | "));
    // Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut table =
        csv::WriterBuilder::new().delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    let fixed = [
        phrase!("report-column-name"),
        phrase!("report-column-finished"),
        phrase!("report-column-rules"),
        phrase!("report-column-answers"),
    ];
    let titles = lessons
        .iter()
        .map(|entry| phrase!("report-column-lesson", title = entry.title.clone(), tasks = entry.tasks.len()));
    table.write_record(fixed.into_iter().chain(titles).map(|heading| words(&heading)))?;
    for pupil in pupils {
        let solved = lessons
            .iter()
            .map(|entry| pupil.standing(entry).map(|standing| standing.solved.to_string()).unwrap_or_default());
        table.write_record(
            [words(&pupil.name), finished(pupil, lessons).to_string(), list(&pupil.rules), list(&pupil.answers)]
                .into_iter()
                .chain(solved),
        )?;
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}

/// Text that a spreadsheet will not take for a formula, a number or a date, whichever separator it splits on.
fn inert(text: &str) -> String {
    let mut cell = String::from(if text.is_empty() || text.contains(char::is_alphabetic) { "" } else { "'" });
    let mut opens_cell = cell.is_empty();
    for c in text.chars() {
        if opens_cell && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        cell.push(c);
        opens_cell = matches!(c, ',' | ';') || opens_cell && matches!(c, ' ' | '"');
    }
    cell
}
