//! Puzzle files as Lichess and spreadsheets save them, sound and damaged.

use std::collections::BTreeSet;
use std::path::Path;

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::pick::PickedPuzzles;
use super::{PuzzleQuery, Rating, pick, rating};
use crate::phrase::Phrase;
use crate::text::Translator;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
const ROWS: &str = "\
aaaaa,6k1/p4ppp/8/8/8/8/8/R3R1K1 b - - 0 30,a7a6 e1e8,600,80,90,100,mate mateIn1,,
bbbbb,r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 30,h7h6 d5c7 e8d7 c7a8,1200,80,90,100,fork short,,
ccccc,4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 30,d7d5 e5d6,1850,80,90,100,enPassant,,
";

fn read(bytes: &[u8], rating: Rating, count: usize) -> Result<PickedPuzzles, Phrase> {
    pick(
        bytes,
        Path::new("p.csv"),
        &PuzzleQuery {
            suits: &|_, themes| !themes.is_empty(),
            rating,
            count,
            seed: 1,
        },
    )
}

fn ratings(picked: &PickedPuzzles) -> Vec<u32> {
    picked.puzzles.iter().map(|puzzle| puzzle.rating).collect()
}

fn said(bytes: &[u8]) -> String {
    let phrases = read(bytes, Rating::Near(1000), 9)
        .map_or_else(|error| vec![error], |picked| picked.warnings);
    Translator::builtin("en").paragraph(&phrases)
}

fn compressed(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)
}

#[test]
fn every_way_of_saving_reads_alike() {
    let file = format!("{HEADER}{ROWS}");
    let each_line = |change: fn(&str) -> String| {
        file.lines()
            .map(|line| change(line) + "\n")
            .collect::<String>()
    };
    let texts = [
        file.clone(),
        ROWS.trim_end().into(),
        ROWS.replace("aaaaa", "BZh91"),
        format!("\u{feff}{ROWS}"),
        format!("{file}{file}"),
        format!(
            "sep=;\nOur puzzles;;\n;;\n{}",
            file.replace(',', ";")
                .replace("1200", "1 200")
                .replace("1850", "1850,00")
        ),
        file.replace(',', "\t").replace('\n', "\r\n"),
        file.replace('\n', "\r").replace("1200", "\"1,200\""),
        each_line(|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(|line| format!("\"{line}\"")),
        each_line(|line| line.rsplit(',').collect::<Vec<_>>().join(", ")),
    ];
    let skippable = b"\x50\x2a\x4d\x18\x04\0\0\0abcd".to_vec();
    let (head, tail) = file.split_at(150);
    let others = [
        compressed(&file),
        [
            skippable.clone(),
            compressed(head),
            skippable,
            compressed(tail),
        ]
        .concat(),
        format!("\u{feff}{file}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        file.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(others) {
        let picked = read(&bytes, Rating::Near(1000), 9).unwrap();
        assert_eq!(
            (ratings(&picked), picked.warnings),
            (vec![600, 1200, 1850], vec![]),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_rating_picks_the_nearest_and_a_range_only_its_own() {
    let picked = |rating, count| ratings(&read(ROWS.as_bytes(), rating, count).unwrap());
    assert_eq!(picked(Rating::Near(1700), 2), [1200, 1850]);
    assert_eq!(picked(Rating::Between(600, 1199), 2), [600]);
    assert_eq!(
        ["900", "900-1200", "1200-900", "easy"].map(Rating::read),
        [
            Some(Rating::Near(900)),
            Some(Rating::Between(900, 1200)),
            None,
            None
        ]
    );
}

#[test]
fn reading_stops_once_there_are_enough_good_puzzles() {
    let file = format!("{}{}", ROWS.repeat(17_000), ROWS.replace("1850", "2500"));
    let early = read(file.as_bytes(), Rating::Near(600), 1).unwrap();
    assert_eq!((ratings(&early), early.sound), (vec![600], 50_000));
    let late = read(file.as_bytes(), Rating::Near(2500), 1).unwrap();
    assert_eq!((ratings(&late), late.sound), (vec![2500], 51_003));
}

#[test]
fn the_seed_chooses_among_equally_good_puzzles() {
    let picked_with = |seed| {
        let wanted = PuzzleQuery {
            suits: &|_, _| true,
            rating: Rating::Between(100, 4000),
            count: 1,
            seed,
        };
        ratings(&pick(ROWS.as_bytes(), Path::new("p.csv"), &wanted).unwrap())[0]
    };
    let picked: BTreeSet<u32> = (0..20).map(picked_with).collect();
    assert_eq!(picked, BTreeSet::from([600, 1200, 1850]));
}

#[test]
fn a_rating_is_read_as_spreadsheets_write_it_and_never_guessed() {
    for cell in [
        "1000",
        "1,000",
        "1.000",
        "1\u{a0}000",
        "1000.0",
        "1.000,00",
        "1000.000",
        "1,00E+03",
        "๑๐๐๐",
    ] {
        assert_eq!(rating::of_cell(cell), Some(1000), "{cell}");
    }
    assert_eq!(
        ["1.5", "150.5", "", "-900", "15000"].map(rating::of_cell),
        [None; 5]
    );
}

#[test]
fn a_promotion_names_one_of_four_pieces() {
    let is_read = |letter| {
        let row = format!("id,7k/P7/8/8/8/8/8/K7 b,h8h7 a7a8{letter},900,80,90,100,promotion");
        read(row.as_bytes(), Rating::Near(900), 1).is_ok()
    };
    assert_eq!(["q", "R", "b", "n"].map(is_read), [true; 4]);
    assert_eq!(["", "k", "qq", "ä"].map(is_read), [false; 4]);
}

#[test]
fn bad_rows_are_counted_and_the_first_is_named() {
    let file = format!(
        "{HEADER}\r\n{}\"stray,quote\n{}\n",
        ROWS.replace("d5c7", "d5d7"),
        "x".repeat(100_000)
    );
    assert_eq!(
        said(file.as_bytes()),
        "p.csv: 3 rows were left out. The first is on line 4: The move “d5d7” cannot be played."
    );
    assert_eq!(
        ratings(&read(file.as_bytes(), Rating::Near(0), 9).unwrap()),
        [600, 1850]
    );
}

#[test]
fn a_download_cut_short_gives_what_it_has_and_says_so() {
    let whole = compressed(ROWS);
    assert!(said(&[&whole[..], &whole[..20]].concat()).contains("Lines 1 to 3 were read"));
    assert!(said(&whole[..20]).contains("cut short"));
}

#[test]
fn other_files_are_refused_with_the_cause() {
    assert!(said(b"").contains("no puzzles"));
    assert!(said(b"Dear diary").contains("no puzzles"));
    assert!(said(&vec![0; 2 << 20]).contains("far too long"));
    for packed in [&b"PK\x03\x04"[..], b"\x1f\x8b\x08", b"BZh91AY&SY"] {
        assert!(
            said(packed).contains("Save it as CSV"),
            "{}",
            packed.escape_ascii()
        );
    }
    assert!(said(b"FEN,Moves,Themes").contains("“Rating”"));
}
