//! Castling: every reason against it, and the look-alikes that are no reason.

use super::generator::{Generator, position_without_check};
use super::move_filters::{MoveFilter, any, checks, quiet, returns};
use super::recipe::{Recipe, allowed, forbidden, goal_step, step, task};
use crate::lesson::{Goal, Step, Task};
use crate::rules::Reason::{self, *};
use crate::rules::{Attempt, CastleSide, Game, Move, Position, Role, Square, SquareSet, attacks};

// The placement test asks for these by name.
pub(super) const OTHER_ROOK_MOVED: Recipe =
    allowed("castling-rights", 1, |m| ask(m, Case::OtherRookMoved));
pub(super) const ROOK_ATTACKED: Recipe =
    allowed("castling-and-check", 2, |m| ask(m, Case::RookAttacked));
pub(super) const KING_MOVED: Recipe =
    forbidden(CastleKingMoved, "castling-rights", 1, ask_forbidden);
pub(super) const ROOK_MOVED: Recipe =
    forbidden(CastleRookMoved, "castling-rights", 1, ask_forbidden);
pub(super) const OUT_OF_CHECK: Recipe =
    forbidden(CastleOutOfCheck, "castling-and-check", 1, ask_forbidden);
pub(super) const THROUGH_CHECK: Recipe =
    forbidden(CastleThroughCheck, "castling-and-check", 2, ask_forbidden);

pub(super) const RECIPES: &[Recipe] = &[
    task("castling", 2, |m| castle(m, Case::Plain)),
    task("castling-rights", 1, |m| find_the_wing(m, CastleRookMoved)),
    task("castling-and-check", 2, |m| {
        find_the_wing(m, CastleThroughCheck)
    }),
    task("castling-and-check", 1, |m| {
        find_the_wing(m, CastleIntoCheck)
    }),
    task("castling-and-check", 1, |m| castle(m, Case::RookAttacked)),
    task("castling-and-check", 1, |m| {
        castle(m, Case::KnightSquareAttacked)
    }),
    allowed("castling", 1, |m| ask(m, Case::Plain)),
    OTHER_ROOK_MOVED,
    allowed("castling-rights", 1, |m| ask(m, Case::OtherRightLost)),
    ROOK_ATTACKED,
    allowed("castling-and-check", 2, |m| {
        ask(m, Case::KnightSquareAttacked)
    }),
    allowed("castling-and-check", 2, |m| ask(m, Case::EarlierCheck)),
    forbidden(CastleBlocked, "castling", 1, ask_forbidden),
    forbidden(CastleNoRook, "castling", 1, ask_forbidden),
    KING_MOVED,
    ROOK_MOVED,
    forbidden(CastleRightLost, "castling-rights", 1, ask_forbidden),
    OUT_OF_CHECK,
    THROUGH_CHECK,
    forbidden(CastleIntoCheck, "castling-and-check", 1, ask_forbidden),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Plain,
    RookAttacked,
    /// b1 or b8, which only the rook crosses.
    KnightSquareAttacked,
    EarlierCheck,
    OtherRookMoved,
    OtherRightLost,
    Broken(Reason),
}

fn other_wing(wing: CastleSide) -> CastleSide {
    if wing == CastleSide::Short {
        CastleSide::Long
    } else {
        CastleSide::Short
    }
}

fn ask(generator: &mut Generator, case: Case) -> Option<Step> {
    let (game, wing) = build_case(generator, case, false)?;
    Some(with_history_note(step(
        &game,
        Task::Legal(Attempt::Castle(wing)),
    )))
}

fn ask_forbidden(generator: &mut Generator) -> Option<Step> {
    ask(generator, Case::Broken(generator.rule_to_break?))
}

fn castle(generator: &mut Generator, case: Case) -> Option<Step> {
    let (game, wing) = build_case(generator, case, false)?;
    Some(with_history_note(goal_step(
        &game,
        Goal::Castle(Some(wing)),
    )))
}

/// Both ways are empty, and only one is allowed.
fn find_the_wing(generator: &mut Generator, reason: Reason) -> Option<Step> {
    let (game, _) = build_case(generator, Case::Broken(reason), true)?;
    Some(with_history_note(goal_step(&game, Goal::Castle(None))))
}

/// A board cannot show what moved before, so the drill says it.
fn with_history_note(step: Step) -> Step {
    let start = step.game.start();
    let us = step.game.position().turn();
    let rook_has_moved = CastleSide::ALL.into_iter().find(|&wing| {
        start
            .board()
            .of(us, Role::Rook)
            .contains(wing.rook_from(us))
            && !start.castling().has(us, wing)
    });
    let say = match rook_has_moved {
        Some(wing) => phrase!("drill-rook-has-been-away", corner = wing.rook_from(us)),
        None => phrase!("drill-nothing-has-moved", side = us),
    };
    Step {
        say: Some(say),
        ..step
    }
}

/// The king and rooks at home with nothing between them, and the squares that must stay as they are.
fn castling_position(
    generator: &mut Generator,
    wings: &[CastleSide],
) -> Option<(Position, SquareSet)> {
    let us = generator.us;
    let king = CastleSide::king_from(generator.us);
    let home: SquareSet = wings
        .iter()
        .map(|wing| wing.rook_from(us))
        .chain([king])
        .collect();
    let gaps: SquareSet = wings
        .iter()
        .flat_map(|wing| attacks::between(king, wing.rook_from(us)))
        .collect();
    generator.piece_count = generator.piece_count.max(8 + 2 * wings.len());
    let opening = generator.opening(home)?;
    let mut full = *opening.board();
    for square in gaps {
        full.remove(square);
    }
    let board = generator.thin(&full, home, -3..=2)?;
    Some((
        position_without_check(board, !us, opening.move_number())?,
        home | gaps,
    ))
}

/// A game that ends in the case, and the wing that it is about.
fn build_case(
    generator: &mut Generator,
    case: Case,
    other_is_open: bool,
) -> Option<(Game, CastleSide)> {
    let us = generator.us;
    let wing = if case == Case::KnightSquareAttacked {
        CastleSide::Long
    } else {
        generator.pick(CastleSide::ALL)?
    };
    let both = other_is_open
        || matches!(case, Case::OtherRookMoved | Case::OtherRightLost)
        || generator.piece_count > 16;
    let wings = if both {
        vec![wing, other_wing(wing)]
    } else {
        vec![wing]
    };
    let (position, fixed) = castling_position(generator, &wings)?;
    let king = CastleSide::king_from(us);
    let corner = wing.rook_from(us);
    let far_corner = other_wing(wing).rook_from(us);
    let knight_square = generator.square(1, 0);

    let leaves = |square: Square| {
        move |game: &Game, mv: Move| mv.from() == square && mv.castle().is_none() && quiet(game, mv)
    };
    let king_out = leaves(king);
    let rook_out = leaves(corner);
    let far_rook_out = leaves(far_corner);
    let steps_in = |_: &Game, mv: Move| {
        attacks::between(king, corner).contains(mv.to()) && !fixed.contains(mv.from())
    };
    let spares_castling_pieces = |_: &Game, mv: Move| !fixed.contains(mv.from());
    let takes_rook = |_: &Game, mv: Move| mv.to() == corner;
    let script: &[MoveFilter] = match case {
        Case::Broken(CastleKingMoved) => &[&quiet, &king_out, &quiet, &returns, &quiet],
        Case::Broken(CastleRookMoved) => &[&quiet, &rook_out, &quiet, &returns, &quiet],
        Case::OtherRookMoved => &[&quiet, &far_rook_out, &quiet, &returns, &quiet],
        Case::Broken(CastleBlocked) => &[&quiet, &steps_in, &quiet],
        Case::Broken(CastleNoRook) => &[&quiet, &spares_castling_pieces, &takes_rook],
        Case::Broken(CastleOutOfCheck) => &[&checks],
        Case::EarlierCheck => &[&checks, &spares_castling_pieces, &any],
        _ => &[&quiet],
    };
    let mut accept = |_: &mut Generator, game: &Game| {
        let board = game.position().board();
        let is_attacked = |square: Square| !board.attackers(square, !us).is_empty();
        let refusal = |game: &Game, wing| {
            game.referee(Attempt::Castle(wing))
                .err()
                .map(|illegal| illegal.reason())
        };
        let fits = match case {
            // A lost right must be the only thing in the way.
            Case::Broken(reason @ (CastleKingMoved | CastleRookMoved | CastleRightLost)) => {
                refusal(game, wing) == Some(reason)
                    && refusal(&Game::new(position_without_check(*board, us, 1)?), wing).is_none()
            }
            Case::Broken(reason) => refusal(game, wing) == Some(reason),
            Case::RookAttacked => is_attacked(corner) && refusal(game, wing).is_none(),
            Case::KnightSquareAttacked => {
                is_attacked(knight_square) && refusal(game, wing).is_none()
            }
            _ => refusal(game, wing).is_none(),
        };
        let is_open = !other_is_open || refusal(game, other_wing(wing)).is_none();
        (fits && is_open && game.position().count_moves() > 0).then(|| (game.clone(), wing))
    };
    let lost = match case {
        Case::Broken(CastleRightLost) => Some(wing),
        Case::OtherRightLost => Some(other_wing(wing)),
        _ => None,
    };
    generator.play_until(
        position,
        |mv| !fixed.contains(mv.from()) && !fixed.contains(mv.to()),
        |generator, game| {
            let mut setup = game.position().setup();
            if let Some(wing) = lost {
                setup.castling.set(us, wing, false);
            }
            generator.play_script(&mut Game::new(setup.position().ok()?), script, &mut accept)
        },
    )
}
