//! A lesson reads the same however it was typed and saved.

use unicode_normalization::UnicodeNormalization;

use crate::desk::Desk;

const CLEAN: &str = r#"format = 1
title = "Lyö ohestä"

[[step]]
id = "läpi"
fen = "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1"
before = ["d5"]
goal = "en-passant"

[[step]]
id = "tour"
white = "Ra1 Nh8"
opponent = "still"
moves = 2
goal = { visit = ["a5", "f5"] }
"#;

fn outputs(bytes: impl AsRef<[u8]>) -> [String; 2] {
    let desk = Desk::with("a.toml", bytes);
    ["check a.toml", "check a.toml --json"].map(|arguments| desk.run(arguments).exits(0).out)
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let clean = outputs(CLEAN);
    assert!(
        clean[0].contains("Lyö ohestä") && clean[0].contains("läpi: exd6"),
        "{}",
        clean[0]
    );
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    for saved in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        CLEAN.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
        CLEAN.nfd().collect::<String>().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        windows.into_bytes(),
    ] {
        assert_eq!(outputs(saved), clean);
    }
}

#[test]
fn a_lesson_reads_the_same_however_it_was_typed() {
    let clean = outputs(CLEAN);
    for (tidy, typed) in [
        ("\"en-passant\"", "\" En Passant \""),
        ("\"en-passant\"", "['en_passant']"),
        (" - - 0 1", ""),
        ("[\"d5\"]", "\"1... D5\""),
        ("Ra1 Nh8", "RA1,nh8, "),
        ("\"Ra1 Nh8\"", "[\"♖a1\", \"Nh8\"]"),
        ("visit = [\"a5\", \"f5\"]", "Visit = \"A5, F5\""),
        ("moves = 2", "Moves = \"๒\""),
        ("[[step]]", "[[Step]]"),
        (" ", "\u{a0}"),
        ("format = 1", "```toml\nformat = 1"),
    ] {
        assert_eq!(outputs(CLEAN.replace(tidy, typed)), clean, "{typed}");
    }
    assert_eq!(outputs(CLEAN.replacen("[[step]]", "[[Step]]", 1)), clean);
}
