//! Why a piece does not attack what it should: no check, no fork, no pin and no skewer.

use crate::analysis::geometry::{self, Lineup, LineupKind};
use crate::marks::{Mark, Marks};
use crate::rules::{Board, Position, Role, Square, SquareSet, attacks};
use crate::tutor::explain::{self, piece_list};
use crate::tutor::judge::CandidateMove;
use crate::tutor::praise;
use crate::tutor::verdict::Explanation;

/// Why the piece on `from` does not attack the target.
pub(in crate::tutor) fn no_attack(board: &Board, from: Square, target: Square) -> Explanation {
    let Some(piece) = board.piece_at(from) else {
        return phrase!("unfit-empty", square = from).into();
    };
    blocked_line(board, from, target).unwrap_or_else(|| {
        let line = phrase!(
            "unfit-no-attack",
            piece = piece,
            from = from,
            target = target
        );
        Explanation::from(line).then(phrase!("how-it-attacks", piece = piece))
    })
}

/// The piece in the way, if the piece on `from` would attack the target on an empty board.
fn blocked_line(board: &Board, from: Square, target: Square) -> Option<Explanation> {
    let piece = board.piece_at(from)?;
    if !attacks::of(piece, from, SquareSet::EMPTY).contains(target) {
        return None;
    }
    let (square, culprit) = board
        .pieces_on(attacks::between(from, target))
        .min_by_key(|(square, _)| square.distance(from))?;
    let line = phrase!(
        "unfit-shielded",
        piece = piece,
        from = from,
        target = target,
        culprit = culprit,
        square = square
    );
    Some(Explanation::new(
        line,
        Marks::default().with(Mark::Culprit, [square]),
    ))
}

/// Why the move gives the piece on `target` no new attacker, or no new guard.
pub(in crate::tutor) fn no_new_attacker(played: &CandidateMove, target: Square) -> Explanation {
    let board = played.after.board();
    let mv = played.mv;
    let mut explanation = if mv.from() == target {
        phrase!("miss-guard-moved", piece = mv.role(), square = target).into()
    } else if let Some(victim) = mv.capture()
        && mv.capture_square() == Some(target)
    {
        phrase!("miss-attack-took", victim = victim).into()
    } else if board.attacks_from(mv.to()).contains(target) {
        phrase!("miss-attack-old", piece = mv.role(), square = target).into()
    } else {
        no_attack(board, mv.to(), target)
    };
    explanation.marks = explanation.marks.with(Mark::Note, [target]);
    explanation
}

/// That the side to move is not in check.
pub(in crate::tutor) fn no_check(position: &Position) -> Explanation {
    let king = position.board().king(position.turn());
    Explanation::new(
        phrase!("miss-check", side = position.turn()),
        Marks::default().with(Mark::Note, king),
    )
}

/// Why the piece that has just arrived on `square` gives no check.
pub(in crate::tutor) fn no_check_from(position: &Position, square: Square) -> Explanation {
    let board = position.board();
    let (Some(king), Some(piece)) = (board.king(position.turn()), board.piece_at(square)) else {
        return no_check(position);
    };
    match blocked_line(board, square, king) {
        Some(blocked) => blocked.then(no_check(position)),
        None => Explanation::new(
            phrase!(
                "miss-check-from",
                piece = piece,
                square = square,
                king = king
            ),
            Marks::default().with(Mark::Note, [king]),
        ),
    }
}

/// For a move that takes nothing, gives no check and puts no enemy piece in danger.
pub(in crate::tutor) fn no_threat(played: &CandidateMove) -> Option<Explanation> {
    let mv = played.mv;
    let after = &played.after;
    let enemies = after.board().side(after.turn());
    let is_forcing = mv.capture().is_some() || mv.promotion().is_some() || after.is_check();
    if is_forcing
        || enemies
            .iter()
            .any(|square| explain::is_in_danger(after, square))
    {
        return None;
    }
    let guarded = praise::targets(after.board(), mv.to());
    let line = if guarded.is_empty() {
        phrase!("miss-no-threat", piece = mv.role(), square = mv.to())
    } else {
        let pieces = piece_list(after.board(), guarded);
        phrase!(
            "miss-only-guarded",
            piece = mv.role(),
            square = mv.to(),
            pieces = pieces
        )
    };
    Some(Explanation::new(
        line,
        Marks::default().with(Mark::Note, guarded),
    ))
}

pub(in crate::tutor) fn no_fork(board: &Board, square: Square) -> Explanation {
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
            pieces = piece_list(board, targets)
        ),
        _ => phrase!("miss-fork-old", piece = piece),
    };
    Explanation::new(line, praise::fork_marks(square, targets))
}

pub(in crate::tutor) fn no_new_lineup(played: &CandidateMove, wanted: LineupKind) -> Explanation {
    let board = played.after.board();
    let square = played.mv.to();
    let made = geometry::new_lineups(played.before(), played.mv);
    let slid_along_old_one = geometry::lineups(board, played.before().turn())
        .iter()
        .any(|lineup| lineup.attacker == square);
    if made.is_empty() && slid_along_old_one {
        return phrase!("miss-lineup-old").into();
    }
    no_lineup(board, square, made.first(), wanted)
}

/// Why the piece on `square` makes no pin, or no skewer. `made` is a line-up of another kind.
pub(in crate::tutor) fn no_lineup(
    board: &Board,
    square: Square,
    made: Option<&Lineup>,
    wanted: LineupKind,
) -> Explanation {
    let definition = if wanted == LineupKind::Pin {
        phrase!("miss-pin")
    } else {
        phrase!("miss-skewer")
    };
    let fact = match made {
        Some(lineup) => wrong_order(board, lineup),
        None => nothing_lined_up(board, square),
    };
    fact.then(definition)
}

fn wrong_order(board: &Board, lineup: &Lineup) -> Explanation {
    let role = |square: Square| board.role_at(square).unwrap_or(Role::Pawn);
    let line = if lineup.kind == LineupKind::Even {
        let pieces = piece_list(board, SquareSet::of(lineup.near).with(lineup.far));
        phrase!("miss-lineup-equal", pieces = pieces)
    } else {
        phrase!(
            "miss-lineup-order",
            near = role(lineup.near),
            far = role(lineup.far)
        )
    };
    Explanation::new(line, praise::lineup_marks(lineup))
}

fn nothing_lined_up(board: &Board, square: Square) -> Explanation {
    let Some(piece @ (Role::Bishop | Role::Rook | Role::Queen)) = board.role_at(square) else {
        // The definition that follows names the pieces that can line two others up.
        return phrase!("miss-lineup-none").into();
    };
    let targets = board.pieces_on(praise::targets(board, square));
    match targets.max_by_key(|(_, target)| target.role) {
        Some((at, target)) => Explanation::new(
            phrase!(
                "miss-lineup-alone",
                piece = piece,
                square = square,
                target = target,
                at = at
            ),
            Marks::default().threats([square], at),
        ),
        None => phrase!("miss-lineup-nothing", piece = piece, square = square).into(),
    }
}
