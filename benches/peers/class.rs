//! A class on one server: each pupil gives an answer a second, in lessons from all over the course.
//!
//! The peer is the least that an answer could cost: a request for a fixed file, and one write to the disk.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::http::{Browser, Server};
use crate::measure::{Report, Target, high_water_kilobytes, median, timed};

const ANSWERS_EACH: usize = 30;
const PAUSE: Duration = Duration::from_secs(1);

pub fn run(report: &mut Report) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let course = json_lines(program(folder.path()).args(["check", "--json"]));
    for pupils in [40, 400] {
        let data_dir = folder.path().join(pupils.to_string());
        let server = Server::for_class(program(&data_dir));
        let least = least_cost(&server, folder.path());
        let (logs, whole_time) = timed(|| teach(&server, pupils, &course));
        let megabytes = high_water_kilobytes(server.child.id()).unwrap_or(f64::NAN) / 1024.0;
        // Killed, so that only what is on the disk is counted.
        drop(server);

        let mut waits: Vec<Duration> = logs.iter().flat_map(|log| log.waits.clone()).collect();
        waits.sort();
        let milliseconds =
            |share: usize| waits[(waits.len() - 1) * share / 100].as_secs_f64() * 1000.0;
        println!(
            "  {pupils} pupils, {} answers in {:.0} s, {megabytes:.0} MB: median {:.1} ms ({:.1} times the peer), \
             95% within {:.1} ms, longest {:.0} ms",
            waits.len(),
            whole_time.as_secs_f64(),
            milliseconds(50),
            milliseconds(50) / (least.as_secs_f64() * 1000.0),
            milliseconds(95),
            milliseconds(100),
        );
        let lost: usize = logs.iter().map(|log| log.lost_answers(&data_dir)).sum();
        report.figure("answers lost", lost as f64, Target::AtMost(0.0));
        if pupils == 40 {
            report.figure(
                "ms for 95% of verdicts",
                milliseconds(95),
                Target::AtMost(100.0),
            );
        }
    }
}

fn program(data_dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    command.args(["--lang", "en", "--data-dir"]).arg(data_dir);
    command
}

fn json_lines(command: &mut Command) -> Vec<Value> {
    let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn least_cost(server: &Server, folder: &Path) -> Duration {
    let mut browser = server.stranger();
    let mut file = std::fs::File::create(folder.join("peer")).unwrap();
    let mut request_and_write = || {
        browser.get("/assets/0/screen.css");
        file.write_all(&[0; 4096]).unwrap();
        file.sync_all().unwrap();
    };
    median((0..200).map(|_| timed(&mut request_and_write).1))
}

fn teach(server: &Server, pupils: usize, course: &[Value]) -> Vec<PupilLog> {
    let all_in = &Barrier::new(pupils + 1);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for number in 0..pupils {
            let name = format!("Pupil {number}");
            let browser = server.pupil(&name);
            // The last few are left out as starts, so that nobody runs out of lessons.
            let first = number % 40 * (course.len() - 6) / 40;
            threads.push(scope.spawn(move || {
                all_in.wait();
                thread::sleep(PAUSE * number as u32 / pupils as u32);
                learn(name, browser, course, first)
            }));
        }
        // The teacher's page is open throughout, and refreshes as often as its script has it do.
        let mut teacher = server.owner();
        all_in.wait();
        while !threads.iter().all(|thread| thread.is_finished()) {
            assert_eq!(teacher.get("/teacher").status, 200);
            thread::sleep(Duration::from_secs(2));
        }
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

struct PupilLog {
    name: String,
    waits: Vec<Duration>,
    solved: usize,
    wrong: usize,
}

impl PupilLog {
    fn lost_answers(&self, data_dir: &Path) -> usize {
        let file = data_dir.with_extension(format!("{}.json", self.name));
        let mut export = program(data_dir);
        export
            .args(["--profile", &self.name, "profile", "export"])
            .arg(&file);
        assert!(export.output().unwrap().status.success());
        let exported: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        let attempts = exported["attempts"].as_array().unwrap();
        let stored = |outcome: &str| {
            attempts
                .iter()
                .filter(|it| it["outcome"] == outcome)
                .count()
        };
        self.solved.abs_diff(stored("passed")) + self.wrong.abs_diff(stored("wrong"))
    }
}

fn learn(name: String, mut browser: Browser, course: &[Value], first: usize) -> PupilLog {
    let mut log = PupilLog {
        name,
        waits: Vec::new(),
        solved: 0,
        wrong: 0,
    };
    let mut next_answer = Instant::now();
    for (index, lesson) in course.iter().enumerate().skip(first) {
        browser.choose("All lessons");
        browser.act("choose", &index.to_string());
        for step in lesson["steps"].as_array().unwrap() {
            let right = step["answer"].as_array().unwrap().iter();
            let mut lines: Vec<String> = right.map(|line| line.as_str().unwrap().into()).collect();
            if step["kind"] == "show" {
                browser.type_in("");
                continue;
            }
            let wrong = wrong_move(step);
            lines.splice(..0, wrong.clone());
            for line in lines {
                thread::sleep(next_answer.saturating_duration_since(Instant::now()));
                next_answer += PAUSE;
                log.waits.push(timed(|| browser.type_in(&line).status).1);
                log.wrong += usize::from(Some(line) == wrong);
                if browser.page.is("solved") {
                    log.solved += 1;
                    browser.type_in("");
                }
                if log.waits.len() == ANSWERS_EACH {
                    return log;
                }
            }
        }
        browser.act("command", "home");
    }
    log
}

/// A legal move that fails a task of one move. Explaining it takes a search, as a right one may not.
fn wrong_move(step: &Value) -> Option<String> {
    if step["kind"] != "move" || step["answer"].as_array()?.len() != 1 {
        return None;
    }
    let solutions = step["solutions"].as_array()?;
    let position = chess_tutor::notation::read_fen(step["fen"].as_str()?).ok()?;
    let mut moves = position.legal_moves().into_iter().map(|mv| mv.to_string());
    moves.find(|mv| !solutions.iter().any(|right| right == mv))
}
