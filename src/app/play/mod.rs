//! A whole game with a coach: against the built-in opponent, or between two people.

mod clock;
mod commentary;
mod game_screen;
mod lobby;
mod options;
mod panel;
mod save_pgn;
mod saved;
mod session;
#[cfg(test)]
mod tests;

use super::context::Context;
use super::screen::Screen;
use crate::rules::{Game, Position};
pub(crate) use clock::TimeControl;
use game_screen::GameScreen;
pub(crate) use options::{GameOptions, MiniGame};
use session::GameSession;

/// The choice of a game, with the unfinished one on top.
pub(super) fn open(cx: &mut Context) -> Box<dyn Screen> {
    lobby::open(GameOptions::default(), cx)
}

/// The choice of who plays on from here.
pub(super) fn open_from(game: Game) -> Box<dyn Screen> {
    lobby::from_game(game)
}

/// A new game, at once. With no position, it starts where the options say.
pub(crate) fn start(
    options: GameOptions,
    position: Option<Position>,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let game = Game::new(position.unwrap_or_else(|| options.start()));
    GameScreen::start(GameSession::new(options, game), lobby::open, cx)
}

/// The unfinished game, if there is one.
pub(crate) fn resume(quiet: bool, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let mut session = saved::load(cx)?;
    session.options.quiet |= quiet;
    Some(GameScreen::resume(session, lobby::open, cx))
}
