//! Many pupils on a few computers: carrying them all at once, and mending their names.

use crate::support::{Tutor, mates};

fn attend(tutor: &Tutor, name: &str, input: &str) {
    tutor.write("week1.toml", mates("Mates", "b1"));
    tutor.type_in(&["learn", "week1.toml", "--profile", name], input);
}

fn solved(tutor: &Tutor) -> Vec<String> {
    let pupils = tutor.run(&["report", "--json"]).json();
    let line = |pupil: &serde_json::Value| {
        format!(
            "{} {}",
            pupil["name"].as_str().unwrap(),
            pupil["lessons"][0]["solved"]
        )
    };
    pupils.iter().map(line).collect()
}

#[test]
fn every_computer_exports_to_one_folder_week_after_week() {
    let [left, right, teacher] = [Tutor::new(), Tutor::new(), Tutor::new()];
    let stick = teacher.path("stick");
    let collect = || {
        for computer in [&left, &right] {
            let output = computer.run(&["profile", "export", "--all", stick.to_str().unwrap()]);
            assert_eq!(output.code, 0, "{output:?}");
        }
        assert_eq!(teacher.run(&["profile", "merge", "stick"]).code, 0);
        assert_eq!(stick.read_dir().unwrap().count(), 3);
    };
    attend(&left, "Aino", "\nRa8\n");
    attend(&left, "../สมชาย", "\n");
    attend(&right, "Aino", "\nskip\nRb8\n");
    collect();
    assert_eq!(solved(&teacher), ["../สมชาย 0", "Aino 2"]);
    attend(&left, "../สมชาย", "Ra8\n");
    collect();
    assert_eq!(solved(&teacher), ["../สมชาย 1", "Aino 2"]);
}

#[test]
fn a_cloned_computer_does_not_overwrite_the_others_file() {
    let tutor = Tutor::new();
    attend(&tutor, "Aino", "\n");
    tutor.write(
        "clone/progress.db",
        std::fs::read(tutor.path("data/progress.db")).unwrap(),
    );
    attend(&tutor, "Aino", "Ra8\n");
    tutor.type_in(
        &[
            "learn",
            "week1.toml",
            "--profile",
            "Aino",
            "--data-dir",
            "clone",
        ],
        "skip\nRb8\n",
    );
    for folder in ["data", "clone"] {
        tutor.run(&["profile", "export", "--all", "stick", "--data-dir", folder]);
    }
    let teacher = Tutor::new();
    teacher.run(&["profile", "merge", tutor.path("stick").to_str().unwrap()]);
    assert_eq!(solved(&teacher), ["Aino 2"]);
}

#[test]
fn work_without_a_name_is_not_left_out_in_silence() {
    let tutor = Tutor::new();
    attend(&tutor, "Aino", "\n");
    tutor.type_in(&["learn", "week1.toml"], "\nRa8\n");
    assert_eq!(
        tutor
            .run(&["profile", "export", "--all", "stick"])
            .says(&["left out", "Aino"])
            .code,
        1
    );
    tutor.run(&["profile", "join", "", "--profile", "Aino"]);
    assert_eq!(solved(&tutor), ["Aino 1"]);
}

#[test]
fn a_mistyped_name_is_joined_and_stays_joined() {
    let [school, teacher] = [Tutor::new(), Tutor::new()];
    let stick = teacher.path("stick");
    let collect = || {
        school.run(&["profile", "export", "--all", stick.to_str().unwrap()]);
        teacher.run(&["profile", "merge", "stick"]);
    };
    attend(&school, "Aino", "\n");
    attend(&school, "Ainu", "\nRa8\n");
    collect();
    assert_eq!(teacher.run(&["profile", "join", "Ainu"]).code, 2);
    assert_eq!(
        teacher
            .run(&["profile", "join", "aino", "--profile", "Aino"])
            .code,
        2
    );
    teacher
        .run(&["profile", "join", "Ainu", "--profile", "Aino"])
        .says(&["Ainu is now part of Aino"]);
    assert_eq!(solved(&teacher), ["Aino 1"]);
    attend(&school, "Ainu", "Rb8\n");
    collect();
    assert_eq!(solved(&teacher), ["Aino 2"]);
}

#[test]
fn joining_keeps_an_unfinished_game() {
    let tutor = Tutor::new();
    attend(&tutor, "Aino", "\n");
    tutor.type_in(&["play", "--two-players", "--profile", "Ainu"], "Na3\n");
    tutor.run(&["profile", "join", "Ainu", "--profile", "Aino"]);
    tutor.run(&["play", "--profile", "Aino"]).says(&["Na3"]);
}

#[test]
fn merge_puts_one_file_into_the_named_profile_and_refuses_a_class() {
    let [school, teacher] = [Tutor::new(), Tutor::new()];
    attend(&school, "Ainu", "\nRa8\n");
    attend(&teacher, "Aino", "\n");
    let file = teacher.path("ainu.json");
    school.run(&[
        "profile",
        "export",
        file.to_str().unwrap(),
        "--profile",
        "Ainu",
    ]);
    assert_eq!(
        teacher
            .run(&["profile", "merge", ".", "--profile", "Aino"])
            .code,
        2
    );
    assert_eq!(solved(&teacher), ["Aino 0"]);
    teacher.run(&["profile", "merge", "ainu.json", "--profile", "Aino"]);
    assert_eq!(solved(&teacher), ["Aino 1"]);
}

#[test]
fn listing_creates_no_profile() {
    let tutor = Tutor::new();
    for args in [
        &["lessons"][..],
        &["lessons", "--json"],
        &["practice", "mastery", "--json"],
        &["practice", "castling", "--count", "1", "--json"],
    ] {
        let output = tutor.run(&[args, &["--profile", "Ainu"]].concat());
        assert!(output.code == 0 && !output.out.is_empty(), "{output:?}");
    }
    assert!(!tutor.run(&["profile", "list"]).out.contains("Ainu"));
}
