//! A piece that is guarded by too little, or taken by a cheaper one.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_guarded_rook_is_taken_by_a_bishop() {
    let board = "
        . . . . . . k .
        . . . . . p p p
        . . p . . . . .
        . . . r . . . .
        . . . . . . . .
        . B . . . . . .
        P . . . . P P P
        . . . . . . K .
    ";
    assert_eq!(motifs_after(board, "Bxd5").first(), Some(&Motif::BadTrade));
}

#[test]
fn two_attackers_beat_one_guard() {
    let board = "
        . . . r . . k .
        . . . . . p p p
        . . . . . . . .
        . . . n . . . .
        . . . . . . . .
        . . . . . . . P
        . . . R . P P .
        . . . R . . K .
    ";
    assert_eq!(motifs_after(board, "Rxd5").first(), Some(&Motif::BadTrade));
}

#[test]
fn an_even_trade_is_not_bad() {
    let board = "
        . . . . . . k .
        . . . . . p p p
        . . p . . . . .
        . . . n . . . .
        . . . . . . . .
        . B . . . . . .
        P . . . . P P P
        . . . . . . K .
    ";
    assert!(!motifs_after(board, "Bxd5").contains(&Motif::BadTrade));
}
