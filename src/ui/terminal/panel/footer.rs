//! The foot of the panel: a caption, the typed line and the buttons.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::renderer::{Lines, TextRenderer, for_screen, padded, space};
use crate::app::{Command, Key, View};
use crate::ui::terminal::palette::Accent;

const MAX_TYPED_ROWS: usize = 3;
const BUTTON_GAP: usize = 1;

#[derive(Default)]
pub(crate) struct Footer {
    pub(crate) lines: Lines,
    /// The column and row of the text cursor.
    pub(crate) caret: Option<(usize, usize)>,
    pub(crate) buttons: Vec<ButtonArea>,
}

/// One row of a button.
pub(crate) struct ButtonArea {
    pub(crate) columns: Range<usize>,
    pub(crate) row: usize,
    pub(crate) command: Command,
}

impl Footer {
    pub(crate) fn new(
        renderer: TextRenderer,
        view: &View,
        caption: Lines,
        typed: &str,
        width: usize,
    ) -> Footer {
        let mut footer = Footer {
            lines: caption,
            ..Footer::default()
        };
        if view.prompt.is_some() || !typed.is_empty() {
            let prompt = view
                .prompt
                .as_ref()
                .map(|prompt| renderer.say(prompt) + " ")
                .unwrap_or_default();
            footer.add_typed(
                renderer,
                &format!("{prompt}{}", renderer.symbol('›', '>')),
                typed,
                width,
            );
        }
        footer.add_buttons(renderer, &view.buttons, width);
        footer
    }

    /// A long line wraps. Of a very long one, the middle is left out.
    fn add_typed(&mut self, renderer: TextRenderer, prompt: &str, typed: &str, width: usize) {
        let mut prompt = renderer.lines(prompt, width - 2, Style::new().bold());
        let mut rows = vec![prompt.pop().unwrap_or_default()];
        rows[0].push_span(space(1));
        let typed = for_screen(typed);
        // The last cluster holds the place of the text cursor.
        for cluster in typed.graphemes(true).chain([" "]) {
            // A Thai vowel or tone mark typed first has no letter to sit on.
            let cluster = if cluster.width() == 0 {
                format!("{}{cluster}", renderer.symbol('◌', '_'))
            } else {
                cluster.to_owned()
            };
            match rows
                .last_mut()
                .filter(|row| row.width() + cluster.width() <= width)
            {
                Some(row) => row.push_span(cluster),
                None => rows.push(cluster.into()),
            }
        }
        if rows.len() > MAX_TYPED_ROWS {
            rows.drain(1..=rows.len() - MAX_TYPED_ROWS);
            rows[1].spans[0] = Span::raw(renderer.symbol('…', '<').to_string());
        }
        let column = rows.last().map_or(0, |row| row.width() - 1);
        self.lines.extend(prompt.into_iter().chain(rows));
        self.caret = Some((column, self.lines.len() - 1));
    }

    /// In one row if they fit, else in the most columns that do.
    fn add_buttons(&mut self, renderer: TextRenderer, commands: &[Command], width: usize) {
        let buttons: Vec<Lines> = commands
            .iter()
            .map(|&command| button(renderer, command, width))
            .collect();
        let grid = widest_grid(&buttons, width);
        let mut left = 0;
        for (index, (button, &command)) in buttons.iter().zip(commands).enumerate() {
            for (button_row, line) in button.iter().enumerate() {
                let starts_row = match &grid {
                    Some(widths) => index % widths.len() == 0,
                    // With no grid that fits, short buttons still share a row.
                    None => index == 0 || button_row > 0 || left + line.width() > width,
                };
                if starts_row {
                    self.lines.push(Line::default());
                    left = 0;
                }
                let row = self.lines.len() - 1;
                self.lines[row] = padded(std::mem::take(&mut self.lines[row]), left);
                self.lines[row].spans.extend(line.spans.clone());
                self.buttons.push(ButtonArea {
                    columns: left..left + line.width(),
                    row,
                    command,
                });
                left += match &grid {
                    Some(widths) => widths[index % widths.len()],
                    None => line.width() + BUTTON_GAP,
                };
            }
        }
    }
}

/// The column widths, gaps included, of the grid with the most columns that fits. It has at least
/// two.
fn widest_grid(buttons: &[Lines], width: usize) -> Option<Vec<usize>> {
    for columns in (2..=buttons.len()).rev() {
        let mut widths = vec![BUTTON_GAP; columns];
        for (index, button) in buttons.iter().enumerate() {
            let column = index % columns;
            for line in button {
                widths[column] = widths[column].max(line.width() + BUTTON_GAP);
            }
        }
        if widths.iter().sum::<usize>() <= width + BUTTON_GAP {
            return Some(widths);
        }
    }
    None
}

fn button(renderer: TextRenderer, command: Command, width: usize) -> Lines {
    let label = renderer.say(&command.label());
    let key = match command.key() {
        None => {
            return renderer
                .lines(&label, width - 2, Style::new())
                .iter()
                .map(|line| key_cap(line.to_string(), renderer.palette.frame()).into())
                .collect();
        }
        Some(Key::Left) => renderer.symbol('←', '<').into(),
        Some(Key::Right) => renderer.symbol('→', '>').into(),
        Some(key) => key.name(),
    };
    let (style, words) = match command.key() {
        Some(Key::Enter) => (renderer.palette.band(Accent::Good), Style::new().bold()),
        _ => (renderer.palette.frame(), Style::new()),
    };
    renderer.hanging(key_cap(key, style), &label, width, words)
}

/// A key's name on a coloured patch. Half blocks at its ends are both padding and a gap.
fn key_cap(words: String, style: Style) -> Vec<Span<'static>> {
    let edge = Style::new().fg(style.bg.unwrap_or_default());
    vec![
        Span::styled("▐", edge),
        Span::styled(words, style),
        Span::styled("▌", edge),
    ]
}
