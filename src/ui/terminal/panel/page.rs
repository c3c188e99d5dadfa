//! Everything between the title and the keys, laid out once for each view and size. It may scroll.

use std::ops::Range;

use ratatui::text::Line;

use super::blocks;
use super::items::{self, COLUMN_GAP, Laid, List, Spacing, Spot};
use super::pen::{Lines, Pen};
use crate::app::{Typing, View};

/// The least and the most for one of several columns of a list.
const COLUMN_WIDTHS: Range<usize> = 46..64;

#[derive(Default)]
pub(crate) struct Page {
    pub(crate) width: usize,
    /// Stays in sight above a long list.
    pub(crate) pinned: Lines,
    pub(crate) lines: Lines,
    pub(crate) spots: Vec<Spot>,
    pub(crate) feedback: Range<usize>,
    /// The first row of whose move it is and the goal.
    pub(crate) status: usize,
}

impl Page {
    /// `width` is for text; a long list may spread over columns as far as `widest`. Blank lines go where that
    /// saves scrolling.
    pub(crate) fn new(pen: Pen, view: &View, width: usize, widest: usize, room: usize) -> Page {
        let list = List::new(pen, &view.items);
        let lay = |columns: usize, spacing: Spacing| {
            let spread = ((widest + COLUMN_GAP) / columns)
                .saturating_sub(COLUMN_GAP)
                .min(COLUMN_WIDTHS.end);
            let column = if columns == 1 { width } else { spread };
            let picker = items::is_picker(&view.items);
            let items = if picker {
                items::picker(pen, &view.items, column)
            } else {
                list.lay(columns, column, spacing)
            };
            let whole = columns * (column + COLUMN_GAP) - COLUMN_GAP;
            Page::assemble(
                pen,
                view,
                items,
                (width, whole),
                spacing != Spacing::Tight,
                room,
            )
        };
        let fitting =
            |columns, spacing| Some(lay(columns, spacing)).filter(|page| page.height() <= room);
        let single = lay(1, Spacing::Airy);
        if single.height() <= room {
            // Beside a board the rows are kept for the answer, so that the options do not move when it comes.
            let steady = view.typing != Typing::Search && (view.board.is_none() || room >= 30);
            let loose =
                steady && !view.items.is_empty() && single.height() + view.items.len() <= room;
            return loose
                .then(|| fitting(1, Spacing::Loose))
                .flatten()
                .unwrap_or(single);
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
        // Beside a board every row counts, even if some must still scroll.
        let tight = || {
            if view.board.is_some() {
                Some(lay(1, Spacing::Tight))
            } else {
                fitting(most, Spacing::Tight)
            }
        };
        (2..=most)
            .find_map(|columns| fitting(columns, Spacing::Airy))
            .or_else(tight)
            .unwrap_or(single)
    }

    pub(crate) fn height(&self) -> usize {
        self.pinned_height() + self.lines.len()
    }

    /// With the blank row above it.
    pub(crate) fn pinned_height(&self) -> usize {
        self.pinned.len() + self.pinned.len().min(1)
    }

    fn assemble(
        pen: Pen,
        view: &View,
        items: Laid,
        (text, width): (usize, usize),
        airy: bool,
        room: usize,
    ) -> Page {
        let mut page = Page {
            width,
            ..Page::default()
        };
        let feedback = blocks::lay(pen, &view.feedback, text, airy);
        page.add(blocks::lay(pen, &view.body, text, airy), airy);
        page.status = page
            .add(blocks::lay(pen, &view.status, text, airy), airy)
            .start;
        // Under a short list the answer moves nothing that the mouse is aiming at; under a long one it would be lost.
        // Above a picker it is the question.
        if items.lines.len() + feedback.len() <= room && !items::is_picker(&view.items) {
            page.add_items(items, airy);
            page.feedback = page.add(feedback, airy);
            return page;
        }
        page.feedback = page.add(feedback, airy);
        if items.lines.len() > room && page.lines.len() < room / 3 {
            page = Page {
                width,
                pinned: page.lines,
                ..Page::default()
            };
        }
        page.add_items(items, airy);
        page
    }

    fn add(&mut self, lines: Lines, airy: bool) -> Range<usize> {
        if airy && !self.lines.is_empty() && !lines.is_empty() {
            self.lines.push(Line::default());
        }
        let start = self.lines.len();
        self.lines.extend(lines);
        start..self.lines.len()
    }

    fn add_items(&mut self, mut items: Laid, airy: bool) {
        let rows = self.add(std::mem::take(&mut items.lines), airy);
        self.spots = items.moved(0, rows.start).spots;
    }

    /// The nearest item in a direction. Up and down go on from one column to the next.
    pub(crate) fn neighbour(&self, item: usize, (right, down): (i32, i32)) -> Option<usize> {
        let from = self.spots.get(item)?;
        let offset = |spot: &Spot| {
            (
                spot.columns.start as i64 - from.columns.start as i64,
                spot.rows.start as i64 - from.rows.start as i64,
            )
        };
        let ahead = self
            .spots
            .iter()
            .map(offset)
            .enumerate()
            .filter(|&(_, (x, y))| x * i64::from(right) > 0 || (y * i64::from(down) > 0 && x == 0));
        let nearest = ahead
            .min_by_key(|&(_, (x, y))| (x.abs(), y.abs()))
            .map(|(index, _)| index);
        let in_order = item
            .checked_add_signed(down as isize)
            .filter(|&next| down != 0 && next < self.spots.len());
        nearest.or(in_order.filter(|&next| offset(&self.spots[next]).1 != 0))
    }
}
