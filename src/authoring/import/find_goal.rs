//! A task for a position that came without a solution.

use crate::analysis::{Budget, OutOfBudget, mate, material};
use crate::lesson::{Goal, Step, Task};
use crate::rules::{Game, Position};
use crate::tutor::prove_within;

const LONGEST_MATE: u32 = 3;
/// A pawn is not worth a task.
const LEAST_POINTS: i32 = 2;
/// Beyond this, "win so many points" says no more.
const MOST_POINTS: i32 = 9;
/// If more moves than this win, there is nothing to find.
const MOST_SOLUTIONS: usize = 3;

/// The value for `goal`, if a short mate or a clear gain can be proved within the budget.
pub(super) fn find_goal(position: &Position, budget: &Budget) -> Option<String> {
    if !position.board().has_both_kings() {
        return None;
    }
    let (goal, written) = match mate::forced(position, LONGEST_MATE, budget).ok()? {
        Some(mate) if mate.moves == 1 => (Goal::Checkmate, "\"checkmate\"".into()),
        Some(mate) => (
            Goal::MateIn(mate.moves),
            format!("{{ mate-in = {} }}", mate.moves),
        ),
        None => {
            let points = points_to_win(position, budget).ok()??;
            (Goal::Wins(points), format!("{{ wins = {points} }}"))
        }
    };
    let is_gain = matches!(goal, Goal::Wins(_));
    let task = Task::Move {
        goal,
        moves: 1,
        touch: Vec::new(),
    };
    let proof = prove_within(&Step::new("", Game::new(*position), task), budget).ok()?;
    (!is_gain || proof.solutions.len() <= MOST_SOLUTIONS).then_some(written)
}

/// One point less than the most that a move wins, so that a move nearly as good passes too.
fn points_to_win(position: &Position, budget: &Budget) -> Result<Option<i32>, OutOfBudget> {
    let mut most = 0;
    for mv in position.legal_moves() {
        if material::seems_to_win(position, mv, LEAST_POINTS, budget)? {
            most = most.max(material::outcome(position, mv, LEAST_POINTS, budget)?.gain);
        }
    }
    Ok((most >= LEAST_POINTS).then(|| (most - 1).clamp(LEAST_POINTS, MOST_POINTS)))
}
