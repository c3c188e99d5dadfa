//! Clicks, drags and the wheel into actions.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::state::{DragState, Focus, Target, TerminalState};
use crate::app::Action;

const WHEEL_ROWS: isize = 2;

impl TerminalState {
    pub(crate) fn point(&mut self, mouse: MouseEvent) -> Option<Action> {
        let at = Position::new(mouse.column, mouse.row);
        self.hovered = self.hit_map.board.and_then(|board| board.square_at(at));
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
                if let Some(Target::Item(item)) = self.target(at) {
                    self.item = item;
                }
            }
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                self.scroll_by(if mouse.kind == MouseEventKind::ScrollUp {
                    -WHEEL_ROWS
                } else {
                    WHEEL_ROWS
                });
                self.keep_item_in_sight();
            }
            _ => {}
        }
        None
    }

    fn target(&self, at: Position) -> Option<Target> {
        self.hit_map
            .targets
            .iter()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, target)| target)
    }

    fn click(&mut self, at: Position) -> Option<Action> {
        let target = self.target(at);
        if let Some(Target::Scroll(pages)) = target {
            self.turn_page(pages);
            return None;
        }
        self.animator.stop();
        (self.focus, self.drag) = (Focus::Panel, None);
        match target {
            Some(Target::Command(command)) => Some(Action::Command(command)),
            Some(Target::Item(item)) => {
                self.item = item;
                self.drag = self
                    .view
                    .items
                    .get(item)?
                    .picture
                    .map(|_| DragState::Picture);
                Some(Action::Choose(item))
            }
            _ => {
                let from = self.hovered.filter(|_| self.is_interactive())?;
                self.square = Some(from);
                self.drag = self
                    .view
                    .board
                    .as_ref()?
                    .board
                    .piece_at(from)
                    .map(|_| DragState::Square { from, at: None });
                Some(Action::Square(from))
            }
        }
    }

    fn release(&mut self) -> Option<Action> {
        let drag = self.drag.take()?;
        let to = self.hovered.filter(|_| self.is_interactive())?;
        self.square = Some(to);
        match drag {
            DragState::Square { from, .. } => (from != to).then_some(Action::Drag { from, to }),
            DragState::Picture => Some(Action::Square(to)),
        }
    }
}
