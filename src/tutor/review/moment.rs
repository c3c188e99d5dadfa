//! A mistake as a task: find a better move than the one that was played.

use super::reviewed_move::{ReviewedMove, opinion_of};
use crate::analysis::mistake::MistakeEffect;
use crate::analysis::tactic::Motif;
use crate::analysis::{PAWN, is_decisive};
use crate::marks::{Mark, Marks};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{Move, Position};
use crate::tutor::cards::{Card, Skill};
use crate::tutor::coach::{self, Finding, Opinion};
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::Explanation;

#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub(crate) before: Position,
    pub(crate) played: Move,
    pub(crate) finding: Finding,
    pub(super) played_score: i32,
    pub(super) best_score: i32,
}

/// What the coach makes of another move in the same position.
#[derive(Clone, Debug)]
pub(crate) enum TryVerdict {
    Good,
    /// It avoids the loss, though another move would even have won something.
    Safe,
    Wrong(Box<Explanation>),
}

impl Moment {
    /// None if the coach finds nothing wrong with the move.
    pub(crate) fn find(before: &Position, played: Move) -> Option<Moment> {
        Moment::new(before, played, opinion_of(before, played))
    }

    pub(super) fn of(reviewed: &ReviewedMove) -> Option<Moment> {
        Moment::new(&reviewed.before, reviewed.mv, reviewed.opinion.clone())
    }

    fn new(before: &Position, played: Move, opinion: Opinion) -> Option<Moment> {
        Some(Moment {
            before: *before,
            played,
            finding: opinion.finding?,
            played_score: opinion.played,
            best_score: opinion.best,
        })
    }

    pub(crate) fn motif(&self) -> Option<Motif> {
        self.finding.motifs.first().copied()
    }

    pub(crate) fn is_missed_win(&self) -> bool {
        self.finding.mistake.effect == MistakeEffect::Misses
    }

    /// The search that found the mistake judges the try, so any good move passes.
    pub(crate) fn judge(&self, mv: Move) -> TryVerdict {
        let wrong = |line: Phrase| {
            let why = Explanation::from(line).shown_then_taken_back(&self.before, &[mv]);
            TryVerdict::Wrong(Box::new(why))
        };
        if mv == self.finding.mistake.better {
            return TryVerdict::Good;
        }
        if mv == self.played {
            return wrong(phrase!("review-same-move"));
        }
        let opinion = opinion_of(&self.before, mv);
        let is_improvement = opinion.played > self.played_score + PAWN / 2;
        let is_mated = opinion.played < 0 && is_decisive(opinion.played);
        match opinion.finding {
            Some(finding) if finding.mistake.effect == MistakeEffect::Allows => {
                TryVerdict::Wrong(Box::new(finding.explanation))
            }
            _ if !is_improvement || is_mated => wrong(phrase!("review-no-better")),
            None => TryVerdict::Good,
            // To tell what this move misses would give the answer away.
            Some(_) if self.is_missed_win() => wrong(phrase!("puzzle-stronger")),
            Some(_) => TryVerdict::Safe,
        }
    }

    /// What went wrong, with its line played out.
    pub(crate) fn explanation(&self) -> Explanation {
        let played = phrase!(
            "review-instead",
            played = San::of(&self.before, self.played)
        );
        let told = Explanation::from(played).then(self.finding.explanation.clone());
        if self.is_missed_win() {
            return told;
        }
        let better = San::of(&self.before, self.finding.mistake.better);
        told.then(phrase!("review-would-do", better = better))
    }

    /// The idea, then the piece, then the move.
    pub(crate) fn hints(&self) -> Vec<Explanation> {
        let mut hints = vec![self.idea()];
        hints.extend(coach::piece_then_move(
            &self.before,
            self.finding.mistake.better,
        ));
        hints
    }

    fn idea(&self) -> Explanation {
        let mistake = &self.finding.mistake;
        if self.is_missed_win() {
            return coach::motif_idea(self.motif(), mistake.mate).into();
        }
        let Some(reply) = mistake.line.first() else {
            return phrase!("review-idea-stalemate").into();
        };
        let line = phrase!(
            "review-idea-danger",
            piece = reply.role(),
            square = reply.from()
        );
        Explanation::new(line, Marks::default().with(Mark::Culprit, [reply.from()]))
    }

    /// The card of the review schedule that the mistake counts against.
    pub(crate) fn card(&self) -> Card {
        Card::Skill(match (self.motif(), self.finding.mistake.mate) {
            (_, Some(1)) => Skill::MateInOne,
            (_, Some(_)) => Skill::MateInTwo,
            (Some(Motif::Mate | Motif::BackRankMate), None) => Skill::MateInOne,
            (Some(Motif::Stalemate), None) => Skill::MateOrStalemate,
            (Some(Motif::Fork), None) => Skill::Fork,
            (Some(Motif::Pin), None) => Skill::Pin,
            (Some(Motif::Skewer), None) => Skill::Skewer,
            (Some(Motif::DiscoveredAttack), None) => Skill::DiscoveredCheck,
            (Some(Motif::Promotion), None) => Skill::Promotion,
            (Some(Motif::HangingPiece | Motif::BadTrade), None)
            | (Some(Motif::RemoveDefender | Motif::TrappedPiece) | None, None) => Skill::Captures,
        })
    }

    /// What the teacher's report calls it.
    pub(crate) fn reason(&self) -> MistakeKind {
        match self.motif() {
            Some(Motif::Mate | Motif::BackRankMate) => MistakeKind::MissedMate,
            Some(Motif::Stalemate) => MistakeKind::GaveStalemate,
            Some(Motif::Fork) => MistakeKind::MissedFork,
            Some(Motif::Pin) => MistakeKind::MissedPin,
            Some(Motif::Skewer) => MistakeKind::MissedSkewer,
            _ => MistakeKind::MissedMaterial,
        }
    }
}
