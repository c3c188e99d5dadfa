//! A view, with what only the terminal knows about it: the cursors, the typed line, scrolling, dragging and motion.

use std::time::Instant;

use ratatui::layout::{Position, Rect, Size};

use crate::app::{Action, BoardView, Command, Item, Look, Motion, Typing, View};
use crate::rules::Square;
use crate::ui::terminal::animator::Animator;
use crate::ui::terminal::board::Geometry;
use crate::ui::terminal::capabilities::Capabilities;
use crate::ui::terminal::line::TypedLine;
use crate::ui::terminal::panel::Page;

/// Where the arrows and Enter go when there are both squares and items to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Board,
    Panel,
}

/// What the next frame scrolls into sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reveal {
    Item,
    Items,
    Feedback,
}

/// What the mouse button went down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DragState {
    /// `at` is where the pointer is, once it has left the square.
    Square {
        from: Square,
        at: Option<Position>,
    },
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Command(Command),
    Item(usize),
    /// So many pages down.
    Scroll(isize),
}

/// Where things were in the last frame.
#[derive(Default)]
pub(super) struct HitMap {
    pub(super) board: Option<Geometry>,
    pub(super) targets: Vec<(Rect, Target)>,
    /// How many rows of the page were in sight. None were, if the window is too small.
    pub(super) room: usize,
}

/// What a scene gets back when the learner returns from a menu.
struct Parked {
    scene: u64,
    line: TypedLine,
    square: Option<Square>,
}

pub(crate) struct TerminalState {
    pub(super) capabilities: Capabilities,
    pub(super) view: View,
    pub(super) look: Look,
    pub(super) focus: Focus,
    pub(super) square: Option<Square>,
    pub(super) hovered: Option<Square>,
    pub(super) item: usize,
    pub(super) line: TypedLine,
    parked: Vec<Parked>,
    pub(super) scroll: usize,
    pub(super) reveal: Option<Reveal>,
    pub(super) drag: Option<DragState>,
    pub(super) animator: Animator,
    /// The number of the last film played.
    animation: Option<u64>,
    pub(super) page: Page,
    /// The window that `page` was laid out for.
    pub(super) laid_for: Option<Size>,
    pub(super) hit_map: HitMap,
}

impl TerminalState {
    pub(crate) fn new(capabilities: Capabilities) -> TerminalState {
        TerminalState {
            capabilities,
            view: View::default(),
            look: Look::default(),
            focus: Focus::Panel,
            square: None,
            hovered: None,
            item: 0,
            line: TypedLine::default(),
            parked: Vec::new(),
            scroll: 0,
            reveal: None,
            drag: None,
            animator: Animator::default(),
            animation: None,
            page: Page::default(),
            laid_for: None,
            hit_map: HitMap::default(),
        }
    }

    /// Takes the view that an action led to, or with no action the first view.
    pub(crate) fn show(&mut self, view: View, look: Look, cause: Option<&Action>) {
        let old = std::mem::replace(&mut self.view, view);
        (self.look, self.laid_for) = (look, None);
        let arrived = cause.is_none() || old.scene != self.view.scene;
        if arrived {
            self.arrive(&old);
        } else if old.focus != self.view.focus || !same_items(&old.items, &self.view.items) {
            self.item = self.view.focus;
            if !self.view.items.is_empty() {
                // Items that have just appeared are a question, such as which piece a pawn becomes.
                self.reveal = Some(if old.items.is_empty() {
                    Reveal::Items
                } else {
                    Reveal::Item
                });
            }
        }
        self.item = self.item.min(self.view.items.len().saturating_sub(1));
        if old.items.is_empty() && !self.view.items.is_empty() {
            self.focus = Focus::Panel;
        }
        let answered = cause != Some(&Action::Tick) || old.feedback != self.view.feedback;
        if answered && !self.view.feedback.is_empty() && self.reveal != Some(Reveal::Items) {
            self.reveal = Some(Reveal::Feedback);
        }
        // The second click of a move must not pick the piece up again.
        if old.board.map(|old| old.board) != self.view.board.as_ref().map(|new| new.board) {
            self.drag = None;
        }
        self.load_film();
    }

    fn arrive(&mut self, old: &View) {
        const REMEMBERED: usize = 4;
        let left = Parked {
            scene: old.scene,
            line: std::mem::take(&mut self.line),
            square: self.square,
        };
        self.square = self.view.board.as_ref().and_then(|board| board.cursor);
        if let Some(at) = self
            .parked
            .iter()
            .position(|parked| parked.scene == self.view.scene)
        {
            let back = self.parked.remove(at);
            self.square = back.square.or(self.square);
            if self.view.typing != Typing::Search {
                self.line = back.line;
            }
        }
        self.parked.insert(0, left);
        self.parked.truncate(REMEMBERED);
        (self.item, self.scroll, self.drag) = (self.view.focus, 0, None);
        // A question is read from its start; a long menu opens at the obvious thing to do.
        self.reveal = (self.view.board.is_none() && self.view.focus > 0).then_some(Reveal::Item);
        self.animator.stop();
    }

    fn load_film(&mut self) {
        let Some(BoardView {
            animation: Some((number, animation)),
            board,
            marks,
            ..
        }) = &self.view.board
        else {
            return;
        };
        if self.animation.replace(*number) == Some(*number) {
            return;
        }
        match self.look.motion {
            Motion::On => self.animator.play(animation),
            Motion::Off => self.animator.freeze(animation, *board, marks),
        }
    }

    /// When the picture next changes by itself.
    pub(crate) fn next_frame(&self) -> Option<Instant> {
        self.animator.next_frame()
    }

    pub(super) fn is_interactive(&self) -> bool {
        self.view
            .board
            .as_ref()
            .is_some_and(|board| board.interactive)
    }

    /// The board cursor, if it is in sight.
    pub(super) fn cursor(&self) -> Option<Square> {
        self.square
            .filter(|_| self.focus == Focus::Board && self.is_interactive())
    }

    pub(super) fn scroll_by(&mut self, rows: isize) {
        self.scroll = self
            .scroll
            .saturating_add_signed(rows)
            .min(self.page.lines.len().saturating_sub(self.hit_map.room));
    }

    pub(super) fn turn_page(&mut self, pages: isize) {
        self.scroll_by(pages * self.hit_map.room.saturating_sub(1).max(1) as isize);
        self.keep_item_in_sight();
    }

    pub(super) fn is_in_sight(&self, item: usize) -> bool {
        let rows = self.scroll..self.scroll + self.hit_map.room;
        self.page
            .spots
            .get(item)
            .is_some_and(|spot| spot.lit.start < rows.end && rows.start < spot.lit.end)
    }

    /// After scrolling, the item cursor comes along.
    pub(super) fn keep_item_in_sight(&mut self) {
        let in_sight = (0..self.page.spots.len()).filter(|&item| self.is_in_sight(item));
        self.item = in_sight
            .min_by_key(|item| item.abs_diff(self.item))
            .unwrap_or(self.item);
    }
}

/// Values may change, as they do in the settings, and it is still the same list.
fn same_items(old: &[Item], new: &[Item]) -> bool {
    old.iter()
        .map(|item| &item.label)
        .eq(new.iter().map(|item| &item.label))
}
