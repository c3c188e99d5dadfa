//! Timing, finding peers, and holding figures to their targets.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, hint};

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Report {
    has_failed: bool,
}

impl Report {
    /// Prints a figure beside its target.
    pub fn figure(&mut self, what: &str, value: f64, target: Target) {
        let (holds, bound) = match target {
            Target::AtLeast(least) => (value >= least, format!("at least {least}")),
            Target::AtMost(most) => (value <= most, format!("at most {most}")),
        };
        self.has_failed |= !holds;
        let decimals = if value.fract() == 0.0 { 0 } else { 3 };
        println!(
            "  {what}: {value:.decimals$} ({bound}: {})",
            if holds { "met" } else { "MISSED" }
        );
    }

    /// A benchmark that could not run has met no target.
    pub fn cannot_run(&mut self, why: &str) {
        self.has_failed = true;
        println!("  NOT RUN: {why}");
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::from(self.has_failed))
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (hint::black_box(work()), start.elapsed())
}

/// The best time of each rival. They take turns, so that a busy machine slows them alike.
pub fn best_of<const N: usize>(
    rounds: u32,
    mut rivals: [&mut dyn FnMut() -> Duration; N],
) -> [Duration; N] {
    let mut best = [Duration::MAX; N];
    for _ in 0..rounds {
        for (best, rival) in best.iter_mut().zip(&mut rivals) {
            *best = rival().min(*best);
        }
    }
    best
}

/// A program on the path, or where Debian puts games.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    folders
        .map(|folder| folder.join(name))
        .find(|program| program.is_file())
}

pub fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times[times.len() / 2]
}

/// The most memory that a running process has held.
pub fn high_water_kilobytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    })
}

/// Has the program read afresh, as after a restart. Its memory depends on how its file is cached.
pub fn drop_from_cache(program: &Path) {
    let mut input = OsString::from("if=");
    input.push(program);
    assert!(
        Command::new("sync")
            .arg(program)
            .status()
            .unwrap()
            .success()
    );
    assert!(
        Command::new("dd")
            .arg(input)
            .args(["iflag=nocache", "count=0", "status=none"])
            .status()
            .unwrap()
            .success()
    );
}
