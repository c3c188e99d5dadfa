//! Proving mates against Stockfish's `go mate N`, on positions from the opponent's own seeded games.
//!
//! Stockfish is timed from `go` to `bestmove`, less the time that it takes to answer `isready`, so
//! neither its start-up, nor clearing its tables, nor the pipe counts against it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use chess_tutor::internals::{forced_mate, opponent_move};
use chess_tutor::notation::write_fen;
use chess_tutor::rules::{Game, Position};

use crate::measure::{Report, Target, best_of, find_program, timed};

const POSITIONS: usize = 40;

pub fn run(report: &mut Report) {
    let Some(program) = find_program("stockfish") else {
        return report.cannot_run("install stockfish");
    };
    let mut stockfish = Stockfish::start(&program);
    for moves in [2, 3] {
        let mut times = Vec::new();
        for position in (0..)
            .filter_map(|seed| first_mate_in(moves, seed))
            .take(POSITIONS)
        {
            let mut ours = || timed(|| assert_eq!(forced_mate(&position, moves), Some(moves))).1;
            times.push(best_of(
                3,
                [&mut ours, &mut || stockfish.time_mate(&position, moves)],
            ));
        }
        let [ours, theirs] =
            [0, 1].map(|side| times.iter().map(|pair| pair[side]).sum::<Duration>());
        let mut ratios: Vec<f64> = times
            .iter()
            .map(|[ours, theirs]| ours.div_duration_f64(*theirs))
            .collect();
        ratios.sort_by(f64::total_cmp);
        println!("  {POSITIONS} mates in {moves}: ours {ours:.1?}, Stockfish {theirs:.1?}");
        report.figure(
            "our share of the time, in all",
            ours.div_duration_f64(theirs),
            Target::AtMost(1.0),
        );
        report.figure(
            "and for the median position",
            ratios[POSITIONS / 2],
            Target::AtMost(1.0),
        );
    }
}

/// The first position of a game between two levels that is mate in just so many moves.
fn first_mate_in(moves: u32, seed: u64) -> Option<Position> {
    let mut game = Game::new(Position::initial());
    for level in [3, 2].into_iter().cycle().take(120) {
        if forced_mate(game.position(), moves) == Some(moves) {
            return Some(*game.position());
        }
        let mv = opponent_move(&game, level, seed)?;
        game.play(mv.attempt()).unwrap();
    }
    None
}

struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    fn start(program: &Path) -> Stockfish {
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Stockfish {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
        }
    }

    /// Sends commands and reads up to the line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) {
        self.process
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{commands}\n").as_bytes())
            .unwrap();
        (&mut self.output)
            .lines()
            .map(Result::unwrap)
            .find(|line| line.starts_with(last))
            .expect("Stockfish quit");
    }

    /// It prunes, so it can overlook a short mate for long. It is stopped after a tenth of a second.
    fn time_mate(&mut self, position: &Position, moves: u32) -> Duration {
        self.ask(
            &format!("ucinewgame\nposition fen {}\nisready", write_fen(position)),
            "readyok",
        );
        let [pipe] = best_of(5, [&mut || timed(|| self.ask("isready", "readyok")).1]);
        timed(|| self.ask(&format!("go mate {moves} movetime 100"), "bestmove"))
            .1
            .saturating_sub(pipe)
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Waiting closes its input, at which it quits.
        let _ = self.process.wait();
    }
}
