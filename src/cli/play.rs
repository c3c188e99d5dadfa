//! `play`: a coached game, the list of finished games, or the free board.

use clap::{ArgMatches, Command, value_parser};

use super::arguments::{flag, option};
use super::env::{CommandResult, Env};
use crate::analysis::opponent::LEVELS;
use crate::app::play::{self, GameOptions, MiniGame, TimeControl};
use crate::app::{finished_games, free_board};
use crate::notation::{read_pasted_position, read_pasted_setup};
use crate::phrase::Phrase;
use crate::rules::Color;
use crate::text::Translator;

/// Any of these, or `--fen`, asks for a new game.
const NEW_GAME_OPTIONS: [&str; 8] = [
    "new",
    "level",
    "side",
    "seed",
    "two-players",
    "mini",
    "club",
    "clock",
];

pub(super) fn command(text: &Translator) -> Command {
    let one_of = |name: &'static str, help: Phrase, ids: &[&'static str]| {
        option(name, help, text)
            .value_name(ids.join("|"))
            .value_parser(ids.to_vec())
            .ignore_case(true)
    };
    let levels = &["1", "2", "3", "4"][..usize::from(LEVELS)];
    Command::new("play")
        .about(text.say(&phrase!("cli-play")))
        .args([
            flag("new", phrase!("cli-play-new"), text),
            one_of("level", phrase!("cli-play-level"), levels),
            one_of("side", phrase!("cli-play-side"), &Color::ALL.map(Color::id)),
            option("fen", phrase!("cli-explain-fen"), text).value_name("FEN"),
            option("seed", phrase!("cli-play-seed"), text)
                .value_name("N")
                .value_parser(value_parser!(u64)),
            flag("two-players", phrase!("cli-play-two-players"), text).conflicts_with("level"),
            one_of(
                "mini",
                phrase!("cli-play-mini"),
                &MiniGame::ALL.map(MiniGame::id),
            )
            .conflicts_with("fen"),
            flag("club", phrase!("cli-play-club"), text),
            flag("no-penalties", phrase!("cli-play-no-penalties"), text).requires("club"),
            option("clock", phrase!("cli-play-clock"), text)
                .value_name(text.say(&phrase!("value-clock"))),
            flag("quiet", phrase!("cli-play-quiet"), text),
            flag("free-board", phrase!("cli-play-free-board"), text)
                .conflicts_with_all(NEW_GAME_OPTIONS)
                .conflicts_with("quiet"),
            flag("games", phrase!("cli-play-games"), text)
                .conflicts_with_all(NEW_GAME_OPTIONS)
                .conflicts_with_all(["quiet", "fen", "free-board"]),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    if args.get_flag("games") {
        return env.interact(|cx| Ok(finished_games::open(cx)));
    }
    let fen = args.get_one::<String>("fen");
    if args.get_flag("free-board") {
        return match fen.map(|fen| read_pasted_setup(fen)) {
            None => env.interact(|cx| Ok(free_board::open(cx))),
            Some(Ok(setup)) => env.interact(|cx| Ok(free_board::with_setup(setup, cx))),
            Some(Err(error)) => env.refuse_fen(&error),
        };
    }
    let start = match fen.map(|fen| read_pasted_position(fen)).transpose() {
        Ok(start) => start,
        Err(error) => return env.refuse_fen(&error),
    };
    let options = game_options(args, start.map_or(Color::White, |start| start.turn()))?;
    let is_given =
        |id: &&str| args.value_source(id) == Some(clap::parser::ValueSource::CommandLine);
    let is_new = start.is_some() || NEW_GAME_OPTIONS.iter().any(is_given);
    env.interact(|cx| {
        if !is_new && let Some(unfinished) = play::resume(options.quiet, cx) {
            return Ok(unfinished);
        }
        Ok(play::start(options, start, cx))
    })
}

fn game_options(args: &ArgMatches, to_move: Color) -> Result<GameOptions, Phrase> {
    let word = |id: &str| args.get_one::<String>(id).map(|word| word.to_lowercase());
    let usual = GameOptions::default();
    let club = args.get_flag("club");
    let clock = match word("clock") {
        Some(word) => {
            Some(TimeControl::read(&word).ok_or(phrase!("usage-bad-clock", word = word))?)
        }
        None if club => Some(TimeControl::CLUB),
        None => None,
    };
    let level = if args.get_flag("two-players") {
        None
    } else {
        word("level")
            .and_then(|level| level.parse().ok())
            .or(usual.level)
    };
    Ok(GameOptions {
        level,
        side: word("side")
            .and_then(|side| Color::from_id(&side))
            .unwrap_or(to_move),
        seed: args.get_one("seed").copied().unwrap_or(usual.seed),
        mini: word("mini").and_then(|id| MiniGame::from_id(&id)),
        club,
        penalties: !args.get_flag("no-penalties"),
        clock,
        quiet: args.get_flag("quiet"),
    })
}
