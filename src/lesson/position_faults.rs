//! What is wrong with a position, in words.

use super::reader::shortened;
use crate::notation::FenFault;
use crate::phrase::Phrase;
use crate::rules::{CastleSide, SetupFault};

pub(crate) fn fen_fault(fault: &FenFault) -> Phrase {
    match fault {
        FenFault::Empty => phrase!("fen-empty"),
        FenFault::NotAFen => phrase!("fen-other-text"),
        FenFault::AddressWithoutPosition => phrase!("fen-address"),
        FenFault::RankCount(count) => phrase!("fen-rank-count", count = *count),
        FenFault::RankLength { rank, squares } => {
            phrase!("fen-rank-length", rank = *rank, count = *squares)
        }
        FenFault::Letter(letter) => phrase!("fen-letter", letter = *letter),
        FenFault::Turn(field) => phrase!("fen-turn", word = shortened(field)),
        FenFault::Castling(field) => phrase!("fen-castling", word = shortened(field)),
        FenFault::EnPassant(field) => phrase!("fen-en-passant", word = shortened(field)),
        FenFault::Counter(field) => phrase!("fen-counter", word = shortened(field)),
        FenFault::Extra(field) => phrase!("fen-extra", word = shortened(field)),
        FenFault::Position(fault) => setup_fault(fault),
    }
}

pub(crate) fn setup_fault(fault: &SetupFault) -> Phrase {
    match *fault {
        SetupFault::TooManyKings(color) => phrase!("position-too-many-kings", side = color),
        SetupFault::TooManyPawns(color) => phrase!("position-too-many-pawns", side = color),
        SetupFault::TooManyPieces(color) => phrase!("position-too-many-pieces", side = color),
        SetupFault::PawnOnBackRank(square) => {
            phrase!("position-pawn-on-back-rank", square = square)
        }
        SetupFault::KingsTouch => phrase!("position-kings-touch"),
        SetupFault::WaitingInCheck(color) => {
            phrase!("position-waiting-in-check", side = color, other = !color)
        }
        SetupFault::TooManyCheckers(color) => phrase!("position-too-many-checkers", side = color),
        SetupFault::CastlingWithoutPieces(color, side) => phrase!(
            "position-castling-without-pieces",
            side = color,
            king = CastleSide::king_from(color),
            rook = side.rook_from(color)
        ),
        SetupFault::NoDoubleStep(square) => phrase!("position-no-double-step", square = square),
    }
}
