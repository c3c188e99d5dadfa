//! A position: the board, the turn, the rights to castle and to capture en passant, and the move
//! counters.

use super::attacks;
use super::board::Board;
use super::castling::CastlingRights;
use super::moves::{Move, Special};
use super::piece::{Color, Piece, Role};
use super::square::Square;
use super::square_set::SquareSet;

/// What must match for two positions to be the same (article 9.2.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionKey(Board, Color, CastlingRights, Option<Square>);

/// The pieces, the turn, the rights to castle and to capture en passant, and the move counters.
/// Either king may be missing.
///
/// [`read_fen`](crate::notation::read_fen) sets one up. Two are equal just when their FENs are, so
/// the counters matter; [`Game::claims`](super::Game::claims) knows about repetition.
///
/// ```
/// use chess_tutor::rules::{Color, Position};
///
/// let position = Position::initial();
/// let moves = position.legal_moves();
/// assert_eq!(moves.len(), 20);
/// assert_eq!(position.after(moves[0]).turn(), Color::Black);
/// ```
#[derive(Clone, Copy, Debug, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) turn: Color,
    pub(super) castling: CastlingRights,
    /// The square that a pawn has just passed over, whether or not it can be taken.
    pub(super) passed: Option<Square>,
    pub(super) halfmoves: u16,
    pub(super) fullmoves: u16,
}

// Not derived, because a double step that no pawn can answer leaves no trace in a FEN.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        (self.halfmoves, self.fullmoves) == (other.halfmoves, other.fullmoves)
            && self.key() == other.key()
    }
}

impl Position {
    /// The position in which a game starts.
    pub fn initial() -> Position {
        let board = Board::initial();
        Position {
            board,
            castling: CastlingRights::from_home_squares(&board),
            ..Position::empty()
        }
    }

    pub(crate) fn empty() -> Position {
        Position {
            board: Board::default(),
            turn: Color::White,
            castling: CastlingRights::default(),
            passed: None,
            halfmoves: 0,
            fullmoves: 1,
        }
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The piece on a square, or `None` if it is empty.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    pub(crate) fn castling(&self) -> CastlingRights {
        self.castling
    }

    /// Half-moves since the last capture or pawn move.
    pub(crate) fn halfmoves(&self) -> u16 {
        self.halfmoves
    }

    pub(crate) fn move_number(&self) -> u16 {
        self.fullmoves
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub(crate) fn checkers(&self) -> SquareSet {
        self.board.checkers_of(self.turn)
    }

    /// Whether the king of the side to move is attacked. A side without a king is never in check.
    ///
    /// ```
    /// # use chess_tutor::notation::read_fen;
    /// assert!(read_fen("4r1k1/8/8/8/8/8/8/4K3 w")?.is_check());
    /// assert!(!read_fen("4r1k1/8/8/8/8/8/8/4Q3 w")?.is_check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The pawns that may legally capture en passant.
    pub(super) fn en_passant_captors(&self, target: Square) -> SquareSet {
        let us = self.turn;
        let board = &self.board;
        let captors = attacks::pawn(!us, target) & board.of(us, Role::Pawn);
        let Some(king) = board.king(us) else {
            return captors;
        };
        let victim = attacks::advance(!us, SquareSet::of(target));
        let leaves_king_safe = |&from: &Square| {
            let occupied = (board.occupied() ^ victim).without(from).with(target);
            (board.attackers_among(king, !us, occupied) & !victim).is_empty()
        };
        captors.iter().filter(leaves_king_safe).collect()
    }

    /// Where a pawn would land en passant, if that capture is legal.
    pub(crate) fn en_passant(&self) -> Option<Square> {
        self.passed
            .filter(|&target| !self.en_passant_captors(target).is_empty())
    }

    pub(crate) fn key(&self) -> PositionKey {
        PositionKey(self.board, self.turn, self.castling, self.en_passant())
    }

    /// The position after a move, which must be one of this position's. That is not checked, and
    /// any other move gives a meaningless result. [`Game::play`](super::Game::play) does check.
    ///
    /// ```
    /// # use chess_tutor::notation::read_fen;
    /// # use chess_tutor::rules::Position;
    /// let position = read_fen("7k/8/6K1/8/8/8/8/R7 w")?;
    /// let mates = |after: Position| after.is_check() && after.legal_moves().is_empty();
    /// let mate = position.legal_moves().into_iter().find(|&mv| mates(position.after(mv)));
    /// assert_eq!(mate.unwrap().to_string(), "a1a8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let us = self.turn;
        let mut next = *self;
        next.turn = !us;
        next.passed = None;
        next.halfmoves = self.halfmoves.saturating_add(1);
        // The move number grows after Black's move.
        next.fullmoves = self.fullmoves.saturating_add(us as u16);
        next.castling = self.castling.after(mv.from, mv.to);
        next.board
            .toggle(us.piece(mv.role), SquareSet::of(mv.from).with(mv.to));
        if let (Some(role), Some(square)) = (mv.capture, mv.capture_square()) {
            next.board.toggle((!us).piece(role), SquareSet::of(square));
            next.halfmoves = 0;
        }
        if mv.role == Role::Pawn {
            next.halfmoves = 0;
            if let Some(role) = mv.promotion {
                next.board
                    .toggle(us.piece(Role::Pawn), SquareSet::of(mv.to));
                next.board.toggle(us.piece(role), SquareSet::of(mv.to));
            } else if mv.from.index() ^ mv.to.index() == 16 {
                // A double step: only that changes the index by two ranks and nothing else.
                next.passed = Some(Square::from_index((mv.from.index() + mv.to.index()) / 2));
            }
        } else if let Special::Castle(side) = mv.special {
            next.board.toggle(
                us.piece(Role::Rook),
                SquareSet::of(side.rook_from(us)).with(side.rook_to(us)),
            );
        }
        next
    }

    /// The same board with the other side to move, as on a teaching board whose opponent sits
    /// still.
    pub(crate) fn pass(&self) -> Position {
        Position {
            turn: !self.turn,
            passed: None,
            ..*self
        }
    }

    /// As [`Position::pass`], but the pass counts as a move in the numbering. Annotators show a
    /// threat so.
    pub(crate) fn after_null_move(&self) -> Position {
        Position {
            fullmoves: self.fullmoves.saturating_add(self.turn as u16),
            ..self.pass()
        }
    }

    /// The same board with that side to move.
    pub(crate) fn with_turn(&self, turn: Color) -> Position {
        if self.turn == turn {
            *self
        } else {
            self.pass()
        }
    }
}
