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
        for (index, &later) in touched.iter().enumerate() {
            let before = &touched[..index];
            for &earlier in before {
                if let Some(side) = castling_side(position, earlier, later) {
                    // A piece that was touched before the king, and can move, still comes first.
                    let so_far = Obligation::by_order(position, before);
                    if so_far == Obligation::Free || so_far == Obligation::Move(earlier) {
                        return Obligation::after_king_and_rook(position, touched, side);
                    }
                } else if castling_side(position, later, earlier).is_some()
                    && Obligation::by_order(position, before) == Obligation::Move(earlier)
                {
                    return Obligation::RookFirst(earlier);
                }
            }
        }
        Obligation::by_order(position, touched)
    }

    /// Articles 4.4.1 and 4.4.3: castle, or else move the king, or else the rook binds to nothing.
    fn after_king_and_rook(
        position: &Position,
        touched: &[Square],
        side: CastleSide,
    ) -> Obligation {
        let us = position.turn();
        let king = CastleSide::king_from(us);
        for obligation in [Obligation::Castle(side), Obligation::KingInstead(king)] {
            if obligation.can_be_met(position) {
                return obligation;
            }
        }
        let mut others = touched.to_vec();
        others.retain(|&square| square != side.rook_from(us));
        Obligation::after(position, &others)
    }

    /// Article 4.3: take the first enemy piece with the first of one's own, or else move or take
    /// the first piece that can be moved or taken.
    fn by_order(position: &Position, touched: &[Square]) -> Obligation {
        let ours = position.board().side(position.turn());
        let own = touched.iter().find(|&&square| ours.contains(square));
        let enemy = touched.iter().find(|&&square| !ours.contains(square));
        if let (Some(&from), Some(&target)) = (own, enemy) {
            let capture = Obligation::CaptureWith { from, target };
            if capture.can_be_met(position) {
                return capture;
            }
        }
        for &square in touched {
            let obligation = if ours.contains(square) {
                Obligation::Move(square)
            } else {
                Obligation::Capture(square)
            };
            if obligation.can_be_met(position) {
                return obligation;
            }
        }
        Obligation::Free
    }

    fn can_be_met(self, position: &Position) -> bool {
        position.legal_moves().iter().any(|&mv| self.allows(mv))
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

/// The side on which they would castle, if these are the mover's king and rook on their home
/// squares.
fn castling_side(position: &Position, king: Square, rook: Square) -> Option<CastleSide> {
    let board = position.board();
    let us = position.turn();
    let is_king_at_home = king == CastleSide::king_from(us) && board.king(us) == Some(king);
    if !is_king_at_home || !board.of(us, Role::Rook).contains(rook) {
        return None;
    }
    CastleSide::ALL
        .into_iter()
        .find(|side| side.rook_from(us) == rook)
}
