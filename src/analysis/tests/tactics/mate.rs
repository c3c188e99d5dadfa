//! Any other mate.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_smothered_mate_in_two() {
    let board = "
        . . . . . r . k
        . . . . . . p p
        . . . . . . . N
        . . . Q . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K .
    ";
    assert_eq!(motifs_after(board, "Qg8").first(), Some(&Motif::Mate));
}

#[test]
fn a_quiet_move_mates_by_zugzwang() {
    let board = "
        k b K . . . . .
        p p . . . . . .
        . P . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . . . . .
    ";
    assert_eq!(motifs_after(board, "Ra6").first(), Some(&Motif::Mate));
}

#[test]
fn a_check_with_an_answer_is_no_mate() {
    let board = "
        . . . . . r k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . Q
        . . . . . . . .
        . . . . . . . .
        . . . . . P P P
        . . . . . . K .
    ";
    assert!(!motifs_after(board, "Qxh7").contains(&Motif::Mate));
}
