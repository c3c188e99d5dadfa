//! A card of the review schedule: a skill, or one rule that forbids a move.

use super::skill::Skill;
use crate::phrase::Phrase;
use crate::rules::Reason;
use crate::tutor::explain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Card {
    Skill(Skill),
    /// Made by [`Card::of_rule`].
    Rule(Reason),
}

/// The skill that a rule belongs to, and the lesson that teaches it.
const fn skill_and_lesson(reason: Reason) -> Option<(Skill, &'static str)> {
    use Reason::*;
    Some(match reason {
        // Naming an empty square is a slip of the hand, and no real position offers a king to take.
        NoPiece | CaptureKing => return None,
        NotYourTurn => (Skill::PieceMoves, "setup"),
        WrongShape | Blocked | OwnPiece => (Skill::PieceMoves, "rook"),
        KingIntoCheck => (Skill::PieceMoves, "check"),
        PawnDoubleStep | PawnBlocked | PawnNoCapture => (Skill::PieceMoves, "pawn"),
        CheckIgnored => (Skill::EscapeCheck, "escape-check"),
        DoubleCheck => (Skill::EscapeCheck, "double-check"),
        Pinned => (Skill::Pin, "pin"),
        CastleBlocked | CastleNoRook => (Skill::Castling, "castling"),
        CastleKingMoved | CastleRookMoved | CastleRightLost => (Skill::Castling, "castling-rights"),
        CastleOutOfCheck | CastleThroughCheck | CastleIntoCheck => {
            (Skill::Castling, "castling-and-check")
        }
        EnPassantExpired | EnPassantNoDoubleStep | EnPassantUnavailable | EnPassantExposesKing => {
            (Skill::EnPassant, "en-passant-limits")
        }
        PromotionMissing | PromotionChoice | PromotionEarly => (Skill::Promotion, "promotion"),
    })
}

impl Card {
    pub(crate) fn of_rule(reason: Reason) -> Option<Card> {
        skill_and_lesson(reason).map(|_| Card::Rule(reason))
    }

    /// Each skill, followed by its rules.
    pub(crate) fn all() -> impl Iterator<Item = Card> {
        Skill::ALL.iter().flat_map(|&skill| {
            let rules = Reason::ALL
                .iter()
                .filter_map(|&reason| Card::of_rule(reason));
            std::iter::once(Card::Skill(skill))
                .chain(rules.filter(move |card| card.skill() == skill))
        })
    }

    pub(crate) fn from_id(id: &str) -> Option<Card> {
        Skill::from_id(id)
            .map(Card::Skill)
            .or_else(|| Card::of_rule(Reason::from_id(id)?))
    }

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Card::Skill(skill) => skill.id(),
            Card::Rule(reason) => reason.id(),
        }
    }

    pub(crate) fn skill(self) -> Skill {
        match self {
            Card::Skill(skill) => skill,
            Card::Rule(reason) => {
                skill_and_lesson(reason).map_or(Skill::PieceMoves, |(skill, _)| skill)
            }
        }
    }

    /// The id of the lesson that teaches it.
    pub(crate) fn lesson(self) -> &'static str {
        if let Card::Rule(reason) = self
            && let Some((_, lesson)) = skill_and_lesson(reason)
        {
            return lesson;
        }
        self.skill().lesson()
    }

    pub(crate) fn label(self) -> Phrase {
        match self {
            Card::Skill(skill) => skill.label(),
            Card::Rule(reason) => explain::reason_label(reason),
        }
    }
}
