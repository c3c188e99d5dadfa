//! Control characters in users' files and names never reach the terminal, as text or as JSON.

use crate::support::{Output, Tutor};

/// Escape, bell, delete, the one-byte escape, and a right-to-left override, between two words that must survive.
const RAW: &str = "from\x1b[2J\x07\x7f\u{9b}31m\u{202e}here";
/// The same as TOML, JSON and Fluent write it.
const ESCAPED: &str = r"from\u001b[2J\u0007\u007f\u009b31m\u202ehere";

#[track_caller]
fn assert_harmless(ran: &Output) {
    let said = format!("{}{}", ran.out, ran.err).replace("\r\n", "\n");
    let steers = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
    assert!(!said.contains(steers) && ran.code <= 2, "{ran:?}");
    if ran.out.starts_with('{') {
        assert!(!ran.out.contains("\\u00"), "{ran:?}");
    }
}

/// Each call shows the words, without what stood between them.
#[track_caller]
fn assert_shown_harmlessly(tutor: &Tutor, calls: &[&[&str]], input: &str) {
    for args in calls {
        let ran = tutor.type_in(args, input);
        assert_harmless(&ran);
        assert!(
            ran.out.contains("31m") || ran.err.contains("31m"),
            "{args:?}: {ran:?}"
        );
    }
}

#[test]
fn in_the_words_of_a_lesson() {
    let tutor = Tutor::new();
    let options = "options = [{ say = \"@\", why = \"@\" }, { say = \"@ too\", right = true }]";
    let lesson = format!(
        "format = 1\ntitle = \"@\"\nrecap = \"@\"\n[[step]]\nkind = 'choice'\nsay = \"@\"\nhint = \"@\"\ndone = \"@\"\n{options}"
    );
    tutor.write("data/lessons/a.toml", lesson.replace('@', ESCAPED));
    let calls: [&[&str]; 6] = [
        &["learn", "a"],
        &["check", "data"],
        &["lessons"],
        &["lessons", "--json"],
        &["report"],
        &["report", "--csv"],
    ];
    assert_shown_harmlessly(&tutor, &calls, "hint\n1\n2\n");
}

#[test]
fn in_the_mistakes_of_a_lesson() {
    let tutor = Tutor::new();
    let keys = [
        "id", "kind", "white", "fen", "goal", "history", "marks", "\"@\"",
    ];
    let steps = keys.map(|key| format!("say = 'a'\n{key} = \"@\"").replace('@', ESCAPED));
    for step in steps.into_iter().chain([
        format!("say = \"{RAW}\""),
        format!("{RAW} = 1"),
        format!("# {RAW}"),
    ]) {
        tutor.write("a.toml", format!("format = 1\n[[step]]\n{step}\n"));
        assert_shown_harmlessly(&tutor, &[&["check", "a.toml"]], "");
        assert_harmless(&tutor.run(&["check", "--json", "a.toml"]));
        assert_harmless(&tutor.run(&["learn", "a.toml"]));
    }
}

#[test]
fn in_the_name_of_a_file() {
    let tutor = Tutor::new();
    let [lesson, messages, missing] = ["lessons/@.toml", "locales/sv/@.ftl", "@/a.pgn"]
        .map(|path| format!("data/{}", path.replace('@', RAW)));
    tutor.write(&lesson, "format = 1\n[[step]]\ngoal = 'frok'");
    tutor.write(&messages, "miss-draw = {");
    let calls: [&[&str]; 12] = [
        &["check", &lesson],
        &["check", "--json", &lesson],
        &["check", &messages],
        &["check", "--json", &messages],
        &["learn", &lesson],
        &["lessons"],
        &["lessons", "--json"],
        &["learn", "rook", "--lang", "sv"],
        &["new", &lesson],
        &["replay", &missing],
        &["profile", "merge", &missing],
        &["learn", "rook", "--data-dir", &lesson],
    ];
    assert_shown_harmlessly(&tutor, &calls, "");
}

#[test]
fn in_a_translation() {
    let tutor = Tutor::new();
    let messages = [
        "language-name = @",
        "lesson-rook = @",
        "cli-about = @",
        "term-king = @",
        "miss-draw = @ { @",
    ];
    for words in [RAW.into(), format!("{{ \"{ESCAPED}\" }}")] {
        tutor.write(
            "data/locales/sv/a.ftl",
            messages.join("\n").replace('@', &words),
        );
        for args in [
            &["learn", "rook"][..],
            &["lessons", "--json"],
            &["--help"],
            &["glossary"],
            &["check", "data"],
        ] {
            assert_shown_harmlessly(&tutor, &[&[args, &["--lang", "sv"]].concat()], "");
        }
        for args in [
            &["glossary", "--json"][..],
            &["check", "--json", "data"],
            &["completions", "fish"],
            &["man"],
            &[],
        ] {
            assert_harmless(&tutor.run(&[args, &["--lang", "sv"]].concat()));
        }
    }
}

#[test]
fn in_a_profile() {
    let tutor = Tutor::new();
    let attempt = r#"{"sequence":1,"id":1,"at":1,"lesson":"@","step":"@","outcome":"wrong","answer":"@","reason":"@","cards":["@"]}"#;
    let export = |name: &str| {
        let rest =
            format!(r#""settings":{{"language":"@","outline:@":"@\n@"}},"attempts":[{attempt}]"#);
        format!(r#"{{"kind":"chess-tutor-profile","format":1,"name":"{name}",{rest}}}"#)
            .replace('@', ESCAPED)
    };
    tutor.write("named.json", export("@"));
    for args in [
        &["lessons", "--profile", RAW][..],
        &["profile", "rename", RAW],
        &["profile", "merge", "named.json"],
    ] {
        let ran = tutor.run(args);
        assert_harmless(&ran);
        assert_eq!(ran.code, 2, "{ran:?}");
    }
    tutor.write("filled.json", export("Aino"));
    tutor
        .run(&["profile", "merge", "filled.json"])
        .says(&["Aino"]);
    assert_shown_harmlessly(
        &tutor,
        &[
            &["report"],
            &["report", "--csv"],
            &["profile", "delete", RAW],
        ],
        "",
    );
}

#[test]
fn in_a_recorded_game() {
    let tutor = Tutor::new();
    let pgn = "[Event \"@\"]\n[White \"@\"]\n\n{@} 1. e4 {@} e5 ; @\n2. @ *\n\n[Variant \"@\"]\n\n*\n\n[FEN \"@\"]\n\n*\n";
    let pgn = pgn.replace('@', RAW);
    tutor.write("a.pgn", &pgn);
    assert_shown_harmlessly(
        &tutor,
        &[&["replay", "-"], &["replay", "--json", "-"]],
        &pgn,
    );
    assert_shown_harmlessly(&tutor, &[&["replay", "a.pgn"]], "1\n\n\n\n");
}
