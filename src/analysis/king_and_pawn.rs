//! King and pawn against king, played as it is taught. The table in [`endgame`] says which moves
//! keep the win or the draw, and this chooses among those.

use std::cmp::Reverse;

use super::endgame;
use crate::rules::{Game, Move, Position, Role, Square};

pub(crate) fn pawn(position: &Position) -> Option<Square> {
    position.board().all(Role::Pawn).first()
}

fn is_won(position: &Position) -> bool {
    endgame::moves_to_mate(position).is_some()
}

fn kings(position: &Position) -> Option<(Square, Square)> {
    let board = position.board();
    Some((board.king(position.turn())?, board.king(!position.turn())?))
}

/// The opposition: the kings are on one file, with one square between them.
pub(crate) fn kings_face(position: &Position) -> bool {
    kings(position)
        .is_some_and(|(one, other)| one.file() == other.file() && one.distance(other) == 2)
}

/// The pawn's longest step, as a queen if it promotes.
fn longest_push(position: &Position) -> Option<Move> {
    let mut pushes = position.legal_moves();
    pushes
        .retain(|mv| mv.role() == Role::Pawn && matches!(mv.promotion(), None | Some(Role::Queen)));
    pushes
        .into_iter()
        .max_by_key(|mv| mv.from().distance(mv.to()))
}

/// The rule of the square: whether the pawn, to move, promotes without its king's help.
pub(crate) fn can_run(position: &Position) -> bool {
    let side = position.turn();
    let (Some(push), Some((own_king, lone_king))) = (longest_push(position), kings(position))
    else {
        return false;
    };
    let goal = Square::new(push.to().file(), side.rank(7));
    let steps = push.to().distance(goal);
    let is_blocked = own_king.file() == goal.file() && own_king.distance(goal) < steps;
    !is_blocked && lone_king.distance(goal) > steps + 1
}

/// A winning move: the pawn runs if it can, and otherwise play is perfect. None if there is no win.
pub(crate) fn advance(position: &Position) -> Option<Move> {
    endgame::moves_to_mate(position)?;
    if let Some(push) = longest_push(position)
        && (can_run(position) || push.promotion().is_some())
        && is_won(&position.after(push))
    {
        return Some(push);
    }
    endgame::best_move(position)
}

/// The square in front of the pawn, or the new piece's own.
fn blockade_square(position: &Position) -> Option<Square> {
    let board = position.board();
    let square = (board.occupied() & !board.all(Role::King)).first()?;
    let forward = if position.piece_at(square)?.color.rank(0) == 0 {
        1
    } else {
        -1
    };
    Some(square.offset(0, forward).unwrap_or(square))
}

/// A drawing move of the lone king: a capture, or else one towards the square in front of the pawn.
pub(crate) fn defence(position: &Position) -> Option<Move> {
    let blockade = blockade_square(position)?;
    let mut drawing = position.legal_moves();
    drawing.retain(|&mv| !is_won(&position.after(mv)));
    drawing.into_iter().min_by_key(|mv| {
        let sideways = mv.to().file().abs_diff(blockade.file());
        let forwards = mv.to().rank().abs_diff(blockade.rank());
        (
            mv.capture().is_none(),
            mv.to().distance(blockade),
            sideways,
            forwards,
        )
    })
}

/// The lone king's move in a lost ending. The table's only puts off the mate, and
/// may run from the pawn. This one stays to fight it.
pub(crate) fn stubborn_defence(position: &Position) -> Option<Move> {
    let pawn = pawn(position)?;
    let last_rank = (!position.turn()).rank(7);
    let goal = Square::new(pawn.file(), last_rank);
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let after = position.after(mv);
        let nearness = Reverse(mv.to().distance(goal));
        if can_run(&after) {
            (None, nearness)
        } else {
            (endgame::moves_to_mate(&after), nearness)
        }
    })
}

/// How hard a move of a drawn ending tests the defender. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    keeps_pawn: bool,
    is_new_position: bool,
    is_push: bool,
    king_distance: Reverse<u32>,
    drawing_replies: Reverse<usize>,
}

/// The move of the stronger side that tests the defender most, where there is no win.
pub(crate) fn hardest_try(game: &Game) -> Option<Move> {
    let position = game.position();
    let blockade = blockade_square(position)?;
    let mut moves = position.legal_moves();
    moves.retain(|mv| matches!(mv.promotion(), None | Some(Role::Queen)));
    // A pawn that is only being chased runs to the end, so that the chase is seen.
    let (own_king, _) = kings(position)?;
    if own_king.distance(blockade) > 3
        && let Some(push) = longest_push(position)
    {
        return Some(push);
    }
    moves.into_iter().max_by_key(|&mv| {
        let after = position.after(mv);
        let replies = after.legal_moves();
        let drawing = replies
            .iter()
            .filter(|&&reply| !is_won(&after.after(reply)));
        Trial {
            keeps_pawn: replies.iter().all(|reply| reply.capture().is_none()),
            is_new_position: game.after(&[mv]).repetitions() == 1,
            is_push: mv.role() == Role::Pawn,
            king_distance: Reverse(mv.to().distance(blockade).into()),
            drawing_replies: Reverse(drawing.count()),
        }
    })
}
