//! The profile's finished games, newest first, and what can be done with each.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::command::Command;
use super::context::Context;
use super::play::{GameRecord, save_pgn};
use super::screen::{Flow, Screen};
use super::view::{Action, Block, BoardView, Item, Tone, View};
use super::{feedback, replay, review};
use crate::notation::pgn::{GameResult, write_pgn};
use crate::phrase::Phrase;
use crate::progress::FinishedGame;
use crate::rules::Color;

const GAMES_PER_PAGE: usize = 10;

/// One page of the list. The next opens on top of it, so that closing it goes back a page.
struct GameListScreen {
    all: Rc<[FinishedGame]>,
    first: usize,
    /// None for a game that cannot be read.
    page: Vec<Option<GameRecord>>,
}

pub(crate) fn open(cx: &mut Context) -> Box<dyn Screen> {
    open_page(cx.store.finished_games(cx.profile.id).into(), 0)
}

pub(super) fn reopen(first: usize, cx: &Context) -> Option<Box<dyn Screen>> {
    let all = cx.store.finished_games(cx.profile.id);
    (first < all.len()).then(|| open_page(all.into(), first))
}

fn open_page(all: Rc<[FinishedGame]>, first: usize) -> Box<dyn Screen> {
    let page = all[first..]
        .iter()
        .take(GAMES_PER_PAGE)
        .map(GameRecord::read)
        .collect();
    Box::new(GameListScreen { all, first, page })
}

fn result_in_words(record: &GameRecord) -> Phrase {
    let score = record.result.id().replace("1/2", "½");
    match record.winner() {
        None => phrase!("end-draw", score = score),
        Some(side) if record.options.level.is_none() => {
            phrase!("games-side-won", side = side, score = score)
        }
        Some(side) if side == record.options.side => phrase!("games-won", score = score),
        Some(_) => phrase!("games-lost", score = score),
    }
}

fn details(record: &GameRecord) -> Phrase {
    phrase!(
        "games-details",
        date = record.local_time().format("%F").to_string(),
        game = record.options.title(),
        moves = record.game.plies().len().div_ceil(2)
    )
}

impl Screen for GameListScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::FinishedGames { first: self.first })
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, _: &mut Context) -> Option<Box<dyn Screen>> {
        let &Bookmark::FinishedGame { id } = bookmark else {
            return None;
        };
        let record = GameRecord::read(self.all.iter().find(|game| game.id == id)?)?;
        Some(Box::new(FinishedGameScreen { id, record }))
    }

    fn view(&self, _: &Context) -> View {
        let mut view = View {
            title: Some(phrase!("games-title")),
            ..View::default()
        };
        for record in &self.page {
            view.items.push(match record {
                Some(record) => Item::with_detail(result_in_words(record), details(record)),
                None => Item::new(phrase!("games-unreadable")),
            });
        }
        if self.first + self.page.len() < self.all.len() {
            view.items.push(Item::new(phrase!("games-older")));
        }
        if self.all.is_empty() {
            view.body
                .push(Block::new(Tone::Plain, phrase!("games-none")));
            view.buttons.push(Command::Close);
        }
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        match self.page.get(index) {
            Some(Some(record)) => Flow::Open(Box::new(FinishedGameScreen {
                id: self.all[self.first + index].id,
                record: record.clone(),
            })),
            Some(None) => {
                cx.warnings.push(phrase!("games-unreadable-why"));
                Flow::Stay
            }
            None => Flow::Open(open_page(self.all.clone(), self.first + GAMES_PER_PAGE)),
        }
    }
}

/// One game: its last position, its result, and the rules broken in it.
struct FinishedGameScreen {
    id: i64,
    record: GameRecord,
}

#[derive(Clone, Copy)]
enum GameChoice {
    Review,
    Replay,
    Save,
    BackToList,
}

impl GameChoice {
    fn label(self) -> Phrase {
        match self {
            GameChoice::Review => phrase!("games-review"),
            GameChoice::Replay => phrase!("games-replay"),
            GameChoice::Save => phrase!("pgn-save-title"),
            GameChoice::BackToList => phrase!("games-back"),
        }
    }
}

impl FinishedGameScreen {
    fn has_kings(&self) -> bool {
        self.record.game.start().board().has_both_kings()
    }

    fn choices(&self, cx: &Context) -> Vec<GameChoice> {
        let mut choices = vec![GameChoice::Review, GameChoice::Replay];
        if self.has_kings() && cx.front_end.files.is_some() {
            choices.push(GameChoice::Save);
        }
        choices.push(GameChoice::BackToList);
        choices
    }

    fn open_replay(&self, step: usize, cx: &Context) -> Result<Box<dyn Screen>, Phrase> {
        let options = &self.record.options;
        let mut header = self.record.pgn_header(&cx.profile.name);
        // A file is for other programs too, but here the names can be in the learner's language.
        header.event.clear();
        header.players = Color::ALL.map(|side| {
            let name = match options.level {
                Some(level) if side != options.side => phrase!("play-level", level = level),
                Some(_) => phrase!("games-you"),
                None => phrase!("play-side", side = side),
            };
            cx.text.say(&name)
        });
        // The replay knows only the endings of chess, and would take a race won for a resignation.
        if !self.has_kings() {
            header.result = GameResult::Unfinished.id();
        }
        let screen = replay::open_own(
            write_pgn(&self.record.game, &header),
            self.record.to_review(),
            step,
        )?;
        Ok(Box::new(SeenFromSide {
            screen,
            bottom: options.side,
        }))
    }
}

impl Screen for FinishedGameScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::FinishedGame { id: self.id })
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
        match bookmark {
            Bookmark::Review(saved) => Some(review::reopen(self.record.to_review(), saved)),
            Bookmark::Replay { step, .. } => self.open_replay(*step, cx).ok(),
            _ => None,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let record = &self.record;
        let mut body = vec![Block::new(Tone::Plain, details(record))];
        body.extend(record.broken_rules_in_words());
        let mut board = BoardView::new(*record.game.position().board(), record.options.side);
        board.marks = feedback::game_marks(&record.game);
        View {
            title: Some(result_in_words(record)),
            board: Some(board),
            body,
            items: self
                .choices(cx)
                .into_iter()
                .map(|choice| Item::new(choice.label()))
                .collect(),
            buttons: vec![Command::Close],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let choices = self.choices(cx);
        let index = match action {
            Action::Choose(index) => index,
            Action::Line(_) => {
                cx.warnings
                    .push(phrase!("not-understood", count = choices.len()));
                return Flow::Stay;
            }
            _ => return Flow::Stay,
        };
        match choices[index] {
            GameChoice::Review => Flow::Open(review::open(self.record.to_review(), cx)),
            GameChoice::Replay => match self.open_replay(0, cx) {
                Ok(screen) => Flow::Open(screen),
                Err(error) => {
                    cx.warnings.push(error);
                    Flow::Stay
                }
            },
            GameChoice::Save => save_pgn::open(&self.record, cx).map_or(Flow::Stay, Flow::Open),
            GameChoice::BackToList => Flow::Close,
        }
    }
}

/// Another screen, with the learner's side at the bottom of its board.
struct SeenFromSide {
    screen: Box<dyn Screen>,
    bottom: Color,
}

impl Screen for SeenFromSide {
    fn bookmark(&self) -> Option<Bookmark> {
        self.screen.bookmark()
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
        self.screen.reopen_above(bookmark, cx)
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = self.screen.view(cx);
        if let Some(board) = &mut view.board {
            board.bottom = self.bottom;
        }
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.screen.act(action, cx)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::app::{App, Now};
    use crate::progress::StoredGame;
    use crate::ui::plain::blocks;

    const SOUND: &str = concat!(
        r#"{"id":1,"at":1800000000,"fen":"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1","moves":"g1g7","#,
        r#""result":"1-0","ending":"checkmate","level":1,"side":"white","mini":null,"clock":"5+3","#,
        r#""broken_rules":[{"fen":"7k/8/8/8/8/8/8/K7 w","answer":"a1a3","reason":"wrong-shape"}]}"#,
    );

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 200,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        /// A merged file can hold anything, and the store does not check a game's chess.
        #[test]
        fn an_altered_game_is_shown_or_refused_but_never_panics(
            place in 0..SOUND.len(),
            typo in select(vec!["", "0", "9", "-", "k", "Q", " ", "999999999", "\\u001b"]),
        ) {
            let json = format!("{}{typo}{}", &SOUND[..place], &SOUND[place + 1..]);
            let game = serde_json::from_str(&json);
            prop_assume!(game.is_ok());
            let mut cx = Context::for_test("en");
            cx.store.save_game(cx.profile.id, &StoredGame::Finished(game.unwrap()), None);
            let list = open(&mut cx);
            let mut app = App::new(cx, list);
            prop_assert_eq!(app.view().items.len(), 1);
            for line in ["1", "2", "last"] {
                app.act(Action::Line(line.into()), Now::read());
                let view = app.view();
                let said = blocks(&[view.body, view.feedback].concat(), app.text()).concat();
                prop_assert!(!said.is_empty() && !said.contains(char::is_control), "{said:?}");
            }
        }
    }
}
