//! "Is it legal?" about ordinary moves, found in ordinary games.

use super::generator::{EVEN, Generator};
use super::move_filters::MoveFilter;
use super::recipe::step;
use crate::lesson::{Step, Task};
use crate::rules::{Attempt, Game, Move, Piece, Reason, Role, Square, SquareSet, attacks};

/// A move by one of these pieces that breaks the generator's rule, after a move that the filter accepts.
pub(super) fn refused(
    generator: &mut Generator,
    filter: MoveFilter,
    roles: &[Role],
) -> Option<Step> {
    generator.find_in_game(EVEN, filter, |generator, game| {
        refused_in(generator, game, roles)
    })
}

pub(super) fn refused_in(generator: &mut Generator, game: &Game, roles: &[Role]) -> Option<Step> {
    let position = game.position();
    let board = game.position().board();
    let reason = generator.rule_to_break?;
    if position.count_moves() == 0 || reason == Reason::Pinned && position.pinned().is_empty() {
        return None;
    }
    let mut found = Vec::new();
    for (from, piece) in board
        .pieces_on(board.side(generator.us))
        .filter(|(_, piece)| roles.contains(&piece.role))
    {
        // A second fault, such as landing on a piece of one's own, would blur the question.
        let excluded = if reason == Reason::OwnPiece {
            SquareSet::EMPTY
        } else {
            board.side(generator.us)
        };
        for to in tempting(piece, from, reason) & !excluded & !board.all(Role::King) {
            let attempt = Attempt::Step {
                from,
                to,
                promotion: None,
            };
            if game
                .referee(attempt)
                .is_err_and(|illegal| illegal.reason() == reason)
            {
                found.push((board.side(!generator.us).contains(to), attempt));
            }
        }
    }
    let prefers_capture = found.iter().any(|&(captures, _)| captures) && generator.rng.bool();
    let (_, attempt) = generator.pick(
        found
            .into_iter()
            .filter(|&(captures, _)| captures || !prefers_capture),
    )?;
    Some(step(game, Task::Legal(attempt)))
}

/// Where a beginner might try to put the piece.
fn tempting(piece: Piece, from: Square, reason: Reason) -> SquareSet {
    let near = |steps: u8| {
        Square::all()
            .filter(|to| (1..=steps).contains(&to.distance(from)))
            .collect::<SquareSet>()
    };
    let ahead = |steps: i8| from.offset(0, steps * piece.color.forward());
    match (piece.role, reason) {
        (Role::Pawn, Reason::WrongShape) => near(1),
        (Role::Pawn, _) => {
            let pushes: SquareSet = ahead(1).into_iter().chain(ahead(2)).collect();
            (pushes | attacks::pawn(piece.color, from)) & !SquareSet::rank(piece.color.rank(7))
        }
        (Role::King | Role::Knight, Reason::WrongShape) => near(2),
        (_, Reason::WrongShape) => near(3),
        _ => attacks::of(piece, from, SquareSet::EMPTY),
    }
}

/// An ordinary legal move that fits, after a move that the filter accepts.
pub(super) fn permitted(
    generator: &mut Generator,
    filter: MoveFilter,
    fits: impl Fn(&Game, Move) -> bool,
) -> Option<Step> {
    generator.find_in_game(EVEN, filter, |generator, game| {
        let is_ordinary =
            |mv: Move| mv.castle().is_none() && mv.promotion().is_none() && !mv.is_en_passant();
        let mv = generator.pick(
            game.position()
                .legal_moves()
                .into_iter()
                .filter(|&mv| is_ordinary(mv) && fits(game, mv)),
        )?;
        Some(step(game, Task::Legal(mv.attempt())))
    })
}
