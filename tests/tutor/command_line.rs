//! Help, errors, pipes and the files for packagers.

use std::io::Read;
use std::process::Stdio;

use crate::support::{LANGUAGES, Tutor};

const SUBCOMMANDS: [&str; 14] = [
    "learn",
    "lessons",
    "practice",
    "play",
    "replay",
    "explain",
    "glossary",
    "new",
    "check",
    "translate",
    "report",
    "profile",
    "completions",
    "man",
];

#[test]
fn help_is_in_the_users_language() {
    let tutor = Tutor::new();
    tutor.run(&["--help"]).says(&SUBCOMMANDS);
    for lang in &LANGUAGES[1..] {
        for subcommand in SUBCOMMANDS {
            let help = tutor.run(&[subcommand, "--help", "--lang", lang]);
            assert_eq!(help.code, 0);
            for english in [
                "Usage",
                "Options",
                "Arguments",
                "Print ",
                "possible values",
                "default",
                " the ",
            ] {
                assert!(!help.out.contains(english), "{english:?} in {}", help.out);
            }
        }
    }
}

#[test]
fn a_mistaken_call_names_its_cause_in_every_language() {
    let calls: [(&[&str], &str); 7] = [
        (&["lern"], "learn"),
        (&["lessons", "--jsno"], "--json"),
        (&["explain", "--fen"], "--fen"),
        (&["--letters", "xx"], "figurine"),
        (&["explain", "--goal", "casle", "e4"], "castle"),
        (&["learn", "rok"], "rook"),
        (&["learn", "missing.toml"], "missing.toml"),
    ];
    for (args, named) in calls {
        let errors = LANGUAGES.map(|lang| {
            let output = Tutor::new().run(&[&["--lang", lang], args].concat());
            assert!(output.code == 2 && output.err.contains(named), "{output:?}");
            output.err
        });
        assert!(
            errors[1..]
                .iter()
                .all(|translated| *translated != errors[0]),
            "{errors:?}"
        );
    }
}

#[test]
fn an_unknown_language_is_refused() {
    let output = Tutor::new().run(&["lessons", "--lang", "xx"]);
    assert!(
        output.code == 2 && output.err.contains("en, fi, eo or th"),
        "{output:?}"
    );
}

#[test]
fn a_command_without_json_refuses_the_option() {
    let calls = [
        "",
        "learn",
        "play",
        "new a.toml",
        "translate sv",
        "assign",
        "profile list",
        "completions zsh",
        "man",
    ];
    for call in calls {
        let output = Tutor::new().run(
            &call
                .split_whitespace()
                .chain(["--json"])
                .collect::<Vec<_>>(),
        );
        assert!(
            output.code == 2 && output.out.is_empty() && output.err.contains("no JSON"),
            "{call}: {output:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_whose_name_is_not_unicode_is_used_as_it_is() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let tutor = Tutor::new();
    assert!(
        tutor
            .command(&["lessons"])
            .arg(OsStr::from_bytes(b"--data-dir=p\xe4iv\xe4"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(
        tutor
            .path("")
            .join(OsStr::from_bytes(b"p\xe4iv\xe4/progress.db"))
            .exists()
    );
}

#[test]
#[cfg(unix)]
fn a_suggested_command_can_be_pasted_into_a_shell() {
    let tutor = Tutor::new();
    for name in [
        "club night.toml",
        "Aino's $5 `x` \"y\" {a,b}!.toml",
        "-a.toml",
    ] {
        let written = tutor.run(&["new", "--", name]).out;
        let path = written
            .lines()
            .find_map(|line| line.strip_prefix("  chess-tutor check "))
            .unwrap();
        let checked =
            crate::shell::in_shell(&tutor, &format!("set -- \"$@\" {path};"), &["check"], "");
        assert_eq!(checked.code, 0, "{path}: {checked:?}");
    }
}

#[test]
fn typed_control_characters_never_come_back() {
    let tutor = Tutor::new();
    let outputs = [
        tutor.run(&["explain", "\u{1b}[2Je4"]),
        tutor.run(&["\u{1b}]0;title\u{7}"]),
        tutor.run(&["lessons", "--profile", "a\u{1b}[31m"]),
        tutor.type_in(&["learn", "rook"], b"\n\x1b[2J\xff\x9b\n"),
    ];
    for output in outputs {
        let all = output.out + &output.err;
        assert!(
            !all.is_empty() && all.chars().all(|c| c == '\n' || !c.is_control()),
            "{all:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let tutor = Tutor::new();
    for args in [&["lessons"][..], &["man"], &["learn"], &["check", "--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = tutor
            .command(args)
            .stdin(Stdio::null())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut errors = String::new();
        child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        assert_eq!(
            (child.wait().unwrap().code(), errors.as_str()),
            (Some(0), ""),
            "{args:?}"
        );
    }
}

#[test]
fn packagers_get_a_version_completions_and_a_manual_page() {
    let tutor = Tutor::new();
    assert_eq!(
        tutor.run(&["--version"]).out,
        format!("chess-tutor {}\n", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        tutor
            .run(&["completions", shell])
            .says(&["chess-tutor"])
            .says(&["explain"]);
    }
    tutor.run(&["man"]).says(&[
        ".TH",
        "data\\-dir",
        "chess-tutor explain",
        "fen",
        "chess-tutor profile delete",
        "yes",
    ]);
}
