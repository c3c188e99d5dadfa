//! What heads a screen: its title and the place in it, or the banner.

use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::pen::{Lines, Pen, centred, space};
use crate::app::{Dot, Meter, PieceStyle, View};
use crate::rules::{Color, Role};
use crate::ui::terminal::board::{Canvas, PICTURE_HEIGHTS};
use crate::ui::terminal::palette::Hue;

pub(crate) fn header(pen: Pen, view: &View, width: usize) -> Lines {
    let mut lines = Lines::new();
    if let Some(title) = view.title.as_ref().map(|title| pen.say(title)) {
        let indent = if view.banner { width.saturating_sub(title.width()) / 2 } else { 0 };
        lines = pen.band(&" ".repeat(indent.max(1)), &title, width, pen.palette.frame().bold());
    }
    if let Some((dots, words)) = &view.place {
        let words = pen.say(words);
        let lead = [steps(pen, dots, width.saturating_sub(words.width() + 2).max(width / 3)), vec![space(1)]].concat();
        lines.extend(pen.hanging(lead, &words, width, pen.palette.faint()));
    }
    lines
}

/// A dot for each step, or a bar where they would not fit.
fn steps(pen: Pen, dots: &[Dot], width: usize) -> Vec<Span<'static>> {
    if dots.len() > width {
        let done = dots.iter().filter(|&&dot| dot == Dot::Done).count();
        return pen.meter(Meter { done, total: dots.len() }, width);
    }
    let gap = if 2 * dots.len() <= width { " " } else { "" };
    let span = |dot: &Dot| {
        let (sign, style) = match dot {
            Dot::Done => (pen.sign('●', '■'), pen.palette.text(Hue::Good)),
            Dot::Current => (pen.sign('◆', '@'), pen.palette.text(Hue::Gold).bold()),
            Dot::Open => (pen.sign('○', '·'), pen.palette.faint()),
        };
        Span::styled(format!("{sign}{gap}"), style)
    };
    dots.iter().map(span).collect()
}

/// The two armies face to face on a strip of board, as large as `rows` allows.
pub(crate) fn banner(pen: Pen, width: usize, rows: usize) -> Lines {
    const FROM_THE_MIDDLE: [Role; 6] = [Role::King, Role::Queen, Role::Bishop, Role::Knight, Role::Rook, Role::Pawn];
    let tallest = if pen.palette.pieces == PieceStyle::Pictures { *PICTURE_HEIGHTS.end() } else { 3 };
    let height = tallest.min(rows as i32 - 1).min((width as i32 / 24).max(3));
    if height < *PICTURE_HEIGHTS.start() {
        return Lines::new();
    }
    let (side, each) = (2 * height, (width as i32 / (4 * height)).clamp(1, 6));
    let mut canvas = Canvas::new(2 * each * side, height + 1);
    for column in 0..2 * each {
        let (color, place) =
            if column < each { (Color::White, each - 1 - column) } else { (Color::Black, column - each) };
        let light = column % 2 == 0;
        pen.pieces((side, height)).tile(
            &mut canvas,
            (column * side, 0),
            light,
            color.piece(FROM_THE_MIDDLE[place as usize]),
        );
        if pen.palette.has_colour() {
            canvas.fill((column * side, height), (side, 1), pen.palette.square(!light, None), ' ');
        }
    }
    canvas.lines().into_iter().map(|line| centred(line, width)).collect()
}
