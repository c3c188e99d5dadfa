//! En passant: when it is on offer, when it only seems to be, and when the king forbids it.

use super::generator::{EVEN, Generator, put_if_empty};
use super::move_filters::{MoveFilter, quiet};
use super::natural_play::{self, non_pawn_pieces};
use super::recipe::{Recipe, allowed, forbidden, goal_step, step, task};
use crate::lesson::{Goal, Step, Task};
use crate::rules::Reason::*;
use crate::rules::{Attempt, Board, Color, Game, Move, Role, Square, SquareSet, attacks};

// The placement test asks for these by name.
pub(super) const TAKE: Recipe = task("en-passant", 3, |m| take(m, Case::Plain));
pub(super) const EXPIRED: Recipe = forbidden(EnPassantExpired, "en-passant-limits", 2, |m| {
    ask(m, Case::Expired)
});
pub(super) const ONE_STEP: Recipe = forbidden(EnPassantNoDoubleStep, "en-passant-limits", 1, |m| {
    ask(m, Case::OneStep)
});

pub(super) const RECIPES: &[Recipe] = &[
    TAKE,
    task("en-passant-limits", 2, |m| take(m, Case::TwoPawns)),
    task("en-passant-limits", 1, |m| take(m, Case::PawnChecks)),
    allowed("en-passant", 4, |m| ask(m, Case::Plain)),
    allowed("en-passant-limits", 2, |m| ask(m, Case::TwoPawns)),
    allowed("en-passant-limits", 1, |m| ask(m, Case::PawnChecks)),
    allowed("en-passant-limits", 1, |m| ask(m, Case::ShieldedRank)),
    EXPIRED,
    ONE_STEP,
    forbidden(EnPassantNoDoubleStep, "en-passant-limits", 1, |m| {
        ask(m, Case::TwoSingleSteps)
    }),
    forbidden(EnPassantUnavailable, "en-passant-limits", 1, |m| {
        ask(m, Case::LongThere)
    }),
    forbidden(EnPassantExposesKing, "en-passant-limits", 1, |m| {
        ask(m, Case::OpenRank)
    }),
    forbidden(Pinned, "en-passant-limits", 1, |m| {
        ask(m, Case::CaptorPinned)
    }),
    forbidden(PawnNoCapture, "en-passant-limits", 1, |m| {
        ask(m, Case::NotAPawn)
    }),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Plain,
    /// A pawn arrives on each side in turn, and only the second may be taken.
    TwoPawns,
    PawnChecks,
    /// King and rook share the pawns' rank, but a third piece still stands between them.
    ShieldedRank,
    Expired,
    OneStep,
    TwoSingleSteps,
    LongThere,
    OpenRank,
    CaptorPinned,
    NotAPawn,
}

/// The learner's pawn, and the square beside it where the victim comes to stand.
#[derive(Clone, Copy)]
struct PawnPair {
    captor: Square,
    beside: Square,
}

fn ask(generator: &mut Generator, case: Case) -> Option<Step> {
    let (game, pair, attempt) = build_case(generator, case)?;
    let say =
        (case == Case::LongThere).then(|| phrase!("drill-pawn-long-there", square = pair.beside));
    Some(Step {
        say,
        ..step(&game, Task::Legal(attempt))
    })
}

fn take(generator: &mut Generator, case: Case) -> Option<Step> {
    Some(goal_step(&build_case(generator, case)?.0, Goal::EnPassant))
}

/// A game that ends in the case, and the capture that it is about.
fn build_case(generator: &mut Generator, case: Case) -> Option<(Game, PawnPair, Attempt)> {
    let file = generator.rng.u8(..8);
    let side = generator.pick([-1, 1])?;
    let captor = generator.square(file, 4);
    let pair = PawnPair {
        captor,
        beside: captor.offset(side, 0)?,
    };
    let behind = generator.square(pair.beside.file(), 5);
    let far_side = captor.offset(-side, 0);
    if matches!(case, Case::PawnChecks | Case::OpenRank | Case::ShieldedRank) {
        // A king walks this far only in an ending.
        generator.piece_count = generator.piece_count.min(14);
    }
    let position = generator.edited_position(EVEN, |generator, board| {
        arrange(generator, board, case, pair, far_side)
    })?;

    let pawn_to =
        |square: Square| move |_: &Game, mv: Move| mv.role() == Role::Pawn && mv.to() == square;
    let arrives = pawn_to(pair.beside);
    let half_way = pawn_to(behind);
    let first_arrives = pawn_to(far_side.unwrap_or(captor));
    let rook_arrives =
        |_: &Game, mv: Move| mv.to() == pair.beside && mv.from().file() == mv.to().file();
    let waits =
        |game: &Game, mv: Move| quiet(game, mv) && mv.role() != Role::Pawn && mv.to() != behind;
    let script: &[MoveFilter] = match case {
        Case::TwoPawns => &[&first_arrives, &waits, &arrives],
        Case::Expired => &[&arrives, &waits, &waits],
        Case::TwoSingleSteps => &[&half_way, &waits, &arrives],
        Case::LongThere => &[&waits],
        Case::NotAPawn => &[&rook_arrives],
        _ => &[&arrives],
    };
    let attempt = Attempt::Step {
        from: captor,
        to: behind,
        promotion: None,
    };
    generator.play_script(&mut Game::new(position), script, &mut |generator, game| {
        let position = game.position();
        let ruling = game.referee(attempt);
        let fits = ruling.as_ref().err().map(|illegal| illegal.reason()) == generator.rule_to_break
            && ruling.ok().is_none_or(Move::is_en_passant)
            && position.is_check() == (case == Case::PawnChecks)
            && position.count_moves() > 0
            && natural_play::has_nothing_hanging(game.start().board(), generator.us);
        fits.then(|| (game.clone(), pair, attempt))
    })
}

/// Puts the pawns in place, and the other pieces that the case needs. `far_side` is the captor's other neighbour.
fn arrange(
    generator: &mut Generator,
    board: &mut Board,
    case: Case,
    pair: PawnPair,
    far_side: Option<Square>,
) -> Option<()> {
    let us = generator.us;
    let PawnPair { captor, beside } = pair;
    generator.plant_pawn(board, us, captor)?;
    let start_rank = match case {
        Case::OneStep => 5,
        Case::LongThere => 4,
        _ => 6,
    };
    let start = generator.square(beside.file(), start_rank);
    if case == Case::NotAPawn {
        for pawn in board.of(!us, Role::Pawn) & SquareSet::file(beside.file()) {
            board.remove(pawn);
        }
        return relocate(board, !us, Role::Rook, start);
    }
    generator.plant_pawn(board, !us, start)?;
    match case {
        Case::TwoPawns => {
            let second = generator.square(far_side?.file(), 6);
            generator.plant_pawn(board, !us, second)?;
            board.put(start, (!us).piece(Role::Pawn));
            Some(())
        }
        Case::PawnChecks => relocate(
            board,
            us,
            Role::King,
            generator.pick(attacks::pawn(!us, beside))?,
        ),
        Case::OpenRank | Case::ShieldedRank => {
            let low = captor.file().min(beside.file());
            let high = captor.file().max(beside.file());
            let mut ends = [generator.pick(0..low)?, generator.pick(high + 1..8)?]
                .map(|file| generator.square(file, 4));
            if generator.rng.bool() {
                ends.reverse();
            }
            relocate(board, us, Role::King, ends[0])?;
            relocate(board, !us, Role::Rook, ends[1])?;
            if case == Case::ShieldedRank {
                let shield = generator.pick(
                    attacks::between(ends[0], ends[1])
                        .without(captor)
                        .without(beside),
                )?;
                generator.plant_pawn(board, !us, shield)?;
                board.put(start, (!us).piece(Role::Pawn));
            }
            Some(())
        }
        Case::CaptorPinned => {
            let king = board.king(us)?;
            let beyond = attacks::line(king, captor)
                .iter()
                .filter(|&far| attacks::between(king, far).contains(captor));
            let role = if king.file() == captor.file() {
                Role::Rook
            } else {
                Role::Bishop
            };
            relocate(board, !us, role, generator.pick(beyond)?)
        }
        _ => Some(()),
    }
}

/// Brings such a piece to an empty square. Where the side has none, it replaces another piece.
fn relocate(board: &mut Board, color: Color, role: Role, square: Square) -> Option<()> {
    let alike = board
        .of(color, role)
        .iter()
        .max_by_key(|from| from.is_light() == square.is_light());
    board.remove(alike.or(non_pawn_pieces(board, color).first())?);
    put_if_empty(board, square, color.piece(role))
}
