//! Proving mates against Stockfish's `go mate N`, on positions from the opponent's own seeded games.
//!
//! Stockfish is timed from `go` to `bestmove`, less the time that it takes to answer `isready`, so
//! neither its start-up, nor clearing its tables, nor the pipe counts against it.

use std::time::Duration;

use chess_tutor::internals::{forced_mate, opponent_move};
use chess_tutor::notation::write_fen;
use chess_tutor::rules::{Game, Position};

use crate::measure::{Report, Target, best_of, find_program, timed};
use crate::stockfish::Stockfish;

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
                [&mut ours, &mut || {
                    time_mate(&mut stockfish, &position, moves)
                }],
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

/// It prunes, so it can overlook a short mate for long. It is stopped after a tenth of a second.
fn time_mate(stockfish: &mut Stockfish, position: &Position, moves: u32) -> Duration {
    stockfish.ask(
        &format!("ucinewgame\nposition fen {}\nisready", write_fen(position)),
        "readyok",
    );
    let [pipe] = best_of(5, [&mut || timed(|| stockfish.ask("isready", "readyok")).1]);
    timed(|| stockfish.ask(&format!("go mate {moves} movetime 100"), "bestmove"))
        .1
        .saturating_sub(pipe)
}
