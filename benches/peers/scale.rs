//! Start-up and the heavier commands with a usual data folder, and with one ten times its size.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::measure::{Report, Target, best_of, median, timed};
use crate::screen::{Program, type_in};

/// Lessons, attempts and profiles. The large folder has ten times as many of each.
const USUAL: (usize, usize, usize) = (50, 10_000, 30);

fn tutor(data: &Path, args: &[&str]) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    command
        .arg("--data-dir")
        .arg(data)
        .args(args)
        .current_dir(data)
        .stdout(Stdio::null());
    let (status, time) = timed(|| command.status().unwrap());
    assert!(status.success(), "{command:?}");
    time
}

fn fill(data: &Path, times: usize) {
    let (lessons, attempts, profiles) = (USUAL.0 * times, USUAL.1 * times, USUAL.2 * times);
    fs::create_dir_all(data.join("lessons")).unwrap();
    let mut lesson = String::from("format = 1\n");
    for step in 0..8 {
        writeln!(
            lesson,
            "[[step]]\nid = 's{step}'\nwhite = 'Kg1 Nd5 h2'\nblack = 'Ke8 Ra8'\ngoal = 'fork'\nsay = 'Go.'"
        )
        .unwrap();
    }
    (0..lessons).for_each(|index| {
        fs::write(data.join(format!("lessons/own-{index}.toml")), &lesson).unwrap()
    });
    let mut merge = vec!["profile".to_owned(), "merge".to_owned()];
    for profile in 0..profiles {
        let attempt = |index: usize| {
            let (at, is_wrong) = (1_700_000_000 + 600 * index, index.is_multiple_of(3));
            json!({
                "sequence": 1000 * at, "id": index, "at": at, "answer": "e1g1", "cards": ["castle-through-check"],
                "lesson": format!("own/own-{}", (profile + index / 12) % lessons), "step": format!("s{}", index % 8),
                "outcome": if is_wrong { "wrong" } else { "passed" }, "reason": is_wrong.then_some("castle-through-check"),
            })
        };
        let name = if profile == 0 {
            String::new()
        } else {
            format!("Pupil {profile}")
        };
        let attempts: Vec<_> = (0..attempts / profiles).map(attempt).collect();
        let export = json!({ "kind": "chess-tutor-profile", "format": 1, "name": name, "settings": {}, "attempts": attempts });
        merge.push(format!("{profile}.json"));
        fs::write(data.join(&merge[merge.len() - 1]), export.to_string()).unwrap();
    }
    tutor(data, &merge.iter().map(String::as_str).collect::<Vec<_>>());
    // The learner stops in the middle of a teacher's lesson, which the home screen then has to find.
    type_in(data, &["learn", "own-40"], "Nc7\nquit\n");
}

pub fn run(report: &mut Report) {
    let home = tempfile::tempdir().unwrap();
    let (usual, large) = (home.path().join("usual"), home.path().join("large"));
    fill(&usual, 1);
    fill(&large, 10);

    let subjects = [Program::tutor(&usual), Program::tutor(&large)];
    let starts: Vec<_> = (0..41)
        .map(|_| {
            subjects
                .each_ref()
                .map(|subject| subject.first_frame(home.path()))
        })
        .collect();
    let [small, big] = [0, 1].map(|side| median(starts.iter().map(|pair| pair[side])));
    println!("  first frame: {small:.2?}, and {big:.2?} at ten times the size");
    report.figure(
        "growth of the first frame",
        big.div_duration_f64(small),
        Target::AtMost(1.25),
    );

    for args in [&["lessons"][..], &["check", "lessons"], &["report"]] {
        let [small, big] = best_of(
            5,
            [&mut || tutor(&usual, args), &mut || tutor(&large, args)],
        );
        println!("  {}: {small:.1?}, and {big:.1?}", args.join(" "));
        // Ten, with room for noise.
        report.figure("growth", big.div_duration_f64(small), Target::AtMost(11.0));
    }
}
