//! The `pick` of a `squares` step, and pieces named in words.

use super::model::Pick;
use super::node::{TomlNode, TomlValue, normalized};
use super::reader::{LessonReader, shortened, suggestion};
use crate::rules::{Color, Game, Role};

pub(super) const ALONE: [(&str, Pick); 4] = [
    ("pinned", Pick::Pinned),
    ("checkers", Pick::Checkers),
    ("movable", Pick::Movable),
    ("hanging", Pick::Hanging),
];

pub(super) const WITH_VALUE: [&str; 13] = [
    "reach",
    "captures",
    "attacks",
    "attackers",
    "defenders",
    "file",
    "rank",
    "diagonal",
    "pieces",
    "mover",
    "taken",
    "named",
    "these",
];

impl LessonReader<'_> {
    pub(super) fn pick(&self, node: &TomlNode, game: Option<&Game>) -> Option<Pick> {
        let is_alone = |word: &str| !WITH_VALUE.contains(&normalized(word).as_str());
        match &node.value {
            TomlValue::Text(word) if is_alone(word) => self.word(node, &ALONE),
            TomlValue::Table(fields) if fields.len() == 1 => self.pick_with_value(&fields[0], game),
            _ => {
                let fix = phrase!("author-example", example = "pick = { reach = \"d4\" }");
                self.note(&node.span, phrase!("author-bad-pick"), fix);
                None
            }
        }
    }

    fn pick_with_value(&self, node: &TomlNode, game: Option<&Game>) -> Option<Pick> {
        Some(match node.key.as_str() {
            "reach" => Pick::Reach(self.occupied(node, game)?),
            "captures" => Pick::Captures(self.occupied(node, game)?),
            "attacks" => Pick::Attacks(self.occupied(node, game)?),
            "attackers" => Pick::Attackers(self.square(node)?),
            "defenders" => Pick::Defenders(self.square(node)?),
            "file" => {
                let files: Vec<_> = ["a", "b", "c", "d", "e", "f", "g", "h"]
                    .into_iter()
                    .zip(0..)
                    .collect();
                Pick::File(self.word(node, &files)?)
            }
            "rank" => Pick::Rank(self.number(node, 1..=8)? as u8 - 1),
            "diagonal" => match self.squares(node)?[..] {
                [a, b] if a != b && a.file().abs_diff(b.file()) == a.rank().abs_diff(b.rank()) => {
                    Pick::Diagonal(a, b)
                }
                _ => return self.refuse(node, phrase!("author-bad-diagonal")),
            },
            "pieces" => self
                .named_pieces(node)
                .map(|(color, role)| Pick::Pieces(color, role))?,
            "mover" => Pick::Mover(self.legal_move(game?, node)?),
            "taken" => Pick::Taken(self.legal_move(game?, node)?),
            "named" => Pick::Named(self.square_set(node)?),
            "these" => Pick::These(self.square_set(node)?),
            key => {
                let fix = suggestion(key, WITH_VALUE.into_iter());
                self.note(
                    &node.key_span,
                    phrase!("author-unknown-word", key = "pick", word = shortened(key)),
                    fix,
                );
                return None;
            }
        })
    }

    /// `white knight`, `knight` or `white`.
    pub(super) fn named_pieces(&self, node: &TomlNode) -> Option<(Option<Color>, Option<Role>)> {
        let name = self.text(node)?;
        let role = |word: &str| Role::from_id(word.strip_suffix('s').unwrap_or(word));
        let words = normalized(name);
        let named = match words.split_once('-') {
            Some((color, piece)) => Color::from_id(color)
                .zip(role(piece))
                .map(|(color, role)| (Some(color), Some(role))),
            None => match (Color::from_id(&words), role(&words)) {
                (None, None) => None,
                either => Some(either),
            },
        };
        named.or_else(|| {
            self.refuse(
                node,
                phrase!("author-bad-piece-name", word = shortened(name)),
            )
        })
    }
}
