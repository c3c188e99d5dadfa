//! From a recorded game to its review.

use super::{faults, summary};
use crate::app::review::GameToReview;
use crate::app::view::{Block, Tone};
use crate::notation::pgn::Replay;
use crate::rules::{Game, Position};
use crate::tutor::review::Sides;

/// What a file is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Replay,
    Review(Sides),
}

/// A faulty record is reviewed as far as it can be played.
pub(crate) fn to_review(number: usize, replay: &Replay, sides: Sides) -> GameToReview {
    let mut broken_rules = Vec::new();
    if let Some(fault) = &replay.main.fault {
        let position = replay.game.as_ref().map(Game::position);
        let mut lines = faults::fault_in_words(fault, position);
        lines.push(phrase!("review-stops-there"));
        broken_rules.push(Block::Text(Tone::Warning, lines));
    }
    let no_moves = || Game::new(Position::initial());
    GameToReview {
        name: summary::title(number, replay),
        game: replay.game.clone().unwrap_or_else(no_moves),
        sides,
        broken_rules,
        own: None,
    }
}
