//! `lessons`: the course, with this profile's progress.

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::env::{CommandResult, Env, Exit};
use crate::app::lesson_progress::LessonProgress;
use crate::lesson::chapter_title;
use crate::teaching::lesson_file;
use crate::text::Translator;

#[derive(Serialize)]
struct LessonJson<'a> {
    id: &'a str,
    chapter: &'a str,
    title: String,
    tasks: usize,
    solved: usize,
    articles: &'a [String],
}

pub(super) fn command(text: &Translator) -> Command {
    Command::new("lessons").about(text.say(&phrase!("cli-lessons")))
}

pub(super) fn run(_: &ArgMatches, env: &mut Env) -> CommandResult {
    let mut cx = env.listing_context()?;
    lesson_file::warn_of_names(&mut cx);
    let records = cx.store.lesson_records(cx.profile.id);
    let mut chapter = "";
    for entry in cx.catalog.course().iter().chain(cx.catalog.own()) {
        let progress = LessonProgress::of(entry, &records);
        let LessonProgress { tasks, solved, .. } = progress;
        if env.options.json {
            let title = env.text.say(&entry.title());
            env.print_json(&LessonJson {
                id: &entry.key,
                chapter: &entry.chapter,
                title,
                tasks,
                solved,
                articles: entry.articles(),
            });
            continue;
        }
        if chapter != entry.chapter {
            chapter = &entry.chapter;
            env.say(&chapter_title(chapter));
        }
        let line = env.text.say(&phrase!(
            "lessons-line",
            title = entry.title(),
            solved = solved,
            tasks = tasks
        ));
        let id = crate::text::printable(&entry.key);
        let stars = if progress.is_complete() {
            "★".repeat(progress.stars().into())
        } else {
            String::new()
        };
        env.print(format!("  {id:<20} {line} {stars}").trim_end());
    }
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}
