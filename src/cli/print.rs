//! `print`: a worksheet, its answers or a certificate, as HTML on standard output.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command, value_parser};

use super::arguments::{flag, option, path};
use super::env::{CommandResult, Env, Exit};
use crate::app::practice::ExamResult;
use crate::files;
use crate::lesson::{Catalog, CatalogEntry};
use crate::paper;
use crate::phrase::Phrase;
use crate::teaching::lesson_file;
use crate::teaching::worksheet::{SheetOptions, SheetTasks};
use crate::text::Translator;
use crate::tutor::NamedWork;
use crate::tutor::cards::Card;
use crate::tutor::drills::LEVELS;

const EXAM: &str = "exam";
const MIXED: &str = "mixed";
const CERTIFICATE: &str = "certificate";

const MOST_TASKS: i64 = 600;

pub(super) fn command(text: &Translator) -> Command {
    let number = |name: &'static str, help: Phrase| option(name, help, text).value_name("N");
    let what = phrase!("cli-print-what");
    Command::new("print")
        .about(text.say(&phrase!("cli-print")))
        .args([
            path("what", phrase!("value-lesson"), what, text).required(true),
            flag("answers", phrase!("cli-print-answers"), text),
            flag("all", phrase!("cli-print-all"), text),
            number("seed", phrase!("cli-practice-seed")).value_parser(value_parser!(u64)),
            number("count", phrase!("cli-print-count", most = MOST_TASKS))
                .value_parser(value_parser!(u16).range(1..=MOST_TASKS)),
            number("level", phrase!("cli-practice-level", most = LEVELS))
                .value_parser(value_parser!(u8).range(1..=i64::from(LEVELS))),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let named = args.get_one::<PathBuf>("what").expect("clap requires it");
    let word = named
        .to_string_lossy()
        .trim()
        .to_lowercase()
        .replace([' ', '_'], "-");
    match word.as_str() {
        CERTIFICATE => return print_certificate(env),
        MIXED => return print_sheet(NamedWork::MixedTactics, args, env),
        EXAM => return print_sheet(NamedWork::Exam, args, env),
        _ => {}
    }

    let catalog = Catalog::new(env.options.data_dir.as_ref().map(|dir| dir.join("lessons")));
    let builtin = catalog.course().iter().find(|entry| entry.id == word);
    // Some skills share their name with a lesson, and these options tell them apart.
    let asks_for_drills = ["seed", "count", "level"]
        .iter()
        .any(|id| args.contains_id(id));
    if let Some(card) = Card::from_id(&word)
        && (asks_for_drills || builtin.is_none())
    {
        return print_sheet(NamedWork::Drills(card), args, env);
    }

    let entry = match builtin {
        Some(entry) => entry.clone(),
        None => own_lesson(named, &catalog, env)?,
    };
    print_sheet(NamedWork::Lesson(&entry), args, env)
}

/// A file wins over the data folder's lesson of the same name, as in `learn`.
fn own_lesson(named: &Path, catalog: &Catalog, env: &mut Env) -> Result<CatalogEntry, Phrase> {
    let word = named.to_string_lossy();
    if !named.exists() {
        if let Some(entry) = catalog.find(&word) {
            return Ok(entry.clone());
        }
        if named.extension().is_none() {
            let lessons = catalog.course().iter().map(|entry| entry.id.as_str());
            let skills = Card::all().map(Card::id).chain([MIXED, EXAM, CERTIFICATE]);
            let known: Vec<&str> = lessons.chain(skills.map(|id| id as &str)).collect();
            return Err(match files::closest(&word.to_lowercase(), known) {
                Some(near) => phrase!("learn-unknown-near", word = named, near = near),
                None => phrase!("learn-unknown", word = named),
            });
        }
    }
    let (entry, warnings) = lesson_file::open(named, &env.text)?;
    for warning in &warnings {
        env.warn(warning);
    }
    Ok(entry)
}

fn print_sheet(work: NamedWork, args: &ArgMatches, env: &mut Env) -> CommandResult {
    let usual = SheetOptions::default();
    let options = SheetOptions {
        seed: args.get_one("seed").copied().unwrap_or(usual.seed),
        level: args.get_one("level").copied().unwrap_or(usual.level),
        count: args.get_one::<u16>("count").map(|&count| count.into()),
        keeps_shown: args.get_flag("all"),
    };
    match SheetTasks::of(work, options) {
        Ok(tasks) => {
            let page = tasks.page(args.get_flag("answers"), &env.text);
            Ok(print_or_refuse(page, env))
        }
        Err(faults) => {
            for fault in &faults {
                env.warn(fault);
            }
            Ok(Exit::No)
        }
    }
}

/// For the best exam that the profile has passed, and of equals the first.
fn print_certificate(env: &mut Env) -> CommandResult {
    let (cx, named) = env.teachers_context()?;
    let profile = named.unwrap_or_else(|| cx.profile.clone());
    let results = ExamResult::all(&cx.store, profile.id);
    env.print_warnings(&cx);
    let passed = results.into_iter().rev().filter(ExamResult::is_passed);
    let page = match passed.max_by_key(|result| result.right) {
        Some(result) => Ok(paper::certificate(&profile.name, &result, &env.text)),
        None => Err(phrase!(
            "certificate-none",
            needed = ExamResult::pass_mark()
        )),
    };
    Ok(print_or_refuse(page, env))
}

fn print_or_refuse(page: Result<String, Phrase>, env: &mut Env) -> Exit {
    match page {
        Ok(page) => {
            env.write(page.as_bytes());
            if io::stdout().is_terminal() {
                env.warn(&phrase!("paper-save-it"));
            }
            Exit::Yes
        }
        Err(why) => {
            env.warn(&why);
            Exit::No
        }
    }
}
