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

#[test]
fn a_small_change_is_told_as_a_change() {
    let show = |keys: &str| format!("[[step]]\nkind = 'show'\n{keys}\nsay = 'Look.'\n");
    let steps = [
        show("fen = 'start'\nhistory = '1. d4'"),
        show("fen = 'start'"),
        show("white = 'Kg1 Ra1 f2 g2'\nblack = 'Kg8 h7'"),
        show("white = 'Kg1 Rb1 f2 g2'\nblack = 'Kg8 h7'"),
        show("white = 'Kg1 Qb1 f2 g2'\nblack = 'Kg8 h7'"),
        show("white = 'Kh1 Rc1 f2 g2'\nblack = 'Kg8 h7'"),
        show("fen = 'start'\nhistory = '1. e4 e5'"),
        show("fen = '4k3/8/8/8/8/8/8/4K3 w'"),
        show("fen = 'start'"),
    ];
    let out = learn(&steps.concat(), &"\n".repeat(8));
    let mut rest = out.as_str();
    for told in [
        "White: king on e1; queen on d1",
        "The position has changed a little.\nNow empty: d4.\nNew: white pawn on d2.\n",
        "White: king on g1; rook on a1",
        "The position has changed a little.\nNow empty: a1.\nNew: white rook on b1.\n",
        "The position has changed a little.\nNew: white queen on b1.\n",
        "White: king on h1; rook on c1",
        "The starting position, with changes.\nNow empty: e2 and e7.\n\
         New: white pawn on e4 and black pawn on e5.\n",
        "White: king on e1.\n",
        "The starting position.\n",
    ] {
        (_, rest) = rest
            .split_once(told)
            .unwrap_or_else(|| panic!("{told}\n{out}"));
    }
}

#[test]
fn after_a_take_back_the_lost_piece_is_said_to_be_back() {
    let out = play(&[], "e4\nd5\nexd5\nundo\n");
    let told = "Taken back: the last move.\n\
        Back in place: white pawn on e4 and black pawn on d5.\nWhite to move\n";
    assert!(out.ends_with(told), "{out}");

    let step = "[[step]]\nwhite = 'Kg1 Ra1 Re1'\nblack = 'Kg8 Bd5 f7 g7 h7'\ngoal = 'checkmate'";
    let out = learn(step, "Ra8\n");
    assert!(
        out.contains("Back in place: white rook on a1 and black bishop on d5."),
        "{out}"
    );
}

#[test]
fn the_example_of_a_move_can_be_played() {
    let example = regex::Regex::new("[a-h][1-8][a-h][1-8]").unwrap();
    for language in LANGUAGES {
        for slip in ["zzz", ""] {
            let options = ["--lang", language, "--fen", "8/8/4k3/8/8/8/1r6/7K b"];
            let out = play(&options, &format!("{slip}\n"));
            let mv = example.find(&out).expect(&out).as_str();
            let args = ["explain", "--fen", options[3], mv];
            assert_eq!(Tutor::new().run(&args).code, 0, "{out}");
        }
    }
}

#[test]
fn a_newcomer_is_told_what_to_type() {
    let step = "[[step]]\nkind = 'squares'\nwhite = 'Nb1'\npick = { reach = 'b1' }\n";
    let count = |input: &str, tip: &str| learn(&step.repeat(2), input).matches(tip).count();
    assert_eq!(count("a3 c3 d2\n", "type the square's name"), 1);
    assert_eq!(count("a3 c3 d2\nh1\n", "type “hint”"), 1);
    assert_eq!(count("a3 c3 d2\nh1\nh2\nh3\n", "type “hint”"), 2);
}

#[test]
fn a_race_explains_the_rules_that_may_not_have_been_taught() {
    let args = ["play", "--two-players", "--mini", "pawn-race"];
    Tutor::new().type_in(&args, "e4\nh6\ne5\nd5\n").says(&[
        "the pawn turns into another piece",
        "This is called en passant.",
        "may take the pawn on d5 en passant",
    ]);
}
