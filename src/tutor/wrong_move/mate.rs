//! How the opponent defends against a move that does not force mate.

use super::{attack, loss};
use crate::analysis::{Budget, OutOfBudget, mate};
use crate::lesson::Opponent;
use crate::marks::{Mark, Marks};
use crate::phrase::Value;
use crate::rules::{Game, Move, Position, Reason, Role, Square};
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::verdict::Explanation;

/// With more pieces than this, searching for a longer mate would keep the learner waiting.
const MOST_PIECES_FOR_LONGER_MATE: usize = 5;

/// Why the piece that has just arrived on `square` does not give mate.
pub(in crate::tutor) fn not_mate(position: &Position, square: Square) -> Explanation {
    if position.is_check() || position.is_stalemate() {
        return explain::not_mate(position);
    }
    let king = position.board().king(position.turn());
    let free = king.map(|king| position.reach(king)).unwrap_or_default();
    let room = if free.is_empty() {
        phrase!("miss-mate-needs-check")
    } else {
        phrase!("miss-mate-king-free", squares = Value::any(free))
    };
    attack::no_check_from(position, square).then(Explanation::new(
        room,
        Marks::default().with(Mark::Reach, free),
    ))
}

/// The reply after which there is no mate in `moves`, and why there is none.
pub(in crate::tutor) fn defence(
    played: &CandidateMove,
    moves: u32,
) -> Result<Explanation, OutOfBudget> {
    let after = &played.after;
    let budget = played.budget;
    let Some(defence) = mate::defence(after, moves, budget)? else {
        return Ok(explain::not_mate(after));
    };
    let reply = defence.reply;
    let later = after.after(reply);
    let answer = |why: Explanation| {
        let mut answer = explain::opponent_answers(after, &[reply]);
        answer.lines.extend(why.lines);
        if let Some(held) = &mut answer.animation.marks_before_rewind {
            **held = held.clone().and(&why.marks);
        }
        answer
    };
    let no_mate = Explanation::from(phrase!("miss-mate-in", moves = moves));

    // Losing a piece is reason enough, provided that the line shown does stop the mate.
    if let Some(loss) = loss::explain_immediate_loss(played, Opponent::Best)
        && let Some((_, first)) = loss.animation.moves.first()
        && mate::forced(&after.after(*first), moves, budget)?.is_none()
    {
        return Ok(loss);
    }
    if reply.capture().is_some_and(|victim| victim != Role::Pawn) {
        return Ok(answer(no_mate));
    }
    if moves > 1 {
        return Ok(answer(
            longer_mate(&later, moves, budget).unwrap_or(no_mate),
        ));
    }
    let mut intro = Explanation::default();
    if !after.is_check() {
        match mate::forced(&after.pass(), 1, budget)? {
            Some(threat) => {
                let threat = threat.first;
                intro = phrase!("mate-threat", piece = threat.role(), to = threat.to()).into();
                if let Some(why) = why_threat_fails(&later, threat) {
                    return Ok(intro.then(answer(why)));
                }
            }
            None => intro = phrase!("mate-no-threat").into(),
        }
    }
    let why = match best_check(&later) {
        Some(check) if after.is_check() => no_mate.then(way_out(&later, check)),
        Some(check) => way_out(&later, check),
        None if later.is_check() => phrase!("mate-try-in-check").into(),
        None => phrase!("mate-try-no-check").into(),
    };
    Ok(intro.then(answer(why)))
}

fn longer_mate(position: &Position, moves_left: u32, budget: &Budget) -> Option<Explanation> {
    if position.board().occupied().len() > MOST_PIECES_FOR_LONGER_MATE {
        return None;
    }
    let needed = mate::forced(position, mate::MAX_MOVES, budget).ok()??.moves;
    Some(phrase!("miss-mate-longer", needed = needed, moves = moves_left).into())
}

/// None if the threatened move no longer even gives check, which leaves little to tell of it.
fn why_threat_fails(position: &Position, threat: Move) -> Option<Explanation> {
    match Game::new(*position).referee(threat.attempt()) {
        Ok(mv) if position.after(mv).is_check() => Some(way_out(position, mv)),
        Err(illegal) if illegal.reason() == Reason::Blocked => Some(Explanation::new(
            phrase!(
                "mate-try-way-blocked",
                piece = threat.role(),
                to = threat.to()
            ),
            Marks::default().path(threat.from(), threat.to()),
        )),
        Err(_) if position.is_check() => Some(phrase!("mate-try-in-check").into()),
        _ => None,
    }
}

/// The check that comes closest to mate: one that keeps the piece, and leaves the fewest answers.
fn best_check(position: &Position) -> Option<Move> {
    let mut checks = position.legal_moves();
    checks.retain(|&mv| position.after(mv).is_check());
    checks.into_iter().min_by_key(|&check| {
        let answers = position.after(check).legal_moves();
        let is_taken = answers.iter().any(|answer| answer.to() == check.to());
        (is_taken, answers.len())
    })
}

/// How the opponent would get out of this check.
fn way_out(position: &Position, check: Move) -> Explanation {
    let checked = position.after(check);
    let Some(answer) = explain::plainest_way_out(&checked) else {
        return Explanation::default();
    };
    let piece = check.role();
    let to = check.to();
    let line = if answer.capture_square() == Some(to) {
        phrase!(
            "mate-try-taken",
            piece = piece,
            to = to,
            guard = answer.role(),
            square = answer.from()
        )
    } else if answer.role() == Role::King {
        phrase!(
            "mate-try-flight",
            piece = piece,
            to = to,
            square = answer.to()
        )
    } else {
        phrase!(
            "mate-try-block",
            piece = piece,
            to = to,
            blocker = answer.role(),
            square = answer.to()
        )
    };
    let marks = Marks::default()
        .path(check.from(), to)
        .path(answer.from(), answer.to())
        .with(Mark::Culprit, [answer.from()]);
    Explanation::new(line, marks)
}
