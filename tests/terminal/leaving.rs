//! However the tutor ends or stops, the terminal is as it was.

use std::time::Duration;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::{TUTOR, Terminal, command};

#[test]
fn quitting_and_ctrl_c_give_the_terminal_back() {
    for keys in ["quit\r", "\x03", "e2\x03"] {
        let data = tempdir().unwrap();
        let mut terminal = Terminal::in_lesson(data.path());
        terminal.expect_taken_over();
        terminal.send(keys);
        assert!(terminal.process.wait_for_exit().success(), "{keys:?}");
        terminal.expect_given_back();
    }
}

#[test]
fn a_signal_gives_the_terminal_back_and_is_the_cause_of_the_end() {
    for signal in [
        Signal::INT,
        Signal::TERM,
        Signal::HUP,
        Signal::XCPU,
        Signal::USR1,
    ] {
        let data = tempdir().unwrap();
        let mut terminal = Terminal::in_lesson(data.path());
        terminal.process.signal(signal);
        assert!(
            terminal.process.wait_for_exit().signal().is_some(),
            "{signal:?}"
        );
        terminal.expect_given_back();
    }
}

#[test]
fn ctrl_z_stops_and_fg_brings_back_the_same_screen() {
    let data = tempdir().unwrap();
    let script = r#""$0" learn rook; echo stopped; read line; fg >/dev/null; echo "ended with $?""#;
    let mut terminal = Terminal::start(command(
        "/bin/sh",
        &["-m", "-c", script, TUTOR],
        data.path(),
    ));
    terminal.expect_taken_over();
    terminal.send("b2b");
    terminal.expect("› b2b");
    terminal.drain(Duration::from_millis(100));
    let symbols = |screen: &vt100::Screen| screen.contents().replace(' ', "");
    let before = symbols(terminal.screen());

    terminal.send("\x1a");
    terminal.expect("stopped");
    terminal.expect_given_back();
    terminal.send("\r");
    terminal.expect_taken_over();
    terminal.wait_until("the screen as it was", |screen| symbols(screen) == before);

    terminal.send("7\r");
    terminal.expect("✓");
    terminal.send("\x03");
    terminal.expect("ended with 0");
    terminal.expect_given_back();
}

#[test]
fn ctrl_z_with_no_shell_to_resume_it_does_not_hang() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::in_lesson(data.path());
    terminal.send("\x1a\r");
    terminal.expect("Your move");
    terminal.expect_taken_over();
}

#[test]
fn the_tutor_ends_when_its_terminal_vanishes_even_without_a_signal() {
    for gets_hangup in [true, false] {
        let data = tempdir().unwrap();
        let mut command = command(TUTOR, &["learn", "rook"], data.path());
        command.set_controlling_tty(gets_hangup);
        let mut terminal = Terminal::start(command);
        terminal.expect_taken_over();
        assert!(!terminal.vanish().wait_for_exit().success());
    }
}
