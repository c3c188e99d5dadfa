//! Reading and writing positions.

use chess_tutor::notation::{read_fen, write_fen};
use chess_tutor::rules::Position;

use crate::support::{START, game};

#[test]
fn the_initial_position_reads_and_writes() {
    assert_eq!(read_fen(START), Ok(Position::initial()));
    assert_eq!(write_fen(&Position::initial()), START);
}

#[test]
fn positions_are_equal_just_when_their_fens_are() {
    let reached = |moves: &str| *game(START, moves).position();
    assert_eq!(reached("e4 e5 d4 d5"), reached("d4 d5 e4 e5"));
    assert_ne!(reached("e4 a6 e5 d5"), reached("e4 d5 e5 a6"));
    assert_ne!(reached("Nf3 Nf6 Ng1 Ng8"), Position::initial());
}

#[test]
fn every_field_after_the_board_is_optional() {
    for fen in [
        "8/8/8/8/8/8/8/R7",
        "8/8/8/8/8/8/8/R7 w",
        "8/8/8/8/8/8/8/R7 w - -",
        "8/8/8/8/8/8/8/R7 w - - 0 0",
    ] {
        assert_eq!(
            write_fen(&read_fen(fen).unwrap()),
            "8/8/8/8/8/8/8/R7 w - - 0 1"
        );
    }
}

#[test]
fn a_fen_pasted_from_a_document_reads_like_a_clean_one() {
    let pasted = format!(
        "\u{feff} {}\r\n",
        START.replace(' ', "\u{a0}").replace('-', "–")
    );
    assert_eq!(read_fen(&pasted), Ok(Position::initial()));
}

#[test]
fn no_cut_or_changed_character_causes_a_panic_or_a_position_that_cannot_be_written_back() {
    for index in 0..START.len() {
        for filler in ["", "9", "/", " ", "K", "p", "♔", "e3"] {
            for fen in [
                format!("{}{filler}", &START[..index]),
                [&START[..index], filler, &START[index + 1..]].concat(),
            ] {
                if let Ok(position) = read_fen(&fen) {
                    assert_eq!(read_fen(&write_fen(&position)), Ok(position), "{fen}");
                }
            }
        }
    }
}
