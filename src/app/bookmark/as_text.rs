//! Squares, moves, positions and the like as strings in a bookmark.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::app::move_list::{read_moves, write_moves};
use crate::files::clipped;
use crate::notation::{Alphabet, read_pasted_setup, write_fen, write_setup};
use crate::rules::{Attempt, CastleSide, Color, Game, Role, Setup, Square};
use crate::tutor::Answer;
use crate::tutor::cards::Card;

/// No move is written with more characters.
const LONGEST_WRITING: usize = 200;

/// A value that is stored as a string, and checked when it is read back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AsText<T>(pub(crate) T);

pub(crate) trait TextForm: Sized {
    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Option<Self>;
}

impl<T: TextForm> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_text())
    }
}

impl<'de, T: TextForm> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::from_text(&text)
            .map(AsText)
            .ok_or_else(|| D::Error::custom(text))
    }
}

impl TextForm for Square {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Square> {
        Square::from_name(text)
    }
}

impl TextForm for Color {
    fn to_text(&self) -> String {
        self.id().into()
    }

    fn from_text(text: &str) -> Option<Color> {
        Color::from_id(text)
    }
}

impl TextForm for Card {
    fn to_text(&self) -> String {
        self.id().into()
    }

    fn from_text(text: &str) -> Option<Card> {
        Card::from_id(text)
    }
}

impl TextForm for Setup {
    fn to_text(&self) -> String {
        write_setup(self)
    }

    fn from_text(text: &str) -> Option<Setup> {
        read_pasted_setup(text).ok()
    }
}

impl TextForm for Game {
    fn to_text(&self) -> String {
        format!("{};{}", write_fen(self.start()), write_moves(self))
    }

    fn from_text(text: &str) -> Option<Game> {
        let (fen, moves) = text.split_once(';')?;
        read_moves(fen, moves)
    }
}

impl TextForm for Attempt {
    fn to_text(&self) -> String {
        match *self {
            Attempt::Step {
                from,
                to,
                promotion,
            } => match promotion {
                Some(role) => format!("{from} {to} {}", role.id()),
                None => format!("{from} {to}"),
            },
            Attempt::Castle(wing) => format!("castle {}", wing.id()),
            Attempt::Absent(role) => format!("absent {}", role.id()),
        }
    }

    fn from_text(text: &str) -> Option<Attempt> {
        let step = |from: &str, to: &str, promotion: Option<Role>| {
            Some(Attempt::Step {
                from: Square::from_name(from)?,
                to: Square::from_name(to)?,
                promotion,
            })
        };
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["castle", id] => [CastleSide::Short, CastleSide::Long]
                .into_iter()
                .find(|wing| wing.id() == id)
                .map(Attempt::Castle),
            ["absent", id] => Role::from_id(id).map(Attempt::Absent),
            [from, to] => step(from, to, None),
            [from, to, id] => step(from, to, Some(Role::from_id(id)?)),
            _ => None,
        }
    }
}

impl TextForm for Answer {
    fn to_text(&self) -> String {
        match self {
            Answer::Move(attempt) => format!("move:{}", attempt.to_text()),
            Answer::Square(square) => format!("square:{square}"),
            Answer::Option(index) => format!("option:{index}"),
            Answer::Writing(text, alphabet) => {
                let text = clipped(text, LONGEST_WRITING);
                format!("writing:{}:{text}", letters_of(*alphabet))
            }
            Answer::Claim => "claim:".into(),
        }
    }

    fn from_text(text: &str) -> Option<Answer> {
        match text.split_once(':')? {
            ("move", attempt) => Attempt::from_text(attempt).map(Answer::Move),
            ("square", name) => Square::from_name(name).map(Answer::Square),
            ("option", index) => index
                .parse::<u32>()
                .ok()
                .map(|it| Answer::Option(it as usize)),
            ("writing", rest) => {
                let (letters, text) = rest.split_once(':')?;
                Some(Answer::Writing(text.into(), alphabet_of(letters)?))
            }
            ("claim", "") => Some(Answer::Claim),
            _ => None,
        }
    }
}

/// A translation's own alphabet has no id, so it is stored as its five letters.
fn letters_of(alphabet: Alphabet) -> String {
    match alphabet {
        Alphabet::Custom(letters) => String::from_iter(letters),
        named => named.id().into(),
    }
}

fn alphabet_of(text: &str) -> Option<Alphabet> {
    if let Some(named) = Alphabet::from_id(text) {
        return Some(named);
    }
    let letters: Vec<char> = text.chars().collect();
    Some(Alphabet::Custom(letters.try_into().ok()?))
}
