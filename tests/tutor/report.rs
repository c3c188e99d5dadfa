//! The report on one lesson, and what the class report tells beyond lessons.

use serde_json::json;

use crate::support::{LANGUAGES, Tutor, answers, mates, project_file};

/// Each pupil fares differently in the first task.
fn class(title: &str) -> Tutor {
    let tutor = Tutor::new();
    tutor.write("week1.toml", mates(title, "b1"));
    for (name, input) in [
        ("Aino", "\nRa8\nRb8\n"),
        ("Ben", "\nhint\nhint\nhint\nRa8\n"),
        ("Cai", "\nRa7\nRa8\n"),
        ("Dao", "\nskip\n"),
        ("Eero", "\nRa2\nRa2\nRa2\nRa7\nskip\nb1c2\n"),
    ] {
        tutor.type_in(&["learn", "week1.toml", "--profile", name], input);
    }
    tutor
}

#[test]
fn the_grid_tells_the_pupils_apart_and_explains_the_commonest_wrong_move() {
    let tutor = class("Mates");
    // Doing it again does not hide the hints.
    tutor.type_in(&["learn", "week1.toml", "--profile", "Ben"], "back\nRa8\n");
    let output = tutor.run(&["report", "week1.toml"]);
    output.says(&[
        "Aino     ✓   ✓",
        "Ben      ?3  ·",
        "Cai      (✓) ·",
        "Dao      →   ·",
        "Eero     ✗   ✗",
        "Step 2 “Use the back rank.”",
        "Stuck: Dao and Eero.",
        "Needed hints: Ben.",
        "Ra7 (learners: 2, times: 2)",
        "Step 3 “Goal: give checkmate.”",
        "Rb1c2",
        "rook",
    ]);
    assert!(!output.out.contains("step-"));

    let grid = &tutor
        .run(&["report", "week1.toml", "--json", "--lang", "fi"])
        .json()[0];
    let results: Vec<_> = (0..5)
        .map(|row| &grid["pupils"][row]["results"][0]["result"])
        .collect();
    assert_eq!(
        results,
        ["clean", "hinted", "corrected", "skipped", "failed"]
    );
    let commonest = &grid["tasks"][0]["commonest"];
    assert_eq!(
        [
            &commonest["answer"],
            &commonest["written"],
            &commonest["reason"]
        ],
        ["a1a7", "Ta7", "missed-mate"]
    );
    tutor.run(&["report", "week1.toml", "--csv"]).says(&[
        "Ben,1,3,",
        "hinted",
        "Commonest wrong answer,,,,Ra7: Missed a mate",
    ]);
    tutor.run(&["report", "--profile", "Eero"]).says(&[
        "Stuck on:",
        "Mates, Step 2 “Use",
        "Ra2 in Mates, Step 2",
    ]);
}

#[test]
fn a_computer_without_the_file_has_the_words_the_boards_and_the_notation() {
    let school = class("Mates");
    school.run(&["profile", "export", "--all", "stick"]);
    let teacher = Tutor::new();
    teacher.run(&["profile", "merge", school.path("stick").to_str().unwrap()]);
    teacher.run(&["report", "week1"]).says(&[
        "Ben      ?3",
        "Step 2 “Use the back rank.”",
        "Ra7",
        "Missed a mate",
    ]);
    let page = teacher.run(&["report", "week1", "--html"]).out;
    assert_eq!(page.matches("class=\"diagram\"").count(), 2);
    let unknown = teacher.run(&["report", "weak1"]);
    assert!(
        unknown.code == 2 && unknown.err.contains("week1"),
        "{unknown:?}"
    );
}

#[test]
fn names_and_a_teachers_words_stay_text() {
    let tutor = Tutor::new();
    let file = mates("=1+1<script>", "b1").replace("Use the", "<img src=x>;=A1");
    tutor.write("week1.toml", file);
    for name in ["\"><script>", "=A1"] {
        tutor.type_in(&["learn", "week1.toml", "--profile", name], "\nRa7\n");
    }
    for language in LANGUAGES {
        for lesson in [&["report"][..], &["report", "week1.toml"]] {
            let report = |format| {
                tutor
                    .run(&[lesson, &[format, "--lang", language]].concat())
                    .out
            };
            let page = report("--html");
            assert!(page.contains("&lt;script&gt;") && page.contains("&lt;img"));
            assert!(!page.contains("<script") && !page.contains("<img"));
            let table = report("--csv");
            assert!(
                table.contains("\n'=A1,") && table.contains(";'=A1"),
                "{table}"
            );
            assert!(!table.contains(",=") && !table.contains(";=") && !table.contains("\"="));
        }
    }
}

#[test]
fn exams_games_and_dates_appear_and_the_first_columns_stay() {
    let tutor = Tutor::new();
    let exam = answers(
        &tutor
            .run(&["practice", "exam", "--seed", "1", "--json"])
            .json(),
    );
    tutor.type_in(
        &["practice", "exam", "--seed", "1", "--profile", "Aino"],
        exam,
    );
    tutor.type_in(
        &[
            "play",
            "--fen",
            "6k1/5ppp/8/8/8/8/8/R5K1 w",
            "--level",
            "1",
            "--profile",
            "Aino",
        ],
        "Ra8\n",
    );
    tutor.run(&["report"]).says(&[
        "Last active: 20",
        "Exams:",
        "25 of 25, passed",
        "Games:",
        "won against level 1",
    ]);
    let pupil = &tutor.run(&["report", "--json"]).json()[0];
    assert_eq!(
        [&pupil["exams"][0]["passed"], &pupil["games"][0]["result"]],
        [&json!(true), &json!("1-0")]
    );

    let short = tutor.run(&["report", "--csv"]).out;
    let long = tutor.run(&["report", "--csv", "--details"]);
    long.says(&["Best exam,Games,Last active", ",25,1,20"]);
    for (short, long) in short.lines().zip(long.out.lines()) {
        assert!(long.starts_with(&format!("{short},")));
    }
}

#[test]
fn the_report_is_not_in_a_pupils_language() {
    let tutor = Tutor::new();
    tutor.type_in(
        &["learn", "rook", "--profile", "Aino"],
        "language\n2\nskip\n",
    );
    tutor.run(&["learn", "rook", "--profile", "Ben"]);
    tutor
        .run(&["report", "--profile", "Aino"])
        .says(&["lessons finished"]);
    tutor.type_in(&["learn", "rook"], "language\n2\n");
    tutor
        .run(&["report", "--profile", "Ben"])
        .says(&["oppituntia valmiina"]);
}

#[test]
fn castling_typed_and_castling_clicked_are_one_answer() {
    let tutor = Tutor::new();
    let lesson = project_file("tests/fixtures/club-night.toml");
    for (name, castling) in [("Aino", "O-O"), ("Ben", "e1g1")] {
        let args = ["learn", lesson.to_str().unwrap(), "--profile", name];
        tutor.type_in(&args, format!("\nskip\n{castling}\n"));
    }
    tutor
        .run(&["report", "club-night"])
        .says(&["O-O (learners: 2, times: 2)"]);
}

#[test]
fn a_wrong_move_late_in_a_line_is_written_for_its_own_board() {
    let tutor = Tutor::new();
    tutor.write("a.toml", "format = 1\n[[step]]\nfen = 'start'\nline = '1. e4 e5 2. Bc4 (2. Ba6 {It is taken there.})'");
    tutor.type_in(&["learn", "a.toml", "--profile", "Aino"], "e4\nBa6\n");
    tutor
        .run(&["report", "a.toml"])
        .says(&["answer: Ba6 (", "It is taken there."]);
}
