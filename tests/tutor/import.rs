//! `new --from` and `learn FILE.pgn`.

use serde_json::Value;

use crate::support::{Output, Tutor, answers, strings};

const STUDY: &str = include_str!("../fixtures/study.pgn");
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
const FORK: &str = "r3k3/8/8/3N4/8/8/7P/6K1 w - -";

struct Imported {
    ran: Output,
    toml: String,
    /// As `check --json` gives them.
    steps: Vec<Value>,
}

/// Asserts that the lesson passes `check`.
#[track_caller]
fn import(contents: impl AsRef<[u8]>, options: &[&str]) -> Imported {
    let tutor = Tutor::new();
    tutor.write("source.txt", contents);
    let ran = tutor.run(&[&["new", "a.toml", "--from", "source.txt"], options].concat());
    assert_eq!(ran.code, 0, "{ran:?}");
    let toml = std::fs::read_to_string(tutor.path("a.toml")).unwrap();
    let checked = tutor.run(&["check", "a.toml", "--json"]);
    assert_eq!(checked.code, 0, "{toml}\n{checked:?}");
    let steps = checked.json()[0]["steps"].as_array().unwrap().clone();
    Imported { ran, toml, steps }
}

#[test]
fn a_study_becomes_a_tidy_lesson() {
    let imported = import(STUDY, &[]);
    insta::assert_snapshot!(imported.toml);
    assert!(
        imported
            .ran
            .err
            .contains("Chapter 3 (“Horde”) is left out.")
    );
}

#[test]
fn a_study_reads_alike_however_it_was_saved() {
    let expected = import(STUDY, &[]).toml;
    let windows = format!("\u{feff}{}", STUDY.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(windows, &[]).toml, expected);
    assert_eq!(import(utf16, &[]).toml, expected);
}

#[test]
fn a_study_can_be_learned_as_it_is_and_its_progress_is_kept() {
    let input = answers(&import(STUDY, &[]).steps);
    let tutor = Tutor::new();
    tutor.write("study.pgn", STUDY);
    tutor.type_in(&["learn", "study.pgn"], input).says(&[
        "Club night",
        "really pinned?",
        "Right!",
        "left its post",
        "Right!",
        "shuts the queen out",
    ]);
    tutor.run(&["report"]).says(&["Club night", "2"]);
}

#[test]
fn checking_a_study_says_how_to_make_a_lesson_of_it() {
    let tutor = Tutor::new();
    tutor.write("study.pgn", STUDY);
    let ran = tutor.run(&["check", "study.pgn"]);
    assert!(
        ran.code == 1 && ran.err.contains("--from study.pgn"),
        "{ran:?}"
    );
}

#[test]
fn a_threat_after_a_null_move_becomes_an_arrow() {
    let toml = import("1. e4 e5 2. Qh5 (2. -- Qh4 {Beware.}) *", &[]).toml;
    assert!(toml.contains("Beware.") && toml.contains("d8h4"), "{toml}");
}

#[test]
fn positions_become_tasks_and_the_rest_are_named() {
    let file = format!(
        "Mate them.\n{BACK_RANK}\n{FORK} 0 1\n\
         {FORK} bm Nc7+; am Nf6+; id \"One; two\"; c0 \"Look at both.\";\n\
         4k3/8/8/8/8/8/8/4K3 w - -\n8/8/8/8/8/8/9/8 w\n{FORK} bm Nc8;\n"
    );
    let Imported { ran, toml, steps } = import(file, &[]);
    let solutions: Vec<_> = steps
        .iter()
        .map(|step| strings(&step["solutions"]))
        .collect();
    assert_eq!(
        solutions,
        [vec!["a1a8"], vec!["d5c7"], vec!["d5c7"], vec![]]
    );
    for kept in [
        "say = \"Mate them.\"",
        "One; two. Look at both.",
        "(1. Nf6+?)",
    ] {
        assert!(toml.contains(kept), "{kept}: {toml}");
    }
    for named in [
        "Chapter 4 needs a look",
        "Chapter 5 is left out. Line 6",
        "Nc8",
    ] {
        assert!(ran.err.contains(named), "{named}: {}", ran.err);
    }
}

#[test]
fn puzzles_are_picked_by_theme_rating_and_count() {
    let file = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n\
        aaaaa,3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1,a1a7 d8d1,600,80,90,10,mateIn1\n\
        bbbbb,r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,80,90,10,fork\n";
    let ids = |options: &[&str]| -> Vec<Value> {
        let steps = import(file, options).steps;
        steps.iter().map(|step| step["id"].clone()).collect()
    };
    assert_eq!(ids(&[]), ["puzzle-aaaaa", "puzzle-bbbbb"]);
    assert_eq!(ids(&["--theme", "fork"]), ["puzzle-bbbbb"]);
    assert_eq!(ids(&["--rating", "1200", "--count", "1"]), ["puzzle-bbbbb"]);
    assert_eq!(
        strings(&import(file, &[]).steps[1]["answer"]),
        ["d5c7", "c7a8"]
    );
}

#[test]
fn what_does_not_fit_is_named_and_can_be_imported_next() {
    let games: String = (1..=203)
        .map(|n| format!("[Event \"G{n}\"]\n\n1. e4 *\n\n"))
        .collect();
    let first = import(&games, &[]);
    assert_eq!(first.steps.len(), 200);
    assert!(first.ran.err.contains("“G201”") && first.ran.err.contains("--skip 200"));
    assert_eq!(import(&games, &["--skip", "200"]).steps[0]["id"], "g201");
}

#[test]
fn long_comments_and_signs_that_mean_something_in_toml_are_kept() {
    let long = "word ".repeat(1000);
    let pgn = format!(
        "[FEN \"{FORK} 0 1\"]\n\n{{{long}end}} 1. Nc7+ {{a \"\"\" b \\n c}} Kd7 ; x }} y\n2. Nxa8 *"
    );
    let imported = import(pgn, &[]);
    assert_eq!(imported.toml.matches("word").count(), 1000);
    assert_eq!(imported.steps.last().unwrap()["kind"], "move");
    assert!(
        imported.toml.contains(r#"a \"\"\" b \\n c"#),
        "{}",
        imported.toml
    );
}

#[test]
fn the_letters_of_the_comments_are_named_only_when_they_are_certain() {
    let letters = |comment: &str, language: &str| {
        let toml = import(format!("1. Nf3 {{{comment}}} *"), &["--lang", language]).toml;
        toml.lines()
            .find_map(|line| line.strip_prefix("letters = ").map(String::from))
    };
    assert_eq!(letters("Nc3", "fi").as_deref(), Some("\"en\""));
    assert_eq!(letters("Rc3 Dd2", "fi").as_deref(), Some("\"fi\""));
    assert_eq!(letters("Rc3", "fi"), None);
    assert_eq!(letters("Rc3 Dd2", "en"), None);
}

#[test]
fn a_file_with_nothing_to_use_writes_no_lesson() {
    for (contents, options, cause) in [
        ("", &[][..], "No game, position or puzzle"),
        ("Dear parents,", &[], "Dear"),
        ("%PDF-1.4", &[], "text"),
        (
            "1. e4 *",
            &["--theme", "fork"],
            "not a file of Lichess puzzles",
        ),
    ] {
        let tutor = Tutor::new();
        tutor.write("b.pgn", contents);
        let ran = tutor.run(&[&["new", "a.toml", "--from", "b.pgn"], options].concat());
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
        assert!(!tutor.path("a.toml").exists());
    }
}
