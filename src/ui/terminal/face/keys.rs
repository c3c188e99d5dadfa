//! Keys and pasted text into actions.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::state::{Focus, Reveal, TerminalState};
use crate::app::{Action, Key, Typing};
use crate::rules::{Color, Square};
use crate::ui::terminal::board::Point;
use crate::ui::terminal::line::{Reader, TypedLine};

impl TerminalState {
    pub(crate) fn press(&mut self, key: KeyEvent, reader: Reader) -> Option<Action> {
        // Keys do nothing unseen. But a long typed line may be what left too little room.
        let shortens =
            !self.line.is_empty() && matches!(key.code, KeyCode::Esc | KeyCode::Backspace);
        if self.hit_map.room == 0 && !shortens {
            return None;
        }
        if !matches!(key.code, KeyCode::PageUp | KeyCode::PageDown) {
            self.animator.stop();
        }
        (self.hovered, self.drag) = (None, None);
        // Windows reports AltGr as Ctrl and Alt together.
        let control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT);
        match (key.code, control) {
            (KeyCode::Enter, _) | (KeyCode::Char('j' | 'm'), true) => self.enter(reader),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                self.edit(reader, TypedLine::pop)
            }
            (KeyCode::Char('w'), true) => self.edit(reader, TypedLine::pop_word),
            (KeyCode::Char('u'), true) => self.edit(reader, TypedLine::clear),
            (KeyCode::Char(' '), false) if self.line.is_empty() => None,
            (KeyCode::Char(letter), false) => {
                self.edit(reader, |line| line.push(letter.encode_utf8(&mut [0; 4])))
            }
            (KeyCode::Esc, _) if !self.line.is_empty() => self.edit(reader, TypedLine::clear),
            (KeyCode::Esc, _) => self.command(Key::Escape),
            (KeyCode::Tab, _) => self.command(Key::Tab),
            (KeyCode::F(number), _) => self.command(Key::Function(number)),
            (KeyCode::Left, _) => self.sideways(Key::Left, -1),
            (KeyCode::Right, _) => self.sideways(Key::Right, 1),
            (code, _) => {
                self.travel(code);
                None
            }
        }
    }

    /// Pasted text is never sent by itself, whatever line breaks it has.
    pub(crate) fn paste(&mut self, text: &str, reader: Reader) -> Option<Action> {
        self.animator.stop();
        self.edit(reader, |line| line.push(text.trim()))
    }

    fn edit(&mut self, reader: Reader, change: impl FnOnce(&mut TypedLine)) -> Option<Action> {
        change(&mut self.line);
        (self.view.typing == Typing::Search)
            .then(|| Action::Line(self.line.read(Typing::Search, reader)))
    }

    fn command(&self, key: Key) -> Option<Action> {
        self.view
            .offered()
            .find(|command| command.key() == Some(key))
            .map(Action::Command)
    }

    fn enter(&mut self, reader: Reader) -> Option<Action> {
        if !self.line.is_empty() && self.view.typing != Typing::Search {
            let line = std::mem::take(&mut self.line).read(self.view.typing, reader);
            let numbered = line
                .parse()
                .ok()
                .filter(|number| (1..=self.view.items.len()).contains(number));
            (self.focus, self.item) = (
                Focus::Panel,
                numbered.map_or(self.item, |number: usize| number - 1),
            );
            return Some(Action::Line(line));
        }
        if let Some(square) = self.cursor() {
            return Some(Action::Square(square));
        }
        if !self.view.items.is_empty() {
            return self.choose_item();
        }
        let button = self.command(Key::Enter);
        if button.is_none() && self.is_interactive() {
            self.focus_board();
            return None;
        }
        button.or_else(|| (self.view.typing == Typing::Free).then(|| Action::Line(String::new())))
    }

    fn choose_item(&mut self) -> Option<Action> {
        // Nobody should answer a question without having seen the options.
        if !self.is_in_sight(self.item) {
            self.reveal = Some(Reveal::Items);
            return None;
        }
        // A piece taken from a palette is next put on the board.
        if self.is_interactive() && self.view.items[self.item].picture.is_some() {
            self.focus_board();
        }
        Some(Action::Choose(self.item))
    }

    fn focus_board(&mut self) {
        let bottom = self
            .view
            .board
            .as_ref()
            .map_or(Color::White, |board| board.bottom);
        self.square.get_or_insert(Square::new(4, bottom.rank(1)));
        self.focus = Focus::Board;
    }

    fn sideways(&mut self, key: Key, right: i32) -> Option<Action> {
        let command = self.command(key).filter(|_| !self.is_interactive());
        if command.is_none() {
            self.step((right, 0));
        }
        command
    }

    fn travel(&mut self, code: KeyCode) {
        match code {
            KeyCode::Up => self.step((0, -1)),
            KeyCode::Down => self.step((0, 1)),
            KeyCode::PageUp => self.turn_page(-1),
            KeyCode::PageDown => self.turn_page(1),
            KeyCode::Home => (self.item, self.scroll) = (0, 0),
            KeyCode::End => {
                (self.item, self.scroll) = (
                    self.view.items.len().saturating_sub(1),
                    self.page.lines.len(),
                )
            }
            _ => {}
        }
    }

    fn step(&mut self, way: Point) {
        if let (Some(square), Some(board)) = (self.cursor(), self.hit_map.board) {
            match board.beside(square, way) {
                Some(next) => self.square = Some(next),
                // The panel lies to the right or below.
                None if way.0 + way.1 > 0
                    && (!self.view.items.is_empty() || self.command(Key::Enter).is_some()) =>
                {
                    (self.focus, self.reveal) = (Focus::Panel, Some(Reveal::Item));
                }
                None => {}
            }
        } else if let Some(next) = self.page.neighbour(self.item, way) {
            (self.item, self.reveal) = (next, Some(Reveal::Item));
        } else if self.is_interactive() {
            self.focus_board();
        } else if way.1 != 0 {
            self.step_past_the_end(way.1 as isize);
        }
    }

    /// Scrolls on while there is more to see, then goes round to the other end of the list.
    fn step_past_the_end(&mut self, down: isize) {
        let before = self.scroll;
        self.scroll_by(down);
        if self.scroll == before && !self.view.items.is_empty() {
            (self.item, self.reveal) = (
                if down > 0 {
                    0
                } else {
                    self.view.items.len() - 1
                },
                Some(Reveal::Item),
            );
        }
    }
}
