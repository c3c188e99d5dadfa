//! Moves that deserve a second look before they are played.

use super::ending::Ending;
use crate::analysis::material;
use crate::analysis::race::{has_come_home, is_race};
use crate::marks::{Mark, Marks};
use crate::rules::{Game, Move, Position};
use crate::tutor::explain;
use crate::tutor::verdict::Explanation;

/// A lost pawn is not worth stopping a game of chess for.
const SERIOUS_LOSS: i32 = 2;

/// Nothing is said unless some other move would do better.
pub(crate) fn warning(game: &Game, mv: Move) -> Option<Explanation> {
    let before = game.position();
    let found = if before.after(mv).is_stalemate() {
        stalemated_win(before, mv)
    } else if Ending::of(&game.after(&[mv])).is_some() {
        None
    } else {
        sudden_loss(before, mv).or_else(|| hanging_piece(before, mv))
    };
    found.map(|found| found.supposing(before, &[mv]))
}

fn has_other_move(before: &Position, mv: Move, is_better: impl Fn(Move) -> bool) -> bool {
    before
        .legal_moves()
        .into_iter()
        .any(|other| other != mv && is_better(other))
}

fn stalemated_win(before: &Position, mv: Move) -> Option<Explanation> {
    let after = before.after(mv);
    let is_ahead = after.board().balance(before.turn()) > 0;
    let keeps_the_win = |other: Move| {
        let instead = before.after(other);
        instead.is_checkmate() || is_ahead && !instead.is_stalemate()
    };
    let line = phrase!("coach-stalemate", side = after.turn());
    has_other_move(before, mv, keeps_the_win)
        .then(|| Explanation::new(line, explain::guards(&after)).citing("5.2.1"))
}

/// A move that wins the game on the spot.
fn finishing_move(position: &Position) -> Option<Move> {
    let finishes = |&mv: &Move| {
        let after = position.after(mv);
        after.is_checkmate() || has_come_home(&after, mv)
    };
    position.legal_moves().into_iter().find(finishes)
}

fn sudden_loss(before: &Position, mv: Move) -> Option<Explanation> {
    let after = before.after(mv);
    let reply = finishing_move(&after)?;
    let (piece, from, to) = (after.turn().piece(reply.role()), reply.from(), reply.to());
    let line = match is_race(before) {
        true => phrase!("coach-allows-promotion", from = from),
        false => phrase!("coach-allows-mate", piece = piece, from = from, to = to),
    };
    has_other_move(before, mv, |other| {
        finishing_move(&before.after(other)).is_none()
    })
    .then(|| {
        Explanation::new(line, Marks::default().with(Mark::Culprit, [to]))
            .supposing(&after, &[reply])
    })
}

fn hanging_piece(before: &Position, mv: Move) -> Option<Explanation> {
    let (us, after) = (before.turn(), before.after(mv));
    let serious = if is_race(before) { 1 } else { SERIOUS_LOSS };
    let captures = after.legal_moves().into_iter().filter_map(|reply| {
        let (victim, outcome) = (reply.capture()?, material::outcome(&after, reply).ok()?);
        Some((outcome, victim, reply))
    });
    let (outcome, victim, reply) = captures
        .max_by_key(|(outcome, victim, reply)| (outcome.gain, *victim, -reply.role().value()))?;
    let loss = outcome.gain - (after.board().balance(us) - before.board().balance(us));
    if loss < serious
        || !has_other_move(before, mv, |other| {
            material::wins(before, other, serious - loss) == Ok(true)
        })
    {
        return None;
    }
    let (piece, from, square) = (
        (!us).piece(reply.role()),
        reply.from(),
        reply.capture_square()?,
    );
    let line = phrase!(
        "coach-hanging",
        piece = piece,
        from = from,
        victim = us.piece(victim),
        square = square
    );
    let cost = match outcome.mated {
        _ if is_race(before) => None,
        Some(_) => Some(phrase!("miss-mated-later")),
        None => Some(phrase!("miss-loses", points = loss)),
    };
    let (lines, marks) = (
        [line].into_iter().chain(cost).collect(),
        Marks::default().with(Mark::Culprit, [reply.to()]),
    );
    Some(
        Explanation {
            lines,
            marks,
            ..Explanation::default()
        }
        .supposing(&after, &[reply]),
    )
}
