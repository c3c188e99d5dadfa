//! The tutor has no way to panic on demand, so this test runs itself in a pseudo-terminal and
//! panics there.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::buffer::Buffer;

use crate::ui::terminal::output::ScreenFrame;
use crate::ui::terminal::tty::Tty;

const INSIDE: &str = "CHESS_TUTOR_TEST_PANIC";

#[test]
fn a_panic_gives_the_terminal_back_before_its_message() {
    if std::env::var_os(INSIDE).is_some() {
        let tty = Tty::open(ScreenFrame {
            cells: Buffer::default(),
            caret: None,
        })
        .unwrap();
        // Only the hook may restore it, as when a panic aborts or comes from another thread.
        std::mem::forget(tty);
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
    command.env(INSIDE, "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    pty.master
        .try_clone_reader()
        .unwrap()
        .read_to_string(&mut output)
        .unwrap();
    assert!(!child.wait().unwrap().success());

    let before_message = &output[..output.find("on purpose").unwrap()];
    assert!(before_message.contains("\x1b[?1049h"));
    let mut parser = vt100::Parser::default();
    parser.process(before_message.as_bytes());
    let screen = parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.master.get_termios(), modes);
}
