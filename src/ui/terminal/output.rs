//! Turns the difference between two frames into the bytes of a single write.
//!
//! Ratatui's backends write the sixteen basic colours as 256-colour codes and, under `NO_COLOR`,
//! reset bold and reverse along with the colours. They also patch Thai cell by cell, which leaves
//! stale marks.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color as TermColor, Modifier};
use unicode_width::UnicodeWidthStr;

/// A terminal that knows synchronized output shows all that lies between these two at once.
const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const RESET_STYLE: &str = "\x1b[0m";
const CLEAR_SCREEN: &str = "\x1b[2J";

/// What the terminal is to show.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ScreenFrame {
    pub(super) cells: Buffer,
    /// Where the text cursor stands, if it shows.
    pub(super) caret: Option<Position>,
}

/// Nothing, if nothing has changed. With no `old` frame of the same size, the screen is cleared
/// first.
pub(super) fn changes(old: Option<&ScreenFrame>, new: &ScreenFrame) -> String {
    if old == Some(new) {
        return String::new();
    }
    let old = old
        .map(|old| &old.cells)
        .filter(|old| old.area == new.cells.area);
    let width = usize::from(new.cells.area.width).max(1);
    let blank = vec![Cell::EMPTY; width];
    let mut out = format!("{BEGIN_UPDATE}{HIDE_CURSOR}");
    if old.is_none() {
        out.push_str(RESET_STYLE);
        out.push_str(CLEAR_SCREEN);
    }
    let mut current_style = &Cell::EMPTY;
    for (y, row) in new.cells.content.chunks(width).enumerate() {
        let before = old.map_or(&blank[..], |old| &old.content[y * width..][..width]);
        let Some(first) = (0..width).find(|&x| row[x] != before[x]) else {
            continue;
        };
        // Where there are clusters or wide signs, the rest of the row is written afresh.
        let rewrites_rest = [row, before]
            .iter()
            .any(|cells| cells[first..].iter().any(is_cluster_or_wide));
        let mut x = first;
        let mut cursor_x = None;
        while let Some(cell) = row.get(x) {
            let next = x + cell.symbol().width().max(1);
            if rewrites_rest || *cell != before[x] {
                if cursor_x != Some(x) {
                    move_cursor(&mut out, x, y);
                }
                write_style(&mut out, current_style, cell);
                out.push_str(cell.symbol());
                current_style = cell;
                cursor_x = Some(next);
            }
            x = next;
        }
    }
    out.push_str(RESET_STYLE);
    if let Some(caret) = new.caret {
        move_cursor(&mut out, caret.x.into(), caret.y.into());
        out.push_str(SHOW_CURSOR);
    }
    out + END_UPDATE
}

fn move_cursor(out: &mut String, x: usize, y: usize) {
    let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
}

fn is_cluster_or_wide(cell: &Cell) -> bool {
    // One Thai letter or block character is three bytes.
    cell.symbol().len() > 3 || cell.symbol().width() > 1
}

fn write_style(out: &mut String, mut current_style: &Cell, cell: &Cell) {
    if current_style.modifier != cell.modifier {
        out.push_str("\x1b[0");
        for (modifier, code) in [(Modifier::BOLD, ";1"), (Modifier::REVERSED, ";7")] {
            if cell.modifier.contains(modifier) {
                out.push_str(code);
            }
        }
        out.push('m');
        current_style = &Cell::EMPTY;
    }
    for (old, new, base) in [
        (current_style.fg, cell.fg, 30),
        (current_style.bg, cell.bg, 40),
    ] {
        let _ = match new {
            _ if old == new => Ok(()),
            TermColor::Rgb(red, green, blue) => {
                write!(out, "\x1b[{};2;{red};{green};{blue}m", base + 8)
            }
            TermColor::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + 8),
            basic => write!(out, "\x1b[{}m", base + basic_code(basic)),
        };
    }
}

/// The SGR code of one of the sixteen basic colours, less 30 for text or 40 for a background.
fn basic_code(colour: TermColor) -> usize {
    match colour {
        TermColor::Black => 0,
        TermColor::Red => 1,
        TermColor::Green => 2,
        TermColor::Yellow => 3,
        TermColor::Blue => 4,
        TermColor::Magenta => 5,
        TermColor::Cyan => 6,
        TermColor::Gray => 7,
        TermColor::DarkGray => 60,
        TermColor::LightRed => 61,
        TermColor::LightGreen => 62,
        TermColor::LightYellow => 63,
        TermColor::LightBlue => 64,
        TermColor::LightMagenta => 65,
        TermColor::LightCyan => 66,
        TermColor::White => 67,
        // The terminal's default.
        _ => 9,
    }
}
