//! What captures on one square win: static exchange evaluation. Pins and checks are not seen.

use crate::rules::{Board, Color, Move, Role, Square, SquareSet};

/// The points that a move gains on the spot, by capturing and by promoting.
#[inline]
pub(crate) fn material_gain(mv: Move) -> i32 {
    let captured = mv.capture().map_or(0, Role::value);
    match mv.promotion() {
        Some(role) => captured + role.value() - Role::Pawn.value(),
        None => captured,
    }
}

/// What the move gains if both sides then capture on its square for as long as it pays.
pub(crate) fn after_move(board: &Board, mover: Color, mv: Move) -> i32 {
    let landed = mv.promotion().unwrap_or(mv.role());
    let occupied = board.occupied().without(mv.from());
    material_gain(mv) - capture_gain(board, occupied, mv.to(), landed, !mover)
}

/// What the owner of the piece on this square stands to lose there.
pub(crate) fn at_risk(board: &Board, square: Square) -> i32 {
    match board.piece_at(square) {
        Some(piece) => capture_gain(board, board.occupied(), square, piece.role, !piece.color),
        None => 0,
    }
}

/// What `side` gains by taking `victim` with its cheapest piece, or 0 if it had better not.
fn capture_gain(
    board: &Board,
    occupied: SquareSet,
    square: Square,
    victim: Role,
    side: Color,
) -> i32 {
    let attackers = board.attackers_among(square, side, occupied) & occupied;
    if attackers.is_empty() {
        return 0;
    }
    for role in Role::ALL {
        if let Some(from) = (attackers & board.all(role)).first() {
            let recapture = capture_gain(board, occupied.without(from), square, role, !side);
            return (victim.value() - recapture).max(0);
        }
    }
    0
}
