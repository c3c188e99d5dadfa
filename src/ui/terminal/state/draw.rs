//! Composes one frame, and notes where everything fell for the keys and clicks that follow.

use std::ops::Range;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color as TermColor, Style};
use ratatui::text::Line;

use super::{ClickTarget, DragState, HitMap, ScrollTarget, TerminalState};
use crate::app::{Motion, Typing};
use crate::phrase::Phrase;
use crate::text::Translator;
use crate::ui::terminal::board::{self, BoardSnapshot, Geometry, MovingPiece};
use crate::ui::terminal::layout;
use crate::ui::terminal::output::ScreenFrame;
use crate::ui::terminal::palette::{Accent, Palette};
use crate::ui::terminal::panel::{
    Footer, Lines, PanelPage, TextRenderer, banner, centred, for_screen, header,
};
use crate::ui::terminal::typed_line::LineContext;

/// The rows above and below the page, which tell when there is more.
const MARGINS: usize = 2;
const MIN_PAGE_ROWS: usize = 3;
const MIN_WINDOW_WIDTH: u16 = 26;
const TEXT_WIDTH: usize = 72;
const MENU_WIDTH: usize = 56;

impl TerminalState {
    pub(crate) fn draw(
        &mut self,
        text: &Translator,
        context: LineContext,
        window: Size,
        now: Instant,
    ) -> ScreenFrame {
        self.animator.advance(now);
        self.hit_map = HitMap::default();
        let renderer = TextRenderer {
            text,
            palette: Palette::new(self.capabilities, self.look),
        };
        let mut frame = ScreenFrame {
            cells: Buffer::empty(Rect::from((Position::ORIGIN, window))),
            caret: None,
        };
        let typed = self.line.read(self.view.typing, context);
        let drawn = match &self.view.board {
            _ if window.width < MIN_WINDOW_WIDTH => None,
            None => self.draw_without_board(&mut frame, renderer, &typed),
            Some(board) => layout::board_and_panel(window, renderer.palette.pieces, board.bottom)
                .and_then(|(geometry, panel)| {
                    self.draw_with_board(&mut frame, renderer, &typed, geometry, panel)
                }),
        };
        if drawn.is_none() {
            let width = usize::from(window.width);
            let lines = renderer.lines(
                &renderer.say(&phrase!("terminal-too-small")),
                width,
                Style::new().bold(),
            );
            let top = usize::from(window.height).saturating_sub(lines.len()) / 2;
            let lines: Lines = lines.into_iter().map(|line| centred(line, width)).collect();
            write_lines(&mut frame.cells, 0, top, &lines);
        }
        frame
    }

    fn draw_with_board(
        &mut self,
        frame: &mut ScreenFrame,
        renderer: TextRenderer,
        typed: &str,
        board: Geometry,
        panel: Rect,
    ) -> Option<()> {
        let width = usize::from(panel.width);
        let head = header(renderer, &self.view, width);
        let foot = self.footer(renderer, typed, width);
        let room =
            usize::from(panel.height).saturating_sub(head.len() + foot.lines.len() + MARGINS);
        self.lay_out_page(renderer, frame.cells.area.as_size(), width, width, room);
        self.draw_panel(frame, renderer, panel, &head, &foot)?;
        self.hit_map.board = Some(board);
        board::draw(
            &mut frame.cells,
            &self.snapshot()?,
            board,
            renderer.pieces(board.square),
        );
        Some(())
    }

    /// A screen without a board stands in the middle of the window, under the banner if it has one.
    fn draw_without_board(
        &mut self,
        frame: &mut ScreenFrame,
        renderer: TextRenderer,
        typed: &str,
    ) -> Option<()> {
        let window = frame.cells.area.as_size();
        let columns = usize::from(window.width);
        let all_rows = usize::from(window.height);
        let above = if self.view.banner {
            banner(renderer, &self.view, columns, all_rows)
        } else {
            Lines::new()
        };
        let rows = all_rows.saturating_sub(above.len());
        let header_and_footer = |state: &TerminalState, width| {
            let head = if above.is_empty() {
                header(renderer, &state.view, width)
            } else {
                Lines::new()
            };
            (head, state.footer(renderer, typed, width))
        };
        let is_menu =
            self.view.body.is_empty() && self.view.prompt.is_none() && self.view.items.len() <= 16;
        let has_meters = self.view.items.iter().any(|item| item.meter.is_some());
        let is_narrow = self.view.banner || (is_menu && !has_meters);
        let width = if is_narrow { MENU_WIDTH } else { TEXT_WIDTH }.min(columns - 2);
        let (head, foot) = header_and_footer(self, width);
        self.lay_out_page(
            renderer,
            window,
            width,
            columns - 4,
            rows.saturating_sub(head.len() + foot.lines.len() + MARGINS),
        );
        let width = self.page.width;
        let (head, foot) = header_and_footer(self, width);

        // A spare row lets the typed line come and go with nothing jumping.
        let spare = usize::from(foot.caret.is_none());
        let needed =
            head.len() + self.page.height().max(MIN_PAGE_ROWS) + foot.lines.len() + MARGINS + spare;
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
        self.draw_panel(frame, renderer, panel, &head, &foot)?;
        write_lines(&mut frame.cells, 0, top, &above);
        Some(())
    }

    fn lay_out_page(
        &mut self,
        renderer: TextRenderer,
        window: Size,
        width: usize,
        widest: usize,
        room: usize,
    ) {
        if self.laid_out_for == Some(window) {
            return;
        }
        let was_resized = self.laid_out_for.is_some();
        if was_resized {
            self.scroll_target = Some(if self.view.feedback.is_empty() {
                ScrollTarget::Item
            } else {
                ScrollTarget::Feedback
            });
        }
        self.page = PanelPage::new(renderer, &self.view, width, widest, room);
        self.laid_out_for = Some(window);
    }

    fn footer(&self, renderer: TextRenderer, typed: &str, width: usize) -> Footer {
        let square = self.hovered.or(self.cursor());
        let piece = square.and_then(|square| self.view.board.as_ref()?.board.piece_at(square));
        let pictured = self
            .view
            .items
            .get(self.item)
            .filter(|item| item.picture.is_some());
        let notice = renderer.palette.text(Accent::Warning).bold();
        let plain = Style::new();
        let caption = match (self.animator.hypothetical_position(), square, piece) {
            (Some(Motion::On), ..) => Some((phrase!("terminal-pretend"), notice)),
            (Some(Motion::Off), ..) => Some((phrase!("terminal-pretend-until-key"), notice)),
            _ if self.hovered.is_some() && self.hovered == self.clicked_shown_piece => {
                Some((phrase!("terminal-only-shown"), notice))
            }
            _ if self.line.is_mapped_from_thai(typed) => {
                Some((phrase!("terminal-thai-keys"), renderer.palette.faint()))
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
            Some((phrase, style)) => renderer.lines(&renderer.say(&phrase), width, style),
            // Beside a board the row is kept, so that nothing jumps when a caption appears.
            None if self.view.board.is_some() => vec![Line::default()],
            None => Lines::new(),
        };
        Footer::new(renderer, &self.view, caption, typed, width)
    }

    fn snapshot(&self) -> Option<BoardSnapshot<'_>> {
        let view = self.view.board.as_ref()?;
        self.animator.snapshot().or_else(|| {
            let mut snapshot = BoardSnapshot {
                board: view.board,
                marks: &view.marks,
                moving: Vec::new(),
                cursor: self.cursor(),
            };
            if let Some(DragState::Square { from, at: Some(at) }) = self.drag {
                if let Some(piece) = snapshot.board.remove(from) {
                    snapshot.moving.push(MovingPiece::Dragged { piece, at });
                }
                snapshot.cursor = self.hovered;
            }
            Some(snapshot)
        })
    }

    /// Draws nothing where there is too little room.
    fn draw_panel(
        &mut self,
        frame: &mut ScreenFrame,
        renderer: TextRenderer,
        panel: Rect,
        head: &[Line],
        foot: &Footer,
    ) -> Option<()> {
        let left = usize::from(panel.x);
        let top = usize::from(panel.y);
        let pinned = self.page.pinned_height();
        let fixed_rows = head.len() + pinned + MARGINS + foot.lines.len();
        let room = usize::from(panel.height)
            .checked_sub(fixed_rows)
            .filter(|&room| room >= MIN_PAGE_ROWS)?;
        self.hit_map.visible_rows = room;
        self.apply_scroll_target();

        let page_top = top + head.len() + pinned + 1;
        let foot_top = usize::from(panel.bottom()) - foot.lines.len();
        write_lines(&mut frame.cells, left, top, head);
        write_lines(
            &mut frame.cells,
            left,
            top + head.len() + 1,
            &self.page.pinned,
        );
        write_lines(&mut frame.cells, left, foot_top, &foot.lines);
        frame.caret = foot
            .caret
            .map(|(x, y)| Position::new((left + x) as u16, (foot_top + y) as u16));
        for button in &foot.buttons {
            let rows = button.row..button.row + 1;
            let button_area = area((left, foot_top), &button.columns, &rows);
            self.hit_map
                .targets
                .push((button_area, ClickTarget::Command(button.command)));
        }
        self.draw_page(&mut frame.cells, renderer, left, page_top);
        Some(())
    }

    fn apply_scroll_target(&mut self) {
        let page = &self.page;
        let room = self.hit_map.visible_rows;
        let item = page
            .item_areas
            .get(self.item)
            .map(|item_area| item_area.top..item_area.rows.end);
        let all_items = page
            .item_areas
            .first()
            .zip(page.item_areas.last())
            .map(|(first, last)| first.top..last.rows.end.max(page.feedback.end));
        // Each range is scrolled into sight in turn, so the second wins if both do not fit.
        let wanted_rows = match self.scroll_target.take() {
            Some(ScrollTarget::Item) => [None, item],
            Some(ScrollTarget::Items) => [all_items, item],
            Some(ScrollTarget::Feedback) if page.feedback.is_empty() => [None, item],
            Some(ScrollTarget::Feedback) => [Some(0..page.status), Some(page.feedback.clone())],
            None => [None, None],
        };
        for rows in wanted_rows.into_iter().flatten() {
            self.scroll = self
                .scroll
                .max(rows.end.saturating_sub(room))
                .min(rows.start);
        }
        self.scroll_by(0);
    }

    fn draw_page(&mut self, cells: &mut Buffer, renderer: TextRenderer, left: usize, top: usize) {
        let page = &self.page;
        let room = self.hit_map.visible_rows;
        let shown = self.scroll..page.lines.len().min(self.scroll + room);
        write_lines(cells, left, top, &page.lines[shown.clone()]);

        let on_screen = |columns: &Range<usize>, rows: &Range<usize>| {
            let row = |row: usize| row.clamp(shown.start, shown.end) - shown.start;
            area((left, top), columns, &(row(rows.start)..row(rows.end)))
        };
        for (item, item_area) in page.item_areas.iter().enumerate() {
            let visible = on_screen(&item_area.columns, &item_area.rows);
            if !visible.is_empty() {
                self.hit_map
                    .targets
                    .push((visible, ClickTarget::Item(item)));
            }
        }
        // A piece taken from a palette stays highlighted while its square is being chosen.
        let is_picture = self
            .view
            .items
            .get(self.item)
            .is_some_and(|item| item.picture.is_some());
        if (self.cursor().is_none() || is_picture)
            && let Some(item_area) = page.item_areas.get(self.item)
        {
            highlight(
                cells,
                renderer,
                on_screen(&item_area.columns, &item_area.highlighted_rows),
            );
        }

        if shown.start > 0 {
            let bar = area((left, top - 1), &(0..page.width), &(0..1));
            draw_scroll_bar(
                cells,
                renderer,
                bar,
                renderer.symbol('▲', '^'),
                &phrase!("terminal-more-above"),
            );
            self.hit_map.targets.push((bar, ClickTarget::Scroll(-1)));
        }
        if shown.end < page.lines.len() {
            let bar = area((left, top + room), &(0..page.width), &(0..1));
            draw_scroll_bar(
                cells,
                renderer,
                bar,
                renderer.symbol('▼', 'v'),
                &phrase!("terminal-more-below"),
            );
            self.hit_map.targets.push((bar, ClickTarget::Scroll(1)));
        }
    }
}

/// A rule that ends in an arrow and the words that there is more.
fn draw_scroll_bar(
    cells: &mut Buffer,
    renderer: TextRenderer,
    bar: Rect,
    arrow: char,
    more: &Phrase,
) {
    let width = usize::from(bar.width);
    let words = Line::from(for_screen(&format!(" {arrow} {} ", renderer.say(more))));
    let rule = "─".repeat(width.saturating_sub(words.width()));
    let (x, y) = cells.set_stringn(bar.x, bar.y, rule, width, renderer.palette.faint());
    let style = renderer.palette.text(Accent::Hint).bold();
    cells.set_line(x, y, &words.style(style), bar.width);
}

fn area((left, top): (usize, usize), columns: &Range<usize>, rows: &Range<usize>) -> Rect {
    Rect::new(
        (left + columns.start) as u16,
        (top + rows.start) as u16,
        columns.len() as u16,
        rows.len() as u16,
    )
}

fn write_lines(cells: &mut Buffer, left: usize, top: usize, lines: &[Line]) {
    for (y, line) in (top as u16..cells.area.height).zip(lines) {
        cells.set_line(left as u16, y, line, cells.area.width);
    }
}

/// Marks the item under the cursor.
fn highlight(cells: &mut Buffer, renderer: TextRenderer, area: Rect) {
    for at in area.positions() {
        let Some(cell) = cells.cell_mut(at) else {
            continue;
        };
        if at == area.as_position() {
            cell.set_char(renderer.symbol('▶', '>'))
                .set_fg(TermColor::Reset);
        }
        cell.set_style(renderer.palette.chosen(cell.fg));
    }
}
