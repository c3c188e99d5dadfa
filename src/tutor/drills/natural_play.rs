//! A quick player of natural moves. It sees what hangs and nothing deeper, which leaves tactics to be found.

use fastrand::Rng;

use crate::rules::{Board, Color, Move, Position, Role, Square, SquareSet, attacks};

/// The most that chance adds to a move's score, in hundredths of a pawn.
const RANDOM_BONUS: i32 = 45;

/// Knights, bishops, rooks and queens.
pub(super) fn non_pawn_pieces(board: &Board, color: Color) -> SquareSet {
    board.side(color) & !(board.all(Role::Pawn) | board.all(Role::King))
}

pub(super) fn value_at(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, Role::value)
}

/// What the owner of this piece loses if it is taken now and they take back.
pub(super) fn risk(board: &Board, square: Square, owner: Color) -> i32 {
    let Some(cheapest) = board
        .attackers(square, !owner)
        .iter()
        .map(|from| value_at(board, from))
        .min()
    else {
        return 0;
    };
    let regained = if board.attackers(square, owner).is_empty() {
        0
    } else {
        cheapest
    };
    (value_at(board, square) - regained).max(0)
}

/// The most that one capture would cost this side.
fn worst_risk(board: &Board, color: Color) -> i32 {
    let attacked = board.attacked_by(!color) & board.side(color) & !board.all(Role::King);
    attacked
        .iter()
        .map(|square| risk(board, square, color))
        .max()
        .unwrap_or(0)
}

/// Whether no more than a pawn of this side's hangs.
pub(super) fn has_nothing_hanging(board: &Board, color: Color) -> bool {
    worst_risk(board, color) <= 1
}

/// The value of the piece taken and of the piece promoted to.
fn points_gained(mv: Move) -> i32 {
    mv.capture().map_or(0, Role::value) + mv.promotion().map_or(0, Role::value)
}

/// Whether the move leaves no more than a pawn hanging.
pub(super) fn is_sound(position: &Position, mv: Move) -> bool {
    points_gained(mv) - worst_risk(position.after(mv).board(), position.turn()) >= -1
}

/// What speaks for a move, in hundredths of a pawn.
fn bonus(position: &Position, mv: Move, rng: &mut Rng) -> i32 {
    100 * points_gained(mv) + positional_bonus(position, mv) + rng.i32(0..RANDOM_BONUS)
}

/// What speaks against it: never less than 0, and far slower to find.
fn penalty(position: &Position, mv: Move) -> i32 {
    let after = position.after(mv);
    100 * worst_risk(after.board(), position.turn()) + king_room(&after)
}

pub(super) fn score(position: &Position, mv: Move, rng: &mut Rng) -> i32 {
    bonus(position, mv, rng) - penalty(position, mv)
}

/// The allowed move with the highest score.
pub(super) fn choose(
    position: &Position,
    allowed: impl Fn(Move) -> bool,
    rng: &mut Rng,
) -> Option<Move> {
    let mut best = None;
    let mut highest = i32::MIN;
    for mv in position.legal_moves().into_iter().filter(|&mv| allowed(mv)) {
        let bonus = bonus(position, mv, rng);
        // The penalty can only lower the score, so it need not be worked out here.
        if bonus < highest {
            continue;
        }
        let score = bonus - penalty(position, mv);
        if score >= highest {
            (best, highest) = (Some(mv), score);
        }
    }
    best
}

fn centrality(square: Square) -> i32 {
    i32::from(square.file().min(7 - square.file()) + square.rank().min(7 - square.rank()))
}

/// Develop, castle, keep the king's pawns at home, and bring the king out in the ending.
fn positional_bonus(position: &Position, mv: Move) -> i32 {
    let board = position.board();
    let us = position.turn();
    let from = mv.from();
    let to = mv.to();
    let is_ending = non_pawn_pieces(board, !us).len() + 2 * board.of(!us, Role::Queen).len() <= 2;
    let inwards = centrality(to) - centrality(from);
    let leaves_home = i32::from(from.rank() == us.rank(0)) - i32::from(to.rank() == us.rank(0));
    let is_open = |square: Square| {
        i32::from((SquareSet::file(square.file()) & board.of(us, Role::Pawn)).is_empty())
    };
    let approach = board.king(!us).map_or(0, |king| {
        i32::from(from.distance(king)) - i32::from(to.distance(king))
    });
    match mv.role() {
        Role::King if mv.castle().is_some() => 80,
        Role::King if is_ending => 6 * inwards,
        Role::King => -30 - 30 * leaves_home,
        Role::Pawn if is_ending => 5,
        Role::Pawn if matches!(from.file(), 3 | 4) && from.rank() == us.rank(1) => 35,
        Role::Pawn
            if from.file() == 5 || board.king(us).is_some_and(|king| king.distance(from) <= 1) =>
        {
            -15
        }
        Role::Pawn => 5 - 10 * i32::from(mv.is_double_step() && from.file() != 2),
        Role::Knight => 6 * inwards + 8 * leaves_home,
        Role::Bishop => 2 * inwards + 22 * leaves_home,
        Role::Rook if position.move_number() < 10 => -30,
        Role::Rook => 20 * (is_open(to) - is_open(from)) + approach,
        Role::Queen if position.move_number() < 7 => -20,
        Role::Queen => 3 * approach,
    }
}

/// A penalty for the room left to a king that has only pawns, so that such a king gets hunted down.
fn king_room(after: &Position) -> i32 {
    let board = after.board();
    let them = after.turn();
    match (board.king(them), board.king(!them)) {
        (Some(king), Some(own_king)) if non_pawn_pieces(board, them).is_empty() => {
            let flights = attacks::king(king) & !board.attacked_by(!them);
            14 * flights.len() as i32 + 22 * i32::from(king.distance(own_king))
        }
        _ => 0,
    }
}
