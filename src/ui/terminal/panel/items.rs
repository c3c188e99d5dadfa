//! The items of a view: a list in one or more columns, or a picker of pictures.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::renderer::{Lines, TextRenderer, centred, side_by_side, space, widest};
use crate::app::Item;
use crate::rules::Color;
use crate::ui::terminal::board::Canvas;
use crate::ui::terminal::palette::Accent;

pub(super) const COLUMN_GAP: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// No blank lines at all.
    Tight,
    /// One between paragraphs and between sections.
    Normal,
    /// One between items too.
    Loose,
}

/// Where an item lies among the lines.
#[derive(Clone, Debug)]
pub(crate) struct ItemArea {
    pub(crate) columns: Range<usize>,
    /// The rows that a click may hit.
    pub(crate) rows: Range<usize>,
    pub(crate) highlighted_rows: Range<usize>,
    /// Its first row, or that of its heading.
    pub(crate) top: usize,
}

#[derive(Default)]
pub(super) struct ItemLayout {
    pub(super) lines: Lines,
    pub(super) item_areas: Vec<ItemArea>,
}

impl ItemLayout {
    pub(super) fn moved(mut self, right: usize, down: usize) -> ItemLayout {
        let shift = |range: &Range<usize>, by| range.start + by..range.end + by;
        for item_area in &mut self.item_areas {
            item_area.columns = shift(&item_area.columns, right);
            item_area.rows = shift(&item_area.rows, down);
            item_area.highlighted_rows = shift(&item_area.highlighted_rows, down);
            item_area.top += down;
        }
        self
    }
}

pub(super) fn is_picker(items: &[Item]) -> bool {
    !items.is_empty() && items.iter().all(|item| item.picture.is_some())
}

/// A few pictures have their names under them. Many have only their numbers, and are named one at a
/// time.
pub(super) fn picker(renderer: TextRenderer, items: &[Item], width: usize) -> ItemLayout {
    let named = items.len() <= 6;
    let square = if width >= 44 { (8, 4) } else { (6, 3) };
    let most = (width / if named { 14 } else { square.0 as usize + 1 }).clamp(1, 6);
    let across = items.len().div_ceil(items.len().div_ceil(most));
    let column_width = (width / across).min(18);
    let mut layout = ItemLayout::default();
    for (row, items) in items.chunks(across).enumerate() {
        let top = layout.lines.len();
        let tiles = side_by_side(items.iter().enumerate().map(|(column, item)| {
            let mut tile = Canvas::new(square.0, square.1);
            if let Some(piece) = item.picture {
                renderer
                    .pieces(square)
                    .tile(&mut tile, (0, 0), piece.color == Color::Black, piece);
            }
            let number = row * across + column + 1;
            let caption = if named {
                format!("{number} {}", renderer.say(&item.label))
            } else {
                number.to_string()
            };
            let lines = tile.lines().into_iter().chain(renderer.lines(
                &caption,
                column_width - 2,
                Style::new(),
            ));
            (
                lines.map(|line| centred(line, column_width)).collect(),
                column_width,
            )
        }));
        layout.lines.extend(tiles);
        let rows = top..layout.lines.len();
        let highlighted_rows = top + square.1 as usize..layout.lines.len();
        let item_area = |at: usize| ItemArea {
            columns: at * column_width..(at + 1) * column_width,
            rows: rows.clone(),
            highlighted_rows: highlighted_rows.clone(),
            top,
        };
        layout.item_areas.extend((0..items.len()).map(item_area));
    }
    layout
}

/// One item's lines, and the heading of the section that it starts, if any.
struct ListEntry {
    heading: Lines,
    lines: Lines,
}

/// Items that stay in one column: a section, or a single item in a list without sections.
struct ItemGroup {
    first_item: usize,
    height: usize,
}

/// The words of a list, said once and then tried at several widths.
pub(super) struct ItemList<'a> {
    renderer: TextRenderer<'a>,
    items: &'a [Item],
    labels: Vec<String>,
    details: Vec<String>,
}

impl<'a> ItemList<'a> {
    pub(super) fn new(renderer: TextRenderer<'a>, items: &'a [Item]) -> ItemList<'a> {
        let labels = items.iter().map(|item| renderer.say(&item.label)).collect();
        let details = items.iter().map(|item| {
            item.detail
                .as_ref()
                .map(|detail| renderer.say(detail))
                .unwrap_or_default()
        });
        ItemList {
            renderer,
            items,
            labels,
            details: details.collect(),
        }
    }

    /// Columns of about equal height. Where there are sections, none is split between two.
    pub(super) fn lay_out(&self, columns: usize, width: usize, spacing: Spacing) -> ItemLayout {
        let spaced = spacing != Spacing::Tight;
        let entries = self.entries(width);
        let groups = self.groups(&entries, spaced);
        let total: usize = groups.iter().map(|group| group.height).sum();
        // The lowest columns in which everything fits.
        let starts = (total.div_ceil(columns)..=total)
            .map(|height| column_starts(&groups, height))
            .find(|starts| starts.len() < columns)
            .unwrap_or_default();

        let mut parts = vec![ItemLayout::default()];
        for (index, ListEntry { heading, lines }) in entries.into_iter().enumerate() {
            if starts.contains(&index) {
                parts.push(ItemLayout::default());
            }
            let Some(part) = parts.last_mut() else { break };
            if (spacing == Spacing::Loose || (spaced && !heading.is_empty()))
                && !part.lines.is_empty()
            {
                part.lines.push(Line::default());
            }
            let top = part.lines.len();
            let rows = top + heading.len()..top + heading.len() + lines.len();
            part.item_areas.push(ItemArea {
                columns: 0..width,
                highlighted_rows: rows.clone(),
                rows,
                top,
            });
            part.lines.extend(heading.into_iter().chain(lines));
        }
        let column_width = width + COLUMN_GAP;
        let mut item_areas = Vec::new();
        let lines = side_by_side(parts.into_iter().enumerate().map(|(column, part)| {
            let part = part.moved(column * column_width, 0);
            item_areas.extend(part.item_areas);
            (part.lines, column_width)
        }));
        ItemLayout { lines, item_areas }
    }

    fn groups(&self, entries: &[ListEntry], spaced: bool) -> Vec<ItemGroup> {
        let has_sections = self.items.iter().any(|item| item.section.is_some());
        let gap = if has_sections && spaced { 1 } else { 0 };
        let mut groups: Vec<ItemGroup> = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            match groups.last_mut() {
                Some(group) if has_sections && entry.heading.is_empty() => {
                    group.height += entry.lines.len()
                }
                _ => groups.push(ItemGroup {
                    first_item: index,
                    height: entry.heading.len() + entry.lines.len() + gap,
                }),
            }
        }
        groups
    }

    /// An item is laid out as its number, its label and detail, its meter and its stars.
    fn entries(&self, width: usize) -> Vec<ListEntry> {
        let renderer = self.renderer;
        let items = self.items;
        let digits = items.len().to_string().len();
        let has_meters = items.iter().any(|item| item.meter.is_some());
        let has_stars = items.iter().any(|item| item.stars.is_some());
        let bar = if has_meters {
            (width / 6).clamp(4, 14)
        } else {
            0
        };
        let meter_width = if has_meters { bar + 2 } else { 0 };
        let stars = if has_meters || has_stars { 6 } else { 0 };
        let lead = digits + 3;
        let trail = meter_width + stars;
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
            (Style::new(), renderer.palette.faint())
        };

        let entry = |(index, item): (usize, &Item)| {
            let label = &self.labels[index];
            let detail = &self.details[index];
            let words = if detail.is_empty() {
                renderer.lines(label, room, label_style)
            } else if beside {
                let detail = renderer.lines(detail, room + free - column, detail_style);
                side_by_side([
                    (renderer.lines(label, column, label_style), column),
                    (detail, 0),
                ])
            } else {
                [
                    renderer.lines(label, room, label_style),
                    renderer.lines(detail, room, detail_style),
                ]
                .concat()
            };
            let number = Span::styled(
                format!("  {:digits$} ", index + 1),
                renderer.palette.faint(),
            );
            let meter = item
                .meter
                .map(|meter| [vec![space(1)], renderer.meter(meter, bar)].concat());
            let count = item
                .meter
                .map(|meter| format!("{}/{}", meter.done, meter.total))
                .filter(|count| count.len() <= stars);
            let count = count.map(|count| vec![Span::styled(count, renderer.palette.faint())]);
            let score = item.stars.map(|earned| renderer.stars(earned)).or(count);
            let lines = side_by_side([
                (vec![number.into()], lead),
                (words, room),
                (meter.into_iter().map(Line::from).collect(), meter_width),
                (score.into_iter().map(Line::from).collect(), stars),
            ]);
            let heading = match &item.section {
                Some(section) => heading(renderer, &renderer.say(section), width),
                None => Lines::new(),
            };
            ListEntry { heading, lines }
        };
        items.iter().enumerate().map(entry).collect()
    }
}

fn heading(renderer: TextRenderer, words: &str, width: usize) -> Lines {
    let mut lines = renderer.lines(words, width, renderer.palette.text(Accent::Gold).bold());
    if let Some(last) = lines.last_mut().filter(|last| last.width() + 1 < width) {
        last.push_span(Span::styled(
            format!(" {}", "─".repeat(width - last.width() - 1)),
            renderer.palette.faint(),
        ));
    }
    lines
}

/// The items that start the second and later columns, when none is to be higher than `limit`.
fn column_starts(groups: &[ItemGroup], limit: usize) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut used = 0;
    for group in groups {
        if used > 0 && used + group.height > limit {
            starts.push(group.first_item);
            used = 0;
        }
        used += group.height;
    }
    starts
}
