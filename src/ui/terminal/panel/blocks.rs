//! The blocks of a view as lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::{Lines, Pen, centred, side_by_side, space, widest};
use crate::app::{Block, Tone};
use crate::phrase::Phrase;
use crate::rules::{Color, Role};
use crate::ui::terminal::board::Canvas;
use crate::ui::terminal::palette::Hue;

/// With `airy`, paragraphs stand apart.
pub(super) fn lay(pen: Pen, blocks: &[Block], width: usize, airy: bool) -> Lines {
    let mut lines = Lines::new();
    let mut previous = None;
    for block in blocks {
        let own = lay_block(pen, block, width);
        if own.is_empty() {
            continue;
        }
        if airy && previous.is_some_and(|previous| stands_apart(previous, block)) {
            lines.push(Line::default());
        }
        lines.extend(own);
        previous = Some(block);
    }
    lines
}

fn stands_apart(above: &Block, below: &Block) -> bool {
    match (above, below) {
        (
            _,
            Block::Text(Tone::Heading | Tone::Good | Tone::Bad | Tone::Hint | Tone::Warning, _),
        ) => true,
        (Block::Text(Tone::Plain | Tone::Faint, _), Block::Text(tone, _)) => *tone != Tone::Faint,
        (Block::Text(Tone::Plain, _) | Block::Table(_), _) => true,
        _ => false,
    }
}

fn lay_block(pen: Pen, block: &Block, width: usize) -> Lines {
    match block {
        Block::Text(tone, phrases) => match pen.text.paragraph(phrases) {
            words if words.is_empty() => Lines::new(),
            words => paragraph(pen, *tone, &words, width),
        },
        Block::Side(color, phrase) => {
            let mut king = Canvas::new(3, 1);
            pen.pieces((3, 1)).tile(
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
            pen.hanging(lead, &pen.say(phrase), width, Style::new().bold())
        }
        Block::Stars(earned) => stars(pen, *earned, width),
        Block::Meter(meter, label) => {
            let bar = [pen.meter(*meter, (width / 3).min(24)), vec![space(1)]].concat();
            pen.hanging(bar, &pen.say(label), width, Style::new())
        }
        Block::Table(rows) => table(pen, rows, width),
    }
}

/// Where there is room, three squares with the stars that the learner knows from the board.
fn stars(pen: Pen, earned: u8, width: usize) -> Lines {
    let set = pen.pieces((10, 5));
    if width < 60 || !set.has_pictures() {
        return vec![pen.stars(earned).into()];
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

fn paragraph(pen: Pen, tone: Tone, words: &str, width: usize) -> Lines {
    let band =
        |sign: char, hue| pen.band(&format!(" {sign} "), words, width, pen.palette.band(hue));
    match tone {
        Tone::Plain => pen.lines(words, width, Style::new()),
        Tone::Faint => pen.lines(words, width, pen.palette.faint()),
        Tone::Heading => pen.lines(words, width, pen.palette.text(Hue::Gold).bold()),
        Tone::Goal => {
            let lead = Span::styled(
                format!("{} ", pen.sign('►', '>')),
                pen.palette.text(Hue::Gold),
            );
            pen.hanging(vec![lead], words, width, Style::new().bold())
        }
        Tone::Good => band(pen.sign('✓', '√'), Hue::Good),
        Tone::Bad => band(pen.sign('✗', 'X'), Hue::Bad),
        Tone::Hint => band('?', Hue::Hint),
        Tone::Warning => band('!', Hue::Warning),
    }
}

/// The widest columns give way first. Where even that would split words, each cell gets its own line.
fn table(pen: Pen, rows: &[Vec<Phrase>], width: usize) -> Lines {
    const GAP: usize = 2;
    const NARROWEST: usize = 12;
    let rows: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| pen.say(cell)).collect())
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
        let cells = rows.iter().flat_map(|row| row.iter().enumerate());
        return cells
            .flat_map(|(at, cell)| {
                pen.hanging(vec![space(GAP * at.min(1))], cell, width, Style::new())
            })
            .collect();
    };
    let column = |(cell, &own): (&String, &usize)| {
        (
            pen.lines(cell, own.min(limit), Style::new()),
            own.min(limit) + GAP,
        )
    };
    rows.iter()
        .flat_map(|row| side_by_side(row.iter().zip(&natural).map(column)))
        .collect()
}
