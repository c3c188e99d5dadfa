//! What a right move achieved. Marks and animations here start from the position after the move.

use super::explain::{self, describe_move, piece_list};
use super::judge::CandidateMove;
use super::verdict::Explanation;
use crate::analysis::geometry::{self, Lineup, LineupKind};
use crate::analysis::{OutOfBudget, material};
use crate::lesson::Goal;
use crate::marks::{Mark, Marks};
use crate::rules::{Board, Game, Move, Position, Role, Square, SquareSet, Status};

pub(super) fn explain(played: &CandidateMove, goal: &Goal) -> Result<Explanation, OutOfBudget> {
    let mut explanation = special_move(played.before(), played.mv);
    let parts = goal.parts();
    for part in &parts {
        explanation = explanation.then(explain_part(played, part)?);
    }
    if played.after.is_checkmate() {
        return Ok(explanation.then(explain::own_checkmate(&played.after)));
    }
    let asked_points = parts.iter().filter_map(|part| {
        if let Goal::Wins(points) = part {
            Some(*points)
        } else {
            None
        }
    });
    if let Some(points) = asked_points.max() {
        // The board stays at the move itself, so the arrows of the line that follows are left out.
        let mut gain = material_won(played, points)?;
        gain.marks = Marks::default();
        explanation = explanation.then(gain);
    }
    Ok(explanation)
}

fn explain_part(played: &CandidateMove, part: &Goal) -> Result<Explanation, OutOfBudget> {
    let after = &played.after;
    let mv = played.mv;
    Ok(match *part {
        Goal::Fork => fork(after.board(), mv.to()),
        Goal::Pin => new_lineup(played, LineupKind::Pin),
        Goal::Skewer => new_lineup(played, LineupKind::Skewer),
        Goal::Attack(square) | Goal::Guard(square) => {
            let mut explanation = Explanation::default();
            for from in played.new_attackers(square) {
                explanation.marks = explanation.marks.path(from, square);
            }
            explanation
        }
        Goal::Check | Goal::DiscoveredCheck | Goal::DoubleCheck if !after.is_checkmate() => {
            explain::status(after, Status::Check)
        }
        Goal::Draw => draw(&played.game.after(&[mv])),
        Goal::Stalemate => explain::status(after, Status::Stalemate),
        Goal::Any(ref ways) => {
            let is_told_anyway =
                after.is_checkmate() || mv.castle().is_some() || mv.is_en_passant();
            match played.first_met(ways)? {
                Some(way) if !is_told_anyway => explain(played, way)?,
                _ => Explanation::default(),
            }
        }
        // Mate, material and special moves are told once for the whole goal. The rest need no words.
        Goal::Castle(_)
        | Goal::EnPassant
        | Goal::Promote(_)
        | Goal::Piece(_)
        | Goal::From(_)
        | Goal::To(_)
        | Goal::Capture(_)
        | Goal::Move(_)
        | Goal::Visit(_)
        | Goal::Check
        | Goal::DiscoveredCheck
        | Goal::DoubleCheck
        | Goal::Checkmate
        | Goal::Escape(_)
        | Goal::MateIn(_)
        | Goal::Wins(_)
        | Goal::Safe
        | Goal::All(_)
        | Goal::Not(_) => Explanation::default(),
    })
}

fn draw(game: &Game) -> Explanation {
    let status = game.status();
    if status.is_draw() {
        return explain::status(game.position(), status);
    }
    let claim = game.claims().first().copied();
    claim.map(explain::claim).unwrap_or_default()
}

fn new_lineup(played: &CandidateMove, kind: LineupKind) -> Explanation {
    let made = geometry::new_lineups(played.before(), played.mv);
    match made.iter().find(|made| made.kind == kind) {
        Some(made) => lineup(played.after.board(), made),
        None => Explanation::default(),
    }
}

/// Castling and en passant move or remove a second piece, which is worth spelling out.
pub(super) fn special_move(before: &Position, mv: Move) -> Explanation {
    if mv.castle().is_none() && !mv.is_en_passant() {
        return Explanation::default();
    }
    let marks = Marks::default().with(Mark::Victim, mv.capture_square());
    Explanation {
        lines: describe_move(before, mv),
        marks,
        ..Explanation::default()
    }
}

fn material_won(played: &CandidateMove, points: i32) -> Result<Explanation, OutOfBudget> {
    let outcome = material::outcome(played.before(), played.mv, points, played.budget)?;
    let line = if outcome.mated.is_some() {
        phrase!("praise-leads-to-mate")
    } else if !outcome.is_settled {
        phrase!("praise-unsettled")
    } else {
        phrase!("praise-wins", points = outcome.gain)
    };
    let Some(last) = outcome.line.last() else {
        return Ok(line.into());
    };
    Ok(
        Explanation::new(line, Marks::default().with(Mark::Found, [last.to()]))
            .shown_then_taken_back(&played.after, &outcome.line),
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
        pieces = piece_list(board, targets)
    );
    Explanation::new(line, fork_marks(square, targets))
}

pub(super) fn lineup_marks(lineup: &Lineup) -> Marks {
    Marks::default()
        .threats([lineup.attacker], lineup.far)
        .with(Mark::Victim, [lineup.near, lineup.far])
}

pub(super) fn lineup(board: &Board, lineup: &Lineup) -> Explanation {
    let role = |square: Square| board.role_at(square).unwrap_or(Role::Pawn);
    let piece = role(lineup.attacker);
    let near = role(lineup.near);
    let far = role(lineup.far);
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
