//! The opponent's answer to a move that is taken back. It is never played, so it is told as supposed.

use super::moves::{Tense, describe_move, describe_move_in, move_label};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Move, Position, Role, Square};
use crate::tutor::verdict::Explanation;

/// The first move of the line in words, and the whole line played and taken back.
pub(crate) fn opponent_answers(position: &Position, line: &[Move]) -> Explanation {
    let (Some(&reply), Some(&last)) = (line.first(), line.last()) else {
        return Explanation::default();
    };
    let mut explanation =
        if reply.castle().is_some() || reply.is_en_passant() || reply.promotion().is_some() {
            Explanation::from(phrase!("miss-reply", side = position.turn())).then(describe_move_in(
                Tense::Supposed,
                position,
                reply,
            ))
        } else {
            purpose(position, reply).into()
        };
    // A quiet move is only an example, and is not to blame.
    let is_quiet =
        line.len() == 1 && reply.capture().is_none() && !position.after(reply).is_check();
    let mark = if is_quiet { Mark::Note } else { Mark::Culprit };
    explanation.marks = Marks::default().with(mark, [last.to()]);
    explanation.shown_then_taken_back(position, line)
}

/// Each way in which the tutor tells a legal move: in each tense, as asked for, and as a reply.
pub(crate) fn ways_to_tell(position: &Position, mv: Move) -> [Vec<Phrase>; 5] {
    let attempt = mv.castle().map_or(mv.attempt(), Attempt::Castle);
    [
        describe_move(position, mv),
        describe_move_in(Tense::Past, position, mv),
        describe_move_in(Tense::Supposed, position, mv),
        vec![move_label(position, attempt)],
        opponent_answers(position, &[mv]).lines,
    ]
}

/// An ordinary move, told by what it does.
fn purpose(position: &Position, reply: Move) -> Phrase {
    let side = position.turn();
    let piece = side.piece(reply.role());
    let from = reply.from();
    let to = reply.to();
    if let Some(victim) = reply.capture() {
        phrase!(
            "reply-takes",
            piece = piece,
            from = from,
            victim = victim,
            to = to
        )
    } else if position.is_check() && reply.role() == Role::King {
        phrase!("reply-king-escapes", side = side, to = to)
    } else if position.is_check() {
        phrase!("reply-blocks", piece = piece, from = from, to = to)
    } else if position.after(reply).is_check() {
        phrase!("reply-checks", piece = piece, to = to)
    } else if is_in_danger(position, from) {
        phrase!("reply-flees", piece = piece, from = from, to = to)
    } else if let Some((square, guarded)) = newly_guarded(position, reply) {
        phrase!(
            "reply-guards",
            piece = piece,
            to = to,
            guarded = guarded,
            square = square
        )
    } else {
        phrase!("reply-goes", piece = piece, from = from, to = to)
    }
}

/// Whether the piece of the side to move is attacked while unguarded, or attacked by a cheaper piece.
pub(crate) fn is_in_danger(position: &Position, square: Square) -> bool {
    let board = position.board();
    let value = board.role_at(square).map_or(0, Role::value);
    let is_guarded = !board.attackers(square, position.turn()).is_empty();
    let mut attackers = board.pieces_on(board.attackers(square, !position.turn()));
    attackers.any(|(_, attacker)| !is_guarded || attacker.role.value() < value)
}

/// The most valuable piece that was in danger and that the reply guards.
fn newly_guarded(position: &Position, reply: Move) -> Option<(Square, Role)> {
    let board = position.board();
    let covered = position.after(reply).board().attacks_from(reply.to());
    let newly_covered = covered & !board.attacks_from(reply.from());
    let friends = board.side(position.turn()).without(reply.from());
    board
        .pieces_on(newly_covered & friends)
        .filter(|&(square, _)| is_in_danger(position, square))
        .map(|(square, piece)| (square, piece.role))
        .max_by_key(|&(_, role)| role)
}
