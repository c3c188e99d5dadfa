//! The order in which moves are searched. The sooner a good one comes, the more can be skipped.

use arrayvec::ArrayVec;

use super::node::MAX_PLY;
use crate::analysis::exchange::{self, material_gain};
use crate::rules::{Move, Position};

/// Room for fifteen queens with 27 moves each, and a king.
const MOST_MOVES: usize = 416;

const BEST_BEFORE: i32 = 4 << 24;
const GOOD_CAPTURE: i32 = 3 << 24;
const KILLER: i32 = 2 << 24;
const LOSING_CAPTURE: i32 = -(1 << 24);
const MOST_HISTORY: i32 = 1 << 24;

/// Moves that come out with the highest rank first. They are not sorted ahead, since the first is
/// often the only one needed.
pub(super) struct MoveQueue(ArrayVec<(i32, Move), MOST_MOVES>);

impl MoveQueue {
    #[inline]
    pub(super) fn new() -> MoveQueue {
        MoveQueue(ArrayVec::new())
    }

    #[inline]
    pub(super) fn push(&mut self, rank: i32, mv: Move) {
        self.0.push((rank, mv));
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Move> {
        let mut highest = 0;
        for index in 1..self.0.len() {
            if self.0[index].0 > self.0[highest].0 {
                highest = index;
            }
        }
        self.0.swap_pop(highest).map(|(_, mv)| mv)
    }
}

/// The most valuable victim first, taken by the least valuable attacker.
#[inline]
pub(super) fn capture_rank(mv: Move) -> i32 {
    8 * material_gain(mv) - mv.role() as i32
}

/// Whether the capture loses more than it takes.
#[inline]
pub(super) fn is_losing_capture(position: &Position, mv: Move) -> bool {
    mv.role().value() > material_gain(mv)
        && exchange::after_move(position.board(), position.turn(), mv) < 0
}

/// Which quiet moves have refuted other lines: the killer and history heuristics.
pub(super) struct Refutations {
    /// By ply: the last two that did.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By side, kind of piece and square reached: how often it did, and how deep.
    history: [[[i32; 64]; 6]; 2],
}

impl Refutations {
    pub(super) fn new() -> Refutations {
        Refutations {
            killers: [[None; 2]; MAX_PLY],
            history: [[[0; 64]; 6]; 2],
        }
    }

    pub(super) fn record(&mut self, position: &Position, mv: Move, ply: usize, depth: i32) {
        let killers = &mut self.killers[ply];
        if killers[0] != Some(mv) {
            *killers = [Some(mv), killers[0]];
        }
        let side = &mut self.history[position.turn() as usize];
        let count = &mut side[mv.role() as usize][mv.to().index()];
        *count = (*count + depth * depth).min(MOST_HISTORY);
    }

    /// `best_before` is the best move of an earlier search of this position.
    #[inline]
    pub(super) fn rank(
        &self,
        position: &Position,
        mv: Move,
        ply: usize,
        best_before: Option<Move>,
    ) -> i32 {
        if Some(mv) == best_before {
            BEST_BEFORE
        } else if material_gain(mv) > 0 && is_losing_capture(position, mv) {
            LOSING_CAPTURE + capture_rank(mv)
        } else if material_gain(mv) > 0 {
            GOOD_CAPTURE + capture_rank(mv)
        } else if self.killers[ply].contains(&Some(mv)) {
            KILLER
        } else {
            self.history[position.turn() as usize][mv.role() as usize][mv.to().index()]
        }
    }
}
