//! `assign`, and a teacher's files that change or are misnamed.

use crate::support::{Output, Tutor, answers, mates};

const BOTH_MATES: &str = "\nRa8\nRb8\n";

fn home(tutor: &Tutor, name: &str, input: &str) -> Output {
    tutor.type_in(&["--lang", "en", "--profile", name], input)
}

fn solved(tutor: &Tutor, lesson: &str) -> Option<u64> {
    let listed = tutor.run(&["lessons", "--json"]).json();
    listed.iter().find(|entry| entry["id"] == lesson)?["solved"].as_u64()
}

#[test]
fn homework_comes_first_for_everyone_and_is_ticked_off() {
    let tutor = Tutor::new();
    tutor.write("week1.toml", mates("Mates", "b1"));
    let assigned = tutor.run(&["assign", "week1.toml", "castling"]);
    assigned.says(&["Homework for everyone", "Mates. Tasks: 2", "Castling"]);
    std::fs::remove_file(tutor.path("week1.toml")).unwrap();

    home(&tutor, "Aino", &format!("1\n{BOTH_MATES}1\n")).says(&[
        "1. Homework: Mates",
        "2. Homework: Castling",
        "solved 2 of 2",
        "1. ✓ Homework done: Mates",
    ]);
    // Enter takes the first that is left.
    home(&tutor, "Aino", "\n").says(&["✓ Homework done", "Castling, 1 of"]);
    home(&tutor, "Ben", "").says(&["1. Homework: Mates"]);
    tutor
        .run(&["report"])
        .says(&["Aino", "✓ Mates (done)", "Ben", "Mates (0 of 2)"]);

    tutor.run(&["assign", "--clear"]).says(&["No homework"]);
    assert!(!home(&tutor, "Ben", "").out.contains("Homework"));
}

#[test]
fn one_pupils_drills_are_done_when_enough_are_solved() {
    let tutor = Tutor::new();
    home(&tutor, "Aino", "");
    tutor.run(&[
        "assign",
        "practice/castling",
        "--count",
        "2",
        "--profile",
        "Aino",
    ]);
    assert!(!home(&tutor, "Ben", "").out.contains("Homework"));
    let round = [
        "practice", "castling", "--seed", "1", "--count", "1", "--level", "1",
    ];
    let input = answers(&tutor.run(&[&round[..], &["--json"]].concat()).json());
    let solve_one = || tutor.type_in(&[&round[..], &["--profile", "Aino"]].concat(), &input);
    solve_one();
    home(&tutor, "Aino", "1\n").says(&["1. Homework: Castling (practice): 1 of 2", "1 of 1"]);
    solve_one();
    home(&tutor, "Aino", "").says(&["1. ✓ Homework done: Castling (practice)"]);
    tutor
        .run(&["report"])
        .says(&["Drills:", "Castling (2 solved)"]);
}

#[test]
fn any_tactic_counts_towards_mixed_homework() {
    let tutor = Tutor::new();
    tutor
        .run(&["assign", "mixed", "--count", "1"])
        .says(&["Tasks: 1"]);
    let round = [
        "practice",
        "mixed",
        "--seed",
        "1",
        "--count",
        "1",
        "--profile",
        "Aino",
    ];
    let input = answers(&tutor.run(&[&round[..], &["--json"]].concat()).json());
    home(&tutor, "Aino", "").says(&["1. Homework: "]);
    tutor.type_in(&round, input);
    home(&tutor, "Aino", "").says(&["1. ✓ Homework done"]);
}

#[test]
fn one_wrong_name_or_faulty_file_sets_nothing() {
    let tutor = Tutor::new();
    tutor.write("good.toml", mates("Mates", "b1"));
    tutor.write("broken.toml", "format = 1\n[[step]]\ngoal = 'casle'\n");
    for (wrong, code, words) in [
        ("casling", 2, "Did you mean castling"),
        ("broken.toml", 1, "broken.toml:3"),
        ("gone.toml", 2, "gone.toml"),
    ] {
        let output = tutor.run(&["assign", "good.toml", wrong]);
        assert!(
            output.code == code && output.err.contains(words),
            "{output:?}"
        );
    }
    assert_eq!(
        tutor.run(&["assign", "rook", "--profile", "Nobody"]).code,
        2
    );
    tutor.run(&["assign"]).says(&["No homework"]);
    assert!(!tutor.path("data/lessons").exists());
}

#[test]
fn a_handed_out_file_sets_its_homework_once() {
    let file =
        mates("Mates", "b1").replace("format = 1", "format = 1\nhomework = ['rook', 'exam']");
    let opened = Tutor::new();
    opened.write("week1.toml", &file);
    opened
        .run(&["learn", "week1.toml"])
        .says(&["New homework: Mates"]);
    let dropped = Tutor::new();
    dropped.write("data/lessons/week1.toml", &file);
    for tutor in [opened, dropped] {
        home(&tutor, "Aino", "").says(&[
            "1. Homework: Mates",
            "2. Homework: The rook",
            "3. Homework: Rules exam",
        ]);
        tutor.run(&["assign", "--clear"]);
        assert!(!home(&tutor, "Aino", "").out.contains("Homework"));
    }
}

#[test]
fn a_new_board_under_an_old_id_is_not_solved() {
    let tutor = Tutor::new();
    let hand_out = |file: String| tutor.write("data/lessons/homework.toml", file);
    hand_out(mates("Week 1", "b1"));
    tutor.type_in(&["learn", "homework"], BOTH_MATES);

    let reworded =
        mates("Week one", "b1").replace("white = 'Kh1 Rb1'", "say = 'Again.'\nwhite = 'Rb1 Kh1'");
    hand_out(reworded);
    assert_eq!(solved(&tutor, "own/homework"), Some(2));

    hand_out(mates("Week 2", "c1"));
    assert_eq!(solved(&tutor, "own/homework"), Some(1));
    let grid = &tutor.run(&["report", "homework", "--json"]).json()[0];
    assert_eq!(grid["pupils"][0]["results"][1]["result"], "untried");
    assert_eq!(grid["pupils"][0]["outdated"], true);
    tutor
        .run(&["learn", "homework"])
        .says(&["Week 2, 3 of 3", "new to you: 1"]);
    assert_eq!(solved(&tutor, "own/homework"), Some(1));
    tutor.type_in(&["learn", "homework"], "Rc8\n");
    assert_eq!(solved(&tutor, "own/homework"), Some(2));
}

#[test]
fn a_second_download_is_the_same_lesson_and_the_old_file_is_kept() {
    let tutor = Tutor::new();
    tutor.write("homework.toml", mates("Week 1", "b1"));
    tutor.write("homework (1).toml", mates("Week 2", "c1"));
    tutor.run(&["assign", "homework.toml"]);
    tutor
        .run(&["assign", "homework (1).toml"])
        .says(&["Week 2"]);
    tutor
        .type_in(&["learn", "homework (1).toml"], "\nRa8\n")
        .says(&["counts as the lesson “homework”"]);
    assert_eq!(solved(&tutor, "own/homework"), Some(1));
    assert_eq!(solved(&tutor, "own/homework (1)"), None);
    let kept = std::fs::read_to_string(tutor.path("data/lessons/replaced/homework-1.toml"));
    assert_eq!(kept.unwrap(), mates("Week 1", "b1"));
}

#[test]
fn misnamed_files_in_the_data_folder_are_named_but_a_series_is_not() {
    let tutor = Tutor::new();
    for name in [
        "week5.toml.txt",
        "a.toml",
        "a (1).toml",
        "part (1).toml",
        "part (2).toml",
        "notes.txt",
    ] {
        tutor.write(&format!("data/lessons/{name}"), mates("Mates", "b1"));
    }
    for args in [
        &["lessons"][..],
        &["report"],
        &["--lang", "en"],
        &["check", "data"],
    ] {
        let output = tutor.run(args);
        let told = output.out + &output.err;
        assert!(
            told.contains("week5.toml.txt is not read"),
            "{args:?}: {told}"
        );
        assert_eq!(
            told.matches("looks like a copy").count(),
            1,
            "{args:?}: {told}"
        );
        assert!(!told.contains("notes.txt"));
    }
}
