//! Castling: every reason against it, and the look-alikes that are no reason.

use super::cues::{Cue, any, checks, quiet, returns};
use super::maker::{Maker, calm};
use super::recipe::{Recipe, allowed, forbidden, goal_step, step, task};
use crate::lesson::{Goal, Step, Task};
use crate::rules::Reason::{self, *};
use crate::rules::{Attempt, CastleSide, Game, Move, Position, Role, Square, SquareSet, attacks};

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
    allowed("castling-rights", 1, |m| ask(m, Case::OtherRookMoved)),
    allowed("castling-rights", 1, |m| ask(m, Case::OtherRightLost)),
    allowed("castling-and-check", 2, |m| ask(m, Case::RookAttacked)),
    allowed("castling-and-check", 2, |m| {
        ask(m, Case::KnightSquareAttacked)
    }),
    allowed("castling-and-check", 2, |m| ask(m, Case::EarlierCheck)),
    forbidden(CastleBlocked, "castling", 1, ask_forbidden),
    forbidden(CastleNoRook, "castling", 1, ask_forbidden),
    forbidden(CastleKingMoved, "castling-rights", 1, ask_forbidden),
    forbidden(CastleRookMoved, "castling-rights", 1, ask_forbidden),
    forbidden(CastleRightLost, "castling-rights", 1, ask_forbidden),
    forbidden(CastleOutOfCheck, "castling-and-check", 1, ask_forbidden),
    forbidden(CastleThroughCheck, "castling-and-check", 2, ask_forbidden),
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

fn other(wing: CastleSide) -> CastleSide {
    if wing == CastleSide::Short {
        CastleSide::Long
    } else {
        CastleSide::Short
    }
}

fn ask(maker: &mut Maker, case: Case) -> Option<Step> {
    let (game, wing) = scene(maker, case, false)?;
    Some(told(step(&game, Task::Legal(Attempt::Castle(wing)))))
}

fn ask_forbidden(maker: &mut Maker) -> Option<Step> {
    ask(maker, Case::Broken(maker.fault?))
}

fn castle(maker: &mut Maker, case: Case) -> Option<Step> {
    let (game, wing) = scene(maker, case, false)?;
    Some(told(goal_step(&game, Goal::Castle(Some(wing)))))
}

/// Both ways are empty, and only one is allowed.
fn find_the_wing(maker: &mut Maker, reason: Reason) -> Option<Step> {
    let (game, _) = scene(maker, Case::Broken(reason), true)?;
    Some(told(goal_step(&game, Goal::Castle(None))))
}

/// A board cannot show what moved before, so the drill says it.
fn told(step: Step) -> Step {
    let (start, us) = (step.game.start(), step.game.position().turn());
    let wandered = CastleSide::ALL.into_iter().find(|&wing| {
        start
            .board()
            .of(us, Role::Rook)
            .contains(wing.rook_from(us))
            && !start.castling().has(us, wing)
    });
    let say = match wandered {
        Some(wing) => phrase!("drill-rook-has-been-away", corner = wing.rook_from(us)),
        None => phrase!("drill-nothing-has-moved", side = us),
    };
    Step {
        say: Some(say),
        ..step
    }
}

/// The king and rooks at home with nothing between them, and the squares that must stay as they are.
fn table(maker: &mut Maker, wings: &[CastleSide]) -> Option<(Position, SquareSet)> {
    let (us, king) = (maker.us, CastleSide::king_from(maker.us));
    let home: SquareSet = wings
        .iter()
        .map(|wing| wing.rook_from(us))
        .chain([king])
        .collect();
    let ways: SquareSet = wings
        .iter()
        .flat_map(|wing| attacks::between(king, wing.rook_from(us)))
        .collect();
    maker.men = maker.men.max(8 + 2 * wings.len());
    let opening = maker.opening(home)?;
    let mut full = *opening.board();
    for square in ways {
        full.remove(square);
    }
    let board = maker.thin(&full, home, -3..=2)?;
    Some((calm(board, !us, opening.move_number())?, home | ways))
}

/// A game that ends in the case, and the wing that it is about.
fn scene(maker: &mut Maker, case: Case, other_is_open: bool) -> Option<(Game, CastleSide)> {
    let us = maker.us;
    let wing = if case == Case::KnightSquareAttacked {
        CastleSide::Long
    } else {
        maker.pick(CastleSide::ALL)?
    };
    let both = other_is_open
        || matches!(case, Case::OtherRookMoved | Case::OtherRightLost)
        || maker.men > 16;
    let (position, fixed) = table(maker, &[wing, other(wing)][..1 + usize::from(both)])?;
    let (king, corner, far_corner) = (
        CastleSide::king_from(us),
        wing.rook_from(us),
        other(wing).rook_from(us),
    );
    let knight_square = maker.square(1, 0);

    let leaves = |square: Square| {
        move |game: &Game, mv: Move| mv.from() == square && mv.castle().is_none() && quiet(game, mv)
    };
    let (king_out, rook_out, far_rook_out) = (leaves(king), leaves(corner), leaves(far_corner));
    let steps_in = |_: &Game, mv: Move| {
        attacks::between(king, corner).contains(mv.to()) && !fixed.contains(mv.from())
    };
    let parries = |_: &Game, mv: Move| !fixed.contains(mv.from());
    let takes_rook = |_: &Game, mv: Move| mv.to() == corner;
    let script: &[Cue] = match case {
        Case::Broken(CastleKingMoved) => &[&quiet, &king_out, &quiet, &returns, &quiet],
        Case::Broken(CastleRookMoved) => &[&quiet, &rook_out, &quiet, &returns, &quiet],
        Case::OtherRookMoved => &[&quiet, &far_rook_out, &quiet, &returns, &quiet],
        Case::Broken(CastleBlocked) => &[&quiet, &steps_in, &quiet],
        Case::Broken(CastleNoRook) => &[&quiet, &parries, &takes_rook],
        Case::Broken(CastleOutOfCheck) => &[&checks],
        Case::EarlierCheck => &[&checks, &parries, &any],
        _ => &[&quiet],
    };
    let mut accept = |_: &mut Maker, game: &Game| {
        let board = game.position().board();
        let is_attacked = |square: Square| !board.attackers(square, !us).is_empty();
        let fault = |game: &Game, wing| {
            game.referee(Attempt::Castle(wing))
                .err()
                .map(|illegal| illegal.reason())
        };
        let fits = match case {
            // A lost right must be the only thing in the way.
            Case::Broken(reason @ (CastleKingMoved | CastleRookMoved | CastleRightLost)) => {
                fault(game, wing) == Some(reason)
                    && fault(&Game::new(calm(*board, us, 1)?), wing).is_none()
            }
            Case::Broken(reason) => fault(game, wing) == Some(reason),
            Case::RookAttacked => is_attacked(corner) && fault(game, wing).is_none(),
            Case::KnightSquareAttacked => is_attacked(knight_square) && fault(game, wing).is_none(),
            _ => fault(game, wing).is_none(),
        };
        let is_open = !other_is_open || fault(game, other(wing)).is_none();
        (fits && is_open && game.position().count_moves() > 0).then(|| (game.clone(), wing))
    };
    let lost = match case {
        Case::Broken(CastleRightLost) => Some(wing),
        Case::OtherRightLost => Some(other(wing)),
        _ => None,
    };
    maker.walk(
        position,
        |mv| !fixed.contains(mv.from()) && !fixed.contains(mv.to()),
        |maker, game| {
            let mut setup = game.position().setup();
            if let Some(wing) = lost {
                setup.castling.set(us, wing, false);
            }
            maker.stage(&mut Game::new(setup.position().ok()?), script, &mut accept)
        },
    )
}
