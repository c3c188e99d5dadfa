//! Phrases into styled lines of a given width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Meter;
use crate::phrase::Phrase;
use crate::text::Translator;
use crate::text::wrap::{needs_terms, wrap};
use crate::ui::terminal::board::{PieceSet, Point};
use crate::ui::terminal::palette::{Accent, Palette};

pub(crate) type Lines = Vec<Line<'static>>;

#[derive(Clone, Copy)]
pub(crate) struct TextRenderer<'a> {
    pub(crate) text: &'a Translator,
    pub(crate) palette: Palette,
}

impl TextRenderer<'_> {
    pub(crate) fn say(self, phrase: &Phrase) -> String {
        self.text.say(phrase)
    }

    pub(crate) fn symbol(self, rich: char, plain: char) -> char {
        self.palette.capabilities.symbol(rich, plain)
    }

    pub(crate) fn pieces(self, square: Point) -> PieceSet {
        PieceSet {
            palette: self.palette,
            letters: self.text.letters(),
            square,
        }
    }

    pub(crate) fn lines(self, words: &str, width: usize, style: Style) -> Lines {
        let terms = if needs_terms(words, width) {
            self.text.unbreakable()
        } else {
            &[]
        };
        let lines = wrap(words, width.max(2), terms);
        lines
            .iter()
            .map(|line| Span::styled(for_screen(line), style).into())
            .collect()
    }

    /// `lead`, then the words with a hanging indent.
    pub(crate) fn hanging(
        self,
        lead: Vec<Span<'static>>,
        words: &str,
        width: usize,
        style: Style,
    ) -> Lines {
        let lead = Line::from(lead);
        let indent = lead.width();
        side_by_side([
            (vec![lead], indent),
            (self.lines(words, width.saturating_sub(indent), style), 0),
        ])
    }

    /// Lines on a background that spans the width.
    pub(crate) fn band(self, lead: &str, words: &str, width: usize, style: Style) -> Lines {
        let lines = self.hanging(
            vec![Span::raw(lead.to_owned())],
            words,
            width.saturating_sub(1),
            style,
        );
        lines
            .into_iter()
            .map(|line| {
                padded(line, width)
                    .into_iter()
                    .map(|span| span.style(style))
                    .collect()
            })
            .collect()
    }

    /// Any progress at all shows, and the bar is full only when all is done.
    pub(crate) fn meter(self, Meter { done, total }: Meter, width: usize) -> Vec<Span<'static>> {
        let full = (done.min(total) * width / total.max(1))
            .max(done.min(1))
            .min(width);
        vec![
            Span::styled(
                self.symbol('━', '■').to_string().repeat(full),
                self.palette.text(Accent::Good),
            ),
            Span::styled(
                self.symbol('─', '·').to_string().repeat(width - full),
                self.palette.faint(),
            ),
        ]
    }

    /// Six columns wide: a star often spills out of its cell.
    pub(crate) fn stars(self, earned: u8) -> Vec<Span<'static>> {
        let won = (self.symbol('★', '*'), self.palette.text(Accent::Gold));
        let open = (self.symbol('☆', '.'), self.palette.faint());
        (0..3)
            .map(|star| if star < earned { won } else { open })
            .map(|(symbol, style)| Span::styled(format!("{symbol} "), style))
            .collect()
    }
}

/// Terminals draw the Thai vowel ำ wrongly and leave stale cells after it. Its two halves, with any
/// tone mark between them, look the same and are drawn well.
pub(crate) fn for_screen(line: &str) -> String {
    let mut shown = String::with_capacity(line.len());
    for letter in line.chars() {
        if letter == 'ำ' {
            let before_tone_marks = shown
                .trim_end_matches(|tone| ('\u{e48}'..='\u{e4b}').contains(&tone))
                .len();
            shown.insert(before_tone_marks, '\u{e4d}');
            shown.push('า');
        } else {
            shown.push(letter);
        }
    }
    shown
}

pub(crate) fn space(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
}

pub(crate) fn padded(mut line: Line<'static>, width: usize) -> Line<'static> {
    line.push_span(space(width.saturating_sub(line.width())));
    line
}

pub(crate) fn centred(mut line: Line<'static>, width: usize) -> Line<'static> {
    line.spans
        .insert(0, space(width.saturating_sub(line.width()) / 2));
    line
}

pub(crate) fn widest<'a>(words: impl IntoIterator<Item = &'a String>) -> usize {
    words
        .into_iter()
        .flat_map(|words| words.lines())
        .map(UnicodeWidthStr::width)
        .max()
        .unwrap_or(0)
}

/// Joins columns, each padded to its width.
pub(crate) fn side_by_side(columns: impl IntoIterator<Item = (Lines, usize)>) -> Lines {
    let mut joined = Lines::new();
    let mut left = 0;
    for (lines, width) in columns {
        joined.resize(joined.len().max(lines.len()), Line::default());
        for (row, line) in joined.iter_mut().zip(lines) {
            *row = padded(std::mem::take(row), left);
            row.spans.extend(line.spans);
        }
        left += width;
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_thai_vowel_am_is_drawn_in_halves_of_the_same_width() {
        assert_eq!(for_screen("น้ำ ดำ"), "น\u{e4d}\u{e49}า ด\u{e4d}า");
        assert_eq!(for_screen("น้ำ ดำ").width(), "น้ำ ดำ".width());
    }
}
