//! One piece attacks two.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_knight_forks_king_and_rook() {
    let board = "
        r . . . k . . .
        . . . . . . . p
        . . . . . . . .
        . . . N . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . . K .
    ";
    assert_eq!(motifs_after(board, "Nc7").first(), Some(&Motif::Fork));
}

#[test]
fn a_pawn_forks_two_pieces() {
    let board = "
        . . . . . . k .
        . . . . . p p p
        . . n . r . . .
        . . . . . . . .
        . . . P P . . .
        . . . . . P . .
        . . . . . . P P
        . . . . R . K .
    ";
    assert_eq!(motifs_after(board, "d5").first(), Some(&Motif::Fork));
}

#[test]
fn a_capture_can_be_a_fork() {
    let board = "
        . . . r . . . k
        . . . . . p p p
        . . . . . . . .
        . . . . N . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . P P .
        . . . . R . K .
    ";
    assert_eq!(motifs_after(board, "Nxf7").first(), Some(&Motif::Fork));
}

#[test]
fn a_forker_that_is_taken_wins_nothing() {
    let board = "
        r . . . k . . .
        . . . . . . . p
        n . . . . . . .
        . . . N . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . P
        . . R . . . K .
    ";
    assert!(!motifs_after(board, "Nc7").contains(&Motif::Fork));
}

#[test]
fn a_fork_that_is_escaped_with_check_wins_nothing() {
    let board = "
        . . . . . . . k
        . . . . . . p p
        . . r . r . . .
        . . . . . . . .
        . . . P P . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . . K .
    ";
    assert!(!motifs_after(board, "d5").contains(&Motif::Fork));
}
