//! A comment's words, apart from the commands that programs embed in it.

use crate::rules::{Square, SquareSet};

const MOST_ARROWS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Comment {
    /// On one line, with single spaces.
    pub(crate) words: String,
    pub(crate) arrows: Vec<(Square, Square)>,
    pub(crate) squares: SquareSet,
}

impl Comment {
    /// Adds what stood between a pair of braces. Commands that draw nothing, such as
    /// `[%clk 0:01:00]`, are left out.
    pub(crate) fn add(&mut self, written: &str) {
        let mut rest = written;
        while let Some((before, after)) = rest.split_once("[%")
            && let Some((command, after)) = after.split_once(']')
        {
            self.add_words(before);
            self.draw(command);
            rest = after;
        }
        self.add_words(rest);
    }

    pub(crate) fn add_words(&mut self, words: &str) {
        for word in words.replace("\\}", "}").split_whitespace() {
            if !self.words.is_empty() {
                self.words.push(' ');
            }
            self.words.push_str(word);
        }
    }

    /// Lichess and ChessBase put a colour first: `[%cal Ge2e4]` and `[%csl Rf7]`.
    /// Chess.com puts its details last: `[%c_arrow e2e4;…]` and `[%c_highlight f7;…]`.
    fn draw(&mut self, command: &str) {
        let (name, values) = command.split_once(char::is_whitespace).unwrap_or_default();
        for value in values.split(',').map(str::trim) {
            let start = usize::from(matches!(name, "cal" | "csl"));
            let square = |at: usize| value.get(at..at + 2).and_then(Square::from_name);
            match (name, square(start), square(start + 2)) {
                ("cal" | "c_arrow", Some(from), Some(to))
                    if from != to && self.arrows.len() < MOST_ARROWS =>
                {
                    self.arrows.push((from, to));
                }
                ("csl" | "c_highlight", Some(square), _) => {
                    self.squares = self.squares.with(square)
                }
                _ => {}
            }
        }
    }

    pub(crate) fn draws(&self) -> bool {
        !self.arrows.is_empty() || !self.squares.is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words.is_empty() && !self.draws()
    }

    /// In braces, as [`Comment::add`] reads it. PGN has no way to write a brace inside them.
    pub(crate) fn write(&self) -> String {
        let mut text = String::from("{ ");
        if !self.squares.is_empty() {
            let squares: Vec<String> = self.squares.iter().map(|it| format!("G{it}")).collect();
            text += &format!("[%csl {}] ", squares.join(","));
        }
        if !self.arrows.is_empty() {
            let arrow = |(from, to): &(Square, Square)| format!("G{from}{to}");
            let arrows: Vec<String> = self.arrows.iter().map(arrow).collect();
            text += &format!("[%cal {}] ", arrows.join(","));
        }
        if !self.words.is_empty() {
            text += &self.words.replace('{', "(").replace('}', ")");
            text.push(' ');
        }
        text + "}"
    }
}
