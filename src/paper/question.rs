//! A step as it is asked on paper, where all its parts must be in view at once.

use crate::app::author_marks;
use crate::lesson::{DrillForm, Pick, Step, Task};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Color, SquareSet};
use crate::tutor::{Answer, Expects, StepSession, explain};

pub(super) struct Question {
    pub(super) marks: Marks,
    /// The side to move, where that matters.
    pub(super) turn: Option<Color>,
    pub(super) goal: Vec<Phrase>,
    /// Each gets a box to tick.
    pub(super) options: Vec<Phrase>,
    /// Whether there is a line to write on.
    pub(super) is_written: bool,
}

impl Question {
    pub(super) fn of(step: &Step) -> Question {
        let mut session = StepSession::new(step.clone());
        let position = step.game.position();
        let mut question = Question {
            marks: session.marks().and(&author_marks(step)),
            turn: Some(position.turn()),
            goal: session.goal(),
            options: session.options(),
            is_written: true,
        };
        match &step.task {
            Task::Move { touch, .. } => {
                question.goal.clear();
                for &square in touch {
                    let piece = explain::piece_list(position.board(), SquareSet::of(square));
                    question.goal.push(phrase!("touch-done", pieces = piece));
                    question.marks.squares.push((square, Mark::Note));
                    session.answer(&Answer::Square(square));
                }
                question.goal.extend(session.goal());
                if let DrillForm::Threat(threat) = step.drill_form {
                    session.answer(&Answer::Square(threat.to()));
                    question.goal.extend(session.goal());
                }
            }
            Task::Try(attempt) => {
                let words = explain::move_label(position, *attempt);
                question.goal = vec![phrase!("legal-why", words = words)];
            }
            Task::Squares(pick) => {
                // The rest is a tally of the squares found so far.
                question.goal.truncate(1);
                if let Pick::These(_) = pick {
                    // Only the step's own words say which squares are meant.
                    question.goal.clear();
                }
                question.goal.push(phrase!("paper-mark-squares"));
                question.is_written = false;
            }
            Task::Place { .. } => question.goal = pieces_to_place(session),
            Task::Write(moves) => {
                question.goal = vec![phrase!("paper-write", count = moves.len())];
                let game = step.game.after(moves);
                for (before, mv) in &game.plies()[step.game.plies().len()..] {
                    let words = explain::move_label(before, mv.attempt());
                    let line = phrase!("paper-move-to-write", side = before.turn(), words = words);
                    question.goal.push(line);
                }
            }
            Task::Show | Task::Status(_) | Task::Choice(_) | Task::Slip(_) => {
                question.is_written = false;
            }
            Task::Claim { moves } => question.goal = vec![phrase!("goal-claim", moves = *moves)],
            Task::Legal(_) | Task::Line(_) | Task::Script(_) | Task::Mate | Task::PawnEnding(_) => {
            }
        }
        if !depends_on_play(step) {
            question.turn = None;
        }
        question
    }
}

/// Whether the board is a position from a game, where the turn and the rights to castle matter.
pub(super) fn depends_on_play(step: &Step) -> bool {
    match step.task {
        Task::Place { .. }
        | Task::Squares(
            Pick::File(_) | Pick::Rank(_) | Pick::Diagonal(..) | Pick::Pieces(..) | Pick::Named(_),
        ) => false,
        Task::Squares(Pick::These(_)) => step.game.last_move().is_some(),
        Task::Show | Task::Choice(_) | Task::Squares(_) => {
            step.game.position().board().has_both_kings()
        }
        Task::Move { .. }
        | Task::Try(_)
        | Task::Legal(_)
        | Task::Status(_)
        | Task::Write(_)
        | Task::Slip(_)
        | Task::Line(_)
        | Task::Script(_)
        | Task::Mate
        | Task::PawnEnding(_)
        | Task::Claim { .. } => true,
    }
}

/// The screen asks for one piece after another.
fn pieces_to_place(mut session: StepSession) -> Vec<Phrase> {
    let mut lines = Vec::new();
    while session.expects() == Expects::Squares
        && let Ok(Some(answer)) = session.solve()
    {
        if let Some(line) = session.goal().into_iter().next()
            && !lines.contains(&line)
        {
            lines.push(line);
        }
        session.answer(&answer);
    }
    lines
}
