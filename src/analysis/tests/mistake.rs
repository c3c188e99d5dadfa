//! Which moves are mistakes, and which are left alone.

use super::{with_move, written};
use crate::analysis::Budget;
use crate::analysis::mistake::{self, Mistake, MistakeEffect};

fn mistake(fen: &str, text: &str) -> Option<Mistake> {
    let (position, mv) = with_move(fen, text);
    mistake::appraise(&position, mv, &Budget::unlimited())
        .unwrap()
        .mistake
}

#[test]
fn a_move_that_walks_into_a_fork_allows_it() {
    let found = mistake("r7/3k3p/8/3N4/8/8/7P/6K1 b", "Ke8").unwrap();
    assert_eq!(
        (found.effect, found.points),
        (MistakeEffect::Allows, Some(5))
    );
    assert_eq!(written(found.start, &found.line), "Nc7+ Kd7 Nxa8");
}

#[test]
fn a_move_that_passes_over_a_mate_misses_it() {
    let found = mistake("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "h3").unwrap();
    assert_eq!((found.effect, found.mate), (MistakeEffect::Misses, Some(1)));
    assert_eq!(found.better.to_string(), "a1a8");
}

#[test]
fn a_sacrifice_that_mates_is_no_mistake() {
    let legal = "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq";
    assert_eq!(mistake(legal, "Nxe5"), None);
}

#[test]
fn in_a_decided_game_only_a_big_loss_is_told() {
    // A rook for a bishop matters in an even game, and not with two pieces to spare.
    assert!(mistake("6k1/5ppp/1b6/8/8/2P5/P4PPP/3R2K1 w", "Rd4").is_some());
    assert_eq!(
        mistake("5rk1/5ppp/1b6/8/8/2P5/P4PPP/RN1R1BK1 w", "Rd4"),
        None
    );
}

#[test]
fn giving_up_the_opposition_lets_the_pawn_through() {
    let found = mistake("8/4k3/4P3/4K3/8/8/8/8 b", "Kd8").unwrap();
    assert_eq!(found.effect, MistakeEffect::Allows);
    assert_eq!(found.better.to_string(), "e7e8");
    assert!(found.line.last().unwrap().promotion().is_some());
    assert_eq!(mistake("8/4k3/4P3/4K3/8/8/8/8 b", "Ke8"), None);
}
