//! The fast generator of legal moves. The referee states the same rules a second time, with
//! reasons.

use super::attacks;
use super::castling::CastleSide;
use super::moves::{Move, Special};
use super::piece::{Color, Role};
use super::position::Position;
use super::square::Square;
use super::square_set::SquareSet;

/// Receives legal moves a set at a time, so that counting them need not list them.
trait MoveSink {
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet);
    /// Pawns that each arrive from `back` places before their target.
    fn pawns(&mut self, targets: SquareSet, back: isize);
    fn special(&mut self, mv: Move);
}

struct MoveCounter(usize);

impl MoveSink for MoveCounter {
    #[inline]
    fn piece(&mut self, _: Role, _: Square, targets: SquareSet) {
        self.0 += targets.len();
    }

    #[inline]
    fn pawns(&mut self, targets: SquareSet, _: isize) {
        self.0 += targets.len();
        let promoting = targets & SquareSet::BACK_RANKS;
        if !promoting.is_empty() {
            self.0 += (Role::PROMOTIONS.len() - 1) * promoting.len();
        }
    }

    #[inline]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

struct MoveVisitor<'a, F> {
    position: &'a Position,
    visit: F,
}

impl<F: FnMut(Move)> MoveSink for MoveVisitor<'_, F> {
    #[inline]
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet) {
        for to in targets {
            let capture = self.position.board.role_at(to);
            (self.visit)(Move {
                from,
                to,
                role,
                capture,
                promotion: None,
                special: Special::None,
            });
        }
    }

    #[inline]
    fn pawns(&mut self, targets: SquareSet, back: isize) {
        for to in targets {
            let from = Square::from_index(to.index().wrapping_add_signed(-back));
            let capture = self.position.board.role_at(to);
            let mv = Move {
                from,
                to,
                role: Role::Pawn,
                capture,
                promotion: None,
                special: Special::None,
            };
            if SquareSet::BACK_RANKS.contains(to) {
                for role in Role::PROMOTIONS {
                    (self.visit)(Move {
                        promotion: Some(role),
                        ..mv
                    });
                }
            } else {
                (self.visit)(mv);
            }
        }
    }

    #[inline]
    fn special(&mut self, mv: Move) {
        (self.visit)(mv);
    }
}

/// Passes on only the moves that capture or promote.
struct CaptureVisitor<'a, F>(MoveVisitor<'a, F>);

impl<F: FnMut(Move)> MoveSink for CaptureVisitor<'_, F> {
    #[inline]
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet) {
        let occupied = self.0.position.board.occupied();
        self.0.piece(role, from, targets & occupied);
    }

    #[inline]
    fn pawns(&mut self, targets: SquareSet, back: isize) {
        let wanted = self.0.position.board.occupied() | SquareSet::BACK_RANKS;
        self.0.pawns(targets & wanted, back);
    }

    #[inline]
    fn special(&mut self, mv: Move) {
        if mv.capture.is_some() {
            self.0.special(mv);
        }
    }
}

/// The checks and pins against a king, which limit where its side's other pieces may go.
struct ChecksAndPins {
    checkers: SquareSet,
    /// The lines from the king up to each pinning piece, that piece included.
    diagonal_pins: SquareSet,
    straight_pins: SquareSet,
}

impl Position {
    /// Every legal move, in no promised order. Each choice of piece in a promotion is a move of its
    /// own.
    ///
    /// ```
    /// # use chess_tutor::notation::read_fen;
    /// # use chess_tutor::rules::Move;
    /// let position = read_fen("8/P7/8/8/8/8/8/8 w")?;
    /// let mut moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    /// moves.sort();
    /// assert_eq!(moves, ["a7a8b", "a7a8n", "a7a8q", "a7a8r"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    #[inline]
    pub(crate) fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(&mut MoveVisitor {
            position: self,
            visit,
        });
    }

    #[inline]
    pub(crate) fn for_each_capture_or_promotion(&self, visit: impl FnMut(Move)) {
        self.generate(&mut CaptureVisitor(MoveVisitor {
            position: self,
            visit,
        }));
    }

    #[inline]
    pub(crate) fn count_moves(&self) -> usize {
        let mut counter = MoveCounter(0);
        self.generate(&mut counter);
        counter.0
    }

    /// Where the piece on this square can legally go.
    pub(crate) fn reach(&self, from: Square) -> SquareSet {
        self.legal_moves()
            .into_iter()
            .filter(|mv| mv.from == from)
            .map(Move::to)
            .collect()
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// A side without a king is never stalemated.
    pub(crate) fn is_stalemate(&self) -> bool {
        self.board.king(self.turn).is_some() && self.count_moves() == 0 && !self.is_check()
    }

    /// The pieces of the side to move that alone shield their king.
    pub(crate) fn pinned(&self) -> SquareSet {
        let ChecksAndPins {
            diagonal_pins,
            straight_pins,
            ..
        } = self.checks_and_pins(self.turn);
        (diagonal_pins | straight_pins) & self.board.side(self.turn)
    }

    #[inline(always)]
    fn checks_and_pins(&self, us: Color) -> ChecksAndPins {
        let board = &self.board;
        let none = SquareSet::EMPTY;
        let Some(king) = board.king(us) else {
            return ChecksAndPins {
                checkers: none,
                diagonal_pins: none,
                straight_pins: none,
            };
        };
        let theirs = board.side(!us);
        let mut checkers = theirs
            & (attacks::knight(king) & board.all(Role::Knight)
                | attacks::pawn(us, king) & board.all(Role::Pawn));
        let mut pins = |sliders: SquareSet| {
            let mut lines = none;
            for slider in sliders & theirs {
                let path = attacks::between(king, slider);
                let shields = path & board.occupied();
                if shields.is_empty() {
                    checkers = checkers.with(slider);
                } else if !shields.has_several() && (shields & theirs).is_empty() {
                    lines |= path.with(slider);
                }
            }
            lines
        };
        let diagonal_pins = pins(attacks::diagonals(king) & board.diagonal_sliders());
        let straight_pins = pins(attacks::straights(king) & board.straight_sliders());
        ChecksAndPins {
            checkers,
            diagonal_pins,
            straight_pins,
        }
    }

    #[inline]
    fn generate(&self, sink: &mut impl MoveSink) {
        // Two copies, so that each is compiled with its colour known.
        match self.turn {
            Color::White => self.generate_for(Color::White, sink),
            Color::Black => self.generate_for(Color::Black, sink),
        }
    }

    #[inline(always)]
    fn generate_for(&self, us: Color, sink: &mut impl MoveSink) {
        let board = &self.board;
        let checks_and_pins = self.checks_and_pins(us);
        // On a teaching board the enemy king may be left attacked, but it is still never taken.
        let mut targets = !(board.side(us) | board.all(Role::King));
        if let Some(king) = board.king(us) {
            self.king_moves(us, king, targets, checks_and_pins.checkers, sink);
            if checks_and_pins.checkers.has_several() {
                return;
            }
            if let Some(checker) = checks_and_pins.checkers.first() {
                targets &= attacks::between(king, checker).with(checker);
            }
        }
        self.pawn_moves(us, targets, &checks_and_pins, sink);

        let ChecksAndPins {
            diagonal_pins,
            straight_pins,
            ..
        } = checks_and_pins;
        let occupied = board.occupied();
        let free = board.side(us) & !(diagonal_pins | straight_pins);
        for from in free & board.all(Role::Knight) {
            sink.piece(Role::Knight, from, attacks::knight(from) & targets);
        }
        for from in free & board.all(Role::Bishop) {
            sink.piece(
                Role::Bishop,
                from,
                attacks::bishop(from, occupied) & targets,
            );
        }
        for from in free & board.all(Role::Rook) {
            sink.piece(Role::Rook, from, attacks::rook(from, occupied) & targets);
        }
        for from in free & board.all(Role::Queen) {
            sink.piece(
                Role::Queen,
                from,
                (attacks::bishop(from, occupied) | attacks::rook(from, occupied)) & targets,
            );
        }
        let queen_or = |role: Role, from: Square| {
            if board.all(role).contains(from) {
                role
            } else {
                Role::Queen
            }
        };
        for from in board.side(us) & diagonal_pins & board.diagonal_sliders() {
            sink.piece(
                queen_or(Role::Bishop, from),
                from,
                attacks::bishop(from, occupied) & targets & diagonal_pins,
            );
        }
        for from in board.side(us) & straight_pins & board.straight_sliders() {
            sink.piece(
                queen_or(Role::Rook, from),
                from,
                attacks::rook(from, occupied) & targets & straight_pins,
            );
        }
    }

    #[inline(always)]
    fn king_moves(
        &self,
        us: Color,
        king: Square,
        targets: SquareSet,
        checkers: SquareSet,
        sink: &mut impl MoveSink,
    ) {
        let steps = attacks::king(king) & targets;
        if steps.is_empty() {
            return;
        }
        let attacked = self.board.attacked_by(!us);
        sink.piece(Role::King, king, steps & !attacked);
        for side in CastleSide::ALL {
            let home = CastleSide::king_from(us);
            let to = side.king_to(us);
            if self.castling.has(us, side)
                && (attacks::between(home, side.rook_from(us)) & self.board.occupied()).is_empty()
                && (attacked & SquareSet::of(to).with(side.rook_to(us)) | checkers).is_empty()
            {
                let special = Special::Castle(side);
                sink.special(Move {
                    from: king,
                    to,
                    role: Role::King,
                    capture: None,
                    promotion: None,
                    special,
                });
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(
        &self,
        us: Color,
        targets: SquareSet,
        checks_and_pins: &ChecksAndPins,
        sink: &mut impl MoveSink,
    ) {
        let board = &self.board;
        let diagonal_pins = checks_and_pins.diagonal_pins;
        let straight_pins = checks_and_pins.straight_pins;
        let pawns = board.of(us, Role::Pawn);
        let empty = !board.occupied();
        let free = pawns & !(diagonal_pins | straight_pins);
        let ahead = 8 * us.forward() as isize;

        let single = (attacks::advance(us, free)
            | attacks::advance(us, pawns & straight_pins) & straight_pins)
            & empty;
        let double = attacks::advance(us, single & SquareSet::rank(us.rank(2))) & empty;
        sink.pawns(single & targets, ahead);
        sink.pawns(double & targets, 2 * ahead);

        let (west, east) = attacks::pawns(us, free);
        let (pinned_west, pinned_east) = attacks::pawns(us, pawns & diagonal_pins);
        let enemies = board.side(!us) & targets;
        for (captures, back) in [
            (west | pinned_west & diagonal_pins, ahead - 1),
            (east | pinned_east & diagonal_pins, ahead + 1),
        ] {
            if !(captures & enemies).is_empty() {
                sink.pawns(captures & enemies, back);
            }
        }

        if let Some(to) = self.passed
            && !(attacks::pawn(!us, to) & pawns).is_empty()
        {
            for from in self.en_passant_captors(to) {
                sink.special(Move {
                    from,
                    to,
                    role: Role::Pawn,
                    capture: Some(Role::Pawn),
                    promotion: None,
                    special: Special::EnPassant,
                });
            }
        }
    }
}
