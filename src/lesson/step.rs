//! The keys of every step.

use super::keys::Kind;
use super::limits;
use super::model::{Opponent, Overlay, Step, StepDisplay};
use super::node::{Content, TomlNode, plain};
use super::reader::{LessonReader, brief, each, square_named};
use super::task::TaskReader;
use super::words::Words;
use crate::files::{is_unprintable, shown_name};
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

/// What makes a step the task that it is. Pupils' progress hangs on this list and on [`fingerprint`],
/// so neither may ever change.
const IDENTITY: [&str; 15] = [
    "fen", "white", "black", "turn", "history", "before", "goal", "touch", "move", "pick", "place",
    "target", "sheet", "kind", "options",
];

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

impl LessonReader<'_> {
    /// A step without an id is named after its board and task, so that rewording or moving it keeps progress.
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
        let fields = IDENTITY.iter().filter_map(|key| step.get(key));
        let first = format!("step-{:08x}", fields.fold(FNV_OFFSET, fingerprint));
        let candidates = [first.clone()]
            .into_iter()
            .chain((2..).map(|count| format!("{first}-{count}")));
        candidates
            .into_iter()
            .find(|id| !taken.contains(id))
            .unwrap_or_default()
    }

    pub(super) fn step(&self, step: &TomlNode, id: &str, words: &Words) -> Option<Step> {
        let problems_before = self.count();
        let kind = match step.get("kind") {
            Some(kind) => self.word(kind, &Kind::NAMED),
            None if step.get("goal").or(step.get("touch")).is_some() => Some(Kind::Move),
            None => Some(Kind::Show),
        };
        self.step_keys(step, kind);
        let opponent = step
            .get("opponent")
            .map_or(Some(Opponent::Best), |node| self.word(node, &OPPONENTS));
        let played = opponent.and_then(|opponent| self.game(step, opponent));
        let (game, opponent) = (
            played.as_ref().map(|(game, _)| game),
            opponent.unwrap_or(Opponent::Best),
        );
        let display = self.display(step, game);
        let view = step.get("view").and_then(|view| self.color(view));
        let say = words.of_step(self, step.get("say"), id, "");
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
        let is_onlooker = matches!(
            kind?,
            Kind::Show | Kind::Status | Kind::Write | Kind::Choice
        );
        let view = view.unwrap_or(if is_onlooker {
            Color::White
        } else {
            game.position().turn()
        });
        let step = Step {
            id: id.into(),
            game,
            shown,
            opponent,
            view,
            display,
            say,
            hint,
            done,
            task,
        };
        // A full reader notes nothing more, so it cannot vouch for the step.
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
            arrows: each(&listed("arrows"), |arrow| self.arrow(arrow)).unwrap_or_default(),
            reach: step
                .get("reach")
                .and_then(|square| self.occupied(square, game)),
            overlays: each(&listed("overlay"), |word| self.word(word, &OVERLAYS))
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
            _ => self.refuse(node, phrase!("author-bad-arrow", word = brief(word))),
        }
    }
}

/// FNV-1a over the keys and values, blind to layout.
fn fingerprint(hash: u32, node: &TomlNode) -> u32 {
    let mix = |hash: u32, text: &str| {
        text.bytes().fold(hash, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME)
        })
    };
    let hash = mix(hash, &node.key);
    match &node.value {
        // The case of a FEN's letters tells the sides apart.
        Content::Text(fen) if node.key == "fen" => mix(hash, fen.trim()),
        Content::Text(text) => mix(hash, &plain(&text.replace(',', " "))),
        Content::Flag(_) => hash,
        Content::List(inner) | Content::Table(inner) => inner
            .iter()
            .filter(|it| it.key != "why")
            .fold(hash, fingerprint),
    }
}
