//! The published move counts of positions that are known to catch faulty generators.

use chess_tutor::rules::Position;

use crate::support::{START, game};

/// The number of legal sequences of `depth` half-moves, from 1.
fn perft(position: &Position, depth: usize) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        moves.len()
    } else {
        moves
            .into_iter()
            .map(|mv| perft(&position.after(mv), depth - 1))
            .sum()
    }
}

#[track_caller]
fn assert_counts(fen: &str, counts: &[usize]) {
    let position = *game(fen, "").position();
    let found: Vec<usize> = (1..=counts.len())
        .map(|depth| perft(&position, depth))
        .collect();
    assert_eq!(found, counts);
}

#[test]
fn the_initial_position() {
    assert_counts(START, &[20, 400, 8902, 197_281, 4_865_609]);
}

#[test]
fn kiwipete() {
    assert_counts(
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
        &[48, 2039, 97_862, 4_085_603],
    );
}

#[test]
fn en_passant_and_pins_along_a_rank() {
    assert_counts(
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w",
        &[14, 191, 2812, 43_238, 674_624],
    );
}

#[test]
fn promotions_and_castling_for_either_colour() {
    let counts = [6, 264, 9467, 422_333];
    assert_counts(
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq",
        &counts,
    );
    assert_counts(
        "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ",
        &counts,
    );
}

#[test]
fn a_rook_captured_in_its_corner() {
    assert_counts(
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ",
        &[44, 1486, 62_379, 2_103_487],
    );
}
