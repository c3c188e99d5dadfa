//! One imported step as TOML, laid out for a teacher to edit.

use crate::lesson::quoted;
use crate::marks::Animation;
use crate::notation::pgn::{AnnotatedLine, Comment, LinePart, numbered_moves};
use crate::notation::{Alphabet, write_fen, write_move};
use crate::rules::{Color, Move, Position};

/// A row of movetext is broken once it is this wide. A comment is never broken.
const ROW_CHARACTERS: usize = 72;

pub(super) struct ImportedStep {
    pub(super) start: Position,
    /// Played in view as the step opens.
    pub(super) before: Vec<Move>,
    /// What is said and drawn after that.
    pub(super) comment: Comment,
    pub(super) task: ImportedTask,
}

pub(super) enum ImportedTask {
    /// Seen from this side.
    Watch(Color),
    Line(AnnotatedLine),
    /// The value of `goal`.
    Goal(String),
}

impl ImportedStep {
    pub(super) fn is_task(&self) -> bool {
        !matches!(self.task, ImportedTask::Watch(_))
    }

    /// The position after `before`.
    pub(super) fn position(&self) -> Position {
        self.before
            .iter()
            .fold(self.start, |position, &mv| position.after(mv))
    }

    pub(super) fn toml(&self, id: &str) -> String {
        let mut keys = vec![("id", quoted(id))];
        if self.start == Position::initial() {
            keys.push(("fen", quoted("start")));
        } else {
            keys.push(("fen", quoted(&write_fen(&self.start))));
        }
        if !self.before.is_empty() {
            let plies = Animation::of(&self.start, &self.before).moves;
            let write = |before: &Position, mv| write_move(before, mv, Alphabet::English);
            keys.push(("before", quoted(&numbered_moves(&plies, write))));
        }
        if !self.comment.squares.is_empty() {
            keys.push((
                "marks",
                list(self.comment.squares.iter().map(|it| it.to_string())),
            ));
        }
        if !self.comment.arrows.is_empty() {
            let arrows = self.comment.arrows.iter();
            keys.push((
                "arrows",
                list(arrows.map(|(from, to)| format!("{from}{to}"))),
            ));
        }
        let say = quoted(&self.comment.words);
        if !say.trim_matches(['"', ' ']).is_empty() {
            keys.push(("say", say));
        }
        match &self.task {
            ImportedTask::Watch(view) => {
                if *view == Color::Black {
                    keys.push(("view", quoted(view.id())));
                }
                if !self.before.is_empty() {
                    keys.push(("overlay", list(["sheet".into()])));
                }
            }
            ImportedTask::Line(line) => keys.push(("line", movetext(line, &self.position()))),
            ImportedTask::Goal(goal) => keys.push(("goal", goal.clone())),
        }
        let rows = keys.iter().map(|(key, value)| format!("{key} = {value}\n"));
        format!("[[step]]\n{}", rows.collect::<String>())
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| quoted(&item)).collect();
    format!("[{}]", items.join(", "))
}

/// A TOML string. Each comment ends a row, and each variation has rows of its own, indented.
fn movetext(line: &AnnotatedLine, start: &Position) -> String {
    let mut rows: Vec<String> = Vec::new();
    let mut depth = 0;
    let mut needs_new_row = true;
    for part in line.parts(start) {
        let is_wide = rows
            .last()
            .is_some_and(|row| row.chars().count() > ROW_CHARACTERS);
        let (text, opens_row, ends_row) = match part {
            LinePart::Move(written) => (written, needs_new_row || is_wide, false),
            LinePart::Glyph(glyph) => (format!("${glyph}"), is_wide, false),
            LinePart::Comment(comment) => (comment.write(), rows.is_empty(), true),
            LinePart::OpenVariation => {
                depth += 1;
                ("(".into(), true, false)
            }
            LinePart::CloseVariation => {
                depth -= 1;
                (")".into(), false, true)
            }
        };
        match rows.last_mut() {
            Some(row) if !opens_row => {
                if text != ")" && !row.ends_with('(') {
                    row.push(' ');
                }
                row.push_str(&text);
            }
            _ => rows.push("  ".repeat(depth) + &text),
        }
        needs_new_row = ends_row;
    }
    if let [row] = &rows[..] {
        return quoted(row);
    }
    let unquoted = |row: &String| {
        let text = quoted(row);
        format!("{}\n", &text[1..text.len() - 1])
    };
    format!(
        "\"\"\"\n{}\"\"\"",
        rows.iter().map(unquoted).collect::<String>()
    )
}
