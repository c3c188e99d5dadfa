//! What a task asks of a move.

use crate::notation::San;
use crate::rules::{CastleSide, Role, Square, SquareSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Castle(Option<CastleSide>),
    EnPassant,
    Promote(Option<Role>),
    Piece(Role),
    From(Square),
    To(Square),
    Capture(Option<Role>),
    /// One particular move, given in notation.
    Move(San),
    Visit(SquareSet),
    Attack(Square),
    Guard(Square),
    Check,
    DiscoveredCheck,
    DoubleCheck,
    Checkmate,
    Stalemate,
    Escape(Option<Escape>),
    MateIn(u32),
    Fork,
    Pin,
    Skewer,
    Wins(i32),
    Safe,
    Draw,
    /// With no parts, any legal move meets it.
    All(Vec<Goal>),
    Any(Vec<Goal>),
    Not(Box<Goal>),
}

/// The three answers to a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    Capture,
    Block,
    King,
}

impl Escape {
    pub(crate) const ALL: [Escape; 3] = [Escape::Capture, Escape::Block, Escape::King];

    pub(crate) const fn id(self) -> &'static str {
        ["capture", "block", "king"][self as usize]
    }
}

impl Goal {
    /// The goals that must all hold.
    pub(crate) fn parts(&self) -> Vec<&Goal> {
        if let Goal::All(parts) = self {
            parts.iter().flat_map(Goal::parts).collect()
        } else {
            vec![self]
        }
    }

    /// The points of its `wins` part.
    pub(crate) fn points_to_win(&self) -> Option<i32> {
        for part in self.parts() {
            if let Goal::Wins(points) = *part {
                return Some(points);
            }
        }
        None
    }

    /// The simple goals that this one is made of, however they are combined.
    pub(crate) fn leaves(&self) -> Vec<&Goal> {
        match self {
            Goal::All(parts) | Goal::Any(parts) => parts.iter().flat_map(Goal::leaves).collect(),
            Goal::Not(avoided) => avoided.leaves(),
            Goal::Castle(_)
            | Goal::EnPassant
            | Goal::Promote(_)
            | Goal::Piece(_)
            | Goal::From(_)
            | Goal::To(_)
            | Goal::Capture(_)
            | Goal::Move(_)
            | Goal::Visit(_)
            | Goal::Attack(_)
            | Goal::Guard(_)
            | Goal::Check
            | Goal::DiscoveredCheck
            | Goal::DoubleCheck
            | Goal::Checkmate
            | Goal::Stalemate
            | Goal::Escape(_)
            | Goal::MateIn(_)
            | Goal::Fork
            | Goal::Pin
            | Goal::Skewer
            | Goal::Wins(_)
            | Goal::Safe
            | Goal::Draw => vec![self],
        }
    }
}
