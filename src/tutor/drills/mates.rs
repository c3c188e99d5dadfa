//! Mates to find, and mate to tell from stalemate.

use super::generator::Generator;
use super::move_filters::{any, checks, quiet, quiet_or_check};
use super::natural_play::non_pawn_pieces;
use super::recipe::{Recipe, goal_step, step, task};
use crate::analysis::{Budget, mate};
use crate::lesson::{Goal, StatusAnswer, Step, Task};
use crate::rules::{Board, Game, Move, Position, Role, attacks};
use crate::tutor::judge::CandidateMove;

// The placement test asks for these by name.
pub(super) const MATE_NOT_STALEMATE: Recipe = task("stalemate", 1, mate_not_stalemate);
pub(super) const STALEMATE: Recipe =
    task("stalemate", 3, |m| ask_status(m, Position::is_stalemate));

pub(super) const IN_ONE: &[Recipe] = &[
    task("checkmate", 4, |m| {
        in_one(m, |game, mv| !is_on_back_rank(game, mv))
    }),
    task("back-rank-mate", 2, |m| in_one(m, is_on_back_rank)),
    MATE_NOT_STALEMATE,
];

pub(super) const IN_TWO: &[Recipe] = &[task("mate-in-two", 1, in_two)];

pub(super) const STATES: &[Recipe] = &[
    task("checkmate", 1, |m| ask_status(m, Position::is_checkmate)),
    task("checkmate", 1, |m| ask_status_in_a_full_game(m, 0)),
    task("checkmate", 1, |m| ask_status_in_a_full_game(m, 1)),
    task("checkmate", 1, |m| {
        ask_status(m, |position| {
            position.is_check() && position.count_moves() == 1
        })
    }),
    task("stalemate", 1, |m| ask_status(m, Position::is_checkmate)),
    STALEMATE,
    task("stalemate", 2, |m| {
        ask_status(m, |position| {
            !position.is_check() && position.count_moves() == 1
        })
    }),
];

fn is_on_back_rank(game: &Game, mv: Move) -> bool {
    let rank = game.position().turn().rank(7);
    let king = game.position().board().king(!game.position().turn());
    mv.role() != Role::Pawn
        && mv.to().rank() == rank
        && king.is_some_and(|king| king.rank() == rank && king.distance(mv.to()) > 1)
}

fn mates(position: &Position) -> Vec<Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|&mv| position.after(mv).is_checkmate())
        .collect()
}

/// Few moves solve it, and some other check is there to mislead.
fn is_a_puzzle(game: &Game, solutions: &[Move]) -> bool {
    let mut moves = game.position().legal_moves().into_iter();
    (1..=2).contains(&solutions.len())
        && moves.any(|mv| !solutions.contains(&mv) && checks(game, mv))
}

fn in_one(generator: &mut Generator, fits: fn(&Game, Move) -> bool) -> Option<Step> {
    generator.find_in_game(-1..=7, &quiet, |_, game| {
        let mates = mates(game.position());
        (is_a_puzzle(game, &mates) && fits(game, mates[0]))
            .then(|| goal_step(game, Goal::Checkmate))
    })
}

fn in_two(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(-1..=7, &quiet, |generator, game| {
        let position = game.position();
        let board = game.position().board();
        let flights = attacks::king(board.king(!generator.us)?)
            & !board.side(!generator.us)
            & !board.attacked_by(generator.us);
        let budget = Budget::unlimited();
        if flights.len() > 2 || mate::forced(position, 2, &budget).ok()??.moves != 2 {
            return None;
        }
        let mut solutions = position.legal_moves();
        solutions.retain(|&mv| {
            CandidateMove::new(game, mv, &budget).meets(&Goal::MateIn(2)) == Ok(true)
        });
        is_a_puzzle(game, &solutions).then(|| goal_step(game, Goal::MateIn(2)))
    })
}

/// An ending in which the side to move hunts a king who has only pawns, most of them stuck.
fn king_hunt(
    generator: &mut Generator,
    find: impl FnMut(&mut Generator, &mut Game) -> Option<Step>,
) -> Option<Step> {
    let position = generator.edited_position(-9..=2, reduce_to_king_hunt)?;
    generator.play_until(
        position,
        |mv| mv.role() != Role::Pawn && mv.capture().is_none(),
        find,
    )
}

/// Leaves the learner a king and blocked pawns, and the opponent two pieces and its pawns.
fn reduce_to_king_hunt(generator: &mut Generator, board: &mut Board) -> Option<()> {
    let prey = generator.us;
    let hunter = !generator.us;
    let mut spare = generator.pick(board.of(prey, Role::Pawn));
    // One time in three, the hunted king keeps a pawn that may be free to move.
    if spare.is_some() && generator.rng.u8(..3) != 0 {
        spare = None;
    }
    for square in (board.side(prey) & !board.all(Role::King))
        .iter()
        .filter(|&square| Some(square) != spare)
    {
        board.remove(square);
    }
    for square in non_pawn_pieces(board, hunter).iter().skip(2) {
        board.remove(square);
    }
    if board.of(hunter, Role::Queen).is_empty() && generator.rng.bool() {
        board.put(
            non_pawn_pieces(board, hunter).first()?,
            hunter.piece(Role::Queen),
        );
    }
    for pawn in board.of(hunter, Role::Pawn) {
        let ahead = pawn.offset(0, hunter.forward())?;
        if (2..=5).contains(&hunter.rank(pawn.rank())) && board.role_at(ahead).is_none() {
            board.put(ahead, prey.piece(Role::Pawn));
        }
    }
    Some(())
}

fn status_step(game: &Game) -> Step {
    step(
        game,
        Task::Status(vec![
            StatusAnswer::Checkmate,
            StatusAnswer::Stalemate,
            StatusAnswer::Check,
            StatusAnswer::None,
        ]),
    )
}

fn ask_status(generator: &mut Generator, fits: fn(&Position) -> bool) -> Option<Step> {
    king_hunt(generator, |generator, game| {
        generator.play_script(game, &[&quiet_or_check], &mut |_, game| {
            fits(game.position()).then(|| status_step(game))
        })
    })
}

/// A check that leaves so many ways out.
fn ask_status_in_a_full_game(generator: &mut Generator, ways_out: usize) -> Option<Step> {
    generator.find_after_blunder(&checks, |_, game| {
        (game.position().count_moves() == ways_out).then(|| status_step(game))
    })
}

/// One move mates, and another throws the win away.
fn mate_not_stalemate(generator: &mut Generator) -> Option<Step> {
    let mut other_side = Generator {
        rng: generator.rng.fork(),
        us: !generator.us,
        ..*generator
    };
    king_hunt(&mut other_side, |generator, game| {
        generator.play_script(game, &[&quiet, &any], &mut |_, game| {
            let position = game.position();
            let can_stalemate = || {
                position
                    .legal_moves()
                    .into_iter()
                    .any(|mv| position.after(mv).is_stalemate())
            };
            let (before, reply) = *game.plies().last()?;
            (!mates(position).is_empty() && can_stalemate())
                .then(|| goal_step(&Game::new(before).after(&[reply]), Goal::Checkmate))
        })
    })
}
