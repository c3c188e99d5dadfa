//! A learner at the real program: every way of moving, resizing, and sitting idle.

use std::time::Duration;

use serde_json::Value;
use tempfile::tempdir;

use crate::pty::{TUTOR, Terminal, command};

fn json(data: &std::path::Path, arguments: &[&str], id: &str) -> Value {
    let mut command = std::process::Command::new(TUTOR);
    let output = command
        .args(arguments)
        .args(["--json", "--data-dir"])
        .arg(data)
        .output()
        .unwrap();
    let mut objects = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .map(Result::unwrap);
    objects.find(|object| object["id"] == id).unwrap()
}

#[test]
fn a_whole_lesson_is_learnt_and_remembered() {
    let data = tempdir().unwrap();
    let lesson = json(
        data.path(),
        &[
            "check",
            concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/rook.toml"),
        ],
        "rook",
    );
    let steps = lesson["steps"].as_array().unwrap();
    let mut terminal = Terminal::in_lesson(data.path());
    for (index, step) in steps.iter().enumerate() {
        terminal.expect(&format!(" {} of {}", index + 1, steps.len()));
        if step["kind"] != "show" {
            for line in step["answer"].as_array().unwrap() {
                terminal.send(&format!("{}\r", line.as_str().unwrap()));
            }
        }
        terminal.expect("Enter▌next");
        terminal.send("\r");
    }
    terminal.expect("Next lesson");
    terminal.send("\x03");
    terminal.process.wait_for_exit();
    let standing = json(data.path(), &["lessons"], "rook");
    assert!(
        standing["solved"] == standing["tasks"] && standing["solved"] != 0,
        "{standing}"
    );
}

#[test]
fn a_move_is_made_by_click_drag_arrows_paste_or_a_thai_keyboard() {
    let (press_b2, release_b2) = ("\x1b[<0;9;20M", "\x1b[<0;9;20m");
    for keys in [
        format!("{press_b2}{release_b2}\x1b[<0;9;5M\x1b[<0;9;5m"),
        format!("{press_b2}\x1b[<32;9;12M\x1b[<32;9;5M\x1b[<0;9;5m"),
        format!("\x1b[A\r{}\r", "\x1b[A".repeat(5)),
        "\x1b[200~b2b7\n\x1b[201~\r".into(),
        "\u{e34}/\u{e34}\u{e36}\r".into(),
    ] {
        let data = tempdir().unwrap();
        let mut terminal = Terminal::in_lesson(data.path());
        terminal.send(&keys);
        terminal.expect("✓ Right");
    }
}

#[test]
fn a_newcomer_has_a_piece_to_move_after_two_keys() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::start(command(TUTOR, &[], data.path()));
    terminal.expect("Suomi");
    terminal.send("\r\r");
    terminal.expect("Your move");
}

#[test]
fn the_thai_font_is_tested_the_first_time_that_thai_is_chosen() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::start(command(TUTOR, &[], data.path()));
    terminal.expect("Suomi");
    terminal.send("4\r");
    for words in ["กิก", "ตัวซ้าย", "left-hand", "Arundina"] {
        terminal.expect(words);
    }
    terminal.send("\rlanguage\r1\r");
    terminal.expect("Start learning");
    // If the page came again, it would not take the number of the home screen's first item.
    terminal.send("language\r4\r1\r");
    terminal.expect("Tab");
}

#[test]
fn resizing_keeps_the_typed_line() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::in_lesson(data.path());
    terminal.send("b2");
    terminal.expect("› b2");
    terminal.resize(30, 8);
    terminal.expect("too small");
    terminal.resize(120, 40);
    terminal.expect("› b2");
}

#[test]
fn an_idle_tutor_writes_nothing_and_never_wakes() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::in_lesson(data.path());
    terminal.send("b2b7\r");
    terminal.expect("✓ Right");
    terminal.drain(Duration::from_secs(1));
    let before = activity(terminal.process.id());
    assert_eq!(terminal.drain(Duration::from_millis(1200)), b"");
    assert_eq!(activity(terminal.process.id()), before);
    assert_eq!(before.is_empty(), cfg!(not(target_os = "linux")));
}

/// What each thread is doing and how often it has been scheduled, where the system tells.
fn activity(process: u32) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let status: String = threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("status")).ok())
        .collect();
    status
        .lines()
        .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
        .map(Into::into)
        .collect()
}

#[test]
fn a_shared_computer_asks_who_is_there_and_keeps_the_name_in_view() {
    let data = tempdir().unwrap();
    for name in ["Aino", "Ben"] {
        let mut command = std::process::Command::new(TUTOR);
        command.args(["learn", "rook", "--profile", name, "--data-dir"]);
        assert!(command.arg(data.path()).output().unwrap().status.success());
    }
    for (keys, name) in [("2\r", "Ben"), ("3\rCai\r", "Cai")] {
        let mut terminal = Terminal::start(command(
            TUTOR,
            &["learn", "rook", "--lang", "en"],
            data.path(),
        ));
        terminal.expect("Who is learning?");
        terminal.send(keys);
        terminal.wait_until("the name beside the title", |screen| {
            let contents = screen.contents();
            contents
                .lines()
                .any(|line| line.contains("The rook") && line.contains(name))
        });
    }
}
