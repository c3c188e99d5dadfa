//! Castling (article 3.8.2).

use chess_tutor::rules::Reason::*;

use crate::support::{READY_TO_CASTLE, START, assert_reaches, assert_refused};

#[test]
fn king_and_rook_move_together() {
    assert_reaches(
        READY_TO_CASTLE,
        "O-O O-O-O",
        "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2",
    );
    assert_reaches(
        READY_TO_CASTLE,
        "O-O-O O-O",
        "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2",
    );
}

#[test]
fn a_king_that_came_back_has_still_moved() {
    assert_refused(
        READY_TO_CASTLE,
        "Kf1 Kf8 Ke1 Ke8 O-O",
        CastleKingMoved,
        "3.8.2.1",
        &["e1"],
    );
    assert_refused(
        READY_TO_CASTLE,
        "O-O Kd8 O-O-O",
        CastleKingMoved,
        "3.8.2.1",
        &["g1"],
    );
}

#[test]
fn a_rook_that_moved_loses_only_its_own_side() {
    assert_refused(
        READY_TO_CASTLE,
        "Rg1 Rb8 Rh1 Ra8 O-O",
        CastleRookMoved,
        "3.8.2.1",
        &["h1"],
    );
    assert_reaches(
        READY_TO_CASTLE,
        "Rg1 Rb8 Rh1 Ra8 O-O-O",
        "r3k2r/8/8/8/8/8/8/2KR3R b k - 5 3",
    );
}

#[test]
fn another_rook_cannot_stand_in() {
    assert_refused(
        "4k3/8/2b5/7R/8/8/8/4K2R b K",
        "Bxh1 Rxh1 Kd8 O-O",
        CastleRookMoved,
        "3.8.2.1",
        &["h1"],
    );
}

#[test]
fn the_corner_needs_a_rook() {
    assert_refused(
        "4k3/8/8/8/8/8/8/R3K3 w Q",
        "O-O",
        CastleNoRook,
        "3.8.2",
        &["h1"],
    );
    assert_refused(
        "4k3/8/2b5/8/8/8/8/4K2R b K",
        "Bxh1 O-O",
        CastleNoRook,
        "3.8.2",
        &["h1"],
    );
}

#[test]
fn without_history_the_fen_decides() {
    assert_refused(
        "4k3/8/8/8/8/8/8/4K2R w -",
        "O-O",
        CastleRightLost,
        "3.8.2.1",
        &["h1"],
    );
}

#[test]
fn every_square_between_must_be_empty() {
    assert_refused(
        "4k3/8/8/8/8/8/8/RN2K3 w Q",
        "O-O-O",
        CastleBlocked,
        "3.8.2.2",
        &["b1"],
    );
    assert_refused(
        "4k3/8/8/8/8/8/8/4K1nR w K",
        "O-O",
        CastleBlocked,
        "3.8.2.2",
        &["g1"],
    );
    assert_refused(START, "O-O", CastleBlocked, "3.8.2.2", &["f1", "g1"]);
}

#[test]
fn not_out_of_check() {
    assert_refused(
        "4r1k1/8/8/8/8/8/8/4K2R w K",
        "O-O",
        CastleOutOfCheck,
        "3.8.2.2",
        &["e8"],
    );
}

#[test]
fn not_through_check() {
    assert_refused(
        "3rk3/8/8/8/8/8/8/R3K3 w Q",
        "O-O-O",
        CastleThroughCheck,
        "3.8.2.2",
        &["d8"],
    );
    assert_refused(
        "4k2r/8/8/8/8/B7/8/4K3 b k",
        "O-O",
        CastleThroughCheck,
        "3.8.2.2",
        &["a3"],
    );
    assert_refused(
        "4k3/8/8/8/8/8/4p3/4K2R w K",
        "O-O",
        CastleThroughCheck,
        "3.8.2.2",
        &["e2"],
    );
}

#[test]
fn not_into_check() {
    assert_refused(
        "4k1r1/8/8/8/8/8/8/4K2R w K",
        "e1g1",
        CastleIntoCheck,
        "3.8.2.2",
        &["g8"],
    );
}

#[test]
fn the_rook_may_be_attacked_or_cross_an_attacked_square() {
    assert_reaches(
        "4k2r/8/8/8/8/8/8/4K2R w K",
        "O-O",
        "4k2r/8/8/8/8/8/8/5RK1 b - - 1 1",
    );
    assert_reaches(
        "1r2k3/8/8/8/8/8/8/R3K3 w Q",
        "O-O-O",
        "1r2k3/8/8/8/8/8/8/2KR4 b - - 1 1",
    );
}

#[test]
fn an_earlier_check_does_not_matter() {
    assert_reaches(
        "r5k1/8/8/8/8/8/3B4/4K2R b K",
        "Re8+ Be3 Ra8 O-O",
        "r5k1/8/8/8/8/4B3/8/5RK1 b - - 4 3",
    );
}
