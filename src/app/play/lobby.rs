//! Choosing a game: against whom, as which side, and under which rules.

use super::clock::TimeControl;
use super::contest::GameSession;
use super::saved;
use super::table::GameScreen;
use super::terms::{GameOptions, MiniGame};
use crate::analysis::opponent::LEVELS;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::settings::after;
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::phrase::Phrase;
use crate::rules::Game;

struct Lobby {
    terms: GameOptions,
    /// A game to play on from.
    given: Option<Game>,
    unfinished: Option<GameSession>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Resume,
    Start,
    Kind,
    Opponent,
    Side,
    Coach,
    Club,
    Clock,
}

/// Offers these terms again, with a new seed.
pub(super) fn open(terms: GameOptions, cx: &mut Context) -> Box<dyn Screen> {
    let terms = GameOptions {
        seed: fastrand::Rng::with_seed(terms.seed).u64(..),
        ..terms
    };
    Box::new(Lobby {
        terms,
        given: None,
        unfinished: saved::load(cx),
    })
}

pub(super) fn from_game(game: Game) -> Box<dyn Screen> {
    let terms = GameOptions {
        side: game.position().turn(),
        ..GameOptions::default()
    };
    Box::new(Lobby {
        terms,
        given: Some(game),
        unfinished: None,
    })
}

impl Lobby {
    fn rows(&self) -> Vec<Row> {
        let all = [
            Row::Resume,
            Row::Start,
            Row::Kind,
            Row::Opponent,
            Row::Side,
            Row::Coach,
            Row::Club,
            Row::Clock,
        ];
        let is_shown = |row: &Row| match row {
            Row::Resume => self.unfinished.is_some(),
            Row::Kind => self.given.is_none(),
            _ => true,
        };
        all.into_iter().filter(is_shown).collect()
    }

    fn item(&self, row: Row) -> Item {
        let terms = &self.terms;
        let (label, detail) = match row {
            Row::Resume => {
                let number = self
                    .unfinished
                    .as_ref()
                    .map(|contest| contest.game.position().move_number());
                (
                    phrase!("lobby-resume"),
                    number.map(|number| phrase!("lobby-move-number", number = number)),
                )
            }
            Row::Start => (phrase!("lobby-start"), None),
            Row::Kind => (
                phrase!("lobby-kind"),
                Some(terms.mini.map_or(phrase!("lobby-chess"), MiniGame::name)),
            ),
            Row::Opponent => (phrase!("lobby-opponent"), Some(terms.opponent())),
            Row::Side => (
                phrase!("lobby-side"),
                Some(phrase!("play-side", side = terms.side)),
            ),
            Row::Coach => (
                phrase!("lobby-coach"),
                Some(phrase!("lobby-coach-value", quiet = terms.quiet)),
            ),
            Row::Club => (
                phrase!("lobby-club"),
                Some(phrase!("lobby-club-value", club = terms.club)),
            ),
            Row::Clock => {
                let time = |control: TimeControl| match control.whole_minutes() {
                    Some(minutes) => phrase!(
                        "lobby-clock-value",
                        minutes = minutes,
                        seconds = control.increment
                    ),
                    None => Phrase::verbatim(control.to_string()),
                };
                (
                    phrase!("lobby-clock"),
                    Some(terms.clock.map_or(phrase!("lobby-no-clock"), time)),
                )
            }
        };
        Item {
            detail,
            ..Item::new(label)
        }
    }
}

impl Screen for Lobby {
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
        let (row, terms) = (self.rows()[index], &mut self.terms);
        match row {
            Row::Resume => {
                return self.unfinished.take().map_or(Flow::Stay, |it| {
                    Flow::Replace(GameScreen::resume(it, open, cx))
                });
            }
            Row::Start => {
                let game = self
                    .given
                    .take()
                    .unwrap_or_else(|| Game::new(terms.start()));
                return Flow::Replace(GameScreen::start(GameSession::new(*terms, game), open, cx));
            }
            Row::Kind => terms.mini = after(terms.mini, MiniGame::ALL),
            Row::Opponent => terms.level = after(terms.level, 1..=LEVELS),
            Row::Side => terms.side = !terms.side,
            Row::Coach => terms.quiet ^= true,
            Row::Club if terms.club => (terms.club, terms.clock) = (false, None),
            Row::Club => {
                (terms.club, terms.clock) = (true, terms.clock.or(Some(TimeControl::CLUB)))
            }
            Row::Clock => terms.clock = after(terms.clock, TimeControl::USUAL),
        }
        Flow::Stay
    }
}
