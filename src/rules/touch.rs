//! The touch-move rule (articles 4.3 to 4.5).

use super::castling::CastleSide;
use super::moves::Move;
use super::piece::Role;
use super::position::Position;
use super::square::Square;

/// What a player must do after touching pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obligation {
    /// Nothing touched can move or be taken.
    Free,
    Move(Square),
    Capture(Square),
    CaptureWith {
        from: Square,
        target: Square,
    },
    Castle(CastleSide),
    /// The rook was touched before the king, so it moves and there is no castling with it.
    RookFirst(Square),
    /// King and rook were touched but castling is illegal, so the king moves some other way.
    KingInstead(Square),
}

impl Obligation {
    /// `touched` holds the squares in the order in which they were touched.
    pub(crate) fn after(position: &Position, touched: &[Square]) -> Obligation {
        let (board, us) = (position.board(), position.turn());
        let moves = position.legal_moves();
        let possible = |duty: &Obligation| moves.iter().any(|&mv| duty.allows(mv));
        let first_possible = |duties: &[Obligation]| duties.iter().copied().find(possible);
        let castling = |king: Square, rook: Square| {
            let at_home = board.king(us) == Some(king) && king == CastleSide::king_from(us);
            let side = CastleSide::ALL
                .into_iter()
                .find(|side| side.rook_from(us) == rook);
            side.filter(|_| at_home && board.of(us, Role::Rook).contains(rook))
        };
        if let [first, second, ..] = *touched {
            if let Some(side) = castling(first, second) {
                return first_possible(&[Obligation::Castle(side), Obligation::KingInstead(first)])
                    .unwrap_or(Obligation::Free);
            }
            if castling(second, first).is_some() && possible(&Obligation::RookFirst(first)) {
                return Obligation::RookFirst(first);
            }
        }
        let is_ours = |square: &Square| board.side(us).contains(*square);
        let own = touched.iter().copied().find(is_ours);
        let enemy = touched.iter().copied().find(|square| !is_ours(square));
        let both = own
            .zip(enemy)
            .map(|(from, target)| Obligation::CaptureWith { from, target });
        let each = touched.iter().map(|square| {
            if is_ours(square) {
                Obligation::Move(*square)
            } else {
                Obligation::Capture(*square)
            }
        });
        both.into_iter()
            .chain(each)
            .find(possible)
            .unwrap_or(Obligation::Free)
    }

    pub(crate) fn allows(self, mv: Move) -> bool {
        match self {
            Obligation::Free => true,
            Obligation::Move(from)
            | Obligation::RookFirst(from)
            | Obligation::KingInstead(from) => mv.from() == from,
            Obligation::Capture(target) => mv.capture_square() == Some(target),
            Obligation::CaptureWith { from, target } => {
                mv.from() == from && mv.capture_square() == Some(target)
            }
            Obligation::Castle(side) => mv.castle() == Some(side),
        }
    }

    pub(crate) fn article(self) -> &'static str {
        match self {
            Obligation::Free => "4.5",
            Obligation::Move(_) => "4.3.1",
            Obligation::Capture(_) => "4.3.2",
            Obligation::CaptureWith { .. } => "4.3.3",
            Obligation::Castle(_) => "4.4.1",
            Obligation::RookFirst(_) => "4.4.2",
            Obligation::KingInstead(_) => "4.4.3",
        }
    }
}
