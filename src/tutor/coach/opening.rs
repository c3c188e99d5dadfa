//! Reminders of the lesson on the opening. Each is given once in a game at most.

use crate::analysis::exchange;
use crate::marks::{Mark, Marks};
use crate::rules::{Game, Move, Position, Role, SquareSet};
use crate::tutor::verdict::Explanation;

const LAST_MOVE_OF_OPENING: u16 = 12;
const LAST_EARLY_MOVE: u16 = 5;
/// By this move most knights and bishops should be out.
const MOVE_TO_BE_DEVELOPED: u16 = 8;
/// Of the four knights and bishops.
const MANY_AT_HOME: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpeningHabit {
    KingWalk,
    EarlyQueen,
    PiecesAtHome,
}

pub(super) fn remark(game: &Game, mv: Move) -> Option<Explanation> {
    if *game.start() != Position::initial() {
        return None;
    }
    let position = game.position();
    let habit = habit_of(position, mv)?;
    let was_shown_before = game.plies().iter().any(|(before, earlier)| {
        before.turn() == position.turn() && habit_of(before, *earlier) == Some(habit)
    });
    if was_shown_before {
        return None;
    }
    let at_home = Marks::default().with(Mark::Note, undeveloped(position));
    Some(match habit {
        OpeningHabit::KingWalk => phrase!("coach-king-walk").into(),
        OpeningHabit::EarlyQueen => Explanation::new(phrase!("coach-early-queen"), at_home),
        OpeningHabit::PiecesAtHome => Explanation::new(phrase!("coach-pieces-at-home"), at_home),
    })
}

fn habit_of(position: &Position, mv: Move) -> Option<OpeningHabit> {
    let number = position.move_number();
    let has_a_reason = position.is_check()
        || mv.capture().is_some()
        || mv.castle().is_some()
        || mv.role() != Role::King && exchange::at_risk(position.board(), mv.from()) > 0;
    if number > LAST_MOVE_OF_OPENING || has_a_reason {
        return None;
    }
    let at_home = undeveloped(position);
    let is_behind = at_home.len() >= MANY_AT_HOME;
    match mv.role() {
        Role::King if can_still_castle(position, mv) => Some(OpeningHabit::KingWalk),
        Role::Queen if is_behind && number <= LAST_EARLY_MOVE && is_far_out(position, mv) => {
            Some(OpeningHabit::EarlyQueen)
        }
        _ if is_behind && number >= MOVE_TO_BE_DEVELOPED && !at_home.contains(mv.from()) => {
            Some(OpeningHabit::PiecesAtHome)
        }
        _ => None,
    }
}

/// Whether the king's move gives up a right to castle.
fn can_still_castle(position: &Position, mv: Move) -> bool {
    position.castling() != position.after(mv).castling()
}

fn is_far_out(position: &Position, mv: Move) -> bool {
    mv.to().rank().abs_diff(position.turn().rank(0)) >= 2
}

/// The knights and bishops of the side to move that stand where they began.
pub(super) fn undeveloped(position: &Position) -> SquareSet {
    let start = Position::initial();
    let side = position.turn();
    let at_home = |role| position.board().of(side, role) & start.board().of(side, role);
    at_home(Role::Knight) | at_home(Role::Bishop)
}
