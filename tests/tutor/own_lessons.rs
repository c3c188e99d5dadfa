//! A teacher's lessons: in a folder, in the course, edited, and watched.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::Tutor;

/// Each step asks for the rook to go to the square that is its id.
fn lesson(title: &str, squares: &[&str]) -> String {
    let step = |to: &&str| {
        format!(
            "[[step]]\nid = '{to}'\nwhite = 'Ra1'\ngoal = {{ to = '{to}' }}\nsay = '{title} wants {to}.'\n"
        )
    };
    format!(
        "format = 1\ntitle = '{title}'\n{}",
        squares.iter().map(step).collect::<String>()
    )
}

#[test]
fn a_folder_runs_in_order_past_a_broken_lesson_and_resumes() {
    let tutor = Tutor::new();
    tutor.write("club/1-first.toml", lesson("First", &["a2"]));
    tutor.write(
        "club/2-broken.toml",
        "format = 1\n[[step]]\ngoal = 'casle'\n",
    );
    tutor.write("club/10-last.toml", lesson("Last", &["a3"]));
    tutor.type_in(&["learn", "club"], "a1a2\n\n").says(&[
        "First wants",
        "2-broken.toml:3",
        "Next lesson: Last",
        "Last wants",
    ]);
    assert!(tutor.run(&["learn", "club"]).out.starts_with("Last"));
}

#[test]
fn a_broken_file_is_a_no_with_its_line() {
    let tutor = Tutor::new();
    tutor.write("broken.toml", "format = 1\n[[step]]\ngoal = 'casle'\n");
    let output = tutor.run(&["learn", "broken.toml"]);
    assert!(
        output.code == 1 && output.err.contains("broken.toml:3"),
        "{output:?}"
    );
}

#[test]
fn a_lesson_in_the_data_folder_joins_the_course_without_colliding() {
    let tutor = Tutor::new();
    tutor.write("data/lessons/rook.toml", lesson("Ours", &["a2"]));
    tutor.write("data/lessons/broken.toml", "format = ");
    tutor.type_in(&["--lang", "en"], "2\n57\na1a2\n").says(&[
        "Your teacher's lessons",
        "57. Ours",
        "solved 1 of 1",
    ]);
    let listed = tutor.run(&["lessons", "--json"]).json();
    let solved =
        |id: &str| listed.iter().find(|lesson| lesson["id"] == id).unwrap()["solved"].as_u64();
    assert_eq!((solved("own/rook"), solved("rook")), (Some(1), Some(0)));
}

#[test]
fn editing_and_reordering_keep_progress() {
    let tutor = Tutor::new();
    tutor.write(
        "data/lessons/trip.toml",
        lesson("Trip", &["a2", "a3", "a4"]),
    );
    tutor.type_in(&["learn", "trip"], "a1a2\n");
    tutor.write(
        "data/lessons/trip.toml",
        lesson("Journey", &["a4", "a2", "b1", "a3"]),
    );
    tutor.run(&["lessons"]).says(&["Journey (1 of 4)"]);
    tutor
        .run(&["learn", "trip"])
        .says(&["Journey, 4 of 4", "wants a3"]);
}

#[test]
fn one_language_is_enough() {
    let tutor = Tutor::new();
    tutor.write("trip.toml", lesson("Trip", &["a2"]));
    let output = tutor.type_in(&["learn", "trip.toml", "--lang", "fi"], "a1b2\n");
    assert!(
        !output
            .says(&["Trip wants a2.", "Tavoite", "Torni"])
            .out
            .contains("rook")
    );
}

#[test]
fn a_watched_lesson_reloads_on_its_step_and_survives_a_mistake() {
    let tutor = Tutor::new();
    tutor.write("trip.toml", lesson("Trip", &["a2", "a3"]));
    let mut child = tutor
        .command(&["learn", "trip.toml", "--watch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut keys, mut lines) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let mut exchange = |typed: &str, awaited: &str| {
        writeln!(keys, "{typed}").unwrap();
        assert!(
            lines.any(|line| line.unwrap().contains(awaited)),
            "{awaited}"
        );
    };
    exchange("a1a2", "Trip wants a3");
    tutor.write("trip.toml", lesson("Journey", &["a3", "a2"]));
    exchange("board", "Journey, 1 of 2");
    tutor.write("trip.toml", "format = 1\n[[step]]\ngoal = 'casle'\n");
    exchange("a1b2", "trip.toml:3");
    exchange("a1a3\nquit", "Right!");
    assert!(child.wait().unwrap().success());
}
