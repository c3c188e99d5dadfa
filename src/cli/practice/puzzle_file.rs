//! `practice --puzzles`: a round picked from a Lichess file.

use std::fs::File;
use std::path::Path;

use super::json;
use crate::app::Context;
use crate::app::practice::{self, PracticeRequest, SkillProgress};
use crate::cli::env::{CommandResult, Env, Exit};
use crate::cli::progress_bar;
use crate::files;
use crate::phrase::{Phrase, Value};
use crate::puzzles::{self, Puzzle, PuzzleQuery, Rating};
use crate::tutor::cards::Skill;
use crate::tutor::drills;
use crate::tutor::drills::plan::Learner;

/// Which puzzles the command line asks for.
pub(super) struct PuzzleOptions<'a> {
    pub(super) skill: Option<Skill>,
    pub(super) theme: Option<&'a str>,
    pub(super) rating: Option<Rating>,
    pub(super) request: PracticeRequest,
}

/// Only some skills have a theme in the file.
pub(super) fn skill_named(word: &str) -> Result<Skill, Phrase> {
    let has_themes = |skill: &Skill| !drills::themes(*skill).is_empty();
    Skill::from_id(word).filter(has_themes).ok_or_else(|| {
        let words = Value::any(Skill::ALL.iter().copied().filter(has_themes).map(Skill::id));
        phrase!(
            "usage-try",
            cause = phrase!("puzzles-no-theme", word = word),
            words = words
        )
    })
}

pub(super) fn run(path: &Path, choice: &PuzzleOptions, env: &mut Env) -> CommandResult {
    let drill_of = |puzzle: &Puzzle| drills::of_puzzle(puzzle, choice.skill);
    let shows_bar = !env.options.plain;
    if !env.options.json {
        return env.interact(|cx| {
            let drills = read(path, choice, shows_bar, cx)?
                .iter()
                .map(drill_of)
                .collect();
            let title = choice.skill.map_or(phrase!("puzzles-title"), Skill::label);
            practice::open_puzzles(title, drills, cx).ok_or_else(|| phrase!("puzzles-none"))
        });
    }
    let mut cx = env.listing_context()?;
    for puzzle in read(path, choice, shows_bar, &mut cx)? {
        json::print_drill(&drill_of(&puzzle), Some(&puzzle), env)?;
    }
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}

/// At least one puzzle. What was wrong with the file joins the context's warnings.
fn read(
    path: &Path,
    choice: &PuzzleOptions,
    shows_bar: bool,
    cx: &mut Context,
) -> Result<Vec<Puzzle>, Phrase> {
    let &PuzzleOptions {
        skill,
        theme,
        rating,
        request: PracticeRequest {
            seed, count, level, ..
        },
    } = choice;
    let level = level
        .or_else(|| Some(SkillProgress::of(cx).level(skill?)))
        .unwrap_or(1);
    let rating = rating.unwrap_or(Rating::Near(drills::rating_at(level)));
    let suits = |puzzle: &Puzzle, themes: &str| {
        let has = |wanted: &str| puzzles::has_theme(themes, wanted);
        theme.is_none_or(has) && skill.is_none_or(|skill| drills::suits(skill, puzzle, has))
    };
    let file = File::open(path).map_err(|error| files::trouble(path, &error))?;
    let bar = progress_bar::over(&file, cx.text.say(&phrase!("puzzles-reading")), shows_bar);
    let picked = puzzles::pick(
        bar.wrap_read(file),
        path,
        &PuzzleQuery {
            suits: &suits,
            rating,
            count,
            seed,
        },
    )?;
    if picked.puzzles.is_empty() {
        let none = phrase!("puzzles-no-match", path = path, count = picked.sound);
        let add = |all, more| phrase!("problem-with-fix", message = all, fix = more);
        return Err(picked.warnings.into_iter().fold(none, add));
    }
    cx.warnings.extend(picked.warnings);
    Ok(picked.puzzles)
}
