//! A terminal for the tutor to run in, and an emulator that reads its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Screen};

pub const TUTOR: &str = env!("CARGO_BIN_EXE_chess-tutor");
/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A command that knows nothing of the user's own language, colours or progress.
pub fn command(program: &str, arguments: &[&str], data: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("CHESS_TUTOR_DATA_DIR", data);
    command.cwd(data);
    command
}

/// Ends the child when a test fails.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let start = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(start.elapsed() < TIMEOUT, "the program is still running");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
        }
    }
}

pub struct Terminal {
    pub process: Process,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    original_termios: String,
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Terminal {
        let pty = native_pty_system()
            .openpty(PtySize {
                cols: 80,
                rows: 24,
                ..PtySize::default()
            })
            .unwrap();
        let original_termios = format!("{:?}", pty.master.get_termios());
        let process = Process(pty.slave.spawn_command(command).unwrap());
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let keyboard = pty.master.take_writer().unwrap();
        Terminal {
            process,
            master: pty.master,
            keyboard,
            output,
            parser: vt100::Parser::default(),
            original_termios,
        }
    }

    /// The first step of the rook's lesson, in English.
    pub fn in_lesson(data: &Path) -> Terminal {
        let mut terminal = Terminal::start(command(TUTOR, &["learn", "rook"], data));
        terminal.expect("Esc");
        terminal
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                cols,
                rows,
                ..PtySize::default()
            })
            .unwrap();
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self.screen()) {
            match self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!(
                    "never saw {what}; the screen is\n{}",
                    self.screen().contents()
                ),
            }
        }
    }

    pub fn expect(&mut self, words: &str) {
        self.wait_until(words, |screen| screen.contents().contains(words));
    }

    /// All that the program writes until it has been silent for `quiet`.
    pub fn drain(&mut self, quiet: Duration) -> Vec<u8> {
        let mut all = Vec::new();
        let start = Instant::now();
        while let Ok(bytes) = self.output.recv_timeout(quiet) {
            assert!(start.elapsed() < TIMEOUT, "the program never falls silent");
            all.extend(bytes);
        }
        self.parser.process(&all);
        all
    }

    fn has_original_termios(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.original_termios
    }

    pub fn expect_taken_over(&mut self) {
        self.wait_until("the tutor's screen", |screen| {
            screen.alternate_screen() && screen.contents().contains("Esc")
        });
        assert!(self.screen().bracketed_paste() && !self.has_original_termios());
        assert_ne!(self.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    }

    pub fn expect_given_back(&mut self) {
        self.wait_until("the shell's screen", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor()
        });
        assert!(!self.screen().bracketed_paste() && self.has_original_termios());
        assert_eq!(self.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    }

    /// Closes the terminal, as when the user closes its window.
    pub fn vanish(mut self) -> Process {
        // The reading thread lets go of its end when it next has something to pass on.
        drop(self.output);
        self.keyboard.write_all(b"x").unwrap();
        self.process
    }
}
