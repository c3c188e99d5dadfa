//! Cells to paint on in layers. Each keeps its paper whatever is drawn over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color as Paint, Style};
use ratatui::text::{Line, Span};

use super::blocks;

/// A column and a row. They may lie off the canvas, where nothing is drawn.
pub(crate) type Point = (i32, i32);

#[derive(Clone, Copy)]
struct Cell {
    sign: char,
    ink: Paint,
    paper: Paint,
    /// The sign is cut out of a cell full of ink.
    cut: bool,
}

impl Cell {
    fn printed(self) -> (char, Style) {
        let (upright, swapped) = (
            Style::new().fg(self.ink).bg(self.paper),
            Style::new().fg(self.paper).bg(self.ink),
        );
        match blocks::opposite(self.sign) {
            _ if self.cut => (self.sign, swapped),
            Some(block) => (block, swapped),
            // Bold black is grey in many terminals.
            None if blocks::is_block(self.sign) || self.ink == Paint::Black => (self.sign, upright),
            None => (self.sign, upright.bold()),
        }
    }
}

pub(crate) struct Canvas {
    width: i32,
    cells: Vec<Cell>,
}

impl Canvas {
    pub(crate) fn new(width: i32, height: i32) -> Canvas {
        let blank = Cell {
            sign: ' ',
            ink: Paint::Reset,
            paper: Paint::Reset,
            cut: false,
        };
        Canvas {
            width,
            cells: vec![blank; (width * height) as usize],
        }
    }

    fn cell(&mut self, (x, y): Point) -> Option<&mut Cell> {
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
        paper: Paint,
        sign: char,
    ) {
        for at in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            if let Some(cell) = self.cell(at) {
                *cell = Cell {
                    sign,
                    ink: Paint::Reset,
                    paper,
                    cut: false,
                };
            }
        }
    }

    pub(crate) fn put(&mut self, at: Point, sign: char, ink: Paint) {
        if let Some(cell) = self.cell(at) {
            *cell = Cell {
                sign,
                ink,
                cut: false,
                ..*cell
            };
        }
    }

    /// Writes on a patch of other paper.
    pub(super) fn label(&mut self, at: Point, sign: char, ink: Paint, paper: Paint) {
        if let Some(cell) = self.cell(at) {
            *cell = Cell {
                sign,
                ink,
                paper,
                cut: false,
            };
        }
    }

    /// Spaces leave what is under them, and a sign that is no block is cut out of the ink.
    pub(super) fn picture<'a>(
        &mut self,
        (left, top): Point,
        rows: impl Iterator<Item = &'a str>,
        ink: Paint,
    ) {
        for (y, row) in (top..).zip(rows) {
            for (x, sign) in (left..).zip(row.chars()).filter(|&(_, sign)| sign != ' ') {
                if let Some(cell) = self.cell((x, y)) {
                    *cell = Cell {
                        sign,
                        ink,
                        cut: !blocks::is_block(sign),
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
                    let (sign, style) = cell.printed();
                    target.reset();
                    target.set_char(sign).set_style(style);
                }
            }
        }
    }

    pub(crate) fn lines(&self) -> Vec<Line<'static>> {
        let span = |(sign, style): (char, Style)| Span::styled(sign.to_string(), style);
        self.cells
            .chunks(self.width as usize)
            .map(|row| row.iter().map(|cell| span(cell.printed())).collect())
            .collect()
    }
}
