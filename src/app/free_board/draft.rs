//! A position being set up. Its rights follow the pieces, so they can never be out of step with them.

use crate::rules::{Board, CastleSide, CastlingRights, Color, Fault, Piece, Role, Setup, Square};

pub(super) struct Draft {
    /// Its castling rights are those that have not been denied, wherever the pieces stand.
    wished: Setup,
}

pub(super) const RIGHTS: [(Color, CastleSide); 4] = [
    (Color::White, CastleSide::Short),
    (Color::White, CastleSide::Long),
    (Color::Black, CastleSide::Short),
    (Color::Black, CastleSide::Long),
];

impl Draft {
    pub(super) fn new(mut wished: Setup) -> Draft {
        let at_home = CastlingRights::from_home_squares(&wished.board);
        for (color, wing) in RIGHTS
            .into_iter()
            .filter(|&(color, wing)| !at_home.has(color, wing))
        {
            wished.castling.set(color, wing, true);
        }
        Draft { wished }
    }

    pub(super) fn board(&self) -> &Board {
        &self.wished.board
    }

    pub(super) fn setup(&self) -> Setup {
        let mut castling = CastlingRights::from_home_squares(self.board());
        for (color, wing) in RIGHTS
            .into_iter()
            .filter(|&(color, wing)| !self.wished.castling.has(color, wing))
        {
            castling.set(color, wing, false);
        }
        Setup {
            castling,
            en_passant: self.wished.en_passant.filter(|&it| self.was_passed(it)),
            ..self.wished
        }
    }

    /// A side has one king, so a second one moves the first.
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        if let Some(old) = self
            .board()
            .king(piece.color)
            .filter(|_| piece.role == Role::King)
        {
            self.remove(old);
        }
        self.wished.board.put(square, piece);
        self.wished.halfmoves = 0;
    }

    pub(super) fn remove(&mut self, square: Square) -> Option<Piece> {
        self.wished.halfmoves = 0;
        self.wished.board.remove(square)
    }

    pub(super) fn switch_turn(&mut self) {
        self.wished.turn = !self.wished.turn;
    }

    pub(super) fn switch_castling(&mut self, color: Color, wing: CastleSide) -> Result<(), Fault> {
        if !CastlingRights::from_home_squares(self.board()).has(color, wing) {
            return Err(Fault::CastlingWithoutPieces(color, wing));
        }
        self.wished
            .castling
            .set(color, wing, !self.wished.castling.has(color, wing));
        Ok(())
    }

    /// Goes on to the next pawn that could just have made a double step, and after the last to none.
    /// False if there is no such pawn.
    pub(super) fn switch_en_passant(&mut self) -> bool {
        let now = self.setup().en_passant;
        let passed: Vec<Square> = Square::all()
            .filter(|&square| self.was_passed(square))
            .collect();
        self.wished.en_passant = passed
            .iter()
            .copied()
            .find(|square| now.is_none_or(|now| square.file() > now.file()));
        !passed.is_empty()
    }

    fn was_passed(&self, square: Square) -> bool {
        let faults = Setup {
            en_passant: Some(square),
            ..self.wished
        }
        .position()
        .err()
        .unwrap_or_default();
        !faults.contains(&Fault::NoDoubleStep(square))
    }
}
