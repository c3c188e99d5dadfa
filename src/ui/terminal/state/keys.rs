//! Keys and pasted text into actions.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Focus, ScrollTarget, TerminalState};
use crate::app::{Action, Key, Typing};
use crate::rules::{Color, Square};
use crate::ui::terminal::board::Point;
use crate::ui::terminal::typed_line::{LineContext, TypedLine};

impl TerminalState {
    pub(crate) fn press(&mut self, key: KeyEvent, context: LineContext) -> Option<Action> {
        // While the window is too small, keys are ignored. The typed line can still be shortened,
        // since its length may be the cause.
        let shortens =
            !self.line.is_empty() && matches!(key.code, KeyCode::Esc | KeyCode::Backspace);
        if self.hit_map.visible_rows == 0 && !shortens {
            return None;
        }
        if !matches!(key.code, KeyCode::PageUp | KeyCode::PageDown) {
            self.animator.stop();
        }
        self.hovered = None;
        self.drag = None;
        // Windows reports AltGr as Ctrl and Alt together.
        let control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT);
        match (key.code, control) {
            (KeyCode::Enter, _) | (KeyCode::Char('j' | 'm'), true) => self.enter(context),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                self.edit(context, TypedLine::pop)
            }
            (KeyCode::Char('w'), true) => self.edit(context, TypedLine::pop_word),
            (KeyCode::Char('u'), true) => self.edit(context, TypedLine::clear),
            (KeyCode::Char(' '), false) if self.line.is_empty() => None,
            (KeyCode::Char(letter), false) => {
                self.edit(context, |line| line.push(letter.encode_utf8(&mut [0; 4])))
            }
            (KeyCode::Esc, _) if !self.line.is_empty() => self.edit(context, TypedLine::clear),
            (KeyCode::Esc, _) => self.command(Key::Escape),
            (KeyCode::Tab, _) => self.command(Key::Tab),
            (KeyCode::F(number), _) => self.command(Key::Function(number)),
            (KeyCode::Left, _) => self.left_or_right(Key::Left, -1),
            (KeyCode::Right, _) => self.left_or_right(Key::Right, 1),
            (code, _) => {
                self.navigate(code);
                None
            }
        }
    }

    /// A line break in pasted text does not send it. On Windows a paste arrives as keys instead.
    pub(crate) fn paste(&mut self, text: &str, context: LineContext) -> Option<Action> {
        self.animator.stop();
        self.edit(context, |line| line.push(text.trim()))
    }

    fn edit(
        &mut self,
        context: LineContext,
        change: impl FnOnce(&mut TypedLine),
    ) -> Option<Action> {
        change(&mut self.line);
        // A search is updated at every key.
        if self.view.typing == Typing::Search {
            return Some(Action::Line(self.line.read(Typing::Search, context)));
        }
        None
    }

    fn command(&self, key: Key) -> Option<Action> {
        self.view
            .offered()
            .find(|command| command.key() == Some(key))
            .map(Action::Command)
    }

    fn enter(&mut self, context: LineContext) -> Option<Action> {
        if !self.line.is_empty() && self.view.typing != Typing::Search {
            let line = std::mem::take(&mut self.line).read(self.view.typing, context);
            self.focus = Focus::Panel;
            if let Ok(number) = line.parse::<usize>()
                && (1..=self.view.items.len()).contains(&number)
            {
                self.item = number - 1;
            }

            return Some(Action::Line(line));
        }
        if let Some(square) = self.cursor() {
            return Some(Action::Square(square));
        }
        if !self.view.items.is_empty() {
            return self.choose_item();
        }
        if let Some(action) = self.command(Key::Enter) {
            return Some(action);
        }
        if self.is_interactive() {
            self.focus_board();
        } else if self.view.typing == Typing::Free {
            return Some(Action::Line(String::new()));
        }
        None
    }

    fn choose_item(&mut self) -> Option<Action> {
        // Nobody should answer a question without having seen the options.
        if !self.is_in_sight(self.item) {
            self.scroll_target = Some(ScrollTarget::Items);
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

    fn left_or_right(&mut self, key: Key, right: i32) -> Option<Action> {
        if !self.is_interactive()
            && let Some(action) = self.command(key)
        {
            return Some(action);
        }
        self.move_cursor((right, 0));
        None
    }

    fn navigate(&mut self, code: KeyCode) {
        match code {
            KeyCode::Up => self.move_cursor((0, -1)),
            KeyCode::Down => self.move_cursor((0, 1)),
            KeyCode::PageUp => self.turn_page(-1),
            KeyCode::PageDown => self.turn_page(1),
            KeyCode::Home => {
                self.item = 0;
                self.scroll = 0;
            }
            KeyCode::End => {
                self.item = self.view.items.len().saturating_sub(1);
                self.scroll = self.page.lines.len();
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, direction: Point) {
        if let (Some(square), Some(board)) = (self.cursor(), self.hit_map.board) {
            match board.beside(square, direction) {
                Some(next) => self.square = Some(next),
                // The panel lies to the right or below.
                None if direction.0 + direction.1 > 0
                    && (!self.view.items.is_empty() || self.command(Key::Enter).is_some()) =>
                {
                    self.focus = Focus::Panel;
                    self.scroll_target = Some(ScrollTarget::Item);
                }
                None => {}
            }
        } else if let Some(next) = self.page.neighbour(self.item, direction) {
            self.item = next;
            self.scroll_target = Some(ScrollTarget::Item);
        } else if self.is_interactive() {
            self.focus_board();
        } else if direction.1 != 0 {
            self.scroll_or_wrap(direction.1 as isize);
        }
    }

    /// Scrolls on while there is more to see, then goes round to the other end of the list.
    fn scroll_or_wrap(&mut self, down: isize) {
        let before = self.scroll;
        self.scroll_by(down);
        if self.scroll == before && !self.view.items.is_empty() {
            self.item = if down > 0 {
                0
            } else {
                self.view.items.len() - 1
            };
            self.scroll_target = Some(ScrollTarget::Item);
        }
    }
}
