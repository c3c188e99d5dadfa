//! `write`: the learner writes down each move shown, and is told what differs from the standard form.

use super::answer::{Answer, Expects};
use super::interface::Exercise;
use crate::analysis::{Budget, OutOfBudget};
use crate::marks::{Animation, Marks};
use crate::notation::{Alphabet, MoveError, San, Typed, read_move};
use crate::phrase::Phrase;
use crate::rules::{Board, CastleSide, Game, Move, Position, Role};
use crate::tutor::explain;
use crate::tutor::mistake::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct WriteMoves {
    /// Holds the moves already written, so the scoresheet never gives the answer away.
    game: Game,
    /// The move to write now comes first.
    to_write: Vec<Move>,
}

impl WriteMoves {
    pub(super) fn new(game: Game, to_write: Vec<Move>) -> WriteMoves {
        WriteMoves { game, to_write }
    }

    /// What is wrong with the text, unless some reading of it is the standard form.
    fn fault(&self, mv: Move, text: &str, alphabet: Alphabet) -> Option<Verdict> {
        let position = self.game.position();
        let wanted = San::of(position, mv);
        let mut readings: Vec<Typed> = Typed::readings(text, alphabet).collect();
        // `bxc3` may be a pawn's move or a bishop's. The reading with the right piece is the one to correct.
        readings.sort_by_key(|typed| typed.san.role != wanted.role);
        let mut differences = Vec::new();
        for typed in &readings {
            // A reading with no difference makes the answer right.
            differences.push(difference(position, mv, typed)?);
        }
        if let Some((line, article)) = differences.into_iter().next() {
            return Some(Verdict::missed(
                MistakeKind::Notation,
                Explanation::from(line).citing(article),
            ));
        }
        Some(match read_move(&self.game, text, alphabet) {
            Err(MoveError::OtherAlphabet(_)) => {
                Verdict::missed(MistakeKind::Notation, phrase!("write-other-alphabet"))
            }
            _ => Verdict::new(Ruling::Unclear, phrase!("write-unreadable")),
        })
    }
}

/// The first thing that is wrong with the written form, and the article that says so.
fn difference(position: &Position, mv: Move, typed: &Typed) -> Option<(Phrase, &'static str)> {
    let wanted = San::of(position, mv);
    let got = typed.san;
    let piece = position.turn().piece(mv.role());
    let names_origin = |san: &San| san.file.is_some() || san.rank.is_some();
    Some(if got.castle != wanted.castle {
        (
            wanted.castle.map_or(phrase!("write-not-castling"), |wing| {
                phrase!("write-castling", wing = wing)
            }),
            "C.13",
        )
    } else if got.role != wanted.role && wanted.role.is_none() {
        (phrase!("write-pawn-no-letter"), "C.4")
    } else if got.role != wanted.role {
        (phrase!("write-letter", piece = piece), "C.2")
    } else if typed.small_letter {
        (phrase!("write-capital", piece = piece), "C.2")
    } else if let Some(written) = got.to.filter(|&to| to != mv.to()) {
        (
            phrase!("write-square", piece = piece, square = written),
            "C.8",
        )
    } else if got.capture != wanted.capture {
        (
            if wanted.capture {
                phrase!("write-capture")
            } else {
                phrase!("write-no-capture")
            },
            "C.9",
        )
    } else if (got.file, got.rank) != (wanted.file, wanted.rank) {
        match (names_origin(&wanted), names_origin(&got)) {
            (false, _) => (phrase!("write-no-origin"), "C.8"),
            _ if mv.role() == Role::Pawn => (phrase!("write-pawn-file"), "C.9.3"),
            (true, false) => (
                phrase!("write-which-piece", piece = piece, to = mv.to()),
                "C.10",
            ),
            (true, true) => (origin_rule(&wanted), "C.10"),
        }
    } else if got.promotion != wanted.promotion {
        (
            wanted
                .promotion
                .map_or(phrase!("write-no-promotion"), |role| {
                    phrase!("write-promotion", piece = role)
                }),
            "C.11",
        )
    } else if typed.en_passant && !mv.is_en_passant() {
        (phrase!("write-not-en-passant"), "C.9.3")
    } else if (got.check, got.mate) != (wanted.check, wanted.mate) {
        (phrase!("write-sign", sign = sign(&wanted)), "C.13")
    } else {
        return None;
    })
}

fn sign(san: &San) -> &'static str {
    match (san.mate, san.check) {
        (true, _) => "mate",
        (false, true) => "check",
        (false, false) => "none",
    }
}

fn origin_rule(wanted: &San) -> Phrase {
    match (wanted.file, wanted.rank) {
        (Some(_), Some(_)) => phrase!("write-origin-both"),
        (None, Some(_)) => phrase!("write-origin-rank"),
        _ => phrase!("write-origin-file"),
    }
}

impl Exercise for WriteMoves {
    fn game(&self) -> &Game {
        &self.game
    }

    fn board(&self) -> Board {
        self.opening()
            .last_board()
            .unwrap_or(*self.game.position().board())
    }

    fn expects(&self) -> Expects {
        Expects::Writing
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![phrase!("goal-write", side = self.game.position().turn())]
    }

    fn marks(&self) -> Marks {
        self.to_write.first().map_or_else(Marks::default, |mv| {
            Marks::default().path(mv.from(), mv.to())
        })
    }

    fn spellings(&self) -> Vec<San> {
        let Some(&mv) = self.to_write.first() else {
            return Vec::new();
        };
        let right = San::of(self.game.position(), mv);
        let other_body = match right.castle {
            Some(wing) => San {
                castle: CastleSide::ALL.into_iter().find(|&other| other != wing),
                ..right
            },
            None if right.file.is_some() || right.rank.is_some() => San {
                file: None,
                rank: None,
                ..right
            },
            None => San {
                capture: !right.capture,
                ..right
            },
        };
        let other_sign = |san: San| San {
            check: !san.check,
            mate: false,
            ..san
        };
        let mut spellings = vec![right, other_body, other_sign(right), other_sign(other_body)];
        // The order varies with the move, so that the right form is not always in one place.
        spellings.rotate_left((mv.from().index() + 3 * mv.to().index()) % 7 % 4);
        spellings
    }

    fn opening(&self) -> Animation {
        Animation::of(
            self.game.position(),
            &self.to_write[..self.to_write.len().min(1)],
        )
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let (Answer::Writing(text, alphabet), Some(&mv)) = (answer, self.to_write.first()) else {
            return self.not_an_answer();
        };
        if let Some(fault) = self.fault(mv, text, *alphabet) {
            return Ok(fault);
        }
        let written = phrase!("write-right", move_text = San::of(self.game.position(), mv));
        self.game.push(self.to_write.remove(0));
        let ruling = if self.to_write.is_empty() {
            Ruling::Passed
        } else {
            Ruling::Onward
        };
        Ok(Verdict::new(
            ruling,
            Explanation {
                animation: self.opening(),
                ..written.into()
            },
        ))
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        let written = |&mv: &Move| San::of(self.game.position(), mv).write(Alphabet::Figurine);
        Ok(self
            .to_write
            .first()
            .map(|mv| Answer::Writing(written(mv), Alphabet::Figurine)))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let (position, Some(&mv)) = (self.game.position(), self.to_write.first()) else {
            return Ok(Vec::new());
        };
        let words = explain::described(position, mv).into();
        Ok(vec![
            phrase!("idea-write").into(),
            words,
            phrase!("hint-write", move_text = San::of(position, mv)).into(),
        ])
    }
}
