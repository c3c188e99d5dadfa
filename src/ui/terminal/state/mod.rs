//! A view, with what only the terminal knows about it: the cursors, the typed line, scrolling,
//! dragging and motion.

mod draw;
mod keys;
mod mouse;

use std::time::Instant;

use ratatui::layout::{Position, Rect, Size};

use crate::app::{Action, BoardView, Command, Item, Look, Motion, Typing, View};
use crate::rules::Square;
use crate::ui::terminal::animator::Animator;
use crate::ui::terminal::board::Geometry;
use crate::ui::terminal::capabilities::Capabilities;
use crate::ui::terminal::panel::PanelPage;
use crate::ui::terminal::typed_line::TypedLine;

/// Where the arrows and Enter go when there are both squares and items to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Board,
    Panel,
}

/// What the next frame scrolls into sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ScrollTarget {
    Item,
    Items,
    Feedback,
}

/// What the mouse button went down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DragState {
    /// `at` is where the pointer is, once it has left the square.
    Square {
        from: Square,
        at: Option<Position>,
    },
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClickTarget {
    Command(Command),
    Item(usize),
    /// Scrolls by this many pages; a negative number scrolls up.
    Scroll(isize),
}

/// Where things were in the last frame.
#[derive(Default)]
struct HitMap {
    board: Option<Geometry>,
    targets: Vec<(Rect, ClickTarget)>,
    /// How many rows of the page were in sight. None were, if the window is too small.
    visible_rows: usize,
}

/// What a scene gets back when the learner returns from a menu.
struct SavedScene {
    scene: u64,
    line: TypedLine,
    square: Option<Square>,
}

pub(crate) struct TerminalState {
    capabilities: Capabilities,
    view: View,
    look: Look,
    focus: Focus,
    square: Option<Square>,
    hovered: Option<Square>,
    /// Where a piece that was only being shown has just been clicked, and so has vanished.
    clicked_shown_piece: Option<Square>,
    item: usize,
    line: TypedLine,
    saved_scenes: Vec<SavedScene>,
    scroll: usize,
    scroll_target: Option<ScrollTarget>,
    drag: Option<DragState>,
    animator: Animator,
    /// The number of the last animation that was started.
    animation: Option<u64>,
    page: PanelPage,
    /// The window that `page` was laid out for.
    laid_out_for: Option<Size>,
    hit_map: HitMap,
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
            clicked_shown_piece: None,
            item: 0,
            line: TypedLine::default(),
            saved_scenes: Vec::new(),
            scroll: 0,
            scroll_target: None,
            drag: None,
            animator: Animator::default(),
            animation: None,
            page: PanelPage::default(),
            laid_out_for: None,
            hit_map: HitMap::default(),
        }
    }

    /// Takes the view that an action led to, or with no action the first view.
    pub(crate) fn show(&mut self, view: View, look: Look, cause: Option<&Action>) {
        let old = std::mem::replace(&mut self.view, view);
        self.look = look;
        self.laid_out_for = None;
        let arrived = cause.is_none() || old.scene != self.view.scene;
        if arrived {
            self.enter_scene(&old);
        } else if old.focus != self.view.focus || !same_items(&old.items, &self.view.items) {
            self.item = self.view.focus;
            if !self.view.items.is_empty() {
                // Items that have just appeared are a question, such as which piece a pawn becomes.
                self.scroll_target = Some(if old.items.is_empty() {
                    ScrollTarget::Items
                } else {
                    ScrollTarget::Item
                });
            }
        }
        self.item = self.item.min(self.view.items.len().saturating_sub(1));
        if old.items.is_empty() && !self.view.items.is_empty() {
            self.focus = Focus::Panel;
        }
        let answered = cause != Some(&Action::Tick) || old.feedback != self.view.feedback;
        if answered
            && !self.view.feedback.is_empty()
            && self.scroll_target != Some(ScrollTarget::Items)
        {
            self.scroll_target = Some(ScrollTarget::Feedback);
        }
        // The second click of a move must not pick the piece up again.
        if old.board.map(|old| old.board) != self.view.board.as_ref().map(|new| new.board) {
            self.drag = None;
        }
        self.start_animation();
    }

    /// Saves the old scene's typed line and cursor, and restores the new scene's if it has any.
    fn enter_scene(&mut self, old: &View) {
        const REMEMBERED: usize = 4;
        let left = SavedScene {
            scene: old.scene,
            line: std::mem::take(&mut self.line),
            square: self.square,
        };
        self.square = self.view.board.as_ref().and_then(|board| board.cursor);
        if let Some(at) = self
            .saved_scenes
            .iter()
            .position(|saved| saved.scene == self.view.scene)
        {
            let back = self.saved_scenes.remove(at);
            self.square = back.square.or(self.square);
            if self.view.typing != Typing::Search {
                self.line = back.line;
            }
        }
        self.saved_scenes.insert(0, left);
        self.saved_scenes.truncate(REMEMBERED);
        self.item = self.view.focus;
        self.scroll = 0;
        self.drag = None;
        // A question is read from its start; a long menu opens at the obvious thing to do.
        self.scroll_target =
            (self.view.board.is_none() && self.view.focus > 0).then_some(ScrollTarget::Item);
        self.animator.stop();
    }

    fn start_animation(&mut self) {
        let Some(BoardView {
            animation: Some((number, animation)),
            board,
            marks,
            ..
        }) = &self.view.board
        else {
            return;
        };
        if self.animation == Some(*number) {
            return;
        }
        self.animation = Some(*number);
        match self.look.motion {
            Motion::On => self.animator.play(animation),
            Motion::Off => self.animator.show_without_motion(animation, *board, marks),
        }
    }

    /// When the picture next changes by itself.
    pub(crate) fn next_frame(&self) -> Option<Instant> {
        self.animator.next_frame()
    }

    fn is_interactive(&self) -> bool {
        self.view
            .board
            .as_ref()
            .is_some_and(|board| board.interactive)
    }

    /// The board cursor, if it is in sight.
    fn cursor(&self) -> Option<Square> {
        if self.focus == Focus::Board && self.is_interactive() {
            self.square
        } else {
            None
        }
    }

    fn scroll_by(&mut self, rows: isize) {
        self.scroll = self.scroll.saturating_add_signed(rows).min(
            self.page
                .lines
                .len()
                .saturating_sub(self.hit_map.visible_rows),
        );
    }

    fn turn_page(&mut self, pages: isize) {
        self.scroll_by(pages * self.hit_map.visible_rows.saturating_sub(1).max(1) as isize);
        self.keep_item_in_sight();
    }

    fn is_in_sight(&self, item: usize) -> bool {
        let rows = self.scroll..self.scroll + self.hit_map.visible_rows;
        self.page.item_areas.get(item).is_some_and(|item_area| {
            item_area.highlighted_rows.start < rows.end
                && rows.start < item_area.highlighted_rows.end
        })
    }

    /// After scrolling, the item cursor comes along.
    fn keep_item_in_sight(&mut self) {
        let in_sight = (0..self.page.item_areas.len()).filter(|&item| self.is_in_sight(item));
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
