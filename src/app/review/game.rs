//! A game to be reviewed, whether it was played here or read from a file.

use crate::app::view::Block;
use crate::phrase::Phrase;
use crate::progress::Time;
use crate::rules::Game;
use crate::tutor::review::Sides;

#[derive(Clone, Debug)]
pub(crate) struct GameToReview {
    /// The players, or the opponent.
    pub(crate) name: Phrase,
    pub(crate) game: Game,
    pub(crate) sides: Sides,
    /// The moves that were refused, or the fault at which a record stops.
    pub(crate) broken_rules: Vec<Block>,
    /// None for a game from a file, whose mistakes are not the profile's to practise.
    pub(crate) own: Option<OwnGame>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnGame {
    /// Tells the game from the profile's others.
    pub(crate) ended_at: Time,
    /// The sides that a person played.
    pub(crate) played: Sides,
}
