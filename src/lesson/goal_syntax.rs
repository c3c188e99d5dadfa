//! Goals as they are written, in a lesson or on the command line.

use super::goal::{Escape, Goal};
use super::node::{TomlNode, TomlValue, normalized};
use super::reader::{LessonReader, read_each, shortened, suggestion};
use super::{limits, toml_syntax};
use crate::phrase::Phrase;
use crate::rules::{Board, CastleSide, Color, Role};

pub(super) const ALONE: [(&str, Goal); 15] = [
    ("castle", Goal::Castle(None)),
    ("en-passant", Goal::EnPassant),
    ("promote", Goal::Promote(None)),
    ("capture", Goal::Capture(None)),
    ("check", Goal::Check),
    ("discovered-check", Goal::DiscoveredCheck),
    ("double-check", Goal::DoubleCheck),
    ("checkmate", Goal::Checkmate),
    ("stalemate", Goal::Stalemate),
    ("escape", Goal::Escape(None)),
    ("fork", Goal::Fork),
    ("pin", Goal::Pin),
    ("skewer", Goal::Skewer),
    ("safe", Goal::Safe),
    ("draw", Goal::Draw),
];

/// Each with an example of its value.
pub(super) const WITH_VALUE: [(&str, &str); 16] = [
    ("castle", "\"long\""),
    ("promote", "\"knight\""),
    ("capture", "\"rook\""),
    ("escape", "\"block\""),
    ("piece", "\"rook\""),
    ("from", "\"e2\""),
    ("to", "\"e4\""),
    ("move", "\"Nf3\""),
    ("visit", "[\"a5\", \"f5\"]"),
    ("attack", "\"e5\""),
    ("guard", "\"e4\""),
    ("mate-in", "2"),
    ("wins", "2"),
    ("all", "[\"fork\", \"safe\"]"),
    ("any", "[\"pin\", \"skewer\"]"),
    ("not", "\"capture\""),
];

const CAPTURABLE: [Role; 5] = [
    Role::Pawn,
    Role::Knight,
    Role::Bishop,
    Role::Rook,
    Role::Queen,
];

/// What people write for a goal that has another name.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("mate", "checkmate"),
    ("castling", "castle"),
    ("promotion", "promote"),
    ("take", "capture"),
    ("ep", "en-passant"),
    ("and", "all"),
];

impl Goal {
    /// Reads `castle`, `mate-in=2`, `visit=a5,f5`, `not=check`, or a goal as a lesson has it.
    pub(crate) fn from_argument(argument: &str) -> Result<Goal, Phrase> {
        let source = format!("goal = {argument}");
        let reader = LessonReader::new("", &source);
        let goal = if argument.trim_start().starts_with('{') {
            toml_syntax::parse(&reader, &source)
                .and_then(|parsed| reader.goal(parsed.root.get("goal")?))
        } else {
            reader.goal(&from_words("goal", argument, 0))
        };
        match (reader.into_problems().into_iter().next(), goal) {
            (None, Some(goal)) => Ok(goal),
            (Some(problem), _) => Err(problem.sentences()),
            (None, None) => Err(phrase!("author-empty", key = "goal")),
        }
    }

    /// The side whose king the goal needs, if the board lacks that king.
    pub(super) fn missing_king(&self, board: &Board, mover: Color) -> Option<Color> {
        let needed = match self {
            Goal::Castle(_) | Goal::Escape(_) => mover,
            Goal::Check | Goal::DiscoveredCheck | Goal::DoubleCheck => !mover,
            Goal::Checkmate | Goal::Stalemate | Goal::MateIn(_) => !mover,
            Goal::All(parts) | Goal::Any(parts) => {
                return parts.iter().find_map(|it| it.missing_king(board, mover));
            }
            Goal::EnPassant
            | Goal::Promote(_)
            | Goal::Piece(_)
            | Goal::From(_)
            | Goal::To(_)
            | Goal::Capture(_)
            | Goal::Move(_)
            | Goal::Visit(_)
            | Goal::Attack(_)
            | Goal::Guard(_)
            | Goal::Fork
            | Goal::Pin
            | Goal::Skewer
            | Goal::Wins(_)
            | Goal::Safe
            | Goal::Draw
            | Goal::Not(_) => return None,
        };
        board.king(needed).is_none().then_some(needed)
    }
}

/// Turns a goal from the command line, such as `not=mate-in=2`, into the TOML that a lesson would
/// have.
fn from_words(key: &str, words: &str, depth: usize) -> TomlNode {
    let (name, value) = match words.split_once('=') {
        Some(pair) if depth <= limits::GOAL_DEPTH => pair,
        _ => return TomlNode::new(key, TomlValue::Text(words.into())),
    };
    let value = match normalized(name).as_str() {
        "not" => from_words(name, value, depth + 1),
        "all" | "any" => TomlNode::new(
            name,
            TomlValue::List(
                value
                    .split(',')
                    .map(|it| from_words(name, it, depth + 1))
                    .collect(),
            ),
        ),
        _ => TomlNode::new(name, TomlValue::Text(value.into())),
    };
    TomlNode::new(key, TomlValue::Table(vec![value]))
}

impl LessonReader<'_> {
    pub(super) fn goal(&self, node: &TomlNode) -> Option<Goal> {
        let goal = self.nested_goal(node, 0)?;
        if goal.leaves().len() > limits::GOAL_PARTS {
            return self.refuse(
                node,
                phrase!(
                    "author-list-too-long",
                    key = &node.key,
                    limit = limits::GOAL_PARTS
                ),
            );
        }
        Some(goal)
    }

    /// A list, or a table with several keys, asks for all of them.
    fn nested_goal(&self, node: &TomlNode, depth: usize) -> Option<Goal> {
        if depth > limits::GOAL_DEPTH {
            return self.refuse(
                node,
                phrase!("author-too-nested", limit = limits::GOAL_DEPTH),
            );
        }
        let mut parts = match &node.value {
            TomlValue::Table(fields) => self.non_empty(
                node,
                read_each(fields, |field| self.goal_with_value(field, depth))?,
            )?,
            TomlValue::List(_) => self.goals(node, depth)?,
            _ => return self.goal_alone(node),
        };
        if parts.len() == 1 {
            parts.pop()
        } else {
            Some(Goal::All(parts))
        }
    }

    fn goals(&self, node: &TomlNode, depth: usize) -> Option<Vec<Goal>> {
        // In `any = { to = "e4", piece = "rook" }` each key is an alternative.
        let goals = match &node.value {
            TomlValue::Table(fields) if depth < limits::GOAL_DEPTH => {
                read_each(fields, |it| self.goal_with_value(it, depth + 1))
            }
            _ => read_each(node.items(), |item| self.nested_goal(item, depth + 1)),
        };
        self.non_empty(node, goals?)
    }

    fn goal_alone(&self, node: &TomlNode) -> Option<Goal> {
        let name = normalized(self.text(node)?);
        if let Some((_, goal)) = ALONE.iter().find(|(known, _)| *known == name) {
            return Some(goal.clone());
        }
        let begins = |known: &str| {
            name.strip_prefix(known)
                .is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        };
        match WITH_VALUE.iter().find(|(known, _)| begins(known)) {
            Some((name, value)) => {
                // A goal from the command line has no place in a file.
                let example = if node.span.is_empty() {
                    format!("{name}={}", value.replace(['"', '[', ']', ' '], ""))
                } else {
                    format!("{{ {name} = {value} }}")
                };
                let fix = phrase!("author-example", example = example);
                self.note(
                    &node.span,
                    phrase!("author-goal-needs-value", goal = *name),
                    fix,
                );
            }
            None => self.unknown_goal(&name, &node.span),
        }
        None
    }

    fn unknown_goal(&self, name: &str, span: &std::ops::Range<usize>) {
        let only_with_value = WITH_VALUE
            .iter()
            .filter(|(name, _)| ALONE.iter().all(|(other, _)| other != name));
        let known = ALONE
            .iter()
            .map(|(name, _)| *name)
            .chain(only_with_value.map(|(name, _)| *name));
        let meant = OTHER_NAMES
            .iter()
            .find(|(other, _)| *other == name)
            .map_or(name, |(_, own)| own);
        self.note(
            span,
            phrase!("author-unknown-goal", word = shortened(name)),
            suggestion(meant, known),
        );
    }

    fn goal_with_value(&self, node: &TomlNode, depth: usize) -> Option<Goal> {
        Some(match node.key.as_str() {
            "castle" => Goal::Castle(Some(
                self.word(node, &CastleSide::ALL.map(|side| (side.id(), side)))?,
            )),
            "promote" => Goal::Promote(Some(self.role(node, &Role::PROMOTIONS)?)),
            "capture" => Goal::Capture(Some(self.role(node, &CAPTURABLE)?)),
            "escape" => Goal::Escape(Some(
                self.word(node, &Escape::ALL.map(|way| (way.id(), way)))?,
            )),
            "piece" => Goal::Piece(self.role(node, &Role::ALL)?),
            "from" => Goal::From(self.square(node)?),
            "to" => Goal::To(self.square(node)?),
            "move" => Goal::Move(self.written_move(node)?),
            "visit" => Goal::Visit(self.square_set(node)?),
            "attack" => Goal::Attack(self.square(node)?),
            "guard" => Goal::Guard(self.square(node)?),
            "mate-in" => Goal::MateIn(self.number(node, 1..=limits::MATE_IN)?),
            "wins" => Goal::Wins(self.number(node, 1..=limits::WINS)?.cast_signed()),
            "all" => Goal::All(self.goals(node, depth)?),
            "any" => Goal::Any(self.goals(node, depth)?),
            "not" => Goal::Not(self.nested_goal(node, depth + 1)?.into()),
            name if ALONE.iter().any(|(known, _)| *known == name) => {
                self.note(
                    &node.key_span,
                    phrase!("author-goal-takes-no-value", goal = name),
                    None,
                );
                return None;
            }
            name => {
                self.unknown_goal(name, &node.key_span);
                return None;
            }
        })
    }
}
