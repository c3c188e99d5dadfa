//! What heads a screen: its title and the place in it, or the banner.

use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::renderer::{Lines, TextRenderer, centred, space};
use crate::app::{Dot, Meter, PieceStyle, View};
use crate::rules::{Color, Role};
use crate::ui::terminal::board::{Canvas, PICTURE_HEIGHTS};
use crate::ui::terminal::palette::Accent;

pub(crate) fn header(renderer: TextRenderer, view: &View, width: usize) -> Lines {
    let mut lines = Lines::new();
    if let Some(title) = view.title.as_ref().map(|title| renderer.say(title)) {
        let indent = if view.banner {
            width.saturating_sub(title.width()) / 2
        } else {
            0
        };
        lines = renderer.band(
            &" ".repeat(indent.max(1)),
            &title,
            width,
            renderer.palette.frame().bold(),
        );
    }
    if let Some(learner) = &view.learner {
        add_learner(&mut lines, renderer, &renderer.say(learner), width);
    }
    if let Some((dots, words)) = &view.place {
        let words = renderer.say(words);
        let room = width.saturating_sub(words.width() + 2).max(width / 3);
        let mut lead = steps(renderer, dots, room);
        lead.push(space(1));
        lines.extend(renderer.hanging(lead, &words, width, renderer.palette.faint()));
    }
    lines
}

/// At the right end of the title's band, or on a line of its own if there is no room.
fn add_learner(lines: &mut Lines, renderer: TextRenderer, name: &str, width: usize) {
    let style = renderer.palette.frame();
    let label = format!("  {name} ");
    if let Some(band) = lines.first_mut() {
        let words: String = band.spans.iter().map(|span| &*span.content).collect();
        let title = words.trim_end();
        if let Some(gap) = width.checked_sub(title.width() + label.width()) {
            band.spans = vec![
                Span::styled(title.to_owned(), style.bold()),
                Span::styled(" ".repeat(gap) + &label, style),
            ];
            return;
        }
    }
    let indent = width.saturating_sub(name.width() + 1).max(1);
    lines.extend(renderer.band(&" ".repeat(indent), name, width, style));
}

/// A dot for each step, or a bar where they would not fit.
fn steps(renderer: TextRenderer, dots: &[Dot], width: usize) -> Vec<Span<'static>> {
    if dots.len() > width {
        let done = dots.iter().filter(|&&dot| dot == Dot::Done).count();
        return renderer.meter(
            Meter {
                done,
                total: dots.len(),
            },
            width,
        );
    }
    let gap = if 2 * dots.len() <= width { " " } else { "" };
    let span = |dot: &Dot| {
        let (symbol, style) = match dot {
            Dot::Done => (
                renderer.symbol('●', '■'),
                renderer.palette.text(Accent::Good),
            ),
            Dot::Current => (
                renderer.symbol('◆', '@'),
                renderer.palette.text(Accent::Gold).bold(),
            ),
            Dot::Open => (renderer.symbol('○', '·'), renderer.palette.faint()),
        };
        Span::styled(format!("{symbol}{gap}"), style)
    };
    dots.iter().map(span).collect()
}

/// The title under a back rank of pieces, as large as the window allows. Nothing where it is too
/// small.
pub(crate) fn banner(renderer: TextRenderer, view: &View, columns: usize, rows: usize) -> Lines {
    use Role::*;
    const RANK: [Role; 12] = [
        Pawn, Pawn, Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook, Pawn, Pawn,
    ];
    const ROWS_FOR_THE_MENU: i32 = 14;
    let tallest = if renderer.palette.pieces == PieceStyle::Pictures {
        *PICTURE_HEIGHTS.end()
    } else {
        3
    };
    let height = tallest
        .min((rows as i32 - ROWS_FOR_THE_MENU) / 2)
        .min(columns as i32 / 16);
    if height < *PICTURE_HEIGHTS.start() {
        return Lines::new();
    }
    let side = 2 * height;
    // How many pieces fit on each side of the middle.
    let each = (columns / (4 * height as usize)).min(6);
    let width = 2 * each * side as usize;
    let mut canvas = Canvas::new(
        width as i32,
        height + i32::from(renderer.palette.has_colour()),
    );
    for (column, &role) in (0..).zip(&RANK[6 - each..6 + each]) {
        let light = (column + each as i32) % 2 == 1;
        let color = if light { Color::Black } else { Color::White };
        canvas.fill(
            (column * side, height),
            (side, 1),
            renderer.palette.square(!light, None),
            ' ',
        );
        renderer.pieces((side, height)).tile(
            &mut canvas,
            (column * side, 0),
            light,
            color.piece(role),
        );
    }
    canvas
        .lines()
        .into_iter()
        .chain(header(renderer, view, width))
        .map(|line| centred(line, columns))
        .collect()
}
