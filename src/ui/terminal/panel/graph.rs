//! The graph of who was ahead: White's lead stands on a line, and Black's hangs under it.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::renderer::{Lines, TextRenderer, for_screen, side_by_side, widest};
use crate::app::LeadGraph;
use crate::rules::Color;
use crate::ui::terminal::palette::Accent;

/// A bar grows by half a row at each of these leads: a pawn, a piece, a rook and a queen.
const STEPS: [i32; 4] = [1, 3, 5, 9];
const ROWS_A_SIDE: usize = STEPS.len() / 2;
const MOST_COLUMNS_A_HALF_MOVE: usize = 3;

pub(super) fn lay_out(renderer: TextRenderer, graph: &LeadGraph, width: usize) -> Lines {
    let names = Color::ALL.map(|side| renderer.say(&phrase!("play-side", side = side)));
    let names_width = widest(&names) + 1;
    let columns = width
        .saturating_sub(names_width)
        .clamp(1, (MOST_COLUMNS_A_HALF_MOVE * graph.leads.len()).max(1));
    let leads: Vec<i32> = (0..columns)
        .map(|column| graph.leads[half_moves_in(column, columns, graph).end - 1])
        .collect();

    let mut bars = Lines::new();
    for row in (0..ROWS_A_SIDE).rev() {
        bars.push(bar_row(renderer, &leads, Color::White, row));
    }
    bars.push(axis(renderer, graph, columns));
    for row in 0..ROWS_A_SIDE {
        bars.push(bar_row(renderer, &leads, Color::Black, row));
    }
    bars.push(move_numbers(renderer, graph, columns));

    let mut labels = vec![Line::default(); ROWS_A_SIDE - 1];
    labels.extend(renderer.lines(&names[0], names_width, Style::new()));
    labels.push(Line::default());
    labels.extend(renderer.lines(&names[1], names_width, Style::new()));
    side_by_side([(labels, names_width), (bars, 0)])
}

/// Never empty. In a long game a column stands for several half-moves.
fn half_moves_in(column: usize, columns: usize, graph: &LeadGraph) -> Range<usize> {
    let start = column * graph.leads.len() / columns;
    let end = (column + 1) * graph.leads.len() / columns;
    start..end.max(start + 1)
}

/// `row` is counted away from the line.
fn bar_row(renderer: TextRenderer, leads: &[i32], side: Color, row: usize) -> Line<'static> {
    let (sign, half_block, accent) = match side {
        Color::White => (1, '▄', Accent::Gold),
        Color::Black => (-1, '▀', Accent::Hint),
    };
    let cell = |lead: &i32| {
        let height = STEPS.iter().filter(|&&step| sign * lead >= step).count();
        match height.saturating_sub(2 * row) {
            0 => ' ',
            1 => half_block,
            _ => '█',
        }
    };
    let cells: String = leads.iter().map(cell).collect();
    Span::styled(cells, renderer.palette.text(accent)).into()
}

/// The line, with the number of each moment where its move begins.
fn axis(renderer: TextRenderer, graph: &LeadGraph, columns: usize) -> Line<'static> {
    let mut cells = vec![Span::styled("─", renderer.palette.faint()); columns];
    let mut first_free = 0;
    for (index, half_move) in graph.marked.iter().enumerate() {
        let own_column = (0..columns)
            .find(|&column| half_moves_in(column, columns, graph).contains(half_move))
            .unwrap_or(0);
        let column = own_column.max(first_free);
        if let Some(cell) = cells.get_mut(column) {
            *cell = Span::styled((index + 1).to_string(), Style::new().bold());
        }
        first_free = column + 1;
    }
    cells.into()
}

fn move_numbers(renderer: TextRenderer, graph: &LeadGraph, columns: usize) -> Line<'static> {
    let [first, last] = [graph.first_move, graph.last_move]
        .map(|number| renderer.say(&phrase!("lobby-move-number", number = number)));
    let used = widest([&first]) + widest([&last]);
    let words = match columns.checked_sub(used) {
        Some(gap @ 1..) => format!("{first}{}{last}", " ".repeat(gap)),
        _ => String::new(),
    };
    Span::styled(for_screen(&words), renderer.palette.faint()).into()
}
