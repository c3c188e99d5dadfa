//! Why a move is refused.

use crate::marks::{Mark, Marks};
use crate::phrase::{Phrase, Value};
use crate::rules::{CastleSide, Illegal, Obligation, Position, Reason, Role, Square, attacks};
use crate::tutor::verdict::Explanation;

pub(crate) fn illegal(illegal: &Illegal) -> Explanation {
    let explanation = Explanation::new(sentence(illegal), marks(illegal)).citing(illegal.article());
    if illegal.culprit_is_pinned
        && illegal.focus.is_some()
        && let Some(&(_, culprit)) = illegal.culprits.first()
    {
        return explanation.then(phrase!("illegal-attacker-pinned", culprit = culprit));
    }
    explanation
}

fn sentence(illegal: &Illegal) -> Phrase {
    let side = illegal.side;
    let Some((from, to)) = illegal.path else {
        return match illegal.role.filter(|&role| role != Role::Pawn) {
            Some(role) => phrase!("illegal-no-such-piece", piece = side.piece(role)),
            None => phrase!("illegal-no-such-pawn", piece = side.piece(Role::Pawn)),
        };
    };
    let Some(piece) = illegal.role.map(|role| side.piece(role)) else {
        return phrase!("illegal-no-piece", square = from);
    };
    let (square, culprit) = illegal.culprits.first().copied().unwrap_or((from, piece));
    let focus = illegal.focus.unwrap_or(to);
    match illegal.reason {
        Reason::NoPiece => phrase!("illegal-no-such-piece", piece = piece),
        Reason::NotYourTurn => phrase!(
            "illegal-not-your-turn",
            culprit = culprit,
            square = square,
            side = side
        ),
        Reason::CastleKingMoved => phrase!("illegal-castle-king-moved"),
        Reason::CastleRookMoved => phrase!("illegal-castle-rook-moved", corner = focus),
        Reason::CastleNoRook => phrase!("illegal-castle-no-rook", corner = focus),
        Reason::CastleRightLost => phrase!("illegal-castle-right-lost", corner = focus),
        Reason::CastleBlocked => {
            phrase!("illegal-castle-blocked", culprit = culprit, square = square)
        }
        Reason::CastleOutOfCheck => phrase!(
            "illegal-castle-out-of-check",
            culprit = culprit,
            square = square
        ),
        Reason::CastleThroughCheck => {
            phrase!(
                "illegal-castle-through-check",
                culprit = culprit,
                square = square,
                crossed = focus
            )
        }
        Reason::CastleIntoCheck => phrase!(
            "illegal-castle-into-check",
            culprit = culprit,
            square = square,
            to = focus
        ),
        Reason::WrongShape => wrong_shape(illegal, piece.role, from, to),
        Reason::PawnDoubleStep => phrase!("illegal-pawn-double-step", from = from),
        Reason::Blocked => phrase!(
            "illegal-blocked",
            piece = piece,
            culprit = culprit,
            square = square
        ),
        Reason::OwnPiece => phrase!("illegal-own-piece", culprit = culprit, square = square),
        Reason::PawnBlocked => phrase!("illegal-pawn-blocked", culprit = culprit, square = square),
        Reason::EnPassantExpired => phrase!("illegal-en-passant-expired", square = square),
        Reason::EnPassantNoDoubleStep => {
            phrase!("illegal-en-passant-no-double-step", square = square)
        }
        Reason::EnPassantUnavailable => phrase!("illegal-en-passant-unavailable", square = square),
        Reason::PawnNoCapture => phrase!("illegal-pawn-no-capture", to = to),
        Reason::CaptureKing => phrase!("illegal-capture-king", square = square),
        Reason::KingIntoCheck if culprit.role == Role::King => {
            phrase!("illegal-king-beside-king", square = square, to = to)
        }
        Reason::KingIntoCheck => phrase!(
            "illegal-king-into-check",
            culprit = culprit,
            square = square,
            to = to
        ),
        Reason::DoubleCheck => {
            let named = illegal
                .culprits
                .iter()
                .map(|&(square, piece)| phrase!("piece-on-square", piece = piece, square = square));
            phrase!("illegal-double-check", pieces = Value::all(named))
        }
        Reason::CheckIgnored => {
            phrase!("illegal-check-ignored", culprit = culprit, square = square)
        }
        Reason::Pinned => phrase!(
            "illegal-pinned",
            piece = piece,
            from = from,
            culprit = culprit,
            square = square
        ),
        Reason::EnPassantExposesKing => phrase!(
            "illegal-en-passant-exposes-king",
            culprit = culprit,
            square = square
        ),
        Reason::PromotionMissing => phrase!("illegal-promotion-missing", to = to),
        Reason::PromotionChoice => phrase!("illegal-promotion-choice"),
        Reason::PromotionEarly if piece.role == Role::Pawn => {
            phrase!("illegal-promotion-early", to = to)
        }
        Reason::PromotionEarly => phrase!("illegal-promotion-not-pawn", piece = piece),
    }
}

fn wrong_shape(illegal: &Illegal, role: Role, from: Square, to: Square) -> Phrase {
    let ahead = (to.rank() as i8 - from.rank() as i8) * illegal.side.forward();
    match role {
        _ if from == to => phrase!(
            "illegal-standing-still",
            piece = illegal.side.piece(role),
            square = from
        ),
        Role::Pawn if ahead < 0 => phrase!("illegal-pawn-backwards", from = from, to = to),
        Role::Pawn if ahead == 0 => phrase!("illegal-pawn-sideways", from = from, to = to),
        Role::Pawn => phrase!("illegal-shape-pawn", from = from, to = to),
        Role::Knight => phrase!("illegal-shape-knight", from = from, to = to),
        Role::Bishop => phrase!("illegal-shape-bishop", from = from, to = to),
        Role::Rook => phrase!("illegal-shape-rook", from = from, to = to),
        Role::Queen => phrase!("illegal-shape-queen", from = from, to = to),
        Role::King if ahead == 0 && from == CastleSide::king_from(illegal.side) => {
            phrase!("illegal-shape-king-castling", from = from, to = to)
        }
        Role::King => phrase!("illegal-shape-king", from = from, to = to),
    }
}

fn marks(illegal: &Illegal) -> Marks {
    let Some((from, to)) = illegal.path else {
        return Marks::default();
    };
    let culprits = illegal.culprits.iter().map(|&(square, _)| square);
    let selected = Marks::default().with(Mark::Selected, [from]);
    match (illegal.reason, illegal.focus) {
        (Reason::NoPiece, _) => Marks::default().with(Mark::Forbidden, [from]),
        (Reason::NotYourTurn, _) => Marks::default().with(Mark::Culprit, culprits),
        (Reason::OwnPiece | Reason::PawnBlocked | Reason::CaptureKing, _) => {
            selected.with(Mark::Culprit, culprits)
        }
        (
            Reason::CastleThroughCheck | Reason::CastleIntoCheck | Reason::KingIntoCheck,
            Some(target),
        ) => selected
            .threats(culprits, target)
            .with(Mark::Forbidden, [target]),
        (_, Some(king)) if !illegal.culprits.is_empty() => {
            let off_the_line = !illegal
                .culprits
                .iter()
                .any(|&(square, _)| square == to || attacks::between(square, king).contains(to));
            let marks = selected.threats(culprits, king).with(Mark::Check, [king]);
            if off_the_line {
                marks.with(Mark::Forbidden, [to])
            } else {
                marks
            }
        }
        (_, moved) => selected
            .with(Mark::Culprit, culprits.chain(moved))
            .with(Mark::Forbidden, [to]),
    }
}

/// What the touch-move rule now demands.
pub(crate) fn obligation(position: &Position, obligation: Obligation) -> Explanation {
    let piece = |square: Square| {
        position
            .piece_at(square)
            .unwrap_or(position.turn().piece(Role::Pawn))
    };
    let (line, squares) = match obligation {
        Obligation::Free => (phrase!("touch-free"), vec![]),
        Obligation::Move(from) => (
            phrase!("touch-must-move", piece = piece(from), square = from),
            vec![from],
        ),
        Obligation::Capture(target) => (
            phrase!("touch-must-take", piece = piece(target), square = target),
            vec![target],
        ),
        Obligation::CaptureWith { from, target } => (
            phrase!(
                "touch-must-take-with",
                piece = piece(from),
                from = from,
                victim = piece(target),
                square = target
            ),
            vec![from, target],
        ),
        Obligation::Castle(wing) => {
            let corner = wing.rook_from(position.turn());
            (phrase!("touch-must-castle", corner = corner), vec![corner])
        }
        Obligation::RookFirst(rook) => (phrase!("touch-rook-first", square = rook), vec![rook]),
        Obligation::KingInstead(king) => (phrase!("touch-king-instead"), vec![king]),
    };
    Explanation::new(line, Marks::default().with(Mark::Culprit, squares))
        .citing(obligation.article())
}
