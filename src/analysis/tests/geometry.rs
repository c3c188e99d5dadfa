//! Forks, pins, skewers and discovered checks.

use super::with_move;
use crate::analysis::geometry::{self, LineupKind};

fn is_fork(fen: &str, text: &str) -> bool {
    let (position, mv) = with_move(fen, text);
    geometry::is_fork(&position, mv)
}

fn new_lineups(fen: &str, text: &str) -> Vec<(LineupKind, String)> {
    let (position, mv) = with_move(fen, text);
    let found = geometry::new_lineups(&position, mv).into_iter();
    found
        .map(|lineup| {
            (
                lineup.kind,
                format!("{} {} {}", lineup.attacker, lineup.near, lineup.far),
            )
        })
        .collect()
}

fn discovered(fen: &str, text: &str) -> String {
    let (position, mv) = with_move(fen, text);
    format!("{:?}", geometry::discovered_checkers(&position, mv))
}

#[test]
fn a_fork_attacks_two_and_at_least_one_newly() {
    assert!(is_fork("r3k3/8/8/3N4/8/8/7P/6K1", "Nc7"));
    assert!(is_fork("8/2P1k3/1r6/8/8/8/8/6K1", "c8=N"));
    assert!(!is_fork("r3k3/8/8/3N4/8/8/7P/6K1", "Nf6"));
    assert!(!is_fork("8/8/8/n2R3b/8/8/8/8", "Re5"));
}

#[test]
fn the_nearer_pieces_worth_tells_a_pin_from_a_skewer() {
    assert_eq!(
        new_lineups("4k3/8/2n5/8/8/8/7P/4KB2", "Bb5"),
        [(LineupKind::Pin, "b5 c6 e8".into())]
    );
    assert_eq!(
        new_lineups("4q3/8/8/4k3/8/8/7P/R5K1", "Re1"),
        [(LineupKind::Skewer, "e1 e5 e8".into())]
    );
    assert_eq!(
        new_lineups("4b3/8/8/4n3/8/8/8/R7", "Re1"),
        [(LineupKind::Even, "e1 e5 e8".into())]
    );
}

#[test]
fn an_old_pin_is_not_new_but_an_uncovered_one_is() {
    assert_eq!(new_lineups("4k3/8/2n5/1B6/8/8/7P/4K3", "h3"), []);
    assert_eq!(new_lineups("4k3/8/2n5/1B6/8/8/7P/4K3", "Ba4"), []);
    assert_eq!(
        new_lineups("4k3/8/2n5/1N6/B7/8/8/4K3", "Nc3"),
        [(LineupKind::Pin, "a4 c6 e8".into())]
    );
}

#[test]
fn a_discovered_check_comes_from_a_piece_that_stood_still() {
    assert_eq!(discovered("4Q3/5pkp/6p1/8/3N4/8/1B6/6K1", "Nf5"), "{b2}");
    assert_eq!(discovered("8/8/8/R2pP2k/8/8/8/K7 w - d6", "exd6"), "{a5}");
    assert_eq!(discovered("5k2/8/8/8/8/8/8/4K2R w K", "O-O"), "{}");
}
