//! One piece steps out of another's way.

use super::motifs_after;
use crate::analysis::tactic::Motif;

#[test]
fn a_check_uncovers_an_attack_on_the_queen() {
    let board = "
        . . . q . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . B . . . .
        . . . . . P P P
        . . . R . . K .
    ";
    assert_eq!(
        motifs_after(board, "Bxh7").first(),
        Some(&Motif::DiscoveredAttack)
    );
}

#[test]
fn a_discovered_check_lets_the_knight_take_the_queen() {
    let board = "
        . . . . k . . .
        . q . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . N . . .
        . . . . . . . .
        . . . . . P P P
        . . . . R . K .
    ";
    assert_eq!(
        motifs_after(board, "Nc5").first(),
        Some(&Motif::DiscoveredAttack)
    );
}

#[test]
fn a_discovered_check_that_wins_nothing_is_not_named() {
    let board = "
        . . . . k . . .
        r . . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . N . . .
        . . . . . . . .
        . . . . . P P P
        . . . . R . K .
    ";
    assert!(!motifs_after(board, "Ng3").contains(&Motif::DiscoveredAttack));
}
