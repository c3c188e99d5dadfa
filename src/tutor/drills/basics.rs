//! The squares, how the pieces move, and taking.

use super::gain::{self, POINTS};
use super::generator::{EVEN, Generator};
use super::legality::{permitted, refused};
use super::move_filters::{any, quiet};
use super::natural_play;
use super::recipe::{Recipe, allowed, forbidden, step, task, winning_step};
use crate::lesson::{Goal, Pick, Step, Task};
use crate::rules::Reason::*;
use crate::rules::Role::{self, *};
use crate::rules::{Game, Move, Square, SquareSet};

// The placement test asks for these by name.
pub(super) const KNIGHT_REACH: Recipe = task("knight", 2, |m| reach(m, Knight));
pub(super) const PAWN_REACH: Recipe = task("pawn", 2, |m| reach(m, Pawn));

pub(super) const COORDINATES: &[Recipe] = &[
    task("coordinates", 6, named_squares),
    task("coordinates", 1, |m| {
        squares_step(m, |m, _| Some(Pick::File(m.rng.u8(..8))))
    }),
    task("coordinates", 1, |m| {
        squares_step(m, |m, _| Some(Pick::Rank(m.rng.u8(..8))))
    }),
];

pub(super) const PIECE_MOVES: &[Recipe] = &[
    task("rook", 2, |m| reach(m, Rook)),
    task("bishop", 2, |m| reach(m, Bishop)),
    task("queen", 1, |m| reach(m, Queen)),
    task("king", 2, |m| reach(m, King)),
    KNIGHT_REACH,
    PAWN_REACH,
    allowed("rook", 2, |m| {
        permitted(m, &quiet, |_, mv| mv.role() == Rook)
    }),
    allowed("bishop", 2, |m| {
        permitted(m, &quiet, |_, mv| mv.role() == Bishop)
    }),
    allowed("queen", 2, |m| {
        permitted(m, &quiet, |_, mv| mv.role() == Queen)
    }),
    allowed("king", 2, |m| {
        permitted(m, &quiet, |_, mv| mv.role() == King)
    }),
    allowed("knight", 2, |m| {
        permitted(m, &quiet, |_, mv| mv.role() == Knight)
    }),
    allowed("pawn", 2, |m| {
        permitted(m, &quiet, |_, mv| mv.is_double_step())
    }),
    allowed("pawn", 2, |m| {
        permitted(m, &quiet, |_, mv| {
            mv.role() == Pawn && mv.capture().is_some()
        })
    }),
    forbidden(WrongShape, "rook", 1, |m| refused(m, &quiet, &[Rook])),
    forbidden(WrongShape, "bishop", 1, |m| refused(m, &quiet, &[Bishop])),
    forbidden(WrongShape, "queen", 1, |m| refused(m, &quiet, &[Queen])),
    forbidden(WrongShape, "king", 1, |m| refused(m, &quiet, &[King])),
    forbidden(WrongShape, "knight", 1, |m| refused(m, &quiet, &[Knight])),
    forbidden(WrongShape, "pawn", 1, |m| refused(m, &quiet, &[Pawn])),
    forbidden(Blocked, "rook", 1, |m| refused(m, &quiet, &[Rook])),
    forbidden(Blocked, "bishop", 1, |m| refused(m, &quiet, &[Bishop])),
    forbidden(Blocked, "pawn", 1, |m| refused(m, &quiet, &[Pawn])),
    forbidden(OwnPiece, "rook", 1, |m| refused(m, &quiet, &[Rook])),
    forbidden(KingIntoCheck, "check", 1, |m| refused(m, &quiet, &[King])),
    forbidden(PawnDoubleStep, "pawn", 1, |m| refused(m, &quiet, &[Pawn])),
    forbidden(PawnBlocked, "pawn", 1, |m| refused(m, &quiet, &[Pawn])),
    forbidden(PawnNoCapture, "pawn", 1, |m| refused(m, &quiet, &[Pawn])),
    forbidden(NotYourTurn, "setup", 0, out_of_turn),
];

pub(super) const CAPTURES: &[Recipe] = &[
    task("capture", 1, |m| squares_step(m, several_captures)),
    task("defend", 1, hanging),
    task("exchanges", 2, good_capture),
];

/// A question about a position, which needs no history.
fn squares_step(
    generator: &mut Generator,
    pick: impl Fn(&mut Generator, &Game) -> Option<Pick>,
) -> Option<Step> {
    generator.find_in_game(EVEN, &quiet, |generator, game| {
        let position = game.position();
        let has_special = position
            .legal_moves()
            .iter()
            .any(|mv| mv.castle().is_some() || mv.is_en_passant());
        let pick = pick(generator, game)?;
        if has_special || !position.pinned().is_empty() {
            return None;
        }
        Some(step(&Game::new(*position), Task::Squares(pick)))
    })
}

fn named_squares(generator: &mut Generator) -> Option<Step> {
    squares_step(generator, |generator, _| {
        let count = generator.piece_count / 8;
        Some(Pick::Named(
            (0..count)
                .filter_map(|_| generator.pick(Square::all()))
                .collect(),
        ))
    })
}

fn reach(generator: &mut Generator, role: Role) -> Option<Step> {
    squares_step(generator, |generator, game| {
        let position = game.position();
        let is_worth_asking = |&from: &Square| {
            let most = if role == Queen { 18 } else { 12 };
            (2..=most).contains(&position.reach(from).len())
        };
        generator
            .pick(
                position
                    .board()
                    .of(generator.us, role)
                    .iter()
                    .filter(is_worth_asking),
            )
            .map(Pick::Reach)
    })
}

fn out_of_turn(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(EVEN, &quiet, |generator, game| {
        let again = natural_play::choose(
            &game.position().pass(),
            |mv| mv.castle().is_none(),
            &mut generator.rng,
        )?;
        Some(step(game, Task::Legal(again.attempt())))
    })
}

fn several_captures(generator: &mut Generator, game: &Game) -> Option<Pick> {
    let position = game.position();
    let board = game.position().board();
    let victims = |from: Square| position.reach(from) & board.side(!position.turn());
    generator
        .pick(
            board
                .side(generator.us)
                .iter()
                .filter(|&from| victims(from).has_several()),
        )
        .map(Pick::Captures)
}

/// Some of the learner's pieces are attacked, and not all of those are guarded.
fn hanging(generator: &mut Generator) -> Option<Step> {
    generator.find_in_game(EVEN, &quiet, |generator, game| {
        let board = game.position().board();
        let attacked = board.attacked_by(!generator.us) & board.side(generator.us);
        let guarded: SquareSet = attacked
            .iter()
            .filter(|&at| !board.attackers(at, generator.us).is_empty())
            .collect();
        (!guarded.is_empty() && guarded != attacked)
            .then(|| step(game, Task::Squares(Pick::Hanging)))
    })
}

/// One capture wins something, and another loses.
fn good_capture(generator: &mut Generator) -> Option<Step> {
    generator.piece_count = generator.piece_count.max(10);
    generator.find_after_blunder(&any, |_, game| {
        let position = game.position();
        let captures: Vec<Move> = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.capture().is_some())
            .collect();
        let wins_a_piece = |mv: &Move| {
            mv.capture() != Some(Pawn)
                && gain::seems_to_win(position, *mv, POINTS + 1)
                && gain::passes(position, *mv) == Some(true)
        };
        let gain_is_real = |&mv: &Move| {
            gain::passes(position, mv) == Some(false) || gain::lasts(position, mv, POINTS)
        };
        let fits = !position.is_check()
            && position.board().balance(position.turn()).abs() <= 1
            && captures
                .iter()
                .any(|&mv| !natural_play::is_sound(position, mv))
            && captures.iter().any(wins_a_piece)
            && captures.iter().all(gain_is_real)
            && !gain::has_mate(position);
        fits.then(|| winning_step(game, Goal::Capture(None), POINTS))
    })
}
