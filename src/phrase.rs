//! Something to say, in no language yet: the id of a message and the facts that fill it in.
//!
//! State holds phrases, never sentences, so the language can change at any moment.

use crate::notation::{Alphabet, San};
use crate::rules::{CastleSide, Color, Piece, Role, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    /// A message id, or `message.attribute`.
    pub(crate) id: std::borrow::Cow<'static, str>,
    pub(crate) args: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    /// Shown as it is, without control characters. A selector can match on it.
    Text(String),
    Piece(Piece),
    /// Written in the alphabet in force.
    Move(San),
    Phrase(Phrase),
    /// "a, b and c".
    All(Vec<Value>),
    /// "a, b or c".
    Any(Vec<Value>),
    /// A teacher's words by language tag. The first is used when the learner's language is missing.
    Translated(Vec<(String, String)>),
    /// Text whose moves are written with these letters. They are shown in the alphabet in force.
    WithMoves(Alphabet, Box<Value>),
}

/// `phrase!("illegal-pinned", piece = knight, square = b4)`. Always give the id as a literal, so
/// that the tests can match it and its variables with the locales.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::phrase::Phrase {
            id: std::borrow::Cow::Borrowed($id),
            args: vec![$((stringify!($name), $crate::phrase::Value::from($value))),*],
        }
    };
}

impl Phrase {
    /// A member of a family of messages without variables, such as the title of a built-in lesson.
    pub(crate) fn named(id: String) -> Phrase {
        Phrase {
            id: id.into(),
            args: Vec::new(),
        }
    }

    /// A user's text, or anything else that needs no words round it.
    pub(crate) fn verbatim(value: impl Into<Value>) -> Phrase {
        phrase!("verbatim", text = value.into())
    }

    /// Movetext in English letters, to be shown in the alphabet in force.
    pub(crate) fn moves(movetext: String) -> Phrase {
        Phrase::verbatim(Value::from(movetext).with_moves_in(Some(Alphabet::English)))
    }

    /// Two sentences as one phrase.
    pub(crate) fn followed_by(self, next: Phrase) -> Phrase {
        phrase!("problem-with-fix", message = self, fix = next)
    }
}

impl Value {
    /// With no `letters`, the moves in the text are shown as they were written.
    pub(crate) fn with_moves_in(self, letters: Option<Alphabet>) -> Value {
        match letters {
            Some(letters) => Value::WithMoves(letters, Box::new(self)),
            None => self,
        }
    }

    pub(crate) fn all<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::All(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn any<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::Any(items.into_iter().map(Into::into).collect())
    }
}

/// Each line of the call below implements `From<TYPE> for Value` for the types that it lists.
macro_rules! values {
    ($($name:ident: $($source:ty)|+ => $value:expr;)*) => {
        $($(impl From<$source> for Value {
            fn from($name: $source) -> Value {
                $value
            }
        })+)*
    };
}

values! {
    number: i64 => Value::Number(number);
    number: u8 | u16 | u32 | i32 => Value::Number(number.into());
    number: usize | u64 => Value::Number(number.try_into().unwrap_or(i64::MAX));
    text: &str | &String | String | char | Square => Value::Text(text.to_string());
    path: &std::path::Path | &std::path::PathBuf => Value::Text(path.display().to_string());
    named: Role | Color | CastleSide => Value::Text(named.id().into());
    holds: bool => Value::Text(if holds { "yes" } else { "no" }.into());
    squares: SquareSet => Value::all(squares);
    piece: Piece => Value::Piece(piece);
    san: San => Value::Move(san);
    phrase: Phrase => Value::Phrase(phrase);
}
