//! Mate, stalemate, and the fifty- and seventy-five-move rules (articles 5.1.1, 5.2.1, 9.3 and
//! 9.6.2).

use chess_tutor::rules::{Claim, Status};

use crate::support::{START, assert_reaches, game};

#[test]
fn mate_is_a_check_with_no_answer() {
    assert_eq!(game(START, "f3 e5 g4 Qh4").status(), Status::Checkmate);
    assert_eq!(
        game("6k1/5ppp/8/2b5/8/8/8/R6K w", "Ra8").status(),
        Status::Check
    );
}

#[test]
fn stalemate_is_no_move_and_no_check() {
    assert_eq!(
        game("7k/8/6K1/5Q2/8/8/8/8 w", "Qf7").status(),
        Status::Stalemate
    );
    assert_eq!(
        game("7k/p7/6K1/5Q2/8/8/8/8 w", "Qf7").status(),
        Status::Ongoing
    );
}

#[test]
fn stalemate_is_named_before_a_dead_position() {
    assert_eq!(
        game("k7/8/1K6/8/8/8/8/6B1 w", "Bh2").status(),
        Status::Stalemate
    );
}

#[test]
fn fifty_moves_by_each_side_may_be_claimed() {
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 49 80", "Ra2").claims(),
        []
    );
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 98 80", "Ra2").claims(),
        []
    );
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 99 80", "Ra2").claims(),
        [Claim::FiftyMoves]
    );
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 99 80", "Ra2").status(),
        Status::Ongoing
    );
}

#[test]
fn a_pawn_move_or_a_capture_restarts_the_count_but_castling_does_not() {
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 99 80", "e3").claims(),
        []
    );
    assert_eq!(
        game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 99 80", "Rxa8").claims(),
        []
    );
    assert_eq!(
        game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 99 80", "O-O").claims(),
        [Claim::FiftyMoves]
    );
}

#[test]
fn seventy_five_moves_end_the_game() {
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 148 80", "Ra2").status(),
        Status::Ongoing
    );
    assert_eq!(
        game("4k3/8/8/8/8/8/4P3/R3K3 w - - 149 80", "Ra2").status(),
        Status::SeventyFiveMoves
    );
}

#[test]
fn mate_on_the_last_move_stands() {
    assert_eq!(
        game("6k1/5ppp/8/8/8/8/8/R3K3 w - - 149 120", "Ra8").status(),
        Status::Checkmate
    );
    assert_eq!(
        game("6k1/5ppp/8/8/8/8/8/R3K3 w - - 149 120", "Ra8").claims(),
        []
    );
}

#[test]
fn moves_after_a_draw_are_still_judged() {
    assert_reaches(
        "4k3/8/8/8/8/8/4P3/R3K3 w - - 149 80",
        "Ra2 Kd8",
        "3k4/8/8/8/8/8/R3P3/4K3 w - - 151 81",
    );
}
