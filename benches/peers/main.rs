//! Speed and strength, as ratios to a peer in one run.
//!
//! `cargo bench --features internals --bench peers [-- NAME...]` fails if a target is missed.

mod class;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/tutor/http.rs"]
mod http;
mod levels;
mod mate;
mod measure;
mod perft;
mod replay;
mod review;
mod scale;
mod screen;
mod stockfish;
mod waits;

use std::process::ExitCode;

use measure::Report;

type Benchmark = fn(&mut Report);

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("perft", perft::run),
    ("mate", mate::run),
    ("levels", levels::run),
    ("replay", replay::run),
    ("review", review::run),
    ("screen", screen::run),
    ("scale", scale::run),
    ("waits", waits::run),
    ("class", class::run),
];

fn main() -> ExitCode {
    // Cargo passes flags of its own, such as `--bench`.
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let names: Vec<&str> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "There is no benchmark {unknown}. Choose from: {}.",
            names.join(", ")
        );
        return ExitCode::from(2);
    }
    let mut report = Report::default();
    for (name, run) in BENCHMARKS
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|it| it == name))
    {
        println!("\n{name}");
        run(&mut report);
    }
    report.exit_code()
}
