//! `review`: the mistakes of the profile's last game, or of the games in a file.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::{option, path};
use super::env::{CommandResult, Env, Exit};
use super::mistake_json::MistakeJson;
use super::progress_bar;
use super::replay::{ProblemJson, error_json};
use crate::app::Context;
use crate::app::play::GameRecord;
use crate::app::replay::{self, Purpose, Source};
use crate::app::review::{self, GameToReview, own_mistakes};
use crate::notation::pgn::Replay;
use crate::notation::write_fen;
use crate::phrase::Phrase;
use crate::rules::Color;
use crate::text::Translator;
use crate::tutor::review::{ReviewedMove, Sides, key_moments, review_moves};
use crate::{files, ui};

/// A game takes about a second, so a file of a few games is already long.
const LONG_FILE: u64 = 2 << 10;

#[derive(Serialize)]
struct ReviewJson {
    game: usize,
    error: Option<ProblemJson>,
    mistakes: Vec<PlacedMistakeJson>,
}

#[derive(Serialize)]
struct PlacedMistakeJson {
    ply: usize,
    fen: String,
    r#move: String,
    #[serde(flatten)]
    mistake: MistakeJson,
}

pub(super) fn command(text: &Translator) -> Command {
    let sides = Color::ALL.map(Color::id);
    Command::new("review")
        .about(text.say(&phrase!("cli-review")))
        .args([
            path(
                "file",
                phrase!("value-pgn"),
                phrase!("cli-review-file"),
                text,
            ),
            option("side", phrase!("cli-review-side"), text)
                .value_name(sides.join("|"))
                .value_parser(sides)
                .ignore_case(true),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let side = args
        .get_one::<String>("side")
        .and_then(|side| Color::from_id(&side.to_lowercase()));
    let Some(path) = args.get_one::<PathBuf>("file") else {
        return review_last_game(side, env);
    };
    let sides = side.map_or(Sides::Both, Sides::Only);
    if path == Path::new("-") {
        let source = Source::new(path, io::stdin())?;
        return print_reviews(source, sides, &ProgressBar::hidden(), env);
    }
    if !env.options.json {
        let letters = env.options.letters;
        let text = ui::disk::open_pgn(path)?;
        return env.interact(|cx| replay::open(path, text, letters, Purpose::Review(sides), cx));
    }
    let file = File::open(path).map_err(|error| files::trouble(path, &error))?;
    // Reviews that go to the terminal show the progress themselves.
    let wants_bar = !env.options.plain && !io::stdout().is_terminal();
    let label = env.text.say(&phrase!("review-searching"));
    let bar = progress_bar::over_at_least(LONG_FILE, &file, label, wants_bar);
    print_reviews(Source::new(path, file)?, sides, &bar, env)
}

fn print_reviews(
    mut source: Source,
    sides: Sides,
    bar: &ProgressBar,
    env: &mut Env,
) -> CommandResult {
    let mut exit = Exit::Yes;
    let mut number = 0;
    while let Some(record) = source.next_game()? {
        let replay = Replay::of(record, env.options.letters);
        number += 1;
        if replay.main.fault.is_some() {
            exit = Exit::No;
        }
        let game = replay::to_review(number, &replay, sides);
        if env.options.json {
            let moves: Vec<ReviewedMove> = review_moves(&game.game, sides).collect();
            env.print_json(&ReviewJson {
                game: number,
                error: error_json(&replay, &env.text),
                mistakes: mistakes_json(&moves, &env.text),
            });
        } else {
            if number > 1 {
                env.print("");
            }
            for line in ui::plain::blocks(&review::written_review(&game), &env.text) {
                env.print(&line);
            }
        }
        env.flush();
        bar.set_position(source.place().offset);
    }
    Ok(exit)
}

fn review_last_game(side: Option<Color>, env: &mut Env) -> CommandResult {
    if !env.options.json {
        return env.interact(|cx| Ok(review::open(last_game(side, cx)?, cx)));
    }
    let cx = env.listing_context()?;
    let game = last_game(side, &cx)?;
    let moves: Vec<ReviewedMove> = review_moves(&game.game, game.sides).collect();
    own_mistakes::keep(&game, &key_moments(&moves, game.sides), &cx);
    env.print_json(&ReviewJson {
        game: 1,
        error: None,
        mistakes: mistakes_json(&moves, &cx.text),
    });
    env.print_warnings(&cx);
    Ok(Exit::Yes)
}

fn last_game(side: Option<Color>, cx: &Context) -> Result<GameToReview, Phrase> {
    let games = cx.store.finished_games(cx.profile.id);
    let last = games.first().ok_or(phrase!("review-no-game"))?;
    let record = GameRecord::read(last).ok_or(phrase!("games-unreadable-why"))?;
    let mut game = record.to_review();
    if let Some(side) = side {
        game.sides = Sides::Only(side);
    }
    Ok(game)
}

fn mistakes_json(moves: &[ReviewedMove], text: &Translator) -> Vec<PlacedMistakeJson> {
    let mut mistakes = Vec::new();
    for reviewed in moves {
        if let Some(finding) = &reviewed.opinion.finding {
            mistakes.push(PlacedMistakeJson {
                ply: reviewed.ply,
                fen: write_fen(&reviewed.before),
                r#move: reviewed.mv.to_string(),
                mistake: MistakeJson::new(finding, text),
            });
        }
    }
    mistakes
}
