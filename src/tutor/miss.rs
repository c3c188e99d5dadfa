//! What a legal move failed to do. Marks and animations here start from the position after the move.

use super::explain::{self, described, placed};
use super::judge::{PlayedMove, escapes_by};
use super::mistake::MistakeKind;
use super::verdict::Explanation;
use super::{praise, shortfall};
use crate::analysis::motifs::{self, Lineup, LineupKind};
use crate::analysis::{OutOfBudget, mate};
use crate::lesson::{Escape, Goal};
use crate::marks::{Mark, Marks};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{Board, Position, Role, Square, Status};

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

pub(super) fn explain(played: &PlayedMove, goal: &Goal) -> Result<Explanation, OutOfBudget> {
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
        Goal::EnPassant => Explanation::from(phrase!("miss-en-passant")).citing("3.7.3.1"),
        Goal::Promote(wanted) => match mv.promotion().zip(wanted) {
            Some((chosen, wanted)) => {
                phrase!("miss-promote-piece", chosen = chosen, wanted = wanted).into()
            }
            None => phrase!("miss-promote").into(),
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
        Goal::Attack(square) => pointing(phrase!("miss-attack", square = square), square),
        Goal::Guard(square) => pointing(phrase!("miss-guard", square = square), square),
        Goal::Check => no_check(after),
        Goal::DiscoveredCheck | Goal::DoubleCheck if !after.is_check() => no_check(after),
        Goal::DiscoveredCheck => {
            explain::status(after, Status::Check).then(phrase!("miss-discovered-check"))
        }
        Goal::DoubleCheck => {
            explain::status(after, Status::Check).then(phrase!("miss-double-check"))
        }
        Goal::Checkmate | Goal::MateIn(0 | 1) => explain::not_mate(after),
        Goal::Stalemate => explain::not_stalemate(after),
        Goal::Escape(_) => match Escape::ALL
            .into_iter()
            .find(|&way| escapes_by(before, mv, way))
        {
            Some(way) => phrase!("miss-escape", way = way.id()).into(),
            None => phrase!("miss-escape-no-check").into(),
        },
        Goal::MateIn(moves) => match mate::defence(after, moves - 1, played.budget)? {
            Some(defence) => explain::opponent_answers(after, &[defence.reply])
                .then(phrase!("miss-mate-in", moves = moves - 1)),
            None => explain::not_mate(after),
        },
        Goal::Fork => no_fork(board, mv.to()),
        Goal::Pin => no_new_lineup(played, LineupKind::Pin),
        Goal::Skewer => no_new_lineup(played, LineupKind::Skewer),
        Goal::Wins(points) => shortfall::explain(played, points)?,
        Goal::Safe => shortfall::explain(played, 0)?,
        Goal::Draw if after.is_checkmate() => explain::status(after, Status::Checkmate),
        Goal::Draw => phrase!("miss-draw").into(),
        Goal::All(ref parts) | Goal::Any(ref parts) => match played.first_unmet(parts)? {
            Some(unmet) => explain(played, unmet)?,
            None => phrase!("miss-avoid").into(),
        },
        Goal::Not(ref avoided) => {
            let mut done = praise::explain(played, avoided)?;
            if done.lines.is_empty() {
                done.lines = described(before, mv);
            }
            done.then(phrase!("miss-avoid"))
        }
    })
}

pub(super) fn no_check(after: &Position) -> Explanation {
    let king = after.board().king(after.turn());
    Explanation::new(
        phrase!("miss-check", side = after.turn()),
        Marks::default().with(Mark::Note, king),
    )
}

pub(super) fn no_fork(board: &Board, square: Square) -> Explanation {
    let Some(piece) = board.piece_at(square) else {
        return Explanation::default();
    };
    let targets = praise::targets(board, square);
    let line = match targets.len() {
        0 => phrase!("miss-fork-nothing", piece = piece, square = square),
        1 => phrase!(
            "miss-fork-one",
            piece = piece,
            square = square,
            pieces = placed(board, targets)
        ),
        _ => phrase!("miss-fork-old", piece = piece),
    };
    Explanation::new(line, praise::fork_marks(square, targets))
}

fn no_new_lineup(played: &PlayedMove, wanted: LineupKind) -> Explanation {
    let board = played.after.board();
    let made = motifs::new_lineups(played.before(), played.mv);
    let stood_already = motifs::lineups(board, played.before().turn())
        .iter()
        .any(|lineup| lineup.kind == wanted);
    if made.is_empty() && stood_already {
        return phrase!("miss-lineup-old").into();
    }
    no_lineup(board, made.first(), wanted)
}

/// `made` is a line-up of another kind than the one wanted.
pub(super) fn no_lineup(board: &Board, made: Option<&Lineup>, wanted: LineupKind) -> Explanation {
    let definition = if wanted == LineupKind::Pin {
        phrase!("miss-pin")
    } else {
        phrase!("miss-skewer")
    };
    let Some(lineup) = made else {
        return Explanation::from(phrase!("miss-lineup-none")).then(definition);
    };
    let role = |square: Square| board.role_at(square).unwrap_or(Role::Pawn);
    let line = phrase!(
        "miss-lineup-order",
        near = role(lineup.near),
        far = role(lineup.far)
    );
    Explanation::new(line, praise::lineup_marks(lineup)).then(definition)
}
