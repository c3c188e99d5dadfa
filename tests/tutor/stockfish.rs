//! A second opinion on every claim that a move wins or keeps material, in the drills and in the course.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use cozy_chess::util::parse_uci_move;
use cozy_chess::{Board, Color, GameStatus, Piece};
use serde_json::Value;

use crate::practice::{board_of, listed};
use crate::support::{Tutor, debian_program, project_file, strings};

const DEPTH: u32 = 10;
/// Stockfish plays both sides for at least so many half-moves, and on while the play is forcing.
const LEAST_PLIES: usize = 4;
/// It may take its time over a piece that cannot run away, but what it wins after this is not the move's doing.
const MOST_QUIET_PLIES: usize = 7;
const MOST_PLIES: usize = 16;

struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

struct Opinion {
    best: String,
    /// In so many moves; negative if the side to move is mated.
    mate: Option<i32>,
}

impl Stockfish {
    fn start() -> Stockfish {
        let mut process = debian_program("stockfish")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("stockfish");
        let mut stockfish = Stockfish {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
        };
        // Cleared before every move that is confirmed, so that no verdict depends on the one before.
        stockfish.send("setoption name Hash value 1");
        stockfish
    }

    fn send(&mut self, command: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{command}").unwrap();
    }

    fn opinion(&mut self, board: &Board, limit: &str) -> Opinion {
        self.send(&format!("position fen {board}\ngo {limit}"));
        let mut mate = None;
        for line in (&mut self.output).lines().map(Result::unwrap) {
            let after = |key: &str| line.split(' ').skip_while(|word| *word != key).nth(1);
            if after("score").is_some() {
                mate = after("mate").and_then(|moves| moves.parse().ok());
            } else if let Some(best) = after("bestmove") {
                return Opinion {
                    best: best.into(),
                    mate,
                };
            }
        }
        panic!("stockfish stopped at {board}");
    }

    /// Err with the line, unless the move mates by force or is `points` up once the play has settled.
    fn confirm(&mut self, start: &Board, uci: &str, points: i32) -> Result<(), String> {
        self.send("ucinewgame");
        let (mover, mut board, mut line) =
            (start.side_to_move(), start.clone(), vec![uci.to_owned()]);
        board.play(parse_uci_move(start, uci).unwrap());
        loop {
            let gain = balance(&board, mover) - balance(start, mover);
            let fault = Err(format!(
                "{start}: {} gains {gain}, not {points}",
                line.join(" ")
            ));
            match board.status() {
                GameStatus::Won => {
                    return if board.side_to_move() == mover {
                        fault
                    } else {
                        Ok(())
                    };
                }
                GameStatus::Drawn => return if gain.min(0) >= points { Ok(()) } else { fault },
                GameStatus::Ongoing => {}
            }
            let opinion = self.opinion(&board, &format!("depth {DEPTH}"));
            if let Some(moves) = opinion.mate {
                return if (moves > 0) == (board.side_to_move() == mover) {
                    Ok(())
                } else {
                    fault
                };
            }
            let mut next = board.clone();
            next.play(parse_uci_move(&board, &opinion.best).unwrap());
            let is_settled = board.checkers().is_empty()
                && next.checkers().is_empty()
                && balance(&next, mover) == balance(&board, mover);
            if gain >= points && is_settled && line.len() >= LEAST_PLIES {
                return Ok(());
            }
            if line.len()
                >= if is_settled {
                    MOST_QUIET_PLIES
                } else {
                    MOST_PLIES
                }
            {
                return if gain >= points { Ok(()) } else { fault };
            }
            board = next;
            line.push(opinion.best);
        }
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // It ends when its input does.
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

fn balance(board: &Board, side: Color) -> i32 {
    let count = |color: Color, piece: Piece| board.colored_pieces(color, piece).len() as i32;
    Piece::ALL
        .into_iter()
        .zip([1, 3, 3, 5, 9, 0])
        .map(|(piece, value)| value * (count(side, piece) - count(!side, piece)))
        .sum()
}

/// The points that a lesson's goal promises: those of `wins`, or 0 for `safe`.
fn promised(goal: &toml::Value) -> Option<i32> {
    match goal {
        toml::Value::String(word) => (word == "safe").then_some(0),
        toml::Value::Array(parts) => parts.iter().filter_map(promised).max(),
        _ => goal
            .get("wins")
            .and_then(|points| Some(points.as_integer()? as i32))
            .or_else(|| promised(goal.get("all")?)),
    }
}

fn faults_of(task: &Value, board: &Board, points: i32, stockfish: &mut Stockfish) -> Vec<String> {
    let solutions = strings(&task["solutions"]);
    assert!(!solutions.is_empty(), "{task}");
    solutions
        .into_iter()
        .filter_map(|uci| stockfish.confirm(board, uci, points).err())
        .collect()
}

#[test]
#[ignore = "needs stockfish"]
fn a_fork_that_wins_nothing_is_not_confirmed() {
    let mut stockfish = Stockfish::start();
    let mut confirms = |fen: &str, uci, points| {
        stockfish
            .confirm(&fen.parse().unwrap(), uci, points)
            .is_ok()
    };
    assert!(confirms("6k1/3q2p1/8/8/4N3/8/7P/5KR1 w - - 0 1", "e4f6", 6));
    assert!(!confirms("r3k3/8/n7/3N4/8/8/7P/2R3K1 w - - 0 1", "d5c7", 2));
    assert!(!confirms(
        "r3k3/6pp/n7/3N4/8/8/6PP/6K1 w - - 0 1",
        "d5c7",
        0
    ));
}

#[test]
#[ignore = "needs stockfish"]
fn tactic_drills_win_what_they_promise() {
    let (tutor, mut stockfish, mut faults) = (Tutor::new(), Stockfish::start(), Vec::new());
    for skill in ["fork", "pin", "skewer", "discovered-check", "captures"] {
        let drills = listed(&tutor, &[skill, "--seed", "1", "--count", "40"]);
        let claims: Vec<_> = drills
            .iter()
            .filter_map(|drill| Some((drill, drill["wins"].as_i64()? as i32)))
            .collect();
        assert!(claims.len() >= 20, "{skill}");
        for (drill, points) in claims {
            let found = faults_of(drill, &board_of(drill), points, &mut stockfish);
            faults.extend(found.into_iter().map(|fault| format!("{skill}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs stockfish"]
fn mate_drills_mate_in_as_many_moves_as_they_say() {
    let (tutor, mut stockfish) = (Tutor::new(), Stockfish::start());
    for (skill, moves) in [("mate-in-one", 1), ("mate-in-two", 2)] {
        for drill in listed(&tutor, &[skill, "--seed", "1", "--count", "40"]) {
            // A shallow search may prune the quickest mate and report a slower one.
            let limit = format!("mate {moves} depth 30");
            assert_eq!(
                stockfish.opinion(&board_of(&drill), &limit).mate,
                Some(moves),
                "{drill}"
            );
        }
    }
}

#[test]
#[ignore = "needs stockfish"]
fn every_task_of_the_course_with_wins_or_safe_is_confirmed() {
    let (mut stockfish, mut faults, mut tasks) = (Stockfish::start(), Vec::new(), 0);
    for lesson in Tutor::new().run(&["check", "--json"]).json() {
        let id = lesson["id"].as_str().unwrap_or_default();
        let Ok(source) = std::fs::read_to_string(project_file(&format!("lessons/{id}.toml")))
        else {
            continue;
        };
        let file: toml::Table = source.parse().unwrap();
        for (written, step) in file["step"]
            .as_array()
            .unwrap()
            .iter()
            .zip(lesson["steps"].as_array().unwrap())
        {
            let Some(points) = written.get("goal").and_then(promised) else {
                continue;
            };
            tasks += 1;
            let found = match step["fen"].as_str().unwrap().parse() {
                Ok(board) => faults_of(step, &board, points, &mut stockfish),
                Err(_) => vec![format!(
                    "{} is not a position that Stockfish can play",
                    step["fen"]
                )],
            };
            faults.extend(
                found
                    .into_iter()
                    .map(|fault| format!("{id} {}: {fault}", step["id"])),
            );
        }
    }
    assert!(tasks >= 40, "only {tasks} tasks were found");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
