//! Lists of moves with the promising ones first, which is what lets a search skip the rest.

use arrayvec::ArrayVec;

use crate::rules::{Move, Position, Role};

/// Room for fifteen queens with 27 moves each, and a king.
pub(super) type MoveList = ArrayVec<Move, 416>;

/// The points that a move gains on the spot.
#[inline]
pub(super) fn haul(mv: Move) -> i32 {
    mv.capture().map_or(0, Role::value)
        + mv.promotion()
            .map_or(0, |role| role.value() - Role::Pawn.value())
}

/// Fills `moves` with those that are `wanted`: the biggest haul by the smallest piece first, then
/// the `favourite`, then the other quiet moves.
#[inline]
pub(super) fn list(
    position: &Position,
    favourite: Option<Move>,
    wanted: impl Fn(Move) -> bool,
    moves: &mut MoveList,
) {
    let mut urgent = 0;
    position.for_each_move(|mv| {
        if wanted(mv) {
            moves.push(mv);
            if haul(mv) > 0 || Some(mv) == favourite {
                let last = moves.len() - 1;
                moves.swap(urgent, last);
                urgent += 1;
            }
        }
    });
    moves[..urgent].sort_by_key(|&mv| (-haul(mv), mv.role()));
}
