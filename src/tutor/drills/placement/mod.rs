//! The placement test: which question to ask next, and which lessons the answers call for.
//!
//! Each area has a chance of being a gap, which every answer updates by Bayes' rule. Every area is
//! asked about once, then a miss is checked, and the questions that are left go where
//! the doubt is greatest.

use fastrand::Rng;

use super::recipe::Recipe;
use super::spec::DrillSpec;
use super::{basics, castling, en_passant, escape_check, mates, promotion};
use crate::rules::Color;
use crate::tutor::cards::Skill;

pub(crate) const MOST_QUESTIONS: usize = 15;
/// The test speaks for the course up to this lesson.
pub(crate) const LAST_LESSON_TESTED: &str = "underpromotion";
const LEVEL: u8 = 2;

/// The chance of a wrong answer from a learner who knows the rule.
const SLIP: f64 = 0.05;
/// An area whose chance of being a gap lies outside these bounds needs no more questions.
const SURELY_KNOWN: f64 = 0.04;
const SURELY_A_GAP: f64 = 0.95;
/// It is less than a half, because a needless lesson costs less than a rule left unlearned.
const WORTH_A_LESSON: f64 = 0.3;

struct Question {
    skill: Skill,
    recipe: &'static Recipe,
    /// The chance of a right answer from a learner who does not know the rule.
    guess: f64,
}

const YES_OR_NO: f64 = 0.5;
const ONE_OF_FOUR: f64 = 0.25;
/// "No", and then the right one of three reasons.
const NO_AND_WHY: f64 = 0.17;
const ON_THE_BOARD: f64 = 0.1;
/// A move that few would think of without knowing the rule.
const ODD_MOVE: f64 = 0.05;

const fn question(skill: Skill, recipe: &'static Recipe, guess: f64) -> Question {
    Question {
        skill,
        recipe,
        guess,
    }
}

/// A part of the rules that is known or not known as a whole.
pub(super) struct Area {
    /// What a learner with this gap should take.
    pub(super) lessons: &'static [&'static str],
    /// The chance of this gap in a casual player, before any answer. It is an estimate.
    prior: f64,
    /// Asked in turn, and then from the first again in new positions.
    questions: &'static [Question],
}

/// Indexes into [`AREAS`].
const PIECES: usize = 0;
const EN_PASSANT: usize = 5;
const EN_PASSANT_LIMITS: usize = 6;

pub(super) const AREAS: [Area; 8] = [
    Area {
        lessons: &["knight", "pawn"],
        prior: 0.2,
        questions: &[
            question(Skill::PieceMoves, &basics::PAWN_REACH, ON_THE_BOARD),
            question(Skill::PieceMoves, &basics::KNIGHT_REACH, ON_THE_BOARD),
        ],
    },
    Area {
        lessons: &["escape-check"],
        prior: 0.4,
        questions: &[
            question(
                Skill::EscapeCheck,
                &escape_check::ONLY_WAY_OUT,
                ON_THE_BOARD,
            ),
            question(Skill::EscapeCheck, &escape_check::BLOCK, ON_THE_BOARD),
        ],
    },
    Area {
        lessons: &["stalemate"],
        prior: 0.4,
        questions: &[
            question(Skill::MateOrStalemate, &mates::STALEMATE, ONE_OF_FOUR),
            question(Skill::MateInOne, &mates::MATE_NOT_STALEMATE, ON_THE_BOARD),
        ],
    },
    Area {
        lessons: &["castling-rights"],
        prior: 0.4,
        questions: &[
            question(Skill::Castling, &castling::KING_MOVED, NO_AND_WHY),
            question(Skill::Castling, &castling::ROOK_MOVED, NO_AND_WHY),
            question(Skill::Castling, &castling::OTHER_ROOK_MOVED, YES_OR_NO),
        ],
    },
    Area {
        lessons: &["castling-and-check"],
        prior: 0.5,
        questions: &[
            question(Skill::Castling, &castling::THROUGH_CHECK, NO_AND_WHY),
            question(Skill::Castling, &castling::ROOK_ATTACKED, YES_OR_NO),
            question(Skill::Castling, &castling::OUT_OF_CHECK, NO_AND_WHY),
        ],
    },
    Area {
        lessons: &["en-passant", "en-passant-limits"],
        prior: 0.4,
        questions: &[question(Skill::EnPassant, &en_passant::TAKE, ODD_MOVE)],
    },
    Area {
        lessons: &["en-passant-limits"],
        prior: 0.5,
        questions: &[
            question(Skill::EnPassant, &en_passant::EXPIRED, NO_AND_WHY),
            question(Skill::EnPassant, &en_passant::ONE_STEP, NO_AND_WHY),
        ],
    },
    Area {
        lessons: &["promotion", "underpromotion"],
        prior: 0.4,
        questions: &[
            question(Skill::Promotion, &promotion::KNIGHT_CHECK, ON_THE_BOARD),
            question(Skill::Promotion, &promotion::SECOND_QUEEN, YES_OR_NO),
        ],
    },
];

/// What the answers so far say about one area.
#[derive(Clone, Copy)]
struct Belief {
    chance_of_gap: f64,
    asked: usize,
}

pub(crate) struct PlacementTest {
    seed: u64,
    beliefs: [Belief; AREAS.len()],
}

impl PlacementTest {
    pub(crate) fn new(seed: u64) -> PlacementTest {
        PlacementTest {
            seed,
            beliefs: AREAS.map(|area| Belief {
                chance_of_gap: area.prior,
                asked: 0,
            }),
        }
    }

    /// The questions for a learner who gets every one right.
    pub(crate) fn without_a_miss(seed: u64) -> Vec<DrillSpec> {
        let mut test = PlacementTest::new(seed);
        let mut specs = Vec::new();
        while let Some(spec) = test.question() {
            specs.push(spec);
            test.answer(true);
        }
        specs
    }

    fn asked(&self) -> usize {
        self.beliefs.iter().map(|belief| belief.asked).sum()
    }

    fn is_gap(&self, area: usize) -> bool {
        self.beliefs[area].chance_of_gap >= WORTH_A_LESSON
    }

    /// Whether the learner does not know how the pieces move, and so needs the whole course.
    pub(crate) fn is_beginner(&self) -> bool {
        self.beliefs[PIECES].chance_of_gap >= SURELY_A_GAP
    }

    /// The area of the next question. None when the test is over.
    pub(super) fn area(&self) -> Option<usize> {
        if self.asked() == MOST_QUESTIONS || self.is_beginner() {
            return None;
        }
        // Nothing else is worth asking while the moves of the pieces are in doubt.
        if self.is_gap(PIECES) {
            return Some(PIECES);
        }
        let mut open = Vec::new();
        for (area, belief) in self.beliefs.iter().enumerate() {
            let is_premature = area == EN_PASSANT_LIMITS && self.is_gap(EN_PASSANT);
            if !is_premature && (SURELY_KNOWN..SURELY_A_GAP).contains(&belief.chance_of_gap) {
                open.push(area);
            }
        }
        if let Some(&area) = open.iter().find(|&&area| self.beliefs[area].asked == 0) {
            return Some(area);
        }
        // A miss may have been a slip, and that is settled before anything else is asked again.
        if let Some(&area) = open.iter().find(|&&area| self.is_gap(area)) {
            return Some(area);
        }
        let doubt = |area: usize| {
            let chance = self.beliefs[area].chance_of_gap;
            chance * (1.0 - chance)
        };
        open.into_iter()
            .max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))
    }

    fn next_in(&self, area: usize) -> &'static Question {
        let questions = AREAS[area].questions;
        &questions[self.beliefs[area].asked % questions.len()]
    }

    /// The question to answer now. None when the test is over.
    pub(crate) fn question(&self) -> Option<DrillSpec> {
        let question = self.next_in(self.area()?);
        let seeds = &mut Rng::with_seed(self.seed);
        Some(DrillSpec {
            skill: question.skill,
            recipe: question.recipe,
            level: LEVEL,
            // The board is not turned round, since that is not what is being tested.
            side: Color::White,
            seed: std::iter::repeat_with(|| seeds.u64(..)).nth(self.asked())?,
            names_motif: true,
        })
    }

    pub(crate) fn answer(&mut self, is_right: bool) {
        let Some(area) = self.area() else {
            return;
        };
        let guess = self.next_in(area).guess;
        let belief = &mut self.beliefs[area];
        let with_gap = belief.chance_of_gap * if is_right { guess } else { 1.0 - guess };
        let without = (1.0 - belief.chance_of_gap) * if is_right { 1.0 - SLIP } else { SLIP };
        belief.chance_of_gap = with_gap / (with_gap + without);
        belief.asked += 1;
    }

    /// The lessons for the gaps that were found, the most basic first.
    pub(crate) fn lessons(&self) -> Vec<&'static str> {
        let mut lessons = Vec::new();
        for (index, area) in AREAS.iter().enumerate() {
            if self.is_gap(index) {
                lessons.extend(area.lessons);
            }
        }
        lessons.dedup();
        lessons
    }
}

#[cfg(test)]
mod tests;
