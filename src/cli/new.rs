//! `new`: writes a starter lesson, or a lesson made from a teacher's games, positions or puzzles.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command, value_parser};

use super::arguments::{option, path, word};
use super::env::{CommandResult, Env, Exit};
use super::quoting::as_argument;
use crate::authoring::import::{ImportOptions, PuzzleChoice};
use crate::authoring::{starter, write_lesson};
use crate::lesson::STEPS;
use crate::phrase::Phrase;
use crate::puzzles::Rating;
use crate::teaching::lesson_file::import_file;
use crate::text::Translator;

pub(super) fn command(text: &Translator) -> Command {
    let file = path("file", phrase!("value-file"), phrase!("cli-new-file"), text);
    let from = path("from", phrase!("value-file"), phrase!("cli-new-from"), text);
    let number = |name: &'static str, help: Phrase| option(name, help, text).value_name("N");
    let rating = |text: &str| Rating::read(text).ok_or("not a rating");
    let choices = [
        number("count", phrase!("cli-new-count", most = STEPS))
            .value_parser(value_parser!(u16).range(1..=STEPS as i64)),
        number("skip", phrase!("cli-new-skip")).value_parser(value_parser!(u16)),
        word(
            "theme",
            phrase!("value-name"),
            phrase!("cli-practice-theme"),
            text,
        )
        .long("theme"),
        number("rating", phrase!("cli-practice-rating"))
            .value_name("N|N-N")
            .value_parser(rating),
        number("seed", phrase!("cli-new-seed")).value_parser(value_parser!(u64)),
    ];
    Command::new("new")
        .about(text.say(&phrase!("cli-new")))
        .args([file.required(true), from.long("from")])
        .args(choices.map(|choice| choice.requires("from")))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let named = args.get_one::<PathBuf>("file").expect("clap requires it");
    let path = match args.get_one::<PathBuf>("from") {
        Some(source) => write_imported(named, source, args, env)?,
        None => write_lesson(named, &starter(&env.text))?,
    };
    env.say(&phrase!("starter-written", path = &path));
    env.print(&format!("  chess-tutor check {}", as_argument(&path)));
    env.print(&format!(
        "  chess-tutor learn {} --watch",
        as_argument(&path)
    ));
    Ok(Exit::Yes)
}

fn write_imported(
    named: &Path,
    source: &Path,
    args: &ArgMatches,
    env: &mut Env,
) -> Result<PathBuf, Phrase> {
    let number = |name: &str| args.get_one::<u16>(name).map(|&number| usize::from(number));
    let options = ImportOptions {
        letters: env.options.letters,
        skip: number("skip").unwrap_or(0),
        count: number("count"),
        puzzles: PuzzleChoice {
            theme: args.get_one::<String>("theme").map(String::as_str),
            rating: args.get_one("rating").copied(),
            seed: args.get_one("seed").copied().unwrap_or_default(),
        },
        ..ImportOptions::default()
    };
    let lesson = import_file(source, &options, &env.text)?;
    let path = write_lesson(named, &lesson.toml)?;
    for warning in &lesson.warnings {
        env.warn(warning);
    }
    let watched = lesson.steps - lesson.tasks;
    env.say(&phrase!(
        "import-done",
        tasks = lesson.tasks,
        watched = watched
    ));
    Ok(path)
}
