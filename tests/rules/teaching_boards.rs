//! Boards that lack a king.

use chess_tutor::rules::Reason::*;
use chess_tutor::rules::Status;

use crate::support::{assert_reaches, assert_refused, game};

#[test]
fn a_lone_piece_moves_and_the_game_goes_on() {
    assert_reaches("8/8/8/8/8/8/8/R7 w", "Ra8", "R7/8/8/8/8/8/8/8 b - - 1 1");
    assert_eq!(game("8/8/8/8/8/8/8/R7 w", "Ra8").status(), Status::Ongoing);
}

#[test]
fn they_are_never_dead() {
    assert_eq!(game("8/8/8/8/8/8/8/B7 w", "").status(), Status::Ongoing);
    assert_eq!(game("8/8/8/8/8/8/8/K7 w", "").status(), Status::Ongoing);
}

#[test]
fn only_a_side_with_a_king_is_stalemated() {
    assert_eq!(game("8/8/8/p7/P7/8/8/8 w", "").status(), Status::Ongoing);
    assert_eq!(game("k7/8/1Q6/8/8/8/8/8 b", "").status(), Status::Stalemate);
}

#[test]
fn a_king_can_be_mated_but_never_taken() {
    assert_eq!(
        game("k7/7R/8/8/8/8/8/6R1 w", "Rg8").status(),
        Status::Checkmate
    );
    assert_refused("k7/8/8/8/8/8/8/R7 w", "Rxa8", CaptureKing, "1.4.1", &["a8"]);
}

#[test]
fn there_is_no_castling_without_a_king() {
    assert_refused("8/8/8/8/8/8/8/7R w", "O-O", NoPiece, "1.2", &[]);
}
