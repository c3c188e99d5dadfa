//! A guard is taken, chased away or lured away.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn the_guard_is_taken() {
    let board = "
        . . . . . . k .
        p p . . . p p p
        . . n . . . . .
        . B . . b . . .
        . . . . . . . .
        . . . . . . . P
        P P . . . P P .
        . . . . R . K .
    ";
    assert_eq!(
        motifs_after(board, "Bxc6").first(),
        Some(&Motif::RemoveDefender)
    );
}

#[test]
fn the_king_is_lured_from_the_queen() {
    let board = "
        . . . q k . . .
        p p . . p p p p
        . . . . . . . .
        . . . . . . . .
        . . B . . . . .
        . . . . . . . .
        P P . . . P P P
        . . . Q . . K .
    ";
    assert_eq!(
        motifs_after(board, "Bxf7").first(),
        Some(&Motif::RemoveDefender)
    );
}

#[test]
fn a_piece_with_a_second_guard_is_not_won() {
    let board = "
        . . . . . . k .
        p p . . . . p p
        . . n . . p . .
        . B . . b . . .
        . . . . . . . .
        . . . . . . . P
        P P . . . P P .
        . . . . R . K .
    ";
    assert!(!motifs_after(board, "Bxc6").contains(&Motif::RemoveDefender));
}
