//! A position in the search, with what the search needs to know of the way to it.

use crate::analysis::exchange::material_gain;
use crate::rules::{Move, Position, Role};

/// No line is followed further than this.
pub(super) const MAX_PLY: usize = 48;

#[derive(Clone, Copy)]
pub(in crate::analysis) struct Node {
    pub(in crate::analysis) position: Position,
    /// The move that led here, unless the search starts here or the turn was passed.
    pub(in crate::analysis) last: Option<Move>,
    /// The material lead of the side to move, in points.
    pub(in crate::analysis) lead: i32,
    /// Half-moves since the start of the search.
    pub(in crate::analysis) ply: usize,
}

impl Node {
    pub(in crate::analysis) fn root(position: &Position) -> Node {
        Node {
            position: *position,
            last: None,
            lead: position.board().balance(position.turn()),
            ply: 0,
        }
    }

    #[inline]
    pub(in crate::analysis) fn after(&self, mv: Move) -> Node {
        Node {
            position: self.position.after(mv),
            last: Some(mv),
            lead: -self.lead - material_gain(mv),
            ply: self.ply + 1,
        }
    }

    /// The same board with the other side to move.
    pub(in crate::analysis) fn passed(&self) -> Node {
        Node {
            position: self.position.pass(),
            last: None,
            lead: -self.lead,
            ply: self.ply + 1,
        }
    }

    /// Whether the last move gave check, or brought a pawn one step from promotion.
    #[inline]
    pub(in crate::analysis) fn is_forcing(&self) -> bool {
        let mover = !self.position.turn();
        let is_about_to_promote =
            |mv: Move| mv.role() == Role::Pawn && mv.to().rank() == mover.rank(6);
        self.position.is_check() || self.last.is_some_and(is_about_to_promote)
    }
}
