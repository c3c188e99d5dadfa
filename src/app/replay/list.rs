//! The games of a file, a page at a time. A long file is counted while its first page is already in
//! use.

use std::time::Duration;

use super::index::{GameIndex, PAGE};
use super::reviewing::{Purpose, to_review};
use super::summary::{self, typed_number};
use super::viewer;
use crate::app::bookmark::Bookmark;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::review;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Meter, Tone, View};
use crate::notation::pgn::Replay;
use crate::phrase::Phrase;
use crate::tutor::review::Sides;

struct GameListScreen {
    file: GameIndex,
    purpose: Purpose,
    page: usize,
    items: Vec<Item>,
    focus: usize,
    trouble: Option<Phrase>,
}

pub(super) fn open(mut file: GameIndex, purpose: Purpose) -> Result<Box<dyn Screen>, Phrase> {
    let items = file.page(0, summary::item)?;
    Ok(Box::new(GameListScreen {
        file,
        purpose,
        page: 0,
        items,
        focus: 0,
        trouble: None,
    }))
}

pub(super) fn open_game(
    replay: Replay,
    number: usize,
    purpose: Purpose,
    is_listed: bool,
    cx: &Context,
) -> Box<dyn Screen> {
    match purpose {
        Purpose::Replay => {
            let game = to_review(number, &replay, Sides::Both);
            viewer::open(replay, number, game, is_listed, 0)
        }
        Purpose::Review(sides) => review::open(to_review(number, &replay, sides), cx),
    }
}

pub(super) fn reopen(mut file: GameIndex, page: usize, focus: usize) -> Option<Box<dyn Screen>> {
    if page >= file.games().div_ceil(PAGE) {
        return None;
    }
    let items = file.page(page, summary::item).ok()?;
    Some(Box::new(GameListScreen {
        file,
        purpose: Purpose::Replay,
        page,
        focus: focus.min(items.len() - 1),
        items,
        trouble: None,
    }))
}

pub(super) fn reopen_game(
    file: &mut GameIndex,
    number: usize,
    is_listed: bool,
    step: usize,
) -> Option<Box<dyn Screen>> {
    if !(1..=file.games()).contains(&number) {
        return None;
    }
    let replay = file.game(number).ok()?;
    let game = to_review(number, &replay, Sides::Both);
    Some(viewer::open(replay, number, game, is_listed, step))
}

impl GameListScreen {
    fn turn_to(&mut self, page: usize) -> Result<Flow, Phrase> {
        if page != self.page {
            self.items = self.file.page(page, summary::item)?;
            self.page = page;
            self.focus = 0;
        }
        Ok(Flow::Stay)
    }

    fn open_game(&mut self, number: usize, cx: &Context) -> Result<Flow, Phrase> {
        self.turn_to((number - 1) / PAGE)?;
        self.focus = (number - 1) % PAGE;
        let replay = self.file.game(number)?;
        Ok(Flow::Open(open_game(
            replay,
            number,
            self.purpose,
            true,
            cx,
        )))
    }

    fn counting(&self, cx: &Context) -> Block {
        // Where views are not redrawn, each change prints a line.
        let step = if cx.front_end.redraws { 1 } else { 25 };
        let meter = Meter {
            done: self.file.percent_counted() / step * step,
            total: 100,
        };
        Block::Meter(meter, phrase!("replay-counting"))
    }
}

impl Screen for GameListScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::UploadedGames {
            page: self.page,
            focus: self.focus,
        })
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, _: &mut Context) -> Option<Box<dyn Screen>> {
        let &Bookmark::Replay { number, step } = bookmark else {
            return None;
        };
        reopen_game(&mut self.file, number, true, step)
    }

    fn view(&self, cx: &Context) -> View {
        let games = self.file.games();
        let first = self.page * PAGE + 1;
        let last = first + self.items.len() - 1;
        let file_name = self.file.path.file_name();
        let mut view = View {
            scene: self.page as u64,
            title: file_name.map(|name| Phrase::verbatim(&*name.to_string_lossy())),
            items: self.items.clone(),
            focus: self.focus,
            prompt: Some(phrase!("replay-prompt-game")),
            ..View::default()
        };
        if self.file.is_counted() {
            let mut range = vec![phrase!(
                "replay-range",
                first = first,
                last = last,
                games = games
            )];
            if games > PAGE {
                range.push(phrase!("replay-any-game"));
            }
            view.body.push(Block::Text(Tone::Plain, range));
        } else {
            view.status.push(self.counting(cx));
            view.wake = Some(Duration::ZERO);
            view.busy = true;
        }
        if let Some(trouble) = &self.trouble {
            view.feedback
                .push(Block::new(Tone::Warning, trouble.clone()));
        }
        if self.page > 0 {
            view.buttons.push(Command::Earlier);
        }
        if last < games {
            view.buttons.push(Command::Later);
        }
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if action != Action::Tick {
            self.trouble = None;
        }
        let games = self.file.games();
        let flow = match action {
            Action::Tick => self.file.count_more().map(|()| Flow::Stay),
            Action::Command(Command::Earlier) => self.turn_to(self.page - 1),
            Action::Command(Command::Later) => self.turn_to(self.page + 1),
            Action::Choose(index) => self.open_game(self.page * PAGE + index + 1, cx),
            Action::Line(line) if line.trim().is_empty() => {
                self.open_game(self.page * PAGE + self.focus + 1, cx)
            }
            Action::Line(line) => {
                match typed_number(&line).filter(|number| (1..=games).contains(number)) {
                    Some(number) => self.open_game(number, cx),
                    None => Err(phrase!("not-understood", count = games)),
                }
            }
            _ => Ok(Flow::Stay),
        };
        flow.unwrap_or_else(|trouble| {
            self.trouble = Some(trouble);
            Flow::Stay
        })
    }
}
