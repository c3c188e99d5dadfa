//! The blocks of a view as lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::graph;
use super::renderer::{Lines, TextRenderer, centred, side_by_side, space, widest};
use crate::app::{Block, Tone};
use crate::phrase::Phrase;
use crate::rules::{Color, Role};
use crate::ui::terminal::board::Canvas;
use crate::ui::terminal::palette::Accent;

/// With `spaced`, paragraphs stand apart.
pub(super) fn lay_out(
    renderer: TextRenderer,
    blocks: &[Block],
    width: usize,
    spaced: bool,
) -> Lines {
    let mut lines = Lines::new();
    let mut previous = None;
    for block in blocks {
        let own = lay_out_block(renderer, block, width);
        if own.is_empty() {
            continue;
        }
        if spaced && previous.is_some_and(|previous| stands_apart(previous, block)) {
            lines.push(Line::default());
        }
        lines.extend(own);
        previous = Some(block);
    }
    lines
}

fn stands_apart(above: &Block, below: &Block) -> bool {
    match (above, below) {
        (Block::Text(Tone::Good, _), Block::Text(Tone::Good, _)) => false,
        (Block::Graph(_), _) => true,
        (
            _,
            Block::Text(Tone::Heading | Tone::Good | Tone::Bad | Tone::Hint | Tone::Warning, _),
        ) => true,
        (Block::Text(Tone::Plain | Tone::Faint, _), Block::Text(tone, _)) => *tone != Tone::Faint,
        (Block::Text(Tone::Plain, _) | Block::Table(_), _) => true,
        _ => false,
    }
}

fn lay_out_block(renderer: TextRenderer, block: &Block, width: usize) -> Lines {
    match block {
        Block::Text(tone, phrases) => match renderer.text.paragraph(phrases) {
            words if words.is_empty() => Lines::new(),
            words => paragraph(renderer, *tone, &words, width),
        },
        Block::Side(color, phrase) => {
            let mut king = Canvas::new(3, 1);
            renderer.pieces((3, 1)).tile(
                &mut king,
                (0, 0),
                *color != Color::White,
                color.piece(Role::King),
            );
            let lead = king
                .lines()
                .into_iter()
                .flatten()
                .chain([space(1)])
                .collect();
            renderer.hanging(lead, &renderer.say(phrase), width, Style::new().bold())
        }
        Block::Stars(earned) => stars(renderer, *earned, width),
        Block::Meter(meter, label) => {
            let bar = [renderer.meter(*meter, (width / 3).min(24)), vec![space(1)]].concat();
            renderer.hanging(bar, &renderer.say(label), width, Style::new())
        }
        Block::Graph(leads) => graph::lay_out(renderer, leads, width),
        Block::Table(rows) => table(renderer, rows, width),
    }
}

/// Where there is room, three squares with the stars that the learner knows from the board.
fn stars(renderer: TextRenderer, earned: u8, width: usize) -> Lines {
    let set = renderer.pieces((10, 5));
    if width < 60 || !set.has_pictures() {
        return vec![renderer.stars(earned).into()];
    }
    let mut canvas = Canvas::new(30, 5);
    for place in 0..3 {
        set.star(
            &mut canvas,
            (10 * i32::from(place), 0),
            place != 1,
            place < earned,
        );
    }
    canvas
        .lines()
        .into_iter()
        .map(|line| centred(line, width))
        .collect()
}

fn paragraph(renderer: TextRenderer, tone: Tone, words: &str, width: usize) -> Lines {
    let band = |symbol: char, accent| {
        renderer.band(
            &format!(" {symbol} "),
            words,
            width,
            renderer.palette.band(accent),
        )
    };
    match tone {
        Tone::Plain => renderer.lines(words, width, Style::new()),
        Tone::Faint => renderer.lines(words, width, renderer.palette.faint()),
        Tone::Heading => renderer.lines(words, width, renderer.palette.text(Accent::Gold).bold()),
        Tone::Goal => {
            let lead = Span::styled(
                format!("{} ", renderer.symbol('►', '>')),
                renderer.palette.text(Accent::Gold),
            );
            renderer.hanging(vec![lead], words, width, Style::new().bold())
        }
        Tone::Good => band(renderer.symbol('✓', '√'), Accent::Good),
        Tone::Bad => band(renderer.symbol('✗', 'X'), Accent::Bad),
        Tone::Hint => band('?', Accent::Hint),
        Tone::Warning => band('!', Accent::Warning),
    }
}

/// The widest columns give way first. Where even that would split words, each cell gets its own
/// line.
fn table(renderer: TextRenderer, rows: &[Vec<Phrase>], width: usize) -> Lines {
    const GAP: usize = 2;
    const NARROWEST: usize = 12;
    let rows: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| renderer.say(cell)).collect())
        .collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let natural: Vec<usize> = (0..columns)
        .map(|column| widest(rows.iter().filter_map(|row| row.get(column))))
        .collect();
    let fits = |limit: &usize| {
        natural
            .iter()
            .map(|own| own.min(limit) + GAP)
            .sum::<usize>()
            <= width + GAP
    };
    let Some(limit) = (NARROWEST..=width).rev().find(fits) else {
        let mut lines = Lines::new();
        for row in &rows {
            for (column, cell) in row.iter().enumerate() {
                let indent = if column == 0 { 0 } else { GAP };
                lines.extend(renderer.hanging(vec![space(indent)], cell, width, Style::new()));
            }
        }
        return lines;
    };
    let column = |(cell, &own): (&String, &usize)| {
        (
            renderer.lines(cell, own.min(limit), Style::new()),
            own.min(limit) + GAP,
        )
    };
    rows.iter()
        .flat_map(|row| side_by_side(row.iter().zip(&natural).map(column)))
        .collect()
}
