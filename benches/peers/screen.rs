//! The first frame, a key's frame and peak memory, against chess-tui in the same pseudo-terminal.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};

use crate::measure::{Report, Target, drop_from_cache, find_program, high_water_kilobytes, median};

const DATA_DIR: &str = "CHESS_TUTOR_DATA_DIR";
const STARTS: usize = 41;
const MEMORY_RUNS: usize = 9;
const KEYS: usize = 41;
/// A frame is finished when nothing has followed it for this long.
const SILENCE: Duration = Duration::from_millis(40);
const ARROWS: [&str; 2] = ["\x1b[A", "\x1b[B"];

/// What a learner does while memory is measured: a name, the arguments and the keys.
const MEMORY_SCENARIOS: [(&str, &[&str], &[&str]); 4] = [
    (
        "a game",
        &["play"],
        &["d4\r", "Kd3\r", "\t", "Nc3\r", "", ""],
    ),
    (
        "a lesson",
        &["learn", "en-passant"],
        &["\r", "a1a8\r", "\t", "skip\r", "\r", "\t"],
    ),
    (
        "a lesson in Thai",
        &["learn", "knight", "--lang", "th"],
        &["\r", "a1a8\r", "\t", "skip\r", "\r", "\t"],
    ),
    (
        "drills",
        &["practice", "castling", "--seed", "1"],
        &["\t", "skip\r", "\t", "skip\r"],
    ),
];

/// A program, and how to tell its first frame and reach its board.
pub struct Program {
    path: PathBuf,
    arguments: &'static [&'static str],
    data: PathBuf,
    first_words: &'static str,
    to_board: &'static [&'static str],
}

impl Program {
    /// The home screen of a learner who has been here before.
    pub fn tutor(data: &Path) -> Program {
        type_in(data, &[], "language\n1\nhome\n1\nquit\n");
        let program = PathBuf::from(env!("CARGO_BIN_EXE_chess-tutor"));
        Program {
            path: program,
            arguments: &[],
            data: data.into(),
            first_words: "menu",
            to_board: &["4\r", "\r"],
        }
    }

    pub fn first_frame(&self, home: &Path) -> Duration {
        RunningProgram::start(self, home).1
    }
}

/// Runs the tutor in plain mode.
pub fn type_in(data: &Path, arguments: &[&str], lines: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    let mut child = command
        .args(arguments)
        .env(DATA_DIR, data)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(lines.as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success());
}

struct RunningProgram {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    _terminal: PtyPair,
}

impl RunningProgram {
    /// Also gives the time until the first frame is whole.
    fn start(program: &Program, home: &Path) -> (RunningProgram, Duration) {
        let terminal = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(&program.path);
        command.args(program.arguments);
        command.env(DATA_DIR, &program.data);
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("HOME", home.to_str().unwrap()),
        ] {
            command.env(name, value);
        }
        let mut reader = terminal.master.try_clone_reader().unwrap();
        let keys = terminal.master.take_writer().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender
                    .send((Instant::now(), buffer[..length].to_vec()))
                    .is_ok()
            {}
        });
        let start = Instant::now();
        let child = terminal.slave.spawn_command(command).unwrap();
        let running = RunningProgram {
            child,
            keys,
            output,
            _terminal: terminal,
        };
        let mut screen = vt100::Parser::default();
        loop {
            let (at, bytes) = running
                .output
                .recv_timeout(Duration::from_secs(10))
                .unwrap_or_else(|_| panic!("{}", screen.screen().contents()));
            screen.process(&bytes);
            assert!(
                at < start + Duration::from_secs(10),
                "no first frame in {}",
                screen.screen().contents()
            );
            if screen.screen().contents().contains(program.first_words) {
                return (running, at - start);
            }
        }
    }

    fn on_board(program: &Program, home: &Path) -> RunningProgram {
        let mut running = RunningProgram::start(program, home).0;
        for key in program.to_board.iter().chain(&ARROWS) {
            running.press(key);
        }
        running
    }

    /// The time to the last byte that the key brings, if it brings any.
    fn press(&mut self, key: &str) -> Option<Duration> {
        let start = Instant::now();
        self.keys.write_all(key.as_bytes()).unwrap();
        let chunks = std::iter::from_fn(|| self.output.recv_timeout(SILENCE).ok());
        // A program that repaints on a timer sends a few bytes that change nothing.
        chunks
            .take_while(|(at, _)| *at < start + 10 * SILENCE)
            .filter(|(_, bytes)| bytes.len() > 40)
            .last()
            .map(|(at, _)| at - start)
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub fn run(report: &mut Report) {
    let Some(program) = find_program("chess-tui") else {
        return report.cannot_run("cargo install chess-tui");
    };
    let home = tempfile::tempdir().unwrap();
    let peer = Program {
        path: program,
        arguments: &[],
        data: PathBuf::new(),
        first_words: "Navigation",
        to_board: &["\r", "\r", "\r"],
    };
    let programs = [Program::tutor(&home.path().join("data")), peer];

    let starts: Vec<_> = (0..STARTS)
        .map(|_| {
            programs
                .each_ref()
                .map(|program| program.first_frame(home.path()))
        })
        .collect();
    let [ours, theirs] = [0, 1].map(|side| median(starts.iter().map(|pair| pair[side])));
    println!("  first frame: ours {ours:.2?}, chess-tui {theirs:.2?}");
    report.figure(
        "our share of the time to the first frame",
        ours.div_duration_f64(theirs),
        Target::AtMost(0.75),
    );

    let mut running = programs
        .each_ref()
        .map(|program| RunningProgram::on_board(program, home.path()));
    let presses: Vec<_> = (0..KEYS)
        .map(|index| {
            running
                .each_mut()
                .map(|program| program.press(ARROWS[index % 2]))
        })
        .collect();
    let [ours, theirs] = [0, 1].map(|side| median(presses.iter().filter_map(|pair| pair[side])));
    println!("  arrow key on a full board: ours {ours:.2?}, chess-tui {theirs:.2?}");
    report.figure(
        "our share of the time to a key's frame",
        ours.div_duration_f64(theirs),
        Target::AtMost(1.0),
    );

    // A running program cannot be dropped from the cache.
    drop(running);
    compare_memory(&programs, home.path(), report);
}

/// The peer only shows its board. A mean is taken because the figure varies from run to run.
fn compare_memory([tutor, peer]: &[Program; 2], home: &Path, report: &mut Report) {
    if !cfg!(target_os = "linux") {
        return report.cannot_run("memory is read from /proc");
    }
    drop_from_cache(&tutor.path);
    drop_from_cache(&peer.path);
    let mean = |once: &dyn Fn() -> RunningProgram| {
        let peak = |_| high_water_kilobytes(once().child.process_id().unwrap()).unwrap();
        ((0..MEMORY_RUNS).map(peak).sum::<f64>() / MEMORY_RUNS as f64).round()
    };
    let theirs = mean(&|| RunningProgram::on_board(peer, home));
    for (name, arguments, keys) in MEMORY_SCENARIOS {
        let ours = mean(&|| {
            let data = tempfile::tempdir_in(home).unwrap().keep();
            let program = Program {
                arguments,
                data,
                path: tutor.path.clone(),
                first_words: "Esc",
                to_board: keys,
            };
            RunningProgram::on_board(&program, home)
        });
        println!("  peak memory, {name}: ours {ours} kB, chess-tui {theirs} kB");
        report.figure(
            "our share of the memory",
            ours / theirs,
            Target::AtMost(2.0),
        );
    }
}
