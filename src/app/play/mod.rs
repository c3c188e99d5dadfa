//! A whole game with a coach: against the built-in opponent, or between two people.

mod clock;
mod coaching;
mod commentary;
mod game_screen;
mod levels;
mod lobby;
mod move_search;
mod options;
mod panel;
mod record;
mod resume;
pub(super) mod save_pgn;
mod saved;
mod session;
#[cfg(test)]
mod tests;

use super::bookmark::GameBookmark;
use super::context::Context;
use super::screen::Screen;
use crate::rules::{Game, Position};
pub(crate) use clock::TimeControl;
use game_screen::GameScreen;
use levels::Wins;
pub(super) use lobby::reopen as reopen_lobby;
pub(crate) use options::{GameOptions, MiniGame};
pub(crate) use record::GameRecord;
use session::GameSession;

/// The choice of a game, at the level that suits the learner, with the unfinished ones on top.
pub(super) fn open(cx: &mut Context) -> Box<dyn Screen> {
    let options = GameOptions {
        level: Some(suggested_level(cx)),
        ..GameOptions::default()
    };
    lobby::open(options, None, cx)
}

pub(super) fn suggested_level(cx: &Context) -> u8 {
    Wins::of_profile(cx).suggested_level()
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
    GameScreen::start(GameSession::new(options, game), None, lobby::open, cx)
}

/// The unfinished game that was played last, if there is one.
pub(crate) fn resume(quiet: bool, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let mut game = saved::load(1, cx).pop()?;
    game.session.options.quiet |= quiet;
    Some(GameScreen::resume(game, lobby::open, cx))
}

pub(super) fn reopen_game(bookmark: &GameBookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
    GameScreen::reopen(bookmark, lobby::open, cx)
}
