//! The items of a view: a list in one or more columns, or a picker of pictures.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::{Lines, Pen, centred, side_by_side, space, widest};
use crate::app::Item;
use crate::rules::Color;
use crate::ui::terminal::board::Canvas;
use crate::ui::terminal::palette::Hue;

pub(super) const COLUMN_GAP: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// No blank lines at all.
    Tight,
    /// One between paragraphs and between sections.
    Airy,
    /// One between items too.
    Loose,
}

/// Where an item lies among the lines.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(crate) columns: Range<usize>,
    /// What a click may hit, and what is lit when the cursor is on it.
    pub(crate) rows: Range<usize>,
    pub(crate) lit: Range<usize>,
    /// Its first row, or that of its heading.
    pub(crate) top: usize,
}

#[derive(Default)]
pub(super) struct Laid {
    pub(super) lines: Lines,
    pub(super) spots: Vec<Spot>,
}

impl Laid {
    pub(super) fn moved(mut self, right: usize, down: usize) -> Laid {
        let shift = |range: &Range<usize>, by| range.start + by..range.end + by;
        for spot in &mut self.spots {
            let (columns, rows) = (shift(&spot.columns, right), shift(&spot.rows, down));
            *spot = Spot {
                columns,
                rows,
                lit: shift(&spot.lit, down),
                top: spot.top + down,
            };
        }
        self
    }
}

pub(super) fn is_picker(items: &[Item]) -> bool {
    !items.is_empty() && items.iter().all(|item| item.picture.is_some())
}

/// A few pictures have their names under them. Many have only their numbers, and are named one at a time.
pub(super) fn picker(pen: Pen, items: &[Item], width: usize) -> Laid {
    let named = items.len() <= 6;
    let square = if width >= 44 { (8, 4) } else { (6, 3) };
    let most = (width / if named { 14 } else { square.0 as usize + 1 }).clamp(1, 6);
    let across = items.len().div_ceil(items.len().div_ceil(most));
    let pitch = (width / across).min(18);
    let mut laid = Laid::default();
    for (row, items) in items.chunks(across).enumerate() {
        let top = laid.lines.len();
        let tiles = side_by_side(items.iter().enumerate().map(|(column, item)| {
            let mut tile = Canvas::new(square.0, square.1);
            if let Some(piece) = item.picture {
                pen.pieces(square)
                    .tile(&mut tile, (0, 0), piece.color == Color::Black, piece);
            }
            let number = row * across + column + 1;
            let caption = if named {
                format!("{number} {}", pen.say(&item.label))
            } else {
                number.to_string()
            };
            let lines =
                tile.lines()
                    .into_iter()
                    .chain(pen.lines(&caption, pitch - 2, Style::new()));
            (lines.map(|line| centred(line, pitch)).collect(), pitch)
        }));
        laid.lines.extend(tiles);
        let (rows, lit) = (
            top..laid.lines.len(),
            top + square.1 as usize..laid.lines.len(),
        );
        let spot = |at: usize| Spot {
            columns: at * pitch..(at + 1) * pitch,
            rows: rows.clone(),
            lit: lit.clone(),
            top,
        };
        laid.spots.extend((0..items.len()).map(spot));
    }
    laid
}

/// The words of a list, said once and then tried at several widths.
pub(super) struct List<'a> {
    pen: Pen<'a>,
    items: &'a [Item],
    labels: Vec<String>,
    details: Vec<String>,
}

impl<'a> List<'a> {
    pub(super) fn new(pen: Pen<'a>, items: &'a [Item]) -> List<'a> {
        let labels = items.iter().map(|item| pen.say(&item.label)).collect();
        let details = items.iter().map(|item| {
            item.detail
                .as_ref()
                .map(|detail| pen.say(detail))
                .unwrap_or_default()
        });
        List {
            pen,
            items,
            labels,
            details: details.collect(),
        }
    }

    /// Columns of about equal height. Where there are sections, none is split between two.
    pub(super) fn lay(&self, columns: usize, width: usize, spacing: Spacing) -> Laid {
        let airy = spacing != Spacing::Tight;
        let entries = self.entries(width);
        let sectioned = self.items.iter().any(|item| item.section.is_some());
        let mut groups: Vec<(Range<usize>, usize)> = Vec::new();
        for (index, (heading, lines)) in entries.iter().enumerate() {
            match groups
                .last_mut()
                .filter(|_| sectioned && heading.is_empty())
            {
                Some((members, height)) => {
                    (members.end, *height) = (index + 1, *height + lines.len())
                }
                None => groups.push((
                    index..index + 1,
                    heading.len() + lines.len() + usize::from(sectioned && airy),
                )),
            }
        }
        let total: usize = groups.iter().map(|group| group.1).sum();
        let starts = (total.div_ceil(columns)..=total).map(|height| column_starts(&groups, height));
        let starts = starts
            .into_iter()
            .find(|starts| starts.len() < columns)
            .unwrap_or_default();

        let mut parts = vec![Laid::default()];
        for (index, (heading, lines)) in entries.into_iter().enumerate() {
            if starts.contains(&index) {
                parts.push(Laid::default());
            }
            let Some(part) = parts.last_mut() else { break };
            if (spacing == Spacing::Loose || airy && !heading.is_empty()) && !part.lines.is_empty()
            {
                part.lines.push(Line::default());
            }
            let top = part.lines.len();
            let rows = top + heading.len()..top + heading.len() + lines.len();
            part.spots.push(Spot {
                columns: 0..width,
                lit: rows.clone(),
                rows,
                top,
            });
            part.lines.extend(heading.into_iter().chain(lines));
        }
        let pitch = width + COLUMN_GAP;
        let mut spots = Vec::new();
        let lines = side_by_side(parts.into_iter().enumerate().map(|(column, part)| {
            let part = part.moved(column * pitch, 0);
            spots.extend(part.spots);
            (part.lines, pitch)
        }));
        Laid { lines, spots }
    }

    /// Each item's heading and its own lines.
    fn entries(&self, width: usize) -> Vec<(Lines, Lines)> {
        let (pen, items) = (self.pen, self.items);
        let digits = items.len().to_string().len();
        let bar = if items.iter().any(|item| item.meter.is_some()) {
            (width / 6).clamp(4, 14)
        } else {
            0
        };
        let stars = if bar > 0 || items.iter().any(|item| item.stars.is_some()) {
            6
        } else {
            0
        };
        let (lead, trail) = (digits + 3, bar + 2 * bar.min(1) + stars);
        let room = width.saturating_sub(lead + trail).max(2);
        let detailed = self
            .labels
            .iter()
            .zip(&self.details)
            .filter(|(_, detail)| !detail.is_empty());
        let column = widest(detailed.map(|(label, _)| label)) + 2;
        // An item with a detail seldom has a meter too, and can then use its place.
        let is_bare = |item: &Item| item.meter.is_none() && item.stars.is_none();
        let free = if items
            .iter()
            .all(|item| item.detail.is_none() || is_bare(item))
        {
            trail
        } else {
            0
        };
        let beside = column + widest(&self.details).min(28) <= room + free;
        // Details that run to sentences are there to be read, and are too long to be faint.
        let (label_style, detail_style) = if widest(&self.details) > 60 {
            (Style::new().bold(), Style::new())
        } else {
            (Style::new(), pen.palette.faint())
        };

        let entry = |(index, item): (usize, &Item)| {
            let (label, detail) = (&self.labels[index], &self.details[index]);
            let words = if detail.is_empty() {
                pen.lines(label, room, label_style)
            } else if beside {
                let detail = pen.lines(detail, room + free - column, detail_style);
                side_by_side([(pen.lines(label, column, label_style), column), (detail, 0)])
            } else {
                [
                    pen.lines(label, room, label_style),
                    pen.lines(detail, room, detail_style),
                ]
                .concat()
            };
            let number = Span::styled(format!("  {:digits$} ", index + 1), pen.palette.faint());
            let meter = item
                .meter
                .map(|meter| [vec![space(1)], pen.meter(meter, bar)].concat());
            let count = item
                .meter
                .map(|meter| format!("{}/{}", meter.done, meter.total))
                .filter(|count| count.len() <= stars);
            let count = count.map(|count| vec![Span::styled(count, pen.palette.faint())]);
            let score = item.stars.map(|earned| pen.stars(earned)).or(count);
            let lines = side_by_side([
                (vec![number.into()], lead),
                (words, room),
                (meter.into_iter().map(Line::from).collect(), trail - stars),
                (score.into_iter().map(Line::from).collect(), stars),
            ]);
            (
                item.section
                    .as_ref()
                    .map(|section| heading(pen, &pen.say(section), width))
                    .unwrap_or_default(),
                lines,
            )
        };
        items.iter().enumerate().map(entry).collect()
    }
}

fn heading(pen: Pen, words: &str, width: usize) -> Lines {
    let mut lines = pen.lines(words, width, pen.palette.text(Hue::Gold).bold());
    if let Some(last) = lines.last_mut().filter(|last| last.width() + 1 < width) {
        last.push_span(Span::styled(
            format!(" {}", "─".repeat(width - last.width() - 1)),
            pen.palette.faint(),
        ));
    }
    lines
}

/// The items that start the second and later columns, when none is to be higher than `limit`.
fn column_starts(groups: &[(Range<usize>, usize)], limit: usize) -> Vec<usize> {
    let (mut starts, mut used) = (Vec::new(), 0);
    for (members, height) in groups {
        if used > 0 && used + height > limit {
            starts.push(members.start);
            used = 0;
        }
        used += height;
    }
    starts
}
