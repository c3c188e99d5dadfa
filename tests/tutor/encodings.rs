//! Files in the encodings that the first release read must go on opening.

use std::fs;

use crate::support::{Tutor, project_file};

/// The first part of a fixture's name, and the words that it holds.
const WORDS: [(&str, &str); 6] = [
    ("finnish", "Hääyö: lyö “lähetti”"),
    ("finnish-short", "Lyö"),
    ("signs", "±"),
    ("thai", "ม้าเดินเป็นรูปตัว L"),
    ("thai-short", "ม้า"),
    ("thai-shortest", "ไม่"),
];

/// The bytes of each fixture with this extension, and the words that it holds.
fn fixtures(extension: &str) -> Vec<(Vec<u8>, &'static str)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(project_file("tests/fixtures/encodings")).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        if name.ends_with(extension) {
            let (sample, _) = name.split_once('.').unwrap();
            let (_, words) = WORDS.iter().find(|(known, _)| *known == sample).unwrap();
            found.push((fs::read(entry.path()).unwrap(), *words));
        }
    }
    assert_eq!(found.len(), 18);
    found
}

#[test]
fn a_lesson_opens_in_every_encoding() {
    for (bytes, words) in fixtures(".toml") {
        let tutor = Tutor::new();
        tutor.write("a.toml", bytes);
        tutor.run(&["check", "a.toml"]).says(&[words]);
    }
}

#[test]
fn a_game_opens_in_every_encoding() {
    for (bytes, words) in fixtures(".pgn") {
        let tutor = Tutor::new();
        tutor.write("a.pgn", bytes);
        tutor.type_in(&["replay", "a.pgn"], "next\n").says(&[words]);
    }
}
