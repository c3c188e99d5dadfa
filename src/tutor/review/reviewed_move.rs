//! The coach's look at each move of a game.

use super::significance::is_significant;
use super::strengths::{self, GoodMove};
use crate::analysis::{Budget, PAWN};

use crate::rules::{Color, Game, Move, Position};
use crate::tutor::coach::{self, Opinion};

/// Whose moves are reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    Both,
    Only(Color),
}

impl Sides {
    pub(crate) fn include(self, side: Color) -> bool {
        self == Sides::Both || self == Sides::Only(side)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ReviewedMove {
    /// Counted from 1.
    pub(crate) ply: usize,
    pub(crate) before: Position,
    pub(crate) mv: Move,
    /// It has a finding only if the mistake changed the game.
    pub(crate) opinion: Opinion,
    pub(super) praised: Option<GoodMove>,
}

impl ReviewedMove {
    /// White's lead after the move and the captures that it allows, in points. A forced mate is
    /// far beyond any material.
    pub(crate) fn whites_lead(&self) -> i32 {
        match self.before.turn() {
            Color::White => self.opinion.played / PAWN,
            Color::Black => -self.opinion.played / PAWN,
        }
    }
}

/// Searches one move each time that the next is asked for.
pub(crate) fn review_moves(
    game: &Game,
    sides: Sides,
) -> impl Iterator<Item = ReviewedMove> + use<> {
    let plies = game.plies().to_vec();
    (0..plies.len()).filter_map(move |index| {
        let (before, mv) = plies[index];
        if !sides.include(before.turn()) {
            return None;
        }
        let mut opinion = opinion_of(&before, mv);
        let mut praised = None;
        if opinion.finding.is_none() {
            let last_move = plies[..index].last().map(|&(_, last)| last);
            praised = strengths::praise(&before, last_move, mv, index + 1);
        } else if !is_significant(&opinion) {
            opinion.finding = None;
        }
        Some(ReviewedMove {
            ply: index + 1,
            before,
            mv,
            opinion,
            praised,
        })
    })
}

/// The earlier moves are left out, so that a position is judged alike in a game and in practice.
/// If it is too tangled to search, the material on the board stands for the score.
pub(super) fn opinion_of(before: &Position, mv: Move) -> Opinion {
    coach::opinion(&Game::new(*before), mv, &Budget::unlimited()).unwrap_or_else(|_| {
        let lead = PAWN * before.after(mv).board().balance(before.turn());
        Opinion {
            played: lead,
            best: lead,
            finding: None,
        }
    })
}
