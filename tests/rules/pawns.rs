//! How pawns move and capture (articles 3.7.1 to 3.7.3).

use chess_tutor::rules::Reason::*;

use crate::support::{START, assert_reaches, assert_refused};

#[test]
fn a_pawn_never_goes_back_sideways_or_three_squares() {
    assert_refused(START, "e4 e5 e4e3", WrongShape, "3.7.1", &[]);
    assert_refused(START, "e4 e5 e4d4", WrongShape, "3.7.1", &[]);
    assert_refused(START, "e5", WrongShape, "3.7.1", &[]);
    assert_refused(START, "e4 e5 a3 e5e6", WrongShape, "3.7.1", &[]);
}

#[test]
fn the_double_step_is_only_from_the_starting_rank() {
    assert_refused(START, "e3 a6 e3e5", PawnDoubleStep, "3.7.2", &[]);
    assert_refused(START, "e3 a6 e4 a4", PawnDoubleStep, "3.7.2", &[]);
}

#[test]
fn the_double_step_jumps_nothing() {
    assert_refused(START, "Nf3 a6 f4", Blocked, "3.7.2", &["f3"]);
}

#[test]
fn a_pawn_does_not_capture_straight_ahead() {
    assert_refused(START, "e4 e5 e4e5", PawnBlocked, "3.7.1", &["e5"]);
    assert_refused(START, "a3 e5 a4 e4 e2e4", PawnBlocked, "3.7.1", &["e4"]);
}

#[test]
fn a_pawn_goes_diagonally_only_to_capture() {
    assert_refused(START, "exd3", PawnNoCapture, "3.7.3", &[]);
    assert_refused(START, "Nf3 a6 exf3", OwnPiece, "3.1", &["f3"]);
    assert_reaches(
        START,
        "e4 d5 exd5",
        "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2",
    );
}
