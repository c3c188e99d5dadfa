//! A pinned piece cannot flee or cannot take back.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_rook_pins_the_queen_to_the_king() {
    let board = "
        . . . . k . . .
        . . . . . . . p
        . . . . . . . .
        . . . . q . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . K . P
        R . . . . . . .
    ";
    assert_eq!(motifs_after(board, "Re1").first(), Some(&Motif::Pin));
}

#[test]
fn a_pawn_attacks_a_pinned_knight() {
    let board = "
        . . . . k . . .
        p p . . . . p p
        . . . p . . . .
        . . . . n . . .
        . . . . . . . .
        . . . . . . . .
        P P . . . P P P
        . . . . R . K .
    ";
    assert_eq!(motifs_after(board, "f4").first(), Some(&Motif::Pin));
}

#[test]
fn a_pinned_pawn_guards_nothing() {
    let board = "
        . . . . . . k .
        . . . q . . p .
        . . . . . . . .
        . . . . . . . .
        . . . . N . . .
        . . . . . . . .
        . . . . . . . P
        . . . . . K R .
    ";
    assert_eq!(motifs_after(board, "Nf6").first(), Some(&Motif::Pin));
}

#[test]
fn a_pin_that_wins_nothing_is_not_named() {
    let board = "
        . . . . k . . .
        p p . . p p p p
        . . n . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P P P . . P P P
        . . . . . B K .
    ";
    assert!(!motifs_after(board, "Bb5").contains(&Motif::Pin));
}
