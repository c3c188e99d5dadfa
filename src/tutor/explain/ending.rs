//! Check, mate and the draws: why a position is one of them, and why it is not.

use super::moves::piece_list;
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Claim, Game, Move, Position, Role, Status, attacks, lacks_mating_material};
use crate::tutor::verdict::Explanation;

/// Who attacks the king of the side to move, and who guards each square round it.
pub(crate) fn guards(position: &Position) -> Marks {
    let board = position.board();
    let us = position.turn();
    let Some(king) = board.king(us) else {
        return Marks::default();
    };
    let mut marks = check_marks(position);
    for square in attacks::king(king) & !board.side(us) {
        let guards = board.attackers_among(square, !us, board.occupied().without(king));
        if let Some(nearest) = guards.iter().min_by_key(|guard| guard.distance(square)) {
            marks = marks.threats([nearest], square);
            if !board.occupied().contains(square) {
                marks = marks.with(Mark::Forbidden, [square]);
            }
        }
    }
    marks
}

fn check_marks(position: &Position) -> Marks {
    match position.board().king(position.turn()) {
        Some(king) if position.is_check() => Marks::default()
            .threats(position.checkers(), king)
            .with(Mark::Check, [king]),
        _ => Marks::default(),
    }
}

/// A checkmate that the learner has given.
pub(crate) fn own_checkmate(position: &Position) -> Explanation {
    let mut explanation = status(position, Status::Checkmate);
    explanation.marks = explanation.marks.praising_culprits();
    explanation
}

/// What a status means in this position.
pub(crate) fn status(position: &Position, status: Status) -> Explanation {
    let side = position.turn();
    let pieces = piece_list(position.board(), position.checkers());
    let count = position.checkers().len();
    let explanation = match status {
        Status::Checkmate => Explanation::new(
            phrase!(
                "status-checkmate",
                side = side,
                pieces = pieces,
                count = count
            ),
            guards(position),
        ),
        Status::Stalemate => {
            Explanation::new(phrase!("status-stalemate", side = side), guards(position))
        }
        Status::Dead if lacks_mating_material(position) => phrase!("status-dead-material").into(),
        Status::Dead => phrase!("status-dead-locked").into(),
        Status::Fivefold => phrase!("status-fivefold").into(),
        Status::SeventyFiveMoves => phrase!("status-seventy-five-moves").into(),
        Status::Check => Explanation::new(
            phrase!("status-check", side = side, pieces = pieces, count = count),
            check_marks(position),
        ),
        Status::Ongoing => phrase!("status-ongoing", side = side).into(),
    };
    Explanation {
        article: status.article(),
        ..explanation
    }
}

pub(crate) fn claim(claim: Claim) -> Explanation {
    let line = match claim {
        Claim::Threefold => phrase!("claim-threefold"),
        Claim::FiftyMoves => phrase!("claim-fifty-moves"),
    };
    Explanation::from(line).citing(claim.article())
}

/// Why no draw can be claimed yet.
pub(crate) fn no_claim(game: &Game) -> Explanation {
    let moves = game.position().halfmoves() / 2;
    Explanation::from(phrase!(
        "claim-too-early",
        times = game.repetitions(),
        moves = moves
    ))
    .citing("9.2, 9.3")
}

/// The two counts that lead to a draw.
pub(crate) fn counts(game: &Game) -> [Phrase; 2] {
    let halfmoves = game.position().halfmoves();
    let quiet = phrase!(
        "count-quiet-moves",
        moves = halfmoves / 2,
        half = halfmoves % 2 == 1
    );
    [
        phrase!("count-repetitions", times = game.repetitions()),
        quiet,
    ]
}

/// The answer to a check that is easiest to see: taking the checking piece, or else moving the cheapest piece.
pub(crate) fn plainest_way_out(position: &Position) -> Option<Move> {
    let takes_checker = |mv: &Move| {
        mv.capture_square()
            .is_some_and(|square| position.checkers().contains(square))
    };
    let ways_out = position.legal_moves().into_iter();
    ways_out.max_by_key(|mv| (takes_checker(mv), -mv.role().value()))
}

/// Why the side to move, which is not mated, is not: with its way out, if it is in check.
pub(crate) fn not_mate(position: &Position) -> Explanation {
    let side = position.turn();
    if position.is_stalemate() {
        return status(position, Status::Stalemate);
    }
    if !position.is_check() {
        return phrase!("not-mate-no-check", side = side).into();
    }
    let Some(mv) = plainest_way_out(position) else {
        return status(position, Status::Checkmate);
    };
    let piece = side.piece(mv.role());
    let from = mv.from();
    let to = mv.to();
    let line = match mv.capture().zip(mv.capture_square()) {
        Some((role, square)) if position.checkers().contains(square) => {
            phrase!(
                "not-mate-capture",
                piece = piece,
                from = from,
                victim = (!side).piece(role),
                square = square
            )
        }
        _ if mv.role() == Role::King => phrase!("not-mate-flight", to = to),
        _ => phrase!("not-mate-block", piece = piece, from = from, to = to),
    };
    Explanation::new(line, Marks::default().with(Mark::Culprit, [to]))
        .shown_then_taken_back(position, &[mv])
}

/// Why the side to move, which is not stalemated, is not.
pub(crate) fn not_stalemate(position: &Position) -> Explanation {
    match position.legal_moves().first() {
        Some(&mv) if !position.is_check() => {
            let line = phrase!("not-stalemate-can-move", side = position.turn());
            let example = phrase!(
                "not-stalemate-move",
                piece = mv.role(),
                from = mv.from(),
                to = mv.to()
            );
            Explanation::new(line, Marks::default().with(Mark::Culprit, [mv.to()]))
                .then(example)
                .shown_then_taken_back(position, &[mv])
        }
        _ => Explanation::new(
            phrase!("not-stalemate-check", side = position.turn()),
            check_marks(position),
        ),
    }
}
