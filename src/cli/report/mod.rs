//! `report`: pupils against lessons, in words or for a spreadsheet.

mod class;
mod spreadsheet;
mod text_cell;

use clap::{ArgMatches, Command};

use super::arguments::flag;
use super::env::{CommandResult, Env, Exit};
use crate::app::pupil::Pupil;
use crate::text::Translator;
use class::Class;

pub(super) fn command(text: &Translator) -> Command {
    Command::new("report")
        .about(text.say(&phrase!("cli-report")))
        .args([
            flag("csv", phrase!("cli-report-csv"), text),
            flag("semicolons", phrase!("cli-report-semicolons"), text).requires("csv"),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let (cx, named) = env.teachers_context()?;
    let profiles = match named {
        Some(profile) => vec![profile],
        None => cx.store.profiles(),
    };
    let class = Class::of(&profiles, &cx);
    if args.get_flag("csv") {
        let separator = if args.get_flag("semicolons") {
            b';'
        } else {
            b','
        };
        let table = spreadsheet::write(&class, &env.text, separator);
        env.write(&table.map_err(|error| phrase!("output-failed", cause = error.to_string()))?);
    } else if class.pupils.is_empty() {
        env.say(&phrase!("report-nobody"));
    } else {
        for pupil in &class.pupils {
            in_words(pupil, &class, env);
        }
    }
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}

fn in_words(pupil: &Pupil, class: &Class, env: &mut Env) {
    env.say(&phrase!(
        "report-summary",
        name = pupil.name.clone(),
        done = class.finished_by(pupil),
        lessons = class.lessons.len()
    ));
    let begun = class.lessons.iter().filter_map(|entry| {
        let standing = pupil.standing(entry)?;
        Some(phrase!(
            "lessons-line",
            title = entry.title(),
            solved = standing.solved,
            tasks = standing.tasks
        ))
    });
    let lists = [
        (phrase!("report-lessons"), &begun.collect()),
        (phrase!("report-rules"), &pupil.rules),
        (phrase!("report-answers"), &pupil.answers),
    ];
    for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        env.print(&format!("  {}", env.text.say(&heading)));
        for line in lines {
            env.print(&format!("    {}", env.text.say(line)));
        }
    }
    env.print("");
}
