//! Plain mode, for someone who cannot see the board.

use crate::support::{LANGUAGES, Tutor};

fn play(options: &[&str], input: &str) -> String {
    let args = [&["play", "--two-players", "--quiet"], options].concat();
    Tutor::new().type_in(&args, input).out
}

#[test]
fn each_question_gets_its_answer_and_changes_nothing() {
    let opening = "e4\nd5\nBb5\n";
    let before = play(&[], opening);
    for (question, answer) in [
        (
            "? c7",
            "c7, a dark square: black pawn.\nThe piece can go to: c6.\n",
        ),
        (
            "?G8",
            "g8, a light square: black knight.\nThe piece has no legal move.\n",
        ),
        (
            "? b5",
            "b5, a light square: white bishop.\nThe piece can go to: f1, e2, d3, a4, c4, a6, c6 and d7.\n",
        ),
        ("? d4", "d4, a dark square: empty.\n"),
        (
            "? e",
            "File e: white king on e1, white pawn on e4, black pawn on e7 and black king on e8.\n",
        ),
        ("? 5", "Rank 5: white bishop on b5 and black pawn on d5.\n"),
        ("? 3", "Rank 3: empty.\n"),
        (
            "? knights",
            "White: knights on b1 and g1.\nBlack: knights on b8 and g8.\n",
        ),
        ("? black queen", "Black: queen on d8.\n"),
        ("? last", "Move 2: The white bishop goes from f1 to b5.\n"),
        ("? clock", "There is no clock here.\n"),
    ] {
        assert_eq!(
            play(&[], &format!("{opening}{question}\n")),
            format!("{before}{answer}")
        );
    }
}

#[test]
fn every_question_in_the_help_is_understood_in_its_language() {
    let quoted = regex::Regex::new(r#"[“”](\? [^”]+)”"#).unwrap();
    for language in LANGUAGES {
        let help = play(&["--lang", language], "? zzz\n");
        let questions: Vec<_> = quoted
            .captures_iter(&help)
            .map(|found| found[1].to_owned())
            .collect();
        assert_eq!(questions.len(), 8, "{help}");
        let answers = play(&["--lang", language], &questions.join("\n"));
        assert!(!answers.contains('?'), "{answers}");
    }
    assert!(play(&["--lang", "fi"], "? knight\n").ends_with("Musta: ratsut ruuduissa b8 ja g8.\n"));
}

#[test]
fn the_clocks_are_told_once_when_asked_for() {
    let out = play(&["--clock", "600+0"], "? clock\n");
    assert_eq!(out.matches("White to move").count(), 2, "{out}");
}

#[test]
fn a_game_is_told_in_words_and_its_notation_only_on_request() {
    assert!(!play(&[], "Nf3\nNf6\n").contains("Nf"));
    assert!(play(&[], "Nf3\nNf6\nsheet\n").ends_with("1.  Nf3  Nf6\n"));
    assert!(play(&[], "Nf3\nNf6\n? moves\n").ends_with(
        "Move 1: The white knight goes from g1 to f3.\nMove 1: The black knight goes from g8 to f6.\n"
    ));
}

fn learn(steps: &str, input: &str) -> String {
    let tutor = Tutor::new();
    tutor.write("own.toml", format!("format = 1\n{steps}"));
    tutor.type_in(&["learn", "own.toml"], input).out
}

#[test]
fn task_repeats_the_task_the_goal_and_the_turn() {
    let step = "[[step]]\nwhite = 'Ra1'\nsay = 'Go north.'\ngoal = { to = 'a8' }";
    let opening = learn(step, "");
    let repeated = learn(step, "task\n").split_off(opening.len());
    for part in ["Go north.", "White to move", "a8"] {
        assert!(repeated.contains(part), "{repeated}");
    }
    assert!(!repeated.contains("rook on a1"), "{repeated}");
}

#[test]
fn a_question_does_not_give_away_the_squares_that_a_task_asks_for() {
    let step = "[[step]]\nkind = 'squares'\nwhite = 'Nb1'\npick = { reach = 'b1' }";
    assert!(learn(step, "? b1\n").ends_with("b1, a light square: white knight.\n"));
}

#[test]
fn a_position_is_read_again_only_when_it_or_the_language_has_changed() {
    let show = |pieces| format!("[[step]]\nkind = 'show'\nwhite = '{pieces}'\nsay = 'Look.'\n");
    let steps = [show("Ra1"), show("Ra1"), show("Rb2")].concat();
    let out = learn(&steps, "\nsettings\nclose\n\nlanguage\n2\n");
    assert_eq!(out.matches("rook on a1").count(), 1, "{out}");
    assert_eq!(out.matches("Same position.").count(), 2, "{out}");
    assert!(
        out.contains("rook on b2") && out.contains("torni ruudussa b2"),
        "{out}"
    );
}
