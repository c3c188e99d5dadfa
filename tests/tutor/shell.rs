//! Runs the binary under the limits that a shell can set.

use std::process::Command;

use crate::support::{Output, Tutor, finish};

/// `script` ends where the program's name and arguments are to follow.
pub fn in_shell(tutor: &Tutor, script: &str, args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let inner = tutor.command(args);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("{script} \"$@\""), "sh"])
        .arg(inner.get_program())
        .args(args);
    for (name, value) in inner.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell.current_dir(tutor.path(""));
    finish(shell, input.as_ref())
}

/// Past 256 MB of memory or so many seconds of processor time, the system ends the program.
pub fn caps(seconds: u32) -> String {
    format!("ulimit -v 262144; ulimit -t {seconds};")
}
