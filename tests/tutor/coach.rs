//! `explain --coach`: what the coach says of a legal move.

use serde_json::{Value, json};

use crate::support::Tutor;

fn coach(language: &str, fen: &str, mv: &str) -> Value {
    let args = [
        "explain", "--coach", "--json", "--lang", language, "--fen", fen, mv,
    ];
    Tutor::new().run(&args).json()[0]["coach"].clone()
}

const FORK: &str = "r7/3k3p/8/3N4/8/8/7P/6K1 b";

/// A position, a mistake in it, its chief motif, and words of its explanation.
const MISTAKES: [[&str; 4]; 13] = [
    [
        "1n4k1/5ppp/8/8/8/7P/5PP1/R5K1 b",
        "Na6",
        "hanging-piece",
        "your knight on a6. Nothing guards it.",
    ],
    [
        "3r2k1/5ppp/2p5/8/8/1B5P/P4PP1/6K1 b",
        "Rd5",
        "bad-trade",
        "You lose the rook and get only a bishop",
    ],
    [FORK, "Ke8", "fork", "fork your king and rook"],
    [
        "4q3/7p/8/5k2/8/8/5K1P/R7 b",
        "Ke5",
        "skewer",
        "Behind it stands your queen on e8.",
    ],
    [
        "4k3/7p/8/3q4/8/8/5K1P/R7 b",
        "Qe5",
        "pin",
        "pin your queen on e5",
    ],
    [
        "2q3k1/5ppp/8/8/8/3B3P/5PP1/3R2K1 b",
        "Qd8",
        "discovered-attack",
        "the rook on d1 attacks your queen",
    ],
    [
        "2q1k3/1p2pppp/p7/8/2B5/8/PP3PPP/3Q2K1 b",
        "Qd8",
        "remove-defender",
        "no longer guards your queen",
    ],
    [
        "6k1/5pp1/5p1p/8/5n2/4B2P/5PP1/6K1 b",
        "Nh5",
        "trapped-piece",
        "trap your knight on h5",
    ],
    [
        "8/3k3p/8/P7/8/8/7P/7K b",
        "Ke6",
        "promotion",
        "The pawn cannot be stopped.",
    ],
    [
        "4r1k1/5ppp/8/8/8/7P/5PP1/R5K1 b",
        "Re2",
        "back-rank-mate",
        "shut your king in",
    ],
    [
        "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq",
        "g4",
        "mate",
        "go to h4 and checkmate you",
    ],
    [
        "7k/8/5K2/8/8/8/8/6Q1 w",
        "Qg6",
        "stalemate",
        "gives stalemate",
    ],
    [
        "r3k3/7p/8/3N4/8/8/7P/6K1 w",
        "h3",
        "fork",
        "Your knight could jump to c7",
    ],
];

#[test]
fn a_fork_is_told_by_its_pieces() {
    let mut told = coach("en", FORK, "Ke8");
    let better = told.as_object_mut().unwrap().remove("better").unwrap();
    assert_eq!(
        told,
        json!({
            "kind": "allows", "motifs": ["fork"], "points": 5, "mate": null, "line": ["d5c7", "e8d7", "c7a8"], "lesson": "fork",
            "text": "That lets the knight jump to c7 and fork your king and rook. After the check you lose the rook.",
        })
    );
    assert_eq!(coach("en", FORK, better.as_str().unwrap()), Value::Null);
}

#[test]
fn each_motif_is_named_in_each_language_and_has_a_lesson() {
    let lessons = Tutor::new().run(&["lessons", "--json"]).json();
    for [fen, mv, motif, words] in MISTAKES {
        let english = coach("en", fen, mv);
        assert_eq!(english["motifs"][0], motif, "{fen}: {english}");
        assert!(
            english["text"].as_str().unwrap().contains(words),
            "{english}"
        );
        assert!(
            lessons.iter().any(|it| it["id"] == english["lesson"]),
            "{english}"
        );
        for language in ["fi", "eo", "th"] {
            // In these notations N and Q are other pieces or none, so the squares are given.
            let played = Tutor::new()
                .run(&["explain", "--json", "--fen", fen, mv])
                .json();
            let told = coach(language, fen, played[0]["move"].as_str().unwrap());
            let text = told["text"].as_str().unwrap();
            assert!(
                !text.contains(['{', '$']) && !text.contains(" the "),
                "{text}"
            );
        }
    }
}

#[test]
fn a_sound_move_and_an_illegal_one_have_no_mistake() {
    assert_eq!(coach("en", FORK, "Rh8"), Value::Null);
    assert_eq!(coach("en", FORK, "Kc7"), Value::Null);
    let without = Tutor::new().run(&["explain", "--json", "e4"]).json();
    assert!(without[0].get("coach").is_none());
}

#[test]
fn legals_sacrifice_is_safe_and_wins_a_pawn() {
    for goal in ["safe", "wins=1"] {
        let moves = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5";
        let report = Tutor::new()
            .run(&["explain", "--json", "--coach", "--goal", goal, moves])
            .json();
        assert_eq!(
            (&report[0]["goal"]["met"], &report[0]["coach"]),
            (&json!(true), &Value::Null)
        );
    }
}

#[test]
fn a_loss_that_comes_out_of_trades_is_told_as_that() {
    let fen = "4rk2/p3qppp/8/7Q/8/3B3P/P4PP1/6K1 w";
    let text = coach("en", fen, "Qe2")["text"].as_str().unwrap().to_owned();
    assert!(
        text.ends_with("After the trades you have lost a bishop."),
        "{text}"
    );
}

#[test]
fn a_move_that_threatens_nothing_still_has_a_sound_refutation() {
    let fen = "8/2R3N1/7p/1r6/6pk/8/6PK/8 b - - 1 51";
    let args = ["explain", "--json", "--fen", fen, "--goal", "wins=2", "Rd5"];
    let report = Tutor::new().run(&args).json();
    let reply = report[0]["goal"]["refutation"][0].as_str().unwrap();
    assert_eq!(
        coach("en", "8/2R3N1/7p/3r4/6pk/8/6PK/8 w", reply),
        Value::Null
    );
}
