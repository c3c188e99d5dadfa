//! Tells a winning line to a beginner: the move that matters, its motif, and what it wins.
//!
//! Lessons, drills, the coach and the review share these sentences. A move that loses something is
//! told by the opponent's winning line.

pub(super) mod frames;
mod pieces;
mod result;
mod sentences;
mod tally;

use crate::analysis::line;
use crate::analysis::tactic::{self, Motif, Pattern, Tactic};
use crate::marks::{Mark, Marks};
use crate::rules::{Board, Color, Move, Position};
use crate::tutor::verdict::Explanation;

/// Which side of the line the learner is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewpoint {
    /// "That lets the knight ..."
    Loser,
    /// "Your knight could ..."
    Winner,
}

/// A line by which the side to move wins material or mates. All its moves are only supposed.
pub(crate) struct WinningLine<'a> {
    start: &'a Position,
    moves: &'a [Move],
    /// The board against which the gains are counted.
    counted_from: &'a Board,
    viewpoint: Viewpoint,
    tactics: Vec<Tactic>,
}

impl<'a> WinningLine<'a> {
    pub(crate) fn new(
        start: &'a Position,
        moves: &'a [Move],
        counted_from: &'a Board,
        viewpoint: Viewpoint,
    ) -> WinningLine<'a> {
        WinningLine {
            start,
            moves,
            counted_from,
            viewpoint,
            tactics: tactic::find(start, moves),
        }
    }

    /// At most three, the chief one first.
    pub(crate) fn motifs(&self) -> Vec<Motif> {
        self.tactics.iter().map(Tactic::motif).collect()
    }

    /// The words, with the line played from its start and taken back.
    pub(crate) fn explain(&self) -> Explanation {
        let Some(last) = self.moves.last() else {
            return Explanation::default();
        };
        let told = self.told_tactics();
        let mut lines = self.tactic_sentences(&told);
        lines.extend(self.result_sentences(told.first()));

        let mark = match self.viewpoint {
            Viewpoint::Loser => Mark::Culprit,
            Viewpoint::Winner => Mark::Found,
        };
        let at_the_end = Explanation {
            marks: Marks::default().with(mark, [last.to()]),
            ..lines.into()
        };
        let mut explanation = at_the_end.shown_then_taken_back(self.start, self.moves);
        // These marks stay on the real board. The loser's defence is only an example, so it gets
        // no arrow.
        explanation.marks = Marks::default().path(self.moves[0].from(), self.moves[0].to());
        // The pieces of a later tactic no longer stand where the learner sees them.
        for tactic in told.iter().filter(|tactic| tactic.ply == 0) {
            explanation.marks = explanation.marks.and(&self.marks_of(tactic));
        }
        explanation
    }

    /// The chief tactic, or a fork and the pin that makes it possible. More would be too much.
    fn told_tactics(&self) -> Vec<Tactic> {
        match self.tactics[..] {
            [pin, fork, ..]
                if pin.motif() == Motif::Pin
                    && fork.motif() == Motif::Fork
                    && pin.ply == fork.ply
                    && matches!(pin.pattern, Pattern::PinnedGuard(_))
                    && self.moves.len() > fork.ply + 2 =>
            {
                vec![fork, pin]
            }
            [chief, ..] => vec![chief],
            [] => Vec::new(),
        }
    }

    fn marks_of(&self, tactic: &Tactic) -> Marks {
        let to = self.moves[tactic.ply].to();
        let marks = Marks::default();
        match tactic.pattern {
            Pattern::HangingPiece
            | Pattern::CheaperAttacker
            | Pattern::TooFewGuards
            | Pattern::UselessGuards => {
                marks.with(Mark::Victim, self.moves[tactic.ply].capture_square())
            }
            Pattern::Fork([first, second]) => marks
                .threats([to], first)
                .threats([to], second)
                .with(Mark::Victim, [first, second]),
            Pattern::Skewer(lineup)
            | Pattern::PinnedTarget(lineup)
            | Pattern::PinnedGuard(lineup) => marks
                .threats([lineup.attacker], lineup.far)
                .with(Mark::Victim, [lineup.near, lineup.far]),
            Pattern::DiscoveredAttack { attacker, target } => marks
                .threats([attacker], target)
                .with(Mark::Victim, [target]),
            Pattern::RemovedDefender { guard, guarded, .. } => marks
                .with(Mark::Note, [guard])
                .with(Mark::Victim, [guarded]),
            Pattern::TrappedPiece(square) => marks.with(Mark::Victim, [square]),
            Pattern::Promotion(_) => marks,
            Pattern::MateThreat | Pattern::BackRankMate | Pattern::Mate => {
                marks.with(Mark::Victim, self.start.board().king(!self.start.turn()))
            }
        }
    }

    fn learner(&self) -> Color {
        match self.viewpoint {
            Viewpoint::Loser => !self.start.turn(),
            Viewpoint::Winner => self.start.turn(),
        }
    }

    fn before(&self, ply: usize) -> Position {
        line::end_of(self.start, &self.moves[..ply])
    }

    fn after(&self, ply: usize) -> Position {
        self.before(ply + 1)
    }

    fn end(&self) -> Position {
        self.before(self.moves.len())
    }
}
