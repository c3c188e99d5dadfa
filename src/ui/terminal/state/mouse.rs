//! Clicks, drags and the wheel into actions.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{ClickTarget, DragState, Focus, TerminalState};
use crate::app::Action;
use crate::rules::Square;

const WHEEL_ROWS: isize = 2;

impl TerminalState {
    pub(crate) fn handle_mouse(&mut self, mouse: MouseEvent) -> Option<Action> {
        let at = Position::new(mouse.column, mouse.row);
        self.hovered = self.hit_map.board.and_then(|board| board.square_at(at));
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if is_click || self.hovered != self.clicked_shown_piece {
            self.clicked_shown_piece = None;
        }
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => return self.click(at),
            MouseEventKind::Up(MouseButton::Left) => return self.release(),
            MouseEventKind::Drag(MouseButton::Left) => {
                if let Some(DragState::Square { from, at: pointer }) = &mut self.drag
                    && (pointer.is_some() || self.hovered != Some(*from))
                {
                    *pointer = Some(at);
                }
            }
            MouseEventKind::Moved => {
                if let Some(ClickTarget::Item(item)) = self.target(at) {
                    self.item = item;
                }
            }
            MouseEventKind::ScrollUp => self.turn_wheel(-WHEEL_ROWS),
            MouseEventKind::ScrollDown => self.turn_wheel(WHEEL_ROWS),
            _ => {}
        }
        None
    }

    fn turn_wheel(&mut self, rows: isize) {
        self.scroll_by(rows);
        self.keep_item_in_sight();
    }

    /// The square under the pointer, if squares can be chosen.
    fn pointed_square(&self) -> Option<Square> {
        if self.is_interactive() {
            self.hovered
        } else {
            None
        }
    }

    /// The pointer is on a piece that stands there only in a move that is about to be taken back.
    fn points_at_shown_piece(&self) -> bool {
        let (Some(square), Some(real), Some(shown)) =
            (self.hovered, &self.view.board, self.animator.snapshot())
        else {
            return false;
        };
        let piece = shown.board.piece_at(square);
        self.animator.hypothetical_position().is_some()
            && piece.is_some()
            && piece != real.board.piece_at(square)
    }

    fn target(&self, at: Position) -> Option<ClickTarget> {
        self.hit_map
            .targets
            .iter()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, target)| target)
    }

    fn click(&mut self, at: Position) -> Option<Action> {
        let target = self.target(at);
        if let Some(ClickTarget::Scroll(pages)) = target {
            self.turn_page(pages);
            return None;
        }
        let is_on_shown_piece = self.points_at_shown_piece();
        self.animator.stop();
        self.focus = Focus::Panel;
        self.drag = None;
        if is_on_shown_piece {
            self.clicked_shown_piece = self.hovered;
            return None;
        }
        match target {
            Some(ClickTarget::Command(command)) => Some(Action::Command(command)),
            Some(ClickTarget::Item(item)) => {
                self.item = item;
                if self.view.items.get(item)?.picture.is_some() {
                    self.drag = Some(DragState::Picture);
                }
                Some(Action::Choose(item))
            }
            _ => {
                let from = self.pointed_square()?;
                self.square = Some(from);
                if self.view.board.as_ref()?.board.piece_at(from).is_some() {
                    self.drag = Some(DragState::Square { from, at: None });
                }
                Some(Action::Square(from))
            }
        }
    }

    fn release(&mut self) -> Option<Action> {
        let drag = self.drag.take()?;
        let to = self.pointed_square()?;
        self.square = Some(to);
        match drag {
            DragState::Square { from, .. } => (from != to).then_some(Action::Drag { from, to }),
            DragState::Picture => Some(Action::Square(to)),
        }
    }
}
