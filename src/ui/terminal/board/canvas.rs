//! Cells to paint on in layers. Each keeps its background whatever is drawn over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color as TermColor, Style};
use ratatui::text::{Line, Span};

use super::blocks;

/// A column and a row. They may lie off the canvas, where nothing is drawn.
pub(crate) type Point = (i32, i32);

#[derive(Clone, Copy)]
struct CanvasCell {
    symbol: char,
    foreground: TermColor,
    background: TermColor,
    /// The symbol is cut out of a cell that is filled with the foreground colour.
    is_cut_out: bool,
}

impl CanvasCell {
    fn printed(self) -> (char, Style) {
        let upright = Style::new().fg(self.foreground).bg(self.background);
        let swapped = Style::new().fg(self.background).bg(self.foreground);
        match blocks::opposite(self.symbol) {
            _ if self.is_cut_out => (self.symbol, swapped),
            Some(block) => (block, swapped),
            // Bold black is grey in many terminals.
            None if blocks::is_block(self.symbol) || self.foreground == TermColor::Black => {
                (self.symbol, upright)
            }
            None => (self.symbol, upright.bold()),
        }
    }
}

pub(crate) struct Canvas {
    width: i32,
    cells: Vec<CanvasCell>,
}

impl Canvas {
    pub(crate) fn new(width: i32, height: i32) -> Canvas {
        let blank = CanvasCell {
            symbol: ' ',
            foreground: TermColor::Reset,
            background: TermColor::Reset,
            is_cut_out: false,
        };
        Canvas {
            width,
            cells: vec![blank; (width * height) as usize],
        }
    }

    fn cell(&mut self, (x, y): Point) -> Option<&mut CanvasCell> {
        if (0..self.width).contains(&x) && y >= 0 {
            self.cells.get_mut((y * self.width + x) as usize)
        } else {
            None
        }
    }

    pub(crate) fn fill(
        &mut self,
        (left, top): Point,
        (width, height): Point,
        background: TermColor,
        symbol: char,
    ) {
        for y in top..top + height {
            for x in left..left + width {
                self.label((x, y), symbol, TermColor::Reset, background);
            }
        }
    }

    pub(crate) fn put(&mut self, at: Point, symbol: char, foreground: TermColor) {
        if let Some(cell) = self.cell(at) {
            *cell = CanvasCell {
                symbol,
                foreground,
                is_cut_out: false,
                ..*cell
            };
        }
    }

    /// As [`Canvas::put`], but changes the background too.
    pub(super) fn label(
        &mut self,
        at: Point,
        symbol: char,
        foreground: TermColor,
        background: TermColor,
    ) {
        if let Some(cell) = self.cell(at) {
            *cell = CanvasCell {
                symbol,
                foreground,
                background,
                is_cut_out: false,
            };
        }
    }

    /// Spaces are transparent. A symbol that is not a block is cut out of the foreground.
    pub(super) fn picture<'a>(
        &mut self,
        (left, top): Point,
        rows: impl Iterator<Item = &'a str>,
        foreground: TermColor,
    ) {
        for (y, row) in (top..).zip(rows) {
            for (x, symbol) in (left..)
                .zip(row.chars())
                .filter(|&(_, symbol)| symbol != ' ')
            {
                if let Some(cell) = self.cell((x, y)) {
                    *cell = CanvasCell {
                        symbol,
                        foreground,
                        is_cut_out: !blocks::is_block(symbol),
                        ..*cell
                    };
                }
            }
        }
    }

    pub(crate) fn copy_to(&self, buffer: &mut Buffer, corner: Position) {
        for (y, row) in (corner.y..).zip(self.cells.chunks(self.width as usize)) {
            for (x, cell) in (corner.x..).zip(row) {
                if let Some(target) = buffer.cell_mut((x, y)) {
                    let (symbol, style) = cell.printed();
                    target.reset();
                    target.set_char(symbol).set_style(style);
                }
            }
        }
    }

    pub(crate) fn lines(&self) -> Vec<Line<'static>> {
        let span = |(symbol, style): (char, Style)| Span::styled(symbol.to_string(), style);
        self.cells
            .chunks(self.width as usize)
            .map(|row| row.iter().map(|cell| span(cell.printed())).collect())
            .collect()
    }
}
