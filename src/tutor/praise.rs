//! What a right move achieved. Marks and films here start from the position after the move.

use super::explain::{self, described, placed};
use super::judge::Played;
use super::verdict::Explanation;
use crate::analysis::motifs::{self, Lineup, LineupKind};
use crate::analysis::{OutOfBudget, material};
use crate::lesson::Goal;
use crate::marks::{Mark, Marks};
use crate::rules::{Board, Move, Position, Role, Square, SquareSet, Status};

pub(super) fn explain(played: &Played, goal: &Goal) -> Result<Explanation, OutOfBudget> {
    let (before, mv, after) = (played.before(), played.mv, &played.after);
    let board = after.board();
    let game = played.game.after(&[mv]);
    let mut all = special_move(before, mv);
    for part in goal.parts() {
        all = all.then(match *part {
            Goal::Fork => fork(board, mv.to()),
            Goal::Pin | Goal::Skewer => {
                let made = motifs::new_lineups(before, mv)
                    .into_iter()
                    .find(|made| made.kind == lineup_kind(part));
                made.map(|made| lineup(board, &made)).unwrap_or_default()
            }
            Goal::Attack(square) | Goal::Guard(square) => {
                let arrows = played
                    .new_attackers(square)
                    .iter()
                    .fold(Marks::default(), |marks, from| marks.path(from, square));
                Explanation {
                    marks: arrows,
                    ..Explanation::default()
                }
            }
            Goal::Check | Goal::DiscoveredCheck | Goal::DoubleCheck if !after.is_checkmate() => {
                explain::status(after, Status::Check)
            }
            Goal::Draw if game.status().is_draw() => explain::status(after, game.status()),
            Goal::Draw => game
                .claims()
                .first()
                .map(|&claim| explain::claim(claim))
                .unwrap_or_default(),
            Goal::Stalemate => explain::status(after, Status::Stalemate),
            Goal::Any(ref ways) => match ways.iter().find(|way| played.meets(way) == Ok(true)) {
                Some(way)
                    if !after.is_checkmate() && mv.castle().is_none() && !mv.is_en_passant() =>
                {
                    explain(played, way)?
                }
                _ => Explanation::default(),
            },
            _ => Explanation::default(),
        });
    }
    if after.is_checkmate() {
        return Ok(all.then(explain::status(after, Status::Checkmate)));
    }
    if goal
        .parts()
        .iter()
        .any(|part| matches!(part, Goal::Wins(_)))
    {
        // The marks so far belong to the position that stays, so the line is added without its own.
        all = all.then(Explanation {
            marks: Marks::default(),
            ..gain(played)?
        });
    }
    Ok(all)
}

/// Castling and en passant move or remove a second piece, which is worth spelling out.
pub(super) fn special_move(before: &Position, mv: Move) -> Explanation {
    if mv.castle().is_none() && !mv.is_en_passant() {
        return Explanation::default();
    }
    let marks = Marks::default().with(Mark::Victim, mv.capture_square());
    Explanation {
        lines: described(before, mv),
        marks,
        ..Explanation::default()
    }
}

fn gain(played: &Played) -> Result<Explanation, OutOfBudget> {
    let outcome = material::outcome(played.before(), played.mv)?;
    let line = if outcome.mated.is_some() {
        phrase!("praise-leads-to-mate")
    } else {
        phrase!("praise-wins", points = outcome.gain)
    };
    let Some(last) = outcome.line.last() else {
        return Ok(line.into());
    };
    Ok(
        Explanation::new(line, Marks::default().with(Mark::Found, [last.to()]))
            .supposing(&played.after, &outcome.line),
    )
}

/// The enemy pieces that the piece on this square attacks.
pub(super) fn targets(board: &Board, square: Square) -> SquareSet {
    board.piece_at(square).map_or(SquareSet::EMPTY, |piece| {
        board.attacks_from(square) & board.side(!piece.color)
    })
}

pub(super) fn fork_marks(from: Square, targets: SquareSet) -> Marks {
    targets
        .iter()
        .fold(Marks::default(), |marks, target| {
            marks.threats([from], target)
        })
        .with(Mark::Victim, targets)
}

pub(super) fn fork(board: &Board, square: Square) -> Explanation {
    let Some(piece) = board.piece_at(square) else {
        return Explanation::default();
    };
    let targets = targets(board, square);
    let line = phrase!(
        "praise-fork",
        piece = piece,
        square = square,
        pieces = placed(board, targets)
    );
    Explanation::new(line, fork_marks(square, targets))
}

pub(super) fn lineup_kind(goal: &Goal) -> LineupKind {
    if *goal == Goal::Pin {
        LineupKind::Pin
    } else {
        LineupKind::Skewer
    }
}

pub(super) fn lineup_marks(lineup: &Lineup) -> Marks {
    Marks::default()
        .threats([lineup.attacker], lineup.far)
        .with(Mark::Victim, [lineup.near, lineup.far])
}

pub(super) fn lineup(board: &Board, lineup: &Lineup) -> Explanation {
    let role = |square: Square| board.role_at(square).unwrap_or(Role::Pawn);
    let (piece, near, far) = (role(lineup.attacker), role(lineup.near), role(lineup.far));
    let line = if lineup.kind == LineupKind::Pin {
        phrase!(
            "praise-pin",
            piece = piece,
            near = near,
            square = lineup.near,
            far = far,
            behind = lineup.far
        )
    } else {
        phrase!(
            "praise-skewer",
            piece = piece,
            near = near,
            square = lineup.near,
            far = far,
            behind = lineup.far
        )
    };
    Explanation::new(line, lineup_marks(lineup))
}
