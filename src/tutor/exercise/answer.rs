//! What a learner can answer, and which kind of answer a task is waiting for.

use crate::notation::{Alphabet, San};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Position, Role, Square};
use crate::tutor::explain;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Move(Attempt),
    Square(Square),
    /// Counted from 0.
    Option(usize),
    Writing(String, Alphabet),
    Claim,
}

impl Answer {
    /// The line that gives this answer in plain mode, whatever the language and the letters.
    pub(crate) fn line(&self) -> String {
        match self {
            Answer::Move(Attempt::Castle(wing)) => {
                let san = San {
                    castle: Some(*wing),
                    ..San::default()
                };
                san.write(Alphabet::English)
            }
            Answer::Move(Attempt::Step {
                from,
                to,
                promotion,
            }) => format!("{from}{to}{}", promotion.map_or("", promotion_letter)),
            Answer::Move(Attempt::Absent(_)) => String::new(),
            Answer::Square(square) => square.to_string(),
            Answer::Option(index) => (index + 1).to_string(),
            Answer::Writing(text, _) => text.clone(),
            Answer::Claim => "claim".into(),
        }
    }
}

/// The forbidden choices have no letter that every alphabet reads, so they get a figurine.
fn promotion_letter(role: Role) -> &'static str {
    match role {
        Role::Pawn => "♙",
        Role::Knight => "n",
        Role::Bishop => "b",
        Role::Rook => "r",
        Role::Queen => "q",
        Role::King => "♔",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expects {
    Nothing,
    Move,
    /// A piece is to be touched before the move.
    Touch(Square),
    Squares,
    Option,
    Writing,
}

impl Expects {
    pub(in crate::tutor) fn how_to_answer(
        self,
        position: &Position,
        option_count: usize,
    ) -> Phrase {
        match self {
            Expects::Nothing => phrase!("answer-nothing"),
            Expects::Move => explain::how_to_type_move(position),
            Expects::Touch(square) => phrase!("touch-first", square = square),
            Expects::Squares => phrase!("answer-squares"),
            Expects::Option => phrase!("answer-option", count = option_count),
            Expects::Writing => phrase!("answer-writing"),
        }
    }
}
