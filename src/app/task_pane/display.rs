//! What a step shows on its board and beside it, as far as it has been played.

use crate::app::feedback;
use crate::app::view::{Block, Tone};
use crate::lesson::{Overlay, Step, Task};
use crate::marks::{Mark, Marks};
use crate::rules::{Role, Square};
use crate::tutor::{Expects, StepSession, explain};

const SHEET_ROWS: usize = 5;

/// Whose move it is, the counts and the goal.
pub(super) fn status(run: &StepSession) -> Vec<Block> {
    let (step, game) = (run.step(), run.game());
    let shows = |overlay: Overlay| step.display.overlays.contains(&overlay);
    let has_turn = match step.task {
        Task::Status(_) | Task::Legal(_) => !run.is_passed(),
        Task::Show | Task::Choice(_) => {
            (game.position().is_check() || shows(Overlay::Counts))
                && game.position().count_moves() > 0
        }
        _ => matches!(run.expects(), Expects::Move | Expects::Touch(_)),
    };
    let counts = shows(Overlay::Counts) || matches!(step.task, Task::Claim { .. });
    [
        has_turn.then(|| feedback::turn(game.position().turn())),
        shows(Overlay::Sheet)
            .then(|| feedback::scoresheet(game, SHEET_ROWS))
            .flatten(),
        counts.then(|| Block::Text(Tone::Plain, explain::counts(game).into())),
        Some(run.goal())
            .filter(|goal| !goal.is_empty())
            .map(|goal| Block::Text(Tone::Goal, goal)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// `answered` holds the marks of the last verdict or hint, and of the move being entered.
pub(super) fn marks(run: &StepSession, answered: &Marks) -> Marks {
    let mut marks = run.marks().and(answered);
    if run.board() == *run.game().position().board() {
        let mut of_game = feedback::game_marks(run.game());
        // Whether the king is in check is, or decides, the question.
        if matches!(run.step().task, Task::Status(_) | Task::Legal(_)) && !run.is_passed() {
            of_game.squares.retain(|&(_, mark)| mark != Mark::Check);
        }
        marks = marks.and(&of_game);
    }
    if run.is_at_start() {
        marks.and(&display(run.step()))
    } else {
        marks
    }
}

/// Where a move is wanted, the cursor starts at the first arrow, or else on the strongest piece.
pub(super) fn cursor(run: &StepSession, marks: &Marks) -> Option<Square> {
    let board = run.board();
    let strength = |&square: &Square| board.role_at(square).filter(|&role| role != Role::King);
    let strongest = board
        .side(run.game().position().turn())
        .iter()
        .max_by_key(strength);
    marks
        .arrows
        .first()
        .map(|arrow| arrow.from)
        .or(strongest)
        .filter(|_| run.expects() == Expects::Move)
}

/// What the step's author draws on the board.
fn display(step: &Step) -> Marks {
    let (display, position) = (&step.display, step.game.position());
    let mut marks = display
        .arrows
        .iter()
        .fold(Marks::default(), |marks, &(from, to)| marks.path(from, to))
        .with(Mark::Note, display.marks);
    if let Some((from, piece)) = display
        .reach
        .and_then(|from| Some((from, position.piece_at(from)?)))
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
