//! Runs the binary in a folder of its own, with no language in its environment.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const LANGUAGES: [&str; 4] = ["en", "fi", "eo", "th"];

pub struct Tutor {
    home: TempDir,
}

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Tutor {
    pub fn new() -> Tutor {
        Tutor {
            home: TempDir::new().unwrap(),
        }
    }

    /// A path in the folder where the binary runs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn data_dir(&self) -> PathBuf {
        self.path("data")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
        for name in ["LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_CTYPE"] {
            command.env_remove(name);
        }
        command
            .args(args)
            .current_dir(self.home.path())
            .env("CHESS_TUTOR_DATA_DIR", self.data_dir());
        command
    }

    pub fn run(&self, args: &[&str]) -> Output {
        self.type_in(args, "")
    }

    pub fn type_in(&self, args: &[&str], input: impl AsRef<[u8]>) -> Output {
        finish(self.command(args), input.as_ref())
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let done = std::thread::scope(|scope| {
        // The program may quit before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Output {
        code: done.status.code().unwrap_or(-1),
        out: text(done.stdout),
        err: text(done.stderr),
    }
}

impl Output {
    /// One object for each line.
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {self:?}")))
            .collect()
    }

    /// Asserts that the standard output holds these parts, in this order.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Output {
        let mut rest = self.out.as_str();
        for part in parts {
            rest = rest
                .split_once(part)
                .unwrap_or_else(|| panic!("no {part:?} in its place in:\n{}{}", self.out, self.err))
                .1;
        }
        self
    }
}

/// The strings of a JSON list.
pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .collect()
}

/// The `answer` lines of steps or drills, as input for plain mode.
pub fn answers<'a>(steps: impl IntoIterator<Item = &'a Value>) -> String {
    steps
        .into_iter()
        .flat_map(|step| strings(&step["answer"]))
        .map(|line| format!("{line}\n"))
        .collect()
}

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// A program from Debian's packages, some of which install outside the usual PATH.
pub fn debian_program(name: &str) -> Command {
    let game = Path::new("/usr/games").join(name);
    Command::new(if game.exists() { game } else { name.into() })
}

/// A lesson of two mates in one, after a step to read. The first is `Ra8#`, and the second is by the
/// rook on `second_rook`.
pub fn mates(title: &str, second_rook: &str) -> String {
    format!(
        "format = 1\ntitle = '{title}'\n\
         [[step]]\nwhite = 'Kg1'\nsay = 'Welcome.'\n\
         [[step]]\nwhite = 'Kg1 Ra1'\nblack = 'Kg8 f7 g7 h7'\ngoal = 'checkmate'\nsay = 'Use the back rank.'\n\
         [[step]]\nid = 'second'\nwhite = 'Kh1 R{second_rook}'\nblack = 'Kg8 f7 g7 h7'\ngoal = 'checkmate'\n"
    )
}
