//! The first hint for a goal: the idea behind it.

use crate::lesson::Goal;
use crate::phrase::Phrase;

pub(super) fn for_goal(goal: &Goal) -> Phrase {
    goal.parts()
        .into_iter()
        .find_map(idea)
        .unwrap_or_else(|| phrase!("idea-look"))
}

fn idea(goal: &Goal) -> Option<Phrase> {
    Some(match goal {
        Goal::Castle(_) => phrase!("idea-castle"),
        Goal::EnPassant => phrase!("idea-en-passant"),
        Goal::Promote(_) => phrase!("idea-promote"),
        Goal::Capture(_) => phrase!("idea-capture"),
        Goal::Move(_) => phrase!("idea-read-move"),
        Goal::Visit(_) => phrase!("idea-visit"),
        Goal::Attack(_) | Goal::Guard(_) => phrase!("idea-aim"),
        Goal::Check => phrase!("idea-check"),
        Goal::DiscoveredCheck => phrase!("idea-discovered-check"),
        Goal::DoubleCheck => phrase!("idea-double-check"),
        Goal::Checkmate | Goal::MateIn(0 | 1) => phrase!("idea-checkmate"),
        Goal::MateIn(_) => phrase!("idea-mate-in"),
        Goal::Stalemate => phrase!("idea-stalemate"),
        Goal::Escape(_) => phrase!("idea-escape"),
        Goal::Fork => phrase!("idea-fork"),
        Goal::Pin => phrase!("miss-pin"),
        Goal::Skewer => phrase!("miss-skewer"),
        Goal::Wins(_) => phrase!("idea-wins"),
        Goal::Safe => phrase!("idea-safe"),
        Goal::Draw => phrase!("idea-draw"),
        Goal::Any(ways) => return ways.iter().find_map(idea),
        Goal::Piece(_) | Goal::From(_) | Goal::To(_) | Goal::All(_) | Goal::Not(_) => return None,
    })
}
