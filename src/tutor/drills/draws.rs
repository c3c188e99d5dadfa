//! Draws: which must be claimed, which end the game by themselves, and which are not draws yet.

use super::generator::{EVEN, Generator};
use super::move_filters::{MoveFilter, quiet, returns};
use super::natural_play::non_pawn_pieces;
use super::recipe::{Recipe, goal_step, step, task};
use crate::lesson::{Goal, Overlay, StatusAnswer, Step, Task};
use crate::rules::{Color, Game, Move, Position, Role, Setup, Status, lacks_mating_material};

/// The half-moves with no capture and no pawn move after which a draw may be claimed, and needs no claim.
const FIFTY_MOVES: u16 = 100;
const SEVENTY_FIVE_MOVES: u16 = 150;

pub(super) const RECIPES: &[Recipe] = &[
    task("repetition", 3, |m| repeated(m, 8)),
    task("repetition", 1, |m| repeated(m, 4)),
    task("repetition", 1, |m| repeated(m, 6)),
    task("repetition", 1, |m| repeated(m, 16)),
    task("fifty-moves", 2, |m| counted(m, FIFTY_MOVES, false)),
    task("fifty-moves", 1, |m| counted(m, FIFTY_MOVES, true)),
    task("fifty-moves", 1, |m| {
        m.pick([50, 60, 80, 98])
            .and_then(|count| counted(m, count, false))
    }),
    task("fifty-moves", 1, |m| counted(m, SEVENTY_FIVE_MOVES, false)),
    task("dead-position", 3, |m| {
        last_capture(m, &[Role::Bishop, Role::Knight])
    }),
    task("dead-position", 2, |m| {
        last_capture(m, &[Role::Pawn, Role::Rook])
    }),
    task("dead-position", 2, take_the_last_pawn),
];

fn status_step(game: &Game) -> Step {
    step(
        game,
        Task::Status(vec![
            StatusAnswer::Draw,
            StatusAnswer::Claim,
            StatusAnswer::None,
        ]),
    )
}

/// Both sides move out and back for so many half-moves.
fn repeated(generator: &mut Generator, plies: usize) -> Option<Step> {
    let position = generator.random_position(EVEN)?;
    let shuffles =
        |game: &Game, mv: Move| quiet(game, mv) && !mv.is_irreversible() && mv.castle().is_none();
    let script: Vec<MoveFilter> = (0..plies)
        .map(|ply| {
            if ply < 2 {
                &shuffles as MoveFilter
            } else {
                &returns
            }
        })
        .collect();
    generator.play_until(
        position,
        |_| true,
        |generator, game| {
            // A castling right that is lost on the way would change the count unseen.
            generator.play_script(game, &script, &mut |_, game| {
                let is_plain = game.start().castling() == game.position().castling()
                    && !game.position().is_check();
                is_plain.then(|| Step {
                    say: Some(phrase!("drill-count-repetitions")),
                    ..status_step(game)
                })
            })
        },
    )
}

/// The last move brings the count of half-moves to `count`, unless it is a pawn's.
fn counted(generator: &mut Generator, count: u16, by_pawn: bool) -> Option<Step> {
    let halfmoves = count - 1;
    let position = generator.random_position(EVEN)?;
    let last = |game: &Game, mv: Move| quiet(game, mv) && (mv.role() == Role::Pawn) == by_pawn;
    generator.play_until(
        position,
        |_| true,
        |generator, game| {
            let setup = game.position().setup();
            let late = Setup {
                halfmoves,
                fullmoves: setup.fullmoves + halfmoves / 2,
                ..setup
            }
            .position()
            .ok()?;
            let mut step =
                generator.play_script(&mut Game::new(late), &[&last], &mut |_, game| {
                    Some(status_step(game))
                })?;
            step.display.overlays.push(Overlay::Counts);
            Some(step)
        },
    )
}

/// Kings, one piece for the taker, and one for the other side to lose.
fn bare_ending(
    generator: &mut Generator,
    taker: Color,
    kept: Role,
    lost: Role,
) -> Option<Position> {
    generator.piece_count = 10;
    let position = generator.edited_position(-9..=2, |generator, board| {
        let full = *board;
        for square in full.occupied() & !full.all(Role::King) {
            board.remove(square);
        }
        for (color, role) in [(taker, kept), (!taker, lost)] {
            let places = if role == Role::Pawn {
                full.of(color, role)
            } else {
                non_pawn_pieces(&full, color)
            };
            board.put(generator.pick(places)?, color.piece(role));
        }
        Some(())
    })?;
    // A few random moves take the kings off their starting squares, as in a real ending.
    (0..generator.rng.u8(4..16)).try_fold(position, |position, _| {
        let moves = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.capture().is_none() && mv.role() != Role::Pawn);
        Some(position.after(generator.pick(moves)?))
    })
}

/// The opponent takes the learner's last piece, and is left with one of these.
fn last_capture(generator: &mut Generator, kept: &[Role]) -> Option<Step> {
    let kept = *generator.pick(kept)?;
    let lost = generator.pick([Role::Pawn, Role::Knight, Role::Bishop])?;
    let position = bare_ending(generator, !generator.us, kept, lost)?;
    let takes = |_: &Game, mv: Move| mv.capture().is_some();
    generator.play_until(
        position,
        |mv| mv.promotion().is_none(),
        |generator, game| {
            generator.play_script(game, &[&takes], &mut |_, game| {
                let is_plain = !game.position().is_check()
                    && matches!(game.status(), Status::Dead | Status::Ongoing);
                is_plain.then(|| status_step(game))
            })
        },
    )
}

fn take_the_last_pawn(generator: &mut Generator) -> Option<Step> {
    let kept = generator.pick([Role::Bishop, Role::Knight])?;
    let position = bare_ending(generator, generator.us, kept, Role::Pawn)?;
    generator.play_until(
        position,
        |mv| mv.promotion().is_none() && mv.capture().is_none(),
        |generator, game| {
            generator.try_each_move(game, &quiet, |_, game| {
                let position = game.position();
                let can_draw = position
                    .legal_moves()
                    .into_iter()
                    .any(|mv| lacks_mating_material(&position.after(mv)));
                can_draw.then(|| goal_step(game, Goal::Draw))
            })
        },
    )
}
