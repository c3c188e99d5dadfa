//! Distances to mate with a queen or rooks, worked out backwards from the mates (retrograde analysis).
//!
//! Each step settles all 64 squares of the lone king at once.

use super::army::Army;
use crate::rules::{Role, Square, SquareSet, attacks};

/// By army and the lone king's square: the moves to mate with the strong side to move, or 0.
pub(super) struct PieceTable {
    role: Role,
    distances: Vec<u8>,
}

impl PieceTable {
    pub(super) fn build(role: Role, count: usize) -> PieceTable {
        let mut distances = vec![0; Army::COUNT * 64];
        // By army: the lone king's squares known to lose with the strong side to move, and with itself to move.
        let mut won = vec![SquareSet::EMPTY; Army::COUNT];
        let mut lost = won.clone();
        let mut open: Vec<(Army, SquareSet)> = Army::all(count)
            .into_iter()
            .map(|army| (army, army.attacks(role)))
            .collect();
        let all = open.clone();
        for moves in 1.. {
            for &(army, attacked) in &all {
                lost[army.index()] = losing_squares(army, attacked, &won);
            }
            let mut has_grown = false;
            open.retain(|&(army, attacked)| {
                let index = army.index();
                let unknown = !(attacked | army.men() | won[index]);
                let mut winning = SquareSet::EMPTY;
                army.for_each_move(role, |next| winning |= next.mirror(lost[next.index()]));
                for square in winning & unknown {
                    distances[index * 64 + square.index()] = moves;
                    has_grown = true;
                }
                won[index] |= winning & unknown;
                !(unknown & !winning).is_empty()
            });
            if !has_grown {
                break;
            }
        }
        PieceTable { role, distances }
    }

    pub(super) fn moves_to_mate(&self, army: Army, lone_king: Square) -> Option<u32> {
        let square = army.mirror(SquareSet::of(lone_king)).first()?;
        match self.distances[army.index() * 64 + square.index()] {
            0 => None,
            moves => Some(moves.into()),
        }
    }

    /// As [`PieceTable::moves_to_mate`], with the lone king to move against a single piece.
    pub(super) fn moves_to_be_mated(&self, army: Army, lone_king: Square) -> Option<u32> {
        let attacked = army.attacks(self.role);
        let steps = attacks::king(lone_king) & !attacked;
        let is_stalemate = steps.is_empty() && !attacked.contains(lone_king);
        if is_stalemate || !(steps & army.pieces).is_empty() {
            return None;
        }
        let mut longest = 0;
        for step in steps {
            longest = longest.max(self.moves_to_mate(army, step)?);
        }
        Some(longest)
    }
}

/// Where the lone king, to move, is mated or has only moves that are known to lose.
fn losing_squares(army: Army, attacked: SquareSet, won: &[SquareSet]) -> SquareSet {
    let steps = !attacked.with(army.king);
    let mut escapes = steps & !won[army.index()];
    for taken in army.pieces & steps {
        let rest = Army {
            pieces: army.pieces.without(taken),
            ..army
        };
        if !rest.pieces.is_empty() && won[rest.index()].contains(taken) {
            escapes = escapes.without(taken);
        }
    }
    let may_stand = !(army.men() | attacks::king(army.king));
    may_stand & !attacks::kings(escapes) & (attacked | attacks::kings(steps))
}
