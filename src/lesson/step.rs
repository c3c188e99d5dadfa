//! The keys of every step.

use super::kind::StepKind;
use super::limits;
use super::model::{DrillForm, Opponent, Overlay, Step, StepDisplay, Task};
use super::node::{TomlNode, TomlValue, normalized};
use super::reader::{LessonReader, read_each, shortened, square_named};
use super::task::TaskReader;
use super::words::WordSource;
use crate::files::{is_unprintable, shown_name};
use crate::notation::write_fen;
use crate::phrase::Phrase;
use crate::rules::{Color, Game, Square};

pub(super) const OPPONENTS: [(&str, Opponent); 3] = [
    ("best", Opponent::Best),
    ("still", Opponent::Still),
    ("repeats", Opponent::Repeats),
];

pub(super) const OVERLAYS: [(&str, Overlay); 4] = [
    ("attacks", Overlay::Attacks),
    ("guards", Overlay::Guards),
    ("counts", Overlay::Counts),
    ("sheet", Overlay::Sheet),
];

/// The keys from which a step without an `id` gets one. Progress is stored under those ids, so
/// neither this list nor [`fingerprint`] may change for a step that an earlier release could read.
const ID_KEYS: [&str; 16] = [
    "fen", "white", "black", "turn", "history", "before", "goal", "touch", "move", "pick", "place",
    "target", "sheet", "kind", "options", "line",
];

/// The keys that state a task, apart from its board and its `line`.
const TASK_KEYS: [&str; 8] = [
    "goal", "touch", "move", "pick", "place", "target", "sheet", "options",
];

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

impl LessonReader<'_> {
    /// A step without an id is named after its board and task, so that rewording or moving it keeps
    /// progress.
    pub(super) fn step_id(&self, step: &TomlNode, taken: &[String]) -> String {
        let written = step
            .get("id")
            .and_then(|node| Some((node, self.text(node)?)));
        if let Some((node, id)) = written {
            if id.chars().count() > limits::ID_CHARACTERS
                || id.contains(|c: char| c.is_whitespace() || is_unprintable(c))
            {
                self.note(
                    &node.span,
                    phrase!("author-bad-id", limit = limits::ID_CHARACTERS),
                    None,
                );
            } else if taken.iter().any(|other| other == id) {
                self.note(&node.span, phrase!("author-id-twice", id = id), None);
            }
            return shown_name(id);
        }
        let fields = ID_KEYS.iter().filter_map(|key| step.get(key));
        let first = format!("step-{:08x}", fields.fold(FNV_OFFSET, fingerprint));
        let mut id = first.clone();
        let mut count = 1;
        while taken.contains(&id) {
            count += 1;
            id = format!("{first}-{count}");
        }
        id
    }

    pub(super) fn step(&self, step: &TomlNode, id: &str, words: &WordSource) -> Option<Step> {
        let problems_before = self.count();
        let kind = match step.get("kind") {
            Some(kind) => self.word(kind, StepKind::NAMED),
            None if ["goal", "line", "touch"]
                .iter()
                .any(|key| step.get(key).is_some()) =>
            {
                Some(StepKind::Move)
            }
            None => Some(StepKind::Show),
        };
        self.step_keys(step, kind);
        let opponent = step
            .get("opponent")
            .map_or(Some(Opponent::Best), |node| self.word(node, &OPPONENTS));
        let played = opponent.and_then(|opponent| self.game(step, opponent));
        let game = played.as_ref().map(|(game, _)| game);
        let opponent = opponent.unwrap_or(Opponent::Best);
        let mut display = self.display(step, game);
        let view = step.get("view").and_then(|view| self.color(view));
        let mut say = words.of_step(self, step.get("say"), id, "");
        let hint = words.of_step(self, step.get("hint"), id, ".hint");
        let done = words.of_step(self, step.get("done"), id, ".done");
        let task = TaskReader {
            reader: self,
            step,
            id,
            words,
            opponent,
            game,
        }
        .task(kind?)?;
        let (game, shown) = played?;
        // A comment before the first move of a line belongs to the prompt.
        if let Task::Script(script) = &task {
            let comment = &script.line.introduction;
            say = say
                .into_iter()
                .chain(script.words(comment))
                .reduce(Phrase::followed_by);
            display.marks |= comment.squares;
            display.arrows.extend(&comment.arrows);
        }
        let usual_view = if kind?.takes_a_side() {
            game.position().turn()
        } else {
            Color::White
        };
        let view = view.unwrap_or(usual_view);
        let step = Step {
            id: id.into(),
            fingerprint: task_fingerprint(step, &game, &task),
            game,
            shown,
            opponent,
            view,
            display,
            say,
            hint,
            done,
            task,
            drill_form: DrillForm::Plain,
        };
        // A full reader notes nothing more, so the step may have a problem that was not counted.
        (self.count() == problems_before && !self.is_full()).then_some(step)
    }

    fn display(&self, step: &TomlNode, game: Option<&Game>) -> StepDisplay {
        let marks = step.get("marks").and_then(|marks| self.squares(marks));
        let listed = |key| {
            step.get(key)
                .and_then(|node| self.list(node))
                .unwrap_or_default()
        };
        StepDisplay {
            marks: marks.into_iter().flatten().collect(),
            arrows: read_each(&listed("arrows"), |arrow| self.arrow(arrow)).unwrap_or_default(),
            reach: step
                .get("reach")
                .and_then(|square| self.occupied(square, game)),
            overlays: read_each(&listed("overlay"), |word| self.word(word, &OVERLAYS))
                .unwrap_or_default(),
        }
    }

    fn arrow(&self, node: &TomlNode) -> Option<(Square, Square)> {
        let word = self.text(node)?;
        let names: Vec<char> = word.chars().filter(|c| c.is_alphanumeric()).collect();
        let ends: Option<Vec<_>> = names
            .chunks(2)
            .map(|name| square_named(&String::from_iter(name)))
            .collect();
        match ends.as_deref() {
            Some(&[from, to]) if from != to => Some((from, to)),
            _ => self.refuse(node, phrase!("author-bad-arrow", word = shortened(word))),
        }
    }
}

/// Stored with progress, so it must not change from one release to the next. It does not depend on
/// how the board is written, nor on the comments in a `line`.
fn task_fingerprint(step: &TomlNode, game: &Game, task: &Task) -> u32 {
    let fen = write_fen(game.position());
    let board_and_turn = fen.split(' ').take(2);
    let mut hash = board_and_turn.fold(mix(FNV_OFFSET, task.kind()), mix);
    if let Task::Script(script) = task {
        for mv in script.line.main_line() {
            hash = mix(hash, &mv.to_string());
        }
    }
    TASK_KEYS
        .iter()
        .filter_map(|key| step.get(key))
        .fold(hash, fingerprint)
}

/// FNV-1a.
fn mix(hash: u32, text: &str) -> u32 {
    text.bytes().fold(hash, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME)
    })
}

/// A hash of the keys and values. Spaces, commas and capitals do not count.
fn fingerprint(hash: u32, node: &TomlNode) -> u32 {
    let hash = mix(hash, &node.key);
    match &node.value {
        // The case of a FEN's letters tells the sides apart.
        TomlValue::Text(fen) if node.key == "fen" => mix(hash, fen.trim()),
        TomlValue::Text(text) => mix(hash, &normalized(&text.replace(',', " "))),
        TomlValue::Flag(_) => hash,
        TomlValue::List(inner) | TomlValue::Table(inner) => inner
            .iter()
            .filter(|it| it.key != "why")
            .fold(hash, fingerprint),
    }
}
