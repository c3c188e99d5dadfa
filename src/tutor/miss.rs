//! What a legal move failed to do. Marks and animations here start from the position after the move.

use super::explain::{self, describe_move};
use super::judge::{CandidateMove, escapes_by};
use super::mistake_kind::MistakeKind;
use super::verdict::Explanation;
use super::wrong_move::{attack, draw, mate, special_move};
use super::{goal_line, praise, shortfall};
use crate::analysis::OutOfBudget;
use crate::analysis::geometry::LineupKind;
use crate::lesson::{Escape, Goal};
use crate::marks::{Mark, Marks};
use crate::notation::San;
use crate::phrase::{Phrase, Value};
use crate::rules::{Square, Status};

/// How a miss of this goal is stored.
pub(super) fn mistake_kind(goal: &Goal) -> MistakeKind {
    match goal {
        Goal::Castle(_) => MistakeKind::MissedCastle,
        Goal::EnPassant => MistakeKind::MissedEnPassant,
        Goal::Promote(_) => MistakeKind::MissedPromotion,
        Goal::Capture(_) => MistakeKind::MissedCapture,
        Goal::Check | Goal::DiscoveredCheck | Goal::DoubleCheck => MistakeKind::MissedCheck,
        Goal::Checkmate | Goal::MateIn(_) => MistakeKind::MissedMate,
        Goal::Escape(_) => MistakeKind::MissedEscape,
        Goal::Fork => MistakeKind::MissedFork,
        Goal::Pin => MistakeKind::MissedPin,
        Goal::Skewer => MistakeKind::MissedSkewer,
        Goal::Wins(_) | Goal::Safe => MistakeKind::MissedMaterial,
        Goal::Stalemate | Goal::Draw => MistakeKind::MissedDraw,
        Goal::Piece(_)
        | Goal::From(_)
        | Goal::To(_)
        | Goal::Move(_)
        | Goal::Visit(_)
        | Goal::Attack(_)
        | Goal::Guard(_)
        | Goal::All(_)
        | Goal::Any(_)
        | Goal::Not(_) => MistakeKind::MissedGoal,
    }
}

pub(super) fn explain(played: &CandidateMove, goal: &Goal) -> Result<Explanation, OutOfBudget> {
    let before = played.before();
    let after = &played.after;
    let mv = played.mv;
    let us = before.turn();
    let board = after.board();
    let piece = us.piece(mv.role());
    let pointing = |line: Phrase, square: Square| {
        Explanation::new(line, Marks::default().with(Mark::Note, [square]))
    };
    Ok(match *goal {
        Goal::Castle(_) => match mv.castle() {
            Some(wing) => phrase!("miss-castle-wing", wing = wing).into(),
            None => Explanation::from(phrase!("miss-castle", piece = piece)).citing("3.8.2"),
        },
        Goal::EnPassant => special_move::not_en_passant(mv),
        Goal::Promote(wanted) => match mv.promotion().zip(wanted) {
            Some((chosen, wanted)) => {
                phrase!("miss-promote-piece", chosen = chosen, wanted = wanted).into()
            }
            None => special_move::no_promotion(played),
        },
        Goal::Piece(wanted) => phrase!("miss-piece", piece = piece, wanted = wanted).into(),
        Goal::From(wanted) => pointing(
            phrase!("miss-from", from = mv.from(), wanted = wanted),
            wanted,
        ),
        Goal::To(wanted) => pointing(
            phrase!("miss-to", piece = piece, to = mv.to(), wanted = wanted),
            wanted,
        ),
        Goal::Capture(wanted) => match mv.capture().zip(wanted) {
            Some((victim, wanted)) => {
                phrase!("miss-capture-piece", victim = victim, wanted = wanted).into()
            }
            None => phrase!("miss-capture", to = mv.to()).into(),
        },
        Goal::Move(wanted) => {
            phrase!("miss-move", played = San::of(before, mv), wanted = wanted).into()
        }
        Goal::Visit(squares) => {
            let left = squares & !played.visited;
            let line = phrase!(
                "miss-visit",
                piece = piece,
                to = mv.to(),
                squares = left,
                count = left.len()
            );
            Explanation::new(line, Marks::default().with(Mark::Target, left))
        }
        Goal::Attack(square) => Explanation::from(phrase!("miss-attack", square = square))
            .then(attack::no_new_attacker(played, square)),
        Goal::Guard(square) => Explanation::from(phrase!("miss-guard", square = square))
            .then(attack::no_new_attacker(played, square)),
        Goal::Check => attack::no_check_from(after, mv.to()),
        Goal::DiscoveredCheck | Goal::DoubleCheck if !after.is_check() => {
            attack::no_check_from(after, mv.to())
        }
        Goal::DiscoveredCheck => {
            explain::status(after, Status::Check).then(phrase!("miss-discovered-check"))
        }
        Goal::DoubleCheck => {
            explain::status(after, Status::Check).then(phrase!("miss-double-check"))
        }
        Goal::Checkmate | Goal::MateIn(0 | 1) => mate::not_mate(after, mv.to()),
        Goal::Stalemate => explain::not_stalemate(after),
        Goal::Escape(_) => match Escape::ALL
            .into_iter()
            .find(|&way| escapes_by(before, mv, way))
        {
            Some(way) => phrase!("miss-escape", way = way.id()).into(),
            None => phrase!("miss-escape-no-check").into(),
        },
        Goal::MateIn(moves) => mate::defence(played, moves - 1)?,
        Goal::Fork => attack::no_fork(board, mv.to()),
        Goal::Pin => attack::no_new_lineup(played, LineupKind::Pin),
        Goal::Skewer => attack::no_new_lineup(played, LineupKind::Skewer),
        Goal::Wins(points) => shortfall::explain(played, points)?,
        Goal::Safe => shortfall::explain(played, 0)?,
        Goal::Draw => draw::no_draw(played),
        Goal::Any(ref ways) => no_alternative(played, ways)?,
        Goal::All(ref parts) => match played.first_unmet(parts)? {
            Some(unmet) => explain(played, unmet)?,
            None => phrase!("miss-avoid").into(),
        },
        Goal::Not(ref avoided) => {
            let mut done = praise::explain(played, avoided)?;
            if done.lines.is_empty() {
                done.lines = describe_move(before, mv);
            }
            done.then(phrase!("miss-avoid"))
        }
    })
}

/// Why the move meets none of the alternatives. None of them may be told as the only one.
fn no_alternative(played: &CandidateMove, ways: &[Goal]) -> Result<Explanation, OutOfBudget> {
    let mv = played.mv;
    if let Some(squares) = goal_line::destinations(ways) {
        let line = phrase!(
            "miss-to",
            piece = mv.role(),
            to = mv.to(),
            wanted = Value::any(squares)
        );
        return Ok(Explanation::new(
            line,
            Marks::default().with(Mark::Note, squares),
        ));
    }
    let all_ways = phrase!(
        "miss-any",
        goal = goal_line::alternatives(ways, played.before())
    );
    // The sentences for these goals name what the task asks for, as if nothing else would do.
    let names_one_move = |goal: &&Goal| {
        matches!(
            goal,
            Goal::Piece(_)
                | Goal::From(_)
                | Goal::To(_)
                | Goal::Move(_)
                | Goal::Visit(_)
                | Goal::Castle(_)
                | Goal::Promote(_)
                | Goal::Capture(Some(_))
                | Goal::Escape(Some(_))
        )
    };
    match ways
        .iter()
        .find(|way| !way.leaves().iter().any(names_one_move))
    {
        Some(way) => Ok(explain(played, way)?.then(all_ways)),
        None => Ok(all_ways.into()),
    }
}
