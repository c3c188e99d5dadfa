//! The foot of the panel: a caption, the typed line and the buttons.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::pen::{Lines, Pen, for_screen, padded, space};
use crate::app::{Command, Key, View};
use crate::ui::terminal::palette::Hue;

const MOST_TYPED_ROWS: usize = 3;

#[derive(Default)]
pub(crate) struct Footer {
    pub(crate) lines: Lines,
    /// The column and row of the text cursor.
    pub(crate) caret: Option<(usize, usize)>,
    /// The columns and row of each part of each button.
    pub(crate) buttons: Vec<(Range<usize>, usize, Command)>,
}

impl Footer {
    pub(crate) fn new(pen: Pen, view: &View, caption: Lines, typed: &str, width: usize) -> Footer {
        let mut footer = Footer {
            lines: caption,
            ..Footer::default()
        };
        if view.prompt.is_some() || !typed.is_empty() {
            let prompt = view
                .prompt
                .as_ref()
                .map(|prompt| pen.say(prompt) + " ")
                .unwrap_or_default();
            footer.add_typed(
                pen,
                &format!("{prompt}{}", pen.sign('›', '>')),
                typed,
                width,
            );
        }
        footer.add_buttons(pen, &view.buttons, width);
        footer
    }

    /// A long line runs on, and of a very long one the end is shown.
    fn add_typed(&mut self, pen: Pen, prompt: &str, typed: &str, width: usize) {
        let mut prompt = pen.lines(prompt, width - 2, Style::new().bold());
        let mut rows = vec![prompt.pop().unwrap_or_default()];
        rows[0].push_span(space(1));
        let typed = for_screen(typed);
        // The last cluster holds the place of the text cursor.
        for cluster in typed.graphemes(true).chain([" "]) {
            // A Thai vowel or tone mark typed first has no letter to sit on.
            let cluster = if cluster.width() == 0 {
                format!("{}{cluster}", pen.sign('◌', '_'))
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
        if rows.len() > MOST_TYPED_ROWS {
            rows.drain(1..=rows.len() - MOST_TYPED_ROWS);
            rows[1].spans[0] = Span::raw(pen.sign('…', '<').to_string());
        }
        let column = rows.last().map_or(0, |row| row.width() - 1);
        self.lines.extend(prompt.into_iter().chain(rows));
        self.caret = Some((column, self.lines.len() - 1));
    }

    /// In one row if they fit, else in the most columns that do.
    fn add_buttons(&mut self, pen: Pen, commands: &[Command], width: usize) {
        const GAP: usize = 1;
        let buttons: Vec<Lines> = commands
            .iter()
            .map(|&command| button(pen, command, width))
            .collect();
        let pitches = |across: usize| -> Vec<usize> {
            let column = |at| {
                buttons
                    .iter()
                    .skip(at)
                    .step_by(across)
                    .flatten()
                    .map(Line::width)
                    .max()
                    .unwrap_or(0)
                    + GAP
            };
            (0..across).map(column).collect()
        };
        let fitting = (2..=buttons.len())
            .rev()
            .map(pitches)
            .find(|pitches| pitches.iter().sum::<usize>() <= width + GAP);
        let mut left = 0;
        for (index, (button, &command)) in buttons.iter().zip(commands).enumerate() {
            let pitch = fitting
                .as_ref()
                .map(|pitches| (index % pitches.len(), pitches[index % pitches.len()]));
            for (row, line) in button.iter().enumerate() {
                // With no grid that fits, short buttons still share a row.
                if pitch.map_or(
                    index == 0 || row > 0 || left + line.width() > width,
                    |(column, _)| column == 0,
                ) {
                    self.lines.push(Line::default());
                    left = 0;
                }
                let last = self.lines.len() - 1;
                self.lines[last] = padded(std::mem::take(&mut self.lines[last]), left);
                self.lines[last].spans.extend(line.spans.clone());
                self.buttons
                    .push((left..left + line.width(), last, command));
                left += pitch.map_or(line.width() + GAP, |(_, pitch)| pitch);
            }
        }
    }
}

fn button(pen: Pen, command: Command, width: usize) -> Lines {
    let label = pen.say(&command.label());
    let key = match command.key() {
        None => {
            return pen
                .lines(&label, width - 2, Style::new())
                .iter()
                .map(|line| cap(line.to_string(), pen.palette.frame()).into())
                .collect();
        }
        Some(Key::Left) => pen.sign('←', '<').into(),
        Some(Key::Right) => pen.sign('→', '>').into(),
        Some(key) => key.name(),
    };
    let (style, words) = match command.key() {
        Some(Key::Enter) => (pen.palette.band(Hue::Good), Style::new().bold()),
        _ => (pen.palette.frame(), Style::new()),
    };
    pen.hanging(cap(key, style), &label, width, words)
}

/// Half blocks pad a key and part it from its label in a single cell.
fn cap(words: String, style: Style) -> Vec<Span<'static>> {
    let edge = Style::new().fg(style.bg.unwrap_or_default());
    vec![
        Span::styled("▐", edge),
        Span::styled(words, style),
        Span::styled("▌", edge),
    ]
}
