//! Mate behind the king's own pieces.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_rook_mates_behind_three_pawns() {
    let board = "
        . . . . . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P P
        R . . . . . K .
    ";
    assert_eq!(
        motifs_after(board, "Ra8").first(),
        Some(&Motif::BackRankMate)
    );
}

#[test]
fn a_queen_is_given_up_to_reach_the_back_rank() {
    let board = "
        . . r . . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . Q P P P
        . . . . R . K .
    ";
    assert_eq!(
        motifs_after(board, "Qe8").first(),
        Some(&Motif::BackRankMate)
    );
}

#[test]
fn a_king_that_is_held_by_the_other_king_is_not_behind_its_pieces() {
    let board = "
        . . . . . . k .
        . . . . . . . .
        . . . . . . K .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . . . . .
    ";
    assert!(!motifs_after(board, "Ra8").contains(&Motif::BackRankMate));
}

#[test]
fn a_king_with_an_escape_square_is_not_mated() {
    let board = "
        . . . . . . k .
        . . . . . p p .
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P P
        R . . . . . K .
    ";
    assert!(!motifs_after(board, "Ra8").contains(&Motif::BackRankMate));
}
