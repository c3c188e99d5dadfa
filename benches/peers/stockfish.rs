//! A running Stockfish, spoken to in UCI.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    pub fn start(program: &Path) -> Stockfish {
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Stockfish {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
        }
    }

    /// Sends commands and reads up to the line that starts with `last`.
    pub fn ask(&mut self, commands: &str, last: &str) {
        self.process
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{commands}\n").as_bytes())
            .unwrap();
        (&mut self.output)
            .lines()
            .map(Result::unwrap)
            .find(|line| line.starts_with(last))
            .expect("Stockfish quit");
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Waiting closes its input, at which it quits.
        let _ = self.process.wait();
    }
}
