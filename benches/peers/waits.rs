//! How long verdicts, hints, the coach and drills take, as shares of one screen refresh.

use std::collections::BTreeMap;
use std::time::Duration;

use chess_tutor::internals::waits;

use crate::measure::{Report, Target, median, timed};

const REFRESH: Duration = Duration::from_micros(16_667);
const ROUNDS: usize = 3;

pub fn run(report: &mut Report) {
    // The work is the same in each round, so the best of its times is free of the machine's hiccups.
    let mut works: Vec<(&str, String, Duration)> = Vec::new();
    for _ in 0..ROUNDS {
        let mut index = 0;
        let mut stopwatch = |kind: &'static str, name: &str, work: &mut dyn FnMut()| {
            let ((), time) = timed(work);
            match works.get_mut(index) {
                Some((.., best)) => *best = time.min(*best),
                None => works.push((kind, name.into(), time)),
            }
            index += 1;
        };
        waits::over_the_course(&mut stopwatch);
        waits::over_games(20, &mut stopwatch);
        waits::over_the_drills(20, &mut stopwatch);
    }
    let mut by_kind: BTreeMap<&str, Vec<(Duration, String)>> = BTreeMap::new();
    works
        .into_iter()
        .for_each(|(kind, name, time)| by_kind.entry(kind).or_default().push((time, name)));
    for (kind, times) in by_kind {
        let ((slowest, name), usual) = (
            times.iter().max().unwrap(),
            median(times.iter().map(|(time, _)| *time)),
        );
        let late = times.iter().filter(|(time, _)| *time > REFRESH).count();
        println!(
            "  {kind}: {} timed, median {usual:.2?}, slowest {slowest:.2?} ({name}), {late} over a refresh",
            times.len()
        );
        // Slow work runs in the background, so the target is for the median. Drills are made ahead.
        if kind != "drill" {
            let refreshes = if kind == "coach" { 3.0 } else { 1.0 };
            report.figure(
                "the median, in refreshes",
                usual.div_duration_f64(REFRESH),
                Target::AtMost(refreshes),
            );
        }
    }
}
