//! The wrong options among which the true reason against a move is to be found.

use crate::phrase::Phrase;
use crate::rules::{CastleSide, Game, Illegal, Reason, Role, Square, attacks};

/// A reason, whether it is certainly untrue here, and the sentence that denies it.
type Doubt = (Reason, bool, Phrase);

/// Up to two reasons that sound likely and are certainly untrue here, each with its denial.
pub(super) fn false_reasons(game: &Game, illegal: &Illegal) -> Vec<(Reason, Phrase)> {
    let Some(((from, to), role)) = illegal.path.zip(illegal.role) else {
        return Vec::new();
    };
    let candidates = if illegal.castle.is_some() {
        castling_doubts(game, illegal)
    } else {
        step_doubts(game, illegal, role, from, to)
    };
    let mut untrue: Vec<_> = candidates
        .into_iter()
        .filter(|(reason, is_untrue, _)| *is_untrue && *reason != illegal.reason)
        .collect();
    if illegal.castle.is_some() && !untrue.is_empty() {
        // Varied by the position, so that the right option has no habitual place.
        let turns = game.position().board().occupied().0 % 251 % untrue.len() as u64;
        untrue.rotate_left(turns as usize);
    }
    untrue
        .into_iter()
        .take(2)
        .map(|(reason, _, denial)| (reason, denial))
        .collect()
}

fn castling_doubts(game: &Game, illegal: &Illegal) -> Vec<Doubt> {
    let (position, us) = (game.position(), illegal.side);
    let Some((wing, (king, to))) = illegal.castle.zip(illegal.path) else {
        return Vec::new();
    };
    let (board, crossed, corner) = (position.board(), wing.rook_to(us), wing.rook_from(us));
    let is_safe = |square: Square| board.attackers(square, !us).is_empty();
    let has_stayed = |square: Square| {
        game.start().castling().has(us, wing)
            && game.plies().iter().all(|(_, mv)| {
                mv.from() != square
                    && mv.to() != square
                    && mv.castle().is_none_or(|_| mv.from() != king)
            })
    };
    let is_home = king == CastleSide::king_from(us);
    vec![
        (
            Reason::CastleKingMoved,
            is_home && has_stayed(king),
            phrase!("untrue-king-moved"),
        ),
        (
            Reason::CastleOutOfCheck,
            is_safe(king),
            phrase!("untrue-check"),
        ),
        (
            Reason::CastleRookMoved,
            is_home && has_stayed(corner),
            phrase!("untrue-rook-moved", corner = corner),
        ),
        (
            Reason::CastleThroughCheck,
            is_safe(crossed),
            phrase!("untrue-attacked", square = crossed),
        ),
        (
            Reason::CastleBlocked,
            (attacks::between(king, corner) & board.occupied()).is_empty(),
            phrase!("untrue-blocked"),
        ),
        (
            Reason::CastleIntoCheck,
            is_safe(to),
            phrase!("untrue-attacked", square = to),
        ),
    ]
}

fn step_doubts(game: &Game, illegal: &Illegal, role: Role, from: Square, to: Square) -> Vec<Doubt> {
    let (position, us, reason) = (game.position(), illegal.side, illegal.reason);
    let board = position.board();
    // The referee tests the rules in the order of `Reason`, so a move has passed those before the one it breaks.
    let is_past = |rule: Reason| reason as u8 > rule as u8;
    let beside = Square::new(to.file(), from.rank());
    let is_passing = role == Role::Pawn
        && is_past(Reason::PawnBlocked)
        && reason != Reason::PawnNoCapture
        && from.file() != to.file()
        && board.role_at(to).is_none();
    let arrival = game
        .plies()
        .iter()
        .rposition(|(_, mv)| mv.to() == beside)
        .filter(|_| is_passing);
    let is_about_king = (is_passing || is_past(Reason::CaptureKing)) && board.king(us).is_some();
    let has_shape = is_past(Reason::WrongShape)
        && (role != Role::Pawn || is_past(Reason::CaptureKing) && !is_passing);
    vec![
        (
            Reason::EnPassantExpired,
            arrival.is_some_and(|ply| ply + 1 == game.plies().len()),
            phrase!("untrue-expired", square = beside),
        ),
        (
            Reason::EnPassantNoDoubleStep,
            arrival.is_some_and(|ply| game.plies()[ply].1.is_double_step()),
            phrase!("untrue-single-step", square = beside),
        ),
        (
            Reason::CheckIgnored,
            is_about_king && !position.is_check(),
            phrase!("untrue-check"),
        ),
        (
            Reason::WrongShape,
            has_shape,
            phrase!("untrue-shape", piece = us.piece(role)),
        ),
        (
            Reason::Blocked,
            reason != Reason::PawnBlocked
                && (attacks::between(from, to) & board.occupied()).is_empty(),
            phrase!("untrue-blocked"),
        ),
        (
            Reason::OwnPiece,
            !board.side(us).contains(to),
            phrase!("untrue-own-piece", square = to),
        ),
        (
            Reason::NotYourTurn,
            board.side(us).contains(from),
            phrase!("untrue-turn", side = us),
        ),
    ]
}
