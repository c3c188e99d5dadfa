//! `squares`: the learner picks every square that fits.

use super::task::{Answer, Exercise, Expects};
use crate::analysis::OutOfBudget;
use crate::lesson::Pick;
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, Square, SquareSet};
use crate::tutor::picks;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct Picking {
    game: Game,
    pick: Pick,
    wanted: SquareSet,
    found: SquareSet,
}

impl Picking {
    pub(super) fn new(game: Game, pick: Pick) -> Picking {
        Picking {
            wanted: picks::squares(&game, pick),
            game,
            pick,
            found: SquareSet::EMPTY,
        }
    }

    fn left(&self) -> SquareSet {
        self.wanted & !self.found
    }
}

/// Hints that close in on one square: its file, then the square itself.
pub(super) fn file_then_square(square: Square) -> Vec<Explanation> {
    let noting = |squares: SquareSet| Marks::default().with(Mark::Note, squares);
    vec![
        Explanation::new(
            phrase!("hint-file", file = square.file_letter()),
            noting(SquareSet::file(square.file())),
        ),
        Explanation::new(
            phrase!("hint-square", square = square),
            noting(SquareSet::of(square)),
        ),
    ]
}

impl Exercise for Picking {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Squares
    }

    fn goal(&self) -> Vec<Phrase> {
        let tally = phrase!(
            "pick-tally",
            found = self.found.len(),
            total = self.wanted.len()
        );
        [picks::question(self.game.position(), self.pick)]
            .into_iter()
            .chain(self.wanted.has_several().then_some(tally))
            .collect()
    }

    fn marks(&self) -> Marks {
        Marks::default()
            .with(Mark::Found, self.found)
            .with(Mark::Selected, picks::subject(self.pick))
    }

    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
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
        Ok(match self.left().len() {
            0 => Verdict::new(Ruling::Passed, Explanation::default()),
            left => Verdict::new(Ruling::Onward, phrase!("pick-more", left = left)),
        })
    }

    fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.left().first().map(Answer::Square))
    }

    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget> {
        let mut hints = self
            .left()
            .first()
            .map(file_then_square)
            .unwrap_or_default();
        if let Pick::Captures(from) | Pick::Attacks(from) = self.pick {
            hints.splice(
                ..0,
                self.game
                    .position()
                    .piece_at(from)
                    .map(|piece| phrase!("how-it-attacks", piece = piece).into()),
            );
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
