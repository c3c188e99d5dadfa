//! A threat: the learner shows where the opponent means to move next, and then makes any move that meets it.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::Exercise;
use super::reach_goal::ReachGoal;
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Goal, Step};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position, Square};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) struct MeetThreat {
    /// The step's position as if the learner had passed.
    their_turn: Position,
    /// A mate, a capture or a fork. No move to another square wins anything.
    threat: Move,
    is_seen: bool,
    defence: ReachGoal,
}

impl MeetThreat {
    pub(super) fn new(step: &Step, goal: &Goal, threat: Move) -> MeetThreat {
        MeetThreat {
            their_turn: step.game.position().pass(),
            threat,
            is_seen: false,
            defence: ReachGoal::new(step, goal, 1),
        }
    }

    fn threat_marks(&self) -> Marks {
        Marks::default().threats([self.threat.from()], self.threat.to())
    }

    fn told(&self) -> Explanation {
        let side = self.their_turn.turn();
        let words = explain::move_label(&self.their_turn, self.threat.attempt());
        let line = if self.their_turn.after(self.threat).is_checkmate() {
            phrase!("threat-is-mate", side = side, words = words)
        } else if self.threat.capture().is_some() {
            phrase!("threat-is-capture", side = side, words = words)
        } else {
            phrase!("threat-is-fork", side = side, words = words)
        };
        Explanation::new(line, self.threat_marks())
    }

    fn why_harmless(&self, square: Square) -> Explanation {
        let side = self.their_turn.turn();
        let mut moves = self.their_turn.legal_moves();
        moves.retain(|mv| mv.to() == square);
        let line = if moves.is_empty() {
            phrase!("threat-out-of-reach", side = side, square = square)
        } else {
            phrase!("threat-harmless", side = side, square = square)
        };
        Explanation::new(line, Marks::default().with(Mark::Note, [square]))
    }

    fn judge_square(&mut self, square: Square) -> Verdict {
        if square == self.threat.to() {
            self.is_seen = true;
            return Verdict::new(Ruling::RightSoFar, self.told());
        }
        // A learner who starts to play the opponent's move has made no mistake.
        let board = self.their_turn.board();
        if board.side(self.their_turn.turn()).contains(square) {
            return Verdict::new(Ruling::Unclear, phrase!("threat-where-to"));
        }
        Verdict::missed(MistakeKind::MissedThreat, self.why_harmless(square))
    }
}

impl Exercise for MeetThreat {
    fn game(&self) -> &Game {
        self.defence.game()
    }

    fn expects(&self) -> Expects {
        if self.is_seen {
            Expects::Move
        } else {
            Expects::Squares
        }
    }

    fn goal(&self) -> Vec<Phrase> {
        if self.is_seen {
            vec![phrase!("threat-goal")]
        } else {
            vec![phrase!("threat-question", side = self.their_turn.turn())]
        }
    }

    fn answer(&mut self, answer: &Answer, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        if self.is_seen {
            return self.defence.answer(answer, budget);
        }
        match *answer {
            Answer::Square(square) => Ok(self.judge_square(square)),
            _ => self.not_an_answer(),
        }
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        if self.is_seen {
            self.defence.solve(budget)
        } else {
            Ok(Some(Answer::Square(self.threat.to())))
        }
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        if !self.is_seen {
            let mut hints = vec![phrase!("threat-idea").into()];
            hints.extend(hints::file_then_square(self.threat.to()));
            return Ok(hints);
        }
        let Some(Answer::Move(attempt)) = self.defence.solve(budget)? else {
            return Ok(Vec::new());
        };
        let idea = Explanation::new(phrase!("threat-defence-idea"), self.threat_marks());
        Ok(hints::for_move(idea, self.game().position(), attempt))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        self.defence.solutions(budget)
    }
}
