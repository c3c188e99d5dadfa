//! Mates to find, and mate to tell from stalemate.

use super::cues::{any, checks, quiet, quiet_or_check};
use super::maker::Maker;
use super::play::officers;
use super::recipe::{Recipe, goal_step, step, task};
use crate::analysis::mate;
use crate::lesson::{Goal, StatusAnswer, Step, Task};
use crate::rules::{Board, Game, Move, Position, Role, attacks};
use crate::tutor::judge::Played;

pub(super) const IN_ONE: &[Recipe] = &[
    task("checkmate", 4, |m| {
        in_one(m, |game, mv| !is_on_back_rank(game, mv))
    }),
    task("back-rank-mate", 2, |m| in_one(m, is_on_back_rank)),
    task("stalemate", 1, mate_not_stalemate),
];

pub(super) const IN_TWO: &[Recipe] = &[task("mate-in-two", 1, in_two)];

pub(super) const STATES: &[Recipe] = &[
    task("checkmate", 1, |m| name(m, Position::is_checkmate)),
    task("checkmate", 1, |m| name_in_a_full_game(m, 0)),
    task("checkmate", 1, |m| name_in_a_full_game(m, 1)),
    task("checkmate", 1, |m| {
        name(m, |position| {
            position.is_check() && position.count_moves() == 1
        })
    }),
    task("stalemate", 1, |m| name(m, Position::is_checkmate)),
    task("stalemate", 3, |m| name(m, Position::is_stalemate)),
    task("stalemate", 2, |m| {
        name(m, |position| {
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

fn in_one(maker: &mut Maker, fits: fn(&Game, Move) -> bool) -> Option<Step> {
    maker.mine(-1..=7, &quiet, |_, game| {
        let mates = mates(game.position());
        (is_a_puzzle(game, &mates) && fits(game, mates[0]))
            .then(|| goal_step(game, Goal::Checkmate))
    })
}

fn in_two(maker: &mut Maker) -> Option<Step> {
    maker.mine(-1..=7, &quiet, |maker, game| {
        let (position, board) = (game.position(), game.position().board());
        let flights = attacks::king(board.king(!maker.us)?)
            & !board.side(!maker.us)
            & !board.attacked_by(maker.us);
        if flights.len() > 2 || mate::forced(position, 2).ok()??.moves != 2 {
            return None;
        }
        let mut solutions = position.legal_moves();
        solutions.retain(|&mv| Played::new(game, mv).meets(&Goal::MateIn(2)) == Ok(true));
        is_a_puzzle(game, &solutions).then(|| goal_step(game, Goal::MateIn(2)))
    })
}

/// An ending in which the side to move hunts a king who has only pawns, most of them stuck.
fn chase(
    maker: &mut Maker,
    find: impl FnMut(&mut Maker, &mut Game) -> Option<Step>,
) -> Option<Step> {
    let position = maker.arranged_table(-9..=2, strip)?;
    maker.walk(
        position,
        |mv| mv.role() != Role::Pawn && mv.capture().is_none(),
        find,
    )
}

fn strip(maker: &mut Maker, board: &mut Board) -> Option<()> {
    let (prey, hunter) = (maker.us, !maker.us);
    let spare = maker
        .pick(board.of(prey, Role::Pawn))
        .filter(|_| maker.rng.u8(..3) == 0);
    for square in (board.side(prey) & !board.all(Role::King))
        .iter()
        .filter(|&square| Some(square) != spare)
    {
        board.remove(square);
    }
    for square in officers(board, hunter).iter().skip(2) {
        board.remove(square);
    }
    if board.of(hunter, Role::Queen).is_empty() && maker.rng.bool() {
        board.put(officers(board, hunter).first()?, hunter.piece(Role::Queen));
    }
    for pawn in board.of(hunter, Role::Pawn) {
        let ahead = pawn.offset(0, hunter.forward())?;
        if (2..=5).contains(&hunter.rank(pawn.rank())) && board.role_at(ahead).is_none() {
            board.put(ahead, prey.piece(Role::Pawn));
        }
    }
    Some(())
}

fn naming(game: &Game) -> Step {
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

fn name(maker: &mut Maker, fits: fn(&Position) -> bool) -> Option<Step> {
    chase(maker, |maker, game| {
        maker.stage(game, &[&quiet_or_check], &mut |_, game| {
            fits(game.position()).then(|| naming(game))
        })
    })
}

/// A check that leaves so many ways out.
fn name_in_a_full_game(maker: &mut Maker, ways_out: usize) -> Option<Step> {
    maker.mine_blunders(&checks, |_, game| {
        (game.position().count_moves() == ways_out).then(|| naming(game))
    })
}

/// One move mates, and another throws the win away.
fn mate_not_stalemate(maker: &mut Maker) -> Option<Step> {
    let mut turned = Maker {
        rng: maker.rng.fork(),
        us: !maker.us,
        ..*maker
    };
    chase(&mut turned, |maker, game| {
        maker.stage(game, &[&quiet, &any], &mut |_, game| {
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
