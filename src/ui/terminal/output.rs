//! Turns the difference between two frames into the bytes of a single write.
//!
//! Ratatui's backends write the sixteen basic colours as 256-colour codes and, under `NO_COLOR`, reset
//! bold and reverse along with the colours. They also patch Thai cell by cell, which leaves stale marks.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color as Paint, Modifier};
use unicode_width::UnicodeWidthStr;

/// What the terminal is to show.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Frame {
    pub(super) cells: Buffer,
    /// Where the text cursor stands, if it shows.
    pub(super) caret: Option<Position>,
}

/// Nothing, if nothing has changed. With no `old` frame of the same size, the screen is cleared first.
pub(super) fn changes(old: Option<&Frame>, new: &Frame) -> String {
    if old == Some(new) {
        return String::new();
    }
    let old = old
        .map(|old| &old.cells)
        .filter(|old| old.area == new.cells.area);
    let width = usize::from(new.cells.area.width).max(1);
    let blank = vec![Cell::EMPTY; width];
    // Terminals that know the first code show the frame all at once.
    let mut out = String::from(if old.is_some() {
        "\x1b[?2026h\x1b[?25l"
    } else {
        "\x1b[?2026h\x1b[?25l\x1b[0m\x1b[2J"
    });
    let mut pen = &Cell::EMPTY;
    for (y, row) in new.cells.content.chunks(width).enumerate() {
        let before = old.map_or(&blank[..], |old| &old.content[y * width..][..width]);
        let Some(first) = (0..width).find(|&x| row[x] != before[x]) else {
            continue;
        };
        // Where there are clusters or wide signs, the rest of the row is written afresh.
        let afresh = [row, before]
            .iter()
            .any(|cells| cells[first..].iter().any(is_delicate));
        let (mut x, mut column) = (first, None);
        while let Some(cell) = row.get(x) {
            let next = x + cell.symbol().width().max(1);
            if afresh || *cell != before[x] {
                if column != Some(x) {
                    let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
                }
                restyle(&mut out, pen, cell);
                out.push_str(cell.symbol());
                (pen, column) = (cell, Some(next));
            }
            x = next;
        }
    }
    out.push_str("\x1b[0m");
    if let Some(caret) = new.caret {
        let _ = write!(out, "\x1b[{};{}H\x1b[?25h", caret.y + 1, caret.x + 1);
    }
    out + "\x1b[?2026l"
}

fn is_delicate(cell: &Cell) -> bool {
    cell.symbol().len() > 3 || cell.symbol().width() > 1
}

fn restyle(out: &mut String, mut pen: &Cell, cell: &Cell) {
    if pen.modifier != cell.modifier {
        out.push_str("\x1b[0");
        for (modifier, code) in [(Modifier::BOLD, ";1"), (Modifier::REVERSED, ";7")] {
            out.push_str(if cell.modifier.contains(modifier) {
                code
            } else {
                ""
            });
        }
        out.push('m');
        pen = &Cell::EMPTY;
    }
    for (old, new, base) in [(pen.fg, cell.fg, 30), (pen.bg, cell.bg, 40)] {
        let _ = match new {
            _ if old == new => Ok(()),
            Paint::Rgb(red, green, blue) => {
                write!(out, "\x1b[{};2;{red};{green};{blue}m", base + 8)
            }
            Paint::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + 8),
            basic => write!(out, "\x1b[{}m", base + basic_code(basic)),
        };
    }
}

fn basic_code(paint: Paint) -> usize {
    use Paint::*;
    let find = |paints: [Paint; 8]| paints.iter().position(|&own| own == paint);
    let bright = || {
        find([
            DarkGray,
            LightRed,
            LightGreen,
            LightYellow,
            LightBlue,
            LightMagenta,
            LightCyan,
            White,
        ])
    };
    find([Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray])
        .or_else(|| Some(60 + bright()?))
        .unwrap_or(9)
}
