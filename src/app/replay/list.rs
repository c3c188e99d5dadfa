//! The games of a file, a page at a time. A long file is counted while its first page is already in use.

use std::time::Duration;

use super::library::{Library, PAGE};
use super::summary::{self, typed_number};
use super::viewer;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Meter, Tone, View};
use crate::phrase::Phrase;

struct List {
    library: Library,
    page: usize,
    items: Vec<Item>,
    focus: usize,
    trouble: Option<Phrase>,
}

pub(super) fn open(mut library: Library) -> Result<Box<dyn Screen>, Phrase> {
    let items = library.page(0, summary::item)?;
    Ok(Box::new(List {
        library,
        page: 0,
        items,
        focus: 0,
        trouble: None,
    }))
}

impl List {
    fn turn_to(&mut self, page: usize) -> Result<Flow, Phrase> {
        if page != self.page {
            (self.items, self.page, self.focus) =
                (self.library.page(page, summary::item)?, page, 0);
        }
        Ok(Flow::Stay)
    }

    fn open_game(&mut self, number: usize) -> Result<Flow, Phrase> {
        self.turn_to((number - 1) / PAGE)?;
        self.focus = (number - 1) % PAGE;
        Ok(Flow::Open(viewer::open(
            self.library.game(number)?,
            number,
            true,
        )))
    }

    fn counting(&self, cx: &Context) -> Option<Block> {
        // Where views are not redrawn, each change prints a line.
        let step = if cx.front_end.redraws { 1 } else { 25 };
        let meter = Meter {
            done: self.library.percent_counted() / step * step,
            total: 100,
        };
        (!self.library.is_counted()).then(|| Block::Meter(meter, phrase!("replay-counting")))
    }
}

impl Screen for List {
    fn view(&self, cx: &Context) -> View {
        let (first, games) = (self.page * PAGE + 1, self.library.games());
        let last = first + self.items.len() - 1;
        let is_counted = self.library.is_counted();
        let mut range = vec![phrase!(
            "replay-range",
            first = first,
            last = last,
            games = games
        )];
        range.extend((games > PAGE).then(|| phrase!("replay-any-game")));
        let turns = [
            (self.page > 0).then_some(Command::Earlier),
            (last < games).then_some(Command::Later),
        ];
        View {
            scene: self.page as u64,
            title: self
                .library
                .path
                .file_name()
                .map(|name| Phrase::verbatim(&*name.to_string_lossy())),
            body: Vec::from_iter(is_counted.then_some(Block::Text(Tone::Plain, range))),
            status: Vec::from_iter(self.counting(cx)),
            feedback: self
                .trouble
                .iter()
                .map(|trouble| Block::new(Tone::Warning, trouble.clone()))
                .collect(),
            items: self.items.clone(),
            focus: self.focus,
            prompt: Some(phrase!("replay-prompt-game")),
            buttons: turns.into_iter().flatten().collect(),
            wake: (!is_counted).then_some(Duration::ZERO),
            busy: !is_counted,
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if action != Action::Tick {
            self.trouble = None;
        }
        let games = self.library.games();
        let flow = match action {
            Action::Tick => self.library.count_more().map(|()| Flow::Stay),
            Action::Command(Command::Earlier) => self.turn_to(self.page - 1),
            Action::Command(Command::Later) => self.turn_to(self.page + 1),
            Action::Choose(index) => self.open_game(self.page * PAGE + index + 1),
            Action::Line(line) if line.trim().is_empty() => {
                self.open_game(self.page * PAGE + self.focus + 1)
            }
            Action::Line(line) => {
                match typed_number(&line).filter(|number| (1..=games).contains(number)) {
                    Some(number) => self.open_game(number),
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
