//! A whole game with a coach: against the built-in opponent, or between two people.

mod clock;
mod commentary;
mod contest;
mod export;
mod lobby;
mod panel;
mod saved;
mod table;
mod terms;
#[cfg(test)]
mod tests;

use super::context::Context;
use super::screen::Screen;
use crate::rules::{Game, Position};
pub(crate) use clock::TimeControl;
use contest::GameSession;
use table::GameScreen;
pub(crate) use terms::{GameOptions, MiniGame};

/// The choice of a game, with the unfinished one on top.
pub(super) fn open(cx: &mut Context) -> Box<dyn Screen> {
    lobby::open(GameOptions::default(), cx)
}

/// The choice of who plays on from here.
pub(super) fn open_from(game: Game) -> Box<dyn Screen> {
    lobby::from_game(game)
}

/// A new game, at once. With no position, it starts where the terms say.
pub(crate) fn start(
    terms: GameOptions,
    position: Option<Position>,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let game = Game::new(position.unwrap_or_else(|| terms.start()));
    GameScreen::start(GameSession::new(terms, game), lobby::open, cx)
}

/// The unfinished game, if there is one.
pub(crate) fn resume(quiet: bool, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let mut contest = saved::load(cx)?;
    contest.terms.quiet |= quiet;
    Some(GameScreen::resume(contest, lobby::open, cx))
}
