//! The wrong options among which the true reason against a move is to be found.

use crate::phrase::Phrase;
use crate::rules::{CastleSide, Game, Illegal, Reason, Role, Square, attacks};

const MOST_DISTRACTORS: usize = 2;

/// A reason that sounds likely and is certainly untrue here.
pub(super) struct Distractor {
    pub(super) reason: Reason,
    /// What the learner who chooses it is told.
    pub(super) denial: Phrase,
}

pub(super) fn distractors(game: &Game, illegal: &Illegal) -> Vec<Distractor> {
    let (Some((from, to)), Some(role)) = (illegal.path, illegal.role) else {
        return Vec::new();
    };
    let mut found = match illegal.castle {
        Some(wing) => for_castling(game, wing, from, to),
        None => for_other_move(game, illegal.reason, role, from, to),
    };
    found.retain(|distractor| distractor.reason != illegal.reason);
    if illegal.castle.is_some() && !found.is_empty() {
        // The choice varies with the position, so that the right option is not always in one place.
        let hash = game.position().board().occupied().0 % 251;
        let shift = hash as usize % found.len();
        found.rotate_left(shift);
    }
    found.truncate(MOST_DISTRACTORS);
    found
}

fn for_castling(game: &Game, wing: CastleSide, king: Square, to: Square) -> Vec<Distractor> {
    let board = game.position().board();
    let us = game.position().turn();
    let crossed = wing.rook_to(us);
    let corner = wing.rook_from(us);
    let is_safe = |square: Square| board.attackers(square, !us).is_empty();
    let has_never_moved = |square: Square| {
        let is_disturbed = game.plies().iter().any(|(_, mv)| {
            let has_castled = mv.castle().is_some() && mv.from() == king;
            mv.from() == square || mv.to() == square || has_castled
        });
        king == CastleSide::king_from(us) && game.start().castling().has(us, wing) && !is_disturbed
    };

    let mut found = Vec::new();
    let mut add = |reason, denial| found.push(Distractor { reason, denial });
    if has_never_moved(king) {
        add(Reason::CastleKingMoved, phrase!("untrue-king-moved"));
    }
    if is_safe(king) {
        add(Reason::CastleOutOfCheck, phrase!("untrue-check"));
    }
    if has_never_moved(corner) {
        let denial = phrase!("untrue-rook-moved", corner = corner);
        add(Reason::CastleRookMoved, denial);
    }
    if is_safe(crossed) {
        let denial = phrase!("untrue-attacked", square = crossed);
        add(Reason::CastleThroughCheck, denial);
    }
    if (attacks::between(king, corner) & board.occupied()).is_empty() {
        add(Reason::CastleBlocked, phrase!("untrue-blocked"));
    }
    if is_safe(to) {
        let denial = phrase!("untrue-attacked", square = to);
        add(Reason::CastleIntoCheck, denial);
    }
    found
}

fn for_other_move(
    game: &Game,
    broken: Reason,
    role: Role,
    from: Square,
    to: Square,
) -> Vec<Distractor> {
    let position = game.position();
    let board = position.board();
    let us = position.turn();
    // The referee tests the rules in the order of `Reason`, so the move obeys all before the broken one.
    let obeys = |rule: Reason| broken as u8 > rule as u8;
    let looks_like_en_passant = role == Role::Pawn
        && obeys(Reason::PawnBlocked)
        && broken != Reason::PawnNoCapture
        && from.file() != to.file()
        && board.role_at(to).is_none();
    let fails_on_king_safety = obeys(Reason::CaptureKing);

    let mut found = Vec::new();
    let mut add = |reason, denial| found.push(Distractor { reason, denial });
    let beside = Square::new(to.file(), from.rank());
    if looks_like_en_passant
        && let Some(arrival) = game.plies().iter().rposition(|(_, mv)| mv.to() == beside)
    {
        if arrival + 1 == game.plies().len() {
            let denial = phrase!("untrue-expired", square = beside);
            add(Reason::EnPassantExpired, denial);
        }
        if game.plies()[arrival].1.is_double_step() {
            let denial = phrase!("untrue-single-step", square = beside);
            add(Reason::EnPassantNoDoubleStep, denial);
        }
    }
    if (looks_like_en_passant || fails_on_king_safety)
        && board.king(us).is_some()
        && !position.is_check()
    {
        add(Reason::CheckIgnored, phrase!("untrue-check"));
    }
    let has_right_shape = if role == Role::Pawn {
        fails_on_king_safety && !looks_like_en_passant
    } else {
        obeys(Reason::WrongShape)
    };
    if has_right_shape {
        let denial = phrase!("untrue-shape", piece = us.piece(role));
        add(Reason::WrongShape, denial);
    }
    if broken != Reason::PawnBlocked && (attacks::between(from, to) & board.occupied()).is_empty() {
        add(Reason::Blocked, phrase!("untrue-blocked"));
    }
    if !board.side(us).contains(to) {
        add(Reason::OwnPiece, phrase!("untrue-own-piece", square = to));
    }
    if board.side(us).contains(from) {
        add(Reason::NotYourTurn, phrase!("untrue-turn", side = us));
    }
    found
}
