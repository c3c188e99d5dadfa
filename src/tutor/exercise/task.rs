//! What every kind of task has in common.

use crate::analysis::OutOfBudget;
use crate::marks::{Animation, Mark, Marks};
use crate::notation::{Alphabet, San};
use crate::phrase::{Phrase, Value};
use crate::rules::{Attempt, Board, Game, Illegal, Move, Position, Role, Square};
use crate::tutor::explain;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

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
            Answer::Move(Attempt::Castle(wing)) => San {
                castle: Some(*wing),
                ..San::default()
            }
            .write(Alphabet::English),
            Answer::Move(Attempt::Step {
                from,
                to,
                promotion,
            }) => {
                let letter =
                    promotion.map_or("", |role| ["♙", "n", "b", "r", "q", "♔"][role as usize]);
                format!("{from}{to}{letter}")
            }
            Answer::Move(Attempt::Absent(_)) => String::new(),
            Answer::Square(square) => square.to_string(),
            Answer::Option(index) => (index + 1).to_string(),
            Answer::Writing(text, _) => text.clone(),
            Answer::Claim => "claim".into(),
        }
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

pub(in crate::tutor) trait Exercise {
    fn game(&self) -> &Game;
    fn expects(&self) -> Expects;
    /// The goal line or the question.
    fn goal(&self) -> Vec<Phrase>;
    /// An answer of another kind than [`Exercise::expects`] names is [`Ruling::Unclear`].
    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget>;
    /// The next answer on the shortest way to a pass.
    fn solve(&self) -> Result<Option<Answer>, OutOfBudget>;
    /// From the idea to the answer itself.
    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget>;

    fn board(&self) -> Board {
        *self.game().position().board()
    }

    /// What belongs to the task and stays on the board: stars, squares found, the move in question.
    fn marks(&self) -> Marks {
        Marks::default()
    }

    fn options(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// Ways to write the move, one of them right, for a learner who cannot type.
    fn spellings(&self) -> Vec<San> {
        Vec::new()
    }

    /// Moves to watch after the step's own, before answering.
    fn opening(&self) -> Animation {
        Animation::default()
    }

    /// Every first move that passes.
    fn solutions(&self) -> Result<Vec<Move>, OutOfBudget> {
        Ok(Vec::new())
    }

    /// The verdict when the task has no use for this kind of answer.
    fn not_an_answer(&self) -> Result<Verdict, OutOfBudget> {
        Ok(Verdict::new(
            Ruling::Unclear,
            how_to_answer(self.expects(), self.options().len()),
        ))
    }
}

pub(in crate::tutor) fn how_to_answer(expects: Expects, options: usize) -> Phrase {
    match expects {
        Expects::Nothing => phrase!("answer-nothing"),
        Expects::Move => phrase!("answer-move"),
        Expects::Touch(square) => phrase!("touch-first", square = square),
        Expects::Squares => phrase!("answer-squares"),
        Expects::Option => phrase!("answer-option", count = options),
        Expects::Writing => phrase!("answer-writing"),
    }
}

pub(super) fn refusal(illegal: &Illegal) -> Verdict {
    Verdict::new(Ruling::Illegal, explain::illegal(illegal)).because(illegal.reason().id())
}

/// The last two rungs of a ladder of hints: the piece, then the move.
pub(super) fn piece_then_move(position: &Position, attempt: Attempt) -> Vec<Explanation> {
    let asked = explain::requested(position, attempt);
    let mut hints = Vec::new();
    if let Some(from) = asked.marks.arrows.first().map(|arrow| arrow.from) {
        let piece = position
            .piece_at(from)
            .unwrap_or(position.turn().piece(Role::King));
        hints.push(Explanation::new(
            phrase!("hint-piece", piece = piece, square = from),
            Marks::default().with(Mark::Note, [from]),
        ));
    }
    // A new piece is named in the learner's own letters.
    let typed = match attempt {
        Attempt::Step {
            from,
            to,
            promotion,
        } => San {
            file: Some(from.file()),
            rank: Some(from.rank()),
            to: Some(to),
            promotion,
            ..San::default()
        }
        .into(),
        _ => Value::from(Answer::Move(attempt).line()),
    };
    let line = phrase!(
        "hint-move",
        words = explain::request(position, attempt),
        typed = typed
    );
    hints.push(Explanation::new(line, asked.marks));
    hints
}
