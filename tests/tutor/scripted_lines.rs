//! Steps with a `line`: a hidden solution, set replies and the teacher's comments.

use crate::support::{Output, Tutor, strings};

const LEGAL: &str = r#"fen = "start"
history = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6"
line = "5. Nxe5 {Not really pinned.} (5. h3 {Sound, but there is more.}) 5... Bxd1 {Greedy.} 6. Bxf7+ Ke7 7. Nd5#""#;

fn lesson(top: &str, step: &str) -> Tutor {
    let tutor = Tutor::new();
    tutor.write("a.toml", format!("format = 1\n{top}\n[[step]]\n{step}\n"));
    tutor
}

fn play(step: &str, input: &str) -> Output {
    lesson("", step).type_in(&["learn", "a.toml"], input)
}

fn check(step: &str) -> Output {
    lesson("", step).run(&["check", "a.toml"])
}

#[test]
fn the_line_is_hidden_and_its_comments_follow_their_moves() {
    let opened = play(LEGAL, "");
    // Black need not take the queen, so no mate is promised.
    opened.says(&["Goal: find the best move."]);
    assert!(!opened.out.contains("Nxe5") && !opened.out.contains("pinned"));
    play(LEGAL, "h3\nNxe5\nBxf7+\nNd5\n").says(&[
        "Not quite.",
        "Sound, but there is more.",
        "Not really pinned.",
        "d1",
        "Greedy.",
        "Goal: force checkmate in 2",
        "Right!",
    ]);
    let checked = lesson("", LEGAL).run(&["check", "a.toml", "--json"]);
    let report = &checked.json()[0];
    assert_eq!(
        strings(&report["steps"][0]["answer"]),
        ["f3e5", "c4f7", "c3d5"]
    );
    assert_eq!(strings(&report["steps"][0]["solutions"]), ["f3e5"]);
    assert_eq!(report["warnings"], serde_json::json!([]));
}

#[test]
fn another_wrong_try_gets_the_tutors_own_reason() {
    play(LEGAL, "Ng5\n").says(&["Not quite.", "queen on d8 can take your knight"]);
    play(LEGAL, "Nf4\n").says(&["Not allowed."]);
}

#[test]
fn a_move_as_good_as_the_teachers_is_acknowledged_and_taken_back() {
    let opening = "fen = 'start'\nline = '1. e4 e5 2. Nf3'";
    let two_captures = "white = 'Kg1 Ra1 Nc3 h2'\nblack = 'Kg8 Qa4 h7'\nline = 'Rxa4'";
    let praised = "fen = 'start'\nline = '1. e4! (1. d4! {Fine.})'";
    for (step, input) in [
        (opening, "d4\ne4\nNf3\n"),
        (two_captures, "Nxa4\nRxa4\n"),
        (praised, "d4\ne4\n"),
    ] {
        let ran = play(step, input);
        ran.says(&["good move too", "another way", "Right!"]);
        assert!(!ran.out.contains("Not quite"), "{}", ran.out);
    }
    play(praised, "c4\n").says(&["Not quite.", "stronger move"]);
    play(two_captures, "h3\n").says(&["Not quite."]);
}

#[test]
fn a_move_that_throws_the_win_away_is_not_called_good() {
    let queen = "white = 'Kf7 Qg1'\nblack = 'Kh8'\nline = '1. Qg2 Kh7'";
    play(queen, "Qg6\n").says(&["Not quite.", "talemate"]);
    let pawn = "white = 'Ke4 e3'\nblack = 'Ke7'\nline = '1. Ke5'";
    play(pawn, "Kd3\n").says(&["Not quite.", "draw"]);
}

#[test]
fn in_a_long_mating_problem_a_move_that_is_only_safe_is_not_good() {
    let loyd =
        "fen = '8/6R1/7p/5K1k/8/6p1/5bPP/8 w'\nline = '1. hxg3 Be3 2. Rg4 Bg5 3. Rh4+ Bxh4 4. g4#'";
    play(loyd, "h3\n").says(&["Not quite.", "stronger move"]);
}

#[test]
fn a_line_needs_no_kings() {
    let step = "white = 'Ra1'\nblack = 'h7'\nline = '1. Ra7 h5 2. Rh7'";
    assert_eq!(check(step).code, 0);
    play(step, "Ra2\nRa7\nRh7\n").says(&["Right!"]);
}

#[test]
fn mate_always_passes_and_check_warns_of_a_line_that_overlooks_it() {
    let step =
        "white = 'Kg1 Ra1 Nc3'\nblack = 'Kg8 Bd5 f7 g7 h7 b7'\nline = '1. Nxd5 (1. Ra8 {No.})'";
    play(step, "Ra8\n").says(&["Right!"]);
    let checked = check(step);
    assert_eq!(checked.code, 0);
    checked.says(&["warning", "plays Nxd5, but Ra8# gives mate in 1"]);
}

#[test]
fn check_warns_of_a_line_that_drops_a_piece() {
    check("fen = 'start'\nline = '1. e4 e5 2. Ba6 Nf6 3. Nc3'").says(&[
        "warning",
        "move 2",
        "Ba6",
        "lose material",
    ]);
}

#[test]
fn a_line_may_end_with_a_reply() {
    play("fen = 'start'\nline = '1. e4 e5 {Even.}'", "e4\n").says(&["Right!", "e5", "Even."]);
}

#[test]
fn a_faulty_line_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("line = '''\n1. e4 e5\n2. Ke3\n'''", "a.toml:7:4"),
        ("line = '1. e4 (1. Nf4)'", "Nf4"),
        ("line = '1. e4 {open e5 {shut}'", "never closed"),
        ("line = '(1. d4) 1. e4'", "not one line"),
        ("line = '1. e4 * e5'", "not one line"),
        ("line = '{Only words.}'", "no move"),
        ("line = 'e4'\ngoal = 'check'", "`goal` cannot stand"),
    ] {
        let checked = check(&format!("fen = 'start'\n{keys}"));
        assert_eq!(checked.says(&[cause]).code, 1, "{keys}");
    }
}

#[test]
fn moves_in_the_texts_follow_the_pupils_letters_only_if_the_lesson_names_its_own() {
    let step = "fen = 'start'\nsay = 'Not Nc3.'\nline = '{Nor Na3.} 1. e4 {Then Qh5.}'";
    let in_finnish = |top| lesson(top, step).type_in(&["learn", "a.toml", "--lang", "fi"], "e4\n");
    in_finnish("letters = 'en'").says(&["Not Rc3. Nor Ra3.", "Then Dh5."]);
    in_finnish("").says(&["Not Nc3. Nor Na3.", "Then Qh5."]);
}
