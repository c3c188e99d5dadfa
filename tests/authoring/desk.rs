//! A scratch folder to write files in and run the program from.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value as Json;
use tempfile::TempDir;

pub const LANGUAGES: [&str; 4] = ["en", "fi", "eo", "th"];

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Desk {
        let desk = Desk::new();
        desk.write(name, contents);
        desk
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The arguments are split at spaces. The data folder is `data`.
    pub fn run(&self, arguments: &str) -> Ran {
        self.run_typing(arguments, "")
    }

    pub fn run_typing(&self, arguments: &str, input: &str) -> Ran {
        self.write("input", input);
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
        for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
            command.env_remove(variable);
        }
        command
            .env("LANG", "C")
            .env("CHESS_TUTOR_DATA_DIR", self.0.path().join("data"));
        command.stdin(Stdio::from(
            fs::File::open(self.0.path().join("input")).unwrap(),
        ));
        let output = command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Ran {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Ran {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no {words:?} in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    pub fn objects(&self) -> Vec<Json> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Each error of the first object, as `line:column text`.
    pub fn errors(&self) -> Vec<String> {
        let brief = |error: &Json| {
            format!(
                "{}:{} {}",
                error["line"],
                error["column"],
                error["text"].as_str().unwrap()
            )
        };
        self.objects()[0]["errors"]
            .as_array()
            .unwrap()
            .iter()
            .map(brief)
            .collect()
    }
}
