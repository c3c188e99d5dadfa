//! Judges one attempt, rule by rule, in the order of [`Reason`].

use super::attacks;
use super::board::Board;
use super::castling::CastleSide;
use super::history::History;
use super::illegal::Illegal;
use super::moves::{Attempt, Move, Special};
use super::piece::{Piece, Role};
use super::position::Position;
use super::reason::Reason;
use super::square::Square;
use super::square_set::SquareSet;

/// A broken rule, with the squares of the pieces responsible.
struct Breach {
    reason: Reason,
    culprits: SquareSet,
    focus: Option<Square>,
}

fn breach<T>(reason: Reason) -> Result<T, Breach> {
    Err(Breach {
        reason,
        culprits: SquareSet::EMPTY,
        focus: None,
    })
}

fn blame<T>(reason: Reason, culprit: Square) -> Result<T, Breach> {
    Err(Breach {
        reason,
        culprits: SquareSet::of(culprit),
        focus: None,
    })
}

fn forbid_attack(reason: Reason, attackers: SquareSet, target: Square) -> Result<(), Breach> {
    if attackers.is_empty() {
        Ok(())
    } else {
        Err(Breach {
            reason,
            culprits: attackers,
            focus: Some(target),
        })
    }
}

pub(super) struct Referee<'a> {
    pub(super) position: &'a Position,
    pub(super) history: &'a History,
}

impl Referee<'_> {
    pub(super) fn judge(&self, attempt: Attempt) -> Result<Move, Illegal> {
        let castle = self.castling_side(attempt);
        self.rule_on(attempt, castle)
            .map_err(|breach| self.refusal(attempt, castle, breach))
    }

    fn rule_on(&self, attempt: Attempt, castle: Option<CastleSide>) -> Result<Move, Breach> {
        match attempt {
            Attempt::Step {
                from,
                to,
                promotion,
            } => {
                let mv = match castle {
                    Some(side) => self.castle(side)?,
                    None => self.step(from, to)?,
                };
                self.promote(mv, promotion)
            }
            Attempt::Castle(side) => self.castle(side),
            Attempt::Absent(_) => breach(Reason::NoPiece),
        }
    }

    /// Adds to a breach all that is needed to explain it.
    fn refusal(&self, attempt: Attempt, castle: Option<CastleSide>, breach: Breach) -> Illegal {
        let board = self.board();
        let us = self.position.turn;
        let (role, path) = match (attempt, castle) {
            (Attempt::Castle(side), _) | (_, Some(side)) => {
                let path = board.king(us).map(|king| (king, side.king_to(us)));
                (Some(Role::King), path)
            }
            (Attempt::Step { from, to, .. }, None) => (board.role_at(from), Some((from, to))),
            (Attempt::Absent(role), None) => (Some(role), None),
        };
        let is_pinned = |culprit| self.position.pass().pinned().contains(culprit);
        Illegal {
            reason: breach.reason,
            attempt,
            side: us,
            role,
            path,
            castle,
            culprits: board.pieces_on(breach.culprits).collect(),
            culprit_is_pinned: breach.culprits.first().is_some_and(is_pinned),
            focus: breach.focus,
        }
    }

    fn board(&self) -> &Board {
        &self.position.board
    }

    fn castling_side(&self, attempt: Attempt) -> Option<CastleSide> {
        let us = self.position.turn;
        match attempt {
            Attempt::Castle(side) => Some(side),
            Attempt::Step { from, to, .. }
                if from == CastleSide::king_from(us) && self.board().king(us) == Some(from) =>
            {
                let onto_rook = self.board().of(us, Role::Rook).contains(to);
                CastleSide::ALL
                    .into_iter()
                    .find(|side| to == side.king_to(us) || onto_rook && to == side.rook_from(us))
            }
            _ => None,
        }
    }

    fn castle(&self, side: CastleSide) -> Result<Move, Breach> {
        let board = self.board();
        let us = self.position.turn;
        let Some(from) = board.king(us) else {
            return breach(Reason::NoPiece);
        };
        let to = side.king_to(us);
        let corner = side.rook_from(us);
        if !self.position.castling.has(us, side) {
            let reason = self.why_right_is_gone(corner);
            let focus = Some(if reason == Reason::CastleKingMoved {
                from
            } else {
                corner
            });
            return Err(Breach {
                reason,
                culprits: SquareSet::EMPTY,
                focus,
            });
        }
        let in_the_way = attacks::between(from, corner) & board.occupied();
        if !in_the_way.is_empty() {
            return Err(Breach {
                reason: Reason::CastleBlocked,
                culprits: in_the_way,
                focus: None,
            });
        }
        for (reason, square) in [
            (Reason::CastleOutOfCheck, from),
            (Reason::CastleThroughCheck, side.rook_to(us)),
            (Reason::CastleIntoCheck, to),
        ] {
            forbid_attack(reason, board.attackers(square, !us), square)?;
        }
        Ok(Move {
            from,
            to,
            role: Role::King,
            capture: None,
            promotion: None,
            special: Special::Castle(side),
        })
    }

    fn why_right_is_gone(&self, corner: Square) -> Reason {
        let us = self.position.turn;
        let has_rook = self.board().of(us, Role::Rook).contains(corner);
        let moved_rook =
            |mv: Move| mv.role == Role::Rook && mv.from == corner || has_rook && mv.to == corner;
        if self.history.moves_of(us).any(|mv| mv.role == Role::King) {
            Reason::CastleKingMoved
        } else if self.history.moves_of(us).any(moved_rook) {
            Reason::CastleRookMoved
        } else if has_rook {
            Reason::CastleRightLost
        } else {
            Reason::CastleNoRook
        }
    }

    fn step(&self, from: Square, to: Square) -> Result<Move, Breach> {
        let board = self.board();
        let us = self.position.turn;
        let Some(piece) = board.piece_at(from) else {
            return breach(Reason::NoPiece);
        };
        if piece.color != us {
            return blame(Reason::NotYourTurn, from);
        }
        if !has_shape(piece, from, to) {
            return breach(Reason::WrongShape);
        }
        let mut mv = Move {
            from,
            to,
            role: piece.role,
            capture: board.role_at(to),
            promotion: None,
            special: Special::None,
        };
        if mv.is_double_step() && from.rank() != us.rank(1) {
            return breach(Reason::PawnDoubleStep);
        }
        let in_the_way = attacks::between(from, to) & board.occupied();
        if let Some(first) = in_the_way.iter().min_by_key(|square| square.distance(from)) {
            return blame(Reason::Blocked, first);
        }
        if board.side(us).contains(to) {
            return blame(Reason::OwnPiece, to);
        }
        if piece.role == Role::Pawn {
            match (from.file() == to.file(), mv.capture) {
                (true, Some(_)) => return blame(Reason::PawnBlocked, to),
                (false, None) => mv = self.en_passant(mv)?,
                _ => {}
            }
        }
        if mv.capture == Some(Role::King) {
            return blame(Reason::CaptureKing, to);
        }
        self.keep_king_safe(mv)?;
        Ok(mv)
    }

    fn en_passant(&self, mv: Move) -> Result<Move, Breach> {
        let us = self.position.turn;
        let beside = Square::new(mv.to.file(), mv.from.rank());
        if beside.rank() != us.rank(4) || !self.board().of(!us, Role::Pawn).contains(beside) {
            return breach(Reason::PawnNoCapture);
        }
        if self.position.passed == Some(mv.to) {
            return Ok(Move {
                capture: Some(Role::Pawn),
                special: Special::EnPassant,
                ..mv
            });
        }
        let reason = match self.history.arrival(!us, beside) {
            Some(arrival) if arrival.is_double_step() => Reason::EnPassantExpired,
            Some(_) => Reason::EnPassantNoDoubleStep,
            None if self.history.began_with_pass_over(mv.to) => Reason::EnPassantExpired,
            None => Reason::EnPassantUnavailable,
        };
        blame(reason, beside)
    }

    fn keep_king_safe(&self, mv: Move) -> Result<(), Breach> {
        let us = self.position.turn;
        let board = self.board();
        let Some(king) = board.king(us) else {
            return Ok(());
        };
        let king = if mv.role == Role::King { mv.to } else { king };
        let victim = mv.capture_square().map_or(SquareSet::EMPTY, SquareSet::of);
        let occupied_after = (board.occupied() & !victim).without(mv.from).with(mv.to);
        let attackers = board.attackers_among(king, !us, occupied_after) & !victim;
        if attackers.is_empty() {
            return Ok(());
        }
        if mv.role == Role::King {
            return forbid_attack(Reason::KingIntoCheck, attackers, king);
        }
        let checkers = self.position.checkers();
        if checkers.has_several() {
            return forbid_attack(Reason::DoubleCheck, checkers, king);
        }
        forbid_attack(Reason::CheckIgnored, attackers & checkers, king)?;
        let with_victim_left = occupied_after | victim;
        forbid_attack(
            Reason::Pinned,
            attackers & board.attackers_among(king, !us, with_victim_left),
            king,
        )?;
        forbid_attack(Reason::EnPassantExposesKing, attackers, king)
    }

    fn promote(&self, mv: Move, promotion: Option<Role>) -> Result<Move, Breach> {
        let due = mv.role == Role::Pawn && mv.to.rank() == self.position.turn.rank(7);
        match promotion {
            None if due => breach(Reason::PromotionMissing),
            Some(Role::King | Role::Pawn) => breach(Reason::PromotionChoice),
            Some(_) if !due => breach(Reason::PromotionEarly),
            _ => Ok(Move { promotion, ..mv }),
        }
    }
}

/// Whether this kind of piece ever goes that way. It uses no attack tables, so that it can test
/// them.
fn has_shape(piece: Piece, from: Square, to: Square) -> bool {
    let files = from.file().abs_diff(to.file());
    let ranks = from.rank().abs_diff(to.rank());
    let ahead = (to.rank() as i8 - from.rank() as i8) * piece.color.forward();
    let straight = (files == 0) != (ranks == 0);
    let diagonal = files == ranks && files > 0;
    match piece.role {
        Role::Pawn => matches!((files, ahead), (0 | 1, 1) | (0, 2)),
        Role::Knight => files * ranks == 2,
        Role::Bishop => diagonal,
        Role::Rook => straight,
        Role::Queen => straight || diagonal,
        Role::King => files.max(ranks) == 1,
    }
}
