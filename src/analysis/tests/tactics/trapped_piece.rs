//! A piece has no safe square.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_knight_on_the_edge_has_no_square_left() {
    let board = "
        . . . . . . k .
        . . . . . p p .
        . . . . . p . p
        . . . . . . . n
        . . . . . . . .
        . . . . B . . P
        . . . . . P P .
        . . . . . . K .
    ";
    assert_eq!(
        motifs_after(board, "g4").first(),
        Some(&Motif::TrappedPiece)
    );
}

#[test]
fn a_knight_with_a_way_back_is_not_trapped() {
    let board = "
        . . . . . . k .
        . . . . . p p .
        . . . . . . . p
        . . . . . . . n
        . . . . . . . .
        . . . . B . . P
        . . . . . P P .
        . . . . . . K .
    ";
    assert!(!motifs_after(board, "g4").contains(&Motif::TrappedPiece));
}
