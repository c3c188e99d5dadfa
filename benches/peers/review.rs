//! The review of a 40-move game against Stockfish at depth 12 on each of its positions.
//!
//! Ours is the whole process of `review --json`. Stockfish's start-up is not counted, and it keeps
//! its table from one position to the next. Both use one thread.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use chess_tutor::internals::opponent_move;
use chess_tutor::rules::{Game, Position, Status};

use crate::measure::{Report, Target, best_of, find_program, timed};
use crate::stockfish::Stockfish;

const PLIES: usize = 80;
/// The levels of White and Black. The weaker the play, the more mistakes there are to explain.
const PAIRINGS: [[u8; 2]; 4] = [[1, 1], [2, 2], [3, 3], [4, 4]];

pub fn run(report: &mut Report) {
    let Some(program) = find_program("stockfish") else {
        return report.cannot_run("install stockfish");
    };
    let mut stockfish = Stockfish::start(&program);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    for levels in PAIRINGS {
        let moves = (0..).find_map(|seed| long_game(levels, seed)).unwrap();
        fs::write(&file, format!("{} *\n", moves.join(" "))).unwrap();
        let [ours, theirs] = best_of(
            3,
            [&mut || time_review(&file), &mut || {
                time_analysis(&mut stockfish, &moves)
            }],
        );
        println!("  levels {levels:?}: ours {ours:.0?}, Stockfish {theirs:.0?}");
        report.figure("seconds", ours.as_secs_f64(), Target::AtMost(2.0));
        report.figure(
            "our share of the time",
            ours.div_duration_f64(theirs),
            Target::AtMost(1.0),
        );
    }
}

/// The first 40 moves in UCI. None if the game is over before that.
fn long_game(levels: [u8; 2], seed: u64) -> Option<Vec<String>> {
    let mut game = Game::new(Position::initial());
    let mut moves = Vec::new();
    for level in levels.into_iter().cycle().take(PLIES) {
        if !matches!(game.status(), Status::Ongoing | Status::Check) {
            return None;
        }
        let mv = opponent_move(&game, level, seed)?;
        game.play(mv.attempt()).unwrap();
        moves.push(mv.to_string());
    }
    Some(moves)
}

fn time_review(file: &Path) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    command.args(["review", "--json"]).arg(file);
    let (output, time) = timed(|| command.output().unwrap());
    assert!(output.status.success(), "the whole game should be read");
    time
}

fn time_analysis(stockfish: &mut Stockfish, moves: &[String]) -> Duration {
    stockfish.ask("ucinewgame\nisready", "readyok");
    let ((), time) = timed(|| {
        for plies in 0..=moves.len() {
            let position = format!("position startpos moves {}", moves[..plies].join(" "));
            stockfish.ask(&format!("{position}\ngo depth 12"), "bestmove");
        }
    });
    time
}
