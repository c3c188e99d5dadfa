//! What a legal move failed to do. Marks and films here start from the position after the move.

use super::explain::{self, described, placed};
use super::judge::Played;
use super::praise;
use super::verdict::Explanation;
use crate::analysis::motifs::{self, Lineup};
use crate::analysis::{OutOfBudget, mate, material};
use crate::lesson::{Escape, Goal};
use crate::marks::{Mark, Marks};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{Board, Move, Position, Role, Square, Status};

/// The id under which a miss of this goal is stored.
pub(super) fn reason(goal: &Goal) -> &'static str {
    match goal {
        Goal::Castle(_) => "missed-castle",
        Goal::EnPassant => "missed-en-passant",
        Goal::Promote(_) => "missed-promotion",
        Goal::Capture(_) => "missed-capture",
        Goal::Check | Goal::DiscoveredCheck | Goal::DoubleCheck => "missed-check",
        Goal::Checkmate | Goal::MateIn(_) => "missed-mate",
        Goal::Escape(_) => "missed-escape",
        Goal::Fork => "missed-fork",
        Goal::Pin => "missed-pin",
        Goal::Skewer => "missed-skewer",
        Goal::Wins(_) | Goal::Safe => "missed-material",
        Goal::Stalemate | Goal::Draw => "missed-draw",
        _ => "missed-goal",
    }
}

pub(super) fn explain(played: &Played, goal: &Goal) -> Result<Explanation, OutOfBudget> {
    let (before, mv, after) = (played.before(), played.mv, &played.after);
    let (us, board) = (before.turn(), after.board());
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
        Goal::Escape(_) => match Escape::ALL.into_iter().find(|&way| played.escapes_by(way)) {
            Some(way) => phrase!("miss-escape", way = way.id()).into(),
            None => phrase!("miss-escape-no-check").into(),
        },
        Goal::MateIn(moves) => match mate::defence(after, moves - 1)? {
            Some(defence) => {
                answered(after, &[defence.reply]).then(phrase!("miss-mate-in", moves = moves - 1))
            }
            None => explain::not_mate(after),
        },
        Goal::Fork => no_fork(board, mv.to()),
        Goal::Pin | Goal::Skewer => {
            let old = motifs::lineups(board, us)
                .into_iter()
                .any(|lineup| lineup.kind == praise::lineup_kind(goal));
            match motifs::new_lineups(before, mv).first() {
                None if old => phrase!("miss-lineup-old").into(),
                made => no_lineup(board, made, goal),
            }
        }
        Goal::Wins(points) => shortfall(played, points)?,
        Goal::Safe => shortfall(played, 0)?,
        Goal::Draw if after.is_checkmate() => explain::status(after, Status::Checkmate),
        Goal::Draw => phrase!("miss-draw").into(),
        Goal::All(ref parts) | Goal::Any(ref parts) => {
            let unmet = parts.iter().find(|part| played.meets(part) == Ok(false));
            unmet.map_or_else(
                || Ok(phrase!("miss-avoid").into()),
                |part| explain(played, part),
            )?
        }
        Goal::Not(ref avoided) => {
            let done = praise::explain(played, avoided)?;
            let lines = if done.lines.is_empty() {
                described(before, mv)
            } else {
                done.lines.clone()
            };
            Explanation { lines, ..done }.then(phrase!("miss-avoid"))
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

/// `made` is a line-up of some other kind than the goal's.
pub(super) fn no_lineup(board: &Board, made: Option<&Lineup>, goal: &Goal) -> Explanation {
    let wanted = if *goal == Goal::Pin {
        phrase!("miss-pin")
    } else {
        phrase!("miss-skewer")
    };
    let Some(lineup) = made else {
        return Explanation::from(phrase!("miss-lineup-none")).then(wanted);
    };
    let role = |square: Square| board.role_at(square).unwrap_or(Role::Pawn);
    let line = phrase!(
        "miss-lineup-order",
        near = role(lineup.near),
        far = role(lineup.far)
    );
    Explanation::new(line, praise::lineup_marks(lineup)).then(wanted)
}

/// The opponent's reply in words, and the whole line played and taken back.
pub(super) fn answered(after: &Position, line: &[Move]) -> Explanation {
    let Some((&reply, &last)) = line.first().zip(line.last()) else {
        return Explanation::default();
    };
    let lines = [
        vec![phrase!("miss-reply", side = after.turn())],
        described(after, reply),
    ]
    .concat();
    Explanation {
        lines,
        marks: Marks::default().with(Mark::Culprit, [last.to()]),
        ..Explanation::default()
    }
    .supposing(after, line)
}

fn shortfall(played: &Played, points: i32) -> Result<Explanation, OutOfBudget> {
    let outcome = material::outcome(played.before(), played.mv)?;
    let status = played.game.after(&[played.mv]).quick_status();
    if status.is_draw() {
        return Ok(explain::status(&played.after, status));
    }
    let is_mated = outcome.mated == Some(played.before().turn());
    let result = match outcome.gain {
        _ if is_mated && outcome.line.len() == 1 => phrase!("miss-gets-mated"),
        _ if is_mated => phrase!("miss-mated-later"),
        ..0 if points == 0 => phrase!("miss-unsafe"),
        ..0 => phrase!("miss-loses", points = -outcome.gain),
        0 => phrase!("miss-wins-nothing"),
        gain if gain < points => phrase!("miss-wins-little", points = gain, wanted = points),
        _ => phrase!("miss-only-draws"),
    };
    let mut explanation = answered(&played.after, &outcome.line).then(result);
    if let Some((before, mate)) = explanation
        .animation
        .moves
        .last()
        .filter(|_| is_mated && outcome.line.len() > 1)
    {
        explanation.lines.extend(described(before, *mate));
    }
    Ok(explanation)
}
