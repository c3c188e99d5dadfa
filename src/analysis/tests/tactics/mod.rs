//! One file for each motif. White is to move in every diagram.

mod back_rank_mate;
mod bad_trade;
mod discovered_attack;
mod fork;
mod hanging_piece;
mod mate;
mod pin;
mod promotion;
mod remove_defender;
mod skewer;
mod trapped_piece;

use super::with_move;
use crate::analysis::tactic::{self, Motif};
use crate::analysis::{Budget, material};

/// The motifs by which the move wins two points or mates, the chief one first. None if it does not.
fn motifs_after(diagram: &str, text: &str) -> Vec<Motif> {
    let (position, mv) = with_move(&fen_of(diagram), text);
    let outcome = material::outcome(&position, mv, 2, &Budget::unlimited()).unwrap();
    if outcome.gain < 2 {
        return Vec::new();
    }
    let line = [vec![mv], outcome.line].concat();
    let tactics = tactic::find(&position, &line);
    tactics.iter().map(|tactic| tactic.motif()).collect()
}

fn fen_of(diagram: &str) -> String {
    let ranks: Vec<String> = diagram
        .trim()
        .lines()
        .map(|rank| rank.replace(' ', ""))
        .collect();
    let mut fen = ranks.join("/");
    for empty in (1..=8).rev() {
        fen = fen.replace(&".".repeat(empty), &empty.to_string());
    }
    fen + " w"
}
