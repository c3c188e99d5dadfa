//! Moves as people type them.

use chess_tutor::notation::{Alphabet, MoveError, read_move};

use crate::support::{READY_TO_CASTLE, START, game, play};

#[track_caller]
fn assert_all_mean(fen: &str, before: &str, forms: &[&str], uci: &str) {
    for form in forms {
        assert_eq!(
            play(&mut game(fen, before), form).map(|mv| mv.to_string()),
            Ok(uci.into()),
            "{form}"
        );
    }
}

#[test]
fn short_long_and_bare_forms() {
    let forms = [
        "Nf3", "nf3", "NF3", "Ngf3", "N1f3", "Ng1f3", "Ng1-f3", "g1f3", "g1-f3", "G1F3", "g1 f3",
        "N(g1)f3",
    ];
    assert_all_mean(START, "", &forms, "g1f3");
    assert_all_mean(START, "", &["e4", "E4", "Pe4", "e2e4", "e2-e4"], "e2e4");
}

#[test]
fn figurines_of_either_colour() {
    assert_all_mean(START, "", &["♘f3", "♞f3", "♘\u{fe0e}f3"], "g1f3");
}

#[test]
fn numbers_and_signs_around_the_move() {
    assert_all_mean(
        START,
        "",
        &["1.Nf3", "1. Nf3", "Nf3+", "Nf3++", "Nf3#", "Nf3!?", " Nf3 "],
        "g1f3",
    );
    assert_all_mean(START, "e4", &["1...e5", "1…e5", "...e5"], "e7e5");
}

#[test]
fn other_digits_and_dashes() {
    assert_all_mean(
        START,
        "",
        &["Nf๓", "Ｎｆ３", "g1–f3", "g1—f3", "g1−f3", "๑.Nf3"],
        "g1f3",
    );
}

#[test]
fn captures() {
    assert_all_mean(
        START,
        "e4 d5",
        &[
            "exd5", "ed5", "e:d5", "e×d5", "EXD5", "e4xd5", "xd5", "2. exd5",
        ],
        "e4d5",
    );
}

#[test]
fn castling() {
    assert_all_mean(
        READY_TO_CASTLE,
        "",
        &[
            "O-O", "0-0", "o-o", "OO", "00", "O–O", "1.0-0", "e1g1", "e1h1",
        ],
        "e1g1",
    );
    assert_all_mean(
        READY_TO_CASTLE,
        "O-O",
        &["O-O-O", "0-0-0+", "ooo", "e8c8", "e8a8"],
        "e8c8",
    );
}

#[test]
fn promotion() {
    let fen = "8/P7/7k/8/8/8/8/4K3 w";
    assert_all_mean(
        fen,
        "",
        &[
            "a8=Q", "a8Q", "a8q", "a8(Q)", "a8/Q", "a8♕", "a7a8q", "a7-a8=Q+",
        ],
        "a7a8q",
    );
    assert_all_mean(fen, "", &["a8=B", "a8b", "a7a8b"], "a7a8b");
}

#[test]
fn en_passant() {
    assert_all_mean(
        START,
        "e4 a6 e5 d5",
        &["exd6", "exd6 e.p.", "exd6ep", "exd6e.p.+", "e5d6"],
        "e5d6",
    );
}

#[test]
fn a_small_b_is_the_pawn_if_that_is_legal_and_else_the_bishop() {
    let both = "4k3/8/8/8/8/2p5/1P1B4/4K3 w";
    assert_all_mean(both, "", &["bxc3"], "b2c3");
    assert_all_mean(both, "", &["Bxc3"], "d2c3");
    assert_all_mean("4k3/8/8/8/8/2p5/3B4/4K3 w", "", &["bxc3", "bc3"], "d2c3");
    assert_all_mean(START, "", &["b4", "B4"], "b2b4");
}

#[test]
fn two_squares_are_from_and_to_but_a_capital_b_with_a_rank_is_the_bishop() {
    let fen = "7k/8/8/4B3/8/8/8/1N2B1K1 b";
    assert_all_mean(fen, "Kh7", &["b1c3", "B1C3"], "b1c3");
    assert_all_mean(fen, "Kh7", &["B1c3"], "e1c3");
    assert_all_mean(START, "", &["B1c3"], "b1c3");
}

#[test]
fn a_move_is_ambiguous_only_between_legal_moves() {
    let read = read_move(
        &game("4k3/8/8/8/8/5N2/8/1N2K3 w", ""),
        "Nd2",
        Alphabet::English,
    );
    let Err(MoveError::Ambiguous(moves)) = read else {
        panic!("{read:?}")
    };
    assert_eq!(format!("{moves:?}"), "[b1d2, f3d2]");
    assert_all_mean(START, "d4 Nf6 c4 e6 Nc3 Bb4 e3 a6", &["Ne2"], "g1e2");
}

#[test]
fn other_text_is_unreadable() {
    for text in [
        "",
        "hello",
        "e9",
        "i4",
        "N",
        "O",
        "O-O-O-O",
        "1-0",
        "e2e4e5",
        "\u{302}",
        &"e4".repeat(100),
    ] {
        assert_eq!(
            read_move(&game(START, ""), text, Alphabet::English),
            Err(MoveError::Unreadable),
            "{text}"
        );
    }
}
