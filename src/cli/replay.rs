//! `replay`: steps through recorded games, or reports on each.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::arguments::path;
use super::env::{CommandResult, Env, Exit};
use super::progress_bar;
use crate::app::replay::{self, Purpose, Source, fault_in_words, transcript};
use crate::lesson::pgn_notice;
use crate::notation::pgn::{PgnErrorKind, Replay};
use crate::notation::write_fen;
use crate::rules::Game;
use crate::text::Translator;
use crate::{files, ui};

#[derive(Serialize)]
struct GameJson {
    game: usize,
    plies: usize,
    fen: Option<String>,
    status: Option<&'static str>,
    error: Option<ProblemJson>,
    letters: &'static str,
    notices: Vec<ProblemJson>,
}

#[derive(Serialize)]
pub(super) struct ProblemJson {
    line: usize,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

pub(super) fn command(text: &Translator) -> Command {
    let file = path(
        "file",
        phrase!("value-pgn"),
        phrase!("cli-replay-file"),
        text,
    );
    Command::new("replay")
        .about(text.say(&phrase!("cli-replay")))
        .arg(file.required(true))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let path = args.get_one::<PathBuf>("file").expect("clap requires it");
    let letters = env.options.letters;
    let mut source = if path == Path::new("-") {
        Source::new(path, io::stdin())?
    } else if env.options.json {
        let file = File::open(path).map_err(|error| files::trouble(path, &error))?;
        // Reports that go to the terminal show the progress themselves.
        let bar = progress_bar::over(
            &file,
            String::new(),
            !env.options.plain && !io::stdout().is_terminal(),
        );
        Source::new(path, bar.wrap_read(file))?
    } else {
        return env.interact(|cx| {
            replay::open(
                path,
                ui::disk::open_pgn(path)?,
                letters,
                Purpose::Replay,
                cx,
            )
        });
    };
    let mut exit = Exit::Yes;
    let mut number = 0;
    while let Some(record) = source.next_game()? {
        let replay = Replay::of(record, letters);
        number += 1;
        if replay.main.fault.is_some() {
            exit = Exit::No;
        }
        if env.options.json {
            env.print_json(&report(number, &replay, &env.text));
        } else {
            print_transcript(number, &replay, env);
        }
    }
    Ok(exit)
}

/// Games read from standard input leave no way to type, so each is printed from start to end.
fn print_transcript(number: usize, replay: &Replay, env: &mut Env) {
    if number > 1 {
        env.print("");
    }
    transcript(number, replay, &mut |blocks| {
        for line in ui::plain::blocks(blocks, &env.text) {
            env.print(&line);
        }
    });
}

pub(super) fn error_json(replay: &Replay, text: &Translator) -> Option<ProblemJson> {
    let position = replay.game.as_ref().map(Game::position);
    replay.main.fault.as_ref().map(|fault| ProblemJson {
        line: fault.line,
        text: text.paragraph(&fault_in_words(fault, position)),
        reason: if let PgnErrorKind::Illegal(_, illegal) = &fault.cause {
            Some(illegal.reason().id())
        } else {
            None
        },
    })
}

fn report(number: usize, replay: &Replay, text: &Translator) -> GameJson {
    let position = replay.game.as_ref().map(Game::position);
    let notices = replay.notices.iter();
    GameJson {
        game: number,
        plies: replay.main.moves.len(),
        fen: position.map(write_fen),
        status: replay.game.as_ref().map(|game| game.status().id()),
        error: error_json(replay, text),
        letters: replay.letters.id(),
        notices: notices
            .map(|it| ProblemJson {
                line: it.line,
                text: text.say(&pgn_notice(it)),
                reason: None,
            })
            .collect(),
    }
}
