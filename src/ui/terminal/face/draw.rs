//! Composes one frame, and notes where everything fell for the keys and clicks that follow.

use std::ops::Range;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color as Paint, Style};
use ratatui::text::Line;

use super::state::{DragState, HitMap, Reveal, Target, TerminalState};
use crate::app::{Motion, Typing};
use crate::text::Translator;
use crate::ui::terminal::board::{self, Flying, Geometry, Shot};
use crate::ui::terminal::layout;
use crate::ui::terminal::line::Reader;
use crate::ui::terminal::output::Frame;
use crate::ui::terminal::palette::{Hue, Palette};
use crate::ui::terminal::panel::{Footer, Lines, Page, Pen, banner, centred, for_screen, header};

/// The rows above and below the page, which tell when there is more.
const MARGINS: usize = 2;
const LEAST_ROOM: usize = 3;
const NARROWEST: u16 = 26;
const TEXT_WIDTH: usize = 72;
const MENU_WIDTH: usize = 56;

impl TerminalState {
    pub(crate) fn draw(
        &mut self,
        text: &Translator,
        reader: Reader,
        window: Size,
        now: Instant,
    ) -> Frame {
        self.animator.advance(now);
        self.hit_map = HitMap::default();
        let pen = Pen {
            text,
            palette: Palette::new(self.capabilities, self.look),
        };
        let mut frame = Frame {
            cells: Buffer::empty(Rect::from((Position::ORIGIN, window))),
            caret: None,
        };
        let typed = self.line.read(self.view.typing, reader);
        let drawn = match &self.view.board {
            _ if window.width < NARROWEST => None,
            None => self.draw_alone(&mut frame, pen, &typed),
            Some(board) => layout::board_and_panel(window, pen.palette.pieces, board.bottom)
                .and_then(|(geometry, panel)| {
                    self.draw_with_board(&mut frame, pen, &typed, geometry, panel)
                }),
        };
        if drawn.is_none() {
            let width = usize::from(window.width);
            let lines = pen.lines(
                &pen.say(&phrase!("terminal-too-small")),
                width,
                Style::new().bold(),
            );
            let top = usize::from(window.height).saturating_sub(lines.len()) / 2;
            let lines: Lines = lines.into_iter().map(|line| centred(line, width)).collect();
            write(&mut frame.cells, 0, top, &lines);
        }
        frame
    }

    fn draw_with_board(
        &mut self,
        frame: &mut Frame,
        pen: Pen,
        typed: &str,
        board: Geometry,
        panel: Rect,
    ) -> Option<()> {
        let width = usize::from(panel.width);
        let (head, foot) = (
            header(pen, &self.view, width),
            self.footer(pen, typed, width),
        );
        let room =
            usize::from(panel.height).saturating_sub(head.len() + foot.lines.len() + MARGINS);
        self.lay_page(pen, frame.cells.area.as_size(), width, width, room);
        self.draw_panel(frame, pen, panel, &head, &foot)?;
        self.hit_map.board = Some(board);
        board::draw(
            &mut frame.cells,
            &self.shot()?,
            board,
            pen.pieces(board.square),
        );
        Some(())
    }

    /// A screen without a board stands in the middle of the window, under the banner if it has one.
    fn draw_alone(&mut self, frame: &mut Frame, pen: Pen, typed: &str) -> Option<()> {
        let window = frame.cells.area.as_size();
        let (columns, all_rows) = (usize::from(window.width), usize::from(window.height));
        let above = if self.view.banner {
            banner(pen, &self.view, columns, all_rows)
        } else {
            Lines::new()
        };
        let rows = all_rows.saturating_sub(above.len());
        let trim = |face: &TerminalState, width| {
            let head = if above.is_empty() {
                header(pen, &face.view, width)
            } else {
                Lines::new()
            };
            (head, face.footer(pen, typed, width))
        };
        let is_menu =
            self.view.body.is_empty() && self.view.prompt.is_none() && self.view.items.len() <= 16;
        let is_short =
            self.view.banner || is_menu && self.view.items.iter().all(|item| item.meter.is_none());
        let width = if is_short { MENU_WIDTH } else { TEXT_WIDTH }.min(columns - 2);
        let (head, foot) = trim(self, width);
        self.lay_page(
            pen,
            window,
            width,
            columns - 4,
            rows.saturating_sub(head.len() + foot.lines.len() + MARGINS),
        );
        let width = self.page.width;
        let (head, foot) = trim(self, width);

        // A spare row lets the typed line come and go with nothing jumping.
        let spare = usize::from(foot.caret.is_none());
        let needed =
            head.len() + self.page.height().max(LEAST_ROOM) + foot.lines.len() + MARGINS + spare;
        let height = if self.view.typing == Typing::Search {
            rows
        } else {
            needed.min(rows)
        };
        let top = (rows - height) / 2;
        let panel = Rect::new(
            ((columns - width) / 2) as u16,
            (top + above.len()) as u16,
            width as u16,
            height as u16,
        );
        self.draw_panel(frame, pen, panel, &head, &foot)?;
        write(&mut frame.cells, 0, top, &above);
        Some(())
    }

    fn lay_page(&mut self, pen: Pen, window: Size, width: usize, widest: usize, room: usize) {
        if self.laid_for != Some(window) {
            if self.laid_for.is_some() {
                self.reveal = Some(if self.view.feedback.is_empty() {
                    Reveal::Item
                } else {
                    Reveal::Feedback
                });
            }
            (self.page, self.laid_for) = (
                Page::new(pen, &self.view, width, widest, room),
                Some(window),
            );
        }
    }

    fn footer(&self, pen: Pen, typed: &str, width: usize) -> Footer {
        let square = self.hovered.or(self.cursor());
        let piece = square.and_then(|square| self.view.board.as_ref()?.board.piece_at(square));
        let pictured = self
            .view
            .items
            .get(self.item)
            .filter(|item| item.picture.is_some());
        let (notice, plain) = (pen.palette.text(Hue::Warning).bold(), Style::new());
        let caption = match (self.animator.pretending(), square, piece) {
            (Some(Motion::On), ..) => Some((phrase!("terminal-pretend"), notice)),
            (Some(Motion::Off), ..) => Some((phrase!("terminal-pretend-until-key"), notice)),
            _ if self.line.is_mapped_from_thai(typed) => {
                Some((phrase!("terminal-thai-keys"), pen.palette.faint()))
            }
            (_, Some(square), Some(piece)) => Some((
                phrase!("terminal-square", square = square, piece = piece),
                plain,
            )),
            (_, Some(square), None) => {
                Some((phrase!("terminal-empty-square", square = square), plain))
            }
            _ => pictured.map(|item| (item.label.clone(), plain)),
        };
        let caption = match caption {
            Some((phrase, style)) => pen.lines(&pen.say(&phrase), width, style),
            None => vec![Line::default(); usize::from(self.view.board.is_some())],
        };
        Footer::new(pen, &self.view, caption, typed, width)
    }

    fn shot(&self) -> Option<Shot<'_>> {
        let view = self.view.board.as_ref()?;
        self.animator.shot().or_else(|| {
            let mut shot = Shot {
                board: view.board,
                marks: &view.marks,
                flying: Vec::new(),
                cursor: self.cursor(),
            };
            if let Some(DragState::Square { from, at: Some(at) }) = self.drag {
                shot.flying.extend(
                    shot.board
                        .remove(from)
                        .map(|piece| Flying::Dragged { piece, at }),
                );
                shot.cursor = self.hovered;
            }
            Some(shot)
        })
    }

    /// Draws nothing where there is too little room.
    fn draw_panel(
        &mut self,
        frame: &mut Frame,
        pen: Pen,
        panel: Rect,
        head: &[Line],
        foot: &Footer,
    ) -> Option<()> {
        let (left, top) = (usize::from(panel.x), usize::from(panel.y));
        let pinned = self.page.pinned_height();
        let trim = head.len() + pinned + MARGINS + foot.lines.len();
        let room = usize::from(panel.height)
            .checked_sub(trim)
            .filter(|&room| room >= LEAST_ROOM)?;
        self.hit_map.room = room;
        self.settle_scroll();

        let (first, foot_top) = (
            top + head.len() + pinned + 1,
            usize::from(panel.bottom()) - foot.lines.len(),
        );
        write(&mut frame.cells, left, top, head);
        write(
            &mut frame.cells,
            left,
            top + head.len() + 1,
            &self.page.pinned,
        );
        write(&mut frame.cells, left, foot_top, &foot.lines);
        frame.caret = foot
            .caret
            .map(|(x, y)| Position::new((left + x) as u16, (foot_top + y) as u16));
        for (columns, row, command) in &foot.buttons {
            self.hit_map.targets.push((
                area((left, foot_top), columns, &(*row..row + 1)),
                Target::Command(*command),
            ));
        }
        self.draw_page(&mut frame.cells, pen, left, first);
        Some(())
    }

    fn settle_scroll(&mut self) {
        let (page, room) = (&self.page, self.hit_map.room);
        let item = page
            .spots
            .get(self.item)
            .map(|spot| spot.top..spot.rows.end);
        let all_items = page
            .spots
            .first()
            .zip(page.spots.last())
            .map(|(first, last)| first.top..last.rows.end.max(page.feedback.end));
        // The later wishes win where there is no room for all.
        let wishes = match self.reveal.take() {
            Some(Reveal::Item) => [None, item],
            Some(Reveal::Items) => [all_items, item],
            Some(Reveal::Feedback) if page.feedback.is_empty() => [None, item],
            Some(Reveal::Feedback) => [Some(0..page.status), Some(page.feedback.clone())],
            None => [None, None],
        };
        for rows in wishes.into_iter().flatten() {
            self.scroll = self
                .scroll
                .max(rows.end.saturating_sub(room))
                .min(rows.start);
        }
        self.scroll_by(0);
    }

    fn draw_page(&mut self, cells: &mut Buffer, pen: Pen, left: usize, top: usize) {
        let (page, room) = (&self.page, self.hit_map.room);
        let shown = self.scroll..page.lines.len().min(self.scroll + room);
        write(cells, left, top, &page.lines[shown.clone()]);

        let on_screen = |columns: &Range<usize>, rows: &Range<usize>| {
            let row = |row: usize| row.clamp(shown.start, shown.end) - shown.start;
            area((left, top), columns, &(row(rows.start)..row(rows.end)))
        };
        let spots = page.spots.iter().enumerate();
        let items =
            spots.map(|(item, spot)| (on_screen(&spot.columns, &spot.rows), Target::Item(item)));
        self.hit_map
            .targets
            .extend(items.filter(|(area, _)| !area.is_empty()));
        // A piece taken from a palette stays lit while its square is being chosen.
        let is_lit = self.cursor().is_none()
            || self
                .view
                .items
                .get(self.item)
                .is_some_and(|item| item.picture.is_some());
        if let Some(spot) = page.spots.get(self.item).filter(|_| is_lit) {
            light(cells, pen, on_screen(&spot.columns, &spot.lit));
        }

        let above = (shown.start > 0).then(|| {
            (
                -1,
                top - 1,
                pen.sign('▲', '^'),
                phrase!("terminal-more-above"),
            )
        });
        let below = (shown.end < page.lines.len()).then(|| {
            (
                1,
                top + room,
                pen.sign('▼', 'v'),
                phrase!("terminal-more-below"),
            )
        });
        for (pages, row, sign, phrase) in above.into_iter().chain(below) {
            let words = Line::from(for_screen(&format!(" {sign} {} ", pen.say(&phrase))));
            let rule = "─".repeat(page.width.saturating_sub(words.width()));
            let (x, y) = cells.set_stringn(
                left as u16,
                row as u16,
                rule,
                page.width,
                pen.palette.faint(),
            );
            cells.set_line(
                x,
                y,
                &words.style(pen.palette.text(Hue::Hint).bold()),
                page.width as u16,
            );
            self.hit_map.targets.push((
                area((left, row), &(0..page.width), &(0..1)),
                Target::Scroll(pages),
            ));
        }
    }
}

fn area((left, top): (usize, usize), columns: &Range<usize>, rows: &Range<usize>) -> Rect {
    Rect::new(
        (left + columns.start) as u16,
        (top + rows.start) as u16,
        columns.len() as u16,
        rows.len() as u16,
    )
}

fn write(cells: &mut Buffer, left: usize, top: usize, lines: &[Line]) {
    for (y, line) in (top as u16..cells.area.height).zip(lines) {
        cells.set_line(left as u16, y, line, cells.area.width);
    }
}

/// Marks the item under the cursor.
fn light(cells: &mut Buffer, pen: Pen, area: Rect) {
    for at in area.positions() {
        let Some(cell) = cells.cell_mut(at) else {
            continue;
        };
        if at == area.as_position() {
            cell.set_char(pen.sign('▶', '>')).set_fg(Paint::Reset);
        }
        cell.set_style(pen.palette.chosen(cell.fg));
    }
}
