//! Capturing a pawn that has just passed (articles 3.7.3.1 and 3.7.3.2).

use chess_tutor::rules::Reason::*;

use crate::support::{START, assert_reaches, assert_refused};

#[test]
fn the_pawn_is_taken_as_if_it_had_gone_one_square() {
    assert_reaches(
        START,
        "d4 e5 b3 e4 f4 exf3",
        "rnbqkbnr/pppp1ppp/8/8/3P4/1P3p2/P1P1P1PP/RNBQKBNR w KQkq - 0 4",
    );
}

#[test]
fn the_chance_lasts_one_move() {
    assert_refused(
        START,
        "e4 e6 e5 d5 Nf3 f5 exd6",
        EnPassantExpired,
        "3.7.3.2",
        &["d5"],
    );
    assert_refused(
        START,
        "d4 e5 b3 e4 f4 exd3",
        EnPassantExpired,
        "3.7.3.2",
        &["d4"],
    );
}

#[test]
fn a_chance_that_the_fen_gave_expires_too() {
    assert_refused(
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
        "Kd1 Kd8 exd6",
        EnPassantExpired,
        "3.7.3.2",
        &["d5"],
    );
}

#[test]
fn the_pawn_must_have_come_by_a_double_step() {
    assert_refused(
        START,
        "e4 d6 e5 d5 exd6",
        EnPassantNoDoubleStep,
        "3.7.3.1",
        &["d5"],
    );
    assert_refused(
        "4k3/8/2p5/3NP3/8/8/8/4K3 b",
        "cxd5 exd6",
        EnPassantNoDoubleStep,
        "3.7.3.1",
        &["d5"],
    );
}

#[test]
fn without_history_the_fen_decides() {
    assert_refused(
        "4k3/8/8/3pP3/8/8/8/4K3 w",
        "exd6",
        EnPassantUnavailable,
        "3.7.3.1",
        &["d5"],
    );
    assert_reaches(
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
        "exd6",
        "4k3/8/3P4/8/8/8/8/4K3 b - - 0 1",
    );
}

#[test]
fn only_a_pawn_is_taken_so_and_only_by_a_pawn() {
    assert_refused(
        "3rk3/8/8/4P3/8/8/8/4K3 b",
        "Rd5 exd6",
        PawnNoCapture,
        "3.7.3",
        &[],
    );
    assert_reaches(
        "4k3/3p4/8/4B3/8/8/8/4K3 b",
        "d5 Bd6",
        "4k3/8/3B4/3p4/8/8/8/4K3 b - - 1 2",
    );
}

#[test]
fn two_pawns_leaving_a_rank_may_expose_the_king() {
    assert_refused(
        "4k3/2p5/8/KP5r/8/8/8/8 b",
        "c5 bxc6",
        EnPassantExposesKing,
        "3.9.2",
        &["h5"],
    );
}

#[test]
fn a_pinned_captor_is_simply_pinned() {
    assert_refused(
        "k3r3/3p4/8/4P3/8/8/8/4K3 b",
        "d5 exd6",
        Pinned,
        "3.9.2",
        &["e8"],
    );
}

#[test]
fn it_answers_the_pawns_own_check_but_not_an_uncovered_one() {
    assert_reaches(
        "4k3/3p4/8/4P3/4K3/8/8/8 b",
        "d5+ exd6",
        "4k3/8/3P4/8/4K3/8/8/8 b - - 0 2",
    );
    assert_refused(
        "2b1k3/3p4/8/4P3/8/7K/8/8 b",
        "d5+ exd6",
        CheckIgnored,
        "3.9.2",
        &["c8"],
    );
}

#[test]
fn the_fen_names_the_square_only_when_the_capture_is_legal() {
    assert_reaches(
        "4k3/2p5/8/1P5r/K7/8/8/8 b",
        "c5",
        "4k3/8/8/1Pp4r/K7/8/8/8 w - c6 0 2",
    );
    assert_reaches(
        "4k3/2p5/8/KP5r/8/8/8/8 b",
        "c5",
        "4k3/8/8/KPp4r/8/8/8/8 w - - 0 2",
    );
}
