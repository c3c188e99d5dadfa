//! `squares`: the learner picks every square that fits.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::Exercise;
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::Pick;
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, SquareSet};
use crate::tutor::picks;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct PickSquares {
    game: Game,
    pick: Pick,
    wanted: SquareSet,
    found: SquareSet,
}

impl PickSquares {
    pub(super) fn new(game: Game, pick: Pick) -> PickSquares {
        PickSquares {
            wanted: picks::squares(&game, pick),
            game,
            pick,
            found: SquareSet::EMPTY,
        }
    }

    fn left(&self) -> SquareSet {
        self.wanted & !self.found
    }

    /// The ends of a file, a rank or a diagonal, which stand for all of it. None if the goal line
    /// has named them, since picking those would show nothing.
    fn line_ends(&self) -> Option<SquareSet> {
        let ends = SquareSet::of(self.wanted.first()?).with(self.wanted.iter().last()?);
        match self.pick {
            Pick::File(_) | Pick::Rank(_) => Some(ends),
            Pick::Diagonal(one, other) if ends != SquareSet::of(one).with(other) => Some(ends),
            _ => None,
        }
    }
}

impl Exercise for PickSquares {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Squares
    }

    fn goal(&self) -> Vec<Phrase> {
        let mut lines = vec![picks::question(self.game.position(), self.pick)];
        if self.line_ends().is_some() {
            lines.push(phrase!("pick-line-ends"));
        } else if self.wanted.has_several() {
            lines.push(phrase!(
                "pick-tally",
                found = self.found.len(),
                total = self.wanted.len()
            ));
        }
        lines
    }

    fn marks(&self) -> Marks {
        Marks::default()
            .with(Mark::Found, self.found)
            .with(Mark::Selected, picks::subject(self.pick))
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Square(square) = answer else {
            return self.not_an_answer();
        };
        if picks::subject(self.pick) == Some(square) {
            return Ok(Verdict::new(
                Ruling::Unclear,
                phrase!("pick-subject", square = square),
            ));
        }
        if !self.wanted.contains(square) {
            return Ok(picks::refuse(&self.game, self.pick, square));
        }
        self.found = self.found.with(square);
        if let Some(ends) = self.line_ends() {
            if !(ends & self.left()).is_empty() {
                let more = phrase!("pick-line-other-end");
                return Ok(Verdict::new(Ruling::RightSoFar, more));
            }
            self.found = self.wanted;
        }
        Ok(match self.left().len() {
            0 => Verdict::new(Ruling::Passed, Explanation::default()),
            left => Verdict::new(Ruling::RightSoFar, phrase!("pick-more", left = left)),
        })
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.left().first().map(Answer::Square))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let mut hints = Vec::new();
        if let Pick::Captures(from) | Pick::Attacks(from) = self.pick
            && let Some(piece) = self.game.position().piece_at(from)
        {
            hints.push(phrase!("how-it-attacks", piece = piece).into());
        }
        if let Some(square) = self.left().first() {
            hints.extend(hints::file_then_square(square));
        }
        if self.left().has_several() {
            hints.push(Explanation::new(
                phrase!("hint-squares", squares = self.left()),
                Marks::default().with(Mark::Note, self.left()),
            ));
        }
        Ok(hints)
    }
}
