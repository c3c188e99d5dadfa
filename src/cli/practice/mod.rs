//! `practice`: drills, the review of what is due, the exam, and puzzles from a Lichess file.

mod json;
mod puzzle_file;

use std::path::PathBuf;

use clap::{ArgMatches, Command, value_parser};

use super::arguments::{option, path, word};
use super::env::{CommandResult, Env, Exit};
use crate::app::practice::{
    self, DRILLS_PER_ROUND, MISTAKES, PracticeRequest, SkillProgress, Topic,
};
use crate::files;
use crate::phrase::{Phrase, Value};
use crate::puzzles::Rating;
use crate::text::Translator;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::LEVELS;
use crate::tutor::review::Moment;

const EXAM: &str = "exam";
const MIXED: &str = "mixed";
const PLACEMENT: &str = "placement";
const MASTERY: &str = "mastery";
const MOST_DRILLS: i64 = 10_000;

pub(super) fn command(text: &Translator) -> Command {
    let number = |name: &'static str, help: Phrase| option(name, help, text).value_name("N");
    let skills = Value::any(Skill::ALL.iter().map(|skill| skill.id()).chain([MISTAKES]));
    let rating = |text: &str| Rating::read(text).ok_or("not a rating");
    Command::new("practice")
        .about(text.say(&phrase!("cli-practice")))
        .args([
            word(
                "skill",
                phrase!("value-skill"),
                phrase!("cli-practice-skill", skills = skills),
                text,
            ),
            number("seed", phrase!("cli-practice-seed")).value_parser(value_parser!(u64)),
            number("count", phrase!("cli-practice-count", most = MOST_DRILLS))
                .value_parser(value_parser!(u16).range(1..=MOST_DRILLS)),
            number("level", phrase!("cli-practice-level", most = LEVELS))
                .value_parser(value_parser!(u8).range(1..=i64::from(LEVELS))),
            path(
                "puzzles",
                phrase!("value-file"),
                phrase!("cli-practice-puzzles"),
                text,
            )
            .long("puzzles"),
            number("rating", phrase!("cli-practice-rating"))
                .value_name("N|N-N")
                .requires("puzzles")
                .value_parser(rating),
            word(
                "theme",
                phrase!("value-name"),
                phrase!("cli-practice-theme"),
                text,
            )
            .long("theme")
            .requires("puzzles"),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let word = args
        .get_one::<String>("skill")
        .map(|word| word.trim().to_lowercase().replace([' ', '_'], "-"));
    if let Some(path) = args.get_one::<PathBuf>("puzzles") {
        let choice = puzzle_file::PuzzleOptions {
            skill: word.as_deref().map(puzzle_file::skill_named).transpose()?,
            theme: args.get_one::<String>("theme").map(String::as_str),
            rating: args.get_one("rating").copied(),
            request: request(Topic::Mixed, args),
        };
        return puzzle_file::run(path, &choice, env);
    }

    let topic = match word.as_deref() {
        None if args.contains_id("level") => return Err(phrase!("practice-level-needs-skill")),
        None => Topic::Due,
        Some(MIXED) => Topic::MixedTactics,
        Some(PLACEMENT) => {
            refuse_options(&["count", "level"], PLACEMENT, args)?;
            Topic::Placement
        }
        Some(EXAM) => {
            refuse_options(&["count", "level"], EXAM, args)?;
            Topic::Exam
        }
        Some(MISTAKES) => {
            refuse_options(&["level"], MISTAKES, args)?;
            return run_mistakes(request(Topic::OwnMistakes, args), env);
        }
        Some(MASTERY) => {
            refuse_options(&["count", "level", "seed"], MASTERY, args)?;
            return run_mastery(env);
        }
        Some(word) => Topic::Card(Card::from_id(word).ok_or_else(|| unknown(word))?),
    };
    let request = request(topic, args);
    if !env.options.json {
        return env.interact(|cx| Ok(request.open(cx).unwrap_or_else(|| practice::open(cx))));
    }
    let cx = env.listing_context()?;
    for spec in request.drill_specs(&cx) {
        json::print_drill(&spec.make(), None, env)?;
    }
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}

/// Fails if any of these options was given.
fn refuse_options(options: &[&str], topic: &str, args: &ArgMatches) -> Result<(), Phrase> {
    match options.iter().find(|option| args.contains_id(option)) {
        Some(option) => Err(phrase!(
            "usage-conflict",
            argument = format!("--{option}"),
            other = format!("practice {topic}")
        )),
        None => Ok(()),
    }
}

fn request(topic: Topic, args: &ArgMatches) -> PracticeRequest {
    PracticeRequest {
        topic,
        seed: args
            .get_one("seed")
            .copied()
            .unwrap_or_else(|| fastrand::u64(..)),
        count: args
            .get_one::<u16>("count")
            .map_or(DRILLS_PER_ROUND, |&count| count.into()),
        level: args.get_one("level").copied(),
    }
}

fn unknown(word: &str) -> Phrase {
    let known = || {
        Skill::ALL
            .iter()
            .map(|skill| skill.id())
            .chain([MIXED, PLACEMENT, EXAM, MASTERY, MISTAKES])
    };
    let near = files::closest(word, known().chain(Card::all().map(Card::id)));
    let words = near.map_or_else(|| Value::any(known()), Value::from);
    phrase!(
        "usage-try",
        cause = phrase!("practice-unknown", word = word),
        words = words
    )
}

fn run_mastery(env: &mut Env) -> CommandResult {
    if !env.options.json {
        return env.interact(|_| Ok(practice::open_mastery()));
    }
    let cx = env.listing_context()?;
    json::print_mastery(&SkillProgress::of(&cx), env);
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}

fn run_mistakes(request: PracticeRequest, env: &mut Env) -> CommandResult {
    if !env.options.json {
        return env.interact(|cx| {
            Ok(request.open(cx).unwrap_or_else(|| {
                cx.warnings.push(phrase!("practice-no-mistakes"));
                practice::open(cx)
            }))
        });
    }
    let cx = env.listing_context()?;
    for mistake in SkillProgress::of(&cx).mistakes_to_practise(request.count) {
        if let Some(moment) = Moment::find(&mistake.before, mistake.played) {
            json::print_moment(&moment, env);
        }
    }
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}
