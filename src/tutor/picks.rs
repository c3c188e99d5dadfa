//! The squares that a `squares` step wants, and why any other does not fit.

use super::explain;
use super::mistake_kind::MistakeKind;
use super::verdict::{Explanation, Ruling, Verdict};
use super::wrong_move::attack::no_attack;
use crate::lesson::Pick;
use crate::marks::{Mark, Marks};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{
    Attempt, Color, Game, Move, Piece, Position, Reason, Role, Square, SquareSet, attacks,
};

/// The game as it would be if the owner of the piece on `square` had the move.
fn with_owner_to_move(game: &Game, square: Square) -> Game {
    match game.position().piece_at(square) {
        Some(piece) if piece.color != game.position().turn() => Game::new(game.position().pass()),
        _ => game.clone(),
    }
}

/// The side whose square this is: the owner of its piece, or else the side to move.
fn owner(position: &Position, square: Square) -> Color {
    position
        .piece_at(square)
        .map_or(position.turn(), |piece| piece.color)
}

pub(super) fn squares(game: &Game, pick: Pick) -> SquareSet {
    let position = game.position();
    let board = position.board();
    let us = position.turn();
    let moves_from = |from: Square| {
        with_owner_to_move(game, from)
            .position()
            .legal_moves()
            .into_iter()
            .filter(move |mv| mv.from() == from)
    };
    match pick {
        Pick::Reach(from) => moves_from(from).map(|mv| mv.to()).collect(),
        Pick::Captures(from) => moves_from(from)
            .filter_map(|mv| mv.capture_square())
            .collect(),
        Pick::Attacks(from) => board.attacks_from(from) & !board.side(owner(position, from)),
        Pick::Attackers(square) => board.attackers(square, !owner(position, square)),
        Pick::Defenders(square) => board.attackers(square, owner(position, square)),
        Pick::File(file) => SquareSet::file(file),
        Pick::Rank(rank) => SquareSet::rank(rank),
        Pick::Diagonal(a, b) => attacks::line(a, b),
        Pick::Pieces(color, role) => {
            color.map_or(board.occupied(), |color| board.side(color))
                & role.map_or(SquareSet::ALL, |role| board.all(role))
        }
        Pick::Pinned => position.pinned(),
        Pick::Checkers => position.checkers(),
        Pick::Movable => position
            .legal_moves()
            .into_iter()
            .map(|mv| mv.from())
            .collect(),
        Pick::Hanging => (board.side(us) & !board.all(Role::King))
            .iter()
            .filter(|&square| {
                !board.attackers(square, !us).is_empty() && board.attackers(square, us).is_empty()
            })
            .collect(),
        Pick::Mover(mv) => SquareSet::of(mv.from()),
        Pick::Taken(mv) => mv.capture_square().into_iter().collect(),
        Pick::Named(squares) | Pick::These(squares) => squares,
    }
}

/// The square that the question is about.
pub(super) fn subject(pick: Pick) -> Option<Square> {
    match pick {
        Pick::Reach(square) | Pick::Captures(square) | Pick::Attacks(square) => Some(square),
        Pick::Attackers(square) | Pick::Defenders(square) => Some(square),
        _ => None,
    }
}

pub(super) fn question(position: &Position, pick: Pick) -> Phrase {
    let side = position.turn();
    let piece = |square: Square| position.piece_at(square).unwrap_or(side.piece(Role::Pawn));
    match pick {
        Pick::Reach(square) => phrase!("pick-reach", piece = piece(square), square = square),
        Pick::Captures(square) => phrase!("pick-captures", piece = piece(square), square = square),
        Pick::Attacks(square) => phrase!("pick-attacks", piece = piece(square), square = square),
        Pick::Attackers(square) => phrase!(
            "pick-attackers",
            side = !owner(position, square),
            square = square
        ),
        Pick::Defenders(square) => phrase!(
            "pick-defenders",
            side = owner(position, square),
            square = square
        ),
        Pick::File(file) => phrase!("pick-file", file = Square::new(file, 0).file_letter()),
        Pick::Rank(rank) => phrase!("pick-rank", rank = rank + 1),
        Pick::Diagonal(a, b) => phrase!("pick-diagonal", from = a, to = b),
        Pick::Pieces(Some(color), Some(role)) => phrase!("pick-pieces", piece = color.piece(role)),
        Pick::Pieces(None, Some(role)) => phrase!("pick-role", piece = role),
        Pick::Pieces(Some(color), None) => phrase!("pick-side", side = color),
        Pick::Pinned => phrase!("pick-pinned", side = side),
        Pick::Checkers => phrase!("pick-checkers"),
        Pick::Movable => phrase!("pick-movable", side = side),
        Pick::Hanging => phrase!("pick-hanging", side = side),
        Pick::Named(squares) => phrase!("pick-named", squares = squares, count = squares.len()),
        // The task is to read the move as the step writes it, so it is not repeated in another form.
        Pick::Mover(_) => phrase!("pick-mover"),
        Pick::Taken(mv) => phrase!(
            "pick-taken",
            words = explain::move_label(position, mv.attempt())
        ),
        Pick::These(_) | Pick::Pieces(None, None) => phrase!("pick-these"),
    }
}

/// The verdict on a square that is not wanted.
pub(super) fn refuse(game: &Game, pick: Pick, square: Square) -> Verdict {
    if let Pick::Reach(from) | Pick::Captures(from) = pick
        && let Err(illegal) = with_owner_to_move(game, from).referee(Attempt::Step {
            from,
            to: square,
            promotion: None,
        })
        && illegal.reason() != Reason::PromotionMissing
    {
        let broken = MistakeKind::Rule(illegal.reason());
        return Verdict::missed(broken, explain::illegal(&illegal));
    }
    let mut explanation = why_not(game, pick, square);
    explanation.marks = explanation.marks.with(Mark::Forbidden, [square]);
    Verdict::new(Ruling::Missed, explanation)
}

/// Spells out where a square is, for a learner who meant another.
pub(super) fn coordinates(square: Square) -> Phrase {
    phrase!(
        "unfit-coordinates",
        square = square,
        file = square.file_letter(),
        rank = square.rank() + 1
    )
}

fn why_not(game: &Game, pick: Pick, square: Square) -> Explanation {
    let position = game.position();
    let board = position.board();
    let us = position.turn();
    let piece = match (pick, board.piece_at(square)) {
        (Pick::File(_) | Pick::Rank(_) | Pick::Named(_), _) => return coordinates(square).into(),
        (Pick::Diagonal(a, b), _) => {
            return phrase!("unfit-diagonal", square = square, from = a, to = b).into();
        }
        (Pick::Taken(mv), _) => return not_taken(position, mv, square),
        // When only pieces are wanted, it is enough to say that the square is empty.
        (Pick::These(wanted), None) if !(wanted & !board.occupied()).is_empty() => {
            let color = phrase!("unfit-square", square = square, light = square.is_light());
            return Explanation::from(coordinates(square)).then(color);
        }
        (Pick::Attacks(from), found)
            if found.is_none_or(|piece| piece.color != owner(position, from)) =>
        {
            return no_attack(board, from, square);
        }
        (_, None) => return phrase!("unfit-empty", square = square).into(),
        (_, Some(piece)) => piece,
    };
    match pick {
        Pick::Attackers(target) if piece.color != owner(position, target) => {
            no_attack(board, square, target)
        }
        Pick::Defenders(target) if piece.color == owner(position, target) && target != square => {
            no_attack(board, square, target)
        }
        Pick::Checkers if piece.color != us => {
            no_attack(board, square, board.king(us).unwrap_or(square))
        }
        Pick::Pinned if piece.color == us && piece.role != Role::King => {
            phrase!("unfit-not-pinned", piece = piece, square = square).into()
        }
        Pick::Movable if piece.color == us => cannot_move(game, square, piece),
        Pick::Mover(mv) => not_the_mover(game, mv, square, piece),
        Pick::Hanging if piece.color == us && piece.role != Role::King => {
            match board.attackers(square, us) {
                _ if board.attackers(square, !us).is_empty() => {
                    phrase!("unfit-not-attacked", piece = piece, square = square).into()
                }
                guards => Explanation::new(
                    phrase!(
                        "unfit-guarded",
                        piece = piece,
                        square = square,
                        pieces = explain::piece_list(board, guards),
                        count = guards.len()
                    ),
                    Marks::default().with(Mark::Note, guards),
                ),
            }
        }
        _ => phrase!("unfit-piece", piece = piece, square = square).into(),
    }
}

/// Why this piece of the side to move has no legal move, by the attempt that comes nearest to being one.
fn cannot_move(game: &Game, from: Square, piece: Piece) -> Explanation {
    let explanation = Explanation::from(phrase!("unfit-cannot-move", piece = piece, square = from));
    let refusals = Square::all().filter_map(|to| {
        game.referee(Attempt::Step {
            from,
            to,
            promotion: None,
        })
        .err()
    });
    // The referee tests the rules in the order of `Reason`, so the latest has passed the most.
    let nearest = refusals
        .filter(|illegal| {
            !matches!(
                illegal.reason(),
                Reason::PawnNoCapture | Reason::CaptureKing
            )
        })
        .max_by_key(|illegal| illegal.reason() as u8);
    match nearest {
        Some(illegal) => explanation.then(explain::illegal(&illegal)),
        None => explanation,
    }
}

/// Why this piece is not the one that makes the move.
fn not_the_mover(game: &Game, mv: Move, from: Square, piece: Piece) -> Explanation {
    match game.referee(Attempt::Step {
        from,
        to: mv.to(),
        promotion: mv.promotion(),
    }) {
        Ok(other) => phrase!(
            "unfit-other-mover",
            piece = piece,
            square = from,
            move_text = San::of(game.position(), other)
        )
        .into(),
        Err(illegal) => explain::illegal(&illegal),
    }
}

/// Why the move does not take anything on this square.
fn not_taken(position: &Position, mv: Move, square: Square) -> Explanation {
    let path = Marks::default().path(mv.from(), mv.to());
    let line = if square == mv.to() {
        phrase!("unfit-landing", square = square)
    } else if square == mv.from() {
        phrase!("unfit-taker", piece = mv.role(), square = square)
    } else if let Some(piece) = position.piece_at(square) {
        phrase!("unfit-stays", piece = piece, square = square)
    } else {
        phrase!("unfit-empty", square = square)
    };
    Explanation::new(line, path)
}
