//! `practice`: drills, the review of what is due, the exam, and puzzles from a Lichess file.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::env::{Env, Exit, Outcome};
use crate::app::Context;
use crate::app::practice::{self, Memory, ROUND, Request, Topic};
use crate::files;
use crate::lesson::{Goal, Task};
use crate::notation::write_fen;
use crate::phrase::{Phrase, Value};
use crate::puzzles::{self, Puzzle, Rating, Wanted};
use crate::rules::{Attempt, CastleSide, Color};
use crate::text::Text;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::plan::Learner;
use crate::tutor::drills::{self, Drill, LEVELS};
use crate::tutor::prove;

const EXAM: &str = "exam";
const MASTERY: &str = "mastery";
const MOST_DRILLS: i64 = 10_000;

#[derive(Serialize)]
struct Listed<'a> {
    skill: &'a str,
    kind: &'static str,
    fen: String,
    before: Vec<String>,
    answer: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
    #[serde(flatten)]
    question: Option<Question>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<i32>,
    lesson: Option<&'static str>,
    #[serde(flatten)]
    source: Option<Source<'a>>,
}

#[derive(Serialize)]
struct Question {
    r#move: String,
    reason: Option<&'static str>,
}

#[derive(Serialize)]
struct Source<'a> {
    puzzle: &'a str,
    rating: u32,
}

#[derive(Serialize)]
struct Strength {
    card: &'static str,
    skill: &'static str,
    lesson: &'static str,
    strength: f64,
    due: bool,
    due_at: Option<i64>,
}

pub(super) fn command(text: &Text) -> Command {
    let argument = |name: &'static str, value: Phrase, help: Phrase| {
        Arg::new(name).value_name(text.say(&value)).help(text.say(&help))
    };
    let number = |name: &'static str, help: Phrase| Arg::new(name).long(name).value_name("N").help(text.say(&help));
    let skills = Value::any(Skill::ALL.iter().map(|skill| skill.id()));
    let rating = |text: &str| Rating::read(text).ok_or("not a rating");
    Command::new("practice").about(text.say(&phrase!("cli-practice"))).args([
        argument("skill", phrase!("value-skill"), phrase!("cli-practice-skill", skills = skills)),
        number("seed", phrase!("cli-practice-seed")).value_parser(value_parser!(u64)),
        number("count", phrase!("cli-practice-count", most = MOST_DRILLS))
            .value_parser(value_parser!(u16).range(1..=MOST_DRILLS)),
        number("level", phrase!("cli-practice-level", most = LEVELS))
            .value_parser(value_parser!(u8).range(1..=i64::from(LEVELS))),
        argument("puzzles", phrase!("value-puzzle-file"), phrase!("cli-practice-puzzles"))
            .long("puzzles")
            .value_parser(value_parser!(PathBuf)),
        number("rating", phrase!("cli-practice-rating")).value_name("N|N-N").requires("puzzles").value_parser(rating),
        argument("theme", phrase!("value-name"), phrase!("cli-practice-theme")).long("theme").requires("puzzles"),
    ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> Outcome {
    let word = args.get_one::<String>("skill").map(|word| word.trim().to_lowercase().replace([' ', '_'], "-"));
    if let Some(path) = args.get_one::<PathBuf>("puzzles") {
        return run_puzzles(path, word.as_deref().map(puzzle_skill).transpose()?, args, env);
    }
    let refuse = |options: &[&str]| match options.iter().find(|option| args.contains_id(option)) {
        Some(option) => {
            let command = format!("practice {}", word.as_deref().unwrap_or_default());
            Err(phrase!("usage-conflict", argument = format!("--{option}"), other = command))
        }
        None => Ok(()),
    };
    let topic = match word.as_deref() {
        None if args.contains_id("level") => return Err(phrase!("practice-level-needs-skill")),
        None => Topic::Due,
        Some(EXAM) => refuse(&["count", "level"]).map(|()| Topic::Exam)?,
        Some(MASTERY) => return refuse(&["count", "level", "seed"]).and_then(|()| run_mastery(env)),
        Some(word) => Topic::Card(Card::from_id(word).ok_or_else(|| unknown(word))?),
    };
    let request = request(topic, args);
    if !env.json {
        return env.interact(|cx| Ok(request.open(cx).unwrap_or_else(|| practice::open(cx))));
    }
    let cx = env.context()?;
    for order in request.orders(&cx) {
        print(&order.make(), None, env)?;
    }
    env.warn_of_trouble(&cx);
    Ok(Exit::Yes)
}

fn request(topic: Topic, args: &ArgMatches) -> Request {
    Request {
        topic,
        seed: args.get_one("seed").copied().unwrap_or_else(|| fastrand::u64(..)),
        count: args.get_one::<u16>("count").map_or(ROUND, |&count| count.into()),
        level: args.get_one("level").copied(),
    }
}

fn unknown(word: &str) -> Phrase {
    let known = || Skill::ALL.iter().map(|skill| skill.id()).chain([EXAM, MASTERY]);
    let near = files::closest(word, known().chain(Card::all().map(Card::id)));
    let words = near.map_or_else(|| Value::any(known()), Value::from);
    phrase!("usage-try", cause = phrase!("practice-unknown", word = word), words = words)
}

fn print(drill: &Drill, puzzle: Option<&Puzzle>, env: &mut Env) -> Result<(), Phrase> {
    let (step, proof) = (&drill.step, prove(&drill.step)?);
    let question = match step.task {
        Task::Legal(attempt) => Some(Question {
            r#move: uci(attempt, step.game.position().turn()),
            reason: step.game.referee(attempt).err().map(|illegal| illegal.reason().id()),
        }),
        _ => None,
    };
    let parts = if let Task::Move { goal, .. } = &step.task { goal.parts() } else { Vec::new() };
    env.print_json(&Listed {
        skill: &step.id,
        kind: step.task.kind(),
        fen: write_fen(step.game.start()),
        before: step.game.plies().iter().map(|(_, mv)| mv.to_string()).collect(),
        answer: proof.answer,
        solutions: (step.task.kind() == "move").then(|| proof.solutions.iter().map(ToString::to_string).collect()),
        question,
        wins: parts.into_iter().find_map(|part| if let Goal::Wins(points) = part { Some(*points) } else { None }),
        lesson: drill.lesson,
        source: puzzle.map(|puzzle| Source { puzzle: &puzzle.id, rating: puzzle.rating }),
    });
    Ok(())
}

/// A forbidden move has no UCI of its own, so it is written as the legal one would be.
fn uci(attempt: Attempt, side: Color) -> String {
    match attempt {
        Attempt::Castle(wing) => format!("{}{}", CastleSide::king_from(side), wing.king_to(side)),
        Attempt::Step { from, to, promotion } => {
            format!("{from}{to}{}", promotion.map_or("", |role| ["p", "n", "b", "r", "q", "k"][role as usize]))
        }
        Attempt::Absent(_) => String::new(),
    }
}

fn run_mastery(env: &mut Env) -> Outcome {
    if !env.json {
        return env.interact(|_| Ok(practice::open_mastery()));
    }
    let cx = env.context()?;
    let memory = Memory::of(&cx);
    let due = memory.due();
    for card in Card::all() {
        env.print_json(&Strength {
            card: card.id(),
            skill: card.skill().id(),
            lesson: card.lesson(),
            strength: memory.state(card).map_or(0.0, |state| state.strength),
            due: due.contains(&card),
            due_at: memory.state(card).map(|state| state.due.0),
        });
    }
    env.warn_of_trouble(&cx);
    Ok(Exit::Yes)
}

fn puzzle_skill(word: &str) -> Result<Skill, Phrase> {
    let has_themes = |skill: &Skill| !drills::themes(*skill).is_empty();
    Skill::from_id(word).filter(has_themes).ok_or_else(|| {
        let words = Value::any(Skill::ALL.iter().copied().filter(has_themes).map(Skill::id));
        phrase!("usage-try", cause = phrase!("puzzles-no-theme", word = word), words = words)
    })
}

fn run_puzzles(path: &Path, skill: Option<Skill>, args: &ArgMatches, env: &mut Env) -> Outcome {
    let title = skill.map_or(phrase!("puzzles-title"), Skill::label);
    if !env.json {
        return env.interact(|cx| {
            let drills =
                read_puzzles(path, skill, args, cx)?.iter().map(|puzzle| drills::of_puzzle(puzzle, skill)).collect();
            practice::open_puzzles(title, drills, cx).ok_or_else(|| phrase!("puzzles-none"))
        });
    }
    let mut cx = env.context()?;
    for puzzle in read_puzzles(path, skill, args, &mut cx)? {
        print(&drills::of_puzzle(&puzzle, skill), Some(&puzzle), env)?;
    }
    env.warn_of_trouble(&cx);
    Ok(Exit::Yes)
}

/// At least one puzzle. What was wrong with the file joins the context's warnings.
fn read_puzzles(path: &Path, skill: Option<Skill>, args: &ArgMatches, cx: &mut Context) -> Result<Vec<Puzzle>, Phrase> {
    let Request { seed, count, level, .. } = request(Topic::Mixed, args);
    let level = level.or_else(|| Some(Memory::of(cx).level(skill?))).unwrap_or(1);
    let rating = args.get_one("rating").copied().unwrap_or(Rating::Near(drills::rating_at(level)));
    let theme = args.get_one::<String>("theme");
    let suits = |puzzle: &Puzzle, themes: &str| {
        let has =
            |wanted: &str| themes.split(|c: char| !c.is_alphanumeric()).any(|theme| theme.eq_ignore_ascii_case(wanted));
        theme.is_none_or(|theme| has(theme)) && skill.is_none_or(|skill| drills::suits(skill, puzzle, has))
    };
    let file = File::open(path).map_err(|error| files::trouble(path, &error))?;
    let bar = progress_bar(&file, cx);
    let harvest = puzzles::pick(bar.wrap_read(file), path, &Wanted { suits: &suits, rating, count, seed });
    bar.finish_and_clear();
    let harvest = harvest?;
    if harvest.puzzles.is_empty() {
        let none = phrase!("puzzles-no-match", path = path, count = harvest.sound);
        return Err(harvest
            .warnings
            .into_iter()
            .fold(none, |all, more| phrase!("problem-with-fix", message = all, fix = more)));
    }
    cx.warnings.extend(harvest.warnings);
    Ok(harvest.puzzles)
}

/// Drawn on standard error, if that is a terminal.
fn progress_bar(file: &File, cx: &Context) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(file.metadata().map_or(0, |metadata| metadata.len()));
    bar.with_style(style).with_message(cx.text.say(&phrase!("puzzles-reading")))
}
