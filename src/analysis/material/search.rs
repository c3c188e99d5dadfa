//! Alpha-beta over whole points. Nothing is pruned on a guess, so every window gives the same answer.

use crate::analysis::budget::{Budget, OutOfBudget};
use crate::analysis::ordering::{self, MoveList};
use crate::rules::{Color, Move, Position, lacks_mating_material};

pub(super) const MATE: i32 = 1000;

const POSITIONS: u32 = 1_000_000;
const POSITIONS_AT_A_GLANCE: u32 = 5_000;

/// This far beyond the full search only recaptures are tried, or a crowded board would never settle.
const RECAPTURES_ONLY: i32 = -6;

/// One for each depth of the full search, and one for all beyond it.
const KILLERS: usize = 4;

pub(super) fn is_mate(score: i32) -> bool {
    score.abs() > MATE / 2
}

/// A position in the search. Gains and scores are those of its side to move.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) last: Move,
    /// Points gained since before the move that is being judged.
    pub(super) gain: i32,
    /// Half-moves still to be searched in full; below zero, how far beyond that the search has gone.
    pub(super) depth: i32,
}

impl Node {
    pub(super) fn after(position: &Position, mv: Move, depth: i32) -> Node {
        Node {
            position: position.after(mv),
            last: mv,
            gain: -ordering::haul(mv),
            depth,
        }
    }

    #[inline]
    pub(super) fn child(&self, mv: Move) -> Node {
        let gain = -self.gain - ordering::haul(mv);
        Node {
            position: self.position.after(mv),
            last: mv,
            gain,
            depth: self.depth - 1,
        }
    }

    /// Whether the side to move may keep what it has, rather than capture.
    #[inline]
    pub(super) fn may_rest(&self) -> bool {
        self.depth <= 0 && !self.position.is_check()
    }

    #[inline]
    pub(super) fn list_moves(&self, may_rest: bool, favourite: Option<Move>, moves: &mut MoveList) {
        let is_forcing = |mv: Move| {
            ordering::haul(mv) > 0 && (self.depth > RECAPTURES_ONLY || mv.to() == self.last.to())
        };
        ordering::list(
            &self.position,
            favourite,
            |mv| !may_rest || is_forcing(mv),
            moves,
        );
    }
}

pub(super) struct Search {
    /// The side whose move is being judged.
    mover: Color,
    budget: Budget,
    /// By depth: the quiet move that last refuted a line.
    killers: [Option<Move>; KILLERS],
}

impl Search {
    pub(super) fn new(mover: Color) -> Search {
        Search {
            mover,
            budget: Budget::new(POSITIONS),
            killers: [None; KILLERS],
        }
    }

    pub(super) fn at_a_glance(mover: Color) -> Search {
        Search {
            budget: Budget::new(POSITIONS_AT_A_GLANCE),
            ..Search::new(mover)
        }
    }

    /// Closes in on the score from the present gain. Narrow questions are far cheaper than one wide one.
    pub(super) fn exact(&mut self, node: &Node) -> Result<i32, OutOfBudget> {
        let (mut lowest, mut highest, mut guess) = (-MATE, MATE, node.gain);
        while lowest < highest {
            let target = guess.max(lowest + 1);
            guess = self.bound(node, target)?;
            if guess >= target {
                lowest = guess;
            } else {
                highest = guess;
            }
        }
        Ok(guess)
    }

    /// Whether the score is at least `target`.
    pub(super) fn reaches(&mut self, node: &Node, target: i32) -> Result<bool, OutOfBudget> {
        Ok(self.bound(node, target)? >= target)
    }

    /// The score if the game or the play has ended here. A quicker mate scores more.
    #[inline]
    pub(super) fn ending(&self, node: &Node) -> Option<i32> {
        let position = &node.position;
        let draw = if position.turn() == self.mover {
            node.gain.min(0)
        } else {
            node.gain.max(0)
        };
        if position.count_moves() > 0 {
            lacks_mating_material(position).then_some(draw)
        } else if position.is_check() {
            // Less 10, so that no depth brings the score up to `MATE`, which stands for no bound at all.
            Some(-(MATE - 10 + node.depth))
        } else {
            Some(if position.is_stalemate() {
                draw
            } else {
                node.gain
            })
        }
    }

    /// A lower bound of the score if that reaches `target`, and otherwise an upper bound.
    fn bound(&mut self, node: &Node, target: i32) -> Result<i32, OutOfBudget> {
        self.budget.spend()?;
        if let Some(score) = self.ending(node) {
            return Ok(score);
        }
        let may_rest = node.may_rest();
        let mut best = if may_rest { node.gain } else { -MATE };
        if best >= target {
            return Ok(best);
        }
        let slot = (node.depth.max(0) as usize).min(KILLERS - 1);
        let mut moves = MoveList::new();
        node.list_moves(may_rest, self.killers[slot], &mut moves);
        for &mv in &moves {
            best = best.max(-self.bound(&node.child(mv), 1 - target)?);
            if best >= target {
                if ordering::haul(mv) == 0 {
                    self.killers[slot] = Some(mv);
                }
                break;
            }
        }
        Ok(best)
    }
}
