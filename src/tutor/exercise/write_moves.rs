//! `write`: the learner writes down each move shown, and is told what differs from the standard form.

use super::answer::{Answer, Expects};
use super::interface::Exercise;
use crate::analysis::{Budget, OutOfBudget};
use crate::marks::{Animation, Marks};
use crate::notation::{Alphabet, MoveError, San, TypedMove, read_move, resolve};
use crate::phrase::Phrase;
use crate::rules::{Board, CastleSide, Game, Move, Role};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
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

    /// The verdict on the text, unless some reading of it is the usual form.
    fn correction(&self, mv: Move, text: &str, alphabet: Alphabet) -> Option<Verdict> {
        let position = self.game.position();
        let wanted = San::of(position, mv);
        let mut readings: Vec<TypedMove> = TypedMove::readings(text, alphabet).collect();
        // `bxc3` may be a pawn's move or a bishop's. The reading with the right piece is the one to correct.
        readings.sort_by_key(|typed| typed.san.role != wanted.role);
        let mut verdicts = Vec::new();
        for typed in &readings {
            verdicts.push(match error(&self.game, mv, typed) {
                Some(error) => Verdict::missed(MistakeKind::Notation, error),
                // It is no mistake, but the task is to learn the usual form, so it is asked again.
                None => Verdict::new(Ruling::Unclear, unusual_form(&wanted, &typed.san)?),
            });
        }
        if let Some(verdict) = verdicts.into_iter().next() {
            return Some(verdict);
        }
        Some(match read_move(&self.game, text, alphabet) {
            Err(MoveError::OtherAlphabet(_)) => {
                Verdict::missed(MistakeKind::Notation, phrase!("write-other-alphabet"))
            }
            _ => Verdict::new(Ruling::Unclear, phrase!("write-unreadable")),
        })
    }
}

/// The first thing that is wrong by the Laws, with the article that says so.
fn error(game: &Game, mv: Move, typed: &TypedMove) -> Option<Explanation> {
    let wanted = San::of(game.position(), mv);
    let got = typed.san;
    let piece = game.position().turn().piece(mv.role());
    let citing = |line: Phrase, article| Some(Explanation::from(line).citing(article));
    if got.castle != wanted.castle {
        return match wanted.castle {
            Some(wing) => citing(phrase!("write-castling", wing = wing), "C.13"),
            None => citing(phrase!("write-not-castling"), "C.13"),
        };
    }
    if got.role != wanted.role && wanted.role.is_none() {
        return citing(phrase!("write-pawn-no-letter"), "C.4");
    }
    if got.role != wanted.role {
        return citing(phrase!("write-letter", piece = piece), "C.2");
    }
    if typed.small_letter {
        return citing(phrase!("write-capital", piece = piece), "C.2");
    }
    if let Some(written) = got.to
        && written != mv.to()
    {
        return citing(
            phrase!("write-square", piece = piece, square = written),
            "C.8",
        );
    }
    if got.capture && !wanted.capture {
        return citing(phrase!("write-no-capture"), "C.9");
    }
    let has_wrong_origin = got.file.is_some_and(|file| file != mv.from().file())
        || got.rank.is_some_and(|rank| rank != mv.from().rank());
    if has_wrong_origin {
        return citing(
            phrase!("write-wrong-origin", piece = piece, square = mv.from()),
            "C.8",
        );
    }
    if mv.role() == Role::Pawn && wanted.capture && got.file.is_none() {
        return citing(phrase!("write-pawn-file"), "C.9.3");
    }
    if let Err(MoveError::Ambiguous(_)) = resolve(game, &got) {
        let line = if names_origin(&got) {
            origin_rule(&wanted)
        } else {
            phrase!("write-which-piece", piece = piece, to = mv.to())
        };
        return citing(line, "C.10");
    }
    if got.promotion != wanted.promotion {
        return match wanted.promotion {
            Some(role) => citing(phrase!("write-promotion", piece = role), "C.11"),
            None => citing(phrase!("write-no-promotion"), "C.11"),
        };
    }
    if typed.en_passant && !mv.is_en_passant() {
        return citing(phrase!("write-not-en-passant"), "C.9.3");
    }
    if sign(&got) != sign(&wanted) && (got.check || got.mate) {
        return citing(phrase!("write-sign", sign = sign(&wanted)), "C.13");
    }
    None
}

/// How a form that has no [`error`] differs from the usual one, if it does.
fn unusual_form(wanted: &San, got: &San) -> Option<Explanation> {
    let accepted = |usual: Phrase, article| {
        Some(
            Explanation::from(phrase!("write-accepted"))
                .then(usual)
                .citing(article),
        )
    };
    if (got.file, got.rank) != (wanted.file, wanted.rank) {
        let usual = if !names_origin(wanted) {
            phrase!("write-no-origin")
        } else if wanted.role.is_none() {
            phrase!("write-pawn-file")
        } else {
            origin_rule(wanted)
        };
        return if got.file.is_some() && got.rank.is_some() {
            accepted(usual, "C.8")
        } else if names_origin(wanted) {
            accepted(usual, "C.10")
        } else {
            // The Laws neither allow nor forbid a file or a rank that is not needed.
            Some(usual.into())
        };
    }
    if got.capture != wanted.capture {
        return accepted(phrase!("write-capture"), "C.9");
    }
    if sign(got) != sign(wanted) {
        return accepted(phrase!("write-sign", sign = sign(wanted)), "C.13");
    }
    None
}

fn names_origin(san: &San) -> bool {
    san.file.is_some() || san.rank.is_some()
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
        if let Some(correction) = self.correction(mv, text, *alphabet) {
            return Ok(correction);
        }
        let written = phrase!("write-right", move_text = San::of(self.game.position(), mv));
        self.game.push(self.to_write.remove(0));
        let ruling = if self.to_write.is_empty() {
            Ruling::Passed
        } else {
            Ruling::RightSoFar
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
        let words = explain::describe_move(position, mv).into();
        Ok(vec![
            phrase!("idea-write").into(),
            words,
            phrase!("hint-write", move_text = San::of(position, mv)).into(),
        ])
    }
}
