//! A pawn cannot be stopped.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn the_king_is_too_far_from_the_pawn() {
    let board = "
        . . . . . . . k
        . . . . . . . p
        . . . . . . . .
        P . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . . . K
    ";
    assert_eq!(motifs_after(board, "a6").first(), Some(&Motif::Promotion));
}

#[test]
fn the_rook_is_given_up_for_the_pawn() {
    let board = "
        r . . . . . . .
        . . . P . p p k
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . P P .
        . . . R . . K .
    ";
    assert_eq!(motifs_after(board, "d8=Q").first(), Some(&Motif::Promotion));
}

#[test]
fn a_king_in_the_square_catches_the_pawn() {
    let board = "
        . . . k . . . .
        . . . . . . . p
        . . . . . . . .
        P . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . . . K
    ";
    assert!(!motifs_after(board, "a6").contains(&Motif::Promotion));
}
