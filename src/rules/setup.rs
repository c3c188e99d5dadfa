//! An unchecked arrangement of pieces, and everything that can be wrong with one.

use super::attacks;
use super::board::Board;
use super::castling::{CastleSide, CastlingRights};
use super::piece::{Color, Role};
use super::position::Position;
use super::square::Square;
use super::square_set::SquareSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) board: Board,
    pub(crate) turn: Color,
    pub(crate) castling: CastlingRights,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmoves: u16,
    pub(crate) fullmoves: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetupFault {
    TooManyKings(Color),
    TooManyPawns(Color),
    TooManyPieces(Color),
    PawnOnBackRank(Square),
    KingsTouch,
    /// This side is in check though it is the other's turn.
    WaitingInCheck(Color),
    /// More pieces check this side than one move can bring about.
    TooManyCheckers(Color),
    CastlingWithoutPieces(Color, CastleSide),
    /// No pawn can just have passed over this en passant square.
    NoDoubleStep(Square),
}

impl Setup {
    /// Castling rights follow from the home squares.
    pub(crate) fn new(board: Board, turn: Color) -> Setup {
        let castling = CastlingRights::from_home_squares(&board);
        Setup {
            board,
            turn,
            castling,
            en_passant: None,
            halfmoves: 0,
            fullmoves: 1,
        }
    }

    /// The position, or all of its faults.
    pub(crate) fn position(&self) -> Result<Position, Vec<SetupFault>> {
        self.position_despite(|_| false)
    }

    /// As [`Setup::position`], for an opponent who sits still and so may be left in check.
    pub(crate) fn still_position(&self) -> Result<Position, Vec<SetupFault>> {
        self.position_despite(|fault| matches!(fault, SetupFault::WaitingInCheck(_)))
    }

    /// As [`Setup::position`], for a teaching board that may hold more pawns or pieces than a game
    /// can.
    pub(crate) fn crowded_position(&self) -> Result<Position, Vec<SetupFault>> {
        self.position_despite(|fault| {
            matches!(
                fault,
                SetupFault::TooManyPawns(_) | SetupFault::TooManyPieces(_)
            )
        })
    }

    /// The same, without the rights to castle or to capture en passant that the board rules out.
    pub(crate) fn without_impossible_rights(&self) -> Setup {
        let mut setup = *self;
        for fault in self.faults() {
            match fault {
                SetupFault::CastlingWithoutPieces(color, side) => {
                    setup.castling.set(color, side, false)
                }
                SetupFault::NoDoubleStep(_) => setup.en_passant = None,
                _ => {}
            }
        }
        setup
    }

    fn position_despite(
        &self,
        excused: impl Fn(&SetupFault) -> bool,
    ) -> Result<Position, Vec<SetupFault>> {
        let mut faults = self.faults();
        faults.retain(|fault| !excused(fault));
        let Setup {
            board,
            turn,
            castling,
            en_passant: passed,
            halfmoves,
            fullmoves,
        } = *self;
        if faults.is_empty() {
            Ok(Position {
                board,
                turn,
                castling,
                passed,
                halfmoves,
                fullmoves,
            })
        } else {
            Err(faults)
        }
    }

    fn faults(&self) -> Vec<SetupFault> {
        let board = &self.board;
        let at_home = CastlingRights::from_home_squares(board);
        let mut faults = Vec::new();
        for color in Color::ALL {
            if board.of(color, Role::King).has_several() {
                faults.push(SetupFault::TooManyKings(color));
            }
            if board.of(color, Role::Pawn).len() > 8 {
                faults.push(SetupFault::TooManyPawns(color));
            }
            if board.side(color).len() > 16 {
                faults.push(SetupFault::TooManyPieces(color));
            }
            for side in CastleSide::ALL {
                if self.castling.has(color, side) && !at_home.has(color, side) {
                    faults.push(SetupFault::CastlingWithoutPieces(color, side));
                }
            }
        }
        for square in board.all(Role::Pawn) & SquareSet::BACK_RANKS {
            faults.push(SetupFault::PawnOnBackRank(square));
        }
        if let (Some(white), Some(black)) = (board.king(Color::White), board.king(Color::Black)) {
            if attacks::king(white).contains(black) {
                faults.push(SetupFault::KingsTouch);
            } else if !board.checkers_of(!self.turn).is_empty() {
                faults.push(SetupFault::WaitingInCheck(!self.turn));
            }
            if board.checkers_of(self.turn).len() > 2 {
                faults.push(SetupFault::TooManyCheckers(self.turn));
            }
        }
        if let Some(square) = self.en_passant
            && !self.was_just_passed(square)
        {
            faults.push(SetupFault::NoDoubleStep(square));
        }
        faults
    }

    fn was_just_passed(&self, square: Square) -> bool {
        let on_rank = |steps: u8| Square::new(square.file(), (!self.turn).rank(steps));
        square == on_rank(2)
            && self.board.of(!self.turn, Role::Pawn).contains(on_rank(3))
            && (self.board.occupied() & SquareSet::of(square).with(on_rank(1))).is_empty()
    }
}

impl Position {
    pub(crate) fn setup(&self) -> Setup {
        let Position {
            board,
            turn,
            castling,
            halfmoves,
            fullmoves,
            ..
        } = *self;
        Setup {
            board,
            turn,
            castling,
            en_passant: self.en_passant(),
            halfmoves,
            fullmoves,
        }
    }
}
