//! A step's answer, found by playing it as a pupil would.

use crate::lesson::{DrillForm, Step, Task};
use crate::marks::{Mark, Marks};
use crate::notation::pgn::numbered_moves;
use crate::notation::{Alphabet, San, write_move};
use crate::phrase::{Phrase, Value};
use crate::rules::{Move, Position, Square};
use crate::tutor::{Answer, Expects, Proof, Ruling, StepSession};

#[derive(Default)]
pub(super) struct Solution {
    /// What the pupil should have written or ticked.
    pub(super) answer: Vec<Phrase>,
    /// What the tutor says to that.
    pub(super) reasons: Vec<Phrase>,
    pub(super) marks: Marks,
}

impl Solution {
    pub(super) fn of(step: &Step, proof: &Proof) -> Solution {
        let mut session = StepSession::new(step.clone());
        let mut solution = Solution::default();
        let mut squares = Vec::new();
        for line in &proof.answer {
            let answers = session.read_line(line, Alphabet::English);
            for answer in answers.unwrap_or_default() {
                match answer {
                    Answer::Option(index) => {
                        let option = session.options().into_iter().nth(index);
                        solution.answer.extend(option);
                    }
                    Answer::Square(square) if session.expects() == Expects::Squares => {
                        squares.push(square);
                    }
                    _ => {}
                }
                solution.reasons = session.answer(&answer).explanation.lines;
            }
        }
        let played = &session.game().plies()[step.game.plies().len()..];
        match &step.task {
            Task::Move { .. }
            | Task::Line(_)
            | Task::Mate
            | Task::PawnEnding(_)
            | Task::Claim { .. } => {
                solution.add_moves(played, &proof.solutions);
                if let DrillForm::Threat(threat) = step.drill_form {
                    let mut session = StepSession::new(step.clone());
                    let seen = session.answer(&Answer::Square(threat.to()));
                    solution.answer.splice(..0, seen.explanation.lines);
                }
            }
            // The sheet gives the whole line, with the teacher's comments in place of reasons.
            Task::Script(_) => {
                solution.add_moves(played, &proof.solutions);
                solution.reasons.clear();
            }
            Task::Write(_) => {
                solution.answer.push(in_notation(played));
                solution.reasons.clear();
            }
            Task::Place { pieces, .. } if pieces.len() == 1 => {
                let passes = |&square: &Square| {
                    let verdict = StepSession::new(step.clone()).answer(&Answer::Square(square));
                    verdict.ruling == Ruling::Passed
                };
                let squares: Vec<Square> = Square::all().filter(passes).collect();
                if squares.len() > 1 {
                    solution.reasons.clear();
                }
                solution.add_squares(Value::any(squares.clone()), squares);
            }
            Task::Squares(_) | Task::Place { .. } => {
                solution.add_squares(Value::all(squares.clone()), squares);
            }
            Task::Try(_) => solution.answer = std::mem::take(&mut solution.reasons),
            Task::Show | Task::Legal(_) | Task::Status(_) | Task::Choice(_) | Task::Slip(_) => {}
        }
        solution
    }

    fn add_squares(&mut self, list: Value, squares: Vec<Square>) {
        self.answer.push(Phrase::verbatim(list));
        self.marks = Marks::default().with(Mark::Found, squares);
    }

    /// One way through the task, and every other first move that would do.
    fn add_moves(&mut self, played: &[(Position, Move)], solutions: &[Move]) {
        let Some(&(before, first)) = played.first() else {
            return;
        };
        self.marks = Marks::default().path(first.from(), first.to());
        self.answer.push(in_notation(played));
        let others: Vec<San> = solutions
            .iter()
            .filter(|&&mv| mv != first)
            .map(|&mv| San::of(&before, mv))
            .collect();
        if !others.is_empty() {
            let others = Value::any(others);
            self.answer.push(phrase!("paper-also", moves = others));
        }
    }
}

fn in_notation(plies: &[(Position, Move)]) -> Phrase {
    match plies {
        [(before, mv)] => Phrase::verbatim(San::of(before, *mv)),
        _ => Phrase::moves(numbered_moves(plies, |before, mv| {
            write_move(before, mv, Alphabet::English)
        })),
    }
}
