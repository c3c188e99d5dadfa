//! `explain`: verdicts, reasons, goals and their JSON.

use serde_json::{Value, json};

use crate::support::{LANGUAGES, Tutor, project_file, strings};

fn explain(args: &[&str]) -> Value {
    let output = Tutor::new().run(&[&["explain", "--json"], args].concat());
    let mut answer = output.json().remove(0);
    answer["exit"] = json!(output.code);
    answer
}

fn holds(key: &str, want: &Value, answer: &Value) -> bool {
    let sorted = |list| {
        let mut list = strings(list);
        list.sort_unstable();
        list
    };
    match key {
        "squares" => strings(want)
            .iter()
            .all(|square| strings(&answer[key]).contains(square)),
        "text_has" => strings(want).iter().all(|part| {
            answer["text"]
                .as_str()
                .unwrap()
                .to_lowercase()
                .contains(&part.to_lowercase())
        }),
        "met" => answer["goal"]["met"] == *want,
        "reply" => want
            .as_array()
            .unwrap()
            .contains(&answer["goal"]["refutation"][0]),
        _ if want.is_array() => answer[key].is_array() && sorted(&answer[key]) == sorted(want),
        _ => answer[key] == *want,
    }
}

#[test]
fn every_recorded_case_holds() {
    let cases = std::fs::read_to_string(project_file("tests/fixtures/moves.jsonl")).unwrap();
    assert!(cases.lines().count() >= 120);
    for case in cases
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        let answer = explain(&strings(&case["args"]));
        for (key, want) in case["expect"].as_object().unwrap() {
            assert!(
                holds(key, want, &answer),
                "{}: wanted {key} {want}, got {answer}",
                case["name"]
            );
        }
    }
}

#[test]
fn each_goal_takes_a_right_move_and_says_what_a_wrong_one_missed() {
    let checked = "4k3/8/8/8/1b6/P7/8/1N2K3 w - - 0 1";
    let table = [
        (
            "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
            "castle=long",
            "O-O-O",
            "O-O",
            "castling short",
        ),
        (
            "8/P7/7k/8/8/8/7P/4K3 w - - 0 1",
            "promote=knight",
            "a8=N",
            "a8=Q",
            "asks for a knight",
        ),
        (
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1",
            "en-passant",
            "exd6",
            "e6",
            "Going straight ahead to e6",
        ),
        (checked, "escape=capture", "axb4", "Nc3", "by blocking"),
        (checked, "escape=block", "Nd2", "Ke2", "by moving the king"),
        (
            checked,
            "escape=king",
            "Kf1",
            "axb4",
            "by taking the attacker",
        ),
        (
            "4k3/8/8/8/4N3/8/7P/4RK2 w - - 0 1",
            "double-check",
            "Nf6",
            "Nc3",
            "two pieces",
        ),
        (
            "4k3/8/8/8/8/8/7P/R4K2 w - - 0 1",
            "check",
            "Re1",
            "Ra7",
            "not check",
        ),
        (
            "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1",
            "checkmate",
            "Qf8",
            "Qf7",
            "Stalemate",
        ),
        (
            "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1",
            "stalemate",
            "Qf7",
            "Qf6",
            "in check",
        ),
        (
            "6k1/5ppp/8/2b5/8/8/1R6/R6K w - - 0 1",
            "check",
            "Ra8",
            "Rb7",
            "not check",
        ),
        (
            "4q3/8/8/4k3/8/8/7P/R5K1 w - - 0 1",
            "skewer",
            "Re1",
            "Ra5",
            "no enemy piece is next in line behind it",
        ),
        (
            "4k3/8/8/3p4/2B5/8/7P/4K3 w - - 0 1",
            "safe",
            "Bb3",
            "h3",
            "can take your bishop on c4. Nothing guards it.",
        ),
        (
            "4k3/8/8/8/8/8/4P3/R3K3 w - - 99 80",
            "draw",
            "Ra2",
            "e3",
            "No draw can be claimed yet",
        ),
    ];
    for (fen, goal, right, wrong, why) in table {
        assert_eq!(
            explain(&["--fen", fen, "--goal", goal, right])["goal"],
            json!({"met": true, "refutation": []}),
            "{goal}"
        );
        let missed = explain(&["--fen", fen, "--goal", goal, wrong]);
        assert_eq!(
            (&missed["goal"]["met"], &missed["exit"]),
            (&json!(false), &json!(1)),
            "{goal}"
        );
        assert!(missed["text"].as_str().unwrap().contains(why), "{missed}");
    }
}

#[test]
fn a_refutation_is_told_in_words() {
    let missed = explain(&[
        "--fen",
        "6k1/5ppp/8/2b5/8/8/8/R6K w - - 0 1",
        "--goal",
        "checkmate",
        "Ra8",
    ]);
    assert!(
        missed["text"]
            .as_str()
            .unwrap()
            .contains("Check, but not mate: the bishop from c5 can block on f8.")
    );
}

#[test]
fn with_no_move_the_position_is_explained() {
    let answer = explain(&["--fen", "7k/5Q2/6K1/8/8/8/8/8 b"]);
    assert_eq!(
        (answer.get("verdict"), &answer["status"], &answer["exit"]),
        (None, &json!("stalemate"), &json!(0))
    );
}

#[test]
fn the_first_move_that_fails_is_explained_in_the_position_before_it() {
    let answer = explain(&["1. e4 e5 2. Ke3", "Nc6"]);
    assert_eq!(answer["reason"], "wrong-shape");
    assert_eq!(
        answer["fen"],
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    );
}

#[test]
fn a_bad_fen_gets_all_its_faults_in_every_language() {
    let faults = LANGUAGES.map(|lang| {
        let output = Tutor::new().run(&[
            "explain",
            "--lang",
            lang,
            "--fen",
            "P3k2k/8/8/8/8/8/8/4K3 x K - 0 1",
        ]);
        assert_eq!(
            (output.code, output.err.lines().count()),
            (2, 4),
            "{output:?}"
        );
        output.err
    });
    assert!(
        faults[1..]
            .iter()
            .all(|translated| *translated != faults[0])
    );
}

#[test]
fn it_leaves_the_stored_progress_alone() {
    let tutor = Tutor::new();
    for args in [
        &["explain", "e4"][..],
        &["check", "--help"],
        &["glossary", "rook"],
        &["replay", "--json", "-"],
        &["--help"],
    ] {
        tutor.run(args);
        assert!(!tutor.data_dir().exists(), "{args:?}");
    }
}

#[test]
fn a_refusal_meets_the_likely_misunderstanding() {
    let table = [
        (
            "4k3/4n3/8/8/2K5/8/8/4R3 w",
            "Kd5",
            "a pinned piece still attacks",
        ),
        (
            "4k3/8/8/8/8/8/8/R3K3 w Q",
            "e1b1",
            "exactly two when he castles",
        ),
        ("8/8/8/8/8/8/8/R7 w", "a5", "type both squares"),
    ];
    for (fen, attempt, words) in table {
        Tutor::new()
            .run(&["explain", "--fen", fen, attempt])
            .says(&[words]);
    }
}
