//! The free board, in plain mode.

use crate::support::{Output, Tutor, strings};

/// The lines of the script are separated by `|`.
fn board_in(tutor: &Tutor, args: &[&str], script: &str) -> Output {
    let output = tutor.type_in(
        &[&["play", "--free-board"], args].concat(),
        script.replace('|', "\n") + "\n",
    );
    assert_eq!(
        (output.code, output.err.as_str()),
        (0, ""),
        "{}",
        output.out
    );
    output
}

fn board(script: &str) -> Output {
    board_in(&Tutor::new(), &[], script)
}

#[test]
fn the_fen_is_shown_only_once_the_board_has_changed() {
    assert!(!board("").out.contains("FEN"));
    board("e4").says(&["FEN: rnbqkbnr/pppppppp/8/8/4P3"]);
}

#[test]
fn an_argument_about_castling_is_settled() {
    board("clear|white Ke1 Ra1 Rh1 black Kg8 Rf8 Rb8|try|O-O|O-O-O").says(&[
        "FEN: 1r3rk1/8/8/8/8/8/8/R3K2R w KQ - 0 1",
        "Not allowed.\nYour king would cross f1",
        "Allowed.",
        "b1 is attacked, but the king never touches",
        "FEN: 1r3rk1/8/8/8/8/8/8/2KR3R b - - 1 1",
    ]);
}

#[test]
fn pieces_are_typed_in_the_learners_letters_and_words() {
    board_in(
        &Tutor::new(),
        &["--lang", "fi"],
        "clear|valkea Ke1 Rg1, a2 musta Ke8 Th8|-a2",
    )
    .says(&[
        "4k2r/8/8/8/8/8/P7/4K1N1 w k -",
        "4k2r/8/8/8/8/8/8/4K1N1 w k -",
    ]);
}

#[test]
fn a_faulty_line_or_fen_changes_nothing_and_an_impossible_position_can_be_mended() {
    let output = board("8/8/8|edit|white Qd4 Zz9");
    assert_eq!(
        output
            .says(&["8 ranks", "cannot read “Zz9”"])
            .out
            .matches("FEN: ")
            .count(),
        1
    );
    board("k7/8/8/8/8/8/8/RK6 w|try|turn|try|Kb8")
        .says(&["in check", "in check", "Check:", "Allowed."]);
}

#[test]
fn a_position_is_played_on_from() {
    board("7k/8/5K2/8/8/8/8/6Q1 w|play|1|Qg7|leave").says(&[
        "Level 1",
        "White wins",
        "Free board",
        "6Q1 w",
    ]);
    board("8/8/8/8/8/8/8/R7 w|play").says(&["each side needs at least one piece"]);
}

#[test]
fn saved_steps_make_a_lesson_that_passes_check() {
    let tutor = Tutor::new();
    let script = "7k/8/5K2/8/8/8/8/6Q1 w|step|2|Say \"mate\" \\ { ä }|club||\
                  reset|e4|a6|e5|d5|a3|a5|exd6|step|2||||\
                  clear|Ra1|step|1|Look.|club.toml";
    board_in(&tutor, &[], script).says(&["give checkmate", "step 1 of", "step 2 of", "step 3 of"]);
    let checked = tutor.run(&["check", "--json", "club.toml"]);
    assert_eq!(checked.code, 0, "{checked:?}");
    let steps = &checked.json()[0]["steps"];
    assert_eq!(strings(&steps[0]["solutions"]), ["g1g7"]);
    assert_eq!(
        [&steps[1]["kind"], &steps[2]["fen"]],
        ["legal", "8/8/8/8/8/8/8/R7 w - - 0 1"]
    );
    tutor
        .type_in(&["learn", "club.toml"], "Qg7\n2\n")
        .says(&["Say \"mate\" \\ { ä }", "too late for en passant"]);
}

#[test]
fn a_step_joins_the_starter_lesson() {
    let tutor = Tutor::new();
    tutor.run(&["new", "club.toml"]);
    let starter = std::fs::read_to_string(tutor.path("club.toml")).unwrap();
    board_in(&tutor, &[], "step|1|Here we start.|club").says(&["Saved as step"]);
    assert!(
        std::fs::read_to_string(tutor.path("club.toml"))
            .unwrap()
            .starts_with(&starter)
    );
    assert_eq!(tutor.run(&["check", "club.toml"]).code, 0);
}
