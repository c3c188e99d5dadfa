//! Distances to mate, worked out backwards from the mates for all 64 squares of the lone king at once.

use super::army::Army;
use crate::rules::{Role, Square, SquareSet, attacks};

/// By army and the lone king's square: the moves to mate with the strong side to move, or 0.
pub(super) struct Table(Vec<u8>);

impl Table {
    pub(super) fn build(role: Role, count: usize) -> Table {
        let mut distances = vec![0; Army::NUMBERS * 64];
        // By army: the lone king's squares known to lose with the strong side to move, and with itself to move.
        let mut won = vec![SquareSet::EMPTY; Army::NUMBERS];
        let mut lost = won.clone();
        let mut open: Vec<(Army, SquareSet)> = Army::all(count)
            .map(|army| (army, army.attacks(role)))
            .collect();
        let all = open.clone();
        for moves in 1.. {
            for &(army, attacked) in &all {
                lost[army.number()] = losing_squares(army, attacked, &won);
            }
            let mut has_grown = false;
            open.retain(|&(army, attacked)| {
                let number = army.number();
                let unknown = !(attacked | army.men() | won[number]);
                let mut winning = SquareSet::EMPTY;
                army.for_each_move(role, |next| winning |= next.mirror(lost[next.number()]));
                for square in winning & unknown {
                    distances[number * 64 + square.index()] = moves;
                    has_grown = true;
                }
                won[number] |= winning & unknown;
                !(unknown & !winning).is_empty()
            });
            if !has_grown {
                break;
            }
        }
        Table(distances)
    }

    pub(super) fn moves_to_mate(&self, army: Army, lone_king: Square) -> Option<u32> {
        let square = army.mirror(SquareSet::of(lone_king)).first()?;
        Some(u32::from(self.0[army.number() * 64 + square.index()])).filter(|&moves| moves > 0)
    }
}

/// Where the lone king, to move, is mated or has only moves that are known to lose.
fn losing_squares(army: Army, attacked: SquareSet, won: &[SquareSet]) -> SquareSet {
    let steps = !attacked.with(army.king);
    let mut escapes = steps & !won[army.number()];
    for taken in army.pieces & steps {
        let rest = Army {
            pieces: army.pieces.without(taken),
            ..army
        };
        if !rest.pieces.is_empty() && won[rest.number()].contains(taken) {
            escapes = escapes.without(taken);
        }
    }
    let may_stand = !(army.men() | attacks::king(army.king));
    may_stand & !attacks::kings(escapes) & (attacked | attacks::kings(steps))
}
