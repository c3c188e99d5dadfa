//! `assign`: sets homework, or lists it.

use std::path::{Path, PathBuf};

use clap::{ArgAction, ArgMatches, Command, value_parser};

use super::arguments::{flag, option, path};
use super::env::{CommandResult, Env, Exit};
use crate::app::Context;
use crate::app::homework::{Assignee, Homework, Work};
use crate::app::practice::DRILLS_PER_ROUND;
use crate::app::store_messages::name_of;
use crate::lesson::{CatalogEntry, original_of};
use crate::phrase::Phrase;
use crate::progress::{Profile, ProfileId};
use crate::teaching::{handout, lesson_file};
use crate::text::Translator;

const MOST_DRILLS: i64 = 200;

pub(super) fn command(text: &Translator) -> Command {
    let what = path(
        "what",
        phrase!("value-lesson"),
        phrase!("cli-assign-what"),
        text,
    );
    Command::new("assign")
        .about(text.say(&phrase!("cli-assign")))
        .args([
            what.action(ArgAction::Append),
            option(
                "count",
                phrase!("cli-practice-count", most = MOST_DRILLS),
                text,
            )
            .value_name("N")
            .value_parser(value_parser!(u16).range(1..=MOST_DRILLS))
            .requires("what"),
            flag("clear", phrase!("cli-assign-clear"), text),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let (mut cx, named) = env.class_context()?;
    let count = args
        .get_one::<u16>("count")
        .map_or(DRILLS_PER_ROUND, |&count| count.into());

    // All is read before anything is changed, so that one wrong name sets nothing.
    let mut works = Vec::new();
    let mut files = Vec::new();
    for name in args.get_many::<PathBuf>("what").into_iter().flatten() {
        if !is_file(name, &cx) {
            works.push(handout::work_named(&name.to_string_lossy(), count, &cx)?);
            continue;
        }
        let entry = open_file(name, env)?;
        let lesson = match entry.load() {
            Ok(lesson) => lesson,
            Err(problems) => {
                for problem in &problems {
                    env.warn(&problem.phrase());
                }
                return Ok(Exit::No);
            }
        };
        works.push(Work::Lesson(entry.key.clone()));
        for name in lesson.homework.iter().flatten() {
            works.push(handout::work_named(name, count, &cx)?);
        }
        files.push((entry, lesson));
    }
    for (entry, lesson) in &files {
        for news in handout::install(entry, &mut cx)? {
            env.warn(&news);
        }
        handout::note_accepted(lesson, &cx);
    }

    let assignee = named
        .as_ref()
        .map_or(Assignee::Everyone, |profile| Assignee::One(profile.id));
    let clears = args.get_flag("clear");
    if clears {
        handout::clear_homework(assignee, &cx.store);
    }
    if !works.is_empty() {
        assignee.assign(&works, &cx);
    }
    lesson_file::warn_of_names(&mut cx);
    env.print_warnings(&cx);
    // A change that only reached memory must not be reported as made.
    if !cx.store.is_saving() && (clears || !works.is_empty()) {
        return Ok(Exit::Unreadable);
    }
    list(named.as_ref(), &cx, env);
    Ok(Exit::Yes)
}

/// A name with an extension is a file, unless a lesson of the data folder has that name.
fn is_file(name: &Path, cx: &Context) -> bool {
    name.extension().is_some()
        && (name.is_file() || cx.catalog.find(&name.to_string_lossy()).is_none())
}

fn open_file(path: &Path, env: &mut Env) -> Result<CatalogEntry, Phrase> {
    let (entry, warnings) = lesson_file::open(path, &env.text)?;
    for warning in &warnings {
        env.warn(warning);
    }
    let Some(original) = original_of(path) else {
        return Ok(entry);
    };
    let entry = entry.counted_as(&original);
    env.warn(&phrase!("own-file-counted-as", name = &entry.id));
    Ok(entry)
}

fn list(named: Option<&Profile>, cx: &Context, env: &mut Env) {
    // A profile that does not exist has only everyone's homework.
    let all = Homework::of(named.map_or(ProfileId::default(), |profile| profile.id), cx);
    if all.is_empty() {
        return env.say(&phrase!("homework-none"));
    }
    env.say(&match named {
        Some(profile) => phrase!("homework-for", name = name_of(profile)),
        None => phrase!("homework-for-everyone"),
    });
    for homework in all {
        let line = phrase!(
            "homework-line",
            title = homework.title,
            tasks = homework.meter.total
        );
        env.print(&format!("  {}", env.text.say(&line)));
    }
}
