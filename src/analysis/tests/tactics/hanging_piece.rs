//! A piece that is attacked and not guarded.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn an_unguarded_knight_is_simply_taken() {
    let board = "
        . . . . . . k .
        . . . . . p p p
        . . . . . . . .
        n . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P P
        R . . . . . K .
    ";
    assert_eq!(
        motifs_after(board, "Rxa5").first(),
        Some(&Motif::HangingPiece)
    );
}

#[test]
fn a_guarded_knight_does_not_hang() {
    let board = "
        . . . . . . k .
        . . . . . p p p
        . p . . . . . .
        n . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P P
        R . . . . . K .
    ";
    assert!(!motifs_after(board, "Rxa5").contains(&Motif::HangingPiece));
}

#[test]
fn a_knight_whose_capture_allows_mate_does_not_hang() {
    let board = "
        . . . r . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        n . . . . . . .
        . . . . . . . .
        . . . . . P P P
        R . . . . . K .
    ";
    assert!(!motifs_after(board, "Rxa4").contains(&Motif::HangingPiece));
}
