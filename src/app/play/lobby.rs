//! Choosing a game: against whom, as which side, and under which rules.

use super::clock::TimeControl;
use super::game_screen::GameScreen;
use super::options::{GameOptions, MiniGame};
use super::saved::{self, UnfinishedGame};
use super::session::GameSession;
use crate::analysis::opponent::LEVELS;
use crate::app::bookmark::Bookmark;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::settings::next_value;
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::phrase::Phrase;
use crate::progress::StoredGame;
use crate::rules::Game;

/// How many unfinished games are offered. Older ones come into view as these are finished.
const MAX_UNFINISHED: usize = 3;

struct LobbyScreen {
    options: GameOptions,
    /// A game to play on from.
    play_on_from: Option<Game>,
    unfinished: Vec<UnfinishedGame>,
    /// The game that the learner has just left, which a new one will replace.
    replaces: Option<StoredGame>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    /// An index into the unfinished games.
    Resume(usize),
    Start,
    Kind,
    Opponent,
    Side,
    Coach,
    Club,
    Clock,
    Penalties,
}

/// Offers these options again, with a new seed.
pub(super) fn open(
    options: GameOptions,
    replaces: Option<StoredGame>,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let options = GameOptions {
        seed: fastrand::Rng::with_seed(options.seed).u64(..),
        ..options
    };
    Box::new(LobbyScreen {
        options,
        play_on_from: None,
        unfinished: saved::load(MAX_UNFINISHED, cx),
        replaces,
    })
}

pub(super) fn from_game(game: Game) -> Box<dyn Screen> {
    let options = GameOptions {
        side: game.position().turn(),
        ..GameOptions::default()
    };
    Box::new(LobbyScreen {
        options,
        play_on_from: Some(game),
        unfinished: Vec::new(),
        replaces: None,
    })
}

pub(in crate::app) fn reopen(
    game: &str,
    plays_on: bool,
    replaces: Option<String>,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let session = saved::read(game)?;
    let mut lobby = LobbyScreen {
        options: session.options,
        play_on_from: None,
        unfinished: Vec::new(),
        replaces: replaces.map(StoredGame::Unfinished),
    };
    if plays_on {
        lobby.play_on_from = Some(session.game);
    } else {
        lobby.unfinished = saved::load(MAX_UNFINISHED, cx);
    }
    Some(Box::new(lobby))
}

impl LobbyScreen {
    fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = (0..self.unfinished.len()).map(Row::Resume).collect();
        rows.push(Row::Start);
        if self.play_on_from.is_none() {
            rows.push(Row::Kind);
        }
        rows.extend([Row::Opponent, Row::Side, Row::Coach, Row::Club, Row::Clock]);
        if self.options.club {
            rows.push(Row::Penalties);
        }
        rows
    }

    fn item(&self, row: Row) -> Item {
        let options = &self.options;
        match row {
            Row::Resume(index) => {
                let session = &self.unfinished[index].session;
                let mut detail = phrase!(
                    "lobby-move-number",
                    number = session.game.position().move_number()
                );
                if self.unfinished.len() > 1 {
                    detail = phrase!(
                        "lobby-which-game",
                        game = session.options.title(),
                        place = detail
                    );
                }
                Item::with_detail(phrase!("lobby-resume"), detail)
            }
            Row::Start => Item::new(phrase!("lobby-start")),
            Row::Kind => Item::with_detail(
                phrase!("lobby-kind"),
                options.mini.map_or(phrase!("lobby-chess"), MiniGame::name),
            ),
            Row::Opponent => Item::with_detail(phrase!("lobby-opponent"), options.opponent()),
            Row::Side => Item::with_detail(
                phrase!("lobby-side"),
                phrase!("play-side", side = options.side),
            ),
            Row::Coach => Item::with_detail(
                phrase!("lobby-coach"),
                phrase!("lobby-coach-value", quiet = options.quiet),
            ),
            Row::Club => Item::with_detail(
                phrase!("lobby-club"),
                phrase!("lobby-club-value", club = options.club),
            ),
            Row::Penalties => Item::with_detail(
                phrase!("lobby-penalties"),
                phrase!("lobby-penalties-value", penalties = options.penalties),
            ),
            Row::Clock => Item::with_detail(phrase!("lobby-clock"), clock_in_words(options.clock)),
        }
    }
}

fn clock_in_words(clock: Option<TimeControl>) -> Phrase {
    let Some(control) = clock else {
        return phrase!("lobby-no-clock");
    };
    match control.whole_minutes() {
        Some(minutes) => phrase!(
            "lobby-clock-value",
            minutes = minutes,
            seconds = control.increment
        ),
        None => Phrase::verbatim(control.to_string()),
    }
}

impl Screen for LobbyScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        let new_game = || Game::new(self.options.start());
        let game = self.play_on_from.clone().unwrap_or_else(new_game);
        Some(Bookmark::Lobby {
            game: saved::write(&GameSession::new(self.options, game)),
            plays_on: self.play_on_from.is_some(),
            replaces: saved::text_of(self.replaces.as_ref()),
        })
    }

    fn view(&self, _: &Context) -> View {
        View {
            title: Some(phrase!("home-play")),
            body: vec![Block::new(Tone::Faint, phrase!("settings-how"))],
            items: self.rows().into_iter().map(|row| self.item(row)).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let row = self.rows()[index];
        let options = &mut self.options;
        match row {
            Row::Resume(index) => {
                let game = self.unfinished.remove(index);
                return Flow::Replace(GameScreen::resume(game, open, cx));
            }
            Row::Start => {
                let game = self
                    .play_on_from
                    .take()
                    .unwrap_or_else(|| Game::new(options.start()));
                let session = GameSession::new(*options, game);
                return Flow::Replace(GameScreen::start(session, self.replaces.take(), open, cx));
            }
            Row::Kind => options.mini = next_value(options.mini, MiniGame::ALL),
            Row::Opponent => options.level = next_value(options.level, 1..=LEVELS),
            Row::Side => options.side = !options.side,
            Row::Coach => options.quiet = !options.quiet,
            Row::Club if options.club => {
                options.club = false;
                options.clock = None;
            }
            Row::Club => {
                options.club = true;
                options.clock = options.clock.or(Some(TimeControl::CLUB));
            }
            Row::Penalties => options.penalties = !options.penalties,
            Row::Clock => options.clock = next_value(options.clock, TimeControl::USUAL),
        }
        Flow::Stay
    }
}
