//! Promotion: doing it, choosing the piece, and what may not be chosen.

use super::generator::{EVEN, Generator, position_without_check};
use super::move_filters::checks;
use super::natural_play;
use super::recipe::{Recipe, allowed, forbidden, goal_step, step, task};
use crate::lesson::{Goal, Step, Task};
use crate::rules::Reason::*;
use crate::rules::{Attempt, Game, Move, Role, Square, SquareSet};

// Ranks, counted from 0 on the learner's side.
const SIXTH: u8 = 5;
const SEVENTH: u8 = 6;

// The placement test asks for these by name.
pub(super) const KNIGHT_CHECK: Recipe = task("underpromotion", 2, only_a_knight_checks);
pub(super) const SECOND_QUEEN: Recipe = allowed("promotion", 2, |m| {
    ask(m, |game, mv| {
        mv.promotion() == Some(Role::Queen) && has_queen(game)
    })
});

pub(super) const RECIPES: &[Recipe] = &[
    task("promotion", 2, |m| promote(m, Role::Queen)),
    task("promotion", 1, by_capture),
    task("underpromotion", 1, |m| {
        m.pick([Role::Rook, Role::Bishop, Role::Knight])
            .and_then(|role| promote(m, role))
    }),
    KNIGHT_CHECK,
    SECOND_QUEEN,
    allowed("promotion", 1, |m| ask(m, |_, mv| mv.capture().is_some())),
    allowed("underpromotion", 2, |m| {
        ask(m, |_, mv| mv.promotion() != Some(Role::Queen))
    }),
    forbidden(PromotionChoice, "promotion", 1, |m| {
        refuse(m, SEVENTH, Some(Role::King))
    }),
    forbidden(PromotionChoice, "promotion", 1, |m| {
        refuse(m, SEVENTH, Some(Role::Pawn))
    }),
    forbidden(PromotionMissing, "promotion", 1, |m| {
        refuse(m, SEVENTH, None)
    }),
    forbidden(PromotionEarly, "promotion", 1, |m| {
        refuse(m, SIXTH, Some(Role::Queen))
    }),
    forbidden(PawnBlocked, "promotion", 1, |m| {
        refuse(m, SEVENTH, Some(Role::Queen))
    }),
];

fn has_queen(game: &Game) -> bool {
    !game
        .position()
        .board()
        .of(game.position().turn(), Role::Queen)
        .is_empty()
}

/// Offers the position to `accept` with a pawn on this rank of each file in turn.
fn build_case(
    generator: &mut Generator,
    rank: u8,
    accept: impl Fn(&mut Generator, &Game, Square) -> Option<Step>,
) -> Option<Step> {
    let us = generator.us;
    let start = generator.random_position(EVEN)?;
    if !natural_play::has_nothing_hanging(start.board(), !us) {
        return None;
    }
    let first = generator.rng.u8(..8);
    (0..8).find_map(|offset| {
        let mut board = *start.board();
        let pawn = generator.square((first + offset) % 8, rank);
        for passed in board.of(!us, Role::Pawn) & SquareSet::file(pawn.file()) {
            board.remove(passed);
        }
        generator.plant_pawn(&mut board, us, pawn)?;
        if !natural_play::has_nothing_hanging(&board, us) {
            return None;
        }
        let position = position_without_check(board, us, start.move_number())?;
        accept(generator, &Game::new(position), pawn)
    })
}

fn promotions(game: &Game) -> Vec<Move> {
    game.position()
        .legal_moves()
        .into_iter()
        .filter(|mv| mv.promotion().is_some())
        .collect()
}

fn promote(generator: &mut Generator, role: Role) -> Option<Step> {
    build_case(generator, SEVENTH, |_, game, _| {
        let is_worthwhile = promotions(game).into_iter().any(|mv| {
            let after = game.position().after(mv);
            after.board().attackers(mv.to(), after.turn()).is_empty() && !after.is_stalemate()
        });
        is_worthwhile.then(|| goal_step(game, Goal::Promote(Some(role))))
    })
}

fn by_capture(generator: &mut Generator) -> Option<Step> {
    build_case(generator, SEVENTH, |_, game, _| {
        let goal = Goal::All(vec![Goal::Promote(None), Goal::Capture(None)]);
        promotions(game)
            .iter()
            .any(|mv| mv.capture().is_some())
            .then(|| goal_step(game, goal))
    })
}

fn only_a_knight_checks(generator: &mut Generator) -> Option<Step> {
    build_case(generator, SEVENTH, |_, game, _| {
        let checking: Vec<Move> = promotions(game)
            .into_iter()
            .filter(|&mv| checks(game, mv))
            .collect();
        let fits = matches!(checking[..], [only] if only.promotion() == Some(Role::Knight));
        fits.then(|| goal_step(game, Goal::All(vec![Goal::Promote(None), Goal::Check])))
    })
}

fn ask(generator: &mut Generator, fits: fn(&Game, Move) -> bool) -> Option<Step> {
    build_case(generator, SEVENTH, |generator, game, _| {
        let mv = generator.pick(promotions(game).into_iter().filter(|&mv| fits(game, mv)))?;
        Some(step(game, Task::Legal(mv.attempt())))
    })
}

fn refuse(generator: &mut Generator, rank: u8, promotion: Option<Role>) -> Option<Step> {
    build_case(generator, rank, |generator, game, from| {
        let attempt = Attempt::Step {
            from,
            to: generator.square(from.file(), rank + 1),
            promotion,
        };
        let say = promotion.is_none().then(|| phrase!("drill-no-new-piece"));
        (game.referee(attempt).err()?.reason() == generator.rule_to_break?).then(|| Step {
            say,
            ..step(game, Task::Legal(attempt))
        })
    })
}
