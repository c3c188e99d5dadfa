//! Everything between the title and the keys, laid out once for each view and size. It may scroll.

use std::ops::Range;

use ratatui::text::Line;

use super::blocks;
use super::items::{self, COLUMN_GAP, ItemArea, ItemLayout, ItemList, Spacing};
use super::renderer::{Lines, TextRenderer};
use crate::app::{Typing, View};

/// The narrowest and the widest that a column may be, when a list has several.
const COLUMN_WIDTHS: Range<usize> = 46..64;

#[derive(Default)]
pub(crate) struct PanelPage {
    pub(crate) width: usize,
    /// Stays in sight above a long list.
    pub(crate) pinned: Lines,
    pub(crate) lines: Lines,
    pub(crate) item_areas: Vec<ItemArea>,
    pub(crate) feedback: Range<usize>,
    /// The first row of whose move it is and the goal.
    pub(crate) status: usize,
}

impl PanelPage {
    /// `width` is for text; a long list may spread over columns as far as `widest`. Blank lines are
    /// dropped if that saves scrolling.
    pub(crate) fn new(
        renderer: TextRenderer,
        view: &View,
        width: usize,
        widest: usize,
        room: usize,
    ) -> PanelPage {
        let list = ItemList::new(renderer, &view.items);
        let lay_out = |columns: usize, spacing: Spacing| {
            let spread = ((widest + COLUMN_GAP) / columns)
                .saturating_sub(COLUMN_GAP)
                .min(COLUMN_WIDTHS.end);
            let column = if columns == 1 { width } else { spread };
            let picker = items::is_picker(&view.items);
            let items = if picker {
                items::picker(renderer, &view.items, column)
            } else {
                list.lay_out(columns, column, spacing)
            };
            let whole = columns * (column + COLUMN_GAP) - COLUMN_GAP;
            PanelPage::assemble(
                renderer,
                view,
                items,
                (width, whole),
                spacing != Spacing::Tight,
                room,
            )
        };
        let fitting =
            |columns, spacing| Some(lay_out(columns, spacing)).filter(|page| page.height() <= room);
        let single = lay_out(1, Spacing::Normal);
        if single.height() <= room {
            // Beside a board the rows are kept for the answer, so that the options do not move when
            // it comes.
            let steady = view.typing != Typing::Search && (view.board.is_none() || room >= 30);
            let loose =
                steady && !view.items.is_empty() && single.height() + view.items.len() <= room;
            if loose && let Some(page) = fitting(1, Spacing::Loose) {
                return page;
            }
            return single;
        }
        let is_long_list = view.items.len() > 12;
        let most = if is_long_list {
            ((widest + COLUMN_GAP) / (COLUMN_WIDTHS.start + COLUMN_GAP)).max(1)
        } else {
            1
        };
        if view.board.is_none() && single.height() > 2 * most * room {
            return single;
        }
        for columns in 2..=most {
            if let Some(page) = fitting(columns, Spacing::Normal) {
                return page;
            }
        }
        // Beside a board every row counts, even if some must still scroll.
        if view.board.is_some() {
            return lay_out(1, Spacing::Tight);
        }
        fitting(most, Spacing::Tight).unwrap_or(single)
    }

    pub(crate) fn height(&self) -> usize {
        self.pinned_height() + self.lines.len()
    }

    /// With the blank row above it.
    pub(crate) fn pinned_height(&self) -> usize {
        if self.pinned.is_empty() {
            0
        } else {
            self.pinned.len() + 1
        }
    }

    fn assemble(
        renderer: TextRenderer,
        view: &View,
        items: ItemLayout,
        (text, width): (usize, usize),
        spaced: bool,
        room: usize,
    ) -> PanelPage {
        let mut page = PanelPage {
            width,
            ..PanelPage::default()
        };
        let feedback = blocks::lay_out(renderer, &view.feedback, text, spaced);
        page.add(blocks::lay_out(renderer, &view.body, text, spaced), spaced);
        page.status = page
            .add(
                blocks::lay_out(renderer, &view.status, text, spaced),
                spaced,
            )
            .start;
        // Feedback goes under a short list, so that it moves nothing that the mouse is aiming at.
        // It goes above a long list, where it can be seen, and above a picker, whose question it
        // is.
        if items.lines.len() + feedback.len() <= room && !items::is_picker(&view.items) {
            page.add_items(items, spaced);
            page.feedback = page.add(feedback, spaced);
            return page;
        }
        page.feedback = page.add(feedback, spaced);
        if items.lines.len() > room && page.lines.len() < room / 3 {
            page = PanelPage {
                width,
                pinned: page.lines,
                ..PanelPage::default()
            };
        }
        page.add_items(items, spaced);
        page
    }

    fn add(&mut self, lines: Lines, spaced: bool) -> Range<usize> {
        if spaced && !self.lines.is_empty() && !lines.is_empty() {
            self.lines.push(Line::default());
        }
        let start = self.lines.len();
        self.lines.extend(lines);
        start..self.lines.len()
    }

    fn add_items(&mut self, mut items: ItemLayout, spaced: bool) {
        let rows = self.add(std::mem::take(&mut items.lines), spaced);
        self.item_areas = items.moved(0, rows.start).item_areas;
    }

    /// The nearest item in a direction. Up and down go on from one column to the next.
    pub(crate) fn neighbour(&self, item: usize, (right, down): (i32, i32)) -> Option<usize> {
        let from = self.item_areas.get(item)?;
        let offset = |item_area: &ItemArea| {
            (
                item_area.columns.start as i64 - from.columns.start as i64,
                item_area.rows.start as i64 - from.rows.start as i64,
            )
        };
        let ahead = self
            .item_areas
            .iter()
            .map(offset)
            .enumerate()
            .filter(|&(_, (x, y))| x * i64::from(right) > 0 || (y * i64::from(down) > 0 && x == 0));
        let nearest = ahead
            .min_by_key(|&(_, (x, y))| (x.abs(), y.abs()))
            .map(|(index, _)| index);
        if nearest.is_some() || down == 0 {
            return nearest;
        }
        let next = item.checked_add_signed(down as isize)?;
        let is_on_another_row = self.item_areas.get(next)?.rows.start != from.rows.start;
        is_on_another_row.then_some(next)
    }
}
