//! A drill that has been decided on but not made yet.

use fastrand::Rng;

use super::generator::Generator;
use super::recipe::{Recipe, RecipeKind};
use super::{
    basics, castling, draws, en_passant, escape_check, mates, notation, promotion, tactics,
    threats, touch,
};
use crate::lesson::{DrillForm, Step};
use crate::rules::Color;
use crate::tutor::cards::{Card, Skill};

/// Levels count from 1, and each puts two more pieces on the board.
pub(crate) const LEVELS: u8 = 10;

pub(super) const fn recipes(skill: Skill) -> &'static [Recipe] {
    match skill {
        Skill::Castling => castling::RECIPES,
        Skill::EnPassant => en_passant::RECIPES,
        Skill::Promotion => promotion::RECIPES,
        Skill::Coordinates => basics::COORDINATES,
        Skill::PieceMoves => basics::PIECE_MOVES,
        Skill::Captures => basics::CAPTURES,
        Skill::EscapeCheck => escape_check::RECIPES,
        Skill::MateOrStalemate => mates::STATES,
        Skill::MateInOne => mates::IN_ONE,
        Skill::MateInTwo => mates::IN_TWO,
        Skill::Fork => tactics::FORKS,
        Skill::Pin => tactics::PINS,
        Skill::Skewer => tactics::SKEWERS,
        Skill::DiscoveredCheck => tactics::DISCOVERIES,
        Skill::Threats => threats::RECIPES,
        Skill::Draws => draws::RECIPES,
        Skill::Notation => notation::RECIPES,
        Skill::TouchMove => touch::RECIPES,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Drill {
    /// Its id is the skill's.
    pub(crate) step: Step,
    /// The rule that it turns on, or else its skill. A puzzle of no particular skill has none.
    pub(crate) card: Option<Card>,
    /// The lesson to read again after a mistake.
    pub(crate) lesson: Option<&'static str>,
}

impl Drill {
    /// Whether the answer may depend on moves that the board no longer shows.
    pub(crate) fn depends_on_history(&self) -> bool {
        let skills = [Skill::Castling, Skill::EnPassant, Skill::Draws];
        self.step.shown > 0 && skills.iter().any(|skill| skill.id() == self.step.id)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DrillSpec {
    pub(super) skill: Skill,
    pub(super) recipe: &'static Recipe,
    pub(super) level: u8,
    pub(super) side: Color,
    pub(super) seed: u64,
    /// Whether a tactic's goal says which tactic it is.
    pub(super) names_motif: bool,
}

impl DrillSpec {
    /// The same spec always gives the same drill.
    pub(crate) fn make(self) -> Drill {
        let piece_count = 6 + 2 * usize::from(self.level.clamp(1, LEVELS));
        let rule_to_break = if let RecipeKind::Forbidden(reason) = self.recipe.kind {
            Some(reason)
        } else {
            None
        };
        let mut generator = Generator {
            rng: Rng::with_seed(self.seed),
            us: self.side,
            piece_count,
            rule_to_break,
        };
        let mut step = loop {
            // A failed try may have changed the count.
            generator.piece_count = piece_count;
            if let Some(step) = (self.recipe.make)(&mut generator) {
                break step;
            }
        };
        if step.drill_form == DrillForm::ToPayoff && !self.names_motif {
            step.drill_form = DrillForm::UnnamedToPayoff;
        }
        let card = rule_to_break.map_or(Card::Skill(self.skill), Card::Rule);
        Drill {
            step: Step {
                id: self.skill.id().into(),
                ..step
            },
            card: Some(card),
            lesson: Some(self.recipe.lesson),
        }
    }
}
