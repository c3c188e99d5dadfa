//! Whose turn it is, and how the pieces move (articles 1.2 and 3.1 to 3.6).

use chess_tutor::rules::Reason::*;

use crate::support::{READY_TO_CASTLE, START, assert_reaches, assert_refused, game};

#[test]
fn there_must_be_a_piece_to_move() {
    assert_refused(START, "e3e4", NoPiece, "1.2", &[]);
    assert_refused(READY_TO_CASTLE, "Nf3", NoPiece, "1.2", &[]);
    assert_refused(START, "Nf1e3", NoPiece, "1.2", &[]);
}

#[test]
fn the_players_take_turns() {
    assert_refused(START, "e7e5", NotYourTurn, "1.2", &["e7"]);
    assert_refused(START, "e4 d2d4", NotYourTurn, "1.2", &["d2"]);
}

#[test]
fn each_piece_keeps_to_its_shape_and_has_its_own_article() {
    assert_refused(START, "c1c3", WrongShape, "3.2", &[]);
    assert_refused(START, "a1c3", WrongShape, "3.3", &[]);
    assert_refused(START, "d1e3", WrongShape, "3.4", &[]);
    assert_refused(START, "g1g3", WrongShape, "3.6", &[]);
    assert_refused(START, "e1e3", WrongShape, "3.8.1", &[]);
}

#[test]
fn standing_still_is_not_a_move() {
    assert_refused(START, "d1d1", WrongShape, "3.4", &[]);
}

#[test]
fn the_first_piece_on_the_way_is_blamed() {
    assert_refused(START, "Bc4", Blocked, "3.5", &["e2"]);
    assert_refused(START, "a1a8", Blocked, "3.5", &["a2"]);
    assert_refused(START, "e4 a8a1", Blocked, "3.5", &["a7"]);
}

#[test]
fn a_knight_jumps() {
    assert_reaches(
        START,
        "Nc3",
        "rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR b KQkq - 1 1",
    );
}

#[test]
fn nobody_takes_their_own_piece() {
    assert_refused(START, "Ne2", OwnPiece, "3.1", &["e2"]);
    assert_refused(START, "Kd1", OwnPiece, "3.1", &["d1"]);
}

#[test]
fn a_capture_replaces_the_piece() {
    assert_reaches(
        "4k3/8/8/n7/8/8/8/R3K3 w - - 7 9",
        "Rxa5",
        "4k3/8/8/R7/8/8/8/4K3 b - - 0 9",
    );
}

#[test]
fn a_move_can_be_taken_back() {
    let mut played = game(READY_TO_CASTLE, "O-O");
    assert_eq!(
        played.undo().map(|mv| mv.to_string()).as_deref(),
        Some("e1g1")
    );
    assert_eq!(played, game(READY_TO_CASTLE, ""));
    assert_eq!(played.undo(), None);
}
