//! What a step shows on its board and beside it, as far as it has been played.

use crate::app::feedback;
use crate::app::view::{Block, Tone};
use crate::lesson::{Overlay, Step, Task};
use crate::marks::{Mark, Marks};
use crate::rules::{Role, Square};
use crate::tutor::{Expects, StepSession, explain};

const SHEET_ROWS: usize = 5;

/// Whose move it is, the counts and the goal.
pub(super) fn status(session: &StepSession) -> Vec<Block> {
    let step = session.step();
    let game = session.game();
    let shows = |overlay: Overlay| step.display.overlays.contains(&overlay);
    let shows_turn = match step.task {
        Task::Status(_) | Task::Legal(_) => !session.is_passed(),
        Task::Show | Task::Choice(_) => {
            (game.position().is_check() || shows(Overlay::Counts))
                && game.position().count_moves() > 0
        }
        Task::Move { .. }
        | Task::Try(_)
        | Task::Squares(_)
        | Task::Place { .. }
        | Task::Write(_)
        | Task::Slip(_)
        | Task::Line(_)
        | Task::Script(_)
        | Task::Mate
        | Task::PawnEnding(_)
        | Task::Claim { .. } => matches!(session.expects(), Expects::Move | Expects::Touch(_)),
    };
    let mut blocks = Vec::new();
    if shows_turn {
        blocks.push(feedback::turn(game.position().turn()));
    }
    if shows(Overlay::Sheet) {
        blocks.extend(feedback::scoresheet(game, SHEET_ROWS));
    }
    if shows(Overlay::Counts) || matches!(step.task, Task::Claim { .. }) {
        blocks.push(Block::Text(Tone::Plain, explain::counts(game).into()));
    }
    let goal = session.goal();
    if !goal.is_empty() {
        blocks.push(Block::Text(Tone::Goal, goal));
    }
    blocks
}

/// `answered` holds the marks of the last verdict or hint, and of the move being entered.
pub(super) fn marks(session: &StepSession, answered: &Marks) -> Marks {
    let mut marks = session.marks().and(answered);
    if session.board() == *session.game().position().board() {
        let mut of_game = feedback::game_marks(session.game());
        // Marking the check would give the answer away.
        if matches!(session.step().task, Task::Status(_) | Task::Legal(_)) && !session.is_passed() {
            of_game.squares.retain(|&(_, mark)| mark != Mark::Check);
        }
        marks = marks.and(&of_game);
    }
    if session.is_at_start() {
        marks.and(&author_marks(session.step()))
    } else {
        marks
    }
}

/// Where a move is wanted, the cursor starts at the first arrow, or else on the strongest piece.
pub(super) fn cursor(session: &StepSession, marks: &Marks) -> Option<Square> {
    if session.expects() != Expects::Move {
        return None;
    }
    if let Some(arrow) = marks.arrows.first() {
        return Some(arrow.from);
    }
    let board = session.board();
    let strength = |&square: &Square| board.role_at(square).filter(|&role| role != Role::King);
    let own_pieces = board.side(session.game().position().turn());
    own_pieces.iter().max_by_key(strength)
}

/// What the step's author draws on the board.
pub(crate) fn author_marks(step: &Step) -> Marks {
    let display = &step.display;
    let position = step.game.position();
    let mut marks = display
        .arrows
        .iter()
        .fold(Marks::default(), |marks, &(from, to)| marks.path(from, to))
        .with(Mark::Note, display.marks);
    if let Some(from) = display.reach
        && let Some(piece) = position.piece_at(from)
    {
        marks = marks
            .with(Mark::Selected, [from])
            .with(Mark::Reach, position.with_turn(piece.color).reach(from));
    }
    if display.overlays.contains(&Overlay::Attacks) {
        marks = marks.with(
            Mark::Attacked,
            position.board().attacked_by(!position.turn()),
        );
    }
    if display.overlays.contains(&Overlay::Guards) {
        marks = marks.and(&explain::guards(position));
    }
    marks
}
