//! A piece must step aside, and the one behind it is taken.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_rook_skewers_king_and_queen() {
    let board = "
        . . . . q . . .
        . . . . . . . p
        . . . . . . . .
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . K . P
        R . . . . . . .
    ";
    assert_eq!(motifs_after(board, "Re1").first(), Some(&Motif::Skewer));
}

#[test]
fn a_bishop_skewers_king_and_rook() {
    let board = "
        r . . . . . . .
        . . . . . . . p
        . . . . . . . .
        . . . k . . . .
        . . . . . . . .
        . . . . . . . P
        . . . . B P P .
        . . . . . . K .
    ";
    assert_eq!(motifs_after(board, "Bf3").first(), Some(&Motif::Skewer));
}

#[test]
fn a_guarded_rook_behind_is_only_traded() {
    let board = "
        . . . . r . . .
        . . . . . . . p
        . . . . . . b .
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . K . P
        R . . . . . . .
    ";
    assert!(!motifs_after(board, "Re1").contains(&Motif::Skewer));
}

#[test]
fn with_the_king_behind_it_is_a_pin() {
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
    assert!(!motifs_after(board, "Re1").contains(&Motif::Skewer));
}
