//! `replay --json` against `pgn-extract -r`, as whole processes, on a file of real games.
//!
//! `PGN_FILE` names the file. Without it, seeded games stand in, which are easier to read than real ones.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use chess_tutor::notation::{Alphabet, write_move};
use chess_tutor::rules::{Move, Position};
use fastrand::Rng;

use crate::measure::{Report, Target, best_of, find_program, high_water_kilobytes, timed};

const SEEDED_GAMES: usize = 3_000;

pub fn run(report: &mut Report) {
    let Some(peer) = find_program("pgn-extract") else {
        return report.cannot_run("install pgn-extract");
    };
    let folder = tempfile::tempdir().unwrap();
    let usual = folder.path().join("usual.pgn");
    let tenfold = folder.path().join("tenfold.pgn");
    let mut games = match std::env::var_os("PGN_FILE") {
        Some(file) => fs::read(file).expect("PGN_FILE should name a file of games"),
        None => {
            println!("  These games are seeded. Set PGN_FILE to time a file of real ones.");
            seeded_games().into_bytes()
        }
    };
    games.extend(b"\n\n");
    fs::write(&usual, &games).unwrap();
    fs::write(&tenfold, games.repeat(10)).unwrap();

    let ours = |file: &Path| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
        command
            .args(["replay", "--json", "--data-dir"])
            .arg(folder.path())
            .arg(file);
        command
    };
    let reports = ours(&usual).output().unwrap();
    assert!(
        reports.status.success(),
        "every game should be sound, or the two would do different work"
    );
    let count = reports.stdout.iter().filter(|&&byte| byte == b'\n').count();
    // Without -s it would also spend time on naming every game.
    let mut theirs = || time(Command::new(&peer).args(["-r", "-s"]).arg(&usual));
    let [small, large, peer] = best_of(
        7,
        [
            &mut || time(&mut ours(&usual)),
            &mut || time(&mut ours(&tenfold)),
            &mut theirs,
        ],
    );
    println!(
        "  {count} games: ours {small:.1?}, pgn-extract {peer:.1?}; ten times as many: ours {large:.1?}"
    );
    report.figure(
        "our share of the time",
        small.div_duration_f64(peer),
        Target::AtMost(0.4),
    );
    report.figure(
        "time for a game, in the long file to the short",
        large.div_duration_f64(small) / 10.0,
        Target::AtMost(1.2),
    );
    match [&usual, &tenfold].map(|file| peak_kilobytes(ours(file))) {
        [Some(small), Some(large)] => {
            println!("  peak memory: {small} kB and {large} kB");
            report.figure(
                "memory for the long file to the short",
                large / small,
                Target::AtMost(1.2),
            );
        }
        _ => report.cannot_run("memory is read from /proc"),
    }
}

fn time(command: &mut Command) -> Duration {
    let (status, time) = timed(|| {
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
    });
    assert!(status.success(), "{command:?}");
    time
}

/// The last high-water mark that could be read while the process ran.
fn peak_kilobytes(mut command: Command) -> Option<f64> {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = high_water_kilobytes(child.id()).or(peak);
    }
    peak
}

fn seeded_games() -> String {
    let mut rng = Rng::with_seed(0);
    (1..=SEEDED_GAMES)
        .map(|round| game(round, &mut rng))
        .collect()
}

/// Half of the moves are captures where there is one, so that games reach endings as real ones do.
fn game(round: usize, rng: &mut Rng) -> String {
    let mut pgn = format!(
        "[Event \"Benchmark\"]\n[Site \"?\"]\n[Date \"2024.01.01\"]\n[Round \"{round}\"]\n\
         [White \"First\"]\n[Black \"Second\"]\n[Result \"*\"]\n"
    );
    let mut position = Position::initial();
    for ply in 0..rng.usize(40..130) {
        let moves = position.legal_moves();
        let captures: Vec<Move> = moves
            .iter()
            .copied()
            .filter(|mv| mv.capture().is_some())
            .collect();
        let choices = if captures.is_empty() || rng.bool() {
            moves
        } else {
            captures
        };
        let Some(mv) = rng.choice(choices) else { break };
        pgn.push(if ply % 12 == 0 { '\n' } else { ' ' });
        if ply % 2 == 0 {
            write!(pgn, "{}. ", ply / 2 + 1).unwrap();
        }
        pgn.push_str(&write_move(&position, mv, Alphabet::English));
        position = position.after(mv);
    }
    pgn + " *\n\n"
}
