//! A position being set up. Its rights follow the pieces, so they can never be out of step with them.

use crate::rules::{
    Board, CastleSide, CastlingRights, Color, Piece, Role, Setup, SetupFault, Square,
};

pub(super) struct DraftPosition {
    /// Here a castling right is held unless the user has denied it. `setup` then leaves out those
    /// whose king or rook is not at home.
    wanted: Setup,
}

pub(super) const CASTLING_RIGHTS: [(Color, CastleSide); 4] = [
    (Color::White, CastleSide::Short),
    (Color::White, CastleSide::Long),
    (Color::Black, CastleSide::Short),
    (Color::Black, CastleSide::Long),
];

impl DraftPosition {
    pub(super) fn new(mut wanted: Setup) -> DraftPosition {
        let at_home = CastlingRights::from_home_squares(&wanted.board);
        for (color, wing) in CASTLING_RIGHTS
            .into_iter()
            .filter(|&(color, wing)| !at_home.has(color, wing))
        {
            wanted.castling.set(color, wing, true);
        }
        DraftPosition { wanted }
    }

    pub(super) fn board(&self) -> &Board {
        &self.wanted.board
    }

    pub(super) fn setup(&self) -> Setup {
        let mut castling = CastlingRights::from_home_squares(self.board());
        for (color, wing) in CASTLING_RIGHTS
            .into_iter()
            .filter(|&(color, wing)| !self.wanted.castling.has(color, wing))
        {
            castling.set(color, wing, false);
        }
        Setup {
            castling,
            en_passant: self
                .wanted
                .en_passant
                .filter(|&square| self.could_be_en_passant(square)),
            ..self.wanted
        }
    }

    /// A side has one king, so a second one moves the first.
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        if piece.role == Role::King
            && let Some(old) = self.board().king(piece.color)
        {
            self.remove(old);
        }
        self.wanted.board.put(square, piece);
        self.wanted.halfmoves = 0;
    }

    pub(super) fn remove(&mut self, square: Square) -> Option<Piece> {
        self.wanted.halfmoves = 0;
        self.wanted.board.remove(square)
    }

    pub(super) fn switch_turn(&mut self) {
        self.wanted.turn = !self.wanted.turn;
    }

    pub(super) fn switch_castling(
        &mut self,
        color: Color,
        wing: CastleSide,
    ) -> Result<(), SetupFault> {
        if !CastlingRights::from_home_squares(self.board()).has(color, wing) {
            return Err(SetupFault::CastlingWithoutPieces(color, wing));
        }
        self.wanted
            .castling
            .set(color, wing, !self.wanted.castling.has(color, wing));
        Ok(())
    }

    /// Goes on to the next pawn that could just have made a double step, and after the last to none.
    /// False if there is no such pawn.
    pub(super) fn switch_en_passant(&mut self) -> bool {
        let now = self.setup().en_passant;
        let passed: Vec<Square> = Square::all()
            .filter(|&square| self.could_be_en_passant(square))
            .collect();
        self.wanted.en_passant = passed
            .iter()
            .copied()
            .find(|square| now.is_none_or(|now| square.file() > now.file()));
        !passed.is_empty()
    }

    fn could_be_en_passant(&self, square: Square) -> bool {
        let faults = Setup {
            en_passant: Some(square),
            ..self.wanted
        }
        .position()
        .err()
        .unwrap_or_default();
        !faults.contains(&SetupFault::NoDoubleStep(square))
    }
}
